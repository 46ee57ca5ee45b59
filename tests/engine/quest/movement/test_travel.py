"""Exact travel against lone heroes walked by the real engine."""

import random
from dataclasses import replace

import numpy as np
import pytest

from engine.common.actions import action_of, target_of
from engine.common.grid import Map
from engine.quest.components import PortalCard
from engine.quest.layout import Layout
from engine.quest.movement.graph import standing_spots
from engine.quest.movement.journeys import journeys_of
from engine.quest.movement.movement import RIDES, movement_with
from engine.quest.movement.moves import board_of
from engine.quest.movement.policy_iteration import solve_by_policies
from engine.quest.movement.travel import EXACT, LANES, chances_within, expected_turns, expected_turns_to_patch
from engine.quest.numbering import item_number
from engine.quest.parameters import DEFAULTS
from engine.quest.rules.legality import legal_actions
from engine.quest.rules.possessions import add_items
from engine.quest.rules.setup import deal, new_game
from engine.quest.rules.turn import apply
from engine.quest.state import Act, Phase
from engine.quest.things import CellKind, Link
from engine.quest.words import program_of
from engine.runtime.records import clone
from tests.engine.quest.movement.by_the_book import Wanderer, best_chances, invented_quest, one_turn_on
from tests.engine.quest.random_quests import quest_on, random_quest

LONE = {"game.first": 1, "game.max_rounds": 1000, "turn.must_act": False, "river.swim": False, "rail.fare": 0}


def journeys_on(rows, *worlds, cards=(), **rules):
    layout = Layout(quest_on((Map("main", rows), *worlds), DEFAULTS | rules, portal_cards=cards))
    return layout, journeys_of(layout, RIDES, 0)


