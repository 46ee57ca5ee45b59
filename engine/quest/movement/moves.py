"""This module lists where a roll can take a hero (Q3 and Q4). Play, travel times and the graph all ask here.

The likeliest movements have their walks tabulated. Any other walk is searched when it is asked for, by the same code.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from engine.quest.board import (
    DOOR,
    MAP_CELLS,
    MAX_MOVES,
    MOST_TABLE_ROWS,
    MOST_TABLES,
    PLAIN_GROUND,
    Board,
    kind_bit,
    lay_out,
)
from engine.quest.components import Quest
from engine.quest.layout import NOWHERE, Layout
from engine.quest.movement.movement import (
    ALL_KINDS,
    KINDS,
    RIVER,
    SWIMS,
    Movement,
    crosses_of,
    may_add_of,
    steps_of,
)
from engine.quest.movement.repertoire import repertoire_of
from engine.quest.movement.walk_search import BARE, CROSSING, Search, begin_at, ground_from, new_search, search_walks
from engine.runtime.compiled import Entry, hot_rule, rare_rule, rule
from engine.runtime.prefetch import prefetch
from engine.runtime.records import Capacity, Packed, Record, new_record
from engine.runtime.table_cache import cached_tables

# What a destination needs. An entry of `Board.moves` is spot * 4 + needs, and those that need a crossing come last.
NEEDS_ADDED_STEPS = 1
NEEDS_CROSSING = 2

ANY_HOME = -3  # in place of a hero's own home: the walks of all heroes together

_MOST_TABLED_BONUS = 6  # steps, either way
_MOST_COUNTED_STEPS = 62  # the bits of `Search.step_counts`


class TooManyMovesError(ValueError):
    """The board and the walking rules allow more moves than the table holds."""


@dataclass(slots=True)
class Destinations:
    """`Destinations` lists where the current roll may end, and what each spot needs: added steps or a crossing."""

    count: int
    #: Whether the first one is the hero's own spot, meaning to stay.
    may_stay: bool
    #: Whether a crossing is a swim (Q3.8).
    swims: bool
    #: A bit for each kind of cell that is plain ground to this walk.
    ground: int
    #: The steps of the longest walk.
    furthest: int
    spots: Annotated[list[int], Capacity(MAP_CELLS + 1, np.int16)]
    needs: Annotated[list[int], Capacity(MAP_CELLS + 1, np.int8)]
    #: The places in the list of those few that are more than plain ground, for a walk outside the arena.
    sights: Annotated[list[int], Capacity(MAP_CELLS + 1, np.int16)]
    sight_count: int


@hot_rule
def _swims(board: Board, movement: Movement) -> bool:
    return movement & SWIMS != 0 and (board.blocked_kinds & ~movement) >> RIVER & 1 == 1


@hot_rule
def _gait_of(board: Board, movement: Movement) -> int:
    """Return all that decides where a walk of a given length may end. Movements with one gait share a table.

    From the lowest bit it holds the kinds crossed by the two searches, CROSSING and BARE, and then `may_add`.
    """
    crosses = movement & board.painted_kinds
    searches = crosses << KINDS | crosses | 1 << RIVER if _swims(board, movement) else crosses
    return may_add_of(movement) << 2 * KINDS | searches


@hot_rule
def _first_row(board: Board, start: int, gait: int) -> int:
    """Return the row of `Board.move_starts` for a spot's shortest tabulated walk, or NOWHERE."""
    row = NOWHERE
    for table in range(board.tables):
        row = (table * board.cells + start) * board.lengths if board.gaits[table] == gait else row
    return row


@hot_rule
def prefetch_walks(board: Board, start: int, movement: Movement) -> None:
    """Fetch the walks of every roll ahead of time. The table is too big for the processor to keep at hand."""
    first = _first_row(board, start, _gait_of(board, movement))
    if first != NOWHERE:
        for row in range(first, first + board.lengths + 1):
            prefetch(board.moves, board.move_starts[row])


