import json

import plotly.graph_objects as go
import pytest

from tests.analysis.coin_game import CoinDesign
from tests.analysis.stand_in_tools import simulate
from workbench.views.statistics.charts import figure

MIXED = ["calm", "wild one", "calm"]


@pytest.fixture(scope="module")
def results():
    return simulate(CoinDesign(), 2000, bots=MIXED)


def spec(results, key):
    return json.loads(figure(results.metrics.charts[key], results).to_json())


@pytest.mark.parametrize("games", [1, 2, 500])
def test_every_chart_passes_the_validation_that_drawing_skips(games):
    results = simulate(CoinDesign(), games, bots=MIXED)
    for key in results.charts:
        assert go.Figure(json.loads(results.plot(key).to_json())).layout.title.text


def test_every_chart_states_its_games_and_intervals(results):
    for key in results.charts:
        caption = spec(results, key)["layout"]["xaxis"]["title"]["text"]
        assert f"{results.frame(key)['games'].max():,} games" in caption
        assert "95% interval" in caption


def test_bars_and_whiskers_are_the_estimates_and_the_even_share_is_marked(results):
    drawn, frame = spec(results, "wins_by_seat"), results.frame("wins_by_seat")
    bars = drawn["data"][0]
    assert bars["x"] == frame["value"].tolist()
    assert bars["error_x"]["array"] == (frame["high"] - frame["value"]).tolist()
    assert bars["error_x"]["arrayminus"] == (frame["value"] - frame["low"]).tolist()
    assert drawn["layout"]["shapes"][0]["x0"] == pytest.approx(1 / 3)


def test_a_heat_map_covers_every_world_and_spreads_a_place_over_its_cells(results):
    drawn = spec(results, "heat")
    main, world = drawn["data"]
    assert len(drawn["layout"]["images"]) == 2
    assert world["x"][0] > main["x"][-1]
    assert main["z"][0][0] is None
    assert main["z"][1][1] ** 2 * 4 == pytest.approx(results.frame("heat")["value"][1])


def test_one_bot_everywhere_gets_a_hint_in_place_of_a_chart():
    drawn = spec(simulate(CoinDesign(), 10), "wins_by_bot")
    assert drawn["data"] == []
    assert "same bot" in drawn["layout"]["annotations"][0]["text"]


@pytest.mark.parametrize("key", ["cards", "heat"])
def test_a_designers_text_stays_text(key):
    results = simulate(CoinDesign(label='<a href="x">$1$</a>'), 10)
    drawn = str(json.loads(results.plot(key).to_json()))
    assert "&lt;a href" in drawn
    assert "<a " not in drawn
    assert "$" not in drawn
