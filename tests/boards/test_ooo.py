"""The standard board is laid out as Q1.5 says, and all of it can be walked."""

import pytest

from engine.common.grid import Cell, parse_cell, patches
from tests.designs import design_of
from workbench.files.designs.reading import load_design
from workbench.games.quest.design.parts import quest_of

DRY_LAND = ".=xTCJ"


@pytest.fixture(scope="module")
def ooo():
    return load_design("ooo")


@pytest.fixture(scope="module")
def main(ooo):
    return ooo.maps[0]


def square(column, row, side):
    return [Cell("main", column + right, row + down) for down in range(side) for right in range(side)]


def neighbours(cell):
    return [Cell(cell.map, cell.column + x, cell.row + y) for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))]


def test_it_is_playable_with_no_warnings(ooo):
    assert ooo.name == "Land of Ooo"
    assert ooo.problems() == []


def test_it_keeps_the_default_rules_and_decks(ooo):
    quest = quest_of(ooo)
    assert not ooo.changes
    standard = quest_of(design_of())
    assert (quest.cards, quest.opponents) == (standard.cards, standard.opponents)


def test_homes_go_clockwise_round_the_corners_and_the_shop_is_in_the_centre(main):
    assert (main.width, main.height) == (25, 25)
    corners = [(0, 0), (23, 0), (23, 23), (0, 23)]
    assert [main.cells(home) for home in "1234"] == [square(*corner, 2) for corner in corners]
    assert main.cells("$") == square(11, 11, 3)


def test_a_portal_is_in_the_middle_of_each_edge(main):
    assert [str(cell) for letter in "NESW" for cell in main.cells(letter)] == ["M1", "Y13", "M25", "A13"]


def test_eight_stations_stand_round_the_rim(main):
    stations = main.cells("T")
    assert len(stations) == 8
    for edge in (1, 23):
        assert sum(cell.row == edge for cell in stations) == sum(cell.column == edge for cell in stations) == 2


def test_there_are_24_caches_with_two_in_each_of_three_other_worlds(ooo):
    assert [len(grid.cells("x")) for grid in ooo.maps] == [18, 2, 2, 2]


def test_there_are_two_cities_and_a_jail(ooo):
    assert [len(patches(grid.cells("C"))) for grid in ooo.maps] == [2, 0, 0, 0]
    assert [len(grid.cells("J")) for grid in ooo.maps] == [1, 0, 0, 0]


def test_a_canoe_can_reach_all_the_water_of_the_main_map(main):
    assert len(patches(main.cells("~="))) == 1


def test_every_bridge_joins_two_banks_over_water(ooo):
    bridges = [(grid, bridge) for grid in ooo.maps for bridge in grid.cells("=")]
    assert len(bridges) >= 8
    for grid, bridge in bridges:
        sides = ["~" if grid.rows[cell.row][cell.column] == "~" else "." for cell in neighbours(bridge)]
        assert "".join(sides) in ("~~..", "..~~"), bridge


def test_on_each_map_all_dry_land_is_joined_and_touches_every_place_and_portal(ooo):
    # A hero can always roll a single step, so joined land can be walked under any limit on corners.
    for grid in ooo.maps:
        (land,) = patches(grid.cells(DRY_LAND))
        for place in patches(grid.cells("1234$NESW")):
            assert any(neighbour in land for cell in place for neighbour in neighbours(cell)), place


def test_cards_lead_to_every_world_and_the_shop_and_every_world_has_a_way_back(ooo):
    destinations = {card.to for card in quest_of(ooo).portal_cards}
    assert "shop" in destinations
    assert {parse_cell(name).map for name in destinations - {"shop"}} == {grid.name for grid in ooo.maps}
    assert all(grid.cells("NESW") for grid in ooo.maps[1:])


def test_the_landscape_is_not_symmetric(main):
    water = {(cell.column, cell.row) for cell in main.cells("~")}
    images = [{(24 - x, y) for x, y in water}, {(x, 24 - y) for x, y in water}, {(24 - x, 24 - y) for x, y in water}]
    assert all(len(water & image) < len(water) / 2 for image in images)
