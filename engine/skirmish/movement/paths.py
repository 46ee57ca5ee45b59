"""This module finds the shortest ways from a cell (S1.2)."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from engine.runtime.compiled import hot_rule, rule
from engine.runtime.records import Capacity
from engine.skirmish.board import CELLS, DIAGONAL, NOWHERE, STEP, Board, Gait, Terrain, exits_from

NO_SIDE = 0
NO_BAR = -1  # in place of a holder whose cells bar the way

Cells = Annotated[list[int], Capacity(CELLS, np.int16)]


@dataclass(slots=True)
class Field:
    """The `Field` says who stands where. The wounded are not in it."""

    #: By cell: `holder_of` the side that holds it, or NO_SIDE.
    holder: Annotated[list[int], Capacity(CELLS, np.int8)]
    #: By cell that is held: its figure with the lowest number.
    first: Annotated[list[int], Capacity(CELLS, np.int8)]


@dataclass(slots=True)
class Flood:
    """A `Flood` holds the cells that the last search came to."""

    count: int
    cells: Cells
    #: By cell: 1 + the distance, or 0 if it is not among them.
    reached: Annotated[list[int], Capacity(CELLS, np.int32)]
    #: By cell: the one before it on the way.
    before: Cells
    #: Whether a ledge was next to any of them.
    met_ledge: bool
    queue: Cells
    queued: Annotated[list[int], Capacity(CELLS, np.int8)]


@rule
def holder_of(side: int) -> int:
    """Return what `Field.holder` has for a cell that this side holds."""
    return side + 1


@hot_rule
def flood_from(board: Board, field: Field, flood: Flood, start: int, steps: int, gait: int, barring: int) -> None:
    """Find every cell within so many steps, never through a cell whose holder is `barring`.

    A step costs what the cell that it enters does, except in flight (S11.1).
    """
    for index in range(flood.count):
        flood.reached[flood.cells[index]] = 0
    flood.cells[0] = flood.queue[0] = start
    flood.reached[start], flood.before[start] = 1, NOWHERE
    count, head, tail, farthest, met_ledge = 1, 0, 1, steps * STEP + 1, False
    has_costs = board.has_costs and gait != Gait.FLYING
    while head < tail:
        cell = flood.queue[head & (CELLS - 1)]
        head += 1
        flood.queued[cell] = 0
        exits, so_far = exits_from(board, cell, gait), flood.reached[cell]
        if so_far + STEP > farthest:
            continue
        met_ledge |= exits_from(board, cell, Gait.CLIMBING) != exits_from(board, cell, Gait.CAREFUL)
        exits &= 0xFF if so_far + DIAGONAL <= farthest else 0x0F
        for way in range(8):  # the mask spares the compiler its care for negative indexes
            there, distance = (cell + board.offsets[way]) & (CELLS - 1), so_far + (STEP if way < 4 else DIAGONAL)
            if exits >> way & 1 and not 0 < flood.reached[there] <= distance and field.holder[there] != barring:
                if has_costs:
                    distance = so_far + (distance - so_far) * board.cost[there]
                    if distance > farthest or 0 < flood.reached[there] <= distance:
                        continue
                if flood.reached[there] == 0:
                    flood.cells[count] = there
                    count += 1
                flood.reached[there], flood.before[there] = distance, cell
                if not flood.queued[there]:
                    flood.queued[there] = 1
                    flood.queue[tail & (CELLS - 1)] = there
                    tail += 1
    flood.count, flood.met_ledge = count, met_ledge


@hot_rule
def first_ledge(board: Board, flood: Flood, end: int) -> int:
    """Return the first ledge on the way that the last search found to this cell, or NOWHERE if it enters none."""
    ledge, cell = NOWHERE, end
    while flood.before[cell] != NOWHERE:
        if board.terrain[cell] == Terrain.LEDGE:
            ledge = cell
        cell = flood.before[cell]
    return ledge


def path_to(flood: Flood, end: int) -> list[int]:
    """Return the cells of the way that the last search found, from its start."""
    path = [end]
    while flood.before[path[-1]] != NOWHERE:
        path.append(flood.before[path[-1]])
    return path[::-1]


def steps_to(flood: Flood, end: int) -> float:
    """Return the length in steps of the way that the last search found to this cell."""
    return (flood.reached[end] - 1) / STEP
