"""This module declares what a game hands back for a run of whole games."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

#: What is kept of one game, by column; and of several.
Row = NDArray[np.int32]
Rows = NDArray[np.int32]


@dataclass(frozen=True)
class Batch:
    """A `Batch` holds the results of consecutive games of one seed.

    `rows` has a row a game and the simulator's `columns`. `tallies` holds what is too wide to keep for each game,
    such as a count for each cell. A tally has a row a slot and three columns: the sum of the games' counts, the sum
    of their squares, and the number of games that touched the slot. Tallies of two batches add up.
    """

    rows: Rows
    tallies: Mapping[str, NDArray[np.int64]]


class Simulator(Protocol):
    """A `Simulator` is one design with its bots, ready to play. Threads may share it."""

    @property
    def columns(self) -> tuple[str, ...]:
        """These are the names of the numbers in each game's row."""

    def play(self, seed: int, first: int, count: int) -> Batch:
        """Play games `first` to `first + count - 1`. Compiled code cannot be interrupted, so ask for few at a time."""
