"""This module lists what is drawn on each cell of a map, so that two pictures can be compared without drawing them."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from engine.common.grid import Cell, Map, patches
from workbench.model.legend import Markings, Symbol, symbols_on
from workbench.model.track import track_of
from workbench.views.board.markings import CHUTE, GOAL, RAILWAY, links_on, railway_legs
from workbench.views.board.tiles import runs_downwards


def cell_contents(grid: Map, legend: Sequence[Symbol]) -> dict[Cell, list[Hashable]]:
    """Return, for each cell, values that differ whenever the picture of that cell does."""
    backdrop = next((each for each in legend[0].backdrops if each.id == grid.name), None)
    found: dict[Cell, list[Hashable]] = {cell: [backdrop] for cell in grid.cells()}
    for symbol in symbols_on(grid.name, legend):
        art = replace(symbol, char="", name="", help="", kind="", markings=Markings(), backdrops=())
        cells = grid.cells(symbol.char)
        for cell in cells:
            found[cell] += [art, bool(symbol.crosses) and runs_downwards(symbol, cell, grid)]
        for patch in patches(cells) if symbol.place else ():
            whole = frozenset(patch)
            for cell in patch:
                found[cell].append(whole)
    for number, cell in enumerate(track_of(grid, legend), 1):
        found[cell].append(f"square {number}")
    for goal in found.keys() & legend[0].markings.goals:
        found[goal].append(GOAL)
    lines = [(link.start, end, symbol) for link, symbol, end in links_on(grid, legend)]
    for start, end, symbol in (*lines, *((*leg, RAILWAY) for leg in railway_legs(grid, legend))):
        for cell in _under(grid, start, end, 1.2 if symbol == CHUTE else 0.9):
            found[cell].append((start, end, symbol.char))
    return found


def _under(grid: Map, start: Cell, end: Cell, reach: float) -> Iterator[Cell]:
    """Yield the cells whose middles lie within `reach` of the straight line between two cells."""
    origin = complex(start.column, start.row)
    way = complex(end.column, end.row) - origin
    for column in range(min(start.column, end.column) - 1, max(start.column, end.column) + 2):
        for row in range(min(start.row, end.row) - 1, max(start.row, end.row) + 2):
            point = complex(column, row) - origin
            share = min(max((point / way).real, 0), 1) if way else 0
            if grid.contains(column, row) and abs(point - share * way) < reach:
                yield Cell(grid.name, column, row)
