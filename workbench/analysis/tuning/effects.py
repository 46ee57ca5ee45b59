"""What is known of each value of one knob: how it would move the figures, from the best design so far."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from workbench.analysis.figures.estimates import Numbers
from workbench.analysis.tuning.knobs import Knob, Setting

#: The log odds, before any game, that a knob moves a given figure.
_PRIOR = -2.2
#: A real effect's variance is taken as this multiple of the noise's, noise included.
_REAL = 5.0
_TINY = 1e-12


@dataclass(frozen=True)
class Shift:
    """A change in each target's figure, and its variance."""

    by: Numbers
    variance: Numbers


class Effects:
    """Some tests look good by luck, so a shift is believed only as far as all the knob's tests bear it out."""

    def __init__(self, knob: Knob) -> None:
        self._is_number = knob.limits is not None
        self.setting = knob.present
        self.measured: dict[Setting, Shift] = {}
        self._belief: tuple[Numbers, Numbers] | None = None

    def note(self, value: Setting, shift: Shift) -> None:
        variance = np.maximum(shift.variance, _TINY)
        if old := self.measured.get(value):
            weight = variance / (old.variance + variance)
            self.measured[value] = Shift(weight * old.by + (1 - weight) * shift.by, weight * old.variance)
        else:
            self.measured[value] = Shift(shift.by, variance)
        self._belief = None

    def turn_to(self, value: Setting) -> None:
        """The best design now has this value, so every shift counts from there."""
        taken = self.measured.pop(value)
        self.measured = {
            other: Shift(shift.by - taken.by, shift.variance + taken.variance) for other, shift in self.measured.items()
        } | {self.setting: Shift(-taken.by, taken.variance)}
        self.setting, self._belief = value, None

    def age(self) -> None:
        """Another knob has changed, so new tests should count for more than these."""
        self.measured = {value: Shift(shift.by, 1.5 * shift.variance) for value, shift in self.measured.items()}
        self._belief = None

    def expected(self, value: Setting) -> Numbers:
        """For a value that was measured, or for any value of a number that has one."""
        matters, slope = self._belief = self._belief or self._believed()
        if not self._is_number:
            return np.asarray(matters * self.measured[value].by)
        trend = slope * self._distance(value)
        if shift := self.measured.get(value):
            off = np.nan_to_num(shift.by - trend)
            trend = np.where(np.isnan(shift.by), np.nan, trend + off**3 / (off**2 + 4 * shift.variance))
        return np.asarray(matters * trend)

    def _distance(self, value: Setting) -> int:
        return value - self.setting if isinstance(value, int) and isinstance(self.setting, int) else 0

    def _believed(self) -> tuple[Numbers, Numbers]:
        """For each figure, the chance that the knob moves it at all, and a straight line's slope."""
        shifts = np.nan_to_num([shift.by for shift in self.measured.values()])
        weights = 1 / np.array([shift.variance for shift in self.measured.values()])
        evidence = (shifts**2 * weights * (1 - 1 / _REAL) - np.log(_REAL)) / 2
        distances = np.array([[self._distance(value)] for value in self.measured])
        slope = (weights * distances * shifts).sum(axis=0) / np.maximum((weights * distances**2).sum(axis=0), _TINY)
        return expit(_PRIOR + evidence.sum(axis=0)), slope
