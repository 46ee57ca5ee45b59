"""This module defines a question that is asked of the games, and turns the answers into findings."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, get_args

from engine.common.grid import Cell
from workbench.analysis.figures.estimate_text import value_text
from workbench.analysis.figures.estimates import CONFIDENCE, Estimate
from workbench.analysis.figures.metrics import Unit
from workbench.analysis.findings.criteria import Criteria, Kind
from workbench.analysis.findings.results import Checked, Evidence, Finding
from workbench.analysis.runs.results import Example
from workbench.model.wording import listed

#: What each kind of fault weighs when it is just past its limit. At its worst it weighs three times as much.
WEIGHTS: dict[Kind, float] = {
    "stall": 3.0,
    "seat": 3.0,
    "price": 2.5,
    "strategy": 2.5,
    "exploit": 2.5,
    "hero": 2.5,
    "loop": 2.5,
    "goal": 1.8,
    "dominated": 1.8,
    "item": 1.6,
    "runaway": 1.5,
    "order": 1.5,
    "drag": 1.5,
    "length": 1.5,
    "wait": 1.5,
    "way": 1.5,
    "late": 1.5,
    "luck": 1.2,
    "mechanic": 1.0,
    "card": 1.0,
    "thing": 1.0,
    "region": 0.7,
}
#: The chance of any false finding in a design, shared evenly between the kinds and then between a kind's questions
#: (Bonferroni), so that a finding shown early is never withdrawn. The exploit probes have the other half of 5%.
FALSE_ALARMS = 0.025
#: Fewer games than this prove nothing, whatever an approximate interval says.
FEWEST_GAMES = 30
_NAMES_IN_A_SENTENCE = 4

Answer = Literal["fault", "fine", "unclear"]


@dataclass(frozen=True, kw_only=True)
class Question:
    """A `Question` asks whether one figure is past its limit, on the side of `severe`."""

    #: The key is the same for the same question, whichever bots play.
    key: str
    #: What it is about, for the finding's sentence.
    name: str = ""
    label: str
    unit: Unit = "share"
    #: Estimates the figure, given the confidence of the interval.
    estimate: Callable[[float], Estimate]
    #: From here on the effect matters at the table, and at `severe` it is as bad as it gets for ranking.
    limit: float
    severe: float
    #: The value of a perfect design, if there is one. Noise is ruled out against this, or else against the limit.
    fair: float | None = None
    cells: tuple[Cell, ...] = ()
    parameters: tuple[str, ...] = ()
    example: Example | None = None
    example_shows: str = ""
    #: Whether the figure follows from the design alone, and so rests on no games.
    exact: bool = False
    #: Why even trained bots would make a fault of it, in a design that has none.
    shunned: str = ""

    @cached_property
    def evidence(self) -> Evidence:
        """This is the figure with its plain 95% interval, as the designer sees it."""
        return Evidence(self.key, self.label, self.estimate(CONFIDENCE), self.unit, self.exact)

    def _past(self, value: float, mark: float) -> float:
        return (value - mark) / (self.severe - self.limit)

    @property
    def excess(self) -> float:
        """This is 0 at the limit, 1 where the fault is severe, and negative on the good side."""
        value = self.evidence.estimate.value
        return -math.inf if math.isnan(value) else self._past(value, self.limit)

    def excess_interval(self, confidence: float) -> tuple[float, float]:
        """Return the `excess` at both ends of the figure's interval. They are NaN where the games cannot tell."""
        estimate = self.estimate(confidence)
        return self._past(estimate.low, self.limit), self._past(estimate.high, self.limit)

    def answer(self, confidence: float) -> Answer:
        """Judge the figure. A fault must be beyond luck at this `confidence`, while "fine" needs only 95%."""
        if self.exact:
            return "fault" if self.excess >= 0 else "fine"
        usual, strict = self.evidence.estimate, self.estimate(confidence)
        if usual.games < FEWEST_GAMES:
            return "unclear"
        null = self.limit if self.fair is None else self.fair
        if self.excess >= 0 and all(self._past(end, null) > 0 for end in (strict.low, strict.high)):
            return "fault"
        return "fine" if all(self._past(end, self.limit) < 0 for end in (usual.low, usual.high)) else "unclear"