def walk_alone(game, board, program, turns, target):
    """The turns that hero 1 takes, following the table. The others pass, and every cache is empty."""
    hero, taken = game.heroes[0], 0
    while hero.at != target:
        taken += 1
        by_train = action_of(Act.BOARD, 0, 0) in legal_actions(game, board, program) and rides_best(
            board, hero.at, turns
        )
        apply(game, board, program, action_of(Act.BOARD if by_train else Act.ROLL, 0, 0))
        stay = hero.at if game.destinations.may_stay else None
        moves = legal_actions(game, board, program)
        apply(
            game,
            board,
            program,
            min(moves, key=lambda m: turns[stay if target_of(m) == stay else board.landing[target_of(m)]]),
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
    board, program = board_of(layout.quest).plain, program_of(layout).plain
    for _ in range(200):
        kit = [item for item in ("elephant", "canoe", "handbook") if rng.random() < 0.4]
        start, target = rng.sample(standing_spots(layout), 2)
        journeys = journeys_of(layout, movement_with(layout.quest, kit) | RIDES, 0)
        turns = expected_turns(journeys, [target])[:, 0]
        if 1.5 < turns[start] < 20:
            break
    else:
        pytest.fail("no journey of a useful length")
    begun, taken = new_game(layout), []
    begun.cache_full[:] = [0] * len(begun.cache_full)
    begun.heroes[0].at, begun.deals_heroes = start, False
    for item in kit:
        add_items(begun, 0, item_number(layout.quest, item), 1)
    for number in range(400):
        game = clone(begun)
        deal(game, seed, number)
        taken.append(walk_alone(game, board, program, turns, target))
    assert np.mean(taken) == pytest.approx(turns[start], abs=3.7 * np.std(taken) / 20 + 1e-9)
    # The way with the least expected turns may do worse by a deadline than the best for it, but never better.
    best = chances_within(journeys, target, 12)[:, start]
    assert all(np.mean(np.array(taken) <= k) <= best[k] + 0.1 for k in range(13))
    assert turns[start] >= (1 - best).sum() - 1e-9


@pytest.mark.parametrize("seed", range(30, 54))
def test_travel_is_what_trying_every_turn_by_the_book_gives(seed):
    layout, rng = Layout((invented_quest if seed % 3 else random_quest)(seed)), random.Random(seed)
    items = [item.id for item in layout.quest.items if rng.random() < 0.25]
    journeys = journeys_of(layout, movement_with(layout.quest, items) | RIDES, 1)
    hero, ring = Wanderer(layout.quest, items, 1), [*map(layout.name, layout.stations)]
    spots = {layout.name(spot): spot for spot in standing_spots(layout) if layout.is_in_play(spot)}
    ways = {name: hero.turns(name, ring) for name in spots}
    together = expected_turns(journeys, list(spots.values()))
    for lane in rng.sample(range(len(spots)), 3):
        target = list(spots)[lane]
        # Every turn costs one, so only the true expectations satisfy these equations.
        turns = {name: together[spot, lane] for name, spot in spots.items()}
        expected = {name: 0 if name == target else one_turn_on(ways[name], turns, target) for name in spots}
        assert turns == pytest.approx(expected, abs=1e-7)
    assert expected_turns(journeys, [spots[target]])[:, 0] == pytest.approx(together[:, lane], rel=1e-7)
    within = chances_within(journeys, spots[target], 4)[4]
    assert {name: within[spot] for name, spot in spots.items()} == pytest.approx(best_chances(ways, target, 4)[4])


@pytest.mark.parametrize("seed", range(54, 66))
def test_solving_by_policies_from_a_flat_guess_equals_value_iteration(seed):
    layout = Layout(invented_quest(seed))
    journeys, target = journeys_of(layout, RIDES, 0), random.Random(seed).choice([layout.shop, *layout.caches])
    turns = expected_turns(journeys, [target])[:, 0]
    guess = np.where(np.isfinite(turns) & (turns > 0), 50.0, turns)
    assert solve_by_policies(journeys, target, guess) == pytest.approx(turns, rel=1e-8, abs=1e-8)


@pytest.mark.parametrize("seed", range(66, 78))
def test_sweeping_outwards_from_a_patch_gives_the_same_turns(seed):
    layout = Layout((invented_quest if seed % 2 else random_quest)(seed))
    journeys, spots = journeys_of(layout, RIDES, 0), standing_spots(layout)
    patch = spots[random.Random(seed).randrange(len(spots)) :][:LANES]
    assert expected_turns_to_patch(journeys, patch, EXACT) == pytest.approx(expected_turns(journeys, patch), rel=1e-7)


def test_a_journey_with_hardly_any_progress_is_solved():
    # On each of 18 rows, a 1 leads by a link to the next row and a 2 back to the first.
    links = [Link(f"B{row}", f"A{row + 1}") for row in range(1, 19)] + [Link(f"C{row}", "A1") for row in range(1, 19)]
    quest = quest_on((Map("main", (">>>",) * 19),), DEFAULTS | {"move.die": 2})
    kinds = (*quest.cell_kinds, CellKind("lane", "Lane", ">", exit="east"))
    layout = Layout(replace(quest, cell_kinds=kinds, links=tuple(links)))
    turns = expected_turns(journeys_of(layout, RIDES, 0), [layout.find("A19")])
    assert turns[0, 0] == pytest.approx(2**19 - 2, rel=1e-8)  # the tosses of a coin until 18 heads running


def test_a_cell_that_takes_one_exact_roll_is_six_turns_away():
    _, journeys = journeys_on(("..",))
    assert expected_turns(journeys, [1])[0, 0] == pytest.approx(6)
    assert chances_within(journeys, 1, 3)[:, 0] == pytest.approx([0, 1 / 6, 11 / 36, 91 / 216])


def test_a_portal_that_may_lead_into_a_trap_is_not_certain():
    cards = (PortalCard("Shop", "shop"), PortalCard("Pit", "pit:A1", 3))
    layout, journeys = journeys_on((".N#$",), Map("pit", ("..",)), cards=cards)
    assert expected_turns(journeys, [layout.shop])[0, 0] == np.inf
    assert chances_within(journeys, layout.shop, 5)[5, 0] == pytest.approx(1 / 4)
