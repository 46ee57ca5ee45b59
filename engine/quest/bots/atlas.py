"""This module builds what bots know by heart: the expected turns to wherever they may head, and a fight's odds.

A *route* is the table of those turns for one movement. A hero whose movement has none uses the most similar.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from engine.quest.board import Board
from engine.quest.bots.characters import TURN
from engine.quest.bots.tolls import tolls_of
from engine.quest.components import MAX_CACHES, MAX_CELLS, MAX_PLAYERS
from engine.quest.layout import NOWHERE, OWN_HOME, Layout
from engine.quest.movement.arrivals import arrivals_of, travel_key
from engine.quest.movement.journeys import journeys_of
from engine.quest.movement.movement import (
    KINDS,
    PLAIN,
    RIDES,
    SWIMS,
    Movement,
    crosses_of,
    joined,
    may_add_of,
    movement_with,
    steps_of,
)
from engine.quest.movement.moves import Destinations, TooManyMovesError, board_of, kind_entered
from engine.quest.movement.repertoire import meaningful_bits, repertoire_of
from engine.quest.movement.travel import LANES, expected_turns
from engine.quest.rules.odds import first_wins_table
from engine.quest.rules.railway import can_pay_fare
from engine.quest.rules.walking import movement_in_seat
from engine.quest.state import Game, Ties
from engine.quest.things import MAX_GOALS
from engine.runtime.compiled import hot_rule, rule
from engine.runtime.records import Capacity, Packed, Record, new_record
from engine.runtime.table_cache import cached_tables

# Where a bot can head. If a goal is to bring the handbook home, the times to a home are those of its carrier. The spot
# of the design's goal n, if that is to reach one, is TARGETS + n. Cache n is CACHES + n, and the cities follow.
HOMES, SHOP, TARGETS = 0, MAX_PLAYERS, MAX_PLAYERS + 1
CACHES = TARGETS + MAX_GOALS

#: The route of a plain hero who can pay the fare.
PLAIN_ROUTE = 0

KNOWN_CITIES = 4

UNREACHABLE = 32_000
KNOWN_TEARS = 100
_TOLERANCE = 1e-4  # turns; far finer than the bots' own unit
_LONGEST_HOP = 30 * TURN
_MOST_GOALS = CACHES + MAX_CACHES + KNOWN_CITIES

_FEWEST_ROUTES, _MOST_ROUTES = 8, 48
_MOST_TIMES = _FEWEST_ROUTES * (MAX_CELLS + 1) * _MOST_GOALS
#: The cells times the solver's passes that all routes together may take, which is about a second's work.
_ROUTE_BUDGET = 150_000


@dataclass(slots=True)
class Atlas:
    """The `Atlas` holds one board's travel times for the likeliest movements, and the odds of fights."""

    routes: int
    #: Each route's movement: without the handbook, and then with it.
    movements: Annotated[list[int], Capacity(2 * _MOST_ROUTES)]
    #: The bits of a movement that make a difference on this board.
    meaningful: int
    #: One row for each spot, and a last one for drawing a portal card.
    rows: int
    goals: int
    #: By route, row and goal. The tolls on the way are part of a time.
    times: Annotated[list[int], Capacity(_MOST_TIMES, np.int16, shared=True)]
    #: Whether the board has a link, or a cell that has a toll or sends a hero on.
    has_detours: bool
    #: By kind of cell: where ending a walk on it sends the hero (or NOWHERE), and the time that it is taken to cost.
    sent_to: Annotated[list[int], Capacity(KINDS)]
    tolls: Annotated[list[int], Capacity(KINDS)]
    #: The numbers of the cities that are goals.
    cities: Annotated[list[int], Capacity(KNOWN_CITIES)]
    #: By route: the usual time from one cache to another near it.
    hop: Annotated[list[int], Capacity(_MOST_ROUTES)]
    #: By route and home: the mean time from a cache to that home.
    way_home: Annotated[list[int], Capacity(_MOST_ROUTES * MAX_PLAYERS)]
    #: Thousandths, by tie rule, own tears and the other's tears, if either is as likely to shoot first.
    odds: Annotated[list[int], Capacity(len(Ties) * (KNOWN_TEARS + 1) ** 2, np.int16, shared=True)]


@hot_rule
def route_of(atlas: Atlas, movement: Movement, has_handbook: bool) -> int:
    """Return the route for a movement. With `has_handbook`, the movement includes the handbook's own bonuses."""
    movement &= atlas.meaningful
    for route in range(atlas.routes):
        if atlas.movements[2 * route + has_handbook] == movement:
            return route
    return _most_similar_route(atlas, movement, has_handbook)


