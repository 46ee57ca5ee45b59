import json
import math
from dataclasses import replace

import numpy as np
import pytest

import workbench
from tests.analysis.coin_game import CoinDesign, luck
from tests.analysis.known_changes import covers, gun_duel, gun_duel_changes
from tests.designs import SMALL, design_of
from workbench import compare
from workbench.analysis.compare.comparison import VERDICTS, compare_with, figure_changes
from workbench.analysis.figures.measures import Share, column
from workbench.analysis.figures.metrics import KeyFigure
from workbench.analysis.figures.sample import Sample
from workbench.analysis.runs.results import Results
from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.files.designs.reading import design_from_data
from workbench.model.errors import InputError


@pytest.fixture(scope="module")
def small():
    return workbench.load(SMALL)


def coin_results(design, seed, games):
    columns = dict(zip(design.columns, design.play(seed, 0, games).rows.T, strict=True))
    return Results(design, seed, design.metrics(design), Sample(columns, {}, ("calm",) * 3), 0)


def by_key(figures):
    return {figure.key: figure for figure in figures}


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_a_design_compared_with_itself_shows_no_change(name):
    comparison = compare(workbench.load(name), workbench.load(name), games=60, seed=3)
    assert not comparison.differences
    assert comparison.conclusion == "No figure changed, in 60 games of each design."
    compared = [one for one in comparison.figures if one.before.games]
    assert len(compared) > 15
    for one in compared:
        assert (one.verdict, one.change.value, one.change.low, one.change.high) == ("same", 0, 0, 0)
        assert one.before.value == one.after.value


def test_the_intervals_hold_the_coins_true_changes():
    truths, seeds = {"north": 0.4 - 1 / 3, "mean": 8 - 10, "idle": 0}, 400
    runs = [
        by_key(figure_changes(*(coin_results(one, seed, 400) for one in (CoinDesign(), CoinDesign(1 / 8, 0.4)))))
        for seed in range(seeds)
    ]
    for key, truth in truths.items():
        assert 0.92 <= sum(covers(run[key], truth) for run in runs) / seeds <= 0.98, key


def test_the_intervals_hold_the_true_changes_of_a_gun_duel():
    before, after, truths, seeds = gun_duel(6), gun_duel(5), gun_duel_changes(6, 5), 100
    assert truths["mean_rounds"] == pytest.approx(9 / 5 - 36 / 11)
    runs = [by_key(compare(before, after, 100, seed, workers=1).figures) for seed in range(seeds)]
    held = {key: sum(covers(run[key], truth) for run in runs) / seeds for key, truth in truths.items()}
    assert held.pop("rounds") >= 0.95
    assert all(0.9 <= share < 1 for share in held.values()), held
    assert all(run["mean_rounds"].verdict == "real" for run in runs)


def test_luck_among_thirty_figures_is_seldom_called_real():
    design, keys, seeds = CoinDesign(), [f"coin{number}" for number in range(30)], 150
    figures = tuple(KeyFigure(key, key, "", Share(column(key)), "share") for key in keys)
    metrics = replace(design.metrics(design), figures=figures)

    def tosses(seed):
        heads = luck(seed, np.arange(300 * len(keys)), 0).reshape(len(keys), -1) < 0.5
        return Results(design, seed, metrics, Sample(dict(zip(keys, heads, strict=True)), {}, ()), 0)

    verdicts = [{one.verdict for one in figure_changes(tosses(seed), tosses(seed + seeds))} for seed in range(seeds)]
    assert sum("possible" in found for found in verdicts) > 0.6 * seeds
    assert sum("real" in found for found in verdicts) <= 0.08 * seeds


def test_a_handful_of_games_proves_nothing():
    for seed in range(40):
        figures = figure_changes(coin_results(CoinDesign(0.1), seed, 2), coin_results(CoinDesign(0.12), seed, 2))
        assert not {one.verdict for one in figures} & {"real", "possible"}


def test_real_changes_come_first_and_the_sides_are_those_of_simulate(small):
    cheap = small.with_rules({"shop.secret_price": 5})
    comparison = compare(small, cheap, games=300, seed=2)
    ranks = [list(VERDICTS).index(one.verdict) for one in comparison.figures]
    assert ranks == sorted(ranks)
    row = comparison.frame().loc["mean_rounds"]
    assert list(row.index) == ["label", "before", "after", "change", "low", "high", "games", "verdict"]
    alone = [workbench.simulate(one, 300, 2).summary()["rounds"]["mean"] for one in (small, cheap)]
    assert [row["before"], row["after"], row["change"]] == pytest.approx([*alone, alone[1] - alone[0]])
    assert by_key(comparison.figures)["with_secrets_bought"].verdict == "real"
    assert compare(small, cheap, games=300, seed=2, workers=3).summary() == comparison.summary()


@pytest.mark.parametrize("players", [(4, 2), (2, 4)])
def test_designs_for_different_numbers_of_players_share_the_first_seats(small, players):
    before, after = (small.with_rules({"game.players": count}) for count in players)
    comparison = compare(before, after, games=50, bots=["all-rounder"] * 4)
    figures = by_key(comparison.figures)
    assert figures["home4_wins"].verdict == "not comparable"
    assert sorted(math.isnan(one.value) for one in (figures["home4_wins"].before, figures["home4_wins"].after)) == [
        0,
        1,
    ]
    assert f"from {players[0]} to {players[1]}" in comparison.notes[0]
    summary = json.loads(json.dumps(comparison.summary(), allow_nan=False))
    assert summary["figures"]["home4_wins"]["change"]["value"] is None
    assert "Not comparable" in comparison._repr_html_()
    with pytest.raises(InputError, match="2 bots were named for 4 players"):
        compare(before, after, bots=["all-rounder"] * 2)


def test_bad_input_is_refused_before_any_game(small):
    runner, broken = Runner(), design_of("1...2")
    for arguments, message in [
        ((small, workbench.load("legend")), "Compare two designs of one game"),
        ((broken, small), "Before: test.toml cannot be played yet"),
        ((small, broken), "After: test.toml cannot be played yet"),
        ((small, small, 0), "The number of games must be"),
        ((small, small, 10, -1), "The seed must be"),
        ((small, small, 10, 0, "nobody"), "There is no bot"),
    ]:
        with pytest.raises(InputError, match=message):
            compare_with(runner, *arguments)
    assert runner.planned == 0


def test_cancelling_keeps_the_finished_pairs():
    before, after = gun_duel(6), gun_duel(5)
    runner = Runner(1, progress=lambda played, planned: runner.so_far and runner.cancel())
    stopped = compare_with(runner, before, after, games=5_000_000)
    assert 0 < stopped.games < 5_000_000
    assert stopped.summary() == compare(before, after, games=stopped.games).summary()
    with pytest.raises(CancelledWorkError):
        compare_with(runner, before, after)


def test_progress_counts_the_games_of_both_designs():
    calls = []
    compare(gun_duel(6), gun_duel(5), games=100, progress=lambda *counts: calls.append(counts))
    assert calls[-1] == (200, 200)


def test_a_designers_words_stay_text_in_every_view():
    data = gun_duel(5).data()
    data["armies"][0]["name"] = "<i>$West$"
    comparison = compare(gun_duel(6), design_from_data(data | {"rules": {"shot": {"hit": 5}}}, "x.toml"), games=50)
    chart = comparison.plot()
    for shown in (comparison._repr_html_(), str(chart.to_dict())):
        assert "&lt;i&gt;" in shown
        assert "<i>" not in shown
    mean = by_key(comparison.figures)["mean_rounds"].change.value
    assert mean in [x for trace in chart.data for x in trace.x]
