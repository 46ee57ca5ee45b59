"""The part of a simulator that is the same for every game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import IntEnum
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.batch import Batch
from engine.records import Record, blank, clone, new_record, pack
from engine.tally import Tally, section

GameT = TypeVar("GameT")
MindsT = TypeVar("MindsT")
Rows = NDArray[np.int32]


class BotGames(ABC, Generic[GameT, MindsT]):
    """Whole games between bots, from one starting position.

    The compiled loop itself is each game's own: a cached function that took both games' records could mix them up.
    """

    columns: tuple[str, ...]

    def __init__(self, start: GameT, minds: MindsT, tallies: Mapping[IntEnum, int]) -> None:
        """`tallies` has the first slot and the length of each. A slot's name in lower case is the tally's name."""
        self.start, self.minds = start, minds
        self._start, self._minds, self._tallies = pack(start), pack(minds), tallies

    @abstractmethod
    def _play_compiled(self, games: Record, minds: Record, seed: int, first: int, rows: Rows, tally: Record) -> None:
        """Play on from `games[0]` once for each row. `games[1]` is the table that they are played on."""

    @abstractmethod
    def _play_plain(self, game: GameT, minds: MindsT, seed: int, number: int, row: Rows, tally: Tally) -> None: ...

    def play(self, seed: int, first: int, count: int, start: GameT | None = None) -> Batch:
        """Whole games; or with `start`, that game played on to its end, each time with new luck."""
        games = np.empty(2, self._start.dtype)
        games[0] = self._start if start is None else pack(start)
        rows, tally = np.zeros((count, len(self.columns)), np.int32), new_record(Tally)
        self._play_compiled(games, self._minds.copy(), seed, first, rows, tally)
        return Batch(rows, {slot.name.lower(): section(tally, slot, size) for slot, size in self._tallies.items()})

    def play_uncompiled(self, seed: int, first: int, count: int) -> Rows:
        """The rows of `play` from the same source as plain Python, for the debugger, tests and benchmarks."""
        rows, tally, minds = np.zeros((count, len(self.columns)), np.int32), blank(Tally), clone(self.minds)
        for index, row in enumerate(rows):
            self._play_plain(clone(self.start), minds, seed, first + index, row, tally)
        return rows

    def wins(self, start: GameT, players: int, seed: int, first: int, count: int) -> list[int]:
        """Each player's, in games played on from `start`."""
        winners = self.play(seed, first, count, start).rows[:, self.columns.index("winner")]
        return list(map(int, np.bincount(winners, minlength=players + 1)[1:]))
