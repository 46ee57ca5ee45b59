"""S3: healing."""

import pytest

from engine.skirmish.events import Event
from engine.skirmish.refusals import Refusal
from engine.skirmish.state import Act, Phase
from tests.engine.clauses import cells, refused
from tests.engine.skirmish.table import BLUE, LANE, RED, Table, spell

WOUNDS = ("light", "medium", "heavy")


def hospital(wound, rules=None):
    table = Table("Orc*2@A1", "Elf@P1", LANE, {"game.first": 2} | (rules or {}))
    return table.lay_wounded("Orc1", wound).until(Phase.HEALING)


def test_s3_1_a_fall_is_light_a_melee_medium_and_a_shot_heavy():
    assert Table("Orc@A1", "Elf@D1", ".^..").activate("Orc1", 1).move("B1", 1).health("Orc1") == "light"
    assert Table("Orc@A1", "Elf@B1").fight("Orc1", "Elf1", 2, 2).health("Orc1") == "medium"
    assert Table("Archer@A1", "Elf@D1").aim("Archer1").shoot("Archer1", "Elf1", 5, 1).health("Elf1") == "heavy"


@pytest.mark.parametrize("wound", WOUNDS)
@pytest.mark.parametrize(("die", "health"), [(1, "gone"), (3, "gone"), (4, "standing"), (6, "standing")])
def test_s3_1_a_warrior_recovers_on_4_or_more_and_otherwise_dies(wound, die, health):
    assert hospital(wound).heal("Orc1", die).health("Orc1") == health


@pytest.mark.parametrize("changed", WOUNDS)
@pytest.mark.parametrize("wound", WOUNDS)
def test_s3_1_each_wound_has_its_own_parameter(changed, wound):
    health = hospital(wound, {f"healing.{changed}": 7}).heal("Orc1", 6).health("Orc1")
    assert health == ("gone" if wound == changed else "standing")


def test_s3_1_every_wounded_warrior_must_roll_and_only_once():
    table = Table("Orc*3@A1", "Elf@P1", LANE, {"game.first": 2})
    table.lay_wounded("Orc1", "light").lay_wounded("Orc2", "heavy").until(Phase.HEALING).heal("Orc2", 4)
    assert table.legal_kinds == {Act.HEAL}
    for name in ("Orc2", "Orc3"):
        with refused(Refusal.NOT_WOUNDED):
            table.heal(name, 4)
    assert table.heal("Orc1", 1).now == (RED, Phase.MAGIC)


def test_s3_2_only_the_acting_side_rolls():
    table = Table("Orc@A1", "Elf@B1").fight("Orc1", "Elf1", 2, 2).until(Phase.HEALING, BLUE)
    with refused(Refusal.NOT_OWN):
        table.heal("Orc1", 4)
    assert table.heal("Elf1", 4).now == (BLUE, Phase.MAGIC)
    assert table.health("Orc1") == "medium"


def test_s3_2_the_wounded_lie_where_they_fell_out_of_any_group():
    table = Table("Orc*2@A1", "Elf@P1", LANE).lay_wounded("Orc1", "light").activate("Orc2", 2).move("C1")
    assert (table.at("Orc1"), table.unit_on("A1"), table.unit_on("C1")) == ("A1", set(), {"Orc2"})


def test_s3_2_the_wounded_do_not_act():
    table = Table("Orc@A1 Orc@F1", "Elf@B1", LANE).lay_wounded("Orc1", "light").until(Phase.MANOEUVRE).roll(1)
    with refused(Refusal.NOT_STANDING):
        table.select("Orc1")
    assert table.select("Orc2").move("F1").now == (RED, Phase.ARTIFACT)


def test_s3_2_the_wounded_do_not_block():
    table = Table("Orc@A1", "Elf@B1", LANE).lay_wounded("Elf1", "heavy")
    assert table.activate("Orc1", 2).destinations == cells("A1 B1 C1")


def test_s3_2_the_wounded_cannot_be_attacked_and_stop_nobody_shooting():
    table = Table(
        "Archer@A1", "Elf@B1 Elf@D1", LANE, magic=[spell("Bolt", "an enemy takes a shot of 1 dice")]
    ).lay_wounded("Elf1", "heavy")
    with refused(Refusal.NOT_STANDING):
        table.conjure("Bolt").cast("Bolt", "Elf1", 6)
    assert table.aim("Archer1").targets == {"Elf2"}
    assert table.end().now == (RED, Phase.ARTIFACT)


def test_s3_2_one_who_recovers_rejoins_friends_on_the_cell_and_may_act_this_turn():
    table = hospital("heavy").heal("Orc1", 4).activate("Orc1", 2).move("C1")
    assert (table.game.round, table.unit_on("C1")) == (1, {"Orc1", "Orc2"})


def test_s3_2_one_with_nowhere_to_stand_stays_wounded():
    table = Table("Orc*2@A1", "Tower@B1", "..", {"game.first": 2}).lay_wounded("Orc1", "light", "B1")
    table.until(Phase.HEALING).heal("Orc1", 6)
    assert (table.health("Orc1"), table.now) == ("light", (RED, Phase.MAGIC))
    assert table.game.log.entries[0].event == Event.NO_ROOM
