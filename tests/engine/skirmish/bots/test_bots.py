"""The bots are fair, honest, competent and true to their names, and `legend` is a fair fight."""

import random
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest

from engine.common.grid import parse_cell
from engine.common.stand_ins import LOOK_AHEAD
from engine.runtime.records import clone
from engine.skirmish.bots.characters import CHARACTERS, DESCRIPTIONS
from engine.skirmish.parameters import PARAMETERS
from engine.skirmish.simulator import SkirmishSimulator
from tests.engine.skirmish.random_battles import choice_in, positions
from workbench.files.designs.reading import load_design
from workbench.games.skirmish.design.parts import skirmish_of

LEGEND = skirmish_of(load_design("legend"))
PLANNERS = [name for name in CHARACTERS if name != "random"]


def battles(skirmish, bots, count):
    simulator = SkirmishSimulator(skirmish, bots)
    return pd.DataFrame(simulator.play(0, 0, count).rows, columns=simulator.columns)


@cache
def against_all_rounder(bot):
    return battles(LEGEND, [bot, "all-rounder"], 300)


def test_identical_armies_on_a_mirrored_table_win_equally_often():
    table, army = LEGEND.table, LEGEND.armies[0]
    rows = tuple(row[:20] + row[19::-1] for row in table.rows)
    cells = [parse_cell(unit.at) for unit in army.units]
    units = tuple(replace(u, at=str(c._replace(column=39 - c.column))) for u, c in zip(army.units, cells, strict=True))
    mirrored = replace(LEGEND, table=replace(table, rows=rows), armies=(army, replace(army, units=units)))
    wins = np.bincount(battles(mirrored, ["all-rounder"] * 2, 10_000).winner)
    assert wins[1:].sum() > 9_900
    assert binomtest(wins[1], wins[1:].sum()).pvalue > 0.01


def test_legend_is_a_fair_fight_that_ends_and_that_warriors_matter_in():
    played = battles(LEGEND, ["all-rounder"] * 2, 5000)
    assert 0.45 <= (played.winner == 1).sum() / (played.winner > 0).sum() <= 0.55
    assert played.on_points.mean() <= 0.1
    assert played.destroyed_by_warriors.sum() >= (played.points_lost_1 + played.points_lost_2).sum() / 3


@pytest.mark.parametrize("bot", PLANNERS)
def test_a_plan_beats_the_random_bot_and_ends_its_own_battles(bot):
    assert (battles(LEGEND, [bot, "random"], 100).winner == 1).mean() > 0.9
    assert battles(LEGEND, [bot, bot], 200).on_points.mean() <= 0.1


def test_each_bot_does_most_of_what_it_is_named_for():
    def ranked(deed):
        return sorted(PLANNERS, key=lambda bot: deed(against_all_rounder(bot)))

    by_melees_a_shot = ranked(lambda played: played.melees_1.sum() / played.shots_1.sum())
    assert (by_melees_a_shot[0], by_melees_a_shot[-1]) == ("sniper", "rusher")
    assert ranked(lambda played: played.largest_group_1.mean())[-2:] == ["masser", "giant-group"]


def test_a_choice_depends_on_neither_the_decks_nor_the_enemys_hand():
    simulator, rng = SkirmishSimulator(LEGEND, ["all-rounder", "sniper"]), random.Random(0)
    for _, (game, _) in zip(range(300), positions(simulator, 0, 0), strict=False):
        other = clone(game)
        for deck in (other.magic, other.artifacts):
            deck.cards[: deck.size] = rng.sample(deck.cards[: deck.size], deck.size)
        other.sides[1 - game.actor].hand[:6] = [rng.randrange(3) for _ in range(6)]
        assert choice_in(simulator, other) == choice_in(simulator, clone(game))


@pytest.mark.parametrize(
    "parameter",
    [each for each in PARAMETERS if each.name not in ("table.step_cm", "army.points")],
    ids=lambda each: each.name,
)
def test_each_parameter_changes_some_battle(parameter):
    value = parameter.choices[-1] if parameter.choices else 7 if parameter.name.startswith("healing") else parameter.low
    value = {"groups.max_size": 4, "game.first": 2}.get(parameter.name, value)
    changed = replace(LEGEND, rules={**LEGEND.rules, parameter.name: value})
    assert not battles(changed, ["rusher", "all-rounder"], 300).equals(against_all_rounder("rusher"))


def test_every_bot_is_described():
    assert DESCRIPTIONS.keys() == {*CHARACTERS, LOOK_AHEAD}
