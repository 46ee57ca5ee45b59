"""This module checks, by the engine's own moves, that heroes can get to where they must go.

An error stops a design from being played, so every doubt is settled in the design's favour: a hero has the best of
luck, may be any of the heroes, and gets every item and every `go to` that the design offers.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order

from engine.abilities.sentences import Sentence
from engine.common.grid import Cell
from engine.quest.components import Quest
from engine.quest.layout import NOWHERE, Layout, Terrain
from engine.quest.movement.arrivals import travel_key
from engine.quest.movement.journeys import Journeys, journeys_of, spots_meant
from engine.quest.movement.movement import (
    PLAIN,
    RIDES,
    SWIMS,
    Movement,
    all_joined,
    joined,
    movement_from,
    movement_with,
    steps_of,
)
from engine.quest.movement.moves import TooManyMovesError
from engine.quest.movement.repertoire import Repertoire
from engine.runtime.table_cache import cached_tables
from workbench.model.errors import Problem
from workbench.model.keyed_errors import shown
from workbench.model.wording import listed

TOO_MANY_MOVES = (
    "These maps and walking rules allow more moves than the engine can hold. "
    "Lower move.turns, move.die or move.elephant_bonus, or make the maps smaller."
)
_REMEDY = "Open a way with ground, a bridge, a station or a portal"
_MOST_MOVEMENTS = 24


@dataclass(frozen=True)
class _Means:
    """This is all that reachability depends on besides the board's travel, so a price change finds it cached."""

    players: int
    shop_comes_first: bool
    #: The movements that the heroes start with, and what each item gives that can be had, by where it comes from.
    heroes: tuple[Movement, ...]
    given: tuple[Movement, ...]
    in_caches: tuple[Movement, ...]
    in_shop: tuple[Movement, ...]
    #: The spots where cache cards send a hero.
    card_journeys: frozenset[int]
    #: Other sentences' journeys: the symbol of the cells that they start from ("" for anywhere), and their end.
    jumps: frozenset[tuple[str, int]]
    #: The handbook's movement if a goal is to bring it home, else None.
    handbook: Movement | None
    #: The spots that goals ask a hero to reach.
    targets: tuple[int, ...]
    #: The name of each other item that a goal asks for and that must be fetched, with the spots where it can be had.
    errands: tuple[tuple[str, frozenset[int]], ...]


def named_by(word: str, sentences: Iterable[Sentence]) -> set[str]:
    """Return the items or spots that these sentences name after a word, such as "get" or "go_to"."""
    return {str(phrase.arguments[0]) for sentence in sentences for phrase in sentence.phrases() if phrase.word == word}


def other_sentences(quest: Quest) -> list[Sentence]:
    """List the sentences of the heroes, items and opponents, which can fire wherever a hero is."""
    return [s for things in (quest.heroes, quest.items, quest.opponents) for thing in things for s in thing.does]


def _means(layout: Layout) -> _Means:
    quest, rules = layout.quest, layout.quest.rules

    def movements(ids: Iterable[str]) -> tuple[Movement, ...]:
        wanted = set(ids) - {"handbook"}
        return tuple(sorted(filter(None, (movement_from(quest, i.bonuses) for i in quest.items if i.id in wanted))))

    cards = [card for card in quest.cards if card.copies]
    on_cards = [sentence for card in cards for sentence in card.does]
    elsewhere = {"": other_sentences(quest)} | {kind.symbol: list(kind.does) for kind in quest.cell_kinds}
    swims = SWIMS if rules["river.swim"] and int(rules["shop.max_tears"]) > int(rules["river.swim_damage"]) else 0
    heroes = {movement_with(quest, held, hero.id) for hero in quest.heroes for held in (hero.items, ())} or {PLAIN}
    return _Means(
        players=int(rules["game.players"]),
        shop_comes_first=bool(rules["caches.need_shop_visit"]),
        heroes=tuple(sorted(hero | swims | RIDES for hero in heroes)),
        given=movements(item for sentences in elsewhere.values() for item in named_by("get", sentences)),
        in_caches=movements({card.item for card in cards} | named_by("get", on_cards)),
        in_shop=movements(i.id for i in quest.items if i.stock and i.price is not None and layout.shop != NOWHERE),
        card_journeys=frozenset(map(layout.destination_in_play, named_by("go_to", on_cards))),
        jumps=frozenset(
            (symbol, layout.destination_in_play(name))
            for symbol, sentences in elsewhere.items()
            for name in named_by("go_to", sentences)
        ),
        handbook=movement_with(quest, ["handbook"]) if layout.brings_handbook else None,
        targets=tuple(dict.fromkeys(spot for spot in layout.targets if _may_stop_on(layout, spot))),
        errands=tuple(_errands(layout)),
    )


