"""S6: melee."""

import pytest

from engine.skirmish.refusals import Refusal
from engine.skirmish.state import Act, Phase
from tests.engine.clauses import cells, refused
from tests.engine.skirmish.table import BLUE, LANE, RED, Table

SUM = {"melee.group": "sum"}


@pytest.mark.parametrize(
    ("dice", "health"), [((3, 4, 6), "standing gone"), ((3, 5), "medium medium"), ((3, 6, 6), "gone standing")]
)
def test_s6_1_each_adds_their_bonus_the_higher_wins_and_a_tie_wounds_both(dice, health):
    assert Table("Hero@A1", "Elf@B1").fight("Hero1", "Elf1", *dice).health("Hero1", "Elf1") == health
    swapped = (dice[1], dice[0], *dice[2:])
    assert Table("Elf@B1", "Hero@A1").fight("Elf1", "Hero1", *swapped).health("Hero1", "Elf1") == health


def test_s6_1_a_warrior_next_to_an_enemy_must_fight():
    assert Table("Orc@A1", "Elf@B1").until(Phase.MELEE).legal_kinds == {Act.FIGHT}


def test_s6_1_armour_does_not_count():
    assert Table("Orc@A1", "Knight@B1").fight("Orc1", "Knight1", 2, 1, 6).health("Knight1") == "gone"


@pytest.mark.parametrize(
    ("flee", "die", "flees"), [(2, 1, True), (2, 2, True), (2, 3, False), (0, 1, False), (6, 6, True)]
)
def test_s6_1_the_loser_runs_on_2_or_less(flee, die, flees):
    table = Table("Orc@A1", "Elf@B1", LANE, {"melee.flee": flee}).fight("Orc1", "Elf1", 6, 1, die)
    assert (table.health("Elf1"), bool(table.destinations)) == ("standing" if flees else "gone", flees)


@pytest.mark.parametrize(("steps", "ends"), [(5, "C1 D1 E1 F1 G1"), (1, "C1")])
def test_s6_1_the_losers_owner_runs_up_to_so_many_steps(steps, ends):
    table = Table("Orc@A1", "Elf@B1", LANE, {"melee.flee_steps": steps}).fight("Orc1", "Elf1", 6, 1, 2)
    assert (table.game.actor, table.destinations) == (BLUE, cells(ends))
    assert (table.move("C1").at("Elf1"), table.game.actor, table.now) == ("C1", RED, (RED, Phase.ARTIFACT))


def test_s6_1_a_flight_goes_in_any_direction():
    table = Table("Orc@G6", "Elf@F6").fight("Orc1", "Elf1", 6, 1, 2)
    assert cells("A6 F1 F11 C3 I9 H6") <= table.destinations


def test_s6_1_a_flight_passes_friends_but_ends_on_a_free_cell():
    table = Table("Orc@A1", "Elf@B1 Goblin@C1", "....").fight("Orc1", "Elf1", 6, 1, 2)
    assert table.destinations == {"D1"}


@pytest.mark.parametrize(("die", "at", "health"), [(1, "C1", "light"), (2, "E1", "standing")])
def test_s6_1_a_flight_over_a_ledge_rolls(die, at, health):
    table = Table("Orc@A1", "Elf@B1", "..^..").fight("Orc1", "Elf1", 6, 1, 2).move("E1", die)
    assert (table.at("Elf1"), table.health("Elf1"), table.game.actor) == (at, health, RED)


@pytest.mark.parametrize(("loser", "health"), [("dies", "gone"), ("wounded", "medium")])
@pytest.mark.parametrize(("grid", "die", "steps"), [(LANE, 3, 5), ("..#.", 1, 5), (LANE, 1, 0)])
def test_s6_2_a_loser_who_does_not_flee_or_has_nowhere_to_go_dies_or_is_wounded(loser, health, grid, die, steps):
    table = Table("Orc@A1", "Elf@B1", grid, {"melee.loser": loser, "melee.flee_steps": steps})
    assert table.fight("Orc1", "Elf1", 6, 1, die).health("Elf1") == health


