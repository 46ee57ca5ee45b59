"""The quest with invented things meets its targets, on a seed that played no part in making it."""

import pytest

import workbench
from engine.quest.simulator import QuestSimulator
from workbench.games.quest.design.parts import quest_of

SEED = 777


def estimates(results, prefix):
    keys = [key for key in results.metrics.every_figure if key.startswith(prefix)]
    return {key: results.estimate(results.metrics.figure(key)) for key in keys if key.endswith("_wins")}


def test_it_is_playable_and_no_two_heroes_are_alike():
    design = workbench.load("ooo-heroes")
    assert design.problems() == []
    assert len({(hero.bonuses, hero.does) for hero in quest_of(design).heroes}) == 8


def test_everything_on_sale_is_bought():
    quest = quest_of(workbench.load("ooo-heroes"))
    bought = QuestSimulator(quest, ["all-rounder"] * 4).play(SEED, 0, 2000).tallies["bought"][:, 2]
    on_sale = {item.id: games for item, games in zip(quest.items, bought, strict=False) if item.stock and item.price}
    assert [key for key, games in on_sale.items() if games < 20] == ["ticket"]  # It only pays a fare beforehand.


@pytest.mark.thorough
def test_each_hero_and_each_goal_wins_its_share():
    results = workbench.simulate("ooo-heroes", 20_000, SEED)
    heroes, goals = estimates(results, "hero_"), estimates(results, "goal")
    assert (len(heroes), len(goals)) == (8, 3)
    assert all(0.22 <= wins.value <= 0.28 for wins in heroes.values()), heroes
    assert all(wins.low >= 0.15 for wins in goals.values()), goals
