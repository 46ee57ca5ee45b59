"""S9: artifacts."""

import pytest

from engine.skirmish.refusals import Refusal
from engine.skirmish.state import Act, Phase
from tests.engine.clauses import refused
from tests.engine.skirmish.table import BLUE, LANE, Table, artifact

HOARD = (artifact("Plate", armour=1), artifact("Axe", melee=2), artifact("Eye", dice=1, copies=2))


def diggers(red="Orc*2@A1", blue="Sniper*2@P1", rules=None):
    return Table(red, blue, LANE, rules, artifacts=HOARD)


@pytest.mark.parametrize(("find", "die", "found"), [(6, 5, 0), (6, 6, 1), (4, 3, 0), (4, 4, 1), (4, 5, 1), (7, 6, 0)])
def test_s9_1_a_6_at_the_end_of_the_turn_draws_the_top_artifact(find, die, found):
    table = diggers(rules={"artifacts.find": find})
    deck = table.artifacts
    assert table.dig(die).artifacts == deck[found:]
    assert (table.give("Orc1") if found else table).now == (BLUE, Phase.MAGIC)


def test_s9_2_it_goes_at_once_to_one_of_the_sides_standing_figures():
    table = diggers("Orc*2@A1 Cannon@B1 Rex@C1").lay_wounded("Orc2", "light").dig(6, "Axe")
    assert (table.legal_kinds, len(table.legal)) == ({Act.GIVE}, 3)
    for name, reason in (("Orc2", Refusal.NOT_STANDING), ("Sniper1", Refusal.NOT_OWN)):
        with refused(reason):
            table.give(name)


def test_s9_2_armour_goes_to_one_figure_not_its_group_and_lasts():
    table = diggers().dig(6, "Plate").give("Orc2").next_turn().next_turn().aim("Sniper1")
    table.shoot("Sniper1", "Orc1", 1, 1, 5).shoot("Sniper2", "Orc2", 1, 5)
    assert table.health("Orc1", "Orc2") == "heavy heavy"


def test_s9_2_an_artifact_adds_to_melee():
    table = diggers("Orc@A1", "Elf@C1").dig(6, "Axe").give("Orc1").activate("Elf1", 1).move("B1")
    assert table.fight("Elf1", "Orc1", 5, 3).health("Orc1", "Elf1") == "medium medium"


def test_s9_2_artifacts_add_shooting_dice_add_up_and_outlast_a_wound():
    table = diggers("Sniper@A1", "Elf@P1").dig(6, "Eye").give("Sniper1").dig(6, "Eye").give("Sniper1")
    table.lay_wounded("Sniper1", "heavy").until(Phase.HEALING).heal("Sniper1", 4)
    assert table.aim("Sniper1").shoot("Sniper1", "Elf1", 1, 1, 1, 1, 6).health("Elf1") == "gone"


def test_s9_2_an_artifact_is_lost_with_its_figure():
    table = diggers().dig(6, "Plate").give("Orc1").aim("Sniper1").shoot("Sniper1", "Orc1", 6, 1)
    assert table.shoot("Sniper2", "Orc2", 1, 1, 1).next_turn().artifacts.count("Plate") == 0


def test_s9_2_an_empty_deck_gives_nothing():
    assert Table("Orc@A1", "Elf@P1", LANE).dig(6).now == (BLUE, Phase.MAGIC)


def test_s9_2_a_side_with_nobody_standing_draws_none():
    table = diggers("Orc@A1").lay_wounded("Orc1", "light").dig(6)
    assert (len(table.artifacts), table.now) == (4, (BLUE, Phase.MAGIC))
