"""Counts that are summed over games, with enough kept to give each an interval."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from engine.runtime.compiled import rule
from engine.runtime.records import Capacity, Record

CAPACITY = 28_000
_LARGEST_COUNT = 1_000_000  # its square, summed over the most games of a run, fits an int64


@dataclass(slots=True)
class Slot:
    total: int
    squares: int
    games: int
    last_game: int
    in_last_game: int


@dataclass(slots=True)
class Tally:
    slots: Annotated[list[Slot], Capacity(CAPACITY)]
    #: Counted from 1; raise it before each game.
    game: int


@rule
def add(tally: Tally, index: int, amount: int) -> None:
    slot = tally.slots[index]
    if slot.last_game != tally.game:
        slot.last_game = tally.game
        slot.in_last_game = 0
        slot.games += 1
    before = slot.in_last_game
    after = min(before + amount, _LARGEST_COUNT)
    slot.total += after - before
    slot.squares += after * after - before * before
    slot.in_last_game = after


@rule
def is_touched(tally: Tally, index: int) -> bool:
    """In the current game."""
    return tally.slots[index].last_game == tally.game


def section(tally: Record, first: int, length: int) -> NDArray[np.int64]:
    """Some slots, in the form of `Batch.tallies`."""
    slots = tally["slots"][first : first + length]
    return np.column_stack([slots["total"], slots["squares"], slots["games"]])
