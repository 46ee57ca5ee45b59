"""This module lays out the pages that are printed on one side: the pieces of the maps, and the ruler."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from engine.common.grid import Cell, Map
from workbench.model.errors import InputError
from workbench.model.language.voice import Voice
from workbench.model.legend import Symbol
from workbench.printing.changes import Changes
from workbench.printing.components import Board, Components
from workbench.printing.map_art import MapArt
from workbench.printing.map_pieces import draw_piece, draw_plan
from workbench.printing.options import MIN_CELL_MM, Options, Paper
from workbench.printing.packing import pack
from workbench.printing.page_items import FAINT_INK, MARGIN, Item, Turn, group, words
from workbench.printing.ruler import ruler_strips
from workbench.printing.scenery_map import draw_scenery_map
from workbench.printing.tiling import Piece, cut_maps, least_pages, page_count, pages_for, printable

MAX_PAGES = 100
#: A table of scenery that would take more pages is printed as a small map, unless its full size is asked for.
MAX_SCENERY_PAGES = 6
#: The plans lie under the instructions of their page.
_PLANS_TOP = 48
_PLAN_HEADING, _PLAN_GAP = 11, 5


class _CutBoard(NamedTuple):
    """A `_CutBoard` is a board with those of its pieces that are printed."""

    board: Board
    pieces: list[Piece]
    #: How many pieces it has in all.
    total: int


class BoardPages:
    """`BoardPages` cuts the maps and the ruler into pieces, and packs them onto at most MAX_PAGES pages."""

    def __init__(
        self, say: Voice, components: Components, options: Options, version: str, changes: Changes | None = None
    ) -> None:
        cell, paper = options.cell_mm or components.cell_mm, options.paper
        self.say, self._cell, self._paper, self._version = say, cell, paper, version
        is_small_map = is_big_table(components, paper) and not options.full_size
        boards, table = () if is_small_map else components.boards, components.boards[0]
        #: The table, if it is printed only as a small map.
        self.scenery = table if is_small_map and (not changes or changes.has_changed(table)) else None
        _require_few_pages(boards, cell, paper)
        self._cut = [
            _CutBoard(board, wanted, len(pieces))
            for board, pieces in zip(boards, cut_maps([board.grid for board in boards], cell, paper), strict=True)
            if (wanted := [piece for piece in pieces if not changes or changes.has_changed(board, piece)])
        ]
        steps = components.ruler_steps if not changes or changes.has_new_ruler else 0
        self._ruler = ruler_strips(say, version, steps, cell, printable(paper)[1], options.low_ink)
        sizes = [piece.size for each in self._cut for piece in each.pieces]
        self._places = pack([*sizes, *((strip.width, strip.height) for strip in self._ruler)], *printable(paper))
        self.count = page_count(self._places)
        #: Whether any map is printed to play on.
        self.has_pieces = bool(self._cut)
        #: Whether any map is in several pieces, which must be glued together.
        self.is_glued = any(each.total > 1 for each in self._cut)
        #: Whether there is anything for the assembly map to show or explain.
        self.has_plans = bool(self.scenery) or self.is_glued or any(each.board.note for each in self._cut)

    def contents(self, first_page: int) -> list[tuple[str, list[int]]]:
        """Return the title of each map, and of the ruler, with the page of each of its pieces."""
        pages = (first_page + place.page for place in self._places)
        found = [(each.board.title, [next(pages) for _ in each.pieces]) for each in self._cut]
        return found + ([(self.say("Ruler"), list(pages))] if self._ruler else [])

    def draw(self, legend: Sequence[Symbol], names: Mapping[Cell, str]) -> list[list[Item]]:
        """Return what is drawn on each page. `names` are the designer's own, for places."""
        cuttings = []
        for board, pieces, count in self._cut:
            art = MapArt(board.grid, legend)
            headed = replace(board, title=f"{board.title} · {self._version}")
            cuttings += [draw_piece(self.say, headed, art, piece, count, names) for piece in pieces]
        pages: list[list[Item]] = [[] for _ in range(self.count)]
        for cutting, place in zip([*cuttings, *self._ruler], self._places, strict=True):
            x, y = MARGIN + place.x, MARGIN + place.y
            turn: Turn = "right" if place.turned else None
            pages[place.page].append(group(cutting.items, x, y, cutting.width, cutting.height, turn=turn))
        return pages

    def plans(self, legend: Sequence[Symbol], first_page: int) -> list[Item]:
        """Draw the assembly map, with the first map large and the others in rows below it, or else the scenery."""
        if self.scenery:
            return draw_scenery_map(self.say, self.scenery, MapArt(self.scenery.grid, legend), self._cell, self._paper)
        width, height = printable(self._paper)
        height -= _PLANS_TOP
        others = max(len(self._cut) - 1, 0)
        columns = 2 if others <= 4 else 4 if others <= 12 else 6
        rows = -(-others // columns)
        first_height = height * (1 if not rows else 0.6 if rows == 1 else 0.5)
        areas = [(0.0, 0.0, width, first_height)]
        for index in range(others):
            across, down = width / columns, (height - first_height) / rows
            areas.append((index % columns * across, first_height + index // columns * down, across - _PLAN_GAP, down))
        items = []
        for (board, pieces, _), (_, pages), (x, y, across, down) in zip(
            self._cut, self.contents(first_page), areas, strict=False
        ):
            cm = self._cell / 10
            size = self.say("{width} × {height} cm.", width=board.grid.width * cm, height=board.grid.height * cm)
            room = down - _PLAN_HEADING - _PLAN_GAP
            art, page_of = MapArt(board.grid, legend), dict(zip(pieces, pages, strict=True))
            parts = [
                words(board.title, 0, 0, across, 5, 12, bold=True, align="left"),
                words(f"{size} {board.note}", 0, 5, across, 5, 9, colour=FAINT_INK, align="left"),
                draw_plan(self.say, board.grid, art, page_of, across, room) | {"y": _PLAN_HEADING},
            ]
            items.append(group(parts, MARGIN + x, MARGIN + _PLANS_TOP + y, across, down))
        return items


def is_big_table(components: Components, paper: Paper) -> bool:
    """Tell whether the board is a table of scenery that would take many pages at its usual size."""
    grids = [board.grid for board in components.boards]
    return components.is_scenery and not _fit(grids, components.cell_mm, paper, MAX_SCENERY_PAGES)


def _fit(grids: Sequence[Map], cell: float, paper: Paper, pages: int) -> bool:
    if least_pages(grids, cell, paper) > pages:
        return False
    return pages_for(cut_maps(grids, cell, paper), paper) <= pages


def _require_few_pages(boards: Sequence[Board], cell: float, paper: Paper) -> None:
    fits = partial(_fit, [board.grid for board in boards], paper=paper, pages=MAX_PAGES)
    if fits(cell):
        return
    smaller = next((size for size in range(int(cell), MIN_CELL_MM - 1, -1) if fits(size)), None)
    remedy = f"Choose cells of {smaller} mm or less" if smaller else "Make the maps smaller"
    raise InputError(
        f"With cells of {cell:g} mm the boards would take more than {MAX_PAGES} pages. "
        f"{remedy}, or print only the other parts."
    )
