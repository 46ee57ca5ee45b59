"""A length that the round limit cut off says "at least" wherever it is shown, and claims nothing more."""

import json
import math

import numpy as np
import pytest

import workbench
from tests.designs import HANDBOOK, card, design_of
from workbench.analysis.figures import estimates
from workbench.analysis.figures.estimate_text import estimate_cells
from workbench.analysis.figures.measures import Mean, column
from workbench.analysis.figures.sample import Sample
from workbench.analysis.runs.headlines import headlines
from workbench.cli.main import main
from workbench.views.compare.tables import comparison_numbers
from workbench.views.statistics.tables import headline_table

SLEEPY = design_of("1.x$x.2", rest=HANDBOOK + card("skip = 999\ncopies = 5", "Long sleep"))
OOO = workbench.load("ooo")


@pytest.fixture(scope="module")
def stalled():
    return workbench.simulate(SLEEPY, 300)


def limited(rounds):
    return OOO.with_rules({"game.max_rounds": rounds})


def test_stalled_games_last_at_least_to_the_limit_and_have_no_time_at_the_table(stalled):
    shown = {one.key: (one.value, one.interval) for one in headlines(stalled)}
    assert shown["rounds"] == ("at least 300 rounds", "300 rounds or more")
    assert shown["minutes"] == ("–", "unknown (cut off)")
    assert shown["mean_rounds"][0].startswith("at least ")
    assert "at least 300 rounds" in stalled._repr_html_()


def test_json_frames_and_spreadsheets_carry_the_bound(stalled):
    summary = json.loads(json.dumps(stalled.summary(), allow_nan=False))
    typical = {"value": 300, "low": 300, "high": None, "games": 300, "bound": "at least"}
    assert summary["figures"]["rounds"] == summary["intervals"]["rounds"]["median"] == typical
    assert (summary["rounds"]["median"], summary["rounds_at_least"]) == (300, {"mean": True, "median": True})
    assert summary["figures"]["minutes"]["value"] is None
    assert "bound" not in summary["figures"]["unfinished"]
    assert stalled.figures().loc["mean_rounds", "bound"] == "at least"
    assert headline_table(stalled, None, None).rows[0][:3] == ["Typical length", "rounds (at least)", 300]


@pytest.mark.thorough
def test_the_command_line_and_the_report_say_at_least(tmp_path, capsys):
    stopped = ["ooo", "--set", "game.max_rounds=10", "--games", "60"]
    assert main(["simulate", *stopped]) == 0
    assert "at least 10 rounds" in capsys.readouterr().out
    assert main(["report", *stopped, "-o", str(tmp_path / "report.html")]) == 0
    assert "at least 10 rounds" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_few_unfinished_games_cut_off_the_average_but_not_the_typical_length():
    figures = workbench.simulate(limited(60), 400).summary()["figures"]
    assert [key for key, one in figures.items() if "bound" in one] == ["mean_rounds"]
    assert figures["rounds"] == workbench.simulate(OOO, 400).summary()["figures"]["rounds"]


def test_a_stopped_game_with_few_turns_may_still_be_the_longest():
    turns = np.arange(100)
    assert estimates.median_length(turns, turns >= 10).high == estimates.median(turns).high + 10
    assert estimate_cells(estimates.median_length(turns, turns >= 45), "rounds")[0] == "at least 49.5 rounds"


def test_battles_on_points_cut_off_the_length_unless_they_are_very_few():
    battle = workbench.load("legend").with_rules({"game.max_rounds": 3})
    assert workbench.simulate(battle, 20).summary()["rounds_at_least"] == {"mean": True, "median": True}
    sample = Sample({"rounds": np.full(1000, 15), "ended": np.arange(1000)}, {}, ())
    assert Mean(column("rounds"), ended=column("ended"), tolerated=0.005).estimate(sample).bound is None
    assert Mean(column("rounds"), ended=column("ended")).estimate(sample).bound == "at least"


def test_a_lower_limit_does_not_make_games_shorter():
    comparison = workbench.compare(OOO, limited(15), games=200)
    figures = comparison.summary()["figures"]
    assert [figures[key]["verdict"] for key in ("rounds", "mean_rounds", "minutes")] == [
        "unclear",
        "not comparable",
        "not comparable",
    ]
    assert "at least 15 rounds" in comparison._repr_html_()
    assert "nan" not in comparison._repr_html_()
    assert comparison.frame().loc["rounds", "after_bound"] == "at least"
    assert any("(after: at least)" in row[1] for row in comparison_numbers(comparison).rows)


def test_a_change_that_makes_games_stall_lengthens_them_by_at_least_so_much():
    slow = OOO.with_rules({"move.handbook_penalty": 6})
    for before, after, bound in ((OOO, slow, "at least"), (slow, OOO, "at most")):
        comparison = workbench.compare(before, after, games=100)
        assert {"at least": " or more</td>", "at most": " or less</td>"}[bound] in comparison._repr_html_()
        mean = comparison.summary()["figures"]["mean_rounds"]
        assert (mean["verdict"], mean["change"]["bound"]) == ("real", bound)


@pytest.mark.parametrize("seed", range(6))
def test_a_limit_that_few_games_reach_leaves_room_for_their_change(seed):
    figures = workbench.compare(OOO, limited(104), games=500, seed=seed).summary()["figures"]
    assert figures["mean_rounds"]["change"]["low"] < -0.2 < 0 < figures["mean_rounds"]["change"]["high"]
    assert not any(one["change"]["low"] == one["change"]["high"] for one in figures.values())


def test_a_sweep_marks_the_points_that_were_cut_off():
    swept = workbench.sweep(OOO, {"game.max_rounds": [10, 300]}, games=60)
    assert "at least" in swept._repr_html_()
    assert swept.plot().data[-1]["marker"]["symbol"] == ("triangle-up", "circle")
    assert math.isnan(swept.frame("minutes")["value"][0])


def test_the_findings_judge_no_length_that_was_cut_off():
    found = workbench.findings(SLEEPY, games=100)
    kinds = [one.kind for one in (*found.findings, *found.fine, *found.unclear)]
    assert kinds[0] == "stall" and not {"length", "drag"} & set(kinds)


@pytest.mark.parametrize("target", ["rounds=10..15", "mean_rounds=10..15", "minutes=..25"])
@pytest.mark.thorough
def test_the_tuner_cannot_meet_a_target_by_stopping_games(target):
    tuning = workbench.tune(OOO, [target], ["game.max_rounds=10..300"], games=400)
    assert (tuning.met, tuning.changes) == (False, [])


def test_a_design_that_is_cut_off_inside_its_target_does_not_meet_it():
    tuning = workbench.tune(limited(12), ["rounds=10..15"], ["rail.fare"], games=200)
    assert tuning.rows[0].verdict == "not met"
    assert tuning.advice.startswith("The round limit cuts games off")


def test_a_lead_that_may_be_all_luck_says_so():
    assert estimate_cells(estimates.gap([27, 25, 25, 23]), "gap")[1].startswith("0 (all luck) to ")
    assert "luck" not in estimate_cells(estimates.gap([70, 10, 10, 10]), "gap")[1]
