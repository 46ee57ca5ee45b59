import numpy as np
import pytest
from scipy import ndimage

from engine.common.grid import MAIN, Cell, Map, column_name, parse_cell, patches


@pytest.mark.parametrize(
    ("column", "name"), [(0, "A"), (25, "Z"), (26, "AA"), (27, "AB"), (51, "AZ"), (52, "BA"), (701, "ZZ"), (702, "AAA")]
)
def test_columns_are_named_as_in_a_spreadsheet(column, name):
    assert column_name(column) == name


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("C7", Cell(MAIN, 2, 6)),
        (" c7 ", Cell(MAIN, 2, 6)),
        ("main:A1", Cell(MAIN, 0, 0)),
        ("AA3", Cell(MAIN, 26, 2)),
        ("ice:C3", Cell("ice", 2, 2)),
        ("Ледяное царство:B10", Cell("Ледяное царство", 1, 9)),
    ],
)
def test_a_name_gives_its_cell(name, cell):
    assert parse_cell(name) == cell


@pytest.mark.parametrize("name", ["", "C", "7", "7C", "C0", "C-1", "C 7", "C7x", "ice:", ":C3", "shop", "home1", "С7"])
def test_other_forms_name_no_cell(name):
    assert parse_cell(name) is None


@pytest.mark.parametrize("world", [MAIN, "ice"])
def test_every_cell_is_found_by_its_own_name(world):
    cells = Map(world, ("." * 64,) * 64).cells()
    assert [parse_cell(str(cell)) for cell in cells] == cells


def test_only_cells_of_other_maps_name_their_map():
    assert (str(Cell(MAIN, 2, 6)), str(Cell("ice", 2, 2))) == ("C7", "ice:C3")


def test_a_map_knows_its_size_and_its_edges():
    grid = Map(MAIN, ("...", "..."))
    inside = {(column, row) for column in range(-1, 5) for row in range(-1, 5) if grid.contains(column, row)}
    assert (grid.width, grid.height) == (3, 2)
    assert inside == {(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)}


def test_cells_are_found_by_symbol_in_reading_order():
    grid = Map(MAIN, (".xT", "x.."))
    assert [str(cell) for cell in grid.cells("Tx")] == ["B1", "C1", "A2"]
    assert grid.cells("") == []


def test_patches_do_not_join_at_corners_or_across_maps():
    cells = [Cell(MAIN, 0, 0), Cell(MAIN, 1, 1), Cell("ice", 1, 0)]
    assert patches(cells) == [[cell] for cell in cells]
    assert patches([]) == []


@pytest.mark.parametrize("seed", range(10))
def test_patches_are_those_that_scipy_finds(seed):
    painted = np.random.default_rng(seed).random((12, 15)) < 0.55
    labels, count = ndimage.label(painted)

    def cells(mask):
        return [Cell(MAIN, column, row) for row, column in np.argwhere(mask).tolist()]

    expected = [sorted(cells(labels == label)) for label in range(1, count + 1)]
    assert sorted(map(sorted, patches(cells(painted)))) == sorted(expected)
