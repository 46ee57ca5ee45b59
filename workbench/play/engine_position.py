"""This module is the part of a `Position` that is the same in every game."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar, cast

from cachetools import LRUCache, cached

from engine.common.dice import Dice
from engine.common.stand_ins import with_stand_ins
from workbench.files.script_text import Line
from workbench.model.design import Design
from workbench.model.made_bots import identities
from workbench.play.position import Happened


class _Game(Protocol):
    round: int
    #: Negative if there is none.
    winner: int
    dice: Dice


class _GameState(Protocol):
    """This holds an engine's game, with the names that a script uses and the record of its current line."""

    design: Design
    actions: list[int]

    @property
    def game(self) -> _Game: ...

    def copy(self) -> Self: ...

    def begin_line(self) -> None: ...


class _Bots(Protocol):
    def choose(self, game: Any) -> int: ...

    def wins(self, start: Any, players: int, seed: int, first: int, count: int) -> list[int]: ...


StateT = TypeVar("StateT", bound=_GameState)


@cached(LRUCache(8), key=lambda design, bots: (design, identities(bots)), lock=threading.Lock())
def _seated(design: Design, bots: tuple[str, ...]) -> _Bots:
    return cast(_Bots, design.game.simulator(design, bots))


@dataclass(frozen=True)
class EnginePosition(ABC, Generic[StateT]):
    """An `EnginePosition` is a `Position` on an engine's game. Each game adds how its lines are read and written."""

    state: StateT

    #: The streams of luck that bots break ties with, and how far each line of a script moves them on.
    whim_streams: ClassVar[Sequence[int]]
    whims_a_line: ClassVar[int]

    @property
    @abstractmethod
    def players(self) -> tuple[str, ...]:
        """These are the players' names, by seat."""

    @abstractmethod
    def _check_expectation(self, line: Line) -> Happened: ...

    @abstractmethod
    def _perform_action(self, line: Line) -> Happened: ...

    @abstractmethod
    def _act_and_spell(self, action: int) -> Happened: ...

    @property
    def round(self) -> int:
        """This is the round that is being played."""
        return self.state.game.round

    @property
    def winner(self) -> int | None:
        """This is the seat that has won, or None."""
        return self.state.game.winner if self.state.game.winner >= 0 else None

    @property
    def actions(self) -> Sequence[int]:
        """These are the engine's actions since the set-up."""
        return self.state.actions

    def copy(self) -> Self:
        """Return a position that can be played on without changing this one."""
        return replace(self, state=self.state.copy())

    def perform(self, line: Line) -> Happened:
        """Carry out an action or an `expect` line."""
        if line.keyword == "expect":
            return self._check_expectation(line)
        self.state.begin_line()
        # A bot that takes over must not break its ties the same way after every line.
        for stream in self.whim_streams:
            self.state.game.dice.drawn[stream] += self.whims_a_line
        return self._perform_action(line)

    def unwritten_lines(self) -> list[str]:
        """Return no lines. A game whose scripts may leave some out at their end says which."""
        return []

    def perform_for_bot(self, bots: Sequence[str]) -> Happened:
        """Carry out the next decision as the actor's bot would."""
        self.state.begin_line()
        return self._act_and_spell(_seated(self.state.design, tuple(bots)).choose(self.state.game))

    def wins(self, bots: Sequence[str], seed: int, first: int, count: int) -> list[int]:
        """Count each player's wins in games played on from here, with stand-ins for the look-ahead bots."""
        # A chart takes tens of thousands of games, which look-ahead bots would need an hour for.
        quick = with_stand_ins(bots)
        return _seated(self.state.design, quick).wins(self.state.game, len(self.players), seed, first, count)
