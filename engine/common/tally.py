"""This module sums counts over games, and keeps enough to give each an interval."""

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
    """A `Slot` sums one count and its square over games, and counts the games that touched it."""

    total: int
    squares: int
    games: int
    last_game: int
    in_last_game: int


@dataclass(slots=True)
class Tally:
    """A `Tally` holds the counts that are too many to keep for each game, such as one for each cell."""

    slots: Annotated[list[Slot], Capacity(CAPACITY)]
    #: Counted from 1; raise it before each game.
    game: int


@rule
def add(tally: Tally, index: int, amount: int) -> None:
    """Add to a slot's count in the current game, up to the largest count whose square can be summed."""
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
    """Return whether anything was added to this slot in the current game."""
    return tally.slots[index].last_game == tally.game


def section(tally: Record, first: int, length: int) -> NDArray[np.int64]:
    """Return a stretch of slots, in the form of `Batch.tallies`."""
    slots = tally["slots"][first : first + length]
    return np.column_stack([slots["total"], slots["squares"], slots["games"]])
