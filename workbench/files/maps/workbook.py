"""Reads the cells of one sheet of an .xlsx workbook. Its links to other files are never followed."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError

from engine.grid import MAIN, Cell
from workbench.errors import InputError
from workbench.files.keys import shown
from workbench.files.maps.limits import (
    MAX_CELLS,
    MAX_UNPACKED_BYTES,
    MAX_XML_ELEMENTS,
    count_xml_elements,
    require_sheet_size,
)

MAX_PARTS = 500
MAX_SHEETS = 50
#: Outside the sheets. A style or a text takes openpyxl many times as long as a cell.
MAX_OTHER_ELEMENTS = 20_000
_CONSTANT_FORMULA = re.compile(r'=(?:".?")?')


class SeveralSheetsError(InputError):
    def __init__(self, names: list[str]) -> None:
        super().__init__(f"Several sheets are filled in: {', '.join(map(shown, names))}. Choose one with --sheet NAME.")
        self.names = names


def read_workbook(content: bytes, sheet_name: str | None) -> list[list[str]]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about features that it skips, none of which a map needs
            return _read(_checked_copy(content), sheet_name)
    except InputError:
        raise
    except Exception as error:  # openpyxl and zipfile report damage with errors of any class
        raise InputError(
            "This is not an .xlsx workbook, or it is damaged or has a password. Save it again as .xlsx or .csv."
        ) from error


def _checked_copy(content: bytes) -> bytes:
    """The workbook unpacked under our limits, so that openpyxl never trusts the sizes that it claims."""
    copy = io.BytesIO()
    room, elements, others = MAX_UNPACKED_BYTES, 0, 0
    too_large = InputError(
        f"A workbook may unpack to {MAX_UNPACKED_BYTES // 10**6} MB, with {MAX_SHEETS} sheets and "
        f"{MAX_OTHER_ELEMENTS:,} styles and texts. Copy the map alone into a new one."
    )
    with zipfile.ZipFile(io.BytesIO(content)) as packed, zipfile.ZipFile(copy, "w") as unpacked:
        if len(packed.infolist()) > MAX_PARTS:
            raise too_large
        for part in packed.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("Workbooks use no other compression.")
            with packed.open(part) as file:
                data = file.read(room + 1)
            room -= len(data)
            if room < 0:
                raise too_large
            with suppress(ExpatError):  # a picture, say, which is left behind
                names = count_xml_elements(data, MAX_XML_ELEMENTS - elements)
                elements += names.total()
                others += names.total() - sum(names[name] for name in ("row", "c", "v", "f", "is", "t"))
                if others > MAX_OTHER_ELEMENTS or names["sheet"] > MAX_SHEETS:
                    raise too_large
                unpacked.writestr(part.filename, data)
    return copy.getvalue()


def _read(content: bytes, sheet_name: str | None) -> list[list[str]]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(content), read_only=True, keep_links=False)
    sheet = _chosen(book.worksheets, sheet_name)
    rows = [[_text(value) for value in row] for row in _values(sheet)]
    formulas = [
        Cell(MAIN, column, number)
        for number, row in enumerate(rows)
        for column, text in enumerate(row)
        if text.startswith("=") and not _CONSTANT_FORMULA.fullmatch(text.strip())
    ]
    if formulas:
        results = load_workbook(io.BytesIO(content), read_only=True, keep_links=False, data_only=True)[sheet.title]
        saved = [[(cell.value, cell.data_type) for cell in row] for row in _values(results, values_only=False)]
        for cell in formulas:
            value, kind = saved[cell.row][cell.column]
            # A formula that was never worked out stays as written, and is named if it lies on the map.
            if value is not None or kind in ("s", "str"):
                rows[cell.row][cell.column] = _text(value)
    return _with_merged_cells(rows, sheet)


def _chosen(sheets: list[Any], name: str | None) -> Any:
    if name is not None:
        for sheet in sheets:
            if sheet.title.strip().casefold() == name.strip().casefold():
                return sheet
        raise InputError(f"No sheet is called {shown(name)}. There are: {', '.join(shown(s.title) for s in sheets)}.")
    visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"] or sheets
    if len(visible) > 1:
        visible = [s for s in visible if any(row.count(None) < len(row) for row in _values(s))] or visible[:1]
    if len(visible) > 1:
        raise SeveralSheetsError([sheet.title for sheet in visible])
    return visible[0]


def _values(sheet: Any, *, values_only: bool = True) -> Iterator[Any]:
    sheet.reset_dimensions()  # some programs write a wrong size, which would cut the map short
    cells = 0
    for number, row in enumerate(sheet.iter_rows(values_only=values_only), start=1):
        cells += len(row)
        require_sheet_size(number, cells)
        yield row


def _text(value: object) -> str:
    return "" if value is None else str(getattr(value, "text", value))


def _with_merged_cells(rows: list[list[str]], sheet: Any) -> list[list[str]]:
    """A full rectangle, in which a symbol covers all the cells that it is merged with."""
    from openpyxl.worksheet.cell_range import CellRange

    # openpyxl lists merged cells only when it loads a sheet whole, and then builds every cell of every range.
    with sheet._get_source() as source:
        merged = [CellRange(each.attrib["ref"]) for each in ElementTree.parse(source).iterfind(".//{*}mergeCell")]
    height = max([len(rows), *(area.max_row for area in merged)])
    width = max([0, *map(len, rows), *(area.max_col for area in merged)])
    require_sheet_size(height, height * width)
    if sum(area.size["rows"] * area.size["columns"] for area in merged) > MAX_CELLS:
        raise ValueError("Merged cells overlap.")
    table = [row + [""] * (width - len(row)) for row in rows + [[]] * (height - len(rows))]
    for area in merged:
        text = table[area.min_row - 1][area.min_col - 1]
        if sum(map(str.isalpha, text)) <= 1:
            for row, column in area.cells:
                table[row - 1][column - 1] = text
    return table
