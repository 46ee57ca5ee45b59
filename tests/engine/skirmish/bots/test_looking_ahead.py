"""The look-ahead bot is stronger than the all-rounder, sees nothing hidden, and plays the same wherever it is run."""

from itertools import islice
from random import Random

import numpy as np
import pytest
from scipy.stats import binomtest

from engine.common.dice import STREAMS
from engine.runtime.records import clone
from engine.skirmish.bots.looking_ahead import _forget_what_is_hidden, _guess_what_is_hidden
from engine.skirmish.rules.legality import legal_actions
from engine.skirmish.simulator import SkirmishSimulator
from engine.skirmish.state import BOT_WHIMS, Wait
from tests.engine.skirmish.random_battles import choice_in, positions, random_design
from workbench.files.designs.reading import load_design
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.play.replay import Replay
from workbench.play.script_writing import record

pytestmark = pytest.mark.thorough


DESIGN = load_design("legend")
LEGEND = skirmish_of(DESIGN)
BOTH = ["look-ahead"] * 2


def column(simulator, rows, name):
    return rows[:, simulator.columns.index(name)]


@pytest.mark.parametrize("side", [0, 1])
def test_it_beats_the_all_rounder_with_either_army(side):
    simulator = SkirmishSimulator(LEGEND, ["look-ahead" if each == side else "all-rounder" for each in (0, 1)])
    winners = column(simulator, simulator.play(1, 0, 90).rows, "winner")
    assert binomtest((winners == side + 1).sum(), len(winners), alternative="greater").pvalue < 0.01


def moves_in_mid_battle(simulator, count):
    games = (game for game, _ in positions(simulator, 0, 0) if game.round > 2 and game.wait in (Wait.MOVE, Wait.SELECT))
    return islice(games, count)


def with_other_secrets(game, rng):
    """The enemy's hand is dealt anew from it and the deck, both decks are shuffled, and all dice to come differ."""
    other = clone(game)
    hand, deck = other.sides[1 - game.actor].hand, other.magic
    cards = deck.cards[: deck.size] + [card for card, count in enumerate(hand) for _ in range(count)]
    rng.shuffle(cards)
    deck.cards[: deck.size], hand[:] = cards[: deck.size], [cards[deck.size :].count(card) for card in range(len(hand))]
    other.artifacts.cards[: other.artifacts.size] = rng.sample(
        other.artifacts.cards[: other.artifacts.size], other.artifacts.size
    )
    for stream in set(range(STREAMS)) - {BOT_WHIMS + game.actor}:
        other.dice.drawn[stream] += rng.randrange(1, 1000)
    other.dice.dictated[:2], other.dice.dictated_count, deck.dictated = [6, 6], 2, 0
    return other


def test_its_choice_depends_on_neither_the_decks_nor_the_enemys_hand_nor_the_dice_to_come():
    simulator = SkirmishSimulator(skirmish_of(DESIGN.with_rules({"magic.start_cards": 6})), BOTH)
    rng, changes_of_mind, other_hands = Random(0), 0, 0
    for game in moves_in_mid_battle(simulator, 60):
        other, choice = with_other_secrets(game, rng), simulator.choose(clone(game))
        assert simulator.choose(other) == choice
        assert choice in legal_actions(game, simulator.board.plain)
        changes_of_mind += choice != choice_in(simulator, clone(game))
        other_hands += other.sides != game.sides
    assert changes_of_mind >= 5
    assert other_hands >= 5


def test_it_imagines_as_many_cards_in_the_enemys_hand_as_there_are():
    [game] = moves_in_mid_battle(SkirmishSimulator(skirmish_of(DESIGN.with_rules({"magic.start_cards": 6})), BOTH), 1)
    imagined = clone(game)
    _guess_what_is_hidden(imagined, _forget_what_is_hidden(imagined), 0, 0)
    assert imagined.sides[game.actor] == game.sides[game.actor]
    assert sum(imagined.sides[1 - game.actor].hand) == sum(game.sides[1 - game.actor].hand) > 0
    assert imagined.magic.size == game.magic.size


def test_a_battle_is_the_same_alone_in_a_batch_and_recorded():
    simulator = SkirmishSimulator(LEGEND, BOTH)
    rows = simulator.play(4, 0, 3).rows
    assert np.array_equal(rows[2:], simulator.play(4, 2, 1).rows)
    replay = Replay(DESIGN, record(DESIGN, 4, 2, BOTH))
    end = replay.position(len(replay.steps) - 1).summary()
    assert end["round"] == column(simulator, rows, "rounds")[2]
    assert [300 - army["points"] for army in end["armies"]] == [
        column(simulator, rows, f"points_lost_{side}")[2] for side in (1, 2)
    ]


def test_all_rounders_stand_in_for_it_in_the_chances_of_winning():
    start = Replay(DESIGN, "first Horde\n").position(0)
    assert start.wins(BOTH, 0, 0, 50) == start.wins(["all-rounder"] * 2, 0, 0, 50)


def test_two_of_them_do_not_wait_for_each_other():
    simulator = SkirmishSimulator(skirmish_of(DESIGN.with_rules({"magic.one_card": 7, "magic.two_cards": 7})), BOTH)
    assert not column(simulator, simulator.play(0, 0, 10).rows, "on_points").any()


@pytest.mark.parametrize("seed", range(4))
def test_compiled_and_uncompiled_it_plays_the_same_battles(seed):
    simulator = SkirmishSimulator(skirmish_of(random_design(seed).with_rules({"game.max_rounds": 2})), BOTH)
    assert np.array_equal(simulator.play(seed, 0, 1).rows, simulator.play_uncompiled(seed, 0, 1))


def test_it_finishes_on_any_table():
    for seed in range(25):
        simulator = SkirmishSimulator(skirmish_of(random_design(seed)), BOTH)
        assert column(simulator, simulator.play(seed, 0, 2).rows, "rounds").all()
