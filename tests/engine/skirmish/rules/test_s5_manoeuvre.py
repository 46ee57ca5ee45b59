"""S5: the manoeuvre."""

import pytest

from engine.skirmish.refusals import Refusal
from engine.skirmish.state import Act, Phase
from tests.engine.clauses import cells, refused
from tests.engine.skirmish.table import LANE, RED, Table

ALL = {"manoeuvre.units": 0}
RIDGE = "..^^............"


@pytest.mark.parametrize("die", range(1, 7))
def test_s5_1_and_2_a_warrior_moves_the_steps_rolled_or_fewer(die):
    table = Table("Orc@A1", "Elf@P1", LANE).activate("Orc1", die)
    assert table.destinations == {f"{column}1" for column in "ABCDEFG"[: die + 1]}
    with refused(Refusal.NOT_A_DESTINATION):
        table.move("ABCDEFGH"[die + 1] + "1")


def test_s5_1_a_group_of_eight_rolls_3_and_moves_9_cm():
    table = Table("Orc*2@A1 Archer*5@A1 Knight@A1", "Elf@P1", LANE).activate("Knight1", 3)
    assert max(table.destinations) == "D1"
    assert (len(table.move("D1").unit_on("D1")), table.unit_on("A1")) == (8, set())
    assert table.cell("D1") * table.skirmish.rules["table.step_cm"] == 9


@pytest.mark.parametrize(("units", "moved"), [(1, 1), (2, 2), (0, 3), (5, 3)])
def test_s5_2_so_many_units_act_each_turn_and_0_means_all(units, moved):
    table = Table("Orc@A1 Orc@A3 Orc@A5", "Elf@L12", rules={"manoeuvre.units": units}).until(Phase.MANOEUVRE)
    for number in range(1, moved + 1):
        assert table.now == (RED, Phase.MANOEUVRE)
        table.roll(1).select(f"Orc{number}").move(f"B{2 * number - 1}")
    assert table.now == (RED, Phase.ARTIFACT)


def test_s5_2_each_unit_is_chosen_after_its_own_roll():
    table = Table("Orc@A1 Orc@H1", "Elf@P1", LANE, ALL).until(Phase.MANOEUVRE)
    with refused(Refusal.NOT_NOW):
        table.select("Orc1")
    table.roll(6).select("Orc2").move("I1")
    assert table.roll(1).select("Orc1").destinations == cells("A1 B1")


@pytest.mark.parametrize(
    ("name", "reason"), [("Elf1", Refusal.NOT_OWN), ("Rex1", Refusal.WRONG_KIND), ("Cannon1", Refusal.WRONG_KIND)]
)
def test_s5_2_only_own_warriors_manoeuvre(name, reason):
    with refused(reason):
        Table("Orc@A1 Rex@A3 Cannon@A5", "Elf@L12").until(Phase.MANOEUVRE).roll(3).select(name)


def test_s5_2_no_figure_acts_twice_even_by_joining_a_group_that_has_not():
    table = Table("Orc@A1 Orc@B1", "Elf@P1", LANE, ALL).activate("Orc1", 1).move("B1").roll(2)
    with refused(Refusal.ALREADY_ACTED):
        table.select("Orc1")
    table.select("Orc2").move("D1")
    assert (table.unit_on("B1"), table.unit_on("D1")) == ({"Orc1"}, {"Orc2"})


@pytest.mark.parametrize("friend", ["Cannon", "Rex", "Plane", "Goblin*10"])
def test_s5_2_and_3_a_unit_passes_through_friends_whose_cell_it_may_not_share(friend):
    assert Table(f"Orc@A1 {friend}@B1", "Elf@P1", LANE).activate("Orc1", 2).destinations == cells("A1 C1")


@pytest.mark.parametrize("enemy", ["Elf", "Cannon", "Rex", "Plane"])
def test_s5_2_a_unit_never_passes_through_enemies(enemy):
    assert Table("Orc@A1", f"{enemy}@C1", LANE).activate("Orc1", 6).destinations == cells("A1 B1")


def test_s5_3_a_group_shoots_once_for_each_member_able_to_shoot():
    table = Table("Archer*2@A1 Orc@A1", "Elf@E1 Elf@F1", LANE).aim("Orc1").shoot("Archer2", "Elf1", 6, 1)
    with refused(Refusal.ALREADY_ACTED):
        table.shoot("Archer2", "Elf2")
    with refused(Refusal.NO_DICE_LEFT):
        table.shoot("Orc1", "Elf2")
    assert table.shoot("Archer1", "Elf2", 1, 1).now == (RED, Phase.ARTIFACT)


def test_s5_3_a_unit_shoots_after_moving_from_where_it_arrives():
    table = Table("Archer@A1", "Elf@F1 Elf@H1", LANE).activate("Archer1", 2)
    with refused(Refusal.NOT_NOW):
        table.shoot("Archer1", "Elf1")
    assert table.move("C1").targets == {"Elf1", "Elf2"}


def test_s5_3_holding_fire_does_not_end_the_phase():
    table = Table("Archer@A1 Orc@A5", "Elf@E1", rules=ALL).aim("Archer1").end()
    assert table.roll(1).select("Orc1").move("B5").at("Orc1") == "B5"


@pytest.mark.parametrize("enemy", ["Elf@C2", "Elf@C3", "Elf@A1", "Tower@B1", "Plane@B3"])
def test_s5_3_a_unit_with_an_enemy_next_to_it_does_not_shoot(enemy):
    assert Table("Archer@B2", f"{enemy} Goblin@F2").aim("Archer1").targets == set()