@pytest.mark.parametrize("cell", ["A1", "B1", "C1", "A2", "C2", "A3", "B3", "C3"])
def test_s6_2_any_of_the_eight_neighbours_is_fought(cell):
    table = Table("Orc@B2", f"Elf@{cell} Elf@D2")
    with refused(Refusal.NOT_ADJACENT):
        table.fight("Orc1", "Elf2")
    assert table.fight("Orc1", "Elf1", 6, 1, 6).health("Elf1") == "gone"


def test_s6_2_cells_at_opposite_edges_are_not_neighbours():
    assert Table("Orc@L1", "Elf@A2").until(Phase.MANOEUVRE).end().now == (RED, Phase.ARTIFACT)


def test_s6_2_each_warrior_group_and_dinosaur_fights_one_neighbour_once():
    table = Table("Orc@A1 Goblin*2@A2 Rex@A3", "Elf*5@B2 Elf@B1").fight("Goblin2", "Elf6", 6, 1, 1, 6)
    with refused(Refusal.ALREADY_ACTED):
        table.fight("Goblin1", "Elf1")
    table.fight("Orc1", "Elf1", 6, 1, 1, 1, 1, 1, 6).fight("Rex1", "Elf5", 6, 1, 1, 1, 1, 6)
    assert (table.now, len(table.unit_on("B2"))) == ((RED, Phase.DINOSAURS), 3)


def test_s6_2_an_attacker_who_flees_to_another_enemy_does_not_fight_again():
    table = Table("Orc@B1", "Elf@A1 Elf@E1", LANE).fight("Orc1", "Elf1", 1, 6, 1).move("D1")
    assert table.now == (RED, Phase.ARTIFACT)


def test_s6_2_a_unit_that_moved_this_turn_fights():
    table = Table("Orc@A1", "Elf@C1").activate("Orc1", 1).move("B1")
    assert table.now == (RED, Phase.MELEE)


@pytest.mark.parametrize(("rules", "health"), [({}, "gone standing"), (SUM, "standing gone")])
def test_s6_3_every_member_rolls_and_the_best_total_counts_or_the_sum(rules, health):
    table = Table("Orc*3@A1", "Elf@B1", rules=rules).fight("Orc1", "Elf1", 2, 4, 3, 5, 6)
    assert table.health("Orc2", "Elf1") == health
    assert table.health("Orc1", "Orc3") == "standing standing"


def test_s6_3_a_sum_has_every_members_bonus():
    table = Table("Hero*2@A1", "Elf*2@B1", rules=SUM).fight("Hero1", "Elf1", 1, 2, 4, 3)
    assert table.health("Hero1", "Hero2", "Elf1", "Elf2") == "standing medium medium standing"


def test_s6_3_the_member_with_the_best_total_bears_a_loss_not_the_one_with_the_best_die():
    table = Table("Orc@A1", "Elf@B1 Hero@B1").fight("Orc1", "Elf1", 6, 4, 3, 6)
    assert table.health("Elf1", "Hero1") == "standing gone"


@pytest.mark.parametrize("group", ["Orc@A1 Goblin@A1", "Goblin@A1 Orc@A1"])
@pytest.mark.parametrize(("dice", "health"), [((3, 3, 3), "medium"), ((3, 3, 4, 6), "gone")])
def test_s6_3_the_cheapest_among_equals_bears_a_tie_or_a_loss(group, dice, health):
    assert Table(group, "Elf@B1").fight("Orc1", "Elf1", *dice).health("Orc1", "Goblin1") == f"standing {health}"


def test_s6_3_the_loser_flees_alone():
    table = Table("Orc@A1", "Elf*3@B1", LANE).fight("Orc1", "Elf1", 6, 1, 2, 1, 2).move("G1")
    assert (table.unit_on("B1"), table.unit_on("G1")) == ({"Elf1", "Elf3"}, {"Elf2"})
