"""This module draws a big table on one page, as a map by which to set scenery out on a real one."""

from collections.abc import Iterator

from engine.common.grid import Map, column_name
from workbench.model.language.voice import Voice
from workbench.printing.components import Board, Mark
from workbench.printing.map_art import MapArt
from workbench.printing.options import Paper
from workbench.printing.page_items import (
    FAINT_INK,
    INK,
    MARGIN,
    VERSION_HEIGHT,
    WHITE,
    Item,
    box,
    group,
    line,
    picture,
    words,
)
from workbench.printing.tiling import printable

#: Round the cells: the heading with its note, and the strips for cell names and centimetres.
_HEADING, _EDGE = 19, 7
_CELLS_BETWEEN_TICKS = 5


def draw_scenery_map(say: Voice, board: Board, art: MapArt, real_cell: float, paper: Paper) -> list[Item]:
    """Draw the table as large as fits, on its side if it is wide. `real_cell` is a real cell's side in millimetres."""
    grid, cm = board.grid, real_cell / 10
    page_width, page_height = printable(paper)
    page_height -= VERSION_HEIGHT
    sideways = grid.width > grid.height
    width, height = (page_height, page_width) if sideways else (page_width, page_height)
    cell = min((width - 2 * _EDGE) / grid.width, (height - _HEADING - 2 * _EDGE) / grid.height)
    across, down = grid.width * cell, grid.height * cell
    note = say(
        "Mark out {width} × {height} cm on a flat table, and set out the scenery as shown. A cell here is {cm} cm "
        "there, which is one step of the ruler. The numbers below and on the right are centimetres.",
        width=grid.width * cm,
        height=grid.height * cm,
        cm=cm,
    )
    cells = [
        picture(art.window(0, 0, grid.width, grid.height), 0, 0, across, down),
        box(0, 0, across, down, edge=INK, thickness=0.4),
        *(part for mark in board.marks for part in _mark(mark, cell)),
        *_edges(grid, cell, cm),
    ]
    page = [
        words(say("Map of the table"), 0, 0, width, 8, 18, bold=True, align="left"),
        words(f"{note} {board.note}", 0, 8, width, _HEADING - 8, 10, align="left"),
        group(cells, (width - across) / 2, _HEADING + _EDGE, across, down),
    ]
    return [group(page, MARGIN, MARGIN + VERSION_HEIGHT, width, height, turn="left" if sideways else None)]


def _mark(mark: Mark, cell: float) -> Iterator[Item]:
    x, y = mark.cell.column * cell, mark.cell.row * cell
    yield box(x, y, cell, cell, fill=WHITE, edge=mark.colour, thickness=cell * 0.07, radius=cell / 2)
    # There is no room for a count, which the rulebook gives.
    yield words(mark.text.split()[0], x + cell * 0.08, y, cell * 0.84, cell, cell * 1.2, bold=True)


def _edges(grid: Map, cell: float, cm: float) -> Iterator[Item]:
    across, down = grid.width * cell, grid.height * cell
    for column in range(grid.width):
        yield words(column_name(column), column * cell, -5, cell, 5, 7)
    for row in range(grid.height):
        yield words(str(row + 1), -5, row * cell, 5, cell, 7)
    for column in range(0, grid.width + 1, _CELLS_BETWEEN_TICKS):
        yield line(column * cell, down, 0, 1.5)
        yield words(f"{column * cm:g}", column * cell - 4, down + 1.5, 8, 4, 8, colour=FAINT_INK)
    for row in range(0, grid.height + 1, _CELLS_BETWEEN_TICKS):
        yield line(across, row * cell, 1.5, 0)
        yield words(f"{row * cm:g}", across + 2, row * cell - 2, _EDGE - 2, 4, 8, colour=FAINT_INK, align="left")
