import math

import numpy as np
import pytest
from scipy import stats

from tests.analysis.coin_game import CARD_CHANCE, UNFINISHED, CoinDesign
from tests.analysis.stand_in_tools import simulate
from workbench.analysis.figures import estimates
from workbench.analysis.figures.measures import Share, TallyMean, TallyShare, column, equals, paired_change
from workbench.analysis.figures.sample import Sample

SEEDS = range(600)
#: Three standard errors either side of 95% over these seeds.
ABOUT_95 = (0.923, 0.977)


@pytest.mark.parametrize(("hits", "games"), [(0, 10), (10, 10), (1, 1), (3, 17), (2500, 10_000)])
def test_a_share_has_wilsons_interval(hits, games):
    expected = stats.binomtest(hits, games).proportion_ci(method="wilson")
    found = estimates.share(hits, games)
    assert (found.low, found.high) == pytest.approx(tuple(expected))


def test_a_mean_has_about_students_interval_from_rows_and_from_sums():
    counts = np.tile([12, 15, 9, 30, 22, 17], 200)
    expected = tuple(stats.ttest_1samp(counts, 0).confidence_interval())
    for found in (
        estimates.ratio(counts, np.ones(1200)),
        estimates.mean_from_sums(int(counts.sum()), int((counts**2).sum()), 1200, 1200),
    ):
        assert (found.low, found.high) == pytest.approx(expected, abs=0.015)


@pytest.mark.parametrize("confidence", [0.95, 0.975])
@pytest.mark.parametrize("games", [*range(7, 60), 100, 1001, 10_000])
def test_a_median_has_the_narrowest_interval_of_order_statistics(games, confidence):
    found = estimates.median(np.arange(games), confidence)
    assert found.value == (games - 1) / 2
    assert found.low + found.high == games - 1
    assert stats.binom.cdf(found.low, games, 0.5) <= (1 - confidence) / 2 < stats.binom.cdf(found.low + 1, games, 0.5)


def test_too_few_games_give_no_interval():
    assert math.isnan(estimates.median(np.arange(5)).low)
    assert estimates.mean_from_sums(3, 9, 1, 1).as_json() == {"value": 3, "low": None, "high": None, "games": 1}
    assert estimates.share(0, 0).as_json()["value"] is None


def test_a_few_games_that_differ_are_noise():
    before = np.zeros(10_000, dtype=bool)
    assert estimates.paired_shares(before, np.arange(10_000) < 4).low < 0
    assert estimates.paired_shares(before, np.arange(10_000) < 8).low > 0


def test_none_against_all_in_two_games_is_noise():
    def sample(winners):
        return Sample({"winner": np.array(winners, dtype=np.int32)}, {}, ())

    wins = Share(equals("winner", 1), column("winner"))
    change = paired_change(wins, sample([2, 0, 2]), wins, sample([1, 1, 0]))
    assert change.difference.value == 1
    assert not change.beyond_noise


def covered(found, truth):
    return np.mean([one.low <= truth <= one.high for one in found])


def figure(results, key):
    return next(figure for figure in results.metrics.figures if figure.key == key)


@pytest.fixture(scope="module")
def runs():
    return [simulate(CoinDesign(), 1000, seed, workers=1) for seed in SEEDS]


@pytest.fixture(scope="module")
def changed_runs():
    return [simulate(CoinDesign(ends=0.08, north=0.4), 800, seed, workers=1) for seed in SEEDS]


@pytest.mark.parametrize(
    ("key", "truth"), [("north", 1 / 3), ("unfinished", UNFINISHED), ("mean", 10), ("idle", 1 / 6)]
)
def test_intervals_cover_the_truth_about_95_times_in_100(runs, key, truth):
    assert ABOUT_95[0] < covered([run.estimate(figure(run, key)) for run in runs], truth) < ABOUT_95[1]


@pytest.mark.parametrize(
    ("measure", "truth", "most"),
    [(TallyShare("cards", 1), CARD_CHANCE, ABOUT_95[1]), (TallyMean("cards", 1), 2 * CARD_CHANCE, 0.99)],
)
def test_tallies_intervals_cover_the_truth_at_least_about_95_times_in_100(runs, measure, truth, most):
    assert ABOUT_95[0] < covered([measure.estimate(run.sample) for run in runs], truth) < most


@pytest.mark.parametrize(("key", "truth"), [("median", 7), ("gap", 0)])
def test_cautious_intervals_cover_the_truth_at_least_95_times_in_100(runs, key, truth):
    assert covered([run.estimate(figure(run, key)) for run in runs], truth) > ABOUT_95[0]


@pytest.mark.parametrize(
    ("key", "truth", "most"),
    [
        ("north", 0.4 - 1 / 3, ABOUT_95[1]),
        ("mean", 2.5, ABOUT_95[1]),
        ("idle", 0, ABOUT_95[1]),
        ("median", 2, 1),
        ("gap", 0.1, 1),
    ],
)
def test_changes_cover_the_true_change(runs, changed_runs, key, truth, most):
    changes = [new.change(figure(new, key), old).difference for old, new in zip(runs, changed_runs, strict=True)]
    assert ABOUT_95[0] < covered(changes, truth) <= most


@pytest.mark.parametrize("key", ["north", "unfinished", "mean", "idle"])
def test_other_luck_alone_is_called_a_change_about_5_times_in_100(runs, key):
    flagged = [new.change(figure(new, key), old).beyond_noise for old, new in zip(runs[::2], runs[1::2], strict=True)]
    assert 0.012 < np.mean(flagged) < 0.088


def test_the_same_luck_sharpens_a_change(runs, changed_runs):
    new = changed_runs[0]
    paired, unpaired = (new.change(figure(new, "mean"), old).difference for old in runs[:2])
    assert paired.games == 800
    assert paired.high - paired.low < (unpaired.high - unpaired.low) / 3
