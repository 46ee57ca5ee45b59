"""Reads the cells of one sheet of an .xlsx workbook.

openpyxl is not used here: it skips a damaged sheet without a word, and its work is not bounded by a file's size.
"""

import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError

from engine.grid import MAIN, Cell, column_name
from workbench.errors import InputError
from workbench.files.keys import shown
from workbench.files.maps.limits import LONGEST_TEXT, MAX_CELLS, MAX_MERGES, MAX_SHEETS, require_sheet_size
from workbench.files.maps.workbook_parts import WorkbookParts
from workbench.wording import listed

_ADDRESS = re.compile(r"\$?([A-Z]{1,3})\$?([1-9][0-9]{0,6})")
_ESCAPE = re.compile("_x(00[0-9A-Fa-f]{2})_")
_ON = ("1", "true")


class SeveralSheetsError(InputError):
    def __init__(self, names: list[str]) -> None:
        super().__init__(f"Several sheets are filled in: {', '.join(map(shown, names))}. Choose one with --sheet NAME.")
        self.names = names


@dataclass(frozen=True)
class _Worksheet:
    name: str
    path: str
    visible: bool


def read_workbook(content: bytes, sheet_name: str | None) -> tuple[list[list[str]], list[str]]:
    """A full rectangle of cells, and notes on what the designer sees in the sheet and the cells do not show."""
    try:
        return _Workbook(content).read(sheet_name)
    except InputError:
        raise
    # A password is a RuntimeError, and so is a form of ZIP that Python does not know.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ExpatError, LookupError, ValueError, OverflowError):
        raise InputError(
            "This is not an .xlsx workbook, or it is damaged or has a password. Save it again as .xlsx or .csv."
        ) from None


class _Workbook:
    def __init__(self, content: bytes) -> None:
        self._parts = WorkbookParts(content)
        path = {link.kind: link.path for link in self._parts.links().values()}["officeDocument"]
        links, entries = self._parts.links(path), self._parts.tree(path).findall("sheets/sheet")
        if len(entries) > MAX_SHEETS:
            raise InputError(f"A workbook may have up to {MAX_SHEETS} sheets. Copy the map alone into a new one.")
        self._sheets = []
        for sheet in entries:
            link = links[{key.rpartition(":")[2]: value for key, value in sheet.items()}["id"]]
            if link.kind == "worksheet":
                self._sheets.append(
                    _Worksheet(sheet.attrib["name"], link.path, sheet.get("state", "visible") == "visible")
                )
        self._paths = {link.kind: link.path for link in links.values()}
        self._texts = [_text_of(entry) for entry in self._optional_part("sharedStrings").iter("si")]

    def read(self, sheet_name: str | None) -> tuple[list[list[str]], list[str]]:
        sheet = self._only_filled() if sheet_name is None else self._named(sheet_name)
        cells = dict(_cells(sheet))
        merges = sheet.findall("mergeCells/mergeCell")
        if len(merges) > MAX_MERGES:
            raise InputError(f"A sheet may have up to {MAX_MERGES:,} merged ranges. Copy the map alone into a new one.")
        merged = [_corners(area.attrib["ref"]) for area in merges]
        ends = [*cells, *(last for _, last in merged)]
        height, width = max((end.row + 1 for end in ends), default=0), max((end.column + 1 for end in ends), default=0)
        require_sheet_size(height, height * width)
        rows = [[""] * width for _ in range(height)]
        for cell, element in cells.items():
            rows[cell.row][cell.column] = self._value(element)
        _fill_merged(rows, merged)
        coloured_styles = _coloured_styles(self._optional_part("styles"))
        coloured = [
            at for at, cell in cells.items() if cell.get("s") in coloured_styles and not rows[at.row][at.column]
        ]
        return rows, [*_colour_notes(coloured), *_hidden_notes(sheet, width, height)]

    def _optional_part(self, kind: str) -> Element:
        return self._parts.tree(self._paths[kind]) if kind in self._paths else Element(kind)

    def _named(self, name: str) -> Element:
        for sheet in self._sheets:
            if sheet.name.strip().casefold() == name.strip().casefold():
                return self._parts.tree(sheet.path)
        names = ", ".join(shown(sheet.name) for sheet in self._sheets)
        raise InputError(f"No sheet is called {shown(name)}. There are: {names}.")

    def _only_filled(self) -> Element:
        visible = [sheet for sheet in self._sheets if sheet.visible] or self._sheets
        trees = [(sheet.name, self._parts.tree(sheet.path)) for sheet in visible]
        filled = [(name, tree) for name, tree in trees if any(map(self._value, tree.iterfind("sheetData/row/c")))]
        if len(filled) > 1:
            raise SeveralSheetsError([name for name, _ in filled])
        return (filled or trees)[0][1]

    def _value(self, cell: Element) -> str:
        kind, saved, formula = cell.get("t"), (cell.findtext("v") or "")[:LONGEST_TEXT], cell.findtext("f")
        if kind == "inlineStr":
            return "".join(map(_text_of, cell.findall("is")))
        if formula is not None and not saved and kind != "str":
            # It was never worked out. It stays as written, and is named if it lies on the map.
            return f"={formula[:LONGEST_TEXT] or 'a formula'}"
        if saved and kind == "s":
            return self._texts[_index(saved)]
        if saved and kind == "b":
            return "TRUE" if saved in _ON else "FALSE"
        return saved


