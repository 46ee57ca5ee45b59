"""This module holds a sentence as it has been understood, whatever its spelling and whichever game it is for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

MAX_SENTENCES = 8  # of one thing
MAX_CONDITIONS = 4  # of one sentence
MAX_EFFECTS = 24  # of one sentence, with those of all its branches
MAX_AMOUNT = 999
MAX_DICE = 10
MAX_SIDES = 100


@dataclass(frozen=True)
class Amount:
    """An `Amount` is the number `count`, or with `sides` the sum of that many dice."""

    count: int
    sides: int = 0

    @property
    def mean(self) -> float:
        """This is what the amount comes to on average."""
        return self.count * (self.sides + 1) / 2 if self.sides else self.count


@dataclass(frozen=True)
class Phrase:
    """A `Phrase` is one condition or effect, such as "others lose 2 tears"."""

    #: The word's key in its game's vocabulary, such as "lose_tears".
    word: str
    #: What fills the word's gaps, in reading order. A thing is given by its id, and a spot by its name.
    arguments: tuple[Amount | str, ...] = ()
    #: On whom it falls, if not on the one whose sentence it is: "others", "everyone" or "rival".
    who: str = ""


@dataclass(frozen=True)
class Branch:
    """A `Branch` is one outcome of a roll, with its faces, or one option of a choice."""

    effects: tuple[Phrase, ...]
    faces: tuple[int, ...] = ()


@dataclass(frozen=True)
class Sentence:
    """A `Sentence` is one rule of a thing: when it fires, on what conditions, and what then happens."""

    effects: tuple[Phrase, ...] = ()
    #: The trigger's key in its game's vocabulary, or "" for a sentence with no WHEN.
    when: str = ""
    conditions: tuple[Phrase, ...] = ()
    once_a_game: bool = False
    #: What follows the effects and picks one of the branches, if anything does.
    fork: Literal["", "roll", "choose"] = ""
    branches: tuple[Branch, ...] = ()

    def phrases(self) -> Iterator[Phrase]:
        """Yield the conditions and then every effect, in reading order."""
        yield from self.conditions
        yield from self.effects
        for branch in self.branches:
            yield from branch.effects
