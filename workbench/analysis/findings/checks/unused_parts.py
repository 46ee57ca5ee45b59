"""This module asks which mechanics, items, cards and regions hardly ever come into play."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from workbench.analysis.figures import estimates
from workbench.analysis.figures.estimates import Estimate, normal_quantile
from workbench.analysis.figures.measures import Share, TallyShare
from workbench.analysis.figures.sample import Sample
from workbench.analysis.findings.criteria import Busiest, Criteria, Kind, Part, Traffic
from workbench.analysis.findings.judging import Question, Topic, few_of
from workbench.analysis.findings.seat_rotations import Pool

#: A part that shows in fewer games than this is one that most groups would never meet.
RARE = 0.05

#: A title, what one and several are called, and what is wrong with them.
_WORDS: dict[Kind, tuple[str, str, str, str]] = {
    "mechanic": ("Every mechanic comes up", "A mechanic hardly ever comes", "mechanics hardly ever come", "into play"),
    "item": ("Every item is used", "An item is hardly ever", "items are hardly ever", "used"),
    "card": ("Every card comes up", "A card hardly ever comes", "cards hardly ever come", "into play"),
    "region": (
        "The whole board is used",
        "A part of the board is hardly ever",
        "parts of the board are hardly ever",
        "used",
    ),
}


def unused_topics(pool: Pool, criteria: Criteria) -> Iterator[Topic]:
    """Yield a topic for each kind of part, with a question for each part."""
    keys = {part.name: _key(part) for part in criteria.parts if part.kind != "card"}
    for kind, (title, *_) in _WORDS.items():
        parts = [part for part in criteria.parts if part.kind == kind]
        yield Topic(
            kind=kind,
            title=title,
            questions=[_question(pool, part) for part in parts],
            sentence=partial(_sentence, kind),
            explained_by={_key(part): keys[part.after] for part in parts if part.after in keys},
        )


def _key(part: Part) -> str:
    return f"{part.kind}: {part.name}"


def _question(pool: Pool, part: Part) -> Question:
    measure = part.measure
    return Question(
        key=_key(part),
        name=part.name,
        label=part.label,
        unit="count" if isinstance(measure, Traffic) else "share",
        estimate=partial(_estimate, measure, pool.sample),
        limit=RARE,
        severe=0.0,
        cells=part.cells,
        parameters=part.parameters,
        example=pool.example(measure.select) if isinstance(measure, Share) else None,
        example_shows=f"one of the few games with {part.name}",
    )


def _sentence(kind: Kind, faults: Sequence[Question]) -> str:
    _, one, several, ending = _WORDS[kind]
    opening = one if len(faults) == 1 else f"Several {several}"
    names = (fault.name + ("" if fault.evidence.estimate.value else " (never)") for fault in faults)
    return f"{opening} {ending}: {few_of(names)}."


def _estimate(measure: Share | TallyShare | Busiest | Traffic, sample: Sample, confidence: float) -> Estimate:
    if isinstance(measure, Share):
        return measure.estimate(sample, confidence)
    if isinstance(measure, Traffic):
        return _traffic(measure, sample, confidence)
    shares = measure.shares if isinstance(measure, Busiest) else (measure,)
    return estimates.share(max(int(sample.tallies[one.tally][one.slot, 2]) for one in shares), len(sample), confidence)


def _traffic(measure: Traffic, sample: Sample, confidence: float) -> Estimate:
    """Estimate the traffic.

    Tallies do not say how their slots vary together, so assume the worst: that their spreads add up.
    """
    games, slots = len(sample), sample.tallies[measure.tally][list(measure.slots)]
    means = slots[:, 0] / games
    spread = float(np.sqrt(np.maximum(slots[:, 1] / games - means**2, 0)).sum())
    value, margin = float(means.sum()), normal_quantile(confidence) * spread / math.sqrt(games)
    # What was never seen has no spread, but may still happen.
    unseen = estimates.share(0, games, confidence).high
    return Estimate(value, max(value - margin, 0.0), value + max(margin, unseen), games)