def _text_of(entry: Element) -> str:
    """A text is plain or in runs of different fonts."""
    runs = [*entry.findall("t"), *(part for run in entry.findall("r") for part in run.findall("t"))]
    text = "".join(run.text or "" for run in runs).strip()[:LONGEST_TEXT]
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)


def _index(text: str) -> int:
    if not 0 <= (number := int(text)) < 10**9:
        raise ValueError("not an index")
    return number


def _address(text: str) -> Cell:
    """Unlike a map's cell, it may be a million rows down."""
    found = _ADDRESS.fullmatch(text.upper())
    if found is None:
        raise ValueError("not a cell")
    column = sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(found[1])))
    return Cell(MAIN, column - 1, int(found[2]) - 1)


def _corners(area: str) -> tuple[Cell, Cell]:
    first, _, last = area.partition(":")
    start, end = _address(first), _address(last or first)
    if start.column > end.column or start.row > end.row:
        raise ValueError("not a range")
    return start, end


def _rows(sheet: Element) -> Iterator[tuple[int, Element]]:
    """Each with its number from 0. A row or a cell without an address follows the one before it."""
    number = 0
    for row in sheet.iterfind("sheetData/row"):
        number = _address(f"A{row.get('r', number + 1)}").row + 1
        yield number - 1, row


def _cells(sheet: Element) -> Iterator[tuple[Cell, Element]]:
    for number, row in _rows(sheet):
        at = Cell(MAIN, -1, number)
        for cell in row.findall("c"):
            at = _address(cell.attrib["r"]) if "r" in cell.attrib else Cell(MAIN, at.column + 1, number)
            yield at, cell


def _fill_merged(rows: list[list[str]], merged: Sequence[tuple[Cell, Cell]]) -> None:
    """A symbol covers all the cells that it is merged with, and a title does not."""
    if sum((last.row - first.row + 1) * (last.column - first.column + 1) for first, last in merged) > MAX_CELLS:
        raise ValueError("Merged cells overlap.")
    for first, last in merged:
        text = rows[first.row][first.column]
        filling = text if sum(map(str.isalpha, text)) <= 1 else ""
        for row in rows[first.row : last.row + 1]:
            row[first.column : last.column + 1] = [filling] * (last.column - first.column + 1)
        rows[first.row][first.column] = text


def _coloured_styles(styles: Element) -> set[str]:
    fills = {
        str(number)
        for number, fill in enumerate(styles.iterfind("fills/fill"))
        if fill.find("patternFill[@patternType='solid']") is not None
    }
    return {str(number) for number, style in enumerate(styles.iterfind("cellXfs/xf")) if style.get("fillId") in fills}


def _colour_notes(coloured: Sequence[Cell]) -> Iterator[str]:
    if coloured:
        yield (
            f"Colours are not read, so coloured cells without a symbol count as empty: {listed(coloured)}. "
            "Write a symbol in each that is not ground."
        )


def _hidden_notes(sheet: Element, width: int, height: int) -> Iterator[str]:
    rows = [number + 1 for number, row in _rows(sheet) if row.get("hidden") in _ON and number < height]
    starts = (_index(each.attrib["min"]) for each in sheet.iterfind("cols/col") if each.get("hidden") in _ON)
    columns = [column_name(start - 1) for start in starts if 0 < start <= width]
    for what, hidden in (("rows", rows), ("columns", columns)):
        if hidden:
            yield f"Hidden {what}, such as {hidden[0]}, were read like the rest. Delete any that are not on the map."
