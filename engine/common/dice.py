"""This module makes every random outcome.

A game's luck is a function of its seed, its number and the stream that is asked.
"""

from dataclasses import dataclass
from typing import Annotated

from engine.runtime.compiled import hot_rule, rule
from engine.runtime.records import Capacity

STREAMS = 32
MAX_DICE = 256  # in one action
D6 = 6
WORD = 0xFFFFFFFF


@dataclass(slots=True)
class Dice:
    """The `Dice` hold a game's separate streams of luck, and the rolls of the current action."""

    key: int
    second_key: int
    drawn: Annotated[list[int], Capacity(STREAMS)]
    #: What a script wants the dice of this action to show.
    dictated: Annotated[list[int], Capacity(MAX_DICE)]
    dictated_count: int
    #: The dice of this action so far, and the sides of each.
    rolled: Annotated[list[int], Capacity(MAX_DICE)]
    sides: Annotated[list[int], Capacity(MAX_DICE)]
    rolled_count: int


@rule
def scramble(word: int) -> int:
    """Return a one-to-one hash of 32 bits. Both factors are below 2**31, so that an int64 never overflows."""
    word &= WORD
    word = (word ^ word >> 16) * 0x21F0AAAD & WORD
    word = (word ^ word >> 15) * 0x735A2D97 & WORD
    return word ^ word >> 15


@rule
def seed_dice(dice: Dice, seed: int, game_number: int) -> None:
    """Start every stream of luck afresh, for this game of the run with this seed."""
    dice.key = scramble(game_number ^ scramble(seed + 0x9E3779B9))
    dice.second_key = scramble(seed ^ scramble(dice.key + 0x3C6EF372))
    for stream in range(STREAMS):
        dice.drawn[stream] = 0


@hot_rule
def random_word(dice: Dice, stream: int) -> int:
    """Return the next 32 random bits of a stream."""
    dice.drawn[stream] += 1
    return scramble(scramble((dice.drawn[stream] * STREAMS + stream) ^ dice.key) + dice.second_key)


@rule
def random_below(dice: Dice, stream: int, limit: int) -> int:
    """Return a random number from 0 to limit - 1, for a limit below 2**31."""
    return random_word(dice, stream) * limit >> 32


@rule
def roll(dice: Dice, stream: int, sides: int) -> int:
    """Roll a die that the players see.

    A dictated face that the die lacks counts as its highest; scripts then refuse the line. A dictated die uses up its
    luck too, so that writing down what was rolled changes no later roll.
    """
    index, face = dice.rolled_count, 1 + random_below(dice, stream, sides)
    if index < dice.dictated_count:
        face = min(dice.dictated[index], sides)
    dice.rolled[index] = face
    dice.sides[index] = sides
    dice.rolled_count = index + 1
    return face


@rule
def with_tie_break(cost: int, salt: int, option: int) -> int:
    """Return a key to minimise, which orders costs less than 2 apart at random.

    `salt` is one random word a decision.
    """
    return (cost << 20) + (scramble(salt + option) >> 11)
