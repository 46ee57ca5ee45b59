"""`reach` against a walker that tries every path, written from the rules alone."""

import random
from itertools import pairwise, product

import pytest

from engine.quest.layout import Layout
from engine.quest.movement.graph import standing_spots
from engine.quest.movement.journeys import Kit
from engine.quest.rules.reach import reach
from tests.engine.quest.random_quests import random_quest

DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))
PLACES = "1234$"


def brute_force(quest, start, roll, kit, home):
    rules, grid = quest.rules, next(grid for grid in quest.maps if grid.name == start.map)
    portals = rules["portals.enabled"] and quest.portal_cards
    here = grid.rows[start.row][start.column]
    may_cross = kit.canoe or here == "~" or (rules["river.swim"] and rules["start.tears"] > rules["river.swim_damage"])
    ends, tried = set(), set()

    def name(column, row):
        symbol = grid.rows[row][column]
        return (
            "shop"
            if symbol == "$"
            else f"home{symbol}"
            if symbol in PLACES
            else str(start._replace(column=column, row=row))
        )

    def walk(column, row, direction, steps_left, corners_left):
        if (column, row, direction, steps_left, corners_left) in tried:
            return
        tried.add((column, row, direction, steps_left, corners_left))
        column, row = column + DIRECTIONS[direction][0], row + DIRECTIONS[direction][1]
        if not grid.contains(column, row):
            return
        symbol = grid.rows[row][column]
        if symbol == "#" or (symbol == "~" and not may_cross) or (symbol in PLACES and symbol == here):
            return
        if symbol in "1234" and symbol != str(home + 1):
            return
        stops = symbol in PLACES or (symbol in "NESW" and portals)
        if stops or steps_left == 1 or not rules["move.exact"] or (symbol == "T" and rules["rail.enabled"]):
            ends.add(name(column, row))
        if not stops and steps_left > 1:
            walk(column, row, direction, steps_left - 1, corners_left)
            for turn in (1, 3) if corners_left else ():
                walk(column, row, (direction + turn) % 4, steps_left - 1, corners_left - 1)

    steps = roll - rules["move.handbook_penalty"] * kit.handbook
    for count in {steps, steps + rules["move.elephant_bonus"] * kit.elephant}:
        if count <= 0:
            ends.add(name(start.column, start.row))
        for cell, direction in product(grid.cells(here) if here in PLACES else [start], range(4) if count > 0 else ()):
            walk(cell.column, cell.row, direction, count, rules["move.turns"])
    return ends or {name(start.column, start.row)}


def questions(seed, count):
    layout, rng = Layout(random_quest(seed)), random.Random(seed)
    for start in [*layout.homes[:1], layout.shop, *rng.sample(standing_spots(layout), count)]:
        kit, home = Kit(*(rng.random() < 0.4 for _ in range(3))), rng.randrange(4)
        for roll, walks in reach(layout, start, kit, home).items():
            yield layout, start, kit, home, roll, walks


@pytest.mark.parametrize("seed", range(60))
def test_reach_equals_trying_every_path(seed):
    for layout, start, kit, home, roll, walks in questions(seed, 5):
        expected = brute_force(layout.quest, layout.cells[start], roll, kit, home)
        assert sorted(layout.name(walk.end) for walk in walks) == sorted(expected), (layout.name(start), roll, kit)


@pytest.mark.parametrize("seed", range(60, 90))
def test_each_path_is_a_legal_walk(seed):
    for layout, start, kit, _, roll, walks in questions(seed, 3):
        rules = layout.quest.rules
        steps = roll - rules["move.handbook_penalty"] * kit.handbook
        for walk in walks:
            cells, over = [layout.cells[cell] for cell in walk.path], [layout.symbols[cell] for cell in walk.path]
            moves = [(b.column - a.column, b.row - a.row) for a, b in pairwise(cells)]
            assert (layout.spots[walk.path[0]], layout.spots[walk.path[-1]]) == (start, walk.end)
            assert set(moves) <= set(DIRECTIONS)
            assert all(a != (-b[0], -b[1]) for a, b in pairwise(moves))
            assert sum(a != b for a, b in pairwise(moves)) <= rules["move.turns"]
            assert not set(over[1:-1]) & set(PLACES + "#")
            assert "~" not in over or over[0] == "~" or walk.needs >= 2
            most = steps + rules["move.elephant_bonus"] * (walk.needs & 1)
            assert (
                len(moves) == most
                or not moves
                or (len(moves) < most and (over[-1] in PLACES + "TNE" or not rules["move.exact"]))
            )
