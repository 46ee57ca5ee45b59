"""S1: the table and the armies."""

import math
import random
from fractions import Fraction
from itertools import product

import networkx as nx
import pytest

from engine.common.grid import MAIN, Cell, Map
from engine.skirmish.board import in_sight
from engine.skirmish.components import Skirmish
from engine.skirmish.events import Cause, Loss
from engine.skirmish.parameters import DEFAULTS
from engine.skirmish.rules import effects, turn
from engine.skirmish.state import Act, Phase, Wait
from engine.skirmish.surveying import board_of
from tests.engine.clauses import cells
from tests.engine.skirmish.table import BLUE, LANE, RED, Table, spell

CARDS = [spell(name, "a friend gets +1 armour") for name in "abcdef"]


def test_s1_the_defaults_are_the_figures_in_the_rules():
    assert DEFAULTS == {
        "table.step_cm": 3, "magic.start_cards": 1, "game.first": 0, "game.max_rounds": 100,
        "healing.light": 4, "healing.medium": 4, "healing.heavy": 4, "magic.one_card": 3, "magic.two_cards": 6,
        "manoeuvre.units": 1, "groups.max_size": 10, "ledge.fall": 1, "melee.flee": 2, "melee.flee_steps": 5,
        "melee.loser": "dies", "melee.group": "best", "shot.hit": 6, "shot.wound": 5, "artifacts.find": 6,
            "army.points": 0,
    }  # fmt: skip


@pytest.mark.parametrize("count", [0, 1, 3])
def test_s1_1_each_side_starts_with_its_magic_cards(count):
    table = Table("Orc@A1", "Elf@L12", rules={"magic.start_cards": count}, magic=CARDS)
    for _ in range(2 * count):
        table.draw()
    assert table.now == (RED, Phase.MAGIC)
    assert (len(table.hand(RED)), len(table.hand(BLUE))) == (count, count)
    assert sorted(table.hand(RED) + table.hand(BLUE) + table.deck) == list("abcdef")


def test_s1_1_a_deck_too_short_for_both_sides_does_not_stop_the_battle():
    table = Table("Orc@A1", "Elf@L12", rules={"magic.start_cards": 1}, magic=CARDS[:1]).draw()
    assert (table.hand(RED), table.hand(BLUE), table.now) == (["a"], [], (RED, Phase.MAGIC))


def test_s1_1_both_decks_are_shuffled_each_on_its_own():
    tables = [Table("Orc@A1", "Elf@L12", magic=CARDS, artifacts=CARDS, number=number) for number in range(40)]
    assert {table.deck[0] for table in tables} == {table.artifacts[0] for table in tables} == set("abcdef")
    assert all(sorted(table.deck) == sorted(table.artifacts) == list("abcdef") for table in tables)
    assert any(table.deck != table.artifacts for table in tables)


@pytest.mark.parametrize(
    ("die", "reached", "missed"),
    [(1, "B1 A2", "B2"), (2, "B2 C1", "C2"), (3, "C2 C3", "D2"), (4, "D3", "D4"), (5, "D4", "E4"), (6, "E5", "F4")],
)
def test_s1_2_a_diagonal_costs_root_two_steps(die, reached, missed):
    destinations = Table("Orc@A1", "Elf@L12").activate("Orc1", die).destinations
    assert cells(reached) <= destinations
    assert missed not in destinations


def test_s1_2_a_move_goes_to_any_of_the_eight_neighbours():
    table = Table("Orc@B2", "Elf@E1", "...#. ...#. ...#.").activate("Orc1", 2)
    assert table.destinations == cells("A1 B1 C1 A2 B2 C2 A3 B3 C3")


@pytest.mark.parametrize("grid", [".#.. ....", ".... #..."])
def test_s1_2_a_diagonal_may_not_cut_a_blocked_corner(grid):
    """C3 is 2.83 steps away by the diagonal, and 3.41 round the corner."""
    assert "C3" not in Table("Orc@A1", "Elf@D1", f"{grid} ....").activate("Orc1", 3).destinations
    assert "C3" in Table("Orc@A1", "Elf@D1", f"{grid} ....").activate("Orc1", 4).destinations


def test_s1_2_a_blocked_cell_stops_movement():
    assert Table("Orc@A1", "Elf@E1", "..#..").activate("Orc1", 6).destinations == cells("A1 B1")


def test_s1_2_a_move_does_not_wrap_round_the_edge():
    assert Table("Orc@C1", "Elf@A3", "... ... ...").activate("Orc1", 1).destinations == cells("B1 C1 C2")