def _may_stop_on(layout: Layout, spot: int) -> bool:
    """Tell whether a goal's spot is one where a move can leave a hero. Any other has an error of its own."""
    is_open = 0 <= spot < layout.arena_start and layout.terrain[spot] not in (
        Terrain.PORTAL,
        Terrain.WAY_BACK,
        Terrain.HOME,
    )
    return is_open and spot not in layout.links


def _errands(layout: Layout) -> Iterator[tuple[str, frozenset[int]]]:
    quest = layout.quest
    wanted = {goal.subject for goal in quest.goals if goal.kind == "bring"} - {"handbook"}
    at_hand = named_by("get", other_sentences(quest)).union(*(hero.items for hero in quest.heroes))
    for item in (item for item in quest.items if item.id in wanted - at_hand):
        cards = (card for card in quest.cards if card.copies)
        spots = set(layout.caches if any(item.id in {card.item, *named_by("get", card.does)} for card in cards) else ())
        spots |= {layout.shop} - {NOWHERE} if item.stock and item.price is not None else set()
        for kind in quest.cell_kinds:
            if item.id in named_by("get", kind.does) or any(
                p.word == "draw_card" for s in kind.does for p in s.phrases()
            ):
                # A cell that sends a hero on is no place to stay, so the errand counts as far as where it sends them.
                spots |= set(layout.in_play(kind.symbol)) | set(map(layout.find, named_by("go_to", kind.does)))
        if spots and NOWHERE not in spots:
            yield item.name, frozenset(spots)


def reachability_problems(quest: Quest) -> tuple[Problem, ...]:
    """Find the heroes who cannot get to the shop or home again, and the caches and goals out of reach."""
    layout = Layout(quest)
    return _problems(layout, _means(layout))


@cached_tables(64, lambda problems: 1, lambda layout, means: (travel_key(layout), means))
def _problems(layout: Layout, means: _Means) -> tuple[Problem, ...]:
    # The best-equipped movement nearly always shows that all is well, and the others only add ways.
    try:
        return tuple(_dead_ends(means, layout, 1)) and tuple(_dead_ends(means, layout, _MOST_MOVEMENTS))
    except TooManyMovesError:
        return (Problem("error", TOO_MANY_MOVES),)


def _dead_ends(means: _Means, layout: Layout, most_movements: int) -> Iterator[Problem]:
    heroes = []
    for spot in dict.fromkeys(layout.homes[: means.players]):
        if spot == NOWHERE:
            continue
        hero = _Hero(means, layout, layout.homes.index(spot), most_movements)
        if layout.shop != NOWHERE and not hero.reaches_shop():
            message = f"The hero of home {hero.home + 1} cannot get to the shop. {_REMEDY}."
            yield Problem("error", message, hero.home_cells)
        elif hero.caches_reached and not hero.caches_brought_home:
            remedy = f"{_REMEDY}, or lower move.handbook_penalty"
            yield Problem(
                "error", f"Home {hero.home + 1} cannot be reached with the handbook. {remedy}.", hero.home_cells
            )
        else:
            heroes.append(hero)
    # A hero who is stuck has been reported, and says nothing about the caches.
    if heroes:
        reached = {spot for hero in heroes for spot in hero.caches_reached}
        brought_home = {spot for hero in heroes for spot in hero.caches_brought_home}
        yield from _cache_error(layout, set(layout.caches) - reached, "No hero can end a walk on")
        yield from _cache_error(layout, reached - brought_home, "No hero can bring the handbook home from")
        for target in means.targets:
            yield from _goal_problems(layout, target, heroes)
        for name, sources in means.errands:
            if not any(sources & hero.round_trips for hero in heroes):
                message = f"No hero can fetch {shown(name)} and bring it home, as a goal asks. {_REMEDY}."
                yield Problem("error", message, tuple(layout.cells[spot] for spot in sorted(sources)))


