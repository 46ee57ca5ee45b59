"""This module builds what bots know by heart: exact expected turns to caches, shop and homes, and a fight's odds."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from engine.quest.bots.characters import TURN
from engine.quest.components import MAX_CACHES, MAX_CELLS, MAX_PLAYERS, Item
from engine.quest.layout import NOWHERE, Layout
from engine.quest.movement.journeys import Kit, journeys_of
from engine.quest.movement.moves import travel_key
from engine.quest.movement.travel import expected_turns
from engine.quest.rules.odds import first_wins_table
from engine.quest.rules.railway import can_pay_fare
from engine.quest.state import Game, Hero, Ties
from engine.runtime.compiled import hot_rule, rule
from engine.runtime.records import Capacity, Packed, new_record
from engine.runtime.table_cache import cached_tables

# A kit is the sum of those that apply.
ELEPHANT, CANOE, FARE = 1, 2, 4
KITS = 8

# The goals. A home is reached with the handbook; cache n is goal CACHES + n; the cities follow the caches.
HOMES, SHOP, CACHES = 0, MAX_PLAYERS, MAX_PLAYERS + 1

KNOWN_CITIES = 4

UNREACHABLE = 32_000
KNOWN_TEARS = 100
_TOLERANCE = 1e-4  # turns; far finer than the bots' own unit
_LONGEST_HOP = 30 * TURN
_MOST_GOALS = CACHES + MAX_CACHES + KNOWN_CITIES


@dataclass(slots=True)
class Atlas:
    """The `Atlas` holds one board's travel times for every kit that a hero can carry, and the odds of fights."""

    #: One row for each spot, and a last one for drawing a portal card.
    rows: int
    goals: int
    #: By kit, row and goal.
    times: Annotated[list[int], Capacity(KITS * (MAX_CELLS + 1) * _MOST_GOALS, np.int16, shared=True)]
    #: The numbers of the cities that are goals.
    cities: Annotated[list[int], Capacity(KNOWN_CITIES)]
    #: By kit: the usual time from one cache to another near it.
    hop: Annotated[list[int], Capacity(KITS)]
    #: By kit and home: the mean time from a cache to that home.
    way_home: Annotated[list[int], Capacity(KITS * MAX_PLAYERS)]
    #: Thousandths, by tie rule, own tears and the other's tears, if either is as likely to shoot first.
    odds: Annotated[list[int], Capacity(len(Ties) * (KNOWN_TEARS + 1) ** 2, np.int16, shared=True)]


@rule
def kit_of(game: Game, hero: Hero) -> int:
    """Return what helps a hero to travel, as a sum of ELEPHANT, CANOE and FARE."""
    elephant, canoe = hero.items[Item.ELEPHANT] > 0, hero.items[Item.CANOE] > 0
    return ELEPHANT * elephant + CANOE * canoe + FARE * can_pay_fare(game, hero)


@hot_rule
def time_to(atlas: Atlas, kit: int, row: int, goal: int) -> int:
    """Return the expected time from a spot's row to a goal, with TURN to a turn; or UNREACHABLE."""
    return atlas.times[(kit * atlas.rows + row) * atlas.goals + goal] + 0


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


def _times_with(layout: Layout, cities: Iterable[int], kit_bits: int) -> NDArray[np.int16]:
    """Solve one kit's times. Those to the shop and caches serve every seat, so they use no home as a short cut."""
    kit = Kit(elephant=bool(kit_bits & ELEPHANT), canoe=bool(kit_bits & CANOE), fare=bool(kit_bits & FARE))
    targets = [layout.shop, *layout.caches, *cities]
    turns = np.full((layout.arena_start + 1, SHOP + len(targets)), np.inf)
    turns[:, SHOP:] = expected_turns(journeys_of(layout, kit, None), targets, _TOLERANCE)
    for home, spot in enumerate(layout.homes):
        if spot != NOWHERE:
            carrying = journeys_of(layout, kit._replace(handbook=True), home)
            turns[:, HOMES + home] = expected_turns(carrying, [spot], _TOLERANCE)[:, 0]
    return np.asarray(np.minimum(np.rint(turns * TURN), UNREACHABLE), np.int16)


@cached_tables(64_000_000, lambda atlas: atlas.bytes_used, lambda layout: travel_key(layout.quest))
def atlas_of(layout: Layout) -> Packed[Atlas]:
    """Return the atlas of a layout. Designs with the same travel share it, so leave it as it is."""
    cities = _city_centres(layout)
    with ThreadPoolExecutor(4) as pool:
        times = np.array(list(pool.map(lambda kit: _times_with(layout, cities.values(), kit), range(KITS))))
    from_caches = np.minimum(times[:, layout.caches], _LONGEST_HOP)
    nearest_others = np.sort(from_caches[:, :, CACHES : CACHES + len(layout.caches)])[:, :, 1:4]
    atlas = new_record(Atlas)
    atlas["rows"], atlas["goals"] = times.shape[1:]
    atlas["times"][: times.size] = times.ravel()
    atlas["cities"][: len(cities)] = list(cities)
    atlas["hop"] = np.rint(nearest_others.mean(axis=(1, 2))) if nearest_others.size else _LONGEST_HOP
    atlas["way_home"] = np.rint(from_caches[:, :, :SHOP].mean(axis=1)).ravel()
    atlas["odds"] = _odds()
    return Packed(Atlas, atlas, times.nbytes + 100_000)
