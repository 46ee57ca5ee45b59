"""S12: goals and reinforcements."""

import pytest

from engine.skirmish.components import Goal
from engine.skirmish.events import Event
from engine.skirmish.refusals import Refusal
from engine.skirmish.simulator import SkirmishSimulator
from engine.skirmish.state import Phase, Wait
from tests.engine.clauses import cells, refused
from tests.engine.skirmish.table import BLUE, LANE, RED, Table, skirmish, warrior

HUNT, HOLD = Goal("destroy", "Hero"), Goal("hold", "C1", 2)


def test_s12_1_destroy_holds_once_the_enemy_has_none_left_not_even_a_wounded_one():
    table = Table("Sniper*2@A1 Hero@A1", "Hero*2@P1 Elf@O1", LANE, goals=([HUNT], [])).aim("Sniper1")
    assert table.shoot("Sniper1", "Hero2", 6, 1, 1).shoot("Sniper2", "Hero3", 5, 1, 1).result is None
    assert table.next_turn().heal("Hero3", 1).result == (RED, False)


def test_s12_1_one_that_is_yet_to_arrive_must_be_destroyed_too():
    table = Table("Sniper@A1", "Hero@P1 Hero@O1+3", LANE, goals=([HUNT], []))
    assert table.aim("Sniper1").shoot("Sniper1", "Hero1", 6, 1, 1).result is None


def test_s12_1_an_army_with_more_points_loses_to_a_goal():
    table = Table("Hero@A1 Rex@B1", "Sniper@P1", LANE, goals=([], [HOLD, HUNT])).next_turn()
    assert table.aim("Sniper1").shoot("Sniper1", "Hero1", 6, 1, 1).result == (BLUE, False)
    assert table.game.won_by == 1


def test_s12_1_two_goals_met_in_one_chain_draw():
    bomb = warrior("Bomb", "when destroyed: units within 1 step take a shot of 1 die")
    table = Table("Hero@A1 Rex@P1", "Bomb@B1 Elf@H1", LANE, figures=[bomb], goals=([Goal("destroy", "Bomb")], [HUNT]))
    assert table.fight("Hero1", "Bomb1", 6, 1, 6, 6).result == (None, False)


def test_s12_1_hold_counts_the_ends_of_the_armys_own_turns():
    table = Table("Orc@C1", "Rex@P1", LANE, goals=([HOLD], []))
    assert [table.next_turn().result for _ in range(3)] == [None, None, (RED, False)]


def test_s12_1_the_turns_must_be_in_a_row_but_the_holder_may_change():
    table = Table("Orc@C1 Orc@A1", "Elf@P1", LANE, {"manoeuvre.units": 0}, goals=([HOLD], [])).next_turn().next_turn()
    table.activate("Orc1", 1).move("D1").next_turn().next_turn()
    assert table.activate("Orc1", 1).move("C1").next_turn().next_turn().result is None
    assert table.activate("Orc1", 1).move("D1").activate("Orc2", 2).move("C1").next_turn().result == (RED, False)


def test_s12_1_neither_the_wounded_nor_the_enemy_hold_a_cell_for_an_army():
    goals = ([Goal("hold", "C1", 1)], [])
    assert Table("Orc@C1", "Elf@P1", LANE, goals=goals).lay_wounded("Orc1", "light").next_turn().result is None
    assert Table("Orc@A1", "Elf@C1", LANE, goals=goals).next_turn().next_turn().result is None


def test_s12_1_a_goal_met_in_the_last_turn_comes_before_the_points():
    table = Table("Rex@P1", "Orc@C1", LANE, {"game.max_rounds": 1}, goals=([], [Goal("hold", "C1", 1)]))
    assert table.next_turn().next_turn().result == (BLUE, False)


def test_s12_2_a_unit_is_placed_as_its_sides_turn_of_that_round_begins_and_acts_at_once():
    table, seen = Table("Orc@A1", "Elf@P1 Goblin*2@N1+2", LANE), []
    for _ in range(3):
        seen.append(table.next_turn().unit_on("N1"))
    assert seen == [set(), set(), {"Goblin1", "Goblin2"}]
    assert table.activate("Goblin1", 1).move("M1").at("Goblin2") == "M1"


def test_s12_2_until_then_it_is_out_of_play_but_counts_as_left():
    table = Table("Sniper*2@A1", "Elf@P1 Hero@N1+2 Rex@M1+9", LANE, {"game.max_rounds": 2}).aim("Sniper1")
    with refused(Refusal.NOT_STANDING):
        table.shoot("Sniper1", "Hero1", 6, 1, 1)
    assert table.shoot("Sniper1", "Elf1", 6, 1, 1).result is None
    assert table.next_turn().next_turn().next_turn().next_turn().result == (BLUE, True)


@pytest.mark.parametrize(("size", "joins"), [(3, True), (2, False)])
def test_s12_2_arriving_warriors_join_friends_if_there_is_room_and_else_give_way_together(size, joins):
    table = Table("Orc@C1 Goblin*2@C1+1", "Elf@P1", LANE, {"groups.max_size": size})
    if not joins:
        assert table.destinations == cells("B1 D1")
        table.move("D1")
    assert table.unit_on("C1" if joins else "D1") >= {"Goblin1", "Goblin2"}
    assert table.now == (RED, Phase.MAGIC)


def test_s12_2_a_gun_that_gives_way_to_an_enemy_keeps_off_ledges():
    table = Table("Cannon@B1+1", "Elf@B1", "^.^.....")
    assert (table.game.wait, table.destinations) == (Wait.PLACE, {"D1"})


def test_s12_2_with_nowhere_to_stand_it_waits_for_the_next_turn():
    table = Table("Rex@A1+1", "Plane@A1 Plane@C1", ".#.")
    assert (len(table.logged(Event.KEPT_OUT)), table.health("Rex1")) == (1, "waiting")
    assert len(table.next_turn().next_turn().logged(Event.KEPT_OUT)) == 1


def test_the_observer_counts_how_battles_are_won_and_which_kinds_were_at_work():
    figures = [
        warrior("Chief", "friends within 9 steps get +1 melee"),
        warrior("Idler", kind="gun", armour=20, melee=20),
    ]
    design = skirmish("Chief@A1 Orc@B1 Orc@A1+2", "Idler@P1", "." * 15 + ".", figures=figures, goals=([HUNT, HOLD], []))
    simulator = SkirmishSimulator(design, ["all-rounder"] * 2)
    batch = simulator.play(0, 0, 20)
    totals = dict(zip(simulator.columns, batch.rows.sum(axis=0), strict=True))
    assert (totals["winner"], totals["goal"], totals["arrivals"], totals["on_points"]) == (20, 40, 20, 0)
    chief, idler = 2 * (len(design.profiles) - 2) + RED, 2 * (len(design.profiles) - 1) + BLUE
    assert batch.tallies["abilities"][chief, 0] == totals["rounds"]
    assert [batch.tallies[name][slot, 0] for name in ("in_action", "in_action_won") for slot in (chief, idler)] == [
        20,
        0,
        20,
        0,
    ]
