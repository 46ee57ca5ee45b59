"""The search for a fair price, on made-up gains whose truth is known."""

import math
import random

import pytest

from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.worth.fair_price import find_fair_price

ERROR = 0.004


def measured(truth, luck=None):
    def gain_at(price):
        value = truth(price) + (luck.gauss(0, ERROR) if luck else 0)
        return Estimate(value, value - 1.96 * ERROR, value + 1.96 * ERROR, 1000)

    return gain_at


def test_the_fair_price_is_where_the_gain_ends():
    fair = find_fair_price(measured(lambda price: 0.07 - 0.01 * price), 100, 6)
    assert (fair.verdict, fair.rounded, fair.estimate.low, fair.estimate.high) == ("found", 7, 6, 8)
    assert [fair.judge(price) for price in (6, 7, 8)] == ["too cheap", "", "too dear"]


def test_the_nearest_whole_price_is_never_called_wrong():
    fair = find_fair_price(measured(lambda price: 0.02 if price < 12 else -0.06), 100, 9)
    assert (fair.rounded, fair.judge(11), fair.judge(12)) == (11, "", "too dear")


def test_no_price_does_for_a_thing_that_harms_or_that_always_pays():
    harmful = find_fair_price(measured(lambda price: -0.05), 100, 4)
    assert (harmful.verdict, harmful.rounded, harmful.judge(1), list(harmful.gains)) == (
        "useless",
        None,
        "too dear",
        [0],
    )
    mighty = find_fair_price(measured(lambda price: 0.3), 50, 4)
    assert (mighty.verdict, mighty.rounded, mighty.estimate.low) == ("priceless", None, 50)


def test_where_money_buys_nothing_no_price_is_named():
    fair = find_fair_price(measured(lambda price: 0.001), 100, 4)
    assert (fair.verdict, fair.rounded, fair.judge(0), fair.judge(100)) == ("unclear", None, "", "")
    assert math.isnan(fair.estimate.high)


@pytest.mark.parametrize(
    ("truth", "price"),
    [
        (lambda price: 0.012 - 0.004 * price, 3),
        (lambda price: 0.1 - 0.005 * price, 20),
        (lambda price: 0.02 if price < 5.5 else -0.06, 5.5),  # something else can no longer be afforded
        (lambda price: -0.004 * price, 0),
    ],
)
def test_the_interval_holds_the_true_price(truth, price):
    found = [find_fair_price(measured(truth, random.Random(seed)), 100, 4).estimate for seed in range(200)]
    assert sum(one.low <= price <= one.high for one in found) >= 186
