"""This module checks, by the engine's own moves, that heroes can get to where they must go."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order

from engine.common.parameters import Value
from engine.quest.components import Quest
from engine.quest.layout import NOWHERE, OWN_HOME, Layout
from engine.quest.movement.journeys import WAYS, Journeys, Kit, journeys_of
from engine.quest.movement.moves import TooManyMovesError
from engine.quest.parameters import DEFAULTS
from workbench.model.errors import Problem
from workbench.model.wording import listed

TOO_MANY_MOVES = (
    "These maps and walking rules allow more moves than the engine can hold. "
    "Lower move.turns, move.die or move.elephant_bonus, or make the maps smaller."
)
_TRAVEL_RULES = ("move.", "rail.enabled", "portals.enabled", "arena.width", "arena.height")
_AIDS = frozenset({"canoe", "elephant"})
_REMEDY = "Open a way with ground, a bridge, a station or a portal"


@dataclass(frozen=True)
class _TravelFacts:
    """This is all that reachability depends on, so that a price change finds its answer in the cache."""

    #: The quest with no rules, cache cards or opponents.
    board: Quest
    rules: tuple[tuple[str, Value], ...]
    players: int
    shop_comes_first: bool
    #: A swimmer can go wherever a canoe does.
    aids_at_start: frozenset[str]
    aids_in_caches: frozenset[str]
    aids_in_shop: frozenset[str]
    #: Where cache cards send a hero.
    card_journeys: frozenset[str]

    def __hash__(self) -> int:
        return hash((self.board.maps, self.rules))


def reachability_problems(quest: Quest) -> tuple[Problem, ...]:
    """Find the heroes who cannot get to the shop or home again, and the caches out of reach."""
    rules = quest.rules
    cards = [card for card in quest.cards if card.copies]
    swims = rules["river.swim"] and int(rules["shop.max_tears"]) > int(rules["river.swim_damage"])
    return _problems(
        _TravelFacts(
            board=replace(quest, rules={}, cards=(), opponents=()),
            rules=tuple((name, value) for name, value in rules.items() if name.startswith(_TRAVEL_RULES)),
            players=int(rules["game.players"]),
            shop_comes_first=bool(rules["caches.need_shop_visit"]),
            aids_at_start=frozenset({"canoe"} if swims else ()),
            aids_in_caches=_AIDS & {card.value for card in cards if card.effect == "item"},
            aids_in_shop=frozenset(aid for aid in _AIDS if rules[f"items.{aid}.stock"]),
            card_journeys=frozenset(str(card.value) for card in cards if card.effect == "go"),
        )
    )


@lru_cache(maxsize=64)
def _problems(travel: _TravelFacts) -> tuple[Problem, ...]:
    layout = Layout(replace(travel.board, rules=DEFAULTS | dict(travel.rules)))
    try:
        return tuple(_dead_ends(travel, layout))
    except TooManyMovesError:
        return (Problem("error", TOO_MANY_MOVES),)


def _dead_ends(travel: _TravelFacts, layout: Layout) -> Iterator[Problem]:
    heroes = []
    for home in range(travel.players):
        if layout.homes[home] == NOWHERE:
            continue
        hero = _Hero(travel, layout, home)
        cells = tuple(layout.cells[number] for number in layout.places[f"home{home + 1}"])
        if layout.shop != NOWHERE and not hero.reaches_shop():
            yield Problem("error", f"The hero of home {home + 1} cannot get to the shop. {_REMEDY}.", cells)
        elif hero.caches_reached and not hero.caches_brought_home:
            remedy = f"{_REMEDY}, or lower move.handbook_penalty"
            yield Problem("error", f"Home {home + 1} cannot be reached with the handbook. {remedy}.", cells)
        else:
            heroes.append(hero)
    # A hero who is stuck has been reported, and says nothing about the caches.
    if heroes:
        reached = {spot for hero in heroes for spot in hero.caches_reached}
        brought_home = {spot for hero in heroes for spot in hero.caches_brought_home}
        yield from _cache_error(layout, set(layout.caches) - reached, "No hero can end a walk on")
        yield from _cache_error(layout, reached - brought_home, "No hero can bring the handbook home from")


def _cache_error(layout: Layout, spots: set[int], opening: str) -> Iterator[Problem]:
    if cells := tuple(layout.cells[spot] for spot in sorted(spots)):
        caches, them = ("caches", "them") if len(cells) > 1 else ("cache", "it")
        yield Problem("error", f"{opening} the {caches} at {listed(cells)}. {_REMEDY}, or move {them}.", cells)


class _Hero:
    """A `_Hero` knows where one home's hero can get, with the best of luck and every aid that the design offers."""

    def __init__(self, travel: _TravelFacts, layout: Layout, home: int) -> None:
        self._travel, self._layout, self._home = travel, layout, home
        self._start = layout.homes[home]
        aids = travel.aids_at_start | travel.aids_in_caches | travel.aids_in_shop
        self.caches_reached = self._reach_with_cards(aids).intersection(layout.caches)
        ways_home = self._turns(aids, handbook=True).transpose()
        self.caches_brought_home = self.caches_reached & _reachable(ways_home, self._start)

    def reaches_shop(self) -> bool:
        """Tell whether the hero can get to the shop, without the help of what it sells."""
        travel, layout = self._travel, self._layout
        reached = _reachable(self._turns(travel.aids_at_start), self._start)
        if layout.shop not in reached and not travel.shop_comes_first and reached.intersection(layout.caches):
            reached = self._reach_with_cards(travel.aids_at_start | travel.aids_in_caches)
        return layout.shop in reached

    def _reach_with_cards(self, aids: frozenset[str]) -> set[int]:
        turns = self._turns(aids)
        reached = _reachable(turns, self._start)
        if reached.intersection(self._layout.caches):
            for spot in map(self._layout.card_destination, self._travel.card_journeys):
                if spot not in (NOWHERE, OWN_HOME) and spot not in reached:
                    reached |= _reachable(turns, spot)
        return reached

    def _turns(self, aids: frozenset[str], handbook: bool = False) -> csr_array:
        kit = Kit(elephant="elephant" in aids, canoe="canoe" in aids, handbook=handbook)
        return _turn_matrix(journeys_of(self._layout, kit, self._home))


def _turn_matrix(journeys: Journeys) -> csr_array:
    """Mark where one turn can end, in a row for each spot. One more row leads from drawing a portal card.

    A large open board has millions of such edges, which as a networkx graph take seconds and gigabytes.
    """
    ends = np.concatenate([journeys.ends, journeys.card_spots], dtype=np.int32)
    starts = np.append(journeys.starts[:: WAYS * journeys.die], np.int32(len(ends)))
    return csr_array((np.ones(len(ends)), ends, starts), shape=(journeys.spots + 1,) * 2)


def _reachable(turns: csr_array, start: int) -> set[int]:
    return set(breadth_first_order(turns, start, return_predecessors=False).tolist())