@hot_rule
def list_walks(board: Board, start: int, home: int, movement: Movement, roll: int, found: Destinations) -> None:
    """List where the owner of `home` may end a walk (Q3). With several dice, `roll` is their sum."""
    steps, gait = roll + steps_of(movement), _gait_of(board, movement)
    found.may_stay, found.swims = steps <= 0, _swims(board, movement)
    found.ground, found.furthest = ground_from(board, start, crosses_of(movement)), max(steps + may_add_of(movement), 0)
    first, length = _first_row(board, start, gait), steps - board.shortest
    if first != NOWHERE and 0 <= length < board.lengths:
        row = first + length
        _offer(board, board.moves, board.move_starts[row], board.move_starts[row + 1], start, home, found)
    else:
        _search_and_offer(board, start, home, gait, steps, found)


@hot_rule
def _offer(board: Board, moves: list[int], first: int, stop: int, start: int, home: int, found: Destinations) -> None:
    """List the moves from `first` to `stop`, but for others' homes (Q3.6). With none left, the hero stays (Q3.2)."""
    may_stay = found.may_stay
    found.spots[0] = start
    found.needs[0] = 0
    count, sights = int(may_stay), 0
    for index in range(first, stop):
        move = moves[index] + 0  # signed, or it would be compared as a float
        spot = move >> 2
        feature = board.feature[spot]
        if (feature == DOOR and spot != home and home != ANY_HOME) or (may_stay and spot == start):
            continue
        found.spots[count] = spot
        found.needs[count] = move & 3
        found.sights[sights] = count
        sights += feature != PLAIN_GROUND
        count += 1
    found.may_stay = may_stay or count == 0
    found.count, found.sight_count = max(count, 1), sights


@rare_rule
def _search_and_offer(board: Board, start: int, home: int, gait: int, steps: int, found: Destinations) -> None:
    search = new_search()
    begin_at(board, search, start, max(steps - 1, 0))
    _search_gait(board, search, gait, steps + (gait >> 2 * KINDS))
    _offer(board, search.moves, 0, _store_walks(search, gait, steps, search.moves, 0), start, home, found)


@hot_rule
def kind_entered(board: Board, found: Destinations, spot: int) -> int:
    """Return the kind of cell whose sentences fire if the listed walk ends on this spot, or NOWHERE."""
    return NOWHERE if kind_bit(board, spot) & found.ground else board.kind[spot] + 0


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
    found.may_stay = found.swims = False
    found.spots[0] = stop_after(board, start, roll)
    found.spots[1] = stop_after(board, start, -roll)
    found.count, found.sight_count = 1 if found.spots[0] == found.spots[1] else 2, 0


@rule
def _last_layer(gait: int) -> int:
    return BARE if gait >> KINDS & ALL_KINDS == gait & ALL_KINDS else CROSSING


@rule
def _search_gait(board: Board, search: Search, gait: int, longest: int) -> None:
    """Search without the gait's crossings, and then with them if it has any."""
    for layer in range(_last_layer(gait) + 1):
        search_walks(board, search, layer, (gait if layer == CROSSING else gait >> KINDS) & ALL_KINDS, longest)


@hot_rule
def _store_walks(search: Search, gait: int, steps: int, moves: list[int], stored: int) -> int:
    """Store the destinations of a walk, with and without the steps that may be added (Q3.3). Return the new total."""
    as_rolled = 1 << max(steps - search.uncounted, 0)
    either = as_rolled | 1 << max(steps + (gait >> 2 * KINDS) - search.uncounted, 0)
    last = _last_layer(gait)
    for layer in range(last + 1):
        for index in range(search.end_count):
            end = search.ends[index]
            legal = search.step_counts[end * 2 + last] & either
            bare = search.step_counts[end * 2] & legal
            counts = bare if layer == BARE else 0 if bare else legal
            if counts:
                needs = layer * NEEDS_CROSSING + (0 if counts & as_rolled else NEEDS_ADDED_STEPS)
                moves[stored] = (search.first + end) * 4 + needs
                stored += 1
    return stored


