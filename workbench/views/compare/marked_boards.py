"""This module draws the boards of two designs, with the cells that differ marked."""

from collections.abc import Collection

from engine.common.grid import Cell
from workbench.analysis.board_survey import survey_of
from workbench.analysis.compare.differences import Differences
from workbench.model.design import Design
from workbench.model.legend import CELL, without_backdrops
from workbench.model.overlay import Overlay, Token
from workbench.views.board.overlay_picture import draw_overlay, spotlight
from workbench.views.board.picture import Drawing, document, lay_out, sheet_svg

_CAPTION = 44


def marked_boards(before: Design, after: Design, found: Differences) -> tuple[str, str] | None:
    """Draw an SVG picture of each board, or return None if the maps and the pieces on them are the same."""
    if not boards_differ(before, after, found):
        return None
    old_cells, new_cells = _changed_cells(before, after, found)
    return _marked(before, old_cells), _marked(after, new_cells)


def boards_differ(before: Design, after: Design, found: Differences) -> bool:
    """Say whether any cell of the maps, or any piece on them, differs."""
    return any(_changed_cells(before, after, found))


def boards_side_by_side(before: Design, after: Design, found: Differences) -> str:
    """Draw both marked boards in one SVG picture."""
    parts, left, height = [], 0, 0
    sides = zip(("Before", "After"), (before, after), _changed_cells(before, after, found), strict=True)
    for side, design, cells in sides:
        sheet = lay_out(design.maps)
        parts.append(f'<text x="{left + 14}" y="{_CAPTION - 12}" font-size="26" font-weight="bold">{side}</text>')
        parts.append(Drawing(_marked(design, cells), sheet.width, sheet.height).at(left, _CAPTION))
        left, height = left + sheet.width + CELL, max(height, sheet.height)
    return document(Drawing("".join(parts), left - CELL, height + _CAPTION), (), "Before and after", paper=True)


def _changed_cells(before: Design, after: Design, found: Differences) -> tuple[set[Cell], set[Cell]]:
    old, new = (survey_of(design.game).pieces(design) for design in (before, after))
    moved = {cell for cell in {token.cell for token in (*old, *new)} if _on(cell, old) != _on(cell, new)}
    old_cells = {cell for change in found.maps for cell in change.cells_before} | moved
    new_cells = {cell for change in found.maps for cell in change.cells_after} | moved
    return old_cells, new_cells


def _on(cell: Cell, pieces: tuple[Token, ...]) -> list[tuple[int, str, str]]:
    return sorted((token.side, token.label, token.badge) for token in pieces if token.cell == cell)


def _marked(design: Design, cells: Collection[Cell]) -> str:
    pieces = survey_of(design.game).pieces(design)
    maps, legend, sheet = design.maps, without_backdrops(design.legend), lay_out(design.maps)
    marked = [cell for grid in maps for cell in grid.cells() if cell in cells]

    def drawn(*, framed: bool) -> str:
        return draw_overlay(maps, legend, Overlay(tokens=tuple(one for one in pieces if (one.cell in cells) == framed)))

    # A framed piece lies on top, or the frame would hide its count.
    over = drawn(framed=False) + spotlight(sheet, marked) + drawn(framed=True)
    return sheet_svg(maps, legend).removesuffix("</svg>") + over + "</svg>"
