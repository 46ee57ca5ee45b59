"""This module learns what each knob does to the figures, and chooses the next edits to try on the best design.

Each edit changes one knob, however many there are.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import dist

import numpy as np
import optuna
from optuna.distributions import BaseDistribution, CategoricalDistribution, IntDistribution
from optuna.trial import Trial, create_trial
from scipy.special import expit

from engine.common.grid import Cell
from workbench.analysis.figures.estimates import Numbers
from workbench.analysis.tuning.knobs import Knob, Setting
from workbench.analysis.tuning.request import Candidate, Edit, TuningRequest
from workbench.analysis.tuning.shortfall import Shortfall

#: The log odds, before any game, that a knob moves a given figure.
_PRIOR = -2.2
#: A real effect's variance is taken as this multiple of the noise's, noise included.
_REAL = 5.0
_TINY = 1e-12
#: What a change of size 1 weighs against the miss.
_THRIFT = 0.05
_MOST_TOGETHER = 3
_KNOB = "knob"
_STARTUP_TRIALS = 4
#: TPE takes longer with each trial that it knows of.
_MOST_REMEMBERED = 300


@dataclass(frozen=True)
class Shift:
    """A `Shift` is a change in each target's figure, with its variance."""

    by: Numbers
    variance: Numbers


class KnobEffects:
    """`KnobEffects` knows how each value of one knob would move the figures, from the best design so far.

    Some tests look good by luck, so a shift is believed only as far as all the knob's tests bear it out.
    """

    def __init__(self, knob: Knob) -> None:
        self._is_number = knob.limits is not None
        self.setting = knob.present
        self.measured: dict[Setting, Shift] = {}
        self._belief: tuple[Numbers, Numbers] | None = None

    def note(self, value: Setting, shift: Shift) -> None:
        """Record a test of a value, weighed with any earlier test of it by their variances."""
        variance = np.maximum(shift.variance, _TINY)
        if old := self.measured.get(value):
            weight = variance / (old.variance + variance)
            self.measured[value] = Shift(weight * old.by + (1 - weight) * shift.by, weight * old.variance)
        else:
            self.measured[value] = Shift(shift.by, variance)
        self._belief = None

    def turn_to(self, value: Setting) -> None:
        """Count every shift from this value, which the best design now has."""
        taken = self.measured.pop(value)
        self.measured = {
            other: Shift(shift.by - taken.by, shift.variance + taken.variance) for other, shift in self.measured.items()
        } | {self.setting: Shift(-taken.by, taken.variance)}
        self.setting, self._belief = value, None

    def age(self) -> None:
        """Make the tests so far count for less than new ones, because another knob has changed."""
        self.measured = {value: Shift(shift.by, 1.5 * shift.variance) for value, shift in self.measured.items()}
        self._belief = None

    def expected(self, value: Setting) -> Numbers:
        """Predict the shift for a value that was measured, or for any value of a number that has a measured one."""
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
        """Return for each figure the chance that the knob moves it at all, and a straight line's slope."""
        shifts = np.nan_to_num([shift.by for shift in self.measured.values()])
        weights = 1 / np.array([shift.variance for shift in self.measured.values()])
        evidence = (shifts**2 * weights * (1 - 1 / _REAL) - np.log(_REAL)) / 2
        distances = np.array([[self._distance(value)] for value in self.measured])
        slope = (weights * distances * shifts).sum(axis=0) / np.maximum((weights * distances**2).sum(axis=0), _TINY)
        return expit(_PRIOR + evidence.sum(axis=0)), slope


