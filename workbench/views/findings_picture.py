"""The board with one finding's place picked out."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from engine.grid import Cell
from workbench.views.board_picture import PAPER, Drawing, Sheet, document, lay_out, sheet_svg
from workbench.views.legend import CELL
from workbench.views.overlay import Overlay
from workbench.views.overlay_picture import draw_overlay

if TYPE_CHECKING:
    from workbench.design import Design

_OUTLINE = "#c8102e"


def place_svg(design: "Design", cells: Collection[Cell]) -> str:
    """The cells are outlined and the rest is paled. With no cells, it is the plain board."""
    maps, legend = design.maps, design.game.legend
    sheet = lay_out(maps)
    pieces = draw_overlay(maps, legend, Overlay(tokens=design.game.survey().pieces(design)))
    content = sheet_svg(maps, legend) + pieces + (_spotlight(sheet, cells) if cells else "")
    title = "The board, with the finding's place outlined" if cells else "The board"
    return document(Drawing(content, sheet.width, sheet.height), (), title, paper=True)


def _spotlight(sheet: Sheet, cells: Collection[Cell]) -> str:
    holes, edges, chosen = [], [], dict.fromkeys(cells)
    for cell in chosen:
        x, y = sheet.corner(cell)
        holes.append(f"M{x} {y}h{CELL}v{CELL}h-{CELL}z")
        for right, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if Cell(cell.map, cell.column + right, cell.row + down) not in chosen:
                edges.append(f"M{x + CELL * (right > 0)} {y + CELL * (down > 0)}{'v' if right else 'h'}{CELL}")
    everything = f"M0 0h{sheet.width}v{sheet.height}h-{sheet.width}z"
    return (
        f'<path d="{everything}{"".join(holes)}" fill-rule="evenodd" fill="{PAPER}" fill-opacity=".55"/>'
        f'<path d="{"".join(edges)}" fill="none" stroke="{_OUTLINE}" stroke-width="6" stroke-linecap="round"/>'
    )
