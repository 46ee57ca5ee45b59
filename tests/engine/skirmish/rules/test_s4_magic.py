"""S4: magic."""

import pytest

from engine.skirmish.refusals import Refusal
from engine.skirmish.state import Act, Phase
from tests.engine.clauses import cells, refused
from tests.engine.skirmish.table import BLUE, LANE, RED, Table, spell

CARDS = (
    spell("Bolt", "an enemy takes a shot of 3 dice"),
    spell("Spark", "an enemy takes a shot of 2 dice"),
    spell("Ward", "a friend gets +1 armour"),
    spell("Fury", "a friend gets +2 melee"),
    spell("Aim", "a friend gets +1 dice", copies=2),
    spell("Wind", "a friend gets +2 steps"),
)


def wizards(red="Orc@A1", blue="Elf*2@P1", grid=LANE, rules=None):
    return Table(red, blue, grid, rules, magic=CARDS)


def draws(table, die):
    table.roll(die)
    while Act.DRAW in table.legal_kinds:
        table.draw()
    return len(table.hand(RED))


def test_s4_1_a_1_or_2_draws_nothing_3_to_5_one_card_and_6_two():
    assert [draws(wizards(), die) for die in range(1, 7)] == [0, 0, 1, 1, 1, 2]


@pytest.mark.parametrize(("one", "two", "cards"), [(2, 4, [0, 1, 1, 2, 2, 2]), (7, 7, [0] * 6), (1, 7, [1] * 6)])
def test_s4_1_the_rolls_for_cards_are_parameters(one, two, cards):
    rules = {"magic.one_card": one, "magic.two_cards": two}
    assert [draws(wizards(rules=rules), die) for die in range(1, 7)] == cards


def test_s4_1_cards_come_from_the_top_of_the_deck():
    table = wizards()
    deck = table.deck
    draws(table, 6)
    assert (table.hand(RED), table.hand(BLUE), table.deck) == (sorted(deck[:2]), [], deck[2:])


def test_s4_1_a_card_may_be_kept_for_a_later_turn():
    table = wizards().conjure("Bolt").next_turn().next_turn().roll(1)
    assert table.cast("Bolt", "Elf1", 6, 1, 1).health("Elf1") == "gone"


def test_s4_2_only_a_card_in_hand_is_played_and_it_goes_under_the_deck():
    table = wizards().conjure("Ward", "Fury")
    deck = table.deck
    table.cast("Ward", "Orc1")
    with refused(Refusal.NOT_IN_HAND):
        table.cast("Ward", "Orc1")
    assert (table.cast("Fury", "Orc1").deck, table.hand(RED)) == ([*deck, "Ward", "Fury"], [])


@pytest.mark.parametrize("left", [0, 1])
def test_s4_2_an_empty_deck_gives_nothing_now_or_later(left):
    table = Table("Orc@A1", "Elf@P1", LANE, magic=[spell("Ward", "a friend gets +1 armour", left)])
    assert draws(table, 6) == left
    if left:
        table.cast("Ward", "Orc1")
    assert table.now == (RED, Phase.MANOEUVRE)
    assert draws(table.next_turn().next_turn(), 1) == 0


@pytest.mark.parametrize(("dice", "health"), [((1, 6, 1), "gone"), ((1, 1, 5), "heavy"), ((4, 4, 4), "standing")])
def test_s4_2_a_shot_card_is_a_virtual_shot_at_any_enemy_even_out_of_sight(dice, health):
    table = wizards(grid=".#" + "." * 14).conjure("Bolt").cast("Bolt", "Elf2", *dice)
    assert table.health("Elf1", "Elf2") == f"standing {health}"


def test_s4_2_armour_counts_against_a_shot_card():
    table = wizards(blue="Knight@P1").conjure("Bolt", "Spark")
    with refused(Refusal.NO_DICE_LEFT):
        table.cast("Spark", "Knight1")
    assert table.cast("Bolt", "Knight1", 5).health("Knight1") == "heavy"


def test_s4_2_shots_are_for_enemies_and_spells_for_own_units():
    table = wizards().conjure("Bolt", "Ward")
    with refused(Refusal.NOT_AN_ENEMY):
        table.cast("Bolt", "Orc1")
    with refused(Refusal.NOT_OWN):
        table.cast("Ward", "Elf1")


def test_s4_2_armour_covers_the_whole_unit_through_the_enemys_turn_and_no_longer():
    table = wizards("Orc*2@A1 Orc@B1", "Sniper*3@P1").conjure("Ward").cast("Ward", "Orc2").aim("Sniper1")
    table.shoot("Sniper1", "Orc1", 1, 1).shoot("Sniper2", "Orc2", 1, 1).shoot("Sniper3", "Orc3", 1, 1, 1)
    assert table.next_turn().aim("Sniper1").shoot("Sniper1", "Orc1", 1, 1, 6).health("Orc1") == "gone"


def test_s4_2_a_spell_adds_to_melee():
    table = wizards(blue="Elf@B1").conjure("Fury").cast("Fury", "Orc1").fight("Orc1", "Elf1", 1, 3)
    assert table.health("Orc1", "Elf1") == "medium medium"


def test_s4_2_spells_add_shooting_dice_and_add_up():
    table = wizards("Archer@L1").conjure("Aim", "Aim").cast("Aim", "Archer1").cast("Aim", "Archer1")
    table.aim("Archer1").shoot("Archer1", "Elf1", 1, 1, 1, 1).next_turn()
    assert table.aim("Archer1").shoot("Archer1", "Elf1", 1, 6).health("Elf1") == "gone"


@pytest.mark.parametrize(("name", "farthest"), [("Orc", "D1"), ("Rex", "D1"), ("Cannon", "E1")])
def test_s4_2_a_spell_adds_steps_to_any_kind_of_unit(name, farthest):
    table = wizards(f"{name}@A1").conjure("Wind").cast("Wind", f"{name}1")
    assert max(table.activate(f"{name}1", 1).destinations) == farthest


def test_s4_2_a_spell_stays_on_figures_that_part():
    table = wizards("Orc*2@A1", rules={"manoeuvre.units": 2}).conjure("Wind").cast("Wind", "Orc1")
    table.activate("Orc1", 6).leave("Orc2").move("I1")
    assert table.activate("Orc2", 1).destinations == cells("A1 B1 C1 D1")


def test_s4_2_a_spell_does_not_pass_to_those_who_join():
    table = wizards("Orc@A1 Orc@B1", "Sniper*2@P1").conjure("Ward").cast("Ward", "Orc2")
    table.activate("Orc1", 1).move("B1").aim("Sniper1").shoot("Sniper1", "Orc2", 1, 1)
    assert table.shoot("Sniper2", "Orc1", 1, 1, 6).health("Orc1") == "gone"
