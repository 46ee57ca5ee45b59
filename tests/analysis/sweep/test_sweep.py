import json
import math
from dataclasses import replace

import pytest

import workbench
from workbench import sweep
from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.analysis.sweep.sweep import run_sweep

OOO = workbench.load("ooo")


@pytest.fixture(scope="module")
def by_players():
    return sweep(OOO, {"game.players": "2..4", "game.first": [0, 4]}, games=30, seed=2)


@pytest.mark.parametrize(("name", "rule", "values"), [("ooo", "move.die", [4, 8]), ("legend", "shot.hit", [4, 6])])
def test_each_point_has_every_figure_of_a_simulation_on_the_same_seed(name, rule, values):
    design = workbench.load(name)
    swept = sweep(design, {rule: values}, games=30, seed=3)
    for point, value in zip(swept.points, values, strict=True):
        alone = workbench.simulate(design.with_rules({rule: value}), 30, seed=3)
        for key, figure in alone.metrics.every_figure.items():
            assert swept.estimate(point, key).as_json() == pytest.approx(alone.estimate(figure).as_json())
    assert swept.frame()["value"].nunique() == 2


def test_unplayable_points_are_skipped_and_counted(by_players):
    assert [one.values["game.players"] for one in by_players.skipped] == [2, 3]
    assert (len(by_players.points), by_players.complete) == (4, True)
    assert "Skipped 2 points" in by_players._repr_html_()


def test_a_figure_that_only_some_points_have(by_players):
    frame = by_players.frame("home3_wins")
    assert [math.isnan(value) for value in frame["value"]] == [True, False, False, False]
    points = json.loads(json.dumps(by_players.summary(), allow_nan=False))["points"]
    assert ["home4_wins" in point["figures"] for point in points] == [False, False, True, True]


def test_a_figure_and_seats_that_the_present_design_lacks():
    two, bots = OOO.with_rules({"game.players": 2}), ["random", "all-rounder"]
    swept = sweep(two, "game.players=3", games=20, bots=bots, figure="home3_wins")
    alone = workbench.simulate(OOO.with_rules({"game.players": 3}), 20, bots=[*bots, "all-rounder"])
    assert swept.estimate(swept.points[0]) == alone.estimate(alone.metrics.figure("home3_wins"))


def test_another_pace_needs_no_new_games(by_players):
    slower = replace(by_players, seconds_per_turn=by_players.seconds_per_turn * 2)
    assert list(slower.frame("minutes")["value"]) == pytest.approx(list(by_players.frame("minutes")["value"] * 2))
    assert slower.frame("rounds").equals(by_players.frame("rounds"))


@pytest.mark.parametrize(
    ("values", "options", "message"),
    [
        ("move.die", {"figure": "lenght"}, "no figure"),
        ("game.players=2,3", {"figure": "home4_wins"}, "no figure"),
        ({}, {}, "one parameter or two"),
        (["move.die", "start.gems", "rail.fare"], {}, "one parameter or two"),
        (["move.die", "move.die"], {}, "twice"),
        (["start.gems=0..100:1", "move.die=2..12:1"], {}, "1,111 points"),
        (["game.players=2", "game.first=3,4"], {}, "No point"),
        ("move.die", {"games": 0}, "number of games"),
        ("move.die", {"bots": "nobody"}, "no bot"),
    ],
)
def test_bad_input_is_refused_before_any_game(values, options, message):
    runner = Runner()
    with pytest.raises(workbench.InputError, match=message):
        run_sweep(runner, OOO, values, **options)
    assert runner.planned == 0


def test_cancelling_keeps_the_finished_points():
    runner = Runner(progress=lambda played, _: played >= 40 and runner.cancel())
    swept = run_sweep(runner, OOO, "move.die=4..8", games=20)
    assert [point.values["move.die"] for point in swept.points] == [4, 5]
    assert not swept.summary()["complete"]
    with pytest.raises(CancelledWorkError):
        run_sweep(runner, OOO, "move.die=4..8", games=20)


def test_an_interrupt_in_python_returns_the_finished_points():
    def interrupt(played, planned):
        assert planned == 100
        if played > 20:
            raise KeyboardInterrupt

    with pytest.warns(UserWarning, match="Stopped early"):
        assert len(sweep(OOO, "move.die=4..8", games=20, progress=interrupt).points) == 1


def test_the_curve_has_a_band_and_marks_the_present_value():
    swept = sweep(OOO, "game.players=2..4", games=20)
    chart, frame = swept.plot("home3_wins").to_dict(), swept.frame("home3_wins").dropna()
    band, line = chart["data"]
    assert list(band["x"]) == [3, 4, 4, 3]
    assert list(band["y"]) == pytest.approx([*frame["low"] * 100, *frame["high"][::-1] * 100])
    assert line["y"][0] is None
    assert chart["layout"]["shapes"][0]["x0"] == 4
    [lonely] = swept.plot("home4_wins").to_dict()["data"]
    assert lonely["error_y"]["array"][2] > 0


def test_choices_are_points_with_whiskers():
    [marks] = sweep(OOO, "contest.ties", games=10).plot().to_dict()["data"]
    assert marks["mode"] == "markers"
    assert all(marks["error_y"]["array"])


def test_heat_map_cells_hold_their_own_point(by_players):
    chart = by_players.plot().to_dict()
    [cells] = chart["data"]
    for point in by_players.points:
        row, column = point.values["game.players"] - 2, point.values["game.first"] // 4
        assert json.loads(cells["customdata"][row][column]) == point.values
        assert cells["z"][row][column] == by_players.estimate(point).value
        assert cells["text"][row][column].endswith("30 games")
    assert [note["text"] for note in chart["layout"]["annotations"]].count("unplayable") == 2
    assert (chart["layout"]["shapes"][0]["x0"], chart["layout"]["shapes"][0]["y0"]) == (-0.5, 1.5)


def test_a_designs_name_stays_text(by_players):
    named = replace(by_players, design=replace(OOO, name="<b>$x$"))
    assert "<b>" not in named._repr_html_() + named.plot().layout.title.text
