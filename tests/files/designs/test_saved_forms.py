"""A file as people really save it gives the same design as a clean one."""

import pytest

from tests.designs import card, design_of, design_text, portal_card
from workbench.files.designs.reading import parse_design
from workbench.files.text import reading_as

GRID = "1.T.x\n..$.C\nx.E.2"
RUSSIAN = design_text(GRID, top='name = "Земли Ууу и её край"')


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"])
def test_encodings_and_line_ends(encoding, line_end):
    design = parse_design(RUSSIAN.replace("\n", line_end).encode(encoding), "test.toml")
    assert (design.name, design.text) == ("Земли Ууу и её край", RUSSIAN)


@pytest.mark.parametrize("name", ["Café", "Große Höhle", "Finn’s land"])
def test_western_windows_text_is_not_read_as_cyrillic(name):
    assert parse_design(design_text(top=f'name = "{name}"').encode("cp1252"), "test.toml").name == name


def test_look_alikes_among_latin_symbols_are_read_once_windows_1251_is_named():
    with reading_as("windows-1251"):
        assert parse_design(design_text("1Тx\nNхх").encode("cp1251"), "test.toml").maps[0].rows == ("1Tx", "Nxx")


@pytest.mark.parametrize(
    "grid",
    [
        "    1.T.x\n    ..$.C\n    x.E.2\n    ",
        "\t1.T.x  \n..$.C\u00a0\n  x.E.2\t",
        "\n\n1.T.x\n\n..$.C\n\nx.E.2\n\n",
        "1.t.X\n..$.c\nX.e.2",
        "1.Т.х\n..$.С\nХ.е.2",
        "1 . T . x\n. . $ . C\nx\t.\tE\t.\t2",
    ],
)
def test_a_grid_reads_the_same_however_it_is_typed(grid):
    assert design_of(grid).maps[0].rows == tuple(GRID.split())


def test_an_ellipsis_is_three_cells_of_ground():
    assert design_of("1…2").maps[0].rows == ("1...2",)


def test_cell_and_item_names():
    untidy = design_of(
        top='railway = [" с1", "main:e2"]',
        rest=portal_card("Shop ") + portal_card("лёд: в2") + card('item = "Fire sword"', " Odd  card"),
    )
    tidy = design_of(
        top='railway = ["C1", "E2"]', rest=portal_card("shop") + portal_card("лёд:B2") + card('item = "fire_sword"')
    )
    assert untidy == tidy
