"""S7: the virtual shot."""

from itertools import product

import pytest

from engine.skirmish.refusals import Refusal
from engine.skirmish.state import Phase
from tests.engine.clauses import refused
from tests.engine.skirmish.table import LANE, RED, Table, spell


def shot(dice, rules=None):
    return Table("Archer@A1", "Elf@C1", "...", rules).aim("Archer1").shoot("Archer1", "Elf1", *dice).health("Elf1")


def test_s7_1_and_2_any_6_kills_a_warrior_and_a_5_with_no_6_wounds():
    for dice in product(range(1, 7), repeat=2):
        assert shot(dice) == ("gone" if 6 in dice else "heavy" if 5 in dice else "standing"), dice


@pytest.mark.parametrize(
    ("hit", "wound", "die", "health"),
    [
        (4, 2, 1, "standing"),
        (4, 2, 3, "heavy"),
        (4, 2, 5, "gone"),
        (7, 5, 6, "heavy"),
        (6, 7, 5, "standing"),
        (3, 5, 5, "gone"),
    ],
)
def test_s7_1_the_faces_that_hit_and_wound_are_parameters(hit, wound, die, health):
    assert shot((1, die), {"shot.hit": hit, "shot.wound": wound}) == health


def test_s7_1_the_targets_armour_takes_dice_away():
    table = Table("Sniper@A1", "Knight@E1").aim("Sniper1")
    assert table.shoot("Sniper1", "Knight1", 6).health("Knight1") == "gone"


def test_s7_1_a_shot_has_at_most_100_dice():
    table = Table(
        "Sniper@A1", "Elf@E1", rules={"magic.start_cards": 5}, magic=[spell("Aim", "a friend gets +20 dice", 5)]
    )
    for _ in range(5):
        table.draw()
    table.roll(1)
    for _ in range(5):
        table.cast("Aim", "Sniper1")
    assert table.aim("Sniper1").shoot("Sniper1", "Elf1", *[1] * 99, 6).health("Elf1") == "gone"


def test_s7_2_with_no_dice_left_there_is_no_shot():
    with refused(Refusal.NO_DICE_LEFT):
        Table("Archer@A1", "Knight@E1 Elf@E1").aim("Archer1").shoot("Archer1", "Knight1")
    assert Table("Archer@A1", "Knight@E1").aim("Archer1").now == (RED, Phase.ARTIFACT)


def test_s7_2_the_target_is_in_range_by_the_straight_line():
    table = Table("Archer@A1", "Elf@F1 Elf@E4 Elf@D5 Goblin@G1 Goblin@F2 Goblin@E5").aim("Archer1")
    assert table.targets == {"Elf1", "Elf2", "Elf3"}
    with refused(Refusal.OUT_OF_RANGE):
        table.shoot("Archer1", "Goblin2")


def test_s7_2_the_target_is_in_sight():
    with refused(Refusal.OUT_OF_SIGHT):
        Table("Archer@A1", "Elf@C1 Elf@A3", ".#. ... ...").aim("Archer1").shoot("Archer1", "Elf1")


def test_s7_2_figures_do_not_stop_sight_and_friends_are_no_targets():
    assert Table("Archer@A1 Rex@B1", "Tower@D1 Elf@F1", LANE).aim("Archer1").targets == {"Tower1", "Elf1"}


def test_s7_2_the_shooter_picks_the_member_of_a_group_whose_own_armour_counts():
    table = Table("Sniper*2@A1", "Elf*2@E1 Knight@E1").aim("Sniper1")
    table.shoot("Sniper1", "Elf2", 6, 6, 6).shoot("Sniper2", "Knight1", 5)
    assert table.health("Elf1", "Elf2", "Knight1") == "standing gone heavy"
