"""The finished game meets its targets, on a seed that played no part in making it."""

import pytest

import workbench
from workbench.analysis.runs.results import Results

SEED = 777
GAMES = 20_000


@pytest.fixture(scope="module")
def balanced():
    return workbench.load("ooo-balanced")


@pytest.fixture(scope="module")
def four(balanced):
    return workbench.simulate(balanced, GAMES, SEED)


def figure(results: Results, key):
    return results.estimate(results.metrics.figure(key))


def assert_even(results, players, points):
    for home in range(1, players + 1):
        wins = figure(results, f"home{home}_wins")
        assert 1 / players - points / 100 <= wins.low <= wins.high <= 1 / players + points / 100, home


def test_it_is_playable_and_its_scripts_fit(balanced):
    assert balanced.problems() == []


def test_it_keeps_every_value_that_the_text_sets(balanced):
    assert {one.origin for one in balanced.parameters if one.name in balanced.changes} == {"ruling"}


def test_each_of_four_homes_is_within_one_and_a_half_points_of_even(four):
    assert_even(four, 4, 1.5)


@pytest.mark.parametrize("players", [2, 3])
def test_fewer_homes_are_within_two_and_a_half_points_of_even(balanced, players):
    assert_even(workbench.simulate(balanced.with_rules({"game.players": players}), GAMES // 2, SEED), players, 2.5)


def test_games_finish_in_20_to_35_rounds(four):
    assert figure(four, "unfinished").high <= 0.005
    assert 20 <= figure(four, "rounds").low <= figure(four, "rounds").high <= 35


@pytest.mark.parametrize("mechanic", ["rides", "portal_trips", "secrets_bought", "robberies"])
def test_a_mechanic_appears_in_15_percent_of_games(four, mechanic):
    assert figure(four, f"with_{mechanic}").low >= 0.15


def test_a_longer_weapon_costs_more_and_each_is_bought(balanced, four):
    items = workbench.things(balanced, "items").reset_index()
    weapons = items[items["range"] > 0].sort_values("range")
    assert (weapons["price"].diff().dropna() > 0).all()
    games_with_a_purchase = four.sample.tallies["bought"][weapons.index, 2]
    assert len(weapons) == 5
    assert games_with_a_purchase.min() >= 0.03 * GAMES


@pytest.mark.parametrize("bot", ["hunter", "saver", "bandit", "bounty-hunter"])
def test_no_strategy_wins_over_40_percent(balanced, bot):
    results = workbench.simulate(balanced, 1000, SEED, [bot, *["all-rounder"] * 3])
    assert figure(results, "home1_wins").high <= 0.4


def test_a_fixed_duel_takes_nothing_from_the_bank(balanced):
    games = workbench.simulate(balanced, 300, SEED, ["duel-fixer"] * 2 + ["all-rounder"] * 2).games
    assert games["duels"].sum() > 300
    assert games["duel_winnings"].max() <= 0
