"""This module surveys the table, with its steps and its lines of sight (S1.2)."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

import numpy as np

from engine.runtime.compiled import Entry, hot_rule, rule
from engine.runtime.records import Capacity, Packed, new_record
from engine.runtime.table_cache import cached_tables
from engine.skirmish.components import BLOCKED_SYMBOL, LEDGE_SYMBOL, MAX_MAP_SIDE, Skirmish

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


_GAITS_OF = {"warrior": (Gait.CLIMBING, Gait.CAREFUL), "gun": (Gait.LEVEL,), "dinosaur": (Gait.STRIDING,)}
GAITS = len(Gait)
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
def in_sight(board: Board, one: int, other: int) -> bool:
    """Return whether no blocked or hiding cell lies on the straight line between two cells."""
    pair = one * board.cells + other
    return board.sight[pair >> 3] >> (pair & 7) & 1 == 1


@rule
def _is_clear_between(board: Board, start: int, end: int) -> bool:
    """Trace a line of sight. Only the inside of a cell stops it, so it passes where corners meet."""
    across, down = abs(board.x[end] - board.x[start]), abs(board.y[end] - board.y[start])
    sideways = 1 if board.x[end] > board.x[start] else -1
    downwards = board.width if board.y[end] > board.y[start] else -board.width
    cell, columns, rows = start, 0, 0
    while cell != end:
        if board.terrain[cell] == Terrain.BLOCKED or (board.hides[cell] and cell != start):
            return False
        # Which the line meets first: the next column's edge (below 0), the next row's, or both at once.
        first = (2 * columns + 1) * down - (2 * rows + 1) * across
        if first <= 0:
            cell, columns = cell + sideways, columns + 1
        if first >= 0:
            cell, rows = cell + downwards, rows + 1
    return board.terrain[end] != Terrain.BLOCKED


@rule
def _find_exits(board: Board, cell: int, gait: int) -> int:
    exits = 0
    for way in range(8):
        x, y = board.x[cell] + RIGHT[way], board.y[cell] + DOWN[way]
        if 0 <= x < board.width and 0 <= y < board.height:
            beside, below = board.terrain[cell + RIGHT[way]], board.terrain[cell + DOWN[way] * board.width]
            is_walled = beside == Terrain.BLOCKED or below == Terrain.BLOCKED
            if gait == Gait.FLYING or not (is_walled or board.closed[cell + board.offsets[way]] >> gait & 1):
                exits |= 1 << way
    return exits


@Entry
def _survey(board: Board) -> None:
    for cell in range(board.cells):
        for gait in range(GAITS):
            board.exits[cell * GAITS + gait] = _find_exits(board, cell, gait)
        for other in range(cell + 1):
            if _is_clear_between(board, cell, other):
                for pair in (cell * board.cells + other, other * board.cells + cell):
                    board.sight[pair >> 3] |= 1 << (pair & 7)


def ground_of(skirmish: Skirmish) -> Hashable:
    """Return all of a design that its board depends on."""
    return skirmish.table, skirmish.cell_kinds


def _mask(*gaits: Gait) -> int:
    return sum(1 << gait for gait in set(gaits))


@cached_tables(32_000_000, lambda board: board.bytes_used, ground_of)
def board_of(skirmish: Skirmish) -> Packed[Board]:
    """Return the board with its steps and lines of sight worked out. It is shared, so leave it as it is."""
    board, table = new_record(Board), skirmish.table
    cells, symbols = table.width * table.height, np.array(list("".join(table.rows)))
    board["width"], board["height"], board["cells"] = table.width, table.height, cells

    def paint(symbol: str, **values: int) -> None:
        for name, value in values.items():
            board[name][:cells][symbols == symbol] = value

    board["cost"] = 1
    paint(BLOCKED_SYMBOL, terrain=Terrain.BLOCKED, closed=_mask(*Gait) - _mask(Gait.FLYING))
    paint(LEDGE_SYMBOL, terrain=Terrain.LEDGE, closed=_mask(Gait.LEVEL, Gait.CAREFUL))
    for kind in skirmish.cell_kinds:
        closed = _mask(*(gait for name in kind.closed_to for gait in _GAITS_OF[name]))
        paint(kind.symbol, closed=closed, cost=kind.cost, armour=kind.armour, hides=kind.hides)
    board["has_costs"], board["has_armour"] = (board["cost"] != 1).any(), board["armour"].any()
    board["y"][:cells], board["x"][:cells] = np.divmod(np.arange(cells), table.width)
    board["offsets"] = np.add(RIGHT, np.multiply(DOWN, table.width))
    _survey(board)
    return Packed(Board, board)
