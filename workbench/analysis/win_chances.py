"""This module finds each player's chance of winning at each turn of a game, by letting bots play on from there."""

import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from workbench.analysis.figures.estimates import Estimate, share
from workbench.model.errors import InputError
from workbench.play.position import Position
from workbench.play.processor_share import current_share
from workbench.play.replay import Replay

MOST_POINTS = 200
#: The games behind each point after each sweep along the game.
SWEEPS = (25, 100, 200, 400)
#: Compiled code cannot be interrupted, so it gets few games at a time.
_GAMES_A_CALL = 100
_UNWATCHED_SECONDS = 5.0
_GIVE_WAY_SECONDS = 0.2


@dataclass(frozen=True)
class ChancePoint:
    """A `ChancePoint` counts each player's wins in the games that were played on from one step of a replay."""

    step: int
    round: int
    wins: tuple[int, ...]
    games: int = 0
    #: The game is over, so `wins` is its outcome and no estimate.
    exact: bool = False

    def chance(self, player: int) -> Estimate:
        """Estimate a player's chance of winning from here."""
        return share(self.wins[player], self.games)

    @property
    def no_winner(self) -> Estimate:
        """This is the chance of a draw or an unfinished game."""
        return share(self.games - sum(self.wins), self.games)


def charted_steps(replay: Replay) -> list[int]:
    """Return the start of each turn, the big moments and the last step. Those of a long game are thinned out evenly."""
    turns = [index for index, step in enumerate(replay.steps) if step.happened.begins_turn]
    moments = [index for index, step in enumerate(replay.steps) if step.happened.moment]
    return sorted({*_thinned(turns), *_thinned(moments), len(replay.steps) - 1}) if replay.steps else []


def _thinned(steps: list[int]) -> list[int]:
    return steps[:: ceil(len(steps) / MOST_POINTS) or 1]


class WinChances:
    """`WinChances` holds one replay's chart, whose `points` fill up and sharpen while `sharpen` runs.

    Any thread may read it.

    Every point plays the same numbered games, so that a bend in the line comes from the position more than from luck.
    """

    def __init__(self, replay: Replay, bots: Sequence[str], seed: int = 0, earlier: "WinChances | None" = None) -> None:
        self.replay, self.bots, self.seed = replay, tuple(bots), seed
        self.steps = charted_steps(replay)
        self._points = earlier._shared_with(self) if earlier else {}

    @property
    def points(self) -> list[ChancePoint]:
        """These are the points that have games so far, in the order of their steps."""
        return [self._points[step] for step in self.steps if step in self._points]

    @property
    def done(self) -> bool:
        """This is true once every point is exact or has all its games."""
        return not any(self._lacks(step, SWEEPS[-1]) for step in self.steps)

    def sharpen(self, carry_on: Callable[[], bool] = lambda: True) -> None:
        """Play more games at every point, sweep after sweep, until done or until `carry_on` returns false."""
        positions = dict[int, Position]()
        for games in SWEEPS:
            for step, position in list(positions.items()) or self._positions():
                positions[step] = position
                while self._lacks(step, games):
                    if not carry_on():
                        return
                    self._play(step, position, games)

    def _lacks(self, step: int, games: int) -> bool:
        point = self._points.get(step)
        return point is None or (not point.exact and point.games < games)

    def _positions(self) -> Iterator[tuple[int, Position]]:
        """Yield the positions that need more games. Walking on from one to the next is quicker than looking each up."""
        position, reached = None, 0
        for step in [step for step in self.steps if self._lacks(step, SWEEPS[-1])]:
            if position is None:
                position = self.replay.position(step)
            else:
                for later in self.replay.steps[reached + 1 : step + 1]:
                    position.perform(later.line)
            reached = step
            yield step, position.copy()

    def _play(self, step: int, position: Position, games: int) -> None:
        players = range(len(position.players))
        if position.actor is None:
            outcome = tuple(int(player == position.winner) for player in players)
            self._points[step] = ChancePoint(step, position.round, outcome, 1, exact=True)
            return
        so_far = self._points.get(step) or ChancePoint(step, position.round, (0,) * len(players))
        count = min(_GAMES_A_CALL, games - so_far.games)
        with current_share().turn():
            more = position.wins(self.bots, self.seed, so_far.games, count)
        wins = tuple(old + new for old, new in zip(so_far.wins, more, strict=True))
        self._points[step] = ChancePoint(step, position.round, wins, so_far.games + count)

    def _shared_with(self, later: "WinChances") -> dict[int, ChancePoint]:
        """Return the points before the first step at which two scripts part."""
        if self._setting() != later._setting():
            return {}
        pairs = enumerate(zip(self.replay.steps, later.replay.steps, strict=False))
        shortest = min(len(self.replay.steps), len(later.replay.steps))
        parting = next((index for index, (ours, theirs) in pairs if ours.happened != theirs.happened), shortest)
        return {step: point for step, point in self._points.copy().items() if step < parting}

    def _setting(self) -> tuple[object, ...]:
        replay = self.replay
        set_up = replay.text.split("\n")[: replay.steps[0].line.number] if replay.steps else None
        return replay.design, set_up, self.bots, self.seed


class LiveChances:
    """`LiveChances` sharpens one chart at a time in the background, for as long as somebody keeps looking."""

    def __init__(self) -> None:
        self.error = ""
        self._chances: WinChances | None = None
        self._thread: threading.Thread | None = None
        self._looked_at = self._resting_until = 0.0

    def follow(self, replay: Replay, bots: Sequence[str], seed: int) -> WinChances:
        """Return this replay's chart at once, and keep sharpening it. Another script stops the work on the last one."""
        chances, self._looked_at = self._chances, time.monotonic()
        if chances is None or (chances.replay, chances.bots, chances.seed) != (replay, tuple(bots), seed):
            chances = self._chances = WinChances(replay, bots, seed, chances)
            self.error = ""
        if not (chances.done or self.error or (self._thread and self._thread.is_alive())):
            self._thread = current_share().thread(self._work, "win chances")
            self._thread.start()
        return chances

    def give_way(self) -> None:
        """Rest for a moment, so that a step has the processor to itself."""
        self._resting_until = time.monotonic() + _GIVE_WAY_SECONDS

    def _may_go_on(self, chances: WinChances) -> bool:
        if (rest := self._resting_until - time.monotonic()) > 0:
            time.sleep(rest)
        return self._chances is chances and self._watched()

    def _watched(self) -> bool:
        return time.monotonic() - self._looked_at < _UNWATCHED_SECONDS

    def _work(self) -> None:
        while (chances := self._chances) and not chances.done and not self.error and self._watched():
            self._sharpen(chances)

    def _sharpen(self, chances: WinChances) -> None:
        try:
            chances.sharpen(lambda: self._may_go_on(chances))
        except Exception as fault:
            # The page must go on, so that the designer can still step and save.
            if not isinstance(fault, InputError):
                traceback.print_exc()
            if self._chances is chances:
                cause = fault if isinstance(fault, InputError) else current_share().describe(fault)
                self.error = f"The chances of winning could not be worked out: {cause}"