@pytest.mark.parametrize(
    ("grid", "target", "is_seen"),
    [
        (".#. ... ...", "C1", False),
        (".^. ... ...", "C1", True),
        ("... .#. ...", "C3", False),
        (".#. #.# .#.", "C3", True),
        (".#. ... ...", "C2", False),
        ("..#. .#.. ....", "D2", True),
    ],
)
def test_s1_2_only_the_inside_of_a_blocked_cell_stops_sight(grid, target, is_seen):
    assert Table("Sniper@A1", f"Elf@{target}", grid).aim("Sniper1").targets == ({"Elf1"} if is_seen else set())


def passes_inside(start, end, cell):
    low, high = Fraction(0), Fraction(1)
    for one, other, middle in zip(start, end, cell, strict=True):
        if one == other:
            if one != middle:
                return False
            continue
        near, far = sorted(Fraction(2 * (middle - one) + side, 2 * (other - one)) for side in (-1, 1))
        low, high = max(low, near), min(high, far)
    return low < high


@pytest.mark.parametrize("seed", range(4))
def test_s1_2_sight_on_random_tables_agrees_with_exact_geometry(seed):
    chance = random.Random(seed)
    rows = tuple("".join(chance.choices(".#^", (8, 2, 1), k=8)) for _ in range(6))
    board, spots = board_of(Skirmish(Map(MAIN, rows), {}, (), ())).plain, list(product(range(8), range(6)))
    blocked = [(x, y) for x, y in spots if rows[y][x] == "#"]
    for start, end in product(set(spots) - set(blocked), repeat=2):
        is_clear = not any(passes_inside(start, end, cell) for cell in blocked)
        assert in_sight(board, start[1] * 8 + start[0], end[1] * 8 + end[0]) == is_clear, (rows, start, end)


def distances(ground, start, closed, enemies, flies):
    graph = nx.Graph()
    graph.add_node(start)
    passable = {spot for spot in ground if flies or (ground[spot] not in closed and spot not in enemies)} | {start}
    for (x, y), right, down in product(passable, (-1, 0, 1), (-1, 0, 1)):
        if (x + right, y + down) in passable and (flies or "#" not in (ground[x + right, y], ground[x, y + down])):
            graph.add_edge((x, y), (x + right, y + down), weight=math.hypot(right, down))
    return nx.single_source_dijkstra_path_length(graph, start)


@pytest.mark.parametrize("mover", ["Orc", "Cannon", "Plane", "Rex"])
@pytest.mark.parametrize("seed", range(25))
def test_s1_2_destinations_on_random_tables_agree_with_a_plain_search(mover, seed):
    chance = random.Random(f"{mover}{seed}")
    ground = {spot: chance.choices(".#^", (10, 3, 3))[0] for spot in product(range(8), range(7))}
    start, pair, crowd, tower, *enemies = spots = chance.sample(sorted(ground), 8)
    ground |= dict.fromkeys(spots, ".")
    if mover in ("Orc", "Rex"):
        ground[start] = chance.choice("..^")
    names = {spot: str(Cell(MAIN, *spot)) for spot in ground}
    size, die = chance.randint(1, 3) if mover == "Orc" else 1, chance.randint(1, 6)
    table = Table(
        f"{mover}*{size}@{names[start]} Goblin*2@{names[pair]} Goblin*3@{names[crowd]} Tower@{names[tower]}",
        " ".join(f"Elf@{names[spot]}" for spot in enemies),
        " ".join("".join(ground[x, y] for x in range(8)) for y in range(7)),
        {"groups.max_size": 4},
    )
    # Straight to the phase, since neighbours would have to fight first.
    table.game.phase = {"Orc": Phase.MANOEUVRE, "Rex": Phase.DINOSAURS}.get(mover, Phase.GUNS)
    table.game.wait = Wait.NOTHING
    turn.settle(table.game, *table.tables)
    table.activate(f"{mover}1", die)

    steps = {"Cannon": 2, "Plane": 4}.get(mover, die)
    taken = {tower, *enemies} | {spot for spot, hosts in ((pair, 2), (crowd, 3)) if mover != "Orc" or hosts + size > 4}

    def within(closed):
        found = distances(ground, start, closed, enemies, mover == "Plane")
        ends = {spot for spot, far in found.items() if far <= steps + 1e-9} - taken
        return {names[spot] for spot in ends if mover != "Plane" or ground[spot] == "."}

    assert table.destinations == within("#^" if mover == "Cannon" else "#")
    found = table.game.destinations
    risky = {str(table.skirmish.cell(found.cells[i])) for i in range(found.count) if found.ledges[i] >= 0}
    assert risky == (within("#") - within("#^") if mover == "Orc" else set())


