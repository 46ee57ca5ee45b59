"""Exact travel against lone heroes walked by the real engine."""

import random
from dataclasses import replace

import numpy as np
import pytest

from engine.common.actions import action_of, target_of
from engine.common.grid import Map
from engine.quest.components import Item, PortalCard, Quest
from engine.quest.layout import Layout
from engine.quest.movement.graph import standing_spots
from engine.quest.movement.journeys import Kit, journeys_of
from engine.quest.movement.moves import board_of
from engine.quest.movement.travel import chances_within, expected_turns
from engine.quest.parameters import DEFAULTS
from engine.quest.rules.legality import legal_actions
from engine.quest.rules.setup import deal, new_game
from engine.quest.rules.turn import apply
from engine.quest.state import Act, Phase
from engine.runtime.records import clone
from tests.engine.quest.random_quests import random_quest

LONE = {"game.first": 1, "game.max_rounds": 1000, "turn.must_act": False, "river.swim": False, "rail.fare": 0}


def journeys_on(rows, *worlds, cards=(), **rules):
    layout = Layout(Quest((Map("main", rows), *worlds), DEFAULTS | rules, portal_cards=cards))
    return layout, journeys_of(layout, Kit(), 0)


def walk_alone(game, board, turns, target):
    """The turns that hero 1 takes, following the table. The others pass, and every cache is empty."""
    hero, taken = game.heroes[0], 0
    while hero.at != target:
        taken += 1
        by_train = action_of(Act.BOARD, 0, 0) in legal_actions(game, board) and rides_best(board, hero.at, turns)
        apply(game, board, action_of(Act.BOARD if by_train else Act.ROLL, 0, 0))
        stay = hero.at if game.destinations.may_stay else None
        moves = legal_actions(game, board)
        apply(
            game, board, min(moves, key=lambda m: turns[stay if target_of(m) == stay else board.landing[target_of(m)]])
        )
        game.phase, game.done = Phase.TURN, 0  # carry on, even if that won the game
    return taken


def rides_best(board, station, turns):
    ring = board.stations[: board.station_count]
    stops = [
        [ring[(ring.index(station) + way * roll) % len(ring)] for way in (1, -1)] for roll in range(1, board.die + 1)
    ]
    return 1 + turns[stops].min(axis=1).mean() <= turns[station] + 1e-9


@pytest.mark.parametrize("seed", range(24))
def test_travel_agrees_with_heroes_walked_by_the_engine(seed):
    quest, rng = random_quest(seed), random.Random(seed)
    layout = Layout(replace(quest, rules={**quest.rules, **LONE}))
    board = board_of(layout.quest).plain
    for _ in range(200):
        kit, (start, target) = Kit(*(rng.random() < 0.4 for _ in range(3))), rng.sample(standing_spots(layout), 2)
        journeys = journeys_of(layout, kit, 0)
        turns = expected_turns(journeys, [target])[:, 0]
        if 1.5 < turns[start] < 20:
            break
    else:
        pytest.fail("no journey of a useful length")
    begun, taken = new_game(layout), []
    begun.cache_full[:] = [0] * len(begun.cache_full)
    begun.heroes[0].at, begun.holder = start, 0 if kit.handbook else -1
    begun.heroes[0].items[Item.ELEPHANT], begun.heroes[0].items[Item.CANOE] = int(kit.elephant), int(kit.canoe)
    for number in range(400):
        game = clone(begun)
        deal(game, seed, number)
        taken.append(walk_alone(game, board, turns, target))
    assert np.mean(taken) == pytest.approx(turns[start], abs=3.7 * np.std(taken) / 20 + 1e-9)
    # The way with the least expected turns may do worse by a deadline than the best for it, but never better.
    best = chances_within(journeys, target, 12)[:, start]
    assert all(np.mean(np.array(taken) <= k) <= best[k] + 0.1 for k in range(13))
    assert turns[start] >= (1 - best).sum() - 1e-9


@pytest.mark.parametrize("seed", range(30, 45))
def test_targets_solved_together_equal_plain_value_iteration(seed):
    layout = Layout(random_quest(seed))
    journeys, targets = journeys_of(layout, Kit(), 1), standing_spots(layout)
    turns = expected_turns(journeys, targets)
    opens = np.diff(journeys.starts) > 0
    for target, column in zip(targets, turns.T, strict=True):
        by_roll = np.full(len(opens), np.inf)
        by_roll[opens] = np.minimum.reduceat(column[journeys.ends], journeys.starts[:-1][opens])
        one_turn_on = 1 + by_roll.reshape(-1, 2, journeys.die).mean(axis=2).min(axis=1)
        one_turn_on[target] = 0
        assert column[:-1] == pytest.approx(one_turn_on, abs=1e-8)
    assert expected_turns(journeys, targets[-1:])[:, 0] == pytest.approx(turns[:, -1], abs=1e-7)


def test_a_cell_that_takes_one_exact_roll_is_six_turns_away():
    _, journeys = journeys_on(("..",))
    assert expected_turns(journeys, [1])[0, 0] == pytest.approx(6)
    assert chances_within(journeys, 1, 3)[:, 0] == pytest.approx([0, 1 / 6, 11 / 36, 91 / 216])


def test_a_portal_that_may_lead_into_a_trap_is_not_certain():
    cards = (PortalCard("Shop", "shop"), PortalCard("Pit", "pit:A1", 3))
    layout, journeys = journeys_on((".N#$",), Map("pit", ("..",)), cards=cards)
    assert expected_turns(journeys, [layout.shop])[0, 0] == np.inf
    assert chances_within(journeys, layout.shop, 5)[5, 0] == pytest.approx(1 / 4)