def _goal_problems(layout: Layout, target: int, heroes: list["_Hero"]) -> Iterator[Problem]:
    kept_away, name = [hero for hero in heroes if target not in hero.reached], layout.name(target)
    if len(kept_away) == len(heroes):
        message = (
            f'Nobody can meet the goal "reach {name}": no move leaves a hero there. {_REMEDY}, or change the goal.'
        )
        yield Problem("error", message, (layout.cells[target],))
    else:
        for hero in kept_away:
            message = f'The hero of home {hero.home + 1} cannot meet the goal "reach {name}". {_REMEDY}.'
            yield Problem("warning", message, hero.home_cells)


def _cache_error(layout: Layout, spots: set[int], opening: str) -> Iterator[Problem]:
    if cells := tuple(layout.cells[spot] for spot in sorted(spots)):
        caches, them = ("caches", "them") if len(cells) > 1 else ("cache", "it")
        yield Problem("error", f"{opening} the {caches} at {listed(cells)}. {_REMEDY}, or move {them}.", cells)


class _Hero:
    """A `_Hero` knows where one home's hero can get, with the best of luck and every aid that the design offers."""

    def __init__(self, means: _Means, layout: Layout, home: int, most_movements: int) -> None:
        self._means, self._layout, self.home, self._most_movements = means, layout, home, most_movements
        self._start = layout.homes[home]
        self.home_cells: tuple[Cell, ...] = tuple(layout.cells[cell] for cell in layout.places[f"home{home + 1}"])
        aids = means.given + means.in_caches + means.in_shop
        self.reached = self._reach_with_cards(aids)
        self.caches_brought_home = self.caches_reached = self.reached.intersection(layout.caches)
        #: The spots that the hero can get to and come home from, if a goal sends them on an errand.
        self.round_trips = (
            self.reached & _reachable(self._turns(aids).transpose(), self._start) if means.errands else set()
        )
        if means.handbook is not None:
            ways_home = self._turns(aids, means.handbook).transpose()
            self.caches_brought_home = self.caches_reached & _reachable(ways_home, self._start)

    def reaches_shop(self) -> bool:
        """Tell whether the hero can get to the shop, without the help of what it sells."""
        means, layout = self._means, self._layout
        reached = _reachable(self._turns(means.given), self._start)
        if layout.shop not in reached and not means.shop_comes_first and reached.intersection(layout.caches):
            reached = self._reach_with_cards(means.given + means.in_caches)
        return layout.shop in reached

    def _reach_with_cards(self, aids: tuple[Movement, ...]) -> set[int]:
        turns = self._turns(aids)
        reached = _reachable(turns, self._start)
        if reached.intersection(self._layout.caches):
            for spot in self._means.card_journeys:
                if spot >= 0 and spot not in reached:
                    reached |= _reachable(turns, spot)
        return reached

    def _turns(self, aids: tuple[Movement, ...], burden: Movement = PLAIN) -> csr_array:
        """Mark where one turn can end, with any of the movements that these items allow."""
        heroes, helpful = self._means.heroes, all_joined(aid for aid in aids if steps_of(aid) >= 0)
        movements = [joined(hero, helpful) for hero in heroes]
        movements += [movement for _, movement in Repertoire(aids, heroes, heroes).likeliest()]
        first, *others = (
            _turn_matrix(journeys_of(self._layout, joined(movement, burden), self.home))
            for movement in islice(dict.fromkeys(movements), self._most_movements)
        )
        return sum([*others, *self._jumps(first.shape)], first)

    def _jumps(self, shape: tuple[int, ...]) -> Iterator[csr_array]:
        layout = self._layout
        for symbol, destination in self._means.jumps:
            starts = layout.in_play(symbol) if symbol else list(range(layout.arena_start))
            for end in spots_meant(layout, destination, self.home):
                yield csr_array((np.ones(len(starts)), (starts, [end] * len(starts))), shape=shape)


def _turn_matrix(journeys: Journeys) -> csr_array:
    """Mark where one turn can end, in a row for each spot, and where each transit leads.

    A large open board has millions of such edges, which as a networkx graph take seconds and gigabytes.
    """
    ends = np.concatenate([journeys.ends, journeys.transit_spots], dtype=np.int32)
    starts = np.concatenate(
        [journeys.starts[:: len(journeys.weights)], len(journeys.ends) + journeys.transit_starts[1:]], dtype=np.int32
    )
    return csr_array((np.ones(len(ends)), ends, starts), shape=(journeys.rows,) * 2)


def _reachable(turns: csr_array, start: int) -> set[int]:
    return set(breadth_first_order(turns, start, return_predecessors=False).tolist())
