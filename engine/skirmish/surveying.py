"""This module surveys the table, with its steps, its short moves and its lines of sight (S1.2)."""

from collections.abc import Hashable

import numpy as np

from engine.runtime.compiled import Entry, rule
from engine.runtime.records import Packed, new_record
from engine.runtime.table_cache import cached_tables
from engine.skirmish.board import (
    DOWN,
    GAITS,
    LISTED_STEPS,
    RANGE_SLOTS,
    RIGHT,
    RIM,
    STEP,
    Board,
    Gait,
    Terrain,
    range_of,
)
from engine.skirmish.components import BLOCKED_SYMBOL, LEDGE_SYMBOL, Skirmish
from engine.skirmish.movement.paths import NO_BAR, Field, Flood, first_ledge, flood_from

_GAITS_OF = {"warrior": (Gait.CLIMBING, Gait.CAREFUL), "gun": (Gait.LEVEL,), "dinosaur": (Gait.STRIDING,)}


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


@rule
def _list_ranges(board: Board, field: Field, flood: Flood, cell: int, gait: int) -> None:
    for steps in range(1, LISTED_STEPS + 1):
        flood_from(board, field, flood, cell, steps, gait, NO_BAR)
        first = range_of(board, cell, gait, steps)
        board.ranges[first] = flood.count + RIM * flood.met_ledge
        for index in range(1, flood.count):
            there = flood.cells[index]
            board.ranges[first + index] = there + RIM * (flood.reached[there] + STEP > steps * STEP + 1)
            if gait == Gait.CLIMBING:
                board.range_ledges[first + index] = first_ledge(board, flood, there)


@Entry
def _survey(board: Board, field: Field, flood: Flood) -> None:
    for cell in range(board.cells):
        for gait in range(GAITS):
            board.exits[cell * GAITS + gait] = _find_exits(board, cell, gait)
        for other in range(cell + 1):
            if _is_clear_between(board, cell, other):
                for pair in (cell * board.cells + other, other * board.cells + cell):
                    board.sight[pair >> 3] |= 1 << (pair & 7)
    for cell in range(board.cells):
        for gait in range(GAITS):
            _list_ranges(board, field, flood, cell, gait)


def ground_of(skirmish: Skirmish) -> Hashable:
    """Return all of a design that its board depends on."""
    return skirmish.table, skirmish.cell_kinds


def _mask(*gaits: Gait) -> int:
    return sum(1 << gait for gait in set(gaits))


@cached_tables(64_000_000, lambda board: board.bytes_used, ground_of)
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
    _survey(board, new_record(Field), new_record(Flood))
    return Packed(Board, board, 2 * (GAITS + 1) * RANGE_SLOTS * cells + cells * cells // 8)
