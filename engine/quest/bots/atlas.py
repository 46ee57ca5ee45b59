"""This module holds what bots know of the board: the expected turns to wherever they may head, and a fight's odds.

A *route* is the table of those turns for one movement. A hero whose movement has none uses the most similar.
"""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from engine.quest.board import Board
from engine.quest.components import MAX_CACHES, MAX_CELLS, MAX_PLAYERS
from engine.quest.layout import NOWHERE, OWN_HOME
from engine.quest.movement.movement import (
    KINDS,
    RIDES,
    Movement,
    crosses_of,
    may_add_of,
    steps_of,
)
from engine.quest.rules.railway import can_pay_fare
from engine.quest.rules.walking import movement_in_seat
from engine.quest.state import Game, Hero, Ties
from engine.quest.things import MAX_GOALS
from engine.runtime.compiled import hot_rule, rare_rule, rule
from engine.runtime.prefetch import prefetch
from engine.runtime.records import Capacity

# Where a bot can head. If a goal is to bring the handbook home, the times to a home are those of its carrier. The spot
# of the design's goal n, if that is to reach one, is TARGETS + n; the other targets are cells that give what a goal
# asks for. Cache n is CACHES + n, and the cities follow.
HOMES, SHOP, TARGETS = 0, MAX_PLAYERS, MAX_PLAYERS + 1
CACHES = TARGETS + MAX_GOALS
#: So many times fill a line of the processor's cache, and a turn of its vector loops.
LINE = 32

#: The route of a plain hero who can pay the fare.
PLAIN_ROUTE = 0

KNOWN_CITIES = 4

UNREACHABLE = 32_000
KNOWN_TEARS = 100
_GUESSES = 512
_MEAN_DAMAGE = 3.5
_MOST_GOALS = CACHES + MAX_CACHES + KNOWN_CITIES

FEWEST_ROUTES, MOST_ROUTES = 8, 48
_MOST_ROWS = FEWEST_ROUTES * (MAX_CELLS + 1)  # of all routes together


@dataclass(slots=True)
class Atlas:
    """The `Atlas` holds one board's travel times for the likeliest movements, and the odds of fights."""

    #: The times to the caches once more, by route, row and cache, for finding the nearest. A row is whole lines.
    cache_times: Annotated[list[int], Capacity(_MOST_ROWS * MAX_CACHES, np.int16, shared=True)]
    #: By route, goal and row. The tolls on the way are part of a time.
    times: Annotated[list[int], Capacity(_MOST_ROWS * _MOST_GOALS, np.int16, shared=True)]
    routes: int
    #: Each route's movement: without the handbook, and then with it.
    movements: Annotated[list[int], Capacity(2 * MOST_ROUTES)]
    #: By `guess_slot`: the route to try first, which spares most searches.
    guesses: Annotated[list[int], Capacity(_GUESSES, np.int8)]
    #: The bits of a movement that make a difference on this board.
    meaningful: int
    #: One row for each spot, and a last one for drawing a portal card.
    rows: int
    goals: int
    #: The length of a row of `cache_times`.
    cache_places: int
    #: By kind of cell: where ending a walk on it is sure to send the hero, or NOWHERE.
    sent_to: Annotated[list[int], Capacity(KINDS)]
    #: The numbers of the cities that are goals.
    cities: Annotated[list[int], Capacity(KNOWN_CITIES)]
    #: By route: the usual time from one cache to another near it.
    hop: Annotated[list[int], Capacity(MOST_ROUTES)]
    #: By route and home: the mean time from a cache to that home.
    way_home: Annotated[list[int], Capacity(MOST_ROUTES * MAX_PLAYERS)]
    #: Thousandths, by tie rule, own tears and the other's tears, if either is as likely to shoot first.
    odds: Annotated[list[int], Capacity(len(Ties) * (KNOWN_TEARS + 1) ** 2, np.int16, shared=True)]


@rule
def guess_slot(movement: Movement, has_handbook: bool) -> int:
    """Return a movement's place in `Atlas.guesses`, which others may share."""
    return ((movement & 0x7FFFFFFF) * 0x2C9277B5 >> 29 & _GUESSES - 2) + has_handbook


