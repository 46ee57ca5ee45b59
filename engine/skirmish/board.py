"""This module declares the table, with its steps and its lines of sight (S1.2)."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

import numpy as np

from engine.runtime.compiled import hot_rule
from engine.runtime.records import Capacity
from engine.skirmish.components import MAX_MAP_SIDE

CELLS = MAX_MAP_SIDE * MAX_MAP_SIDE
NOWHERE = -1
STEP = 10_000  # distances are counted in whole numbers: this many to a step
DIAGONAL = 14_142
#: The eight neighbours. The first four are along rows and columns.
RIGHT = (0, 1, 0, -1, 1, 1, -1, -1)
DOWN = (-1, 0, 1, 0, -1, 1, 1, -1)


class Terrain(IntEnum):
    """`Terrain` is what a cell is to a moving figure."""

    OPEN = 0
    BLOCKED = 1
    LEDGE = 2


class Gait(IntEnum):
    """A `Gait` says which cells a move may enter. The first three are the kinds' own, in the order of `Kind`."""

    CLIMBING = 0  # a warrior's
    LEVEL = 1  # a gun's: no ledges
    STRIDING = 2  # a dinosaur's
    FLYING = 3  # all cells
    CAREFUL = 4  # a warrior's, going round ledges


GAITS = len(Gait)
#: The board lists where a move of up to so many steps can end.
LISTED_STEPS = 7
#: By steps, from 1: where its list starts among a cell's. Each has room for all the cells in a circle so wide.
_RANGE_STARTS = (0, 0, 5, 18, 47, 96, 177, 290)
RANGE_SLOTS = 439
#: This is added to a listed cell from which the move could go no further, so that an enemy there bars no way.
RIM = CELLS
ByCell = Annotated[list[int], Capacity(CELLS, np.int16, shared=True)]


@dataclass(slots=True)
class Board:
    """The `Board` holds what never changes in a battle: the terrain, each cell's exits, and who can see whom."""

    width: int
    height: int
    cells: int
    terrain: ByCell
    #: A bit for each gait that cannot enter it.
    closed: ByCell
    #: As in `CellKind`, and whether any cell has a cost other than 1, or any armour.
    cost: ByCell
    armour: ByCell
    hides: ByCell
    has_costs: bool
    has_armour: bool
    x: ByCell
    y: ByCell
    #: What to add to a cell's number for each neighbour.
    offsets: Annotated[list[int], Capacity(8)]
    #: By cell and gait: a bit for each neighbour that may be stepped onto.
    exits: Annotated[list[int], Capacity(CELLS * GAITS, np.int16, shared=True)]
    #: At `range_of`: how many cells a search on the empty table came to, and then those after the first, in its order.
    #: RIM is added to their number if it met a ledge. For a climbing move, `range_ledges` has each one's first ledge.
    ranges: Annotated[list[int], Capacity(GAITS * CELLS * RANGE_SLOTS, np.int16, shared=True)]
    range_ledges: Annotated[list[int], Capacity(CELLS * RANGE_SLOTS, np.int16, shared=True)]
    #: A bit for each pair of cells, set if they see each other.
    sight: Annotated[list[int], Capacity(CELLS * CELLS // 8, np.uint8, shared=True)]


@hot_rule
def gap_squared(board: Board, one: int, other: int) -> int:
    """Return the squared distance between two cells' centres, in steps. It is 1 or 2 between neighbours."""
    across, down = board.x[one] - board.x[other], board.y[one] - board.y[other]
    return across * across + down * down


@hot_rule
def steps_apart(board: Board, one: int, other: int) -> int:
    """Return the steps between two cells as "within N steps" counts them: a diagonal is one, and cover is ignored."""
    return max(abs(board.x[one] - board.x[other]), abs(board.y[one] - board.y[other]))


@hot_rule
def may_stand(board: Board, cell: int, kind: int) -> bool:
    """Return whether a cell is open to a `Kind` of figure."""
    return board.closed[cell] >> kind & 1 == 0


@hot_rule
def exits_from(board: Board, cell: int, gait: int) -> int:
    """Return a bit for each neighbour that may be stepped onto. A flyer's are all that the cell has."""
    return board.exits[cell * GAITS + gait]


@hot_rule
def range_of(board: Board, cell: int, gait: int, steps: int) -> int:
    """Return where a move's list starts in `Board.ranges`."""
    return (gait * board.cells + cell) * RANGE_SLOTS + _RANGE_STARTS[steps]


@hot_rule
def in_sight(board: Board, one: int, other: int) -> bool:
    """Return whether no blocked or hiding cell lies on the straight line between two cells."""
    pair = one * board.cells + other
    return board.sight[pair >> 3] >> (pair & 7) & 1 == 1
