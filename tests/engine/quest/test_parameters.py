"""No slider is dead."""

import numpy as np
import pytest

from engine.quest.simulator import QuestSimulator
from workbench.files.designs.reading import load_design
from workbench.games.quest.design.parts import quest_of

OOO = load_design("ooo")
PARAMETERS = OOO.game.standard_parameters

# What else must hold for a parameter to matter. Only the random bot ever passes a turn, or buys a ticket.
NEEDS = {"river.swim_damage": {"river.swim": True}, "shop.max_tears": {"start.tears": 3}}
BOTS = ["all-rounder", "bandit", "bounty-hunter", "random"]


def other_value(parameter):
    if isinstance(parameter.default, bool):
        return not parameter.default
    if parameter.choices:
        return parameter.choices[-1]
    if parameter.name in ("shop.max_tears", "game.players"):
        return 3
    if parameter.name == "move.dice":  # The move table of three dice takes seconds to build.
        return 2
    lowered = parameter.name.endswith((".stock", "max_rounds")) or parameter.default == parameter.high
    return parameter.low if lowered else min(parameter.default + 3, parameter.high)


def outcomes(rules):
    quest = quest_of(OOO.with_rules(rules))
    return QuestSimulator(quest, BOTS[: quest.rules["game.players"]]).play(0, 0, 400).rows


@pytest.mark.parametrize("parameter", PARAMETERS, ids=lambda parameter: parameter.name)
def test_each_parameter_changes_some_game(parameter):
    setting = NEEDS.get(parameter.name, {})
    assert not np.array_equal(outcomes(setting), outcomes(setting | {parameter.name: other_value(parameter)}))


@pytest.mark.parametrize("parameter", PARAMETERS, ids=lambda parameter: parameter.name)
def test_each_default_is_within_its_range(parameter):
    if parameter.choices:
        assert parameter.default in parameter.choices
    else:
        low, high = (0, 1) if isinstance(parameter.default, bool) else (parameter.low, parameter.high)
        assert low <= parameter.default <= high
