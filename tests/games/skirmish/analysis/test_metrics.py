import json
from collections import Counter

import numpy as np
import pytest

import workbench
from engine.skirmish.components import muster
from workbench.cli.main import main
from workbench.files.designs.builtin import builtin_path
from workbench.files.designs.reading import parse_design
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.play.replay import Replay
from workbench.play.script_writing import record

GAMES = 200


@pytest.fixture(scope="module")
def results():
    """With a limit that stops about half of the battles."""
    return workbench.simulate(workbench.load("legend").with_rules({"game.max_rounds": 17}), games=GAMES, seed=3)


def values(results, key):
    return results.frame(key)["value"].to_numpy()


@pytest.mark.parametrize(
    "key",
    [
        "wins_by_side",
        "wins_by_order",
        "length",
        "endings",
        "losses_by_cause",
        "losses_by_phase",
        "destroyed_by",
        "losses_by_side",
    ],
)
def test_shares_of_a_whole_add_up(results, key):
    assert values(results, key).sum() == pytest.approx(1)


def test_a_battle_won_on_points_has_a_winner_but_is_not_finished(results):
    summary, games = results.summary(), results.games
    assert 0 < summary["finished"] == GAMES - games["on_points"].sum() < sum(summary["wins_by_side"])
    assert sum(summary["wins_by_side"]) + games["winner"].isna().sum() == GAMES
    assert games["on_points"][results.notable_games()["unfinished"]] == 1
    assert results.frame("length")["label"].iloc[-1] == "on points"


def test_a_draw_counts_for_neither_side():
    results = workbench.simulate(workbench.load("legend").with_rules({"game.max_rounds": 1}), games=GAMES)
    draws = results.games["winner"].isna().sum()
    assert 0 < draws == round(results.figures().loc["draws", "value"] * GAMES)
    assert set(results.frame("wins_by_order")["games"]) == {GAMES - draws}
    assert values(results, "wins_by_order").sum() == pytest.approx(1)


def test_who_starts_repeats_the_sides_when_one_always_does():
    results = workbench.simulate(workbench.load("legend").with_rules({"game.first": 2}), games=101)
    assert values(results, "wins_by_order").tolist() == values(results, "wins_by_side").tolist()[::-1]


def test_the_figures_account_for_the_points_and_for_the_map(results):
    skirmish, games = skirmish_of(results.design), results.games
    fielded = Counter((skirmish.armies[one.side].name, skirmish.profiles[one.profile].name) for one in muster(skirmish))
    costs, kinds = {one.name: one.cost for one in skirmish.profiles}, results.frame("figures_lost")
    counts = np.array([fielded[kind] for kind in zip(kinds["series"], kinds["label"], strict=True)])
    spent, horde = counts * kinds["label"].map(costs).to_numpy(), (kinds["series"] == "Horde").to_numpy()
    lost = values(results, "figures_lost")
    assert (lost * spent)[horde].sum() == pytest.approx(games["points_lost_1"].mean())
    assert (lost * spent)[~horde].sum() == pytest.approx(games["points_lost_2"].mean())
    assert lost @ counts == pytest.approx(values(results, "fallen").sum())
    by_figures = games[["destroyed_by_warriors", "destroyed_by_guns", "destroyed_by_dinosaurs"]].sum(axis=1)
    assert values(results, "destroyed_per_point") @ spent == pytest.approx(by_figures.mean())


@pytest.mark.parametrize(("deck", "column"), [("magic", "cards_played"), ("artifacts", "artifacts_found")])
def test_a_cards_wins_are_those_of_the_side_that_alone_used_it(results, deck, column):
    assert values(results, f"{deck}_used").sum() == pytest.approx(results.games[column].mean())
    simulator, battles = results.design.game.simulator(results.design, results.bots), []
    for number, winner in enumerate(results.sample["winner"]):
        used = simulator.play(results.seed, number, 1).tallies[f"{deck}_used"][:2, 0] > 0
        if winner and used.sum() == 1:
            battles.append((number, used[winner - 1]))
    bar, estimate = results.bars(results.metrics.charts[f"{deck}_wins"])[0]
    assert (estimate.value, estimate.games) == (np.mean([won for _, won in battles]), len(battles))
    assert results.example(bar) == next(number for number, won in battles if won)


def test_a_bars_example_replays_as_what_the_bar_counts(results):
    for side, (bar, _) in enumerate(results.bars(results.metrics.charts["wins_by_side"])):
        replay = Replay(results.design, record(results.design, results.seed, results.example(bar), results.bots))
        assert (replay.error, replay.position().winner) == (None, side)


def test_a_turn_takes_the_games_own_time_unless_another_is_chosen(results):
    turns = results.games["turns"].median()
    assert results.summary()["seconds_per_turn"] == 120
    assert [results.figures(*chosen).loc["minutes", "value"] for chosen in ([], [30])] == [turns * 2, turns / 2]


def test_no_interval_of_a_share_passes_the_whole():
    results = workbench.simulate(workbench.load("legend"), games=3)
    assert results.frame("figures_lost")["high"].max() == 1


def test_every_chart_draws_and_an_armys_name_stays_text():
    text = builtin_path("legend").read_text(encoding="utf-8").replace('name = "Horde"', 'name = "<i>$x$</i>"')
    results = workbench.simulate(parse_design(text, "mine.toml"), games=20)
    drawn = {key: str(results.plot(key).to_dict()) for key in results.charts}
    assert not any("<i>" in chart for chart in drawn.values())
    assert all("&lt;i&gt;&#36;x" in drawn[key] for key in ("wins_by_side", "figures_lost", "magic_used"))


def test_the_number_of_workers_changes_nothing(capsys):
    def summary(workers):
        assert main(["simulate", "legend", "--games", "300", "--seed", "7", "--workers", workers, "--json"]) == 0
        return json.loads(capsys.readouterr().out) | {"seconds": 0}

    one = summary("1")
    assert one == summary("2")
    assert (one["games"], len(one["wins_by_side"])) == (300, 2)
