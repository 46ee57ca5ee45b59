"""This module finds a race track on a map: a single line of one-way cells that leads away from a place."""

from collections.abc import Sequence

from engine.common.grid import Cell, Map
from workbench.model.legend import Symbol

#: The columns and rows of a step through each exit.
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_SHORTEST = 6  # squares


def _next(cell: Cell, way: str) -> Cell:
    return Cell(cell.map, cell.column + STEPS[way][0], cell.row + STEPS[way][1])


def track_of(grid: Map, legend: Sequence[Symbol]) -> list[Cell]:
    """List the squares of the longest track beside the first place, such as home 1. Most maps have none."""
    exits = {cell: symbol.exit for symbol in legend if symbol.exit for cell in grid.cells(symbol.char)}
    place = next((symbol.char for symbol in legend if symbol.place), "")
    finishes = {goal for goal in legend[0].markings.goals if goal.map == grid.name and grid.contains(*goal[1:])}

    def follow(cell: Cell) -> list[Cell]:
        squares: dict[Cell, None] = {}
        while cell not in squares and (cell in exits or cell in finishes):
            squares[cell] = None
            cell = _next(cell, exits[cell]) if cell in exits else cell
        return list(squares)

    starts = grid.cells(place) if place and exits else []
    longest = max((follow(_next(cell, way)) for cell in starts for way in STEPS), key=len, default=[])
    return longest if len(longest) >= _SHORTEST else []