def displaced(grid, red, blue):
    """Orc1 recovers on B2."""
    table = Table(f"Orc@A1 {red}", blue, grid, {"game.first": 2, "groups.max_size": 2})
    return table.lay_wounded("Orc1", "light", "B2").until(Phase.HEALING).heal("Orc1", 6)


@pytest.mark.parametrize(("red", "blue"), [("", "Tower@B2"), ("Rex@B2", "Tower@E3"), ("Goblin*2@B2", "Tower@E3")])
def test_s1_2_a_figure_that_may_not_share_takes_the_nearest_free_cell_and_its_owner_breaks_ties(red, blue):
    table = displaced("..... ..#.. .....", red, blue)
    assert (table.game.actor, table.destinations) == (RED, cells("B1 A2 B3"))
    assert (table.move("B3").at("Orc1"), table.health("Orc1")) == ("B3", "standing")


def test_s1_2_a_cell_with_a_friend_on_it_is_not_free():
    assert displaced(".#... ..#.. ##...", "Goblin@A2", "Tower@B2").destinations == cells("A1 C1 C3")


@pytest.mark.parametrize(("first", "side"), [(1, RED), (2, BLUE)])
def test_s1_3_the_sides_alternate_whole_turns_from_the_one_named(first, side):
    table = Table("Orc@A1", "Elf@L12", rules={"game.first": first})
    turns = [(table.game.side, table.game.round)]
    turns += [(table.next_turn().game.side, table.game.round) for _ in range(3)]
    assert turns == [(side, 1), (1 - side, 1), (side, 2), (1 - side, 2)]


def test_s1_3_the_first_side_is_drawn_at_random():
    starts = [Table("Orc@A1", "Elf@B1", "..", {"game.first": 0}, number=number).game.side for number in range(100)]
    assert 35 <= starts.count(RED) <= 65  # three standard deviations


@pytest.mark.parametrize(("dice", "winner"), [((6, 1, 6), RED), ((1, 6, 6), BLUE)])
def test_s1_4_a_side_with_no_figure_left_loses_at_once(dice, winner):
    table = Table("Orc@A1", "Elf@B1").fight("Orc1", "Elf1", *dice)
    assert (table.result, table.legal) == ((winner, False), [])


def test_s1_4_a_side_with_only_wounded_plays_on_until_the_last_dies():
    table = Table("Orc@A1", "Elf@B1").fight("Orc1", "Elf1", 3, 3)
    assert table.result is None
    assert table.until(Phase.HEALING, BLUE).heal("Elf1", 1).result == (RED, False)


def test_s1_4_it_is_a_draw_if_both_sides_are_gone():
    table = Table("Hero@A1", "Elf@L12")
    for number in (0, 1):
        effects.remove(table.game, number, Loss.MAGIC, Cause.MAGIC)
    turn.settle(table.game, *table.tables)
    assert table.result == (None, False)


@pytest.mark.parametrize("first", [1, 2])
@pytest.mark.parametrize(("blue", "winner"), [("Goblin*2@P1", RED), ("Goblin*3@P1", BLUE), ("Elf@P1", None)])
def test_s1_4_after_the_last_whole_round_more_points_win(first, blue, winner):
    table = Table("Orc@A1", blue, LANE, {"game.max_rounds": 2, "game.first": first})
    assert [table.next_turn().result for _ in range(4)] == [None, None, None, (winner, True)]


@pytest.mark.parametrize(("die", "winner"), [(5, RED), (6, BLUE)])
def test_s1_4_the_wounded_count_for_points_and_the_dead_do_not(die, winner):
    table = Table("Orc*2@A1", "Sniper@P1", LANE, {"game.max_rounds": 1})
    assert table.aim("Sniper1").shoot("Sniper1", "Orc1", die, 1, 1).next_turn().result == (winner, True)


def test_s1_4_a_damaged_machine_counts_in_full():
    table = Table("Cannon@A1", "Sniper*2@P1", LANE, {"game.max_rounds": 1})
    table.aim("Sniper1").shoot("Sniper1", "Cannon1", 6, 1, 1)
    assert Act.SHOOT in table.legal_kinds
    assert table.next_turn().result == (RED, True)
