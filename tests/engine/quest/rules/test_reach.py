"""`reach` against a walker that tries every path, written from the rules alone."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from engine.quest.layout import Layout
from engine.quest.movement.graph import standing_spots
from engine.quest.movement.journeys import roll_counts
from engine.quest.movement.movement import SWIMS, movement_with
from engine.quest.movement.moves import NEEDS_ADDED_STEPS, NEEDS_CROSSING, Destinations, board_of, list_walks
from engine.quest.rules.reach import reach
from engine.runtime.records import blank
from tests.engine.quest.movement.by_the_book import DIRECTIONS, PLACES, Wanderer, invented_quest
from tests.engine.quest.random_quests import random_quest


def questions(seed, count):
    """Odd seeds have invented cells and items, and so movements beyond those that have a table."""
    layout, rng = Layout((invented_quest if seed % 2 else random_quest)(seed)), random.Random(seed)
    quest, rolls = layout.quest, list(roll_counts(layout))
    for start in [*layout.homes[:1], layout.shop, *rng.sample(standing_spots(layout), count)]:
        items, home = [item.id for item in quest.items if rng.random() < 0.4], rng.randrange(4)
        hero = Wanderer(quest, items, home, swims=rng.random() < 0.3)
        movement = movement_with(quest, items) | SWIMS * hero.swims
        for roll in rng.sample(rolls, min(len(rolls), 6)):
            yield layout, start, hero, movement, roll, reach(layout, start, movement, home, roll)


@pytest.mark.parametrize("seed", range(60))
def test_reach_equals_trying_every_path(seed):
    for layout, start, hero, _, roll, walks in questions(seed, 5):
        expected = [end or layout.name(start) for end in hero.walks(layout.name(start), roll)]
        assert sorted(layout.name(walk.end) for walk in walks) == sorted(expected), (layout.name(start), roll)


@pytest.mark.parametrize("seed", range(60, 90))
def test_each_path_is_a_legal_walk(seed):
    for layout, start, hero, _, roll, walks in questions(seed, 3):
        rules = layout.quest.rules
        for walk in walks:
            cells, over = [layout.cells[cell] for cell in walk.path], [layout.symbols[cell] for cell in walk.path]
            kinds = [hero.kind_met(layout.name(start), symbol) for symbol in over]
            moves = [(b.column - a.column, b.row - a.row) for a, b in pairwise(cells)]
            assert (layout.spots[walk.path[0]], layout.spots[walk.path[-1]]) == (start, walk.end)
            assert set(moves) <= set(DIRECTIONS.values())
            assert all(a != (-b[0], -b[1]) for a, b in pairwise(moves))
            assert sum(a != b for a, b in pairwise(moves)) <= rules["move.turns"]
            assert not set(over[1:-1]) & set(PLACES)
            assert not any(kind.blocked for kind in kinds if kind)
            assert not any(kind.stops for kind in kinds[1:-1] if kind)
            assert all(
                DIRECTIONS[kind.exit] == move for kind, move in zip(kinds, moves, strict=False) if kind and kind.exit
            )
            if "~" in over[1:] and over[0] != "~" and not walk.needs & NEEDS_CROSSING:
                assert hero.kinds[over[-1]].stops  # which spares a hero who does not cross it the long way round
            most = roll + hero.steps + hero.may_add * (walk.needs & NEEDS_ADDED_STEPS)
            may_drop = over[-1] in PLACES + "TNE" or not rules["move.exact"] or (kinds[-1] and kinds[-1].stops)
            assert len(moves) == most or not moves or (len(moves) < most and may_drop)


@pytest.mark.parametrize("seed", range(90, 100))
def test_a_walk_searched_on_the_spot_is_listed_as_its_table_lists_it(seed):
    for layout, start, _, movement, roll, walks in questions(seed, 3):
        board, found = board_of(layout.quest).plain, blank(Destinations)
        listings = []
        for each in (board, replace(board, tables=0)):
            list_walks(each, start, layout.homes[0], movement, roll, found)
            listings.append(sorted(zip(found.spots[: found.count], found.needs, strict=False)))
        assert walks and listings[0] == listings[1]
