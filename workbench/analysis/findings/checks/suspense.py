"""This module asks whether what players do counts: their choices, the ways to win, and the early game."""

from collections.abc import Iterator
from functools import partial

from workbench.analysis.figures.measures import Mean, Share, column
from workbench.analysis.figures.metrics import Metrics
from workbench.analysis.findings.checks.fairness import UNEVEN
from workbench.analysis.findings.criteria import Criteria, Way
from workbench.analysis.findings.judging import Question, Topic
from workbench.analysis.findings.seat_rotations import Pool

#: With fewer real choices a turn than this, the dice play the game.
FEWEST_CHOICES = 0.02
#: A late lead counts if it wins this part of the games that an even chance would lose: 40% of all with four players.
LATE_LEAD = 0.2
#: In a shorter game than this, the last few turns are most of it.
_FEWEST_ROUNDS = 8
#: If fewer games than this have a late leader, the standings say too little about the design to judge it by.
_LATE_LEADS = 0.5
#: A way to win that is tried in fewer games than this misleads hardly anyone.
OFTEN_TRIED = 0.25


def suspense_topics(pool: Pool, criteria: Criteria, metrics: Metrics) -> Iterator[Topic]:
    """Yield the topics of real choices, of each way to win that is often tried, and of a late decision."""
    players = len(pool.sample.bots)
    # A design with styles of play has them to choose from, and its match of skill judges how much that counts.
    if not criteria.styles:
        yield _choices(pool, metrics)
    if players == 1:
        return
    for way in criteria.ways:
        if way.tried.estimate(pool.sample).value >= OFTEN_TRIED:
            yield _way(pool, way, metrics, players, len(criteria.ways))
    rounds, leads = metrics.figure("rounds").measure, Share(column("late_leader"))
    if rounds.estimate(pool.sample).value >= _FEWEST_ROUNDS and leads.estimate(pool.sample).value >= _LATE_LEADS:
        yield _late(pool, metrics, players)


def _choices(pool: Pool, metrics: Metrics) -> Topic:
    figure = metrics.figure("real_choices")
    assert isinstance(figure.measure, Mean)
    question = Question(
        key=figure.key,
        label=figure.label,
        unit=figure.unit,
        estimate=partial(figure.measure.estimate, pool.sample),
        limit=FEWEST_CHOICES,
        severe=-FEWEST_CHOICES,
    )
    return Topic(
        kind="luck",
        title="Players have choices",
        questions=[question],
        sentence=lambda _: "The game is all luck: a player hardly ever has two things worth doing to choose from.",
    )


def _way(pool: Pool, way: Way, metrics: Metrics, players: int, ways: int) -> Topic:
    figure, even = metrics.figure(way.figure), 1 / players
    assert isinstance(figure.measure, Mean)
    tried = way.tried.estimate(pool.sample).value
    question = Question(
        key=figure.key,
        label=figure.label,
        estimate=partial(figure.measure.estimate, pool.sample),
        fair=even,
        limit=even * (1 - UNEVEN),
        severe=0.0,
        cells=way.cells,
        parameters=way.parameters,
        example=pool.example(lambda sample: way.tried.select(sample) & (figure.measure.select(sample) == 0)),
        example_shows="a game in which it is tried in vain",
    )
    return Topic(
        kind="way",
        title="Every way to win pays",
        questions=[question],
        sentence=lambda _: (
            f"A way to win does not pay: {way.name} in {tried:.0%} of games, but a player who does so wins only "
            f"{question.evidence.value} of the time, where {100 * even:.3g}% would be even."
        ),
        siblings=ways,
    )


def _late(pool: Pool, metrics: Metrics, players: int) -> Topic:
    figure, even = metrics.figure("late_leader_wins"), 1 / players
    wins = figure.measure
    assert isinstance(wins, Share)
    question = Question(
        key=figure.key,
        label="Wins for whoever is ahead four fifths of the way through",
        estimate=partial(wins.estimate, pool.sample),
        limit=even + LATE_LEAD * (1 - even),
        severe=even,
        example=pool.example(lambda sample: wins.counts(sample)[1] & ~wins.select(sample)),
        example_shows="a game that the late leader loses",
    )
    return Topic(
        kind="late",
        title="The whole game counts",
        questions=[question],
        sentence=lambda _: (
            "Only the last few turns decide: whoever is ahead four fifths of the way through wins "
            f"{question.evidence.value} of games, where a player drawn by lot would win {100 * even:.3g}%."
        ),
    )
