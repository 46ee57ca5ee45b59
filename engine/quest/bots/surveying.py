"""This module builds the atlas of a board, by solving travel for the likeliest movements."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.quest.bots.atlas import (
    CACHES,
    FEWEST_ROUTES,
    HOMES,
    KNOWN_CITIES,
    KNOWN_TEARS,
    LINE,
    MOST_ROUTES,
    PLAIN_ROUTE,
    SHOP,
    UNREACHABLE,
    Atlas,
    guess_slot,
)
from engine.quest.bots.weights import TURN
from engine.quest.components import MAX_PLAYERS
from engine.quest.layout import NOWHERE, Layout
from engine.quest.movement.arrivals import arrivals_of, travel_key
from engine.quest.movement.journeys import journeys_of
from engine.quest.movement.movement import (
    PLAIN,
    RIDES,
    SWIMS,
    Movement,
    joined,
    movement_with,
)
from engine.quest.movement.moves import TooManyMovesError, board_of
from engine.quest.movement.repertoire import meaningful_bits, repertoire_of
from engine.quest.movement.travel import LANES, expected_turns
from engine.quest.rules.odds import first_wins_table
from engine.quest.state import Ties
from engine.runtime.records import Packed, new_record
from engine.runtime.table_cache import cached_tables

_TOLERANCE = 4e-3  # turns; half of the bots' own unit
_USUAL_HOP, _LONGEST_HOP = 2 * TURN, 30 * TURN
#: The cells times the solver's passes that all routes together may take, which is about a second's work.
_ROUTE_BUDGET = 150_000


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
    #: The spot of each of the atlas's targets, or NOWHERE.
    targets: tuple[int, ...]
    tolls: tuple[float, ...]


def _meaningful(layout: Layout) -> int:
    """Return the bits of a movement that routes tell apart. No route counts on swimming."""
    has_train = board_of(layout.quest).record["station_count"] > 0
    return meaningful_bits(layout.quest) & ~SWIMS & ~(0 if has_train else RIDES)


def _survey(layout: Layout, targets: tuple[int, ...], tolls: tuple[float, ...]) -> _Survey:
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
        tuple(dict.fromkeys(movement for _, movement in ranked))[: min(max(affordable, FEWEST_ROUTES), MOST_ROUTES)],
        movement_with(quest, ["handbook"]) & meaningful,
        layout.brings_handbook,
        targets,
        tolls,
    )


def _times_of(layout: Layout, survey: _Survey, movement: Movement) -> NDArray[np.int16] | None:
    """Solve one route, unless it has too many moves. Times that serve every seat use no home as a short cut."""
    others = [layout.shop, *survey.targets, *layout.caches, *_city_centres(layout).values()]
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


def surveyed(layout: Layout, targets: tuple[int, ...], tolls: tuple[float, ...]) -> Packed[Atlas]:
    """Return the atlas of a layout. Designs with the same travel share it, so leave it as it is.

    `tolls` are the turns that each kind of cell is taken to cost, besides a plain `skip` or `go to`.
    """
    return _atlas(layout, _survey(layout, targets, tolls))


def empty_atlas() -> Atlas:
    """Return an atlas that knows the odds of fights but no way, for judging cells before there are routes."""
    atlas = new_record(Atlas)
    atlas["odds"], atlas["hop"] = _odds(), _USUAL_HOP
    return Packed(Atlas, atlas).plain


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
    for index, movement in reversed([*enumerate(atlas["movements"][: 2 * len(routes)].tolist())]):
        atlas["guesses"][guess_slot(movement, index % 2 == 1)] = index // 2
    atlas["meaningful"] = _meaningful(layout)
    atlas["times"][: times.size] = times.transpose(0, 2, 1).ravel()
    by_row = np.pad(
        times[:, :, CACHES : CACHES + len(layout.caches)], ((0, 0), (0, 0), (0, -len(layout.caches) % LINE))
    )
    atlas["cache_times"][: by_row.size], atlas["cache_places"] = by_row.ravel(), by_row.shape[2]
    atlas["cities"][: len(cities)] = list(cities)
    atlas["odds"] = _odds()
    atlas["sent_to"][: len(layout.quest.cell_kinds)] = [arrival.sent_to for arrival in arrivals_of(layout)]
    from_caches = np.minimum(times[:, layout.caches], _LONGEST_HOP)
    nearest_others = np.sort(from_caches[:, :, CACHES : CACHES + len(layout.caches)])[:, :, 1:4]
    atlas["hop"][: len(routes)] = np.rint(nearest_others.mean(axis=(1, 2))) if nearest_others.size else _LONGEST_HOP
    if layout.caches:
        atlas["way_home"][: len(routes) * MAX_PLAYERS] = np.rint(from_caches[:, :, :SHOP].mean(axis=1)).ravel()
    return Packed(Atlas, atlas, times.nbytes + by_row.nbytes + 100_000)
