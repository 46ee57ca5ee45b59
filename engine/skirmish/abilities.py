"""This module turns the sentences of figures, magic cards and artifacts into what the rules read.

An aura is a standing bonus, and has one bit of a mask. Every other effect is a row of the design's `Program`.
"""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from engine.abilities.program import FIRST_WORD, Program, Row, compile_sentences
from engine.abilities.sentences import Amount, Phrase, Sentence
from engine.runtime.records import Packed
from engine.skirmish.components import MAX_CARD_KINDS, MAX_PROFILES, Skirmish

MAX_AURAS = 60  # that differ, in one design

# A thing's number in the program. The profiles come first.
FIRST_MAGIC = MAX_PROFILES
FIRST_ARTIFACT = FIRST_MAGIC + MAX_CARD_KINDS
NO_THING = -1


class Trait(IntEnum):
    """A `Trait` is a number of a figure that a bonus can change. A name in lower case is the bonus's name."""

    ARMOUR = 0
    MELEE = 1
    DICE = 2
    STEPS = 3
    RANGE = 4
    HEALING = 5


TRAITS = len(Trait)


class Trigger(IntEnum):
    """A `Trigger` is the moment at which a sentence fires."""

    CAST = 0
    TURN_START = 1
    DESTROYED = 2


class Word(IntEnum):
    """A `Word` is what a row does. The comments give the row's `count` and `subject`."""

    GETS = FIRST_WORD  # amount, Trait
    REGAINS = auto()  # hull
    IS_SHOT = auto()  # dice
    EXPLODES = auto()  # dice, steps


class Whom(IntEnum):
    """`Whom` says on whom a row or an aura falls. `side ^ whom` is the side of a friend or of an enemy."""

    FRIEND = 0
    ENEMY = 1
    ITSELF = 2


class Aura(NamedTuple):
    """An `Aura` gives bonuses, by `Trait`, to the friends or the enemies within some steps of its bearer."""

    whom: Whom
    steps: int
    bonuses: tuple[int, ...]


_AURA_WORDS = {"friends_near": Whom.FRIEND, "enemies_near": Whom.ENEMY}


def _bonuses(arguments: Iterable[Amount | str]) -> tuple[int, ...]:
    """Add up pairs of an amount and a bonus's name, by `Trait`."""
    totals, amount = [0] * TRAITS, 0
    for argument in arguments:
        if isinstance(argument, Amount):
            amount = argument.count
        else:
            totals[Trait[argument.upper()]] += amount
    return tuple(totals)


def _numbers(phrase: Phrase) -> list[int]:
    return [each.count for each in phrase.arguments if isinstance(each, Amount)]


def auras_in(does: Iterable[Sentence]) -> list[Aura]:
    """List the auras among a thing's sentences."""
    return [
        Aura(_AURA_WORDS[phrase.word], _numbers(phrase)[0], _bonuses(phrase.arguments[1:]))
        for sentence in does
        for phrase in sentence.effects
        if phrase.word in _AURA_WORDS
    ]


def auras_of(skirmish: Skirmish) -> list[Aura]:
    """List a design's auras in the order of their bits. Equal ones share a bit, which is why they do not add up."""
    sentences = [thing.does for things in (skirmish.profiles, skirmish.artifacts) for thing in things]
    return list(dict.fromkeys(aura for does in sentences for aura in auras_in(does)))


def rows_of(phrase: Phrase) -> Iterator[Row]:
    """Yield the rows that carry out an effect. An aura has none."""
    match phrase.word, _numbers(phrase):
        case "friend_gets" | "enemy_gets", _:
            whom = Whom.FRIEND if phrase.word == "friend_gets" else Whom.ENEMY
            bonuses = enumerate(_bonuses(phrase.arguments))
            yield from (Row(Word.GETS, amount, subject=trait, who=whom) for trait, amount in bonuses if amount)
        case "friend_regains", [hull]:
            yield Row(Word.REGAINS, hull, who=Whom.FRIEND)
        case "regain_hull", [hull]:
            yield Row(Word.REGAINS, hull, who=Whom.ITSELF)
        case "enemy_shot", [dice]:
            yield Row(Word.IS_SHOT, dice, who=Whom.ENEMY)
        case "explode", [steps, dice]:
            yield Row(Word.EXPLODES, dice, subject=steps, who=Whom.ITSELF)
        case word, _ if word not in _AURA_WORDS:
            raise ValueError(f"the skirmish has no rule for {phrase}")


def program_of(skirmish: Skirmish) -> Packed[Program]:
    """Return the rows of all a design's sentences. They are shared, so leave them as they are."""
    things: list[tuple[Sentence, ...]] = [()] * (FIRST_ARTIFACT + MAX_CARD_KINDS)
    for first, each in ((0, skirmish.profiles), (FIRST_MAGIC, skirmish.magic), (FIRST_ARTIFACT, skirmish.artifacts)):
        things[first : first + len(each)] = [thing.does for thing in each]
    return _compiled(tuple(things))


@lru_cache(maxsize=8)
def _compiled(things: tuple[tuple[Sentence, ...], ...]) -> Packed[Program]:
    return compile_sentences(things, ("", "turn_start", "destroyed"), rows_of)
