"""This module holds the board as the rules read it: what never changes during a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from engine.quest.components import MAX_CACHES, MAX_CELLS, MAX_MAP_SIDE, MAX_MAPS, MAX_PLAYERS, MAX_STATIONS
from engine.quest.layout import NOWHERE, Layout, Terrain, painted_kinds
from engine.quest.parameters import MAX_ARENA_HEIGHT, MAX_ARENA_WIDTH
from engine.runtime.compiled import hot_rule
from engine.runtime.records import Capacity, Record, new_record

SPOTS = MAX_CELLS + MAX_ARENA_WIDTH * MAX_ARENA_HEIGHT
MAP_CELLS = MAX_MAP_SIDE * MAX_MAP_SIDE
MAX_MOVES = 24_000_000
FAR = 500

MOST_TABLES = 16
MOST_TABLE_ROWS = 2_000_000

DIRECTIONS = ("north", "east", "south", "west")
ANY_DIRECTION = -1

#: What a cell is to a walk that ends there. A sight has a cache, a link, a kind or a terrain, and a door is a home.
PLAIN_GROUND, SIGHT, DOOR = range(3)

ByCell = Annotated[list[int], Capacity(SPOTS, np.int16, shared=True)]


@dataclass(slots=True)
class Board:
    """The `Board` holds the maps and the arena as flat tables by cell, with most walks worked out beforehand."""

    cells: int
    arena_start: int
    widths: Annotated[list[int], Capacity(MAX_MAPS + 1)]
    heights: Annotated[list[int], Capacity(MAX_MAPS + 1)]
    terrain: ByCell
    #: The cell's number in `Quest.cell_kinds`, or NOWHERE.
    kind: ByCell
    #: The number of the only one of the DIRECTIONS in which its kind lets a walk leave, or ANY_DIRECTION.
    exit: ByCell
    stops_shots: ByCell
    #: PLAIN_GROUND, SIGHT or DOOR.
    feature: Annotated[list[int], Capacity(SPOTS, np.int8, shared=True)]
    world: ByCell
    column: ByCell
    row: ByCell
    #: The column, if the maps lay side by side with wide gaps.
    x: ByCell
    spot: ByCell
    #: Where a move leaves the hero, but for links and sentences. For a portal that is `arena_start`: draw a card.
    landing: ByCell
    #: Where a link from the cell leads: a spot, OWN_HOME or NOWHERE.
    link: ByCell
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

    #: A bit for each kind of cell that is on some map, and for those of them that are blocked or stop a walk.
    painted_kinds: int
    blocked_kinds: int
    stopping_kinds: int
    mountains_are_entered: bool

    #: The sides of a die, and how many of them a walk adds up.
    die: int
    dice: int
    exact: bool
    corners: int

    #: The gaits that have a table of walks; see `moves`.
    gaits: Annotated[list[int], Capacity(MOST_TABLES)]
    tables: int
    #: A table has so many lengths of walk, from the shortest. With added steps they reach the longest.
    lengths: int
    shortest: int
    longest: int
    #: Where each walk may end, by table, spot and length.
    move_starts: Annotated[list[int], Capacity(MOST_TABLE_ROWS + 1, np.int32, shared=True)]
    moves: Annotated[list[int], Capacity(MAX_MOVES, np.uint16, shared=True)]


@hot_rule
def distance(board: Board, one: int, other: int) -> int:
    """Count the steps along rows and columns over open ground. Between two maps it is more than FAR."""
    return abs(board.x[one] - board.x[other]) + abs(board.row[one] - board.row[other])


@hot_rule
def is_place(board: Board, spot: int) -> bool:
    """Return whether a spot is a home or the shop, whose cells count as one."""
    return board.terrain[spot] >= Terrain.HOME


@hot_rule
def kind_bit(board: Board, cell: int) -> int:
    """Return the bit of a cell's kind, or 0 if it has none."""
    return (1 << (board.kind[cell] + 1)) >> 1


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
    board["dice"] = rules["move.dice"]
    _lay_out_kinds(layout, board)
    terrain = board["terrain"][:count]
    is_sight = np.any([board[name][:count] != NOWHERE for name in ("cache", "link", "kind")], axis=0)
    board["feature"][:count] = np.where(terrain == Terrain.HOME, DOOR, is_sight | (terrain != Terrain.GROUND))
    return board


def _lay_out_kinds(layout: Layout, board: Record) -> None:
    kinds, count, painted = layout.quest.cell_kinds, len(layout.cells), painted_kinds(layout.quest)
    board["kind"][:count] = layout.kinds
    # The last entry of these lists is for NOWHERE.
    exits = np.array([*(DIRECTIONS.index(kind.exit) if kind.exit else ANY_DIRECTION for kind in kinds), ANY_DIRECTION])
    is_cover = np.array([*(kind.blocked and not kind.open_to_shots for kind in kinds), False])
    board["exit"][:count] = exits[layout.kinds]
    board["stops_shots"][:count] = is_cover[layout.kinds] | (board["terrain"][:count] >= Terrain.HOME)
    board["link"][:count] = NOWHERE
    board["link"][list(layout.links)] = list(layout.links.values())
    board["painted_kinds"], board["mountains_are_entered"] = painted, layout.mountains_are_entered
    board["blocked_kinds"] = painted & sum(kind.blocked << number for number, kind in enumerate(kinds))
    board["stopping_kinds"] = painted & sum(kind.stops << number for number, kind in enumerate(kinds))