@hot_rule
def route_of(atlas: Atlas, movement: Movement, has_handbook: bool) -> int:
    """Return the route for a movement. With `has_handbook`, the movement includes the handbook's own bonuses."""
    movement &= atlas.meaningful
    route = atlas.guesses[guess_slot(movement, has_handbook)]
    if atlas.movements[2 * route + has_handbook] == movement:
        return route + 0
    return _most_similar_route(atlas, movement, has_handbook)


@rare_rule
def _most_similar_route(atlas: Atlas, movement: Movement, has_handbook: bool) -> int:
    """Return the route that differs least. One that counts on a crossing or a train that the hero lacks is worst."""
    best, least = PLAIN_ROUTE, 1 << 62
    for route in range(atlas.routes):
        known = atlas.movements[2 * route + has_handbook]
        gap = 3 * abs(steps_of(known) - steps_of(movement)) + 2 * abs(may_add_of(known) - may_add_of(movement))
        gap += 30 if known & ~movement & RIDES else 8 if movement & ~known & RIDES else 0
        gap += known != movement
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


@hot_rule
def time_to(atlas: Atlas, route: int, row: int, goal: int) -> int:
    """Return the expected time from a spot's row to a goal, with TURN to a turn; or UNREACHABLE."""
    return atlas.times[(route * atlas.goals + goal) * atlas.rows + row] + 0


@hot_rule
def prefetch_times(game: Game, atlas: Atlas, seat: int) -> None:
    """Fetch the times that a hero's next plan starts from. The tables are too big for the processor to keep at hand."""
    route, at = route_in_seat(game, atlas, seat), game.heroes[seat].at
    prefetch(atlas.cache_times, (route * atlas.rows + at) * atlas.cache_places)
    prefetch(atlas.times, (route * atlas.goals + SHOP) * atlas.rows + at)


@hot_rule
def time_to_cache(atlas: Atlas, route: int, row: int, cache: int) -> int:
    """Return the same for a cache, more quickly when one spot is asked about all of them."""
    return atlas.cache_times[(route * atlas.rows + row) * atlas.cache_places + cache] + 0


@hot_rule
def row_after(board: Board, atlas: Atlas, spot: int, kind: int, home: int) -> int:
    """Return the row where a walk leaves the owner of `home`, past a portal, a link or the `go to` of this kind."""
    end = board.link[spot] + 0
    if kind != NOWHERE and atlas.sent_to[kind] != NOWHERE:
        end = atlas.sent_to[kind]
    return board.landing[spot] + 0 if end == NOWHERE else home if end == OWN_HOME else end


@rule
def _harm_done(game: Game, shooter: int, target: int) -> float:
    """Estimate how fast one hero's or opponent's card wounds another in the arena, where 1 is without bonuses."""
    rules = game.rules
    damage = _MEAN_DAMAGE + rules.damages[shooter] - rules.armours[target]
    return max(odds_with(rules.attacks[shooter] - rules.defences[target]) * damage / _MEAN_DAMAGE, 0.01)


@rule
def odds_with(edge: int) -> float:
    """Estimate how much likelier a contest is won with this much more attack than the other has defence."""
    return min(max(1 + 0.3 * edge, 0.0), 2.0)


@rare_rule
def chance_to_beat(game: Game, atlas: Atlas, hero: Hero, foe: int, foes_tears: int) -> int:
    """Return the chance of beating a foe's card, in thousandths.

    Bonuses count as fewer tears for the other, and beyond the table tears are scaled down in proportion.
    """
    own, other = hero.tears / _harm_done(game, foe, hero.thing), foes_tears / _harm_done(game, hero.thing, foe)
    scale = KNOWN_TEARS / max(own, other, KNOWN_TEARS)
    row, column = max(int(own * scale + 0.5), 1), max(int(other * scale + 0.5), 1)
    return atlas.odds[(game.rules.contest_ties * (KNOWN_TEARS + 1) + row) * (KNOWN_TEARS + 1) + column] + 0


@rule
def fight_chance(game: Game, atlas: Atlas, seat: int, foe: int) -> int:
    """Return the chance that one seat beats another in the arena, in thousandths."""
    return chance_to_beat(game, atlas, game.heroes[seat], game.heroes[foe].thing, game.heroes[foe].tears)
