"""This module asks which mechanics, items, cards and regions hardly ever come into play."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.figures.measures import Share, TallyShare, Traffic
from workbench.analysis.figures.sample import Sample
from workbench.analysis.findings.criteria import Busiest, Criteria, Kind, Part
from workbench.analysis.findings.judging import Question, Topic, few_of
from workbench.analysis.findings.seat_rotations import Pool

#: A part that shows in fewer games than this is one that most groups would never meet.
RARE = 0.05
#: An item that cards give away may be in use though nobody would pay its price.
RARELY_BOUGHT = 0.01

#: A title, what one and several are called, and what is wrong with them.
_WORDS: dict[Kind, tuple[str, str, str, str]] = {
    "mechanic": ("Every mechanic comes up", "A mechanic hardly ever comes", "mechanics hardly ever come", "into play"),
    "item": ("Every item is used", "An item is hardly ever", "items are hardly ever", "used"),
    "card": ("Every card comes up", "A card hardly ever comes", "cards hardly ever come", "into play"),
    "goal": ("Every goal wins games", "A goal hardly ever wins", "goals hardly ever win", "a game"),
    "thing": (
        "Every power, cell and link comes up",
        "A thing hardly ever comes",
        "things hardly ever come",
        "into play",
    ),
    "region": (
        "The whole board is used",
        "A part of the board is hardly ever",
        "parts of the board are hardly ever",
        "used",
    ),
}


def unused_topics(pool: Pool, criteria: Criteria) -> Iterator[Topic]:
    """Yield a topic for each kind of part, with a question for each part."""
    keys = {part.name: _key(part) for part in criteria.parts if part.kind != "card" and not part.is_purchase}
    for kind, (title, *_) in _WORDS.items():
        parts = [part for part in criteria.parts if part.kind == kind]
        yield Topic(
            kind=kind,
            title=title,
            questions=[_question(pool, part) for part in parts],
            sentence=partial(_sentence, kind, {_key(part) for part in parts if part.is_purchase}),
            explained_by={_key(part): keys[part.after] for part in parts if part.after in keys},
        )


def _key(part: Part) -> str:
    return f"{part.kind}: {part.key or part.name}"


def _question(pool: Pool, part: Part) -> Question:
    measure = part.measure
    return Question(
        key=_key(part),
        name=part.name,
        label=part.label,
        unit="count" if isinstance(measure, Traffic) else "share",
        estimate=partial(_estimate, measure, pool.sample),
        limit=RARELY_BOUGHT if part.is_purchase else RARE,
        severe=0.0,
        cells=part.cells,
        shunned=part.shunned,
        parameters=part.parameters,
        example=pool.example(measure.select) if isinstance(measure, Share) else None,
        example_shows=f"one of the few games {'won by' if part.kind == 'goal' else 'with'} {part.name}",
    )


def _sentence(kind: Kind, purchases: Collection[str], faults: Sequence[Question]) -> str:
    _, one, several, ending = _WORDS[kind]
    unbought = [fault for fault in faults if fault.key in purchases]
    sentences = []
    for group, verb in (([fault for fault in faults if fault not in unbought], ending), (unbought, "bought")):
        if group:
            names = (fault.name + ("" if fault.evidence.estimate.value else " (never)") for fault in group)
            sentences.append(f"{one if len(group) == 1 else f'Several {several}'} {verb}: {few_of(names)}.")
    return " ".join(sentences)


def _estimate(measure: Share | TallyShare | Busiest | Traffic, sample: Sample, confidence: float) -> Estimate:
    if isinstance(measure, Share | Traffic):
        return measure.estimate(sample, confidence)
    shares = measure.shares if isinstance(measure, Busiest) else (measure,)
    busiest = max(shares, key=lambda one: int(sample.tallies[one.tally][one.slot, 2]))
    return busiest.estimate(sample, confidence)
