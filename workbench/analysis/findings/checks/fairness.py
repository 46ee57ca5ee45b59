"""This module asks whether every player has a chance: from any seat, in any order, and after a bad start."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.common.grid import Cell
from workbench.analysis.figures.measures import Share, column, equals
from workbench.analysis.figures.metrics import Metrics
from workbench.analysis.findings.criteria import Criteria
from workbench.analysis.findings.judging import Question, Topic, few_of
from workbench.analysis.findings.seat_rotations import Pool

#: A share of the wins matters when it is off by this part of an even share: 2.5 points with four players.
UNEVEN = 0.1
_VERY_UNEVEN = 0.5
#: Heroes are meant to differ, and a player has each only now and then, so they may be off by twice as much.
UNEVEN_HEROES = 2 * UNEVEN
#: No turn order is exactly even, and luck would often lift a small real edge over the limit.
_ORDER_LEEWAY = UNEVEN / 2
#: An early leader runs away when they win this part of the games that an even chance would lose.
RUNAWAY = 0.7
#: Unless so many games have an early leader, what becomes of one hardly matters.
_EARLY_LEADS = 0.15
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def fairness_topics(pool: Pool, criteria: Criteria, metrics: Metrics, seats: Sequence[str]) -> Iterator[Topic]:
    """Yield the topics of equal seats, equal heroes, turn order and a runaway leader. One player has none of them."""
    if len(seats) == 1:
        return
    yield _seats(pool, criteria, seats)
    if criteria.characters:
        yield _heroes(pool, criteria, metrics, len(seats))
    if not criteria.fixed_start:
        yield _order(pool, len(seats))
    yield _runaway(pool, metrics, len(seats))


def _uneven(
    pool: Pool, players: int, key: str, name: str, wins: Share, cells: tuple[Cell, ...] = (), leeway: float = 0.0
) -> Iterator[Question]:
    """Ask whether there are too many wins, or too few. With two players, one's lack is the other's surplus."""
    even = 1 / players
    for sign, word in ((1, "high"), (-1, "low"))[: players - 1]:
        yield Question(
            key=f"{key}_{word}",
            name=name,
            label=f"Wins for {name}",
            estimate=partial(wins.estimate, pool.sample),
            fair=even * (1 + sign * leeway),
            limit=even * (1 + sign * UNEVEN),
            severe=even * (1 + sign * _VERY_UNEVEN),
            cells=cells,
            example=pool.example(wins.select) if sign > 0 else None,
            example_shows=f"a win for {name}",
        )


def _shares(faults: Sequence[Question], players: int) -> str:
    first, *others = sorted(faults, key=lambda one: -one.evidence.estimate.value)
    shares = [
        f"{first.evidence.value} of games go to {first.name}",
        *(f"{one.evidence.value} to {one.name}" for one in others),
    ]
    return f"{few_of(shares)}, where {100 / players:.3g}% would be fair."


def _seats(pool: Pool, criteria: Criteria, seats: Sequence[str]) -> Topic:
    players, word = len(seats), criteria.seat_word
    questions = [
        question
        for seat, (name, cells) in enumerate(zip(seats, criteria.seat_cells, strict=True), 1)
        for question in _uneven(
            pool, players, f"{word}{seat}_wins", name, Share(equals("winner", seat), column("winner")), cells
        )
    ]
    also = f" The same {word} always starts, which may be the cause." if criteria.fixed_start else ""
    return Topic(
        kind="seat",
        title=f"Equal {word}s",
        questions=questions,
        sentence=lambda faults: f"The {word}s are not equal: {_shares(faults, players)}{also}",
    )


def _heroes(pool: Pool, criteria: Criteria, metrics: Metrics, players: int) -> Topic:
    even, questions = 1 / players, []
    for hero in criteria.characters:
        wins = metrics.figure(hero.figure).measure
        assert isinstance(wins, Share)
        questions += [
            Question(
                key=f"{hero.figure}_{word}",
                name=hero.name,
                label=f"Wins for {hero.name}, in their games",
                estimate=partial(wins.estimate, pool.sample),
                fair=even * (1 + sign * UNEVEN_HEROES / 2),
                limit=even * (1 + sign * UNEVEN_HEROES),
                severe=even * (1 + sign * (_VERY_UNEVEN + UNEVEN_HEROES)),
                parameters=hero.parameters,
                example=pool.example(wins.select) if sign > 0 else None,
                example_shows=f"a win for {hero.name}",
            )
            for sign, word in ((1, "high"), (-1, "low"))
        ]

    def sentence(faults: Sequence[Question]) -> str:
        verdicts = (
            f"{one.name} is too {'strong' if one.limit > even else 'weak'} ({one.evidence.value})" for one in faults
        )
        return f"{few_of(verdicts)}: each hero should win about {100 * even:.3g}% of the games that they are in."

    return Topic(kind="hero", title="Equal heroes", questions=questions, sentence=sentence)


def _order(pool: Pool, players: int) -> Topic:
    def wins(place: int) -> Share:
        return Share(lambda sample: (sample["winner"] - sample["first"]) % players == place, column("winner"))

    questions = [
        question
        for place, word in enumerate(_PLACES[:players])
        for question in _uneven(
            pool, players, f"{word}_player_wins", f"the {word} to play", wins(place), leeway=_ORDER_LEEWAY
        )
    ]
    return Topic(
        kind="order",
        title="Turn order",
        questions=questions,
        sentence=lambda faults: f"Turn order matters: {_shares(faults, players)}",
    )


def _runaway(pool: Pool, metrics: Metrics, players: int) -> Topic:
    figure, leads = metrics.figure("early_leader_wins"), Share(column("early_leader"))
    assert isinstance(figure.measure, Share)
    if leads.estimate(pool.sample).value < _EARLY_LEADS:
        label, measure, limit = "Games with a clear leader a third of the way through", leads, _EARLY_LEADS
    else:
        label, measure = "Wins for a clear leader a third of the way through", figure.measure
        limit = 1 / players + RUNAWAY * (1 - 1 / players)
    question = Question(
        key=figure.key,
        label=label,
        estimate=partial(measure.estimate, pool.sample),
        limit=limit,
        severe=1.0,
        example=pool.example(measure.select),
        example_shows="a game that the early leader wins",
    )
    return Topic(
        kind="runaway",
        title="No runaway leader",
        questions=[question],
        sentence=lambda _: (
            f"The leader runs away: whoever is clearly ahead a third of the way through wins {question.evidence.value} "
            "of those games."
        ),
    )
