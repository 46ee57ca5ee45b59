"""What holds after every action, on random boards and rules."""

import numpy as np
import pytest

from engine.common.actions import action_of, amount_of, kind_of, target_of
from engine.quest.numbering import FIRST_OPPONENT, TEAR
from engine.quest.refusals import Refusal
from engine.quest.rules.legality import awaits_destination, legal_actions, why_not
from engine.quest.simulator import QuestSimulator
from engine.quest.state import MAX_GEMS, SEATS, Act
from tests.designs.inventions import random_design
from tests.engine.quest.invariants import census, play_checking
from tests.engine.quest.random_quests import random_bots, random_quest
from tests.engine.quest.stepping import ooo, positions
from workbench.games.quest.design.parts import quest_of


def simulator_for(seed):
    quest = random_quest(seed)
    return QuestSimulator(quest, random_bots(seed, quest))


@pytest.mark.parametrize("seed", range(60))
def test_every_action_leaves_a_sound_game(seed):
    simulator = simulator_for(seed)
    assert census(simulator.start)["item", simulator.start.rules.handbook] == 1
    for number in range(2):
        play_checking(simulator, seed, number)


@pytest.mark.parametrize("seed", range(60, 72))
def test_the_listed_actions_are_exactly_those_that_are_not_refused(seed):
    quest = random_quest(seed) if seed % 3 else quest_of(random_design(seed % 8))
    simulator = QuestSimulator(
        quest, random_bots(seed, quest) if seed % 3 else ["random"] * quest.rules["game.players"]
    )
    board, program = simulator.board.plain, simulator.program.plain
    targets = dict.fromkeys((Act.SHOOT, Act.ROB, Act.ARREST, Act.DUEL, Act.BET, Act.PICK, Act.CHOOSE), SEATS)
    targets |= {Act.BUY: TEAR + 1, Act.SELL: TEAR + 1, Act.USE: FIRST_OPPONENT, Act.MOVE: board.cells}
    every_action = [
        action_of(act, target, int(act in (Act.BUY, Act.SELL, Act.BET)))
        for act in Act
        for target in range(targets.get(act, 1))
    ]
    for game, _ in positions(simulator, seed, 0):
        tried = [each for each in every_action if awaits_destination(game) or kind_of(each) != Act.MOVE]
        allowed = [each for each in tried if why_not(game, board, program, each) == Refusal.NONE]
        assert sorted(allowed) == sorted(legal_actions(game, board, program))


def test_an_action_keeps_its_largest_target_and_amount():
    action = action_of(Act.BET, 12_799, MAX_GEMS)
    assert (kind_of(action), target_of(action), amount_of(action)) == (Act.BET, 12_799, MAX_GEMS)


@pytest.mark.parametrize("seed", range(100, 125))
def test_compiled_and_uncompiled_rules_play_the_same_games(seed):
    simulator = simulator_for(seed)
    assert np.array_equal(simulator.play(seed, 3, 4).rows, simulator.play_uncompiled(seed, 3, 4))


def test_compiled_and_uncompiled_rules_agree_on_the_standard_board():
    simulator = QuestSimulator(ooo(), ["all-rounder", "saver", "bandit", "bounty-hunter"])
    assert np.array_equal(simulator.play(2**32 - 1, 0, 20).rows, simulator.play_uncompiled(2**32 - 1, 0, 20))


def test_a_game_does_not_depend_on_the_games_played_before_it():
    simulator = QuestSimulator(ooo(), ["all-rounder"] * 4)
    assert np.array_equal(simulator.play(7, 0, 60).rows[50:], simulator.play(7, 50, 10).rows)
