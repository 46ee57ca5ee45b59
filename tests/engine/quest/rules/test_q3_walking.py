"""Q3: walking."""

import pytest

from engine.quest.components import PortalCard
from engine.quest.refusals import Refusal
from engine.quest.state import Act
from tests.engine.clauses import cells, refused
from tests.engine.quest.table import MAY_IDLE, TOWN, Table, seated

OPEN = "..... " * 5
ROAD = "." * 14
DOOR = (PortalCard("Door", "shop"),)
SWIM = {"river.swim": True}


def reach(grid, start, die, items="", rules=None, **fields):
    _, sveta, _ = seated(grid, rules, portal_cards=DOOR)
    return sveta.set(start, items, **fields).roll(die)


@pytest.mark.parametrize(
    ("die", "expected"),
    [
        (1, "C2 B3 D3 C4"),
        (2, "C1 B2 D2 A3 E3 B4 D4 C5"),
        (3, "B1 D1 A2 E2 A4 E4 B5 D5"),
        (4, "A1 E1 A5 E5"),
    ],
)
def test_q3_1_a_hero_walks_exactly_the_roll_along_rows_and_columns(die, expected):
    assert reach(OPEN, "C3", die) == cells(expected)


def test_q3_1_the_hero_goes_where_they_choose_and_nowhere_that_the_roll_does_not_reach():
    _, sveta, _ = seated(OPEN)
    sveta.set("C3").roll(2)
    for cell in ("C2", "C3", "B1"):
        with refused(Refusal.NOT_A_DESTINATION):
            sveta.move(cell)
    sveta.move("D4")
    assert sveta.at == "D4"


def test_q3_1_there_is_no_walk_without_a_roll():
    _, sveta, _ = seated(OPEN)
    with refused(Refusal.NOT_NOW):
        sveta.set("C3").move("C2")


@pytest.mark.parametrize(("sides", "expected"), [(2, "C1"), (6, "G1"), (12, "M1")])
def test_q3_1_the_die_is_a_parameter(sides, expected):
    table, sveta, _ = seated(ROAD, {"move.die": sides})
    assert sveta.set("A1").roll(sides) == {expected}
    assert table.game.dice.sides[0] == sides


def test_q3_1_without_exact_moves_any_count_from_one_up_to_the_roll_will_do():
    assert reach(ROAD, "A1", 3, rules={"move.exact": False}) == cells("B1 C1 D1")


@pytest.mark.parametrize(("turns", "expected"), [(0, "B1"), (1, "B1 B2"), (2, "B1 B2 C2"), (3, "B1 B2 C2 C3")])
def test_q3_1_a_walk_turns_at_most_so_many_times(turns, expected):
    stairs = "..## #..# ##.."
    assert reach(stairs, "A1", 6, rules={"move.exact": False, "move.turns": turns}) == cells(expected)


def test_q3_1_a_walk_does_not_wrap_round_the_edge():
    assert reach(OPEN, "E2", 1) == cells("E1 D2 E3")
    assert reach(OPEN, "A2", 1) == cells("A1 B2 A3")


def test_q3_2_a_walk_cannot_reverse():
    assert reach(ROAD, "E1", 3, rules={"move.turns": 4}) == cells("B1 H1")


def test_q3_2_after_rolling_the_hero_must_move_before_anything_else():
    table, sveta, vova = seated(OPEN, MAY_IDLE)
    vova.set("C2")
    sveta.set("C3", "finn_sword").roll(1)
    assert table.legal_kinds == {Act.MOVE}
    for other_action in (sveta.end, lambda: sveta.shoot(vova), lambda: sveta.roll(2)):
        with refused(Refusal.NOT_NOW):
            other_action()


def test_q3_2_a_hero_with_no_legal_destination_stays():
    assert reach(OPEN, "C3", 5) == {"C3"}


def test_q3_2_a_hero_whose_only_way_is_into_another_home_stays():
    assert reach(".2", "A1", 1) == {"A1"}


def test_q3_2_a_loop_back_to_the_start_is_a_walk_like_any_other():
    _, sveta, _ = seated("x. ..", {"move.turns": 3})
    sveta.set("A1", shopped=True).walk("A1", 4, card="Crown")
    assert sveta.items == ["crown"]


def test_q3_2_a_loop_counts_as_staying_when_staying_is_legal():
    table, sveta, _ = seated("x. ..", {"move.turns": 3, "move.elephant_bonus": 4})
    sveta.set("A1", "handbook elephant", shopped=True).walk("A1", 1)
    assert table.full_caches == {"A1"}