@rule
def _most_similar_route(atlas: Atlas, movement: Movement, has_handbook: bool) -> int:
    """Return the route that differs least. One that counts on a crossing or a train that the hero lacks is worst."""
    best, least = PLAIN_ROUTE, 1 << 62
    for route in range(atlas.routes):
        known = atlas.movements[2 * route + has_handbook]
        gap = 3 * abs(steps_of(known) - steps_of(movement)) + 2 * abs(may_add_of(known) - may_add_of(movement))
        gap += 30 if known & ~movement & RIDES else 8 if movement & ~known & RIDES else 0
        lacked, unused = crosses_of(known & ~movement), crosses_of(movement & ~known)
        gap += 10_000 if lacked else 0
        while unused:
            gap, unused = gap + 20, unused & (unused - 1)
        if gap < least:
            best, least = route, gap
    return best


@hot_rule
def route_in_seat(game: Game, atlas: Atlas, seat: int) -> int:
    """Return the route for a hero as they are now."""
    rides = RIDES if can_pay_fare(game, game.heroes[seat]) else 0
    return route_of(atlas, movement_in_seat(game, seat) | rides, game.holder == seat)


@rule
def route_with(atlas: Atlas, route: int, more: Movement) -> int:
    """Return the route for a hero of this route who gains a movement, such as an item's or RIDES."""
    return route_of(atlas, joined(atlas.movements[2 * route], more), False)


@hot_rule
def time_to(atlas: Atlas, route: int, row: int, goal: int) -> int:
    """Return the expected time from a spot's row to a goal, with TURN to a turn; or UNREACHABLE."""
    return atlas.times[(route * atlas.rows + row) * atlas.goals + goal] + 0


@hot_rule
def row_after(board: Board, atlas: Atlas, found: Destinations, spot: int, home: int) -> int:
    """Return the row where the listed walk to a spot leaves the owner of `home`, past a portal, link or `go to`."""
    if not atlas.has_detours:
        return board.landing[spot] + 0
    kind, end = kind_entered(board, found, spot), board.link[spot] + 0
    if kind != NOWHERE and atlas.sent_to[kind] != NOWHERE:
        end = atlas.sent_to[kind]
    return board.landing[spot] + 0 if end == NOWHERE else home if end == OWN_HOME else end


@hot_rule
def toll_at(board: Board, atlas: Atlas, found: Destinations, spot: int) -> int:
    """Return the time that the sentences are taken to cost which fire if the listed walk ends on a spot."""
    kind = kind_entered(board, found, spot) if atlas.has_detours else NOWHERE
    return 0 if kind == NOWHERE else atlas.tolls[kind]


