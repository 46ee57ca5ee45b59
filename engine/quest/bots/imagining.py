"""This module puts a plain hero into typical moments of a design, to ask the bots' own rules what things are worth."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from engine.abilities.program import Program, first_sentence
from engine.abilities.sentences import MAX_AMOUNT
from engine.quest.board import Board
from engine.quest.bots.aims import look_out
from engine.quest.bots.atlas import Atlas
from engine.quest.bots.characters import Character
from engine.quest.bots.judging import worth_of_effects
from engine.quest.bots.minds import GEMS, Lore, Minds, minds_of
from engine.quest.bots.values import chance_of_condition, worth_of_copy
from engine.quest.bots.weights import TURN, Weights
from engine.quest.layout import NOWHERE, Layout
from engine.quest.movement.moves import board_of
from engine.quest.numbering import FIRST_CARD, FIRST_OPPONENT, NO_ITEM, NO_THING
from engine.quest.rules.possessions import add_items
from engine.quest.state import Aim, Game
from engine.quest.words import When
from engine.runtime.records import blank, clone

_SOME_GEMS = 10
_HURT = 3  # tears


class Imagination:
    """An `Imagination` holds a game that is under way, in which seat 0 muses on the design's things."""

    def __init__(self, layout: Layout, program: Program, atlas: Atlas, start: Game, lore: Lore) -> None:
        self.layout, self.game, self.minds = layout, clone(start), minds_of([Character()], lore)
        self.board, self.program, self.atlas = board_of(layout.quest).plain, program, atlas
        self.game.round = 1
        places = layout.caches or [layout.shop if layout.shop != NOWHERE else layout.homes[0]]
        players = self.game.rules.game_players
        for seat, hero in enumerate(self.game.heroes[:players]):
            hero.at, hero.shopped = places[(2 * seat + 1) * len(places) // (2 * players)], True
            hero.gems = max(hero.gems, _SOME_GEMS)
        self.hero = self.game.heroes[0]
        self.look()

    @property
    def tables(self) -> tuple[Game, Board, Program, Atlas, Minds]:
        """These are the first arguments of the bots' rules."""
        return self.game, self.board, self.program, self.atlas, self.minds

    def look(self) -> None:
        """Work the hero's outlook out afresh."""
        self.minds.aimed = self.minds.priced = 0
        look_out(*self.tables, 0)

    def moments(self) -> Iterator[None]:
        """Pass through the moments that a use may be kept for: the start, being hurt, and carrying a winning load."""
        hero, rules = self.hero, self.game.rules
        at, tears = hero.at, hero.tears
        hero.at, hero.shopped = self.layout.homes[0], False
        self.look()
        yield
        hero.at, hero.shopped, hero.tears = at, True, min(tears, _HURT)
        self.look()
        yield
        hero.tears = tears
        goals = [goal for goal in range(rules.goal_count) if rules.goal_aims[goal] == Aim.BRING][:1]
        for goal in goals:
            add_items(self.game, 0, rules.goal_subjects[goal], rules.goal_counts[goal])
        self.look()
        yield
        for goal in goals:
            add_items(self.game, 0, rules.goal_subjects[goal], -rules.goal_counts[goal])
        self.look()

    @contextmanager
    def counting(self, goal: int) -> Iterator[None]:
        """Have worths come out as a number of GEMS, or of a goal's items, by giving all else the price 0."""
        usual, self.minds = self.minds, minds_of([Character(Weights(spite=0.0))], blank(Lore))
        self.minds.lore.usual_opponent, self.minds.priced = usual.lore.usual_opponent, 1
        outlook = self.minds.outlooks[0]
        outlook.heading, outlook.horizon, outlook.gem = NOWHERE, 20 * TURN, float(goal == GEMS)
        outlook.pieces = [float(each == goal) for each in range(len(outlook.pieces))]
        gems, self.hero.gems = self.hero.gems, self.hero.gems if goal == GEMS else MAX_AMOUNT
        yield
        self.minds, self.hero.gems = usual, gems

    def sentences(self, thing: int, when: When = When.MET) -> range:
        """Return the numbers of a thing's sentences with this WHEN."""
        return range(first_sentence(self.program, thing, when), first_sentence(self.program, thing, when + 1))

    def worth_if_fired(self, thing: int, sentence: int) -> float:
        """Return what a sentence is worth, whatever its conditions."""
        self.minds.is_musing, self.minds.held = True, thing
        worth = worth_of_effects(*self.tables, thing, self.program.effects[sentence])
        self.minds.is_musing = False
        return worth

    def worth(self, thing: int, when: When = When.MET, holding: int = NO_THING) -> float:
        """Return what a thing's sentences with this WHEN are worth on average, perhaps `holding` an item."""
        total, program = 0.0, self.program
        for sentence in self.sentences(thing, when):
            self.minds.held, self.minds.lacked, chance = holding, NO_THING, 0.5 if program.once[sentence] else 1.0
            for row in range(program.conditions[sentence], program.effects[sentence]):
                chance *= chance_of_condition(self.game, program, self.minds, row)
            total += chance * self.worth_if_fired(thing, sentence)
        return total

    def worth_of_a_card(self, holding: int = NO_THING, with_kept: bool = True) -> float:
        """Return the mean worth of the deck's cards."""
        deck, total = Counter(self.game.cards.cards[: self.game.cards.size]), 0.0
        for card, copies in deck.items():
            total += copies * self.worth(FIRST_CARD + card, holding=holding)
            if with_kept and (item := self.game.rules.card_items[card]) != NO_ITEM:
                total += copies * worth_of_copy(self.game, self.minds, self.minds.outlooks[0], item, 1)
        return total / max(deck.total(), 1)

    def settle_draws(self) -> None:
        """Note in the lore what a card and each opponent's prize are worth, so that sentences can count on them."""
        lore = self.minds.lore
        for card in range(self.game.opponents.size):
            lore.prizes[card] = self.worth(FIRST_OPPONENT + card)
        lore.card = self.worth_of_a_card()
