"""This module cuts maps into pieces of whole cells, for as few pages as it can."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.common.grid import Map
from workbench.printing.options import Paper
from workbench.printing.packing import Place, pack
from workbench.printing.page_items import MARGIN

#: Round a piece's cells: its heading, the cell names, and the strip that its neighbour is glued onto.
HEADING, NAMES = 5, 5
_MIN_OVERLAP, _MAX_OVERLAP = NAMES, 10
#: The heading needs this much, however narrow the piece.
_MIN_WIDTH = 45
#: Beyond this many pages, trying each map both ways among the others is slow and gains little.
_WORTH_REFINING = 50


@dataclass(frozen=True)
class Piece:
    """A `Piece` is a rectangle of one map's cells that fits on a page."""

    #: Counted from 1, in reading order.
    number: int
    columns: range
    rows: range
    #: The strips to the right and below that repeat the next piece. 0 at the map's edge.
    right_overlap: float
    lower_overlap: float
    cell: float
    #: Cut for a page on its side. The heading then runs up the left, which is still the paper's top.
    sideways: bool

    @property
    def corner(self) -> tuple[float, float]:
        """This is where the first cell starts, past the heading and the cell names."""
        return (HEADING + NAMES, NAMES) if self.sideways else (NAMES, HEADING + NAMES)

    @property
    def size(self) -> tuple[float, float]:
        """This is the width and height on paper, with the heading, the cell names and the strips to glue."""
        left, top = self.corner
        width = left + len(self.columns) * self.cell + (self.right_overlap or NAMES)
        height = top + len(self.rows) * self.cell + (self.lower_overlap or NAMES)
        return (width, max(height, _MIN_WIDTH)) if self.sideways else (max(width, _MIN_WIDTH), height)


def printable(paper: Paper) -> tuple[float, float]:
    """Return the width and height of a page inside its margins."""
    return paper.width - 2 * MARGIN, paper.height - 2 * MARGIN


def cut_maps(grids: Sequence[Map], cell: float, paper: Paper) -> list[list[Piece]]:
    """Cut each map for upright pages or for pages on their side: whichever needs fewer, and then fewer pieces."""

    def cost(maps: list[list[Piece]]) -> tuple[int, int]:
        return pages_for(maps, paper), sum(map(len, maps))

    ways = [[_cut(grid, cell, paper, sideways) for sideways in (False, True)] for grid in grids]
    chosen = [min(both, key=lambda pieces: cost([pieces])) for both in ways]
    if pages_for(chosen, paper) > _WORTH_REFINING:
        return chosen
    # Cut the other way, a map may fit into the room that the others leave.
    for index, both in enumerate(ways):
        chosen = min(([*chosen[:index], pieces, *chosen[index + 1 :]] for pieces in both), key=cost)
    return chosen


def pages_for(maps: Sequence[Sequence[Piece]], paper: Paper) -> int:
    """Count the pages that these pieces take once they are packed."""
    return page_count(pack([piece.size for pieces in maps for piece in pieces], *printable(paper)))


def page_count(places: Sequence[Place]) -> int:
    """Count the pages that these places lie on."""
    return len({place.page for place in places})


def least_pages(grids: Sequence[Map], cell: float, paper: Paper) -> int:
    """Return a lower bound on the pages from the area alone, which is quick however large the maps are."""
    width, height = printable(paper)
    return int(sum(grid.width * grid.height for grid in grids) * cell**2 / (width * height))


def _cut(grid: Map, cell: float, paper: Paper, sideways: bool) -> list[Piece]:
    width, height = printable(paper)
    short, long = width - NAMES, height - NAMES - HEADING
    across = _spans(grid.width, cell, long if sideways else short)
    down = _spans(grid.height, cell, short if sideways else long)
    spans = ((columns, rows, right, lower) for rows, lower in down for columns, right in across)
    return [Piece(number, *span, cell, sideways) for number, span in enumerate(spans, 1)]


def _spans(count: int, cell: float, room: float) -> list[tuple[range, float]]:
    most = int((room - _MIN_OVERLAP) / cell + 1e-9)
    overlap = min(room - most * cell, _MAX_OVERLAP)
    return [
        (range(start, min(start + most, count)), overlap if start + most < count else 0)
        for start in range(0, count, most)
    ]
