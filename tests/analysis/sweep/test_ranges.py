import numpy as np
import pytest

import workbench
from workbench.analysis.sweep.ranges import read_range, read_ranges

OOO = workbench.load("ooo")


@pytest.mark.parametrize(
    ("given", "values"),
    [
        ("start.gems=3..6", (3, 4, 5, 6)),
        ("start.gems=10..22:5", (10, 15, 20)),
        (" Start.Gems = 7, 2,2, 4..5", (2, 4, 5, 7)),
        ("shop.secret_price=13..97", (13, 20, 30, 40, 50, 60, 70, 80, 90, 97)),
        ("move.exact", (False, True)),
        ("move.exact=on", (True,)),
        ("contest.ties=attacker,reroll", ("reroll", "attacker")),
        ("game.players", (1, 2, 3, 4, 5, 6)),
        ({"start.gems": np.arange(2, 4)}, (2, 3)),
        ({"start.gems": 5}, (5,)),
    ],
)
def test_ways_to_give_values(given, values):
    [one] = read_ranges(OOO, given, points=11)
    assert one.values == values


def test_a_span_keeps_every_value_unless_points_are_asked_for():
    assert read_range(OOO, "start.gems", "0..100").values == tuple(range(101))


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_every_spread_is_short_and_holds_the_present_value(name):
    design = workbench.load(name)
    for parameter, present in design.rules.items():
        values = read_range(design, parameter, points=7).values
        assert present in values
        assert 2 <= len(values) <= 9


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("start.gem=1..3", 'Did you mean "start.gems"'),
        ("start.gems=", "No values"),
        ({"start.gems": range(5, 1)}, "No values"),
        ("start.gems=5..1", "is empty"),
        ("start.gems=1..101", "from 0 to 100, not 101"),
        ({"start.gems": range(10**12)}, "from 0 to 100, not 101"),
        ({"start.gems": [2.5]}, "not 2.5"),
        ("start.gems=1..9:0", "step"),
        ("start.gems=1..", "is not a range"),
        ("start.gems=1..3..5", "is not a range"),
        ("move.exact=0..1", "has no range"),
        ("contest.ties=draw", "must be one of"),
        (["start.gems=1", "START.GEMS=2"], "named twice"),
    ],
)
def test_bad_values_are_explained(given, message):
    with pytest.raises(workbench.InputError, match=message):
        read_ranges(OOO, given)
