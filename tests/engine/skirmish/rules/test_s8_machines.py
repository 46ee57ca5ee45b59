"""S8: guns and dinosaurs."""

import pytest

from engine.skirmish.refusals import Refusal
from engine.skirmish.state import Phase
from tests.engine.clauses import cells, refused
from tests.engine.skirmish.table import BLUE, LANE, RED, Table


def test_s8_1_and_2_a_gun_moves_up_to_its_speed_without_a_roll_then_fires_once():
    table = Table("Cannon@A1", "Elf*2@M1", LANE).activate("Cannon1")
    assert table.destinations == cells("A1 B1 C1")
    table.move("C1").shoot("Cannon1", "Elf1", 1, 6, 1)
    assert (table.health("Elf1"), table.now) == ("gone", (RED, Phase.ARTIFACT))


def test_s8_1_a_gun_with_no_speed_fires_from_where_it_stands():
    table = Table("Tower@A1", "Elf@E1", LANE).activate("Tower1")
    assert table.destinations == {"A1"}
    assert table.move("A1").shoot("Tower1", "Elf1", 5).health("Elf1") == "heavy"


def test_s8_1_a_dinosaur_rolls_moves_as_warriors_do_and_may_spit():
    table = Table("Rex@A1 Orc@B1", "Elf@F1", LANE).activate("Rex1", 3)
    assert table.destinations == cells("A1 C1 D1")
    assert table.move("C1").shoot("Rex1", "Elf1", 5, 2).health("Elf1") == "heavy"


@pytest.mark.parametrize("name", ["Cannon", "Rex"])
def test_s8_2_every_gun_and_dinosaur_acts_once_however_few_units_manoeuvre(name):
    table = Table(f"{name}@A1 {name}@A3 {name}@A5", "Elf@L12").activate(f"{name}2", 1).move("B3")
    with refused(Refusal.ALREADY_ACTED):
        table.activate(f"{name}2", 1)
    table.activate(f"{name}1", 1).move("B1").activate(f"{name}3", 1).move("B5")
    assert table.now == (RED, Phase.ARTIFACT)


@pytest.mark.parametrize("name", ["Cannon", "Rex"])
def test_s8_2_a_machine_may_fire_with_an_enemy_next_to_it(name):
    assert Table(f"{name}@A1", "Elf@C1").activate(f"{name}1", 1).move("B1").targets == {"Elf1"}


@pytest.mark.parametrize("name", ["Cannon", "Rex", "Plane"])
def test_s8_2_a_hit_takes_one_hull_point_a_wound_none_and_at_none_the_machine_is_destroyed(name):
    table, target = Table("Sniper*3@A1", f"{name}@F1").aim("Sniper1"), f"{name}1"
    for shooter, die, hull in (("Sniper1", 5, 2), ("Sniper2", 6, 1)):
        table.shoot(shooter, target, die, die, die)
        assert (table.figure(target).hull, table.health(target)) == (hull, "standing")
    assert table.shoot("Sniper3", target, 6, 1, 1).result == (RED, False)


@pytest.mark.parametrize("name", ["Cannon", "Rex"])
@pytest.mark.parametrize("loser", ["dies", "wounded"])
def test_s8_2_a_lost_melee_takes_one_hull_point_and_a_machine_never_flees(name, loser):
    table = Table("Orc@A1 Orc@C1", f"{name}@B1", rules={"melee.flee": 6, "melee.loser": loser})
    table.fight("Orc1", f"{name}1", 6, 1)
    assert (table.figure(f"{name}1").hull, table.at(f"{name}1")) == (1, "B1")
    assert table.fight("Orc2", f"{name}1", 6, 1).health(f"{name}1") == "gone"


def test_s8_2_a_tie_wounds_the_warrior_and_not_the_machine():
    table = Table("Rex@A1", "Elf@B1").fight("Rex1", "Elf1", 3, 4)
    assert (table.health("Rex1", "Elf1"), table.figure("Rex1").hull) == ("standing medium", 2)


@pytest.mark.parametrize("name", ["Cannon", "Rex", "Plane"])
@pytest.mark.parametrize("host", ["Orc", "Cannon", "Rex"])
def test_s8_2_machines_never_join_groups(name, host):
    destinations = Table(f"{name}@A1 {host}@B1", "Elf@P1", LANE).activate(f"{name}1", 2).destinations
    assert destinations & cells("B1 C1") == {"C1"}


def test_s8_2_a_gun_fights_only_when_attacked():
    table = Table("Tower@A1 Orc@A5", "Elf@B1 Elf@B5")
    with refused(Refusal.WRONG_KIND):
        table.fight("Tower1", "Elf1")
    assert table.fight("Orc1", "Elf2", 6, 1, 6).now == (RED, Phase.GUNS)
    assert table.fight("Elf1", "Tower1", 3, 3, 6).health("Elf1") == "gone"


def test_s8_2_a_plane_flies_over_everything_and_ends_on_a_free_open_cell():
    assert Table("Plane@A1", "Elf@D1", ".#^...").activate("Plane1").destinations == cells("A1 E1")


def test_s8_2_a_plane_is_never_in_melee():
    table = Table("Plane@A1", "Rex@B1").until(Phase.GUNS).until(Phase.DINOSAURS, BLUE)
    assert table.figure("Plane1").hull == table.figure("Rex1").hull == 2
    with refused(Refusal.PLANE_IN_MELEE):
        Table("Orc@B1", "Plane@A1 Elf@C1").fight("Orc1", "Plane1")