@dataclass(frozen=True, kw_only=True)
class Topic:
    """A `Topic` is a group of questions that make at most one finding between them."""

    kind: Kind
    #: Its name in the lists of what was fine or unclear, as in "Turn order".
    title: str
    questions: Sequence[Question]
    #: Writes the finding, given the questions that showed a fault, the worst first.
    sentence: Callable[[Sequence[Question]], str]
    #: How many topics of this kind there are.
    siblings: int = 1
    #: By key, the question whose fault would explain this one's, which then goes unreported.
    explained_by: dict[str, str] = field(default_factory=dict)

    @property
    def confidence(self) -> float:
        """This is the confidence that each question needs, so that a design's false alarms stay within their limit."""
        return 1 - FALSE_ALARMS / (len(WEIGHTS) - 1) / self.siblings / max(len(self.questions), 1)


@dataclass
class Verdicts:
    """`Verdicts` sorts some checks into findings, those that were fine, and those with too few games to tell."""

    findings: list[Finding] = field(default_factory=list)
    fine: list[Checked] = field(default_factory=list)
    unclear: list[Checked] = field(default_factory=list)


def severity(kind: Kind, excess: float) -> float:
    """Return the weight by which a finding is ranked, from its kind and from how far it is past its limit."""
    return WEIGHTS[kind] * (1 + 2 * min(max(excess, 0.0), 1.0))


def judge(topics: Sequence[Topic], criteria: Criteria, typical: Example | None) -> Verdicts:
    """Answer every question, and give one verdict on each topic.

    `typical` is the game to show for a finding that has neither a place nor a game of its own.
    """
    verdicts = Verdicts()
    for topic, answers in _answered(topics):
        if faults := answers["fault"]:
            advice, parameters = criteria.advice.get(topic.kind, ""), criteria.parameters.get(topic.kind, ())
            verdicts.findings.append(finding_of(topic, faults, advice, parameters, typical))
        elif unclear := answers["unclear"]:
            verdicts.unclear.append(checked(topic, unclear[0]))
        # A fault that another one explains makes no finding, but its topic is not fine.
        elif (fine := answers["fine"]) and all(one.answer(topic.confidence) != "fault" for one in topic.questions):
            verdicts.fine.append(checked(topic, fine[0]))
    return verdicts


def faults_of(topics: Sequence[Topic]) -> list[Question]:
    """Return the questions of which `judge` would make findings."""
    return [one for _, answers in _answered(topics) for one in answers["fault"]]


def _answered(topics: Sequence[Topic]) -> Iterator[tuple[Topic, dict[Answer, list[Question]]]]:
    """Yield each topic with its questions by their answers, the worst first, but for those that a fault explains."""
    answers = {one.key: one.answer(topic.confidence) for topic in topics for one in topic.questions}
    for topic in topics:
        asked = [one for one in topic.questions if answers.get(topic.explained_by.get(one.key, "")) != "fault"]
        asked.sort(key=lambda one: -one.excess)
        yield topic, {answer: [one for one in asked if answers[one.key] == answer] for answer in get_args(Answer)}


def checked(topic: Topic, nearest: Question, how: str = "") -> Checked:
    """Record a topic that gave no finding, by its question that came nearest to it. `how` ends its title."""
    limit = value_text(Estimate(nearest.limit, math.nan, math.nan, 0), nearest.unit)
    return Checked(topic.kind, topic.title + how, nearest.evidence, limit)


def finding_of(
    topic: Topic,
    faults: Sequence[Question],
    advice: str,
    parameters: Sequence[str] = (),
    typical: Example | None = None,
) -> Finding:
    """Write the finding of a topic's faults, the worst first. `parameters` follow those of the questions."""
    cells = tuple(dict.fromkeys(cell for one in faults for cell in one.cells))
    fallback = (None, "") if cells or not typical else (typical, "a typical game")
    example, shows = next(((one.example, one.example_shows) for one in faults if one.example), fallback)
    return Finding(
        kind=topic.kind,
        sentence=topic.sentence(faults),
        severity=severity(topic.kind, faults[0].excess),
        evidence=tuple(one.evidence for one in faults),
        cells=cells,
        example=example,
        example_shows=shows,
        parameters=tuple(dict.fromkeys((*(name for one in faults for name in one.parameters), *parameters))),
        advice=advice,
        standing="exact" if faults[0].exact else "unconfirmed",
        sentences_alone=tuple((one.key, topic.sentence([one])) for one in faults),
    )


def few_of(names: Iterable[str]) -> str:
    """List as many names as a finding's sentence has room for."""
    return listed(names, _NAMES_IN_A_SENTENCE)