def test_s5_3_a_unit_that_steps_away_from_an_enemy_may_shoot():
    assert Table("Archer@B1", "Elf@C1", LANE).activate("Archer1", 1).move("A1").targets == {"Elf1"}


def test_s5_3_warriors_who_end_on_a_friends_cell_form_a_group_that_moves_as_one():
    table = Table("Orc*2@A1 Goblin@C1", "Elf@P1", LANE).activate("Orc1", 2).move("C1").next_turn()
    assert table.activate("Goblin1", 1).move("D1").unit_on("D1") == {"Orc1", "Orc2", "Goblin1"}


@pytest.mark.parametrize(("largest", "hosts", "fits"), [(10, 8, True), (10, 9, False), (3, 1, True), (2, 1, False)])
def test_s5_3_a_group_is_no_larger_than_the_limit(largest, hosts, fits):
    table = Table(f"Orc*2@A1 Goblin*{hosts}@B1", "Elf@P1", LANE, {"groups.max_size": largest})
    assert ("B1" in table.activate("Orc1", 1).destinations) == fits


def test_s5_3_members_split_off_as_the_acting_unit():
    table = Table("Orc*3@A1 Goblin*9@B1", "Elf@P1", LANE, ALL).activate("Orc1", 1).leave("Orc1").leave("Orc3")
    with refused(Refusal.LAST_IN_UNIT):
        table.leave("Orc2")
    assert (len(table.move("B1").unit_on("B1")), table.unit_on("A1")) == (10, {"Orc1", "Orc3"})
    assert table.activate("Orc3", 2).move("C1").unit_on("C1") == {"Orc1", "Orc3"}


def test_s5_3_only_the_movers_shoot():
    table = Table("Archer*2@A1 Archer@B1", "Elf@E1", LANE).activate("Archer1", 1).leave("Archer2").move("B1")
    for name in ("Archer2", "Archer3"):
        with refused(Refusal.NOT_IN_UNIT):
            table.shoot(name, "Elf1")
    assert table.shoot("Archer1", "Elf1", 5, 5).health("Elf1") == "heavy"


@pytest.mark.parametrize(
    ("fall", "die", "at", "health"),
    [(1, 1, "C1", "light"), (1, 2, "F1", "standing"), (3, 3, "C1", "light"), (0, 1, "F1", "standing")],
)
def test_s5_4_a_move_over_ledges_rolls_once_and_a_fall_ends_it_on_the_first(fall, die, at, health):
    table = Table("Orc@A1", "Elf@P1", RIDGE, {"ledge.fall": fall}).activate("Orc1", 5).move("F1", die)
    assert (table.at("Orc1"), table.health("Orc1")) == (at, health)


@pytest.mark.parametrize(
    ("start", "end", "dice"), [("C1", "C1", []), ("C1", "B1", []), ("C1", "D1", [2]), ("B1", "C1", [2])]
)
def test_s5_4_only_entering_a_ledge_needs_a_roll(start, end, dice):
    assert Table(f"Orc@{start}", "Elf@P1", RIDGE).activate("Orc1", 1).move(end, *dice).at("Orc1") == end


@pytest.mark.parametrize(("die", "dice"), [(2, [2]), (3, [])])
def test_s5_4_a_move_goes_round_a_ledge_if_its_steps_allow(die, dice):
    assert Table("Orc@A1", "Elf@F1", ".^.... ......").activate("Orc1", die).move("C1", *dice).at("Orc1") == "C1"


def test_s5_4_the_owner_picks_who_falls_and_the_others_stop_there_and_may_shoot():
    table = Table("Archer*3@A1", "Elf@H1", RIDGE).activate("Archer1", 5).move("F1", 1)
    assert (table.game.actor, table.legal_kinds, len(table.legal)) == (RED, {Act.FALL}, 3)
    table.fall("Archer2")
    assert (table.unit_on("C1"), table.at("Archer2"), table.health("Archer2")) == (
        {"Archer1", "Archer3"},
        "C1",
        "light",
    )
    assert table.shoot("Archer3", "Elf1", 1, 1).shoot("Archer1", "Elf1", 1, 1).now == (RED, Phase.ARTIFACT)


def test_s5_4_those_who_stop_on_a_friends_ledge_join_them():
    table = Table("Orc*2@A1 Goblin@C1", "Elf@P1", RIDGE).activate("Orc1", 5).move("F1", 1).fall("Orc1")
    assert table.unit_on("C1") == {"Orc2", "Goblin1"}


@pytest.mark.parametrize("start", ["A1", "B1"])
def test_s5_4_those_who_stop_on_a_ledge_they_may_not_share_take_the_nearest_free_cell(start):
    """The cell that they left is free like any other."""
    table = Table(f"Orc*2@{start} Rex@C1", "Elf@P1", RIDGE).activate("Orc1", 5).move("F1", 1).fall("Orc1")
    assert table.destinations == cells("B1 D1")
    assert (table.move("B1").unit_on("B1"), table.at("Orc1")) == ({"Orc2"}, "C1")


def test_s5_4_guns_cannot_enter_ledges():
    assert Table("Cannon@B1", "Elf@P1", RIDGE).activate("Cannon1").destinations == cells("A1 B1")


@pytest.mark.parametrize("end", ["C1", "F1"])
def test_s5_4_dinosaurs_cross_ledges_unharmed(end):
    table = Table("Rex@A1", "Elf@P1", RIDGE, {"ledge.fall": 6}).activate("Rex1", 5).move(end)
    assert (table.at("Rex1"), table.figure("Rex1").hull) == (end, 2)
