"""The statistics and the findings follow a design's own things, and leave out what it lacks."""

import pytest

import workbench
from tests.designs import SMALL, design_of

LADDERS = workbench.load("ladders")
SOLO = LADDERS.with_rules({"game.players": 1})
#: A race along one row, with planted faults: the strider, the snail, and a link and a goal that are out of reach.
RACE = design_of(
    "1" + "." * 30 + "\n" + "#" * 29 + "..",
    top='goals = ["reach AD1", "have 19 gems"]\nstandard_items = false',
    rules="start.shared_home = true\nmove.exact = false\nrobbery.percent = 0\narrest.enabled = false",
    rest='[[heroes]]\nname = "Strider"\nsteps = 3\nitems = ["boots"]\n[[heroes]]\nname = "Walker"\n'
    '[[heroes]]\nname = "Snail"\nsteps = -1\ndoes = "when hit: gain 1 tear"\n'
    '[items.boots]\nname = "Boots"\n[[links]]\nfrom = "AE2"\nto = "B1"\n',
)


def figures(results, kind, thing):
    return {figure.label: estimate for figure, estimate in results.of_thing(kind, thing)}


def test_wins_by_hero_add_up_and_agree_with_the_rows_and_the_tallies():
    results = workbench.simulate(RACE, games=600)
    counts, games = results.summary()["wins_by_hero"], results.games
    assert sum(one["games"] for one in counts.values()) == 2 * 600
    assert {name: one["wins"] for name, one in counts.items()} == games["hero"].value_counts().to_dict()
    assert (games["hero"] == games["hero_1"].where(games["winner"] == "Home 1", games["hero_2"])).all()
    share = counts["Strider"]["wins"] / counts["Strider"]["games"]
    assert results.frame("wins_by_hero")["value"][0] == figures(results, "heroes", "strider")["Wins"].value == share
    boots = figures(results, "items", "boots")
    assert (boots["Held in"].value, boots["Holders win"].value) == (counts["Strider"]["games"] / 600, share)
    assert results.frame("wins_by_goal")["value"].tolist() == [1, 0]


def test_a_strong_hero_a_weak_one_an_idle_goal_and_things_that_never_come_up_are_found():
    found = {one.kind: one for one in workbench.findings(RACE, games=1500).findings}
    assert "Strider is too strong" in found["hero"].sentence and "Snail is too weak" in found["hero"].sentence
    assert "heroes.strider.steps" in found["hero"].parameters
    assert '"have 19 gems" (never)' in found["goal"].sentence
    assert "the power of Snail (never)" in found["thing"].sentence and "from AE2 to B1" in found["thing"].sentence


def test_heroes_who_differ_in_nothing_that_matters_raise_no_alarm():
    even = RACE.with_rules({"heroes.strider.steps": 0, "heroes.snail.steps": 0})
    assert "hero" in [one.kind for one in workbench.findings(even, games=1500).fine]


def test_a_heros_share_can_be_swept():
    sweep = workbench.sweep(RACE, {"heroes.strider.steps": [0, 3]}, games=300, figure="hero_strider_wins")
    low, high = sweep.frame()["value"]
    assert 0.45 < low < 0.8 < high


def test_a_lone_race_agrees_with_the_exact_length_and_shows_only_what_it_has():
    results = workbench.simulate(SOLO, games=4000)
    mean = results.figures().loc["mean_rounds"]
    assert mean["low"] - 0.3 < 39.2251223 < mean["high"] + 0.3
    assert list(results.figures().index) == ["rounds", "minutes", "mean_rounds", "unfinished", "idle_turns"]
    assert results.charts == ("length", "idle_turns", "mechanics", "mechanic_counts", "stand", "links")
    assert results.frame("links")["label"][0] == "1 to 38"
    # Square 1 is reached only by a first roll of 1.
    assert figures(results, "links", "1")["Taken in"].value == pytest.approx(1 / 6, abs=0.02)
    found = workbench.findings(SOLO, games=200)
    assert found.complete and {one.kind for one in (*found.fine, *found.unclear)}.isdisjoint({"seat", "order", "wait"})


def test_every_thing_has_its_figures():
    design = workbench.load(SMALL.with_name("harbour.toml"))
    results = workbench.simulate(design, games=200)
    for kind in ("items", "heroes", "cards", "opponents", "cells", "links", "goals"):
        for thing in set(workbench.things(design, kind).index) - {"mountain", "river"}:
            assert next(iter(figures(results, kind, thing).values())).games, (kind, thing)
    drawn = results.frame("cards").set_index("label")["value"]
    assert figures(results, "cards", "squall")["Drawn in"].value == drawn["Squall"]
    assert 0 < figures(results, "opponents", "crab")["Heroes win"].value < 1


def test_a_comparison_shows_only_the_mechanics_that_one_of_its_designs_has():
    def shown(before, after):
        groups = workbench.compare(before, after, games=40).by_verdict.values()
        return {one.key for group in groups for one in group if one.key.startswith("with_")}

    assert shown(SOLO, SOLO.with_rules({"move.die": 4})) == {"with_links_followed"}
    ooo = workbench.load("ooo")
    assert {"with_rides", "with_swims"} & shown(ooo, ooo.with_rules({"rail.enabled": False})) == {"with_rides"}


@pytest.mark.parametrize("players", range(1, 7))
def test_every_chart_can_be_drawn_for_any_number_of_players(players):
    results = workbench.simulate(LADDERS.with_rules({"game.players": players}), games=30)
    assert all(results.plot(chart).data for chart in results.charts if chart != "wins_by_bot")
    assert sum(one["games"] for one in results.summary()["wins_by_hero"].values()) == 30 * players
