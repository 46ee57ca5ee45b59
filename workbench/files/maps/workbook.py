"""This module reads the texts and colours of one sheet of an .xlsx workbook."""

import colorsys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import product
from typing import Any

from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.utils.escape import unescape

from workbench.files.maps.limits import LONGEST_TEXT, require_sheet_size
from workbench.files.maps.sheet import SeveralSheetsError, Sheet
from workbench.files.maps.symbols import Symbols
from workbench.files.maps.workbook_parts import open_workbook
from workbench.files.maps.xml_tree import XmlReader
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown

_WHITE = "#FFFFFF"
#: In the order of the numbers that cells call them by.
_THEME_COLOURS = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)), "hlink", "folHlink")
#: A colour that runs on past so many rows or columns is the sheet's background, and does not make the map larger.
_BACKGROUND = 200


def read_workbook(content: bytes, sheet_name: str | None, symbols: Symbols) -> Sheet:
    """Return the sheet of this name, or without a name, the only sheet that is filled in."""
    with opened_workbook(content) as book:
        return _read_sheet(_only_filled(book) if sheet_name is None else named_sheet(book, sheet_name), symbols)


@contextmanager
def opened_workbook(content: bytes) -> Iterator[Any]:
    """Open a workbook for the block, and turn whatever damage it meets there into a refusal."""
    try:
        yield open_workbook(content)
    except Exception as error:  # openpyxl meets damage with errors of every kind, and wraps some of ours.
        refusal = next((each for each in (error, error.__cause__) if isinstance(each, InputError)), None)
        raise refusal or InputError(
            "This is not an .xlsx workbook, or it is damaged or has a password. Save it again as .xlsx or .csv."
        ) from None


def named_sheet(book: Any, name: str) -> Any:
    """Return the sheet of this name in any letter case, or refuse with the names that there are."""
    for sheet in book.worksheets:
        if sheet.title.strip().casefold() == name.strip().casefold():
            return sheet
    names = ", ".join(shown(sheet.title) for sheet in book.worksheets)
    raise InputError(f"No sheet is called {shown(name)}. There are: {names}.")


def _only_filled(book: Any) -> Any:
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"] or book.worksheets
    written = [sheet for sheet in visible if any(_text(cell.value) for cell in _saved_cells(sheet))]
    filled = written or [sheet for sheet in visible if any(cell.has_style for cell in _saved_cells(sheet))]
    if len(filled) > 1:
        raise SeveralSheetsError([sheet.title for sheet in filled])
    return (filled or visible)[0]


def _saved_cells(sheet: Any) -> Any:
    """Return the cells in the file. openpyxl's public ways add the missing ones, without their row's colour."""
    return sheet._cells.values()


def _read_sheet(sheet: Any, symbols: Symbols) -> Sheet:
    colour_of = _Palette(sheet.parent).colour_of
    row_colours = {number - 1: colour for number, row in sheet.row_dimensions.items() if (colour := colour_of(row))}
    spans = [
        (each.min - 1, each.max, colour) for each in sheet.column_dimensions.values() if (colour := colour_of(each))
    ]
    merges = sheet.merged_cells.ranges
    height = max(
        [
            sheet.max_row,
            *(each.max_row for each in merges),
            *(row + 1 for row in row_colours if len(row_colours) < _BACKGROUND),
        ]
    )
    width = max(
        [sheet.max_column, *(each.max_col for each in merges), *(stop for _, stop, _ in spans if stop < _BACKGROUND)]
    )
    require_sheet_size(height, height * width)

    rows = [[""] * width for _ in range(height)]
    column_colours = {column: colour for start, stop, colour in spans for column in range(start, min(stop, width))}
    colours = {(row, column): colour for row in range(height) for column, colour in column_colours.items()}
    colours |= {(row, column): row_colours[row] for row in row_colours if row < height for column in range(width)}
    for cell in _saved_cells(sheet):
        rows[cell.row - 1][cell.column - 1] = _text(cell.value)
        colours[cell.row - 1, cell.column - 1] = colour_of(cell)
    for merged in merges:
        # A symbol covers all the cells that it is merged with, and a title does not.
        top, left = merged.min_row - 1, merged.min_col - 1
        text, colour = rows[top][left], colours.get((top, left), "")
        for row, column in product(range(top, merged.max_row), range(left, merged.max_col)):
            rows[row][column], colours[row, column] = text if sum(map(str.isalpha, text)) <= 1 else "", colour
        rows[top][left] = text
    coloured = {at: colour for at, colour in colours.items() if colour}
    return Sheet(rows, symbols, coloured, list(_hidden_notes(sheet, width, height)))


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return "" if value is None else unescape(str(value)[:LONGEST_TEXT]).strip()


class _Palette:
    def __init__(self, book: Any) -> None:
        self._book = book
        self._by_style: dict[int, str] = {}
        self._theme = cache(lambda: XmlReader().tree(book.loaded_theme))

    def colour_of(self, styled: Any) -> str:
        """Return the fill of a cell, a row or a column as #RRGGBB. White is no colour, and gives ""."""
        if (style := styled.style_id) not in self._by_style:
            fill = styled.fill
            colour = fill.stop[0].color if fill.tagname == "gradientFill" else fill.patternType and fill.fgColor
            self._by_style[style] = self._rgb(colour).replace(_WHITE, "") if colour else ""
        return self._by_style[style]

    def _rgb(self, colour: Any) -> str:
        if colour.type == "theme":
            entry = self._theme().find(f".//{{*}}clrScheme/{{*}}{_THEME_COLOURS[colour.theme]}/*")
            code = entry.get("lastClr") or entry.attrib["val"]  # type: ignore[union-attr]
        elif colour.type == "indexed":
            code = dict(enumerate(self._book._colors or COLOR_INDEX)).get(colour.indexed, _WHITE)
        else:
            code = colour.rgb if colour.type == "rgb" else _WHITE
        hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(code[-6:])))
        light += colour.tint * (light if colour.tint < 0 else 1 - light)
        return "#" + "".join(f"{round(255 * part):02X}" for part in colorsys.hls_to_rgb(hue, light, saturation))


def _hidden_notes(sheet: Any, width: int, height: int) -> Iterator[str]:
    rows = [number for number, row in sheet.row_dimensions.items() if row.hidden and number <= height]
    columns = [name for name, column in sheet.column_dimensions.items() if column.hidden and column.min <= width]
    for what, hidden in (("rows", rows), ("columns", columns)):
        if hidden:
            yield f"Hidden {what}, such as {hidden[0]}, were read like the rest. Delete any that are not on the map."