@pytest.mark.parametrize(
    ("items", "die", "expected"),
    [
        pytest.param("elephant", 2, "C1 F1", id="the elephant adds three or nothing"),
        pytest.param("elephant", 6, "G1 J1", id="the elephant goes beyond the die"),
        pytest.param("elephant elephant", 2, "C1 F1", id="elephants do not stack"),
        pytest.param("handbook", 4, "D1", id="the handbook takes one off"),
        pytest.param("handbook elephant", 4, "D1 G1", id="the handbook slows the elephant too"),
        pytest.param("handbook", 1, "A1", id="a count of zero means staying"),
        pytest.param("handbook elephant", 1, "A1 D1", id="staying is a choice beside the elephant"),
    ],
)
def test_q3_3_elephant_and_handbook_change_the_count(items, die, expected):
    assert reach(ROAD, "A1", die, items) == cells(expected)


@pytest.mark.parametrize(
    ("bonus", "penalty", "die", "expected"),
    [(5, 2, 3, "B1 G1"), (0, 0, 3, "D1"), (3, 3, 1, "A1 B1"), (3, 6, 1, "A1"), (6, 0, 6, "G1 M1")],
)
def test_q3_3_bonus_and_penalty_are_parameters(bonus, penalty, die, expected):
    rules = {"move.elephant_bonus": bonus, "move.handbook_penalty": penalty}
    assert reach(ROAD, "A1", die, "elephant handbook", rules) == cells(expected)


def test_q3_3_the_elephant_is_not_forced_on_a_hero_and_its_count_may_lead_nowhere():
    assert reach("....", "A1", 2, "elephant") == {"C1"}


def test_q3_3_only_the_carrier_is_slowed():
    _, sveta, vova = seated(ROAD)
    vova.set("B1", "handbook")
    assert sveta.set("A1").roll(3) == {"D1"}


def test_q3_3_a_count_of_zero_does_not_reach_the_home_next_door():
    assert reach("1.", "B1", 1, "handbook") == {"B1"}


@pytest.mark.parametrize(("items", "die"), [("handbook", 1), ("", 6)], ids=["no steps", "no destination"])
@pytest.mark.parametrize("symbol", ["x", "N"])
def test_q3_3_staying_triggers_no_cache_and_no_portal(symbol, items, die):
    table, sveta, _ = seated(f"{symbol}.", portal_cards=DOOR)
    sveta.set("A1", items, shopped=True)
    before = table.deck, table.full_caches
    sveta.walk("A1", die)
    assert (sveta.at, table.deck, table.full_caches) == ("A1", *before)


@pytest.mark.parametrize(("symbol", "name"), [("1", "home1"), ("$", "shop"), ("T", "D1"), ("N", "D1")])
@pytest.mark.parametrize("die", range(1, 7))
def test_q3_4_home_shop_station_and_portal_need_enough_steps_but_no_exact_roll(symbol, name, die):
    assert (name in reach(f"...{symbol}", "A1", die)) == (die >= 3)


@pytest.mark.parametrize("symbol", "xCJ=")
def test_q3_4_a_cache_a_city_the_jail_and_a_bridge_need_the_exact_roll(symbol):
    assert reach(f".{symbol}..", "A1", 3) == {"D1"}


@pytest.mark.parametrize("start", ["B1", "C1", "A2", "A3", "D2", "D3", "B4", "C4"])
@pytest.mark.parametrize(("symbol", "name"), [("1", "home1"), ("$", "shop")])
def test_q3_5_a_place_is_entered_at_any_cell_of_its_rim(symbol, name, start):
    assert name in reach(".... .PP. .PP. ....".replace("P", symbol), start, 1)


@pytest.mark.parametrize("symbol", "1$")
def test_q3_5_a_place_is_left_from_any_cell_and_the_step_out_is_the_first(symbol):
    grid = ".... .PP. .PP. ....".replace("P", symbol)
    assert reach(grid, "B2", 1) == cells("B1 C1 A2 A3 D2 D3 B4 C4")


def test_q3_5_every_cell_of_a_place_means_the_place():
    _, sveta, _ = seated()
    sveta.set("F6").walk("H7", 1)
    assert sveta.at == "shop"


def test_q3_5_the_step_into_a_place_obeys_the_limit_on_turns():
    grid = "..# #.$"
    assert "shop" not in reach(grid, "A1", 6)
    assert "shop" in reach(grid, "A1", 6, rules={"move.turns": 2})


@pytest.mark.parametrize(("symbol", "name"), [("1", "home1"), ("$", "shop")])
def test_q3_5_entering_a_place_ends_the_move(symbol, name):
    assert reach(f".{symbol}...", "A1", 3) == {name}


def test_q3_5_the_step_out_of_a_place_sets_the_direction():
    grid = "$.# #.. #.#"
    assert reach(grid, "shop", 3) == {"B3"}
    assert reach(grid, "shop", 2, rules={"move.turns": 0}) == {"shop"}


