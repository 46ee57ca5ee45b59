"""This module asks whether a miniature is worth its cost, by how much worse its army does without some of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from workbench.analysis.figures.estimates import Estimate, normal_quantile
from workbench.analysis.findings.criteria import Criteria, Priced
from workbench.analysis.findings.judging import Question, Topic, few_of
from workbench.analysis.findings.seat_rotations import Pool, seatings
from workbench.analysis.runs.runner import Order
from workbench.model.design import Design
from workbench.model.run_settings import other_seed

#: The limits of worth over cost. The bar is lower for a bargain, which players would field above all else.
TOO_CHEAP, TOO_DEAR = 1.75, 0.5
#: No price is exactly right, so luck is ruled out against this much error.
_LEEWAY = 1.25
#: With at least this many other kinds to compare with, the best and the worst of them are left out.
_ENOUGH_TO_TRIM = 4
_STREAMS_APART = 8


@dataclass(frozen=True)
class _Mean:
    value: float
    variance: float
    games: int


def price_orders(criteria: Criteria, bots: Sequence[str], games: int, seed: int) -> list[list[Order]]:
    """Order `games` games for each priced figure, in which its army lacks some of it."""
    return [
        seatings(one.without(), bots, games, other_seed(seed, number * _STREAMS_APART))
        for number, one in enumerate(criteria.priced)
    ]


def price_topics(whole: Pool, without: Sequence[Pool], criteria: Criteria, seats: Sequence[str]) -> list[Topic]:
    """Return the topics of figures that are too cheap and too dear.

    `whole` has the full armies, and `without` the games of `price_orders`.
    """
    means = [_mean_margin(pool, criteria) for pool in (whole, *without)]
    cheap, dear = [], []
    for number, one in enumerate(criteria.priced):
        name = f"{one.name} ({seats[one.seat]})"
        ask = partial(
            Question,
            name=name,
            label=f"Worth of {name} for each point that it costs",
            unit="count",
            estimate=partial(_worth, number, criteria.priced, means),
            cells=one.cells,
            parameters=one.parameters,
        )
        cheap.append(ask(key=f"cheap: {name}", fair=_LEEWAY, limit=TOO_CHEAP, severe=2 * TOO_CHEAP))
        dear.append(ask(key=f"dear: {name}", fair=1 / _LEEWAY, limit=TOO_DEAR, severe=-1.0))
    costs = {question.name: one.cost for question, one in zip(cheap, criteria.priced, strict=True)}

    def sentence(fault: str, faults: Sequence[Question]) -> str:
        opening = "A figure is" if len(faults) == 1 else "Several figures are"
        return f"{opening} {fault}: {few_of(_plays_like(one, costs[one.name]) for one in faults)}."

    return [
        Topic(
            kind="price", title=f"No figure is {fault}", questions=asked, sentence=partial(sentence, fault), siblings=2
        )
        for fault, asked in (("too cheap", cheap), ("too dear", dear))
    ]


def _plays_like(question: Question, cost: int) -> str:
    worth = round(question.evidence.estimate.value * cost)
    return f"{question.name} costs {cost:,} but " + (
        f"is worth about {worth:,}" if worth > 0 else "adds next to nothing"
    )


def _mean_margin(pool: Pool, criteria: Criteria) -> _Mean:
    assert criteria.margin is not None
    design: Design = pool.runs[0].design
    margins = criteria.margin(design)(pool.sample)
    variance = float(margins.var(ddof=1)) / len(margins) if len(margins) > 1 else math.inf
    return _Mean(float(margins.mean()), variance, len(margins))


def _worth(number: int, priced: Sequence[Priced], means: Sequence[_Mean], confidence: float) -> Estimate:
    """Estimate what a figure adds for its share of the points, over what the others add, by Fieller's interval.

    Both are weighted sums of the independent `means`, whose first is that of the full armies.
    """

    def loss_per_point(chosen: Sequence[int]) -> list[float]:
        weights, points = [0.0] * len(means), sum(priced[index].share for index in chosen)
        for index in chosen:
            weight = (-1 if priced[index].seat else 1) / points
            weights[0] += weight
            weights[index + 1] -= weight
        return weights

    def value(weights: Sequence[float]) -> float:
        return sum(weight * mean.value for weight, mean in zip(weights, means, strict=True))

    def covariance(first: Sequence[float], second: Sequence[float]) -> float:
        return sum(a * b * mean.variance for a, b, mean in zip(first, second, means, strict=True))

    others = [index for index, one in enumerate(priced) if one.name != priced[number].name]
    others.sort(key=lambda index: value(loss_per_point([index])))
    # One badly priced figure must not make all the rest look wrong.
    own, usual = loss_per_point([number]), loss_per_point(others[1:-1] if len(others) >= _ENOUGH_TO_TRIM else others)
    top, bottom, games = value(own), value(usual), means[number + 1].games
    z_squared = normal_quantile(confidence) ** 2
    a = bottom**2 - z_squared * covariance(usual, usual)
    b = top * bottom - z_squared * covariance(own, usual)
    c = top**2 - z_squared * covariance(own, own)
    if not (bottom > 0 and a > 0):  # The other figures make no clear difference, so there is nothing to measure it by.
        return Estimate(math.nan, math.nan, math.nan, games)
    root = math.sqrt(max(b * b - a * c, 0.0))
    return Estimate(top / bottom, (b - root) / a, (b + root) / a, games)
