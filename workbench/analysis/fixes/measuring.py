"""This module lets the tuner read a finding's questions as its targets, with a guard against new harm."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from workbench.analysis.figures.estimates import UNKNOWN, Estimate, each_of
from workbench.analysis.findings.asking_again import Answers, Inquiry, inquiry_into
from workbench.analysis.findings.judging import Question, Topic, faults_of
from workbench.analysis.findings.results import Finding, Findings
from workbench.analysis.findings.stages import EXACT, EXPLOITS, MAIN, PRICES, STRATEGIES, stage_of
from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.analysis.tuning.journal import Journal, Reading
from workbench.analysis.tuning.measuring import CandidateMeasurer, trace_of
from workbench.analysis.tuning.request import Candidate, TuningRequest
from workbench.analysis.tuning.targets import Target
from workbench.model.errors import InputError
from workbench.model.run_settings import other_seed

#: No fix may break these. It may break others if nothing else will do, and the designer is told.
_GUARDED = ("seat", "stall", "length")
#: The guard is read for every candidate, so it must hardly ever be tripped by luck.
_GUARD_CONFIDENCE = 0.998
#: The fewest games of a reading. Setting up a design takes as long as hundreds of games, so fewer would save nothing.
#: A trick's gain is a difference, and a worth a ratio of two, which need more still.
_FEWEST_GAMES = {MAIN: 200, EXACT: 200, PRICES: 600}
_FEWEST_FOR_A_MATCH = 400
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


def questions_of(answers: Answers) -> dict[str, Question]:
    """Return the questions by key, with each kind of exact flaw as one count under the kind's name.

    Mending one outdone thing may leave another outdone, so only their number shows what was gained.
    """
    exact = [topic for topic in answers.topics if any(one.exact for one in topic.questions)]
    simulated = {key: one for key, one in answers.questions.items() if not one.exact}
    return simulated | {topic.kind: _counted(topic) for topic in exact}


def _counted(topic: Topic) -> Question:
    faults = faults_of([topic])
    cases = Estimate(len(faults), len(faults), len(faults), 0)
    label, name = f"Exceptions to “{topic.title}”", topic.sentence(faults) if faults else ""
    return Question(
        key=topic.kind, name=name, label=label, unit="count", estimate=lambda _: cases, limit=0, severe=1, exact=True
    )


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
        """Return the inquiry for a reading on so many games. The guard needs the main run and the exact checks."""
        games = max(games, _FEWEST_GAMES.get(stage_of(self.finding), _FEWEST_FOR_A_MATCH))
        inquiry = inquiry_into(self.found, [self.finding], games, better)
        return replace(inquiry, games={**inquiry.games, MAIN: games, EXACT: 0})

    def set_by(self, start: Answers, is_strict: bool) -> "Gauge":
        """Return this gauge with its questions and its guard, from what was asked of the original design.

        A strict guard keeps every figure that is fine from becoming a fault.
        """
        asked, kind = questions_of(start), self.finding.kind
        keys = [kind] if self.finding.exact else [one.key for one in self.finding.evidence]
        # Where there is an even share, what one seat or hero loses must not make another the new fault.
        always = {
            one.key
            for topic in start.topics
            for one in topic.questions
            if topic.kind in _GUARDED or (topic.kind == kind and one.fair is not None)
        }
        guarded = (one for key, one in asked.items() if key in always or (is_strict and (one.exact or one.excess < 0)))
        worst = {one.key: max(one.excess_interval(_GUARD_CONFIDENCE)) for one in guarded}
        allowed = {key: max(excess, 0.0) for key, excess in worst.items() if not math.isnan(excess)}
        return replace(self, questions=tuple(asked[key] for key in keys if key in asked), allowed=allowed)

    def estimates(self, answers: Answers) -> tuple[Estimate, ...]:
        """Return the figure of each question to mend."""
        asked = questions_of(answers)
        return tuple(self._estimate(one, asked.get(one.key)) for one in self.questions)

    def harm(self, answers: Answers) -> Estimate:
        """Add up how far the guarded figures are, beyond luck, worse than they may be."""
        asked, allowed = questions_of(answers), self.allowed
        confidence = each_of(max(len(allowed), 1), _GUARD_CONFIDENCE)
        past = (min(asked[key].excess_interval(confidence)) - most for key, most in allowed.items() if key in asked)
        harm = sum(one for one in past if one > 0)
        return Estimate(harm, harm, harm, 0)

    def _estimate(self, first: Question, now: Question | None) -> Estimate:
        if now is None and self.finding.kind == "hero":  # Heroes that no longer differ win exactly alike.
            even = 1 / len(self.found.bots)
            return Estimate(even, even, even, 0)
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
