"""This module plays the setups of experiments, all on the same luck, and estimates the contrasts between them."""

import math
import time
from dataclasses import dataclass, replace

import numpy as np

from workbench.analysis.figures.estimates import Estimate, Numbers, change_on_shared_luck
from workbench.analysis.runs.runner import Runner
from workbench.analysis.worth.experiments import Contrast, Setup
from workbench.model.design import Design
from workbench.model.run_settings import seat_count

#: Setting up takes some time, so an errand lasts longer than the call of a plain run.
_ERRAND_SECONDS = 0.25
_GAMES_TO_TIME = 16
_LEAST_SECONDS = 0.002  # A coarse clock may show none.
#: A glance plays this part of the games, and settles a sign that lies this many half-intervals from 0.
_GLANCE, _BEYOND_DOUBT = 8, 2.0


@dataclass(frozen=True)
class _Games:
    """`_Games` is an errand. It gives each game's winner, and the processor's seconds for playing."""

    setup: Setup
    bots: tuple[str, ...]
    seed: int
    first: int
    games: int

    def __call__(self, design: Design) -> tuple[Numbers, float]:
        play = self.setup.prepare(design, self.bots)
        play(self.seed, self.first, 0)  # Compiling is not to be timed.
        began = time.thread_time()
        return play(self.seed, self.first, self.games).astype(np.int8), time.thread_time() - began


class PairedGames:
    """`PairedGames` plays each setup once, when a contrast first needs it. Game k has the same luck in all of them."""

    def __init__(self, runner: Runner, design: Design, games: int, seed: int, bots: tuple[str, ...]) -> None:
        """`games` are shared out between the seats, each of which has the thing in its turn."""
        self._runner, self._design, self._seed, self._bots = runner, design, seed, bots
        #: How many games each setup gets.
        self.each = math.ceil(games / seat_count(design))
        self._winners: dict[Setup, Numbers] = {}
        self._errand_size = 0

    def games_needed(self, *contrasts: Contrast) -> int:
        """Count the games that these contrasts still need."""
        return sum(self.each - self._played(setup) for setup in _setups_of(*contrasts))

    def estimate(self, contrast: Contrast) -> Estimate:
        """Estimate a contrast. The games of one number count as one, since they share their luck."""
        return self._estimate(contrast, self.each)

    def estimate_sign(self, contrast: Contrast) -> Estimate:
        """Estimate a contrast, from only the first games if those leave no doubt on which side of 0 it lies."""
        glance = self._estimate(contrast, math.ceil(self.each / _GLANCE))
        is_settled = abs(glance.value) > _BEYOND_DOUBT * (glance.high - glance.low) / 2
        return glance if is_settled and self.games_needed(contrast) else self.estimate(contrast)

    def never_matters(self, contrast: Contrast) -> bool:
        """Tell whether the contrast is 0 in every game."""
        return not self._changes(contrast, self.each).any()

    def forget(self, keeping: list[Contrast]) -> None:
        """Free the games that none of these contrasts needs."""
        self._winners = {setup: self._winners[setup] for setup in _setups_of(*keeping) if setup in self._winners}

    def _played(self, setup: Setup) -> int:
        return len(self._winners.get(setup, ()))

    def _estimate(self, contrast: Contrast, games: int) -> Estimate:
        seats = len({term.seat for term in contrast})
        return replace(change_on_shared_luck(self._changes(contrast, games)[None]), games=games * seats)

    def _changes(self, contrast: Contrast, games: int) -> Numbers:
        self._play([setup for setup in _setups_of(contrast) if self._played(setup) < games], games)
        changes = np.zeros(games)
        for setup, seat, weight in contrast:
            changes += weight * (self._winners[setup][:games] == seat + 1)
        return changes.round(12)  # Thirds that cancel must leave nothing.

    def _play(self, setups: list[Setup], games: int) -> None:
        """Play each setup on, until it has so many games."""
        if not setups:
            return
        size = self._errand_size = self._errand_size or self._size_for(setups[0])
        errands = [
            _Games(setup, self._bots, self._seed, first, min(size, games - first))
            for setup in setups
            for first in range(self._played(setup), games, size)
        ]
        parts = {setup: [self._winners.get(setup, np.empty(0, np.int8))] for setup in setups}
        for errand, (winners, _) in zip(errands, self._runner.play_errands(self._design, errands), strict=True):
            parts[errand.setup].append(winners)
        self._winners |= {setup: np.concatenate(each) for setup, each in parts.items()}

    def _size_for(self, setup: Setup) -> int:
        """Time a few games, to give each errand as many as fit. How they are shared out never changes a result."""
        if self.each <= _GAMES_TO_TIME:
            return self.each
        ((_, seconds),) = self._runner.play_errands(
            self._design, [_Games(setup, self._bots, self._seed, 0, _GAMES_TO_TIME)]
        )
        return max(1, int(_GAMES_TO_TIME * _ERRAND_SECONDS / max(seconds, _LEAST_SECONDS)))


def _setups_of(*contrasts: Contrast) -> list[Setup]:
    return list(dict.fromkeys(term.setup for contrast in contrasts for term in contrast))