def test_q3_5_a_hero_leaving_a_place_may_not_touch_it_again():
    assert reach("$. $$", "shop", 1) == {"B1"}
    assert reach("$. $$ #.", "shop", 3, rules={"move.exact": False}) == cells("B1 B3")
    assert reach("$.. $..", "shop", 3, rules={"move.turns": 2}) == cells("C1 C2")


def test_q3_5_a_hero_may_step_from_home_straight_into_the_shop():
    assert reach("1$.", "home1", 4) == {"shop"}


def test_q3_6_stepping_on_a_portal_ends_the_move():
    assert reach(".N...", "A1", 3) == {"B1"}


def test_q3_6_a_station_may_be_walked_through():
    assert reach(".T...", "A1", 3) == cells("B1 D1")


@pytest.mark.parametrize("symbol", "2#")
@pytest.mark.parametrize(("die", "expected"), [(1, "B1"), (2, "A1")])
def test_q3_6_other_homes_and_blocked_cells_are_neither_entered_nor_crossed(symbol, die, expected):
    assert reach(f"...{symbol}..", "C1", die, "canoe") == {expected}


def test_q3_6_an_unused_home_cannot_be_entered():
    assert reach(TOWN, "A8", 1, rules={"game.players": 2}) == cells("A7 B8")


def test_q3_6_each_hero_enters_only_their_own_home():
    _, _, vova = seated("1.2", {"game.first": 2})
    assert vova.set("B1").roll(1) == {"home2"}


def test_q3_7_heroes_do_not_block_each_other_and_may_share_a_cell():
    table = Table()
    sveta, vova, misha, _ = table.heroes
    vova.set("B4")
    misha.set("C4")
    sveta.set("A4").walk("C4", 2)
    assert (sveta.at, vova.at, misha.at) == ("C4", "B4", "C4")


@pytest.mark.parametrize(("die", "expected"), [(1, "B1"), (2, "C1")])
def test_q3_8_a_bridge_is_ground_and_with_a_canoe_so_is_a_river(die, expected):
    assert reach(".=.", "A1", die) == reach(".~.", "A1", die, "canoe") == {expected}


@pytest.mark.parametrize("die", [1, 2])
def test_q3_8_without_a_canoe_a_river_cannot_be_entered(die):
    assert reach(".~.", "A1", die) == {"A1"}


def test_q3_8_a_canoe_costs_no_tears_even_where_heroes_may_swim():
    _, sveta, _ = seated(".~.", SWIM)
    sveta.set("A1", "canoe").walk("C1", 2)
    assert (sveta.tears, sveta.items) == (10, ["canoe"])


@pytest.mark.parametrize(("to", "die"), [("B1", 1), ("E1", 4)])
@pytest.mark.parametrize("damage", [0, 1, 4])
def test_q3_8_a_swim_costs_the_damage_once_a_move_however_wide_the_river(damage, to, die):
    _, sveta, _ = seated(".~~~.", SWIM | {"river.swim_damage": damage})
    sveta.set("A1").walk(to, die)
    assert (sveta.at, sveta.tears) == (to, 10 - damage)


@pytest.mark.parametrize(("tears", "expected"), [(2, "A1"), (3, "A1"), (4, "C1")])
def test_q3_8_only_a_hero_with_more_tears_than_the_damage_swims_and_then_must(tears, expected):
    assert reach(".~.", "A1", 2, rules=SWIM | {"river.swim_damage": 3}, tears=tears) == {expected}


def test_q3_8_a_destination_that_also_has_a_dry_path_is_free():
    _, sveta, _ = seated(".~ ..", SWIM)
    sveta.set("A1").walk("B2", 2)
    assert sveta.tears == 10


def test_q3_8_a_dry_path_that_needs_the_elephant_is_free_too():
    _, sveta, _ = seated(".~T ...", SWIM | {"move.turns": 2})
    sveta.set("A1", "elephant").walk("C1", 2)
    assert sveta.tears == 10


def test_q3_8_a_dry_path_too_long_for_the_roll_does_not_count():
    _, sveta, _ = seated(".~T ...", SWIM | {"move.turns": 2})
    sveta.set("A1").walk("C1", 2)
    assert sveta.tears == 9


@pytest.mark.parametrize("rules", [{}, SWIM])
@pytest.mark.parametrize("tears", [1, 10])
def test_q3_8_a_move_that_starts_on_a_river_crosses_rivers_free(rules, tears):
    _, sveta, _ = seated("~.~~.", rules)
    sveta.set("A1", tears=tears).walk("E1", 4)
    assert sveta.tears == tears


def test_q3_8_a_move_that_starts_on_a_bridge_has_no_such_right():
    assert reach("=~.", "A1", 2) == {"A1"}
