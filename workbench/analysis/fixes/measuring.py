"""This module lets the tuner read a finding's questions as its targets, with a guard against new harm."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from workbench.analysis.figures.estimates import UNKNOWN, Estimate, each_of
from workbench.analysis.findings.asking_again import Answers, Inquiry, inquiry_into
from workbench.analysis.findings.judging import Question, faults_of
from workbench.analysis.findings.results import Finding, Findings
from workbench.analysis.findings.stages import EXACT, EXPLOITS, MAIN, PRICES, STRATEGIES, stage_of
from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.analysis.tuning.journal import Journal, Reading
from workbench.analysis.tuning.measuring import CandidateMeasurer, trace_of
from workbench.analysis.tuning.request import Candidate, TuningRequest
from workbench.analysis.tuning.targets import Target
from workbench.model.errors import InputError
from workbench.model.run_settings import other_seed

#: No fix may break these. Whatever else it makes worse is reported, for the designer to weigh.
_GUARDED = ("seat", "stall", "length")
#: The guard is read for every candidate, so it must hardly ever be tripped by luck.
_GUARD_CONFIDENCE = 0.998
#: A worth is a ratio of two differences, which a few games leave unknown.
_FEWEST_FOR_PRICES = 600
#: A trick, a style or an exact flaw that no longer applies is mended. An unused part that is switched off is not.
_GONE_IS_MENDED = (EXPLOITS, STRATEGIES, EXACT)
#: An inquiry uses fewer streams of luck than this.
_LUCKS_APART = 1_000
_DESIGNS_KEPT = 64


def target_of(question: Question, players: int) -> Target:
    """Turn a question into the target of staying on the good side of its limit."""
    low, high = (-math.inf, question.limit) if question.severe > question.limit else (question.limit, math.inf)
    return Target(question.key, question.label, question.unit, low, high, players, question.key)


def guard_target(players: int) -> Target:
    """Return the target of doing no harm, whose figure comes last in each of a `Gauge`'s readings."""
    return Target("harm", "Harm elsewhere", "count", -math.inf, 0.0, players, "harm")


@dataclass(frozen=True)
class Gauge:
    """A `Gauge` measures designs by one finding's questions."""

    found: Findings
    finding: Finding
    #: The questions to mend, as they were asked of the original design.
    questions: tuple[Question, ...] = ()
    #: By key, the excess that each guarded question may reach.
    allowed: Mapping[str, float] = field(default_factory=dict)

    def inquiry(self, games: int, better: str | None = None) -> Inquiry:
        """Return the inquiry for a reading on so many games. It always has a main run, for the guard."""
        games = max(games, _FEWEST_FOR_PRICES) if stage_of(self.finding) == PRICES else games
        inquiry = inquiry_into(self.found, [self.finding], games, better)
        return replace(inquiry, games={**inquiry.games, MAIN: games})

    def set_by(self, start: Answers) -> "Gauge":
        """Return this gauge with its questions and its guard, from what was asked of the original design."""
        asked = self._asked(start)
        keys = list(asked) if self.finding.exact else [one.key for one in self.finding.evidence]
        # Where there is an even share, what one seat or hero loses must not make another the new fault.
        guarded = [
            one
            for topic in start.topics
            for one in topic.questions
            if topic.kind in _GUARDED or (topic.kind == self.finding.kind and one.fair is not None)
        ]
        worst = {one.key: max(one.excess_interval(_GUARD_CONFIDENCE)) for one in guarded}
        allowed = {key: max(excess, 0.0) for key, excess in worst.items() if not math.isnan(excess)}
        return replace(self, questions=tuple(asked[key] for key in keys if key in asked), allowed=allowed)

    def estimates(self, answers: Answers) -> tuple[Estimate, ...]:
        """Return the figure of each question to mend."""
        asked = self._asked(answers)
        return tuple(self._estimate(one, asked.get(one.key)) for one in self.questions)

    def harm(self, answers: Answers) -> Estimate:
        """Add up how far the guarded figures are, beyond luck, worse than they may be."""
        asked, allowed = answers.questions, self.allowed
        confidence = each_of(max(len(allowed), 1), _GUARD_CONFIDENCE)
        past = (min(asked[key].excess_interval(confidence)) - most for key, most in allowed.items() if key in asked)
        harm = sum(one for one in past if one > 0)
        return Estimate(harm, harm, harm, 0)

    def _asked(self, answers: Answers) -> dict[str, Question]:
        """Return the questions by key. Exact flaws are counted, since mending one thing may leave another outdone."""
        if not self.finding.exact:
            return answers.questions
        topics = [one for one in answers.topics if one.kind == self.finding.kind]
        count = len(faults_of(topics))
        cases = Estimate(count, count, count, 0)
        return {
            one.kind: Question(
                key=one.kind,
                label=f"Exceptions to “{one.title}”",
                unit="count",
                estimate=lambda _: cases,
                limit=0,
                severe=1,
            )
            for one in topics
        }

    def _estimate(self, first: Question, now: Question | None) -> Estimate:
        if now is None:
            perfect = 0.0 if first.severe > first.limit else first.limit
            return Estimate(perfect, perfect, perfect, 0) if stage_of(self.finding) in _GONE_IS_MENDED else UNKNOWN
        estimate = now.evidence.estimate
        if (now.limit, now.severe) == (first.limit, first.severe):
            return estimate
        # The check has come to ask something else, as when early leads have grown rare, so its scale is converted.
        scale = (first.severe - first.limit) / (now.severe - now.limit)
        value, *ends = (
            first.limit + (one - now.limit) * scale for one in (estimate.value, estimate.low, estimate.high)
        )
        return Estimate(value, min(ends), max(ends), estimate.games)


class FixMeasurer(CandidateMeasurer):
    """A `FixMeasurer` gives the tuner's search the readings of a `Gauge`."""

    def __init__(self, request: TuningRequest, runner: Runner, gauge: Gauge) -> None:
        super().__init__(request, runner, Journal(request))
        self._gauge = gauge
        # A candidate is read several times, and making and checking it costs more than its first games.
        self._changed = lru_cache(_DESIGNS_KEPT)(request.changed)
        self._known: dict[tuple[Candidate, int, int], Reading | None] = {}
        self._runs = gauge.inquiry(request.games).cost(request.design) / request.games

    def cost(self, candidate: Candidate, games: int) -> int:
        """Return the work of measuring a candidate, by the games that the gauge really needs."""
        return super().cost(candidate, self._gauge.inquiry(games).games[MAIN])

    def _play(self, keys: dict[Candidate, str], games: int, luck: int) -> None:
        inquiry = self._gauge.inquiry(games)
        for candidate, key in keys.items():
            if self._runner.cancelled:
                raise CancelledWorkError
            if (same := (candidate, inquiry.games[MAIN], luck)) not in self._known:
                self._known[same] = self._ask(inquiry, candidate, other_seed(self._request.seed, luck * _LUCKS_APART))
            self._journal.enter(key, self._known[same])

    def _ask(self, inquiry: Inquiry, candidate: Candidate, seed: int) -> Reading | None:
        try:
            design = self._changed(candidate)
            design.require_playable()
            answers = inquiry.ask(design, self._runner, seed)
        except InputError:
            return None
        assert answers.main
        return Reading((*self._gauge.estimates(answers), self._gauge.harm(answers)), trace_of(answers.main.sample))
