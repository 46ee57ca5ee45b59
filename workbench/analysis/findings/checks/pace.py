"""This module asks whether games end, end in good time, and keep everyone busy."""

import math
from collections.abc import Iterator
from functools import partial

from workbench.analysis.figures.estimate_text import seconds_text, value_text
from workbench.analysis.figures.measures import Median, Share, column
from workbench.analysis.figures.metrics import Metrics
from workbench.analysis.findings.judging import Question, Topic
from workbench.analysis.findings.seat_rotations import Pool

#: The shares of games from which each fault matters.
STALLED, DRAGGING, WITH_LONG_WAIT = 0.02, 0.15, 0.2
LONG_GAME_MINUTES = 180
LONG_WAIT_MINUTES = 10


def pace_topics(pool: Pool, metrics: Metrics, seconds_per_turn: float) -> Iterator[Topic]:
    """Yield the topics of stalls, dragging games, time at the table and long waits."""
    yield _stall(pool, metrics)
    # Both rest on the typical game. If the round limit cut that off, the stall is all that is known.
    if not any(metrics.figure(key).measure.estimate(pool.sample).bound for key in ("rounds", "minutes")):
        yield _drag(pool, metrics)
        yield _length(pool, metrics, seconds_per_turn)
    if len(pool.sample.bots) > 1:
        yield _waits(pool, seconds_per_turn)


def stalled(metrics: Metrics) -> Share:
    """Return the measure of the games that reach the round limit."""
    return Share(lambda sample: metrics.finished(sample) == 0)


def _stall(pool: Pool, metrics: Metrics) -> Topic:
    stalls = stalled(metrics)
    question = Question(
        key="stalled",
        label="Games that reach the round limit",
        estimate=partial(stalls.estimate, pool.sample),
        limit=STALLED,
        severe=0.25,
        example=pool.example(stalls.select),
        example_shows="a game that reaches the round limit",
    )
    return Topic(
        kind="stall",
        title="Games end",
        questions=[question],
        sentence=lambda _: f"Games stall: {question.evidence.value} are still going at the round limit.",
    )


def _drag(pool: Pool, metrics: Metrics) -> Topic:
    # From the top of the median's interval, so that luck in the median cannot make games look long.
    typical = Median(column("rounds")).estimate(pool.sample)
    long = 2 * int(typical.value if math.isnan(typical.high) else typical.high)
    # Games that never end are another finding.
    drags = Share(lambda sample: (sample["rounds"] > long) & (metrics.finished(sample) != 0))
    question = Question(
        key="dragging",
        label=f"Games that end after more than {long:,} rounds",
        estimate=partial(drags.estimate, pool.sample),
        limit=DRAGGING,
        severe=0.3,
        example=pool.example(drags.select),
        example_shows="a game that drags",
    )
    return Topic(
        kind="drag",
        title="Few games drag",
        questions=[question],
        sentence=lambda _: (
            f"Many games drag: {question.evidence.value} last more than twice the typical "
            f"{value_text(typical, 'rounds')}."
        ),
    )


def _length(pool: Pool, metrics: Metrics, seconds_per_turn: float) -> Topic:
    turns = metrics.figure("minutes").measure
    assert isinstance(turns, Median)
    question = Question(
        key="minutes",
        label="Time at the table for a typical game",
        unit="minutes",
        estimate=lambda confidence: turns.estimate(pool.sample, confidence).times(seconds_per_turn / 60),
        limit=LONG_GAME_MINUTES,
        severe=2 * LONG_GAME_MINUTES,
        example=pool.example(lambda sample: sample["turns"] > LONG_GAME_MINUTES * 60 / seconds_per_turn),
        example_shows="a game that is too long",
    )
    return Topic(
        kind="length",
        title="A game fits an evening",
        questions=[question],
        sentence=lambda _: (
            f"Games are too long for an evening: a typical one takes {question.evidence.estimate.value / 60:.1f} "
            f"hours, at {seconds_text(seconds_per_turn)} a turn."
        ),
    )


def _waits(pool: Pool, seconds_per_turn: float) -> Topic:
    waits = Share(lambda sample: sample["longest_wait"] > LONG_WAIT_MINUTES * 60 / seconds_per_turn)
    question = Question(
        key="long_waits",
        label=f"Games in which someone waits over {LONG_WAIT_MINUTES} minutes",
        estimate=partial(waits.estimate, pool.sample),
        limit=WITH_LONG_WAIT,
        severe=0.8,
        example=pool.example(waits.select),
        example_shows="a game with a long wait",
    )
    return Topic(
        kind="wait",
        title="No long waits",
        questions=[question],
        sentence=lambda _: (
            f"Players wait too long: in {question.evidence.value} of games, someone goes over {LONG_WAIT_MINUTES} "
            f"minutes without a turn, at {seconds_text(seconds_per_turn)} a turn."
        ),
    )
