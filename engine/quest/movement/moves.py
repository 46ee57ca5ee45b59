"""This module tabulates where a roll can take a hero (Q3 and Q4).

Play, travel times and the graph all read this one table.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from engine.quest.board import MAP_CELLS, MAX_MOVES, PACES, WITH_ELEPHANT, WITH_HANDBOOK, Board, lay_out
from engine.quest.components import Quest
from engine.quest.layout import NOWHERE, Layout, Terrain
from engine.quest.movement.walk_search import Search, search_walks
from engine.quest.parameters import DEFAULTS
from engine.runtime.compiled import Entry, hot_rule, rule
from engine.runtime.prefetch import prefetch
from engine.runtime.records import Capacity, Packed, new_record
from engine.runtime.table_cache import cached_tables

# What a destination needs. An entry of `Board.moves` is spot * 4 + needs, and those that need water come last.
NEEDS_ELEPHANT = 1
NEEDS_WATER = 2

ANY_HOME = -3  # in place of a hero's own home: the walks of all heroes together


class TooManyMovesError(ValueError):
    """The board and the walking rules allow more moves than the table holds."""


@dataclass(slots=True)
class Destinations:
    """`Destinations` lists where the current roll may end, and what each spot needs: an elephant or a crossing."""

    count: int
    #: Whether the first one is the hero's own spot, meaning to stay.
    may_stay: bool
    spots: Annotated[list[int], Capacity(MAP_CELLS + 1, np.int16)]
    needs: Annotated[list[int], Capacity(MAP_CELLS + 1, np.int8)]


@rule
def steps_of(board: Board, pace: int, roll: int) -> int:
    """Return the steps of a walk without the elephant (Q3.3)."""
    return roll - board.handbook_penalty if pace & WITH_HANDBOOK else roll


@rule
def _first_key(board: Board, start: int, pace: int) -> int:
    return (start * PACES + pace) * board.die


@hot_rule
def prefetch_walks(board: Board, start: int, pace: int) -> None:
    """Fetch the walks of every roll ahead of time. The table is too big for the processor to keep at hand."""
    first = _first_key(board, start, pace)
    for key in range(first, first + board.die + 1):
        prefetch(board.moves, board.move_starts[key])


@hot_rule
def list_walks(board: Board, start: int, home: int, pace: int, may_cross: bool, roll: int, found: Destinations) -> None:
    """List where the owner of `home` may end a walk (Q3). `may_cross` is for a canoe or a swimmer."""
    may_stay = steps_of(board, pace, roll) <= 0
    found.spots[0] = start
    found.needs[0] = 0
    count = int(may_stay)
    key = _first_key(board, start, pace) + roll
    for index in range(board.move_starts[key - 1], board.move_starts[key]):
        move = board.moves[index] + 0  # signed, or it would be compared as a float
        spot, needs = move >> 2, move & 3
        if needs & NEEDS_WATER and not may_cross:
            break
        if (board.terrain[spot] == Terrain.HOME and spot != home and home != ANY_HOME) or (may_stay and spot == start):
            continue
        found.spots[count] = spot
        found.needs[count] = needs
        count += 1
    found.may_stay = may_stay or count == 0
    found.count = max(count, 1)


@hot_rule
def has_rides(board: Board, spot: int) -> bool:
    """Return whether a spot is a station of a railway that runs."""
    return board.station_count > 0 and board.station[spot] != NOWHERE


@rule
def stop_after(board: Board, start: int, stations: int) -> int:
    """Return the stop so many stations round the ring; a negative number goes the other way (Q4.2)."""
    return board.stations[(board.station[start] + stations) % board.station_count]


@rule
def list_rides(board: Board, start: int, roll: int, found: Destinations) -> None:
    """List the stops that a roll reaches, one each way round the ring (Q4.2)."""
    found.may_stay = False
    found.spots[0] = stop_after(board, start, roll)
    found.spots[1] = stop_after(board, start, -roll)
    found.count = 1 if found.spots[0] == found.spots[1] else 2


@rule
def _store_walks(board: Board, search: Search, pace: int, roll: int, stored: int) -> int:
    """Store the destinations of a roll, with and without the elephant's steps (Q3.3)."""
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
def _fill_moves(board: Board, search: Search) -> int:
    """Fill the table of moves. Return the number stored, or -1 if they do not fit."""
    stored = 0
    for start in range(board.cells):
        search.end_count = 0
        if board.spot[start] == start and board.terrain[start] != Terrain.BLOCKED:
            for wet in range(2):
                search_walks(board, search, start, wet)
        for pace in range(PACES):
            for roll in range(1, board.die + 1):
                if stored + search.end_count > MAX_MOVES:
                    return -1
                stored = _store_walks(board, search, pace, roll, stored)
                board.move_starts[_first_key(board, start, pace) + roll] = stored
        for index in range(search.end_count):
            search.step_counts[search.ends[index] * 2] = 0
            search.step_counts[search.ends[index] * 2 + 1] = 0
    return stored


_MOVE_RULES = (*(name for name in DEFAULTS if name.startswith("move.")), "rail.enabled")


def travel_key(quest: Quest) -> Hashable:
    """Return a cache key of all that travel on the maps depends on: every `move.` parameter, but no price."""
    portal_cards = (
        tuple((card.to, card.copies) for card in quest.portal_cards) if quest.rules["portals.enabled"] else ()
    )
    return quest.maps, quest.railway, portal_cards, tuple(quest.rules[name] for name in _MOVE_RULES)


def _board_key(quest: Quest) -> Hashable:
    return travel_key(quest), quest.rules["arena.width"], quest.rules["arena.height"]


@cached_tables(96_000_000, lambda board: board.bytes_used, _board_key)
def board_of(quest: Quest) -> Packed[Board]:
    """Return the board with its moves worked out. It is shared, so leave it as it is."""
    board = lay_out(Layout(quest))
    moves = _fill_moves(board, new_record(Search))
    if moves < 0:
        raise TooManyMovesError(f"more than {MAX_MOVES:,} possible moves")
    return Packed(Board, board, 2 * moves + 1_000_000)
