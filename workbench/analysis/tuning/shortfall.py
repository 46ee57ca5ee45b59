"""This module says in one number how far figures are from their targets, and how much of that may be luck."""

import math
from collections.abc import Sequence

import numpy as np

from workbench.analysis.figures.estimates import Numbers
from workbench.analysis.tuning.journal import Reading
from workbench.analysis.tuning.targets import Target

#: Standard errors in a 95% interval's half.
INTERVAL_ERRORS = 1.96
#: The search aims this many of the confirmation's standard errors inside a range, so that it can be confirmed.
_SAFETY_ERRORS = 4.5
#: A miss of 1 is this share of a figure's size, or of a share's standard deviation.
_STEP = 0.05
#: The miss of a figure that no game gave.
_HOPELESS = 1000.0


def figure_values(reading: Reading) -> Numbers:
    """Return each target's figure.

    A length that was cut off counts as unknown, or the search would shorten games by stalling or stopping them.
    """
    return np.array([math.nan if one.bound else one.value for one in reading.estimates])


def standard_errors(reading: Reading) -> Numbers:
    """Return each figure's standard error, from its interval's longer half, since a median's may be lopsided."""
    halves = [np.maximum(one.value - one.low, one.high - one.value) for one in reading.estimates]
    return np.array([_HOPELESS if np.isnan(half) else half / INTERVAL_ERRORS for half in halves])


class Shortfall:
    """A `Shortfall` scores readings against the targets, each narrowed so that fresh games can confirm it."""

    def __init__(self, targets: Sequence[Target], start: Reading, start_games: int, confirming_games: int) -> None:
        self._targets = targets
        self._steps = np.array([_step(target) for target in targets])
        low, high = np.array([target.low for target in targets]), np.array([target.high for target in targets])
        spreads = standard_errors(start) * math.sqrt(start_games)
        for index, target in enumerate(targets):
            if target.unit == "share" or math.isnan(start.estimates[index].high):
                spreads[index] = self._steps[index] / _STEP
            elif start.estimates[index].value > 0:
                # A count spreads in proportion to its size, which will be the target's.
                spreads[index] *= min(1.0, _size(target) / start.estimates[index].value)
        margins = np.minimum(_SAFETY_ERRORS * spreads / math.sqrt(confirming_games), (high - low) / 2)
        self._low, self._high = low + margins, high - margins

    def misses(self, figures: Numbers) -> Numbers:
        """Return each target's miss: above 0 if the figure is too high, and below 0 if it is too low."""
        off: Numbers = (figures - np.clip(figures, self._low, self._high)) / self._steps
        return np.nan_to_num(off, nan=_HOPELESS)

    def miss(self, figures: Numbers) -> float:
        """Add up the sizes of all the misses."""
        return float(np.abs(self.misses(figures)).sum())

    def stands_out(self, reading: Reading, games: int, fewer: int) -> bool:
        """Say whether as few as `fewer` games could tell this design from one that is half as far off."""
        noise = standard_errors(reading) * math.sqrt(games / fewer) / self._steps
        return bool((np.abs(self.misses(figure_values(reading))) > 4 * noise).any())

    def gain(self, old: Reading, new: Reading) -> float:
        """Return the standard errors by which a figure that was off moved the right way, or 0 if all is no nearer."""
        before, after = figure_values(old), figure_values(new)
        if self.miss(after) >= self.miss(before):
            return 0.0
        moved = np.nan_to_num((before - after) * np.sign(self.misses(before)))
        sureness = moved / np.maximum(np.hypot(standard_errors(old), standard_errors(new)), 1e-12)
        return math.inf if (np.isnan(before) & ~np.isnan(after)).any() else float(sureness.max())

    def loss(self, old: Reading, new: Reading) -> float:
        """Return the standard errors by which the new miss exceeds the old."""
        off = self.misses(figure_values(new)) != 0
        noise = float(np.linalg.norm((np.hypot(standard_errors(old), standard_errors(new)) / self._steps)[off]))
        return (self.miss(figure_values(new)) - self.miss(figure_values(old))) / max(noise, 1e-12)

    def met(self, reading: Reading) -> bool:
        """Say whether every figure's whole interval lies inside its target."""
        return all(target.verdict(one) == "met" for target, one in zip(self._targets, reading.estimates, strict=True))


def room_inside(targets: Sequence[Target], reading: Reading) -> float:
    """Return the standard errors by which the worst figure is inside its range, which is below 0 if it is outside."""
    figures = figure_values(reading)
    inside = np.minimum(figures - [one.low for one in targets], [one.high for one in targets] - figures) + 1e-9
    return float(np.nan_to_num(inside / np.maximum(standard_errors(reading), 1e-12), nan=-math.inf).min())


def _size(target: Target) -> float:
    ends = [end for end in (target.low, target.high) if math.isfinite(end)]
    return sum(ends) / len(ends)


def _step(target: Target) -> float:
    size = _size(target)
    if target.unit == "share":
        return _STEP * math.sqrt(max(size * (1 - size), 0.001))
    return _STEP * (0.5 if target.unit == "gap" else max(size, 0.1))
