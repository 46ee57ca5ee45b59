"""Spreadsheets go to LibreOffice Calc and come from it, so that openpyxl is not its own judge."""

import os
import shutil
import subprocess
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import pytest

from tests.designs import design_of
from tests.files.maps.map_files import imported, rows_of
from workbench.files.spreadsheets import DataTable, csv_bytes, xlsx_bytes
from workbench.views.board.exports import grid_csv

pytestmark = pytest.mark.thorough


OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"
PREFIXES = {name: f"{OPEN_DOCUMENT}:{name}:1.0" for name in ("office", "table", "text", "style")}
PREFIXES |= {"fo": f"{OPEN_DOCUMENT}:xsl-fo-compatible:1.0", "of": f"{OPEN_DOCUMENT}:of:1.2"}
GRID = ("1.T=x", "#~=~C", "=.$.2")
NUMBERS = DataTable(
    "Ёж: wins", ["Имя", "Share"], [["=1+1", 0.07 * 100], ["@SUM(A1)", -3], ["-2 gems", 1e-7], ['a,"b"', 5]]
)


def cell(text="", attributes=""):
    value = f'office:value-type="float" office:value="{text}"' if text.isdigit() else ""
    return f"<table:table-cell {value} {attributes}>{text and f'<text:p>{escape(text)}</text:p>'}</table:table-cell>"


def drawn_map():
    """A map in Calc's own format: a title, a coloured column and cell, merged cells and a formula."""
    styles = "".join(
        f'<style:style style:name="{name}" style:family="table-cell">'
        f'<style:table-cell-properties fo:background-color="{colour}"/></style:style>'
        for name, colour in (("water", "#2a6099"), ("rock", "#808080"))
    )
    rows = [
        [cell("Остров", 'table:number-columns-spanned="2"'), "<table:covered-table-cell/>"],
        [cell("1"), cell(), cell(), cell("x")],
        [
            cell("$", 'table:number-columns-spanned="2"'),
            "<table:covered-table-cell/>",
            cell(),
            cell("", 'table:style-name="rock"'),
        ],
        [cell("", 'table:formula="of:=[.D2]"'), cell(), cell("="), cell("2")],
    ]
    columns = '<table:table-column table:number-columns-repeated="2"/>'
    columns += '<table:table-column table:default-cell-style-name="water"/><table:table-column/>'
    body = "".join(f"<table:table-row>{''.join(row)}</table:table-row>" for row in rows)
    namespaces = " ".join(f'xmlns:{prefix}="{address}"' for prefix, address in PREFIXES.items())
    return (
        f'<?xml version="1.0" encoding="UTF-8"?><office:document {namespaces} office:version="1.2" '
        'office:mimetype="application/vnd.oasis.opendocument.spreadsheet">'
        f"<office:automatic-styles>{styles}</office:automatic-styles><office:body><office:spreadsheet>"
        f'<table:table table:name="Map">{columns}{body}</table:table>'
        "</office:spreadsheet></office:body></office:document>"
    ).encode()


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A folder with what Calc saved, after opening each of our files."""
    if shutil.which("soffice") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Install LibreOffice Calc, which gives `soffice`.")
    folder = tmp_path_factory.mktemp("calc")
    files = {
        "drawn.fods": drawn_map(),
        "grid.csv": grid_csv(design_of("\n".join(GRID))),
        "book.xlsx": xlsx_bytes([NUMBERS], ["From 100 games"]),
        "table.csv": csv_bytes(NUMBERS),
    }
    for name, content in files.items():
        (folder / name).write_bytes(content)
    calc = ["soffice", "--headless", f"-env:UserInstallation={(folder / 'profile').as_uri()}"]
    for options, names in (
        (["--convert-to", "xlsx"], ["drawn.fods", "grid.csv"]),
        (["--convert-to", "fods"], ["book.xlsx"]),
        # Without its dialog, Calc must be told of commas and UTF-8. It saves with semicolons here.
        (["--infilter=CSV:44,34,76", "--convert-to", "fods"], ["table.csv"]),
        (["--convert-to", "csv:Text - txt - csv (StarCalc):59,34,76"], ["drawn.fods", "grid.csv"]),
    ):
        command = [*calc, *options, "--outdir", "saved", *names]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=300)
    return folder / "saved"


def sheets_of(path):
    """By each sheet's name, its filled cells: a number, a text, or the word "formula"."""

    def content(each):
        attributes = {key.partition("}")[2]: value for key, value in each.items()}
        if "formula" in attributes:
            return "formula"
        return float(attributes["value"]) if "value" in attributes else "".join(each.itertext()).strip()

    return {
        sheet.get(f"{{{PREFIXES['table']}}}name"): [
            content(each) for each in sheet.iterfind(".//table:table-cell[text:p]", PREFIXES)
        ]
        for sheet in ElementTree.parse(path).iterfind(".//table:table", PREFIXES)
    }


def test_calc_reads_our_workbook_with_numbers_as_numbers_and_text_as_text(saved):
    assert sheets_of(saved / "book.fods") == {
        "Ёж wins": ["Имя", "Share", "=1+1", 7, "@SUM(A1)", -3, "-2 gems", 1e-7, 'a,"b"', 5],
        "About": ["About these numbers", "From 100 games", "Sheet “Ёж wins”: Ёж: wins"],
    }


def test_calc_finds_no_formula_in_our_csv(saved):
    (cells,) = sheets_of(saved / "table.fods").values()
    assert cells == ["Имя", "Share", "'=1+1", 7, "'@SUM(A1)", -3, "'-2 gems", 1e-7, 'a,"b"', 5]


@pytest.mark.parametrize("name", ["grid.xlsx", "grid.csv"])
def test_an_exported_grid_comes_back_from_calc_as_it_was(saved, name):
    assert rows_of((saved / name).read_bytes(), name) == GRID


def test_a_workbook_saved_by_calc_keeps_its_colours_merges_and_formulas(saved):
    content = (saved / "drawn.xlsx").read_bytes()
    assert rows_of(content, "map.xlsx", tiles="#2A6099=~,#808080=#") == ("1.~x", "$$~#", "x.=2")
    assert "#2A6099 (2 cells, such as C2) and #808080 (at D3)" in imported(content, "map.xlsx").notes[-1]


def test_a_csv_saved_by_calc_has_the_symbols_alone(saved):
    assert rows_of((saved / "drawn.csv").read_bytes()) == ("1..x", "$...", "x.=2")
