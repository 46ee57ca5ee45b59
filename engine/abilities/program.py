"""This module turns the sentences of a design's things into rows of numbers, which compiled rules can carry out.

A sentence is its conditions, then its effects, and then END or a fork. A fork is followed by a BRANCH row for each
face or option, whose `subject` is the first row of that branch. Each branch closes with END.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

import numpy as np

from engine.abilities.sentences import MAX_SENTENCES, Phrase, Sentence
from engine.common.dice import D6, Dice, roll
from engine.runtime.compiled import rule
from engine.runtime.records import Capacity, Packed, new_record

MAX_THINGS = 512
MAX_TRIGGERS = 8
MAX_ROWS = 160_000  # room for the longest sentences on all the things that a design may have

# A game numbers its own words from FIRST_WORD.
END, ROLL, CHOOSE, BRANCH, FIRST_WORD = range(5)


class Row(NamedTuple):
    """A `Row` is one condition or effect. Its amount is `count`, or with `sides` the sum of that many dice."""

    word: int
    count: int = 0  # type: ignore[assignment]
    sides: int = 0
    #: These three mean what the game's word says, such as an item, a distance and on whom the effect falls.
    subject: int = 0
    extra: int = 0
    who: int = 0


BySentence = Annotated[list[int], Capacity(MAX_THINGS * MAX_SENTENCES, np.int32, shared=True)]
ByRow = Annotated[list[int], Capacity(MAX_ROWS, np.int32, shared=True)]


@dataclass(slots=True)
class Program:
    """A `Program` holds all the sentences of a design, sorted by thing and then by trigger."""

    #: By thing: a bit for each trigger that it has a sentence for.
    triggers: Annotated[list[int], Capacity(MAX_THINGS, np.int32, shared=True)]
    starts: Annotated[list[int], Capacity(MAX_THINGS * MAX_TRIGGERS + 1, np.int32, shared=True)]

    #: The first row of a sentence's conditions, and of its effects, which follow them.
    conditions: BySentence
    effects: BySentence
    #: The sentence's number among those that fire once a game, counted from 1; else 0.
    once: BySentence
    #: Where the sentence stands in its thing's `does`, counted from 0.
    place: BySentence

    word: ByRow
    count: ByRow
    sides: ByRow
    subject: ByRow
    extra: ByRow
    who: ByRow


def compile_sentences(
    things: Sequence[Sequence[Sentence]], triggers: Sequence[str], encode: Callable[[Phrase], Iterable[Row]]
) -> Packed[Program]:
    """Return the program of some things, each given by its sentences and known by its place in the list.

    A trigger's number is its place in `triggers`. `encode` gives the rows, usually one, of a condition or an effect.
    """
    record, rows = new_record(Program), list[Row]()
    sentences = once = 0
    for thing, does in enumerate(things):
        for place, sentence in sorted(enumerate(does), key=lambda each: triggers.index(each[1].when)):
            trigger = triggers.index(sentence.when)
            record["triggers"][thing] |= 1 << trigger
            record["starts"][thing * MAX_TRIGGERS + trigger + 1] += 1
            once += sentence.once_a_game
            record["once"][sentences], record["place"][sentences] = once * sentence.once_a_game, place
            record["conditions"][sentences] = len(rows)
            rows += [row for phrase in sentence.conditions for row in encode(phrase)]
            record["effects"][sentences] = len(rows)
            _add_effects(rows, sentence, encode)
            sentences += 1
    record["starts"][:] = np.cumsum(record["starts"])
    for name, column in zip(Row._fields, zip(*rows, strict=True), strict=False):
        record[name][: len(rows)] = column
    return Packed(Program, record)


def _add_effects(rows: list[Row], sentence: Sentence, encode: Callable[[Phrase], Iterable[Row]]) -> None:
    rows += [row for phrase in sentence.effects for row in encode(phrase)]
    if not sentence.fork:
        rows.append(Row(END))
        return
    is_roll = sentence.fork == "roll"
    ways = D6 if is_roll else len(sentence.branches)
    fork = len(rows)
    rows += [Row(ROLL if is_roll else CHOOSE, ways), *[Row(BRANCH)] * ways]
    for option, branch in enumerate(sentence.branches, 1):
        for way in branch.faces if is_roll else (option,):
            rows[fork + way] = Row(BRANCH, subject=len(rows))
        rows += [*(row for phrase in branch.effects for row in encode(phrase)), Row(END)]


@rule
def first_sentence(program: Program, thing: int, trigger: int) -> int:
    """Return the first of a thing's sentences for a trigger. They end before `first_sentence` of the next trigger."""
    return program.starts[thing * MAX_TRIGGERS + trigger]


@rule
def branch_of(program: Program, fork: int, way: int) -> int:
    """Return the first row of the branch that a face or an option, counted from 1, takes at the row of a fork."""
    return program.subject[fork + way]


@rule
def roll_amount(program: Program, row: int, dice: Dice, stream: int) -> int:
    """Return a row's amount, rolling its dice if it has any."""
    if program.sides[row] == 0:
        return program.count[row]
    total = 0
    for _ in range(program.count[row]):
        total += roll(dice, stream, program.sides[row])
    return total
