"""Q3 and Q4: where a roll can take a hero. Play, travel times and the graph all read this one table."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

import numpy as np

from engine.compiled import Entry, hot_rule, rule
from engine.memo import Memo
from engine.quest.board import MAX_MOVES, PACES, SPOTS, WITH_ELEPHANT, WITH_HANDBOOK, Board, ByCell, is_place, lay_out
from engine.quest.components import MAX_MAP_SIDE, Quest
from engine.quest.layout import NOWHERE, Layout, Terrain
from engine.records import Capacity, Record, new_record, unpack

MAP_CELLS = MAX_MAP_SIDE * MAX_MAP_SIDE

# What a destination needs. An entry of `Board.moves` is spot * 4 + needs, and those that need water come last.
NEEDS_ELEPHANT = 1
NEEDS_WATER = 2


class TooManyMovesError(ValueError):
    """The board and the walking rules allow more moves than the table holds."""


@dataclass(slots=True)
class Destinations:
    count: int
    #: Whether the first one is the hero's own spot, meaning to stay.
    may_stay: bool
    spots: Annotated[list[int], Capacity(MAP_CELLS + 1, np.int16)]
    needs: Annotated[list[int], Capacity(MAP_CELLS + 1, np.int8)]


@rule
def steps_of(board: Board, pace: int, roll: int) -> int:
    """Q3.3: the steps of a walk without the elephant."""
    return roll - board.handbook_penalty if pace & WITH_HANDBOOK else roll


@hot_rule
def list_walks(board: Board, start: int, home: int, pace: int, may_cross: bool, roll: int, found: Destinations) -> None:
    """Q3: where the owner of `home` may end a walk. `may_cross` is for a canoe or a swimmer."""
    may_stay = steps_of(board, pace, roll) <= 0
    found.spots[0] = start
    found.needs[0] = 0
    count = int(may_stay)
    key = (start * PACES + pace) * board.die + roll
    for index in range(board.move_starts[key - 1], board.move_starts[key]):
        spot, needs = board.moves[index] >> 2, board.moves[index] & 3
        if needs & NEEDS_WATER and not may_cross:
            break
        if (board.terrain[spot] == Terrain.HOME and spot != home) or (may_stay and spot == start):
            continue
        found.spots[count] = spot
        found.needs[count] = needs
        count += 1
    found.may_stay = may_stay or count == 0
    found.count = max(count, 1)


@rule
def has_rides(board: Board, spot: int) -> bool:
    return board.station_count > 0 and board.station[spot] != NOWHERE


@rule
def stop_after(board: Board, start: int, stations: int) -> int:
    """Q4.2: the stop so many stations round the ring; a negative number goes the other way."""
    return board.stations[(board.station[start] + stations) % board.station_count]


@rule
def list_rides(board: Board, start: int, roll: int, found: Destinations) -> None:
    found.may_stay = False
    found.spots[0] = stop_after(board, start, roll)
    found.spots[1] = stop_after(board, start, -roll)
    found.count = 1 if found.spots[0] == found.spots[1] else 2


@dataclass(slots=True)
class _Search:
    """Scratch space for the walks from one spot. A heading is cell * 4 + direction."""

    #: The headings after the steps so far, and after one more, with the fewest corners that lead to each.
    headings: Annotated[list[int], Capacity(4 * MAP_CELLS)]
    corners: Annotated[list[int], Capacity(4 * MAP_CELLS)]
    count: int
    next_headings: Annotated[list[int], Capacity(4 * MAP_CELLS)]
    next_count: int
    #: By heading: 1 + its fewest corners, or 0 if it is not among the next ones.
    next_corners: Annotated[list[int], Capacity(4 * SPOTS)]
    #: By spot * 2 + whether rivers are crossed: bit n is set if a walk of n steps may end there.
    step_counts: Annotated[list[int], Capacity(2 * SPOTS)]
    ends: ByCell
    end_count: int


@rule
def _neighbour(board: Board, cell: int, direction: int) -> int:
    """The next cell north, east, south or west, or NOWHERE at the edge."""
    world = board.world[cell]
    if direction == 0:
        return cell - board.widths[world] if board.row[cell] > 0 else NOWHERE
    if direction == 1:
        return cell + 1 if board.column[cell] + 1 < board.widths[world] else NOWHERE
    if direction == 2:
        return cell + board.widths[world] if board.row[cell] + 1 < board.heights[world] else NOWHERE
    return cell - 1 if board.column[cell] > 0 else NOWHERE


@rule
def _may_enter(board: Board, start: int, cell: int, wet: int) -> bool:
    if cell == NOWHERE or board.terrain[cell] == Terrain.BLOCKED:
        return False
    if board.terrain[cell] == Terrain.RIVER:
        return wet == 1 or board.terrain[start] == Terrain.RIVER  # Q3.8
    return not (is_place(board, cell) and board.spot[cell] == start)  # Q3.5


@rule
def _step_onto(board: Board, search: _Search, heading: int, corners: int, steps: int, wet: int) -> None:
    cell = heading >> 2
    spot, terrain = board.spot[cell], board.terrain[cell]
    if search.step_counts[spot * 2] == 0 and search.step_counts[spot * 2 + 1] == 0:
        search.ends[search.end_count] = spot
        search.end_count += 1
    drops_spare_steps = terrain >= Terrain.STATION or not board.exact  # Q3.4
    search.step_counts[spot * 2 + wet] |= (-1 if drops_spare_steps else 1) << steps
    if terrain >= Terrain.PORTAL:  # Q3.5, Q3.6: the move ends here
        return
    if search.next_corners[heading] == 0:
        search.next_headings[search.next_count] = heading
        search.next_count += 1
        search.next_corners[heading] = corners + 1
    else:
        search.next_corners[heading] = min(search.next_corners[heading], corners + 1)


@rule
def _search_walks(board: Board, search: _Search, start: int, wet: int) -> None:
    """Q3.1, Q3.2: every walk from a spot, a step at a time. A place is left from any of its cells."""
    search.count = 0
    for cell in range(start, board.arena_start if is_place(board, start) else start + 1):
        if board.spot[cell] == start:
            for direction in range(4):
                search.headings[search.count] = cell * 4 + direction
                search.corners[search.count] = 0
                search.count += 1
    for steps in range(1, board.die + board.elephant_bonus + 1):
        search.next_count = 0
        for index in range(search.count):
            for turn in range(-1, 2):
                corners = search.corners[index] + abs(turn)
                direction = (search.headings[index] + turn) & 3
                if corners <= board.corners:
                    cell = _neighbour(board, search.headings[index] >> 2, direction)
                    if _may_enter(board, start, cell, wet):
                        _step_onto(board, search, cell * 4 + direction, corners, steps, wet)
        search.count = search.next_count
        for index in range(search.count):
            heading = search.next_headings[index]
            search.headings[index] = heading
            search.corners[index] = search.next_corners[heading] - 1
            search.next_corners[heading] = 0


@rule
def _store_walks(board: Board, search: _Search, pace: int, roll: int, stored: int) -> int:
    """Q3.3: the destinations of both step counts together."""
    steps = steps_of(board, pace, roll)
    on_foot = 1 << max(steps, 0)
    either = on_foot | 1 << max(steps + board.elephant_bonus, 0) if pace & WITH_ELEPHANT else on_foot
    for wet in range(2):
        for index in range(search.end_count):
            spot = search.ends[index]
            counts = search.step_counts[spot * 2 + wet]
            if counts & either and not (wet and search.step_counts[spot * 2] & either):
                board.moves[stored] = spot * 4 + wet * NEEDS_WATER + (0 if counts & on_foot else NEEDS_ELEPHANT)
                stored += 1
    return stored


@Entry
def _fill_moves(board: Board, search: _Search) -> int:
    """Returns the number of moves stored, or -1 if they do not fit."""
    stored = 0
    for start in range(board.cells):
        search.end_count = 0
        if board.spot[start] == start and board.terrain[start] != Terrain.BLOCKED:
            for wet in range(2):
                _search_walks(board, search, start, wet)
        for pace in range(PACES):
            for roll in range(1, board.die + 1):
                if stored + search.end_count > MAX_MOVES:
                    return -1
                stored = _store_walks(board, search, pace, roll, stored)
                board.move_starts[(start * PACES + pace) * board.die + roll] = stored
        for index in range(search.end_count):
            search.step_counts[search.ends[index] * 2] = 0
            search.step_counts[search.ends[index] * 2 + 1] = 0
    return stored


class Ground:
    """A design's Board with its moves, as a record for compiled rules and as a dataclass for plain ones."""

    def __init__(self, quest: Quest) -> None:
        self.record: Record = lay_out(Layout(quest))
        moves = _fill_moves(self.record, new_record(_Search))
        if moves < 0:
            raise TooManyMovesError(f"more than {MAX_MOVES:,} possible moves")
        self.bytes = 2 * moves + 1_000_000

    @cached_property
    def board(self) -> Board:
        return unpack(Board, self.record)


_GROUND_RULES = ("move.die", "move.exact", "move.turns", "move.elephant_bonus", "move.handbook_penalty", "rail.enabled")
_grounds: Memo[Ground] = Memo(64_000_000, lambda ground: ground.bytes)


def travel_key(quest: Quest) -> Hashable:
    """All that travel on the maps depends on. A price is not among it."""
    portal_cards = (
        tuple((card.to, card.copies) for card in quest.portal_cards) if quest.rules["portals.enabled"] else ()
    )
    return quest.maps, quest.railway, portal_cards, tuple(quest.rules[name] for name in _GROUND_RULES)


def ground_of(quest: Quest) -> Ground:
    key = travel_key(quest), quest.rules["arena.width"], quest.rules["arena.height"]
    return _grounds.get(key, lambda: Ground(quest))
