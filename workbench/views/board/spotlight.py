"""Picks out some cells of a board: the others are paled, and these are outlined."""

from collections.abc import Collection

from engine.common.grid import Cell
from workbench.model.legend import CELL
from workbench.views.board.picture import PAPER, Sheet

OUTLINE = "#c8102e"


def spotlight(sheet: Sheet, cells: Collection[Cell]) -> str:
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
        f'<path d="{"".join(edges)}" fill="none" stroke="{OUTLINE}" stroke-width="6" stroke-linecap="round"/>'
    )
