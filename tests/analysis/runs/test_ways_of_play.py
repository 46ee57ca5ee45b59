"""How much a figure rests on the bots, and whether a tuning holds with trained ones."""

import json
from dataclasses import replace

import pytest

import workbench
from tests.designs.fair import fair_quest
from workbench.analysis.runs.runner import Runner
from workbench.cli.main import main

DESIGN = fair_quest()


@pytest.fixture
def teach(monkeypatch):
    """Has training come to these lessons, the trained bot's first."""
    training = Runner().train(DESIGN)
    return lambda *lessons: monkeypatch.setattr(Runner, "train", lambda *_: replace(training, lessons=lessons))


SPENDTHRIFT, MISER = {"gem_worth": 0.0}, {"gem_worth": 1000.0}


def test_each_way_has_the_figures_that_simulate_gives_it(teach):
    teach(MISER, SPENDTHRIFT)
    ways = workbench.ways(DESIGN, 300, seed=3)
    figures = json.loads(json.dumps(ways.summary(), allow_nan=False))["figures"]
    assert ways.bots == ["all-rounder", "trained", "trained-2"]
    usual = workbench.simulate(DESIGN, 300, 3).summary()["figures"]["rounds"]
    assert figures["rounds"]["by_bot"]["all-rounder"] == usual
    purchases = figures["with_purchases"]
    values = [one["value"] for one in purchases["by_bot"].values()]
    assert purchases["beyond_noise"] and purchases["range"] == [min(values), max(values)]
    assert not figures["home1_wins"]["beyond_noise"]


def test_with_no_better_way_there_is_no_range(teach, capsys):
    teach({})
    assert main(["ways", "ladders", "--games", "50"]) == 0
    assert "there is no range" in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(("lessons", "holds"), [({}, True), (MISER, False)])
def test_a_tuning_says_whether_it_holds_with_trained_bots(teach, lessons, holds):
    teach(lessons)
    tuning = workbench.tune(DESIGN, "with_purchases=90%..", "start.gems", 300, train=True)
    assert (tuning.met, tuning.summary()["holds_when_trained"]) == (True, holds)
    assert ("does not hold" in tuning._repr_html_()) != holds
    assert workbench.tune(DESIGN, "with_purchases=90%..", "start.gems", 300).holds_when_trained is None