@Entry
def _fill_tables(board: Board, search: Search, wanted: int) -> int:
    """Fill a table for each of the first `wanted` gaits, or for as many as fit. Return the number of moves stored."""
    stored = 0
    for table in range(wanted):
        gait = board.gaits[table]
        for start in range(board.cells):
            begin_at(board, search, start, 0)
            if board.spot[start] == start:
                _search_gait(board, search, gait, board.longest)
            if stored + search.end_count * board.lengths > MAX_MOVES:
                return stored
            for length in range(board.lengths):
                stored = _store_walks(search, gait, board.shortest + length, board.moves, stored)
                board.move_starts[(table * board.cells + start) * board.lengths + length + 1] = stored
        board.tables += 1
    return stored


def _plan_tables(board: Record, quest: Quest) -> int:
    """Choose the lengths of walk and the gaits to tabulate. Return the number of gaits."""
    repertoire = repertoire_of(quest)
    item_steps, own_steps = [*map(steps_of, repertoire.items)], [0, *map(steps_of, repertoire.heroes)]
    fewer = max(sum(steps for steps in item_steps if steps < 0) + min(own_steps), -_MOST_TABLED_BONUS)
    more = min(sum(steps for steps in item_steps if steps > 0) + max(own_steps), _MOST_TABLED_BONUS)
    most_steps = int(board["dice"] * board["die"]) + more
    board["shortest"] = board["dice"] + fewer
    board["lengths"] = most_steps - board["shortest"] + 1
    board["longest"] = min(most_steps + max(map(may_add_of, repertoire.with_everything)), _MOST_COUNTED_STEPS)
    plain = Packed(Board, board).plain
    gaits = dict.fromkeys(
        _gait_of(plain, movement | swims)
        for _, movement in repertoire.likeliest()
        for swims in ((0, SWIMS) if quest.rules["river.swim"] else (0,))
        if most_steps + may_add_of(movement) <= plain.longest
    )
    chosen = list(gaits)[: min(MOST_TABLES, MOST_TABLE_ROWS // (plain.cells * plain.lengths))]
    board["gaits"][: len(chosen)] = chosen
    return len(chosen)


_WALKING_RULES = ("move.die", "move.dice", "move.exact", "move.turns", "rail.enabled", "start.shared_home")


def ground_key(quest: Quest) -> Hashable:
    """Return a cache key of all that decides where a given movement leads on the maps. No sentence is part of it."""
    portal_cards = (
        tuple((card.to, card.copies) for card in quest.portal_cards) if quest.rules["portals.enabled"] else ()
    )
    kinds = tuple((kind.symbol, kind.stops, kind.blocked, kind.open_to_shots, kind.exit) for kind in quest.cell_kinds)
    rules = tuple(quest.rules[name] for name in _WALKING_RULES)
    return quest.maps, quest.railway, portal_cards, kinds, quest.links, rules, repertoire_of(quest)


def _board_key(quest: Quest) -> Hashable:
    return ground_key(quest), quest.rules["river.swim"], quest.rules["arena.width"], quest.rules["arena.height"]


@cached_tables(96_000_000, lambda board: board.bytes_used, _board_key)
def board_of(quest: Quest) -> Packed[Board]:
    """Return the board with its moves worked out. It is shared, so leave it as it is."""
    board = lay_out(Layout(quest))
    moves = _fill_tables(board, new_record(Search), _plan_tables(board, quest))
    if board["tables"] == 0:
        raise TooManyMovesError(f"more than {MAX_MOVES:,} possible moves")
    rows = int(board["tables"] * board["cells"] * board["lengths"])
    return Packed(Board, board, 2 * moves + 4 * rows + 1_000_000)
