import json
import subprocess
import sys

import plotly.graph_objects as go
import pytest

import workbench

BOTS = ["hunter", "saver", "bandit"]


@pytest.fixture(scope="module")
def results():
    return workbench.simulate(workbench.load("ooo").with_rules({"game.players": 3}), games=300, bots=BOTS)


@pytest.mark.parametrize(
    "key", ["wins_by_home", "wins_by_order", "wins_by_bot", "won_by", "length", "handbook_changes"]
)
def test_shares_of_a_whole_add_up(results, key):
    assert results.frame(key)["value"].sum() == pytest.approx(1)


def test_turn_order_is_counted_from_the_home_that_starts():
    results = workbench.simulate(workbench.load("ooo").with_rules({"game.first": 3}), games=200)
    home1, home2, home3, home4 = results.frame("wins_by_home")["value"]
    assert results.frame("wins_by_order")["value"].tolist() == [home3, home4, home1, home2]


def test_gems_begin_at_one_heros_starting_gems(results):
    assert results.frame("gems").iloc[0].tolist() == ["0", 10, 10, 10, 300]


def test_heroes_stand_somewhere_after_each_turn(results):
    assert results.frame("stand")["value"].sum() == pytest.approx(results.games["turns"].mean(), abs=1)


def test_an_example_of_a_card_is_the_first_game_to_draw_it(results):
    drawn = {bar: one.value for bar, one in results.bars(results.metrics.charts["cards"]) if one.value}
    bar = min(drawn, key=drawn.get)
    game = results.example(bar)
    until = workbench.simulate(results.design, games=game + 1, bots=BOTS)
    assert bar.measure.estimate(until.sample).value == 1 / (game + 1)


@pytest.mark.parametrize("rules", [{}, {"game.max_rounds": 1}, {"portals.enabled": False, "game.players": 2}])
@pytest.mark.parametrize("games", [1, 40])
def test_every_chart_is_valid_plotly(rules, games):
    results = workbench.simulate(workbench.load("ooo").with_rules(rules), games=games)
    for key in results.charts:
        assert go.Figure(json.loads(results.plot(key).to_json())).layout.title.text


def test_the_package_offers_its_names_without_loading_heavy_libraries_first():
    code = "import sys, workbench.cli.simulate; print({'numpy', 'pandas', 'numba', 'plotly'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
    assert all(callable(getattr(workbench, name)) for name in workbench.__all__)
