"""This module lays out the pages that are printed on one side: the pieces of the maps, and the ruler."""

from collections.abc import Mapping, Sequence

from engine.common.grid import Cell
from workbench.model.errors import InputError
from workbench.model.legend import Symbol
from workbench.printing.components import Components
from workbench.printing.map_art import MapArt
from workbench.printing.map_pieces import draw_piece, draw_plan
from workbench.printing.options import MIN_CELL_MM, Paper
from workbench.printing.packing import pack
from workbench.printing.page_items import FAINT_INK, MARGIN, Item, Turn, group, words
from workbench.printing.ruler import ruler_strips
from workbench.printing.tiling import cut_maps, least_pages, page_count, pages_for, printable

MAX_PAGES = 100
#: The plans lie under the instructions of their page.
_PLANS_TOP = 46
_PLAN_HEADING, _PLAN_GAP = 11, 5


class BoardPages:
    """`BoardPages` cuts the maps and the ruler into pieces, and packs them onto at most MAX_PAGES pages."""

    def __init__(self, components: Components, cell: float, paper: Paper, low_ink: bool) -> None:
        _require_few_pages(components, cell, paper)
        self._boards, self._paper = components.boards, paper
        self._pieces = cut_maps([board.grid for board in components.boards], cell, paper)
        self._ruler = ruler_strips(components.ruler_steps, cell, printable(paper)[1], low_ink)
        sizes = [piece.size for pieces in self._pieces for piece in pieces]
        self._places = pack([*sizes, *((strip.width, strip.height) for strip in self._ruler)], *printable(paper))
        self.count = page_count(self._places)

    def contents(self, first_page: int) -> list[tuple[str, list[int]]]:
        """Return the title of each map, and of the ruler, with the page of each of its pieces."""
        pages = (first_page + place.page for place in self._places)
        found = [
            (board.title, [next(pages) for _ in pieces])
            for board, pieces in zip(self._boards, self._pieces, strict=True)
        ]
        return found + ([("Ruler", list(pages))] if self._ruler else [])

    def draw(self, legend: Sequence[Symbol], names: Mapping[Cell, str]) -> list[list[Item]]:
        """Return what is drawn on each page. `names` are the designer's own, for places."""
        cuttings = []
        for board, pieces in zip(self._boards, self._pieces, strict=True):
            art = MapArt(board.grid, legend)
            cuttings += [draw_piece(board, art, piece, len(pieces), names) for piece in pieces]
        pages: list[list[Item]] = [[] for _ in range(self.count)]
        for cutting, place in zip([*cuttings, *self._ruler], self._places, strict=True):
            x, y = MARGIN + place.x, MARGIN + place.y
            turn: Turn = "right" if place.turned else None
            pages[place.page].append(group(cutting.items, x, y, cutting.width, cutting.height, turn=turn))
        return pages

    def plans(self, legend: Sequence[Symbol], first_page: int) -> list[Item]:
        """Draw the assembly map, with the first map large and the others in rows below it."""
        width, height = printable(self._paper)
        height -= _PLANS_TOP
        others = len(self._boards) - 1
        columns = 2 if others <= 4 else 4 if others <= 12 else 6
        rows = -(-others // columns)
        first_height = height * (1 if not rows else 0.6 if rows == 1 else 0.5)
        areas = [(0.0, 0.0, width, first_height)]
        for index in range(others):
            across, down = width / columns, (height - first_height) / rows
            areas.append((index % columns * across, first_height + index // columns * down, across - _PLAN_GAP, down))
        items = []
        for board, pieces, (_, pages), (x, y, across, down) in zip(
            self._boards, self._pieces, self.contents(first_page), areas, strict=False
        ):
            cell = pieces[0].cell
            size = f"{board.grid.width * cell / 10:g} × {board.grid.height * cell / 10:g} cm."
            room = down - _PLAN_HEADING - _PLAN_GAP
            parts = [
                words(board.title, 0, 0, across, 5, 12, bold=True, align="left"),
                words(f"{size} {board.note}", 0, 5, across, 5, 9, colour=FAINT_INK, align="left"),
                draw_plan(MapArt(board.grid, legend), pieces, pages, across, room) | {"y": _PLAN_HEADING},
            ]
            items.append(group(parts, MARGIN + x, MARGIN + _PLANS_TOP + y, across, down))
        return items


def _require_few_pages(components: Components, cell: float, paper: Paper) -> None:
    grids = [board.grid for board in components.boards]

    def fits(size: float) -> bool:
        if least_pages(grids, size, paper) > MAX_PAGES:
            return False
        return pages_for(cut_maps(grids, size, paper), paper) <= MAX_PAGES

    if fits(cell):
        return
    smaller = next((size for size in range(int(cell), MIN_CELL_MM - 1, -1) if fits(size)), None)
    remedy = f"Choose cells of {smaller} mm or less" if smaller else "Make the maps smaller"
    raise InputError(
        f"With cells of {cell:g} mm the boards would take more than {MAX_PAGES} pages. "
        f"{remedy}, or print only the other parts."
    )
