"""The look-ahead bot is honest, repeatable and stronger than the all-rounder."""

import random

import numpy as np
import pytest
from scipy.stats import binomtest

from engine.common.simulating import new_foresight
from engine.quest.bots.looking_ahead import LAST_ROUND, Foresight, reconsider
from engine.quest.layout import NOWHERE
from engine.quest.refusals import Refusal
from engine.quest.rules.legality import why_not
from engine.quest.simulator import QuestSimulator
from engine.quest.state import BOT_WHIMS, Phase
from engine.runtime.records import clone
from tests.engine.quest.random_quests import random_quest
from tests.engine.quest.stepping import ooo, positions
from workbench.files.designs.reading import load_design
from workbench.games.quest.design.parts import quest_of
from workbench.play.replay import Replay
from workbench.play.script_writing import let_bots_play, record

OOO = load_design("ooo")
ALL_ROUNDERS, LOOKERS = ["all-rounder"] * 4, ["look-ahead"] * 4


def decisions(quest, numbers):
    """Positions from all-rounders' games, each with the all-rounder's choice."""
    simulator = QuestSimulator(quest, ALL_ROUNDERS[: quest.rules["game.players"]])
    for number in numbers:
        for game, action in positions(simulator, 1, number):
            if action is not None and simulator.minds.choices > 1:
                yield game, simulator.choose(clone(game))


def with_other_secrets(game, rng):
    other = clone(game)
    for deck in (other.cards, other.opponents):
        deck.cards[: deck.unseen] = rng.sample(deck.cards[: deck.unseen], deck.unseen)
    for stream in set(range(len(other.dice.drawn))) - set(BOT_WHIMS):
        other.dice.drawn[stream] += 1000
    other.dice.dictated[:2], other.dice.dictated_count = [6, 1], 2
    other.cards.dictated = game.rules.handbook_card
    if game.secret_cache != NOWHERE and not game.heroes[game.actor].knows_secret:
        other.secret_cache = rng.choice([cache for cache, full in enumerate(game.cache_full) if full])
    return other


def test_its_choice_does_not_depend_on_the_decks_the_dice_to_come_or_a_secret_that_it_lacks():
    quest, rng = ooo(shop__secret_price=16), random.Random(0)
    simulator, own_ideas, secrets_moved = QuestSimulator(quest, LOOKERS), 0, 0
    for game, usual in decisions(quest, range(2)):
        other, choice = with_other_secrets(game, rng), simulator.choose(clone(game))
        assert simulator.choose(other) == choice
        own_ideas += choice != usual
        secrets_moved += other.secret_cache != game.secret_cache
    assert min(own_ideas, secrets_moved) > 10


@pytest.mark.thorough
def test_it_imagines_the_handbook_where_it_knows_it_to_be_and_otherwise_anywhere():
    position = Replay(OOO, "hero A at=shop gems=99\nhero B at=shop\nfirst A\nA ask").position()
    game, simulator = position.state.game, QuestSimulator(quest_of(OOO), LOOKERS)

    def imagined_caches(knows):
        found = set()
        for whim in range(3):
            game.heroes[0].knows_secret, game.dice.drawn[BOT_WHIMS[0]] = knows, whim
            foresight = new_foresight(Foresight, LOOKERS, simulator.minds).plain
            usual = QuestSimulator(quest_of(OOO), ALL_ROUNDERS).choose(clone(game))
            reconsider(game, position.state.board, simulator.program.plain, simulator.atlas.plain, usual, foresight)
            found.add(foresight.tables[1].secret_cache)
        return found - {NOWHERE}

    game.rules.game_max_rounds, game.heroes[0].gems = 1, 1
    assert imagined_caches(True) == {game.secret_cache}
    assert len(imagined_caches(False)) > 1


@pytest.mark.thorough
def test_it_beats_all_rounders():
    """Two against two, each side in every seat, so an equal would win half."""
    wins = games = 0
    for seats in ((0, 2), (1, 3)):
        bots = ["look-ahead" if seat in seats else "all-rounder" for seat in range(4)]
        winners = QuestSimulator(ooo(), bots).play(0, games, 80).rows[:, 0]
        wins, games = wins + np.isin(winners - 1, seats).sum(), games + len(winners)
    assert binomtest(int(wins), games, 0.5, "greater").pvalue < 0.01


def test_its_games_do_not_depend_on_those_played_before():
    simulator = QuestSimulator(ooo(), ["saver", "look-ahead", "random", "look-ahead"])
    assert np.array_equal(simulator.play(7, 0, 3).rows[2:], simulator.play(7, 2, 1).rows)


@pytest.mark.thorough
def test_it_plays_the_same_compiled_and_uncompiled():
    quest = ooo(game__max_rounds=3, game__players=2, caches__need_shop_visit=False)
    simulator = QuestSimulator(quest, LOOKERS[:2])
    rows = simulator.play(0, 0, 3).rows
    assert np.array_equal(rows, simulator.play_uncompiled(0, 0, 3))


@pytest.mark.parametrize("seed", range(8))
def test_its_choices_are_legal_on_any_board(seed):
    quest = random_quest(seed)
    simulator = QuestSimulator(quest, LOOKERS[: quest.rules["game.players"]])
    for _, (game, _) in zip(range(25), decisions(quest, range(3)), strict=False):
        assert (
            why_not(game, simulator.board.plain, simulator.program.plain, simulator.choose(clone(game))) == Refusal.NONE
        )


def test_it_stops_looking_ahead_in_a_game_that_has_stalled():
    simulator = QuestSimulator(ooo(), LOOKERS)
    late = next(clone(game) for game, _ in decisions(ooo(), [0]) if game.phase == Phase.TURN)
    late.round = LAST_ROUND + 1
    assert np.array_equal(
        simulator.play(0, 0, 5, late).rows, QuestSimulator(ooo(), ALL_ROUNDERS).play(0, 0, 5, late).rows
    )


def test_its_recorded_game_is_that_game_of_the_simulation():
    bots = ["look-ahead", "bandit", "look-ahead", "look-ahead"]
    simulator = QuestSimulator(quest_of(OOO), bots)
    for number, row in enumerate(simulator.play(11, 0, 2).rows):
        replay = Replay(OOO, record(OOO, 11, number, bots))
        assert replay.error is None
        assert (replay.position().winner + 1, replay.position().round) == (
            row[0],
            row[simulator.columns.index("rounds")],
        )


def test_it_can_take_over_a_game_and_all_rounders_stand_in_for_the_chances():
    replay = Replay(OOO, "hero A at=E3 items=handbook\nhero B at=E5")
    assert Replay(OOO, let_bots_play(replay, LOOKERS[:2], ())).position().winner is not None
    assert replay.position().wins(LOOKERS[:2], 0, 0, 200) == replay.position().wins(ALL_ROUNDERS[:2], 0, 0, 200)
