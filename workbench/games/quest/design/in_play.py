"""This module finds which rules and things a quest design really uses."""

from typing import Any

from engine.abilities.sentences import Sentence
from engine.common.grid import MAIN, Cell
from engine.quest.components import Opponent
from engine.quest.layout import NOWHERE, OWN_HOME, PORTAL_SYMBOLS, Layout
from engine.quest.things import Bonuses, HeroCard
from workbench.games.quest.design.parts import quest_of
from workbench.model.design import Design


class InPlay:
    """`InPlay` says what can come up in a design's games, such as trains, duels or weapons.

    Its charts, findings, probes, rulebook and cards speak of nothing else.
    """

    def __init__(self, design: Design) -> None:
        self.design, self.quest = design, quest_of(design)
        self.layout = Layout(self.quest)
        self._find_places()
        self._find_things()
        self._find_conflict()

    def _find_places(self) -> None:
        layout = self.layout
        self.shop, self.caches = layout.shop != NOWHERE, bool(layout.caches)
        #: A lone station runs no train, but a walk may still stop there early.
        self.stations = self.is_on("rail.enabled") and bool(layout.stations)
        self.railway = self.stations and len(layout.stations) > 1
        self.portals = layout.portals_work and bool(layout.on_main(PORTAL_SYMBOLS))
        self.worlds = layout.portals_work and len(self.design.maps) > 1
        self.mountains, self.rivers, self.bridges = (bool(layout.in_play(symbol)) for symbol in "#~=")
        self.swimming = self.rivers and self.is_on("river.swim")
        #: The kinds of cell that are painted, with the mountain and the river.
        self.cell_kinds = [kind for kind in self.quest.cell_kinds if layout.in_play(kind.symbol)]

    def _find_things(self) -> None:
        quest = self.quest
        #: Every item of the design by its id, in play or not.
        self.item_kinds = {item.id: item for item in quest.items}
        #: The cache cards that can be drawn.
        self.cards = [card for card in quest.cards if card.copies]
        #: The heroes who are more than a name.
        self.gifted_heroes = [hero for hero in quest.heroes if hero != HeroCard(hero.id, hero.name)]
        #: The ids of the items that a hero can come by.
        self.items: list[str] = []
        #: The opponents that can be fought.
        self.opponent_cards: list[Opponent] = []
        held = {card.item for card in self.cards} | {item for hero in quest.heroes for item in hero.items}
        held |= {item.id for item in quest.items if self.shop and self.is_sold(item.id)}
        # An item or an opponent may bring in another, so look again until nothing is new.
        while True:
            things: tuple[Any, ...] = (*self.cards, *quest.heroes, *self.cell_kinds, *self.opponent_cards)
            #: Every sentence that can fire.
            self.sentences: list[Sentence] = [each for thing in things for each in thing.does]
            self.sentences += [each for item in self.items for each in self.item_kinds[item].does]
            given = held | {item for item in self.named_by("get") if self.stock(item)}
            fought = self.named_by("fight_opponent")
            items = [item.id for item in quest.items if item.id in given]
            opponents = [each for each in quest.opponents if each.name in fought or self.uses("fight")]
            if (items, opponents) == (self.items, self.opponent_cards):
                break
            self.items, self.opponent_cards = items, opponents
        #: Those of the heroes, and of the items in play.
        self.bonuses: list[Bonuses] = [hero.bonuses for hero in quest.heroes]
        self.bonuses += [self.item_kinds[item].bonuses for item in self.items]
        #: The ids of the items that a goal or a condition asks for.
        self.items_asked_for = {goal.subject for goal in quest.goals if goal.kind == "bring"}
        self.items_asked_for |= self.named_by("holding") | self.named_by("not_holding")
        self.handbook = "handbook" in self.items
        #: Whether the Goose sells the secret of where the handbook is.
        self.secret = self.handbook and self.shop
        self.elephant_bonus = self.number("move.elephant_bonus") if "elephant" in self.items else 0

    def _find_conflict(self) -> None:
        has_rivals = self.number("game.players") > 1
        self.weapons = [item for item in self.items if self.item_kinds[item].bonuses.range]
        self.firearms = [item for item in self.items if self.item_kinds[item].firearm]
        self.shots = has_rivals and self.is_on("shots.enabled") and any(each.range for each in self.bonuses)
        self.robbery = has_rivals and self.is_on("robbery.enabled")
        #: Only a shot or a robbery makes a hero wanted.
        self.arrests = self.is_on("arrest.enabled") and (self.shots or self.robbery)
        self.jail = self.arrests and self.layout.jail != NOWHERE
        self.duels = has_rivals and bool(self.layout.cities)
        self.opponents = bool(self.opponent_cards)
        self.arena = self.duels or self.opponents
        #: Whether a card, or any other sentence, takes tears.
        self.harmful_cards = self.uses("lose_tears")
        self.knockouts = self.shots or self.harmful_cards
        trade = self.shop or self.railway or self.robbery or self.arena or self.arrests
        goals = any(goal.kind in ("have_gems", "most_gems") for goal in self.quest.goals)
        words = {phrase.word for sentence in self.sentences for phrase in sentence.phrases()}
        #: Whether gems, and tears, matter at all. In a plain race neither does.
        self.gems = trade or goals or any(word.endswith("_gems") for word in words)
        self.tears = (
            self.knockouts or self.arena or self.swimming or self.shop or any("_tears" in word for word in words)
        )

    def uses(self, *words: str) -> bool:
        """Tell whether a sentence in play has one of these words of the vocabulary, such as "swap" or "used"."""
        return any(
            sentence.when in words or sentence.fork in words or any(each.word in words for each in sentence.phrases())
            for sentence in self.sentences
        )

    def named_by(self, word: str) -> set[str]:
        """Return the ids or names that follow this word of the vocabulary, in the sentences in play."""
        phrases = (phrase for sentence in self.sentences for phrase in sentence.phrases())
        return {str(phrase.arguments[0]) for phrase in phrases if phrase.word == word}

    def number(self, rule: str) -> int:
        """Return the value of a rule that is a number."""
        return int(self.quest.rules[rule])

    def is_on(self, rule: str) -> bool:
        """Tell whether a rule that is a switch is on."""
        return bool(self.quest.rules[rule])

    def starting_gems(self, hero: HeroCard) -> int:
        """Return the gems that a hero starts with."""
        return self.number("start.gems") if hero.gems is None else hero.gems

    def stock(self, item: str) -> int:
        """Return how many of an item the shop starts with."""
        return self.item_kinds[item].stock if item in self.item_kinds else 0

    def is_sold(self, item: str) -> bool:
        """Tell whether a shop would offer an item at the start. It never sells a crown (Q6.2)."""
        return bool(self.stock(item)) and self.item_kinds[item].price is not None and item != "crown"

    def price(self, item: str) -> int:
        """Return the price in gems of an item, or of a "tear". It is 0 for one that is never traded."""
        if item in ("tear", "ticket"):
            return self.number("shop.tear_price" if item == "tear" else "rail.fare")
        return self.item_kinds[item].price or 0

    def resale(self, item: str) -> int:
        """Return the gems that the shop pays for an item, or for a "tear"."""
        from engine.quest.rules.shop import resale_of  # Checking a design need not load the rules.

        return resale_of(self.price(item), self.number("shop.sell_percent"))

    def arena_starts(self) -> tuple[Cell, ...]:
        """Return the cells of the arena on which the first and the second fighter start."""
        from engine.quest.rules.arena import starting_cell

        floor = self.layout.maps[-1]
        return tuple(floor.cells()[starting_cell(side, floor.width, floor.height)] for side in range(2))

    def cell_words(self, cell: Cell) -> str:
        """Name a cell in print: `C7`, or `the Throne (C3 in the world “ice”)` for a named one in a world."""
        where = str(cell._replace(map=MAIN)) + ("" if cell.map == MAIN else f" in the world “{cell.map}”")
        name = self.design.name_at(cell)
        return f"{name} ({where})" if name else where

    def destination_words(self, name: str) -> str | None:
        """Say where a card sends a hero, or return None if that place is out of play."""
        spot = self.layout.card_destination(name)
        if spot in (OWN_HOME, NOWHERE):
            return "your own home" if spot == OWN_HOME else None
        if spot == self.layout.shop:
            return "the shop"
        cell = self.layout.cells[spot]
        if cell.map != MAIN:
            return self.cell_words(cell) if self.worlds else None
        return self.cell_words(cell) + (" on the main board" if self.worlds else "")
