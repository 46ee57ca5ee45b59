"""This module names a quest's heroes, things and spots, and words their rules, as its players read them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from engine.abilities.sentences import Phrase, Sentence
from engine.quest.numbering import FIRST_CELL, PLAIN_HERO, numbered_things
from engine.quest.things import Bonuses, HeroCard
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.design.spots import layout_of
from workbench.games.quest.vocabulary import VOCABULARY
from workbench.model.design import Design
from workbench.model.language.voice import voice_of
from workbench.model.sentences.printing import printed, printed_phrases
from workbench.model.wording import capitalised


class Naming:
    """A `Naming` knows one design's things by the engine's numbers, and speaks in its language."""

    def __init__(self, design: Design) -> None:
        self.design, self.layout, self.say = design, layout_of(design), voice_of(design)
        self.quest, self.in_play = self.layout.quest, InPlay(design)
        self.things = numbered_things(self.quest) | {PLAIN_HERO: HeroCard("", "")}
        self._names = design.game.sentence_scope(design, "card").names

    def title(self, thing: int) -> str:
        """Return a thing's name with a capital, which marks it as a name that needs no article."""
        return capitalised(self.say.name(self.things[thing].name))

    def goods(self, item: int, count: int = 1) -> str:
        """Name some copies of an item."""
        return self.title(item) if count == 1 else f"{self.title(item)} × {count}"

    def bonuses(self, thing: int) -> Bonuses:
        """Return what an item, a hero or an opponent gives."""
        assert thing < FIRST_CELL
        bonuses: Bonuses = self.things[thing].bonuses  # type: ignore[union-attr]
        return bonuses

    def place(self, spot: int) -> str:
        """Name a spot: `C7`, `home 2`, `the shop`, or by the designer's name, `Old Oak (C7)`."""
        say, name = self.say, self.layout.name(spot)
        if name in self.layout.places:
            name = say("the {shop}") if name == "shop" else say("home {number}", number=name.removeprefix("home"))
        own = self.design.name_at(self.layout.cells[spot]) if spot < self.layout.arena_start else None
        return f"{own} ({name})" if own else name

    def rule(self, sentence: Sentence) -> str:
        """Word a sentence as it is printed."""
        return printed(sentence, VOCABULARY, self._names, self.say)

    def outcome(self, sentence: Sentence) -> str:
        """Word what a sentence does, without when it does so."""
        return self.rule(replace(sentence, when="", conditions=(), once_a_game=False))

    def effects(self, phrases: Iterable[Phrase]) -> str:
        """Word some effects as a clause, with no capital and no full stop."""
        return printed_phrases(phrases, VOCABULARY, self._names, self.say)

    def listed(self, things: Sequence[int]) -> str:
        """Name some things in a row."""
        return self.say.listed(map(self.title, things))


@lru_cache(maxsize=8)
def naming_of(design: Design) -> Naming:
    """Return the naming of a design. The latest few are remembered."""
    return Naming(design)