@rule
def fight_chance(game: Game, atlas: Atlas, seat: int, foe: int) -> int:
    """Return the chance of beating a foe, in thousandths. Beyond the table, tears are scaled down in proportion."""
    own, other = game.heroes[seat].tears, game.heroes[foe].tears
    most = max(own, other, KNOWN_TEARS)
    own, other = max(own * KNOWN_TEARS // most, 1), max(other * KNOWN_TEARS // most, 1)
    return atlas.odds[(game.rules.contest_ties * (KNOWN_TEARS + 1) + own) * (KNOWN_TEARS + 1) + other] + 0


@cache
def _odds() -> NDArray[np.float64]:
    first = np.array([first_wins_table(KNOWN_TEARS, ties) for ties in Ties])
    return np.ravel(np.rint(500 * (first + 1 - first.transpose(0, 2, 1))))


def _city_centres(layout: Layout) -> dict[int, int]:
    """Return the middle cell of each of the largest cities, by the city's number."""

    def centre(spots: list[int]) -> int:
        places = np.array([(layout.cells[spot].column, layout.cells[spot].row) for spot in spots])
        return spots[int(np.abs(places - places.mean(axis=0)).sum(axis=1).argmin())]

    largest = sorted(enumerate(layout.cities), key=lambda city: -len(city[1]))[:KNOWN_CITIES]
    return {number: centre(spots) for number, spots in largest}


@dataclass(frozen=True)
class _Survey:
    """A `_Survey` is what an atlas depends on besides the board's travel."""

    movements: tuple[Movement, ...]
    handbook: Movement
    #: Whether the way home is walked with the handbook.
    brings_handbook: bool
    #: The spot of each of the design's goals, or NOWHERE.
    targets: tuple[int, ...]
    tolls: tuple[float, ...]


def _meaningful(layout: Layout) -> int:
    """Return the bits of a movement that routes tell apart. No route counts on swimming."""
    has_train = board_of(layout.quest).record["station_count"] > 0
    return meaningful_bits(layout.quest) & ~SWIMS & ~(0 if has_train else RIDES)


def _survey(layout: Layout) -> _Survey:
    """Choose the movements that get a route: those that take the fewest items, as many as the board's size allows."""
    quest = layout.quest
    meaningful = _meaningful(layout)
    # Being without the fare is rarer than holding one more item.
    ranked = sorted(
        (
            (gained + rarity, (movement | rides) & meaningful)
            for gained, movement in repertoire_of(quest, without="handbook").likeliest()
            for rarity, rides in ((0.0, RIDES), (1.5, PLAIN))
        ),
        key=lambda pair: pair[0],
    )
    passes = 4 * (len(layout.caches) // LANES + 1) + len(layout.painted_homes)
    affordable = _ROUTE_BUDGET // (layout.arena_start * passes)
    return _Survey(
        tuple(dict.fromkeys(movement for _, movement in ranked))[: min(max(affordable, _FEWEST_ROUTES), _MOST_ROUTES)],
        movement_with(quest, ["handbook"]) & meaningful,
        layout.brings_handbook,
        tuple(layout.targets),
        tolls_of(layout),
    )


def _times_of(layout: Layout, survey: _Survey, movement: Movement) -> NDArray[np.int16] | None:
    """Solve one route, unless it has too many moves. Times that serve every seat use no home as a short cut."""
    others = [layout.shop, *survey.targets, *[NOWHERE] * (MAX_GOALS - len(survey.targets))]
    others += [*layout.caches, *_city_centres(layout).values()]
    rows = layout.arena_start + 1
    turns = np.full((rows, SHOP + len(others)), np.inf)

    def solve(walked: Movement, home: int | None, goals: dict[int, int]) -> None:
        if goals:
            journeys = journeys_of(layout, walked, home, survey.tolls)
            turns[:, list(goals)] = expected_turns(journeys, list(goals.values()), _TOLERANCE, rough=True)[:rows]

    spots = {goal: spot for goal, spot in enumerate(others, SHOP) if spot != NOWHERE}
    try:
        solve(movement, None, {goal: spot for goal, spot in spots.items() if spot not in layout.homes})
        for home, spot in layout.painted_homes.items():
            solve(movement, home, {goal: spot for goal in spots if spots[goal] == spot})
            solve(joined(movement, survey.handbook) if survey.brings_handbook else movement, home, {HOMES + home: spot})
            turns[:, [HOMES + seat for seat, each in enumerate(layout.homes) if each == spot]] = turns[
                :, [HOMES + home]
            ]
    except TooManyMovesError:
        if movement == survey.movements[PLAIN_ROUTE]:
            raise
        return None
    return np.asarray(np.minimum(np.rint(turns * TURN), UNREACHABLE), np.int16)


def atlas_of(layout: Layout) -> Packed[Atlas]:
    """Return the atlas of a layout. Designs with the same travel share it, so leave it as it is."""
    return _atlas(layout, _survey(layout))


@cached_tables(64_000_000, lambda atlas: atlas.bytes_used, lambda layout, survey: (travel_key(layout), survey))
def _atlas(layout: Layout, survey: _Survey) -> Packed[Atlas]:
    with ThreadPoolExecutor(4) as pool:
        solved = zip(
            survey.movements, pool.map(lambda each: _times_of(layout, survey, each), survey.movements), strict=True
        )
        routes = {movement: times for movement, times in solved if times is not None}
    times, atlas, cities = np.array(list(routes.values())), new_record(Atlas), _city_centres(layout)
    atlas["routes"], atlas["rows"], atlas["goals"] = times.shape
    atlas["movements"][: 2 * len(routes)] = [each for one in routes for each in (one, joined(one, survey.handbook))]
    atlas["meaningful"] = _meaningful(layout)
    atlas["times"][: times.size] = times.ravel()
    atlas["cities"][: len(cities)] = list(cities)
    atlas["odds"] = _odds()
    _write_detours(atlas, layout, survey.tolls)
    from_caches = np.minimum(times[:, layout.caches], _LONGEST_HOP)
    nearest_others = np.sort(from_caches[:, :, CACHES : CACHES + len(layout.caches)])[:, :, 1:4]
    atlas["hop"][: len(routes)] = np.rint(nearest_others.mean(axis=(1, 2))) if nearest_others.size else _LONGEST_HOP
    if layout.caches:
        atlas["way_home"][: len(routes) * MAX_PLAYERS] = np.rint(from_caches[:, :, :SHOP].mean(axis=1)).ravel()
    return Packed(Atlas, atlas, times.nbytes + 100_000)


def _write_detours(atlas: Record, layout: Layout, tolls: tuple[float, ...]) -> None:
    atlas["sent_to"] = NOWHERE
    for kind, (arrival, toll) in enumerate(zip(arrivals_of(layout), tolls, strict=True)):
        atlas["sent_to"][kind], atlas["tolls"][kind] = arrival.sent_to, round((arrival.skips + toll) * TURN)
    atlas["has_detours"] = bool(layout.links) or atlas["tolls"].any() or (atlas["sent_to"] != NOWHERE).any()
