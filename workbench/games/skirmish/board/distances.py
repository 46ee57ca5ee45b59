"""This module measures distance and sight on the bare table, by the engine's own steps and lines."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.common.grid import Cell
from engine.runtime.records import blank
from engine.skirmish.board import CELLS, Gait, Terrain, gap_squared, may_stand
from engine.skirmish.components import MAX_CELL_COST, Skirmish
from engine.skirmish.movement.paths import NO_BAR, Field, Flood, flood_from, path_to, steps_to
from engine.skirmish.state import Kind
from engine.skirmish.surveying import board_of
from workbench.games.skirmish.design.armies import Unit


def gait_of(unit: Unit) -> Gait:
    """Return how a unit gets about: flying, or as its kind does."""
    return Gait.FLYING if unit.flies else Gait(Kind[unit.profiles[0].kind.upper()])


class Walks:
    """`Walks` holds the shortest ways from one cell, as if no figure stood on the table."""

    def __init__(self, flood: Flood) -> None:
        self._flood = flood
        self.steps = {cell: steps_to(flood, cell) for cell in flood.cells[: flood.count]}

    def path(self, end: int) -> list[int]:
        """List the cells of the shortest way to `end`."""
        return path_to(self._flood, end)


class Land:
    """A `Land` is the table with no figures on it. It takes cells by their numbers."""

    def __init__(self, skirmish: Skirmish) -> None:
        self.skirmish, self._board = skirmish, board_of(skirmish)
        self.board = self._board.plain
        #: Every cell but cover.
        self.standable = [cell for cell in range(self.board.cells) if self.board.terrain[cell] != Terrain.BLOCKED]

    def walks(self, start: int, gait: Gait) -> Walks:
        """Find the shortest ways from a cell to all that this gait can reach."""
        flood = blank(Flood)
        flood_from(self.board, blank(Field), flood, start, 2 * CELLS * MAX_CELL_COST, gait, NO_BAR)
        return Walks(flood)

    def straight(self, one: int, other: int) -> float:
        """Return the steps between two cells in a straight line, as a ruler measures them."""
        return float(gap_squared(self.board, one, other) ** 0.5)

    @cached_property
    def sight(self) -> NDArray[np.uint8]:
        """This matrix has a 1 for each pair of cells that see each other."""
        cells = self.board.cells
        return np.unpackbits(self._board.record["sight"], count=cells * cells, bitorder="little").reshape(cells, cells)

    def nearest_enemy(self, unit: Unit, units: list[Unit]) -> tuple[Unit, float] | None:
        """Find the nearest enemy and the steps to it, the way that this unit moves, or None if it has no way."""
        number = self.skirmish.cell_number
        steps = self.walks(number(unit.cell), gait_of(unit)).steps
        enemies = (each for each in units if each.side != unit.side and number(each.cell) in steps)
        found = [(each, steps[number(each.cell)]) for each in enemies]
        return min(found, key=lambda pair: pair[1], default=None)

    def nearest_to(self, cell: Cell, units: list[Unit]) -> tuple[Unit, float] | None:
        """Find the unit with the shortest way to stand on a cell, and its steps, or None if none has a way."""
        number, found = self.skirmish.cell_number, []
        for unit in units:
            steps = self.walks(number(unit.cell), gait_of(unit)).steps
            if number(cell) in steps and may_stand(self.board, number(cell), Kind[unit.profiles[0].kind.upper()]):
                found.append((unit, steps[number(cell)]))
        return min(found, key=lambda pair: pair[1], default=None)
