"""S11: a designer's own terrain."""

import pytest

from engine.skirmish.state import Wait
from tests.engine.clauses import cells
from tests.engine.skirmish.table import Table, terrain

KINDS = (
    terrain("F", cost=2, armour=1, hides=True),
    terrain("G", closed_to=("gun",)),
    terrain("W", closed_to=("warrior",)),
    terrain("D", closed_to=("dinosaur",)),
)


def field(red, blue, grid, rules=None):
    return Table(red, blue, grid, rules, cells=KINDS)


@pytest.mark.parametrize(("die", "last"), [(1, "A1"), (2, "B1"), (3, "B1"), (4, "C1"), (5, "D1")])
def test_s11_1_a_step_into_it_costs_more_and_a_step_out_of_it_does_not(die, last):
    assert max(field("Orc@A1", "Elf@H1", "FFF.....").activate("Orc1", die).destinations) == last


def test_s11_1_a_diagonal_costs_as_many_times_more_and_a_move_takes_the_cheapest_way():
    assert "B2" not in field("Orc@A1", "Elf@E3", "..... .F... .....").activate("Orc1", 2).destinations
    reached = field("Orc@A2", "Elf@E3", "..... .FF.. .....").activate("Orc1", 4).destinations
    assert cells("C2 D2") <= reached


def test_s11_1_a_flight_pays_for_it_too():
    table = field("Orc@A1", "Elf@B1", "..FFF...").fight("Orc1", "Elf1", 6, 1, 1)
    assert table.destinations == cells("C1 D1")


@pytest.mark.parametrize(("mover", "closed"), [("Orc", "W"), ("Cannon", "G"), ("Rex", "D")])
@pytest.mark.parametrize("symbol", "WGD")
def test_s11_1_it_is_closed_only_to_the_kinds_that_it_names(mover, closed, symbol):
    table = field(f"{mover}@A1", "Elf@H1", f".{symbol}......").activate(f"{mover}1", 2)
    assert table.destinations == cells("A1" if symbol == closed else "A1 B1 C1")


def test_s11_1_a_plane_passes_over_a_cell_that_is_closed_to_guns_but_does_not_land_on_it():
    assert field("Plane@A1", "Elf@H1", ".G......").activate("Plane1").destinations == cells("A1 C1 D1 E1")


def test_s11_1_one_who_gives_way_does_not_go_to_a_closed_cell():
    table = field("Orc@E1 Cannon@B1", "Elf@H1", "W.W.....").lay_wounded("Orc1", "light", "B1").next_turn().next_turn()
    assert (table.heal("Orc1", 6).game.wait, table.destinations) == (Wait.PLACE, {"D1"})


def test_s11_2_it_gives_its_armour_to_a_figure_while_that_is_on_it():
    table = field("Archer@A1", "Elf@E1", "....F...").aim("Archer1").shoot("Archer1", "Elf1", 4).next_turn()
    assert table.activate("Elf1", 1).move("F1").trait("armour", "Elf1") == [0]


@pytest.mark.parametrize(
    ("grid", "is_seen"), [("F...", True), ("...F", True), ("F..F", True), (".F..", False), ("..FF", False)]
)
def test_s11_2_it_stops_sight_through_it_but_not_into_it_or_out_of_it(grid, is_seen):
    assert bool(field("Sniper@A1", "Elf@D1", grid).aim("Sniper1").targets) == is_seen