class Proposals:
    """`Proposals` holds the best design so far, and suggests edits to it.

    It remembers effects rather than scores, which are worked out anew because the best design changes.
    """

    def __init__(self, request: TuningRequest, shortfall: Shortfall, figures: Numbers) -> None:
        self._request, self._shortfall = request, shortfall
        self._effects = [KnobEffects(knob) for knob in request.knobs]
        self._ruled_out: set[Edit] = set()
        self._openings = _openings(request.knobs, random.Random(request.seed))
        self.best: Candidate = ()
        #: The best design's figures.
        self.figures = figures

    def applied(self, edits: Sequence[Edit]) -> Candidate:
        """Return the best design with these edits made."""
        settings, knobs = dict(self.best) | dict(edits), self._request.knobs
        return tuple((knob, settings[knob]) for knob in sorted(settings) if settings[knob] != knobs[knob].present)

    def score(self, edits: Sequence[Edit]) -> float:
        """Predict what the edits come to, if their effects add up. Lower is better."""
        shift = sum((self._effects[knob].expected(value) for knob, value in edits), np.zeros(len(self.figures)))
        # A figure that the best design lacks is shifted from 0.
        figures = np.where(np.isnan(self.figures) & (shift != 0), shift, self.figures + shift)
        return self._shortfall.miss(figures) + _THRIFT * self._request.size(self.applied(edits))

    def note(self, edit: Edit, shift: Shift) -> None:
        """Record how an edit moved the figures in a test."""
        self._effects[edit[0]].note(edit[1], shift)

    def rule_out(self, edit: Edit) -> None:
        """Stop suggesting an edit, until the best design changes."""
        self._ruled_out.add(edit)

    def accept(self, edits: Sequence[Edit], figures: Numbers) -> None:
        """Make the edits part of the best design, which now has these figures."""
        for effects in self._effects:
            effects.age()
        for knob, value in edits:
            self._effects[knob].turn_to(value)
        self._ruled_out.clear()
        self.best, self.figures = self.applied(edits), figures

    def is_new(self, edit: Edit) -> bool:
        """Say whether an edit is untested, would change something, and is not ruled out."""
        effects = self._effects[edit[0]]
        return edit[1] not in effects.measured and edit[1] != effects.setting and edit not in self._ruled_out

    def openings(self) -> Iterator[Edit]:
        """Yield a bold step each way on every knob, to find those that matter."""
        return filter(self.is_new, self._openings)

    def along_trends(self, count: int) -> list[Edit]:
        """Suggest untried values of numbers, where the tests so far point."""
        guesses = []
        for index, knob in enumerate(self._request.knobs):
            if knob.limits and self._effects[index].measured:
                guesses += self._best_of([edit for value in knob.options if self.is_new(edit := (index, value))], 1)
        return self._best_of(guesses, count)

    def promising(self, count: int) -> list[Edit]:
        """Return the tested edits that are expected to help most."""
        return self._best_of(self._measured(), count)

    def underrated(self, count: int) -> list[Edit]:
        """Return the tested edits that would help most, if their tests so far have been unlucky."""
        towards = -np.sign(self._shortfall.misses(self.figures))

        def at_best(edit: Edit) -> float:
            shift = self._effects[edit[0]].measured[edit[1]]
            return self._shortfall.miss(self.figures + shift.by + towards * np.sqrt(shift.variance))

        return sorted((edit for edit in self._measured() if edit not in self._ruled_out), key=at_best)[:count]

    def bundles(self, edits: Sequence[Edit]) -> list[tuple[Edit, ...]]:
        """Return the best of these edits alone and the best few together, the likelier first."""
        known = [edit for edit in edits if edit not in self._ruled_out]
        alone = [(edit,) for edit in known]
        together = [
            bundle
            for count in range(2, _MOST_TOGETHER + 1)
            for bundle in combinations(known, count)
            if _compatible(bundle)
        ]
        best = [min(bundles, key=self.score) for bundles in (alone, together) if bundles]
        return sorted((bundle for bundle in best if self.score(bundle) < self.score(())), key=self.score)

    def study(self, seed: int) -> optuna.Study:
        """Start Optuna's TPE sampler, and tell it how every edit so far would score on the best design."""
        verbosity = optuna.logging.get_verbosity()
        optuna.logging.set_verbosity(optuna.logging.WARNING)
        sampler = optuna.samplers.TPESampler(
            seed=seed, n_startup_trials=_STARTUP_TRIALS, multivariate=False, constant_liar=False
        )
        study = optuna.create_study(sampler=sampler)
        optuna.logging.set_verbosity(verbosity)
        for edit in sorted(self._measured(), key=lambda edit: self.score([edit]))[:_MOST_REMEMBERED]:
            self.tell(study, edit)
        return study

    def ask(self, study: optuna.Study, count: int) -> list[Edit]:
        """Suggest up to `count` untried edits: for each that TPE draws, the nearest on its knob or on a later one."""
        edits: list[Edit] = []
        for _ in range(count):
            trial = study.ask()
            edit = self._draw(trial, edits)
            study.tell(trial, state=optuna.trial.TrialState.FAIL)  # `tell` enters the edit that was really tried
            edits += [edit] if edit else []
        return edits

    def tell(self, study: optuna.Study, edit: Edit) -> None:
        """Tell TPE the score of an edit, if it was measured."""
        if edit[1] in self._effects[edit[0]].measured:
            knob = self._request.knobs[edit[0]]
            axes = _axes(knob)
            distributions: dict[str, BaseDistribution] = {_KNOB: CategoricalDistribution(self._names()), **axes}
            params = {_KNOB: knob.name, **dict(zip(axes, knob.point(edit[1]), strict=True))}
            study.add_trial(create_trial(params=params, distributions=distributions, value=self.score([edit])))

    def _draw(self, trial: Trial, taken: Sequence[Edit]) -> Edit | None:
        names = self._names()
        drawn = names.index(trial.suggest_categorical(_KNOB, names))
        for index in (*range(drawn, len(names)), *range(drawn)):
            knob = self._request.knobs[index]
            if untried := [one for one in knob.options if self.is_new((index, one)) and (index, one) not in taken]:
                point = [trial.suggest_int(name, axis.low, axis.high) for name, axis in _axes(knob).items()]
                return index, min(untried, key=lambda value: dist(knob.point(value), point))
        return None

    def _names(self) -> list[str]:
        return [knob.name for knob in self._request.knobs]

    def _measured(self) -> list[Edit]:
        return [(knob, value) for knob, effects in enumerate(self._effects) for value in effects.measured]

    def _best_of(self, edits: Sequence[Edit], count: int) -> list[Edit]:
        """Return the best few of these edits, among those that are expected to help."""
        now, scores = self.score(()), {edit: self.score([edit]) for edit in edits if edit not in self._ruled_out}
        return sorted((edit for edit in scores if scores[edit] < now), key=scores.__getitem__)[:count]


def _compatible(edits: Sequence[Edit]) -> bool:
    """Say whether no knob is turned twice, and no two pieces go to one cell."""
    cells = [value for _, value in edits if isinstance(value, Cell)]
    return len(dict(edits)) == len(edits) and len(set(cells)) == len(cells)


def _axes(knob: Knob) -> dict[str, IntDistribution]:
    points = zip(*map(knob.point, (knob.present, *knob.options)), strict=True)
    return {f"{knob.name}/{axis}": IntDistribution(min(line), max(line)) for axis, line in enumerate(points)}


def _openings(knobs: Sequence[Knob], luck: random.Random) -> list[Edit]:
    """List the bold first steps, with every knob once before any twice."""
    firsts: list[Edit] = []
    seconds: list[Edit] = []
    for index, knob in enumerate(knobs):
        if isinstance(knob.present, Cell):
            bold = luck.sample(knob.options, min(2, len(knob.options)))
        else:
            bold = list(dict.fromkeys((knob.options[0], knob.options[-1])))
            luck.shuffle(bold)
        firsts.append((index, bold[0]))
        seconds += [(index, value) for value in bold[1:]]
    luck.shuffle(firsts)
    luck.shuffle(seconds)
    return firsts + seconds
