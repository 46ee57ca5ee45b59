import pytest

import workbench
from workbench.analysis.figures.metrics import metrics_of


@pytest.mark.parametrize(
    ("name", "mechanic", "on", "off"),
    [
        ("ooo", "Swim", {"river.swim": True}, {}),
        ("ooo", "Train ride", {}, {"rail.enabled": False}),
        ("ooo", "Portal trip", {}, {"portals.enabled": False}),
        ("legend", "Fall from a ledge", {}, {"ledge.fall": 0}),
        ("legend", "Artifact found", {}, {"artifacts.find": 7}),
    ],
)
def test_a_mechanic_is_charted_only_while_the_rules_have_it_in_play(name, mechanic, on, off):
    def charted(rules):
        design = workbench.load(name).with_rules(rules)
        charts = metrics_of(design).charts
        return [mechanic in [bar.label for bar in charts[key].bars(None)] for key in ("mechanics", "mechanic_counts")]

    assert (charted(on), charted(off)) == ([True, True], [False, False])
