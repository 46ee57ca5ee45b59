"""This module holds the board as the rules read it: what never changes during a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from engine.quest.components import MAX_CACHES, MAX_CELLS, MAX_MAP_SIDE, MAX_MAPS, MAX_PLAYERS, MAX_STATIONS
from engine.quest.layout import NOWHERE, Layout, Terrain
from engine.quest.parameters import MAX_ARENA_HEIGHT, MAX_ARENA_WIDTH, MAX_DIE
from engine.runtime.compiled import hot_rule
from engine.runtime.records import Capacity, Record, new_record

SPOTS = MAX_CELLS + MAX_ARENA_WIDTH * MAX_ARENA_HEIGHT
MAP_CELLS = MAX_MAP_SIDE * MAX_MAP_SIDE
MAX_MOVES = 24_000_000
FAR = 500

# A pace is the sum of those that apply (Q3.3).
WITH_ELEPHANT = 1
WITH_HANDBOOK = 2
PACES = 4

ByCell = Annotated[list[int], Capacity(SPOTS, np.int16, shared=True)]


@dataclass(slots=True)
class Board:
    """The `Board` holds the maps and the arena as flat tables by cell, with every walk worked out beforehand."""

    cells: int
    arena_start: int
    widths: Annotated[list[int], Capacity(MAX_MAPS + 1)]
    heights: Annotated[list[int], Capacity(MAX_MAPS + 1)]
    terrain: ByCell
    world: ByCell
    column: ByCell
    row: ByCell
    #: The column, if the maps lay side by side with wide gaps.
    x: ByCell
    spot: ByCell
    #: Where a move that ends on a spot leaves the hero. For a portal that is `arena_start`, meaning "draw a card".
    landing: ByCell
    #: The next three hold a number in their list, or NOWHERE.
    city: ByCell
    cache: ByCell
    station: ByCell

    homes: Annotated[list[int], Capacity(MAX_PLAYERS)]
    shop: int
    jail: int
    caches: Annotated[list[int], Capacity(MAX_CACHES)]
    cache_count: int
    stations: Annotated[list[int], Capacity(MAX_STATIONS)]
    #: This is 0 if the railway does not run, or has only one station.
    station_count: int

    die: int
    exact: bool
    corners: int
    elephant_bonus: int
    handbook_penalty: int
    #: Where each walk may end, by spot, pace and roll; see `moves`.
    move_starts: Annotated[list[int], Capacity(SPOTS * PACES * MAX_DIE + 1, np.int32, shared=True)]
    moves: Annotated[list[int], Capacity(MAX_MOVES, np.uint16, shared=True)]


@hot_rule
def distance(board: Board, one: int, other: int) -> int:
    """Count the steps along rows and columns over open ground. Between two maps it is more than FAR."""
    return abs(board.x[one] - board.x[other]) + abs(board.row[one] - board.row[other])


@hot_rule
def is_place(board: Board, spot: int) -> bool:
    """Return whether a spot is a home or the shop, whose cells count as one."""
    return board.terrain[spot] >= Terrain.HOME


def lay_out(layout: Layout) -> Record:
    """Return a Board record, complete but for its moves."""
    board, rules, count = new_record(Board), layout.quest.rules, len(layout.cells)
    board["cells"], board["arena_start"] = count, layout.arena_start
    worlds = {grid.name: number for number, grid in enumerate(layout.maps)}
    columns: dict[str, Sequence[int]] = {
        "widths": [grid.width for grid in layout.maps],
        "heights": [grid.height for grid in layout.maps],
        "terrain": layout.terrain,
        "world": [worlds[cell.map] for cell in layout.cells],
        "column": [cell.column for cell in layout.cells],
        "row": [cell.row for cell in layout.cells],
        "x": [cell.column + 2 * FAR * worlds[cell.map] for cell in layout.cells],
        "spot": layout.spots,
        "landing": [
            layout.arena_start if terrain == Terrain.PORTAL else layout.ways_back.get(number, number)
            for number, terrain in enumerate(layout.terrain)
        ],
        "homes": layout.homes,
        "caches": layout.caches,
        "stations": layout.stations,
    }
    for name, values in columns.items():
        board[name][: len(values)] = values
    for name, groups in (("city", layout.cities), ("cache", layout.caches), ("station", layout.stations)):
        board[name][:count] = NOWHERE
        for number, cells in enumerate(groups):
            board[name][cells] = number
    board["shop"], board["jail"], board["cache_count"] = layout.shop, layout.jail, len(layout.caches)
    board["station_count"] = len(layout.stations) if rules["rail.enabled"] and len(layout.stations) > 1 else 0
    board["die"], board["exact"], board["corners"] = rules["move.die"], rules["move.exact"], rules["move.turns"]
    board["elephant_bonus"], board["handbook_penalty"] = rules["move.elephant_bonus"], rules["move.handbook_penalty"]
    return board
