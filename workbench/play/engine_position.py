"""The part of a `Position` that is the same in every game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar, cast

from engine.common.dice import Dice
from engine.common.stand_ins import with_stand_ins
from workbench.files.script_text import Line
from workbench.model.design import Design
from workbench.play.position import Happened


class _Game(Protocol):
    round: int
    #: Negative if there is none.
    winner: int
    dice: Dice


class _Table(Protocol):
    """An engine's game, with the names that a script uses and the record of its current line."""

    design: Design

    @property
    def game(self) -> _Game: ...

    def copy(self) -> Self: ...

    def begin_line(self) -> None: ...


class _Bots(Protocol):
    def choose(self, game: Any) -> int: ...

    def wins(self, start: Any, players: int, seed: int, first: int, count: int) -> list[int]: ...


TableT = TypeVar("TableT", bound=_Table)


@lru_cache(maxsize=8)
def _seated(design: Design, bots: tuple[str, ...]) -> _Bots:
    return cast(_Bots, design.game.simulator(design, bots))


@dataclass(frozen=True)
class EnginePosition(ABC, Generic[TableT]):
    state: TableT

    #: The streams of luck that bots break ties with, and how far each line of a script moves them on.
    whim_streams: ClassVar[range]
    whims_a_line: ClassVar[int]

    @property
    @abstractmethod
    def players(self) -> tuple[str, ...]: ...

    @abstractmethod
    def _check_expectation(self, line: Line) -> Happened: ...

    @abstractmethod
    def _perform_action(self, line: Line) -> Happened: ...

    @abstractmethod
    def _act_and_spell(self, action: int) -> Happened: ...

    @property
    def round(self) -> int:
        return self.state.game.round

    @property
    def winner(self) -> int | None:
        return self.state.game.winner if self.state.game.winner >= 0 else None

    def copy(self) -> Self:
        return replace(self, state=self.state.copy())

    def perform(self, line: Line) -> Happened:
        if line.keyword == "expect":
            return self._check_expectation(line)
        self.state.begin_line()
        # A bot that takes over must not break its ties the same way after every line.
        for stream in self.whim_streams:
            self.state.game.dice.drawn[stream] += self.whims_a_line
        return self._perform_action(line)

    def perform_for_bot(self, bots: Sequence[str]) -> Happened:
        self.state.begin_line()
        return self._act_and_spell(_seated(self.state.design, tuple(bots)).choose(self.state.game))

    def wins(self, bots: Sequence[str], seed: int, first: int, count: int) -> list[int]:
        # A chart takes tens of thousands of games, which look-ahead bots would need an hour for.
        quick = with_stand_ins(bots)
        return _seated(self.state.design, quick).wins(self.state.game, len(self.players), seed, first, count)
