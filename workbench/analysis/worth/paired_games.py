"""This module plays the setups of experiments, all on the same luck, and estimates the contrasts between them."""

import math
import time
from dataclasses import dataclass, replace

import numpy as np

from engine.common.batch import Rows
from workbench.analysis.figures.estimates import Estimate, Numbers, change_on_shared_luck
from workbench.analysis.runs.runner import Runner
from workbench.analysis.worth.experiments import Contrast, Setup
from workbench.model.design import Design
from workbench.model.run_settings import seat_count

#: Setting up takes some time, so an errand lasts longer than the call of a plain run.
_ERRAND_SECONDS = 0.25
_GAMES_TO_TIME = 16


@dataclass(frozen=True)
class _Games:
    """`_Games` is an errand. It gives each game's winner, and the seconds that playing took."""

    setup: Setup
    bots: tuple[str, ...]
    seed: int
    first: int
    games: int

    def __call__(self, design: Design) -> tuple[Rows, float]:
        play = self.setup.prepare(design, self.bots)
        play(self.seed, self.first, 0)  # Compiling is not to be timed.
        began = time.perf_counter()
        return play(self.seed, self.first, self.games).astype(np.int8), time.perf_counter() - began


class PairedGames:
    """`PairedGames` plays each setup once, when a contrast first needs it. Game k has the same luck in all of them."""

    def __init__(self, runner: Runner, design: Design, games: int, seed: int, bots: tuple[str, ...]) -> None:
        """`games` are shared out between the seats, each of which has the thing in its turn."""
        self._runner, self._design, self._seed, self._bots = runner, design, seed, bots
        #: How many games each setup gets.
        self.each = math.ceil(games / seat_count(design))
        self._winners: dict[Setup, Rows] = {}
        self._errand_size = 0

    def games_needed(self, *contrasts: Contrast) -> int:
        """Count the games that these contrasts still need."""
        return self.each * len(self._unplayed(*contrasts))

    def estimate(self, contrast: Contrast) -> Estimate:
        """Estimate a contrast. The games of one number count as one, since they share their luck."""
        changes = self._changes(contrast)
        seats = len({term.seat for term in contrast})
        return replace(change_on_shared_luck(changes[None]), games=self.each * seats)

    def never_matters(self, contrast: Contrast) -> bool:
        """Tell whether the contrast is 0 in every game."""
        return not self._changes(contrast).any()

    def forget(self, keeping: list[Contrast]) -> None:
        """Free the games that none of these contrasts needs."""
        needed = {term.setup for contrast in keeping for term in contrast}
        self._winners = {setup: winners for setup, winners in self._winners.items() if setup in needed}

    def _changes(self, contrast: Contrast) -> Numbers:
        self._play(self._unplayed(contrast))
        changes = np.zeros(self.each)
        for setup, seat, weight in contrast:
            changes += weight * (self._winners[setup] == seat + 1)
        return changes.round(12)  # Thirds that cancel must leave nothing.

    def _unplayed(self, *contrasts: Contrast) -> list[Setup]:
        setups = dict.fromkeys(term.setup for contrast in contrasts for term in contrast)
        return [setup for setup in setups if setup not in self._winners]

    def _play(self, setups: list[Setup]) -> None:
        if not setups:
            return
        size = self._errand_size = self._errand_size or self._size_for(setups[0])
        firsts = range(0, self.each, size)
        errands = [
            _Games(setup, self._bots, self._seed, first, min(size, self.each - first))
            for setup in setups
            for first in firsts
        ]
        played = iter(self._runner.play_errands(self._design, errands))
        for setup in setups:
            self._winners[setup] = np.concatenate([next(played)[0] for _ in firsts])

    def _size_for(self, setup: Setup) -> int:
        """Time a few games, to give each errand as many as fit. How they are shared out never changes a result."""
        if self.each <= _GAMES_TO_TIME:
            return self.each
        ((_, seconds),) = self._runner.play_errands(
            self._design, [_Games(setup, self._bots, self._seed, 0, _GAMES_TO_TIME)]
        )
        return max(1, int(_GAMES_TO_TIME * _ERRAND_SECONDS / max(seconds, 1e-9)))
