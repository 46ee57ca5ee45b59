"""How often intervals hold the truth when few games carry a mean or its change."""

import numpy as np
import pytest
from scipy import stats

from workbench.analysis.figures import estimates

SEEDS = range(400)
GAMES = 500
EACH = np.ones(GAMES, dtype=bool)
RATES = [0.002, 0.005, 0.02, 0.5]


def lengths(luck):
    """Skewed as a quest's rounds are, with a mean of 33."""
    return 12 + luck.negative_binomial(2, 2 / 23, GAMES)


#: What becomes of a game that differs, and by how much that changes its length on average.
CHANGES = {
    "longer": (lambda before, luck: before + luck.geometric(1 / 15, GAMES), 15),
    "much longer": (lambda before, luck: before + luck.lognormal(3.5, 1, GAMES), np.exp(4)),
    "one round less": (lambda before, _: before - 1, -1),
    "another course": (lambda _, luck: lengths(luck) + 5, 5),
}


def change_interval(seed, rate, kind):
    luck = np.random.default_rng(seed)
    before = lengths(luck)
    after = np.where(luck.random(GAMES) < rate, CHANGES[kind][0](before, luck), before)
    return estimates.paired_ratios((before, EACH), (after, EACH))


def rare_counts(seed, rate):
    """A count that averages 3 in the games that have it at all."""
    luck = np.random.default_rng(seed)
    return luck.geometric(1 / 3, GAMES) * (luck.random(GAMES) < rate)


MEANS = {
    "rows": lambda counts: estimates.ratio(counts, EACH),
    "sums": lambda counts: estimates.mean_from_sums(counts.sum(), (counts**2).sum(), (counts > 0).sum(), GAMES),
    "shared luck": lambda counts: estimates.mean_on_shared_luck(counts[np.newaxis]),
}


def coverage(intervals, truth):
    return np.mean([one.low <= truth <= one.high for one in intervals])


@pytest.mark.parametrize("kind", CHANGES)
@pytest.mark.parametrize("rate", RATES)
def test_an_interval_holds_the_change_in_a_mean_however_few_games_differ(rate, kind):
    intervals = [change_interval(seed, rate, kind) for seed in SEEDS]
    assert coverage(intervals, rate * CHANGES[kind][1]) >= 0.93
    assert all(one.low < one.high for one in intervals)


@pytest.mark.parametrize("method", MEANS)
@pytest.mark.parametrize("rate", RATES)
def test_an_interval_holds_the_mean_of_something_rare(rate, method):
    intervals = [MEANS[method](rare_counts(seed, rate)) for seed in SEEDS]
    assert coverage(intervals, rate * 3) >= 0.93
    assert all(0 <= one.low < one.high for one in intervals)


def test_what_never_came_up_may_still_fill_a_few_games_in_every_thousand():
    assert estimates.ratio(np.zeros(GAMES), np.full(GAMES, 400)).high == pytest.approx(3 / GAMES, rel=0.02)


@pytest.mark.parametrize(("games", "most"), [(500, 1.1), (10_000, 1.02)])
def test_an_ordinary_interval_is_hardly_wider_than_students(games, most):
    luck = np.random.default_rng(0)
    before, after = (12 + luck.negative_binomial(2, 2 / 23, games) for _ in range(2))
    each = np.ones(games, dtype=bool)
    for found, values in (
        (estimates.ratio(before, each), before),
        (estimates.mean_from_sums(int(before.sum()), int((before**2).sum()), games, games), before),
        (estimates.paired_ratios((before, each), (after, each)), after - before),
    ):
        low, high = stats.ttest_1samp(values, 0).confidence_interval()
        assert found.low < low < high < found.high
        assert found.high - found.low < most * (high - low)
