import json

import pytest

from tests.analysis.coin_game import CoinDesign
from tests.analysis.stand_in_tools import simulate
from workbench.analysis.figures.estimate_text import interval_text, value_text
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.runs.headlines import headlines
from workbench.model.errors import InputError


@pytest.fixture(scope="module")
def results():
    return simulate(CoinDesign(), 5000, seed=1, bots=["calm", "wild one", "calm"])


def test_the_frame_has_a_readable_row_a_game(results):
    games = results.games
    assert games["game"].tolist() == list(range(5000))
    assert games["winner"].isna().equals(~games["finished"])
    pairs = set(games.dropna()[["winner", "winning_bot"]].itertuples(index=False, name=None))
    assert pairs == {("North", "calm"), ("East", "wild one"), ("South", "calm")}


def test_editing_the_frame_leaves_the_statistics_alone():
    results = simulate(CoinDesign(), 100)
    before = results.summary()
    results.games.loc[:, "rounds"] = 0
    assert results.summary() == before


def test_the_summary_agrees_with_the_frame(results):
    summary, games = results.summary(), results.games
    assert summary["finished"] == games["finished"].sum()
    assert summary["wins_by_seat"] == games["winner"].value_counts(sort=False).tolist()
    assert summary["rounds"] == pytest.approx({"mean": games["rounds"].mean(), "median": games["rounds"].median()})
    assert (summary["turns"], summary["decisions"]) == (games["turns"].sum(), games["decisions"].sum())


def test_one_game_gives_strict_json():
    summary = json.loads(json.dumps(simulate(CoinDesign(), 1).summary(), allow_nan=False))
    assert summary["intervals"]["rounds"]["mean"]["low"] is None


def test_a_bot_on_two_seats_is_not_credited_twice(results):
    north, east, south = results.frame("wins_by_seat")["value"]
    by_bot = results.frame("wins_by_bot")
    assert by_bot["label"].tolist() == ["calm (each of 2)", "wild one"]
    assert by_bot["value"].tolist() == pytest.approx([(north + south) / 2, east])


@pytest.mark.parametrize("ends", [0.999, 0.5, 0.1, 0.003])
@pytest.mark.parametrize("games", [1, 3, 2000])
def test_a_histogram_counts_every_game_once(ends, games):
    results = simulate(CoinDesign(ends=ends), games)
    length = results.frame("length").set_index("label")["value"]
    assert length.sum() == pytest.approx(1)
    assert length["unfinished"] == pytest.approx(1 - results.games["finished"].mean())


def test_each_bar_leads_to_its_first_game(results):
    games, charts = results.games, results.metrics.charts
    east = results.bars(charts["wins_by_seat"])[1][0]
    never, rare = (bar for bar, _ in results.bars(charts["cards"]))
    assert results.example(east) == (games["winner"] == "East").idxmax()
    assert results.example(rare) == (games["card"] > 0).idxmax()
    assert results.example(never) is None


def test_a_mistyped_chart_is_suggested(results):
    with pytest.raises(InputError, match='Did you mean "length"'):
        results.frame("lenght")


def test_minutes_follow_the_seconds_a_turn(results):
    assert results.figures(seconds_per_turn=30).loc["minutes", "value"] == results.games["turns"].median() / 2


def test_a_design_compared_with_itself_shows_no_change(results):
    lines = headlines(simulate(CoinDesign(), 700, seed=1), results, 20)
    assert {(line.change, line.beyond_noise) for line in lines} == {("no change", False)}
    assert {line.change for line in headlines(results, None, 20)} == {None}


def test_only_the_figure_that_a_change_touches_is_flagged(results):
    lines = {line.key: line for line in headlines(simulate(CoinDesign(north=0.2), 5000, seed=1), results, 20)}
    assert {key for key, line in lines.items() if line.beyond_noise} == {"north", "gap"}
    assert lines["north"].change.startswith("-1")
    assert " points (-1" in lines["north"].change


@pytest.mark.parametrize(
    ("value", "text"), [(0, "0.0%"), (0.25, "25.0%"), (0.0001, "0.01%"), (0.99999, "99.999%"), (1, "100.0%")]
)
def test_rare_never_reads_as_never_nor_likely_as_always(value, text):
    assert value_text(Estimate(value, 0, 1, 100_000), "share") == text


def test_a_narrow_interval_does_not_read_as_none():
    assert interval_text(Estimate(0.034, 0.0338, 0.0342, 1000), "share") == "3.38 to 3.42%"
