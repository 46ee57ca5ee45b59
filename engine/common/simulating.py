"""This module is the part of a simulator that is the same for every game."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from enum import IntEnum
from itertools import chain
from typing import Any, Generic, Self, TypeVar

import numpy as np

from engine.common.actions import NO_ACTION
from engine.common.batch import Batch, Rows
from engine.common.stand_ins import LOOK_AHEAD
from engine.common.standings import Standings
from engine.common.tally import Tally, section
from engine.runtime.compiled import Entry
from engine.runtime.records import Copies, Packed, Record, blank, clone, new_record, pack

GameT = TypeVar("GameT")
MindsT = TypeVar("MindsT")
ForesightT = TypeVar("ForesightT")


def new_foresight(cls: type[ForesightT], bots: Sequence[str], stand_ins: object) -> Packed[ForesightT]:
    """Return a game's `Foresight` for these bots: who looks ahead, and the minds that play their imagined games."""
    record = new_record(cls)
    record["seats"][: len(bots)] = [name == LOOK_AHEAD for name in bots]
    record["question"] = NO_ACTION
    if LOOK_AHEAD in bots:  # packing takes longer than a few games do
        pack(stand_ins, record["stand_ins"])
    return Packed(cls, record)


class BotGames(Generic[GameT, MindsT]):
    """`BotGames` plays whole games between bots, from one starting position.

    The `loop` is each game's own, since a cached function that took both games' records could mix them up. It takes
    `games, *tables, minds, seed, first, rows, tally, standings`, and last the foresight if the game has one. For each
    row it copies `games[0]` to `games[1]`, and plays that to its end.
    """

    columns: tuple[str, ...]

    def __init__(
        self,
        loop: Entry[None],
        start: GameT,
        minds: MindsT,
        tallies: Mapping[IntEnum, int],
        tables: Sequence[Packed[Any]] = (),
        foresight: Packed[Any] | None = None,
    ) -> None:
        """Prepare to play.

        `tallies` has the first slot and the length of each; a slot's name in lower case is the tally's name.
        """
        self.start, self.minds = start, minds
        self._start, self._minds = pack(start), pack(minds)
        self._loop, self._tallies, self._tables = loop, tallies, tables
        self._foresights = [foresight] if foresight else []

    def with_minds(self, minds: MindsT) -> Self:
        """Return the same games for bots with other weights, which is far quicker than setting them up again."""
        other = copy(self)
        other.minds, other._minds = minds, pack(minds)
        return other

    def play(self, seed: int, first: int, count: int, start: GameT | None = None) -> Batch:
        """Play whole games; or with `start`, play that game on to its end, each time with new luck."""
        return self._run(start, seed, first, count, [each.record.copy() for each in self._foresights])

    def play_uncompiled(self, seed: int, first: int, count: int) -> Rows:
        """Return the rows of `play` from the same source as plain Python, for the debugger, tests and benchmarks."""
        return self._run_plain(self._loop.plain, seed, first, count, blank(Tally))

    def count(self, seed: int, first: int, games: Sequence[Sequence[int]]) -> Batch:
        """Return what `play` would, for games whose every action is given. The loop's `choose` is overruled."""
        actions, tally = chain.from_iterable(games), new_record(Tally)

        def overruled(choose: Callable[..., int]) -> Callable[..., int]:
            def given(*arguments: object) -> int:
                choose(*arguments)  # It also lists and counts the options, for the figures.
                return next(actions)

            return given

        by_attribute = tally.view((np.record, tally.dtype))
        rows = self._run_plain(self._loop.plain_with("choose", overruled), seed, first, len(games), by_attribute)
        assert next(actions, None) is None, "The games ended before their actions did."
        return self._batch(rows, tally)

    def _run_plain(self, loop: Callable[..., None], seed: int, first: int, count: int, tally: object) -> Rows:
        games, rows = Copies([self.start, self.start]), np.zeros((count, len(self.columns)), np.int32)
        tables, foresights = [each.plain for each in self._tables], [clone(each.plain) for each in self._foresights]
        loop(games, *tables, clone(self.minds), seed, first, rows, tally, blank(Standings), *foresights)
        return rows

    def wins(self, start: GameT, players: int, seed: int, first: int, count: int) -> list[int]:
        """Count each player's wins in games played on from `start`."""
        winners = self.play(seed, first, count, start).rows[:, self.columns.index("winner")]
        return list(map(int, np.bincount(winners, minlength=players + 1)[1:]))

    def _look_ahead(self, game: GameT, usual: int) -> int:
        """Return what the look-ahead bot does in place of its stand-in's action.

        The question goes through the loop, since an Entry of its own would compile all the rules again.
        """
        foresight = self._foresights[0].record.copy()
        foresight["question"] = usual
        self._run(game, 0, 0, 0, [foresight])
        return int(foresight["question"])

    def _run(self, start: GameT | None, seed: int, first: int, count: int, foresights: Sequence[Record]) -> Batch:
        games = np.empty(2, self._start.dtype)
        games[0] = self._start if start is None else pack(start)
        tables, minds = [each.record for each in self._tables], self._minds.copy()
        rows, tally = np.zeros((count, len(self.columns)), np.int32), new_record(Tally)
        self._loop(games, *tables, minds, seed, first, rows, tally, new_record(Standings), *foresights)
        return self._batch(rows, tally)

    def _batch(self, rows: Rows, tally: Record) -> Batch:
        return Batch(rows, {slot.name.lower(): section(tally, slot, size) for slot, size in self._tallies.items()})
