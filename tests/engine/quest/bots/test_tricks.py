"""The probes' bots do what they are said to do, and only what is legal."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from engine.common.actions import amount_of, kind_of, target_of
from engine.quest.bots.characters import CHARACTERS, Cast, Trick
from engine.quest.events import Event
from engine.quest.refusals import Refusal
from engine.quest.rules.legality import why_not
from engine.quest.simulator import QuestSimulator
from engine.quest.state import NOBODY, OPPONENT, Act, Phase
from tests.engine.quest.random_quests import random_quest
from tests.engine.quest.stepping import ooo, positions

HONEST = "all-rounder"
TRICKSTERS = [name for name, character in CHARACTERS.items() if character.trick != Trick.NONE]


def steps(bots, games):
    simulator = QuestSimulator(ooo(), bots + [HONEST] * (4 - len(bots)))
    return (
        (game, action)
        for number in range(games)
        for game, action in positions(simulator, 0, number)
        if action is not None
    )


def test_bots_of_one_trick_pair_up_and_one_left_over_has_no_friend():
    names = ["ally", "duel-fixer", "ally", "ally"]
    assert [one.friend for one in Cast([CHARACTERS[name] for name in names]).seats] == [2, NOBODY, 0, NOBODY]
    assert CHARACTERS["ally"].friend == NOBODY


@pytest.mark.parametrize("bot", ["ally", "duel-fixer", "reward-farmer"])
def test_without_a_friend_a_bot_plays_as_an_all_rounder(bot):
    alone, honest = (QuestSimulator(ooo(), [name] + [HONEST] * 3).play(0, 0, 100).rows for name in (bot, HONEST))
    assert np.array_equal(alone, honest)


def test_allies_attack_others_but_never_each_other():
    targets = {
        target_of(action)
        for game, action in steps(["ally"] * 2, 8)
        if game.phase == Phase.TURN and game.seat < 2 and kind_of(action) in (Act.SHOOT, Act.ROB, Act.ARREST)
    }
    assert targets == {2, 3}


def test_in_a_fixed_duel_one_stakes_everything_and_the_other_never_shoots():
    stakes = 0
    for game, action in steps(["duel-fixer"] * 2, 4):
        if game.phase in (Phase.BETTING, Phase.FIGHT) and sorted(game.fight.fighters) == [0, 1] and game.actor < 2:
            hero, friend = game.heroes[game.actor], game.heroes[1 - game.actor]
            assert friend.stake == 0 or kind_of(action) not in (Act.SHOOT, Act.BET)
            assert kind_of(action) != Act.BET or amount_of(action) == hero.gems
            stakes += kind_of(action) == Act.BET
    assert stakes >= 6


def test_the_gambler_stakes_every_gem_or_none():
    bets = [
        amount_of(action) == game.heroes[0].gems
        for game, action in steps(["gambler"], 8)
        if kind_of(action) == Act.BET and game.actor == 0 and game.fight.fighters[1] == OPPONENT
    ]
    assert len(bets) > 3
    assert all(bets)


def test_the_tear_banker_leaves_the_shop_with_no_more_than_a_fare():
    shop = QuestSimulator(ooo(), [HONEST] * 4).layout.shop
    purses = [
        game.heroes[0].gems
        for game, action in steps(["tear-banker"], 6)
        if game.seat == 0 and game.heroes[0].at == shop and kind_of(action) == Act.ROLL
    ]
    assert len(purses) >= 6
    assert max(purses) <= 1


@pytest.mark.parametrize("bot", TRICKSTERS)
@pytest.mark.parametrize("seed", range(3))
def test_a_trick_is_legal_on_any_board_and_the_same_compiled(bot, seed):
    quest = random_quest(random.Random(f"{bot}{seed}").randrange(10**6))
    simulator = QuestSimulator(quest, [bot, bot, "random", "bandit"][: quest.rules["game.players"]])
    for game, action in positions(simulator, seed, 0):
        assert action is None or why_not(game, simulator.board.plain, simulator.program.plain, action) == Refusal.NONE
    assert np.array_equal(simulator.play(seed, 0, 1).rows, simulator.play_uncompiled(seed, 0, 1))


def test_the_columns_of_winnings_and_losses_follow_the_purses():
    simulator = QuestSimulator(ooo(), ["duel-fixer", "duel-fixer", "gambler", "bandit"])
    counted, fights = Counter(), (Phase.BETTING, Phase.FIGHT, Phase.FIGHT_WALK)
    for number in range(5):
        before = None
        for game, _ in positions(simulator, 0, number):
            gems = [hero.gems for hero in game.heroes[:4]]
            events = {entry.event for entry in game.log.entries[: game.log.count]}
            for seat in range(4 if before else 0):
                if before[0] in fights:
                    kind = "war_king" if game.fight.fighters[1] == OPPONENT else "duel"
                    counted[f"{kind}_winnings_{seat + 1}"] += gems[seat] - before[1][seat]
                elif events & {Event.ROBBED, Event.HIT}:
                    counted[f"gems_stolen_{seat + 1}"] += max(before[1][seat] - gems[seat], 0)
            before = game.phase, gems
    totals = dict(zip(simulator.columns, simulator.play(0, 0, 5).rows.sum(axis=0), strict=True))
    assert {name: totals[name] for name in counted} == counted
    assert totals["duel_winnings"] == sum(counted[f"duel_winnings_{home}"] for home in "1234") > 0


def test_without_a_city_the_duel_fixers_are_merely_allies():
    quest = ooo()
    main = replace(quest.maps[0], rows=tuple(row.replace("C", ".") for row in quest.maps[0].rows))
    fixers, allies = (
        QuestSimulator(replace(quest, maps=(main, *quest.maps[1:])), [bot, bot, HONEST, HONEST]).play(0, 0, 100).rows
        for bot in ("duel-fixer", "ally")
    )
    assert np.array_equal(fixers, allies)
