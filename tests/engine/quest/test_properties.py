"""What holds after every action, on random boards and rules."""

from collections import Counter

import numpy as np
import pytest

from engine.common.actions import action_of, amount_of, kind_of, target_of
from engine.quest.components import TEAR, Item
from engine.quest.layout import NOWHERE, Terrain
from engine.quest.refusals import Refusal
from engine.quest.rules.legality import awaits_destination, legal_actions, why_not
from engine.quest.simulator import QuestSimulator
from engine.quest.state import GOODS, MAX_GEMS, NOBODY, OPPONENT, SEATS, Act, Effect, Phase
from tests.engine.quest.random_quests import random_bots, random_quest
from tests.engine.quest.stepping import ooo, positions


def simulator_for(seed):
    quest = random_quest(seed)
    return QuestSimulator(quest, random_bots(seed, quest))


def census(game):
    """Every item wherever it is, and every event card."""
    things = Counter()
    for card in game.cards.cards[: game.cards.size]:
        is_item = game.rules.card_effects[card] == Effect.ITEM
        things[("item", game.rules.card_values[card]) if is_item else ("event", card)] += 1
    for item in range(GOODS):
        things["item", item] += game.stock[item] + sum(hero.items[item] for hero in game.heroes)
    things["item", Item.HANDBOOK] += (game.holder != NOBODY) + (game.secret_cache != NOWHERE)
    return things


def assert_heroes_are_sound(game, layout):
    fighting = game.fight.fighters if game.phase in (Phase.FIGHT, Phase.FIGHT_WALK) else []
    for seat, hero in enumerate(game.heroes[: game.rules.game_players]):
        assert 1 <= hero.tears <= game.rules.shop_max_tears
        assert 0 <= hero.gems <= MAX_GEMS
        assert min(hero.items) >= 0
        assert layout.spots[hero.at] == hero.at
        assert (hero.at >= layout.arena_start) == (seat in fighting)
        assert layout.may_hold_a_hero(hero.at) and layout.terrain[hero.at] != Terrain.WAY_BACK
        assert layout.terrain[hero.at] != Terrain.HOME or hero.at == layout.homes[seat]
        assert hero.skips > 0 or not hero.jailed
        assert not hero.knows_secret or game.secret_cache != NOWHERE
        assert hero.stake == 0 or game.phase in (Phase.BETTING, Phase.FIGHT, Phase.FIGHT_WALK)
    assert not all(hero.wanted for hero in game.heroes[: game.rules.game_players])
    assert OPPONENT not in fighting or game.heroes[OPPONENT].tears > 0


@pytest.mark.parametrize("seed", range(60))
def test_every_action_leaves_a_sound_game(seed):
    simulator = simulator_for(seed)
    board, at_start = simulator.board.plain, census(simulator.start)
    assert at_start["item", Item.HANDBOOK] == 1
    for number in range(2):
        for game, action in positions(simulator, seed, number):
            assert census(game) == at_start
            assert min(game.stock) >= 0
            assert_heroes_are_sound(game, simulator.layout)
            assert game.full_caches == sum(game.cache_full)
            assert game.full_caches > 0 or game.phase not in (Phase.TURN, Phase.WALK, Phase.RIDE)
            assert game.secret_cache == NOWHERE or game.cache_full[game.secret_cache]
            assert bool(legal_actions(game, board)) == (game.phase != Phase.OVER)
            assert action is None or why_not(game, board, action) == Refusal.NONE


@pytest.mark.parametrize("seed", range(60, 72))
def test_the_listed_actions_are_exactly_those_that_are_not_refused(seed):
    simulator = simulator_for(seed)
    board = simulator.board.plain
    targets = dict.fromkeys((Act.SHOOT, Act.ROB, Act.ARREST, Act.DUEL, Act.BET), SEATS)
    targets |= {Act.BUY: TEAR + 1, Act.SELL: TEAR + 1, Act.MOVE: board.cells}
    every_action = [
        action_of(act, target, int(act in (Act.BUY, Act.SELL, Act.BET)))
        for act in Act
        for target in range(targets.get(act, 1))
    ]
    for game, _ in positions(simulator, seed, 0):
        tried = [each for each in every_action if awaits_destination(game) or kind_of(each) != Act.MOVE]
        allowed = [each for each in tried if why_not(game, board, each) == Refusal.NONE]
        assert sorted(allowed) == sorted(legal_actions(game, board))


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
