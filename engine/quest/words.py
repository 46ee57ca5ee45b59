"""This module numbers the words of the quest's sentences, and compiles a design's sentences into its program.

In each of these lists, a member's name in lower case is the word's key in the vocabulary.
"""

from enum import IntEnum, auto

from engine.abilities.program import FIRST_WORD, Program, Row, compile_sentences
from engine.abilities.sentences import Amount, Phrase
from engine.quest.layout import Layout
from engine.quest.numbering import THINGS, item_number, numbered_things
from engine.runtime.records import Packed


class When(IntEnum):
    """`When` is what fires a sentence."""

    #: No WHEN: the card is drawn, a walk ends on the cell, or the opponent is beaten.
    MET = 0
    TURN_START = auto()
    USED = auto()
    HIT = auto()
    ROBBED = auto()
    ROBBING = auto()
    OPENED_CACHE = auto()


class Who(IntEnum):
    """`Who` is on whom an effect falls."""

    SELF = 0
    OTHERS = auto()
    EVERYONE = auto()
    RIVAL = auto()


class Word(IntEnum):
    """A `Word` is a condition or an effect. The comments give the row's `subject`."""

    HOLDING = FIRST_WORD  # item
    NOT_HOLDING = auto()  # item
    WANTED = auto()
    NOT_WANTED = auto()
    AT_LEAST_GEMS = auto()
    UNDER_GEMS = auto()
    AT_LEAST_TEARS = auto()
    UNDER_TEARS = auto()

    GAIN_GEMS = auto()
    LOSE_GEMS = auto()
    GAIN_TEARS = auto()
    LOSE_TEARS = auto()
    SKIP = auto()
    GO_TO = auto()  # spot, OWN_HOME, or NOWHERE if it is out of play
    GET = auto()  # item
    LOSE_ITEM = auto()  # item
    DISCARD = auto()
    PLAY_AGAIN = auto()
    DRAW_CARD = auto()
    FIGHT = auto()
    FIGHT_OPPONENT = auto()  # opponent's card
    TAKE_GEMS = auto()
    SWAP = auto()
    PAY_GEMS = auto()
    PAY_TEARS = auto()
    NOTHING = auto()


def program_of(layout: Layout) -> Packed[Program]:
    """Return the sentences of all a design's things as rows, by the numbers of `numbering`."""
    things = numbered_things(layout.quest)
    return compile_sentences(
        [things[number].does if number in things else () for number in range(THINGS)],
        ["" if when == When.MET else when.name.lower() for when in When],
        lambda phrase: [_row(layout, phrase)],
    )


def _row(layout: Layout, phrase: Phrase) -> Row:
    row = Row(Word[phrase.word.upper()], who=Who[phrase.who.upper() or "SELF"])
    for argument in phrase.arguments:
        if isinstance(argument, Amount):
            row = row._replace(count=argument.count, sides=argument.sides)
        else:
            row = row._replace(subject=_subject(layout, row.word, argument))
    return row


def _subject(layout: Layout, word: int, name: str) -> int:
    if word == Word.FIGHT_OPPONENT:
        return [opponent.name for opponent in layout.quest.opponents].index(name)
    return layout.destination_in_play(name) if word == Word.GO_TO else item_number(layout.quest, name)
