"""This module reads a list that people keep in a spreadsheet: a line of headings, and under it a row for each entry."""

import csv
import datetime
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePath

from workbench.files.maps.limits import MAX_CELLS
from workbench.files.maps.sheet import SeveralSheetsError
from workbench.files.maps.text_cells import CODE_FENCE
from workbench.files.text import decode_text
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.text import folded

ROW_SHEET_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")
MAX_LIST_ROWS = 10_000
MAX_CELL_LENGTH = 10_000

_SEPARATORS = ",;\t|"
_ROWS_SEARCHED = 30  # for the headings
_UNIT = re.compile(r"\(.*?\)|\[.*?\]")
#: `files.spreadsheets` writes this apostrophe, so that a spreadsheet takes what follows as text.
_GUARD = re.compile(r"(?:^|(?<=[;\t\n]))'(?=\s*[-=+@－＝＋＠])")

Grid = Sequence[Sequence[str]]


@dataclass(frozen=True)
class SheetRow:
    """A `SheetRow` is one entry of a list, with the text of each filled cell by its column's key."""

    #: As the spreadsheet shows it, from 1.
    number: int
    cells: Mapping[str, str]


@dataclass(frozen=True)
class RowSheet:
    """A `RowSheet` is a list that has been read. Empty rows, and whatever stands above the headings, are left out."""

    #: The keys of the columns that it has.
    keys: tuple[str, ...]
    rows: tuple[SheetRow, ...]
    #: The headings that stand for no key.
    left_out: tuple[str, ...]


def read_row_sheet(
    content: bytes,
    source: str,
    headings: Mapping[str, Iterable[str]],
    sheet: str | None = None,
    likely: Iterable[str] = (),
) -> RowSheet:
    """Read the list in a file's content. `headings` has each column's key, with the other words that may head it.

    The headings show which separator a text has, and which sheet of a workbook holds the list, unless one has a
    name that is `likely`.
    """
    suffix = PurePath(source).suffix.lower()
    if suffix not in ROW_SHEET_SUFFIXES:
        raise InputError(f"{source} is not a spreadsheet that can be read. Save it as .csv or .xlsx.")
    if sheet is not None and suffix != ".xlsx":
        raise InputError(f"--sheet is only for .xlsx workbooks, and {source} is not one. Leave it out.")
    keys = {_heading(word): key for key, words in headings.items() for word in words} | {
        _heading(key): key for key in headings
    }
    text = None if suffix == ".xlsx" else decode_text(content, source)
    try:
        grid = _workbook_grid(content, sheet, likely, keys) if text is None else _text_grid(text, keys)
        return _entries(grid, keys, list(headings), split_here=text is not None)
    except InputError as error:
        error.args = (f"{source}: {error}",)
        raise


def _heading(cell: str) -> str:
    return folded(re.sub(r"[\W_]+", " ", _UNIT.sub("", cell[:100])))


def _best_headings(grid: Iterable[Sequence[str]], keys: Mapping[str, str]) -> tuple[int, int]:
    """Return how many keys the likeliest line of headings names, and that line's place."""
    filled = islice(((place, row) for place, row in enumerate(grid) if any(map(str.strip, row))), _ROWS_SEARCHED)
    counts = ((len({keys.get(_heading(cell)) for cell in row[:200]} - {None}), place) for place, row in filled)
    return max(counts, key=lambda found: found[0], default=(0, 0))


def _text_grid(text: str, keys: Mapping[str, str]) -> Grid:
    _require_size(text.count("\n"), sum(map(text.count, _SEPARATORS)))
    text = CODE_FENCE.sub("", text)
    start = text.lstrip()[:20_000].split("\n")
    separator = max(_SEPARATORS, key=lambda each: _best_headings((line.split(each) for line in start), keys)[0])
    reader, rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), list[list[str]]()
    try:
        rows.extend(reader)
    except csv.Error:
        raise InputError(f"Row {len(rows) + 1} cannot be split into cells. Look for an unclosed quote.") from None
    if rows and rows[-1] and "\n" in rows[-1][-1] and not text.rstrip().endswith('"'):
        raise InputError(f"Row {len(rows)} has a quote that is never closed. Close it, or take it out.")
    return [[_GUARD.sub("", cell) for cell in row] for row in rows]


def _workbook_grid(content: bytes, name: str | None, likely: Iterable[str], keys: Mapping[str, str]) -> Grid:
    from workbench.files.maps.workbook import named_sheet, opened_workbook  # openpyxl is slow to load.

    with opened_workbook(content) as book:
        sheets = book.worksheets if name is None else [named_sheet(book, name)]
        _require_size(max(each.max_row for each in sheets), sum(each.max_row * each.max_column for each in sheets))
        grids = {
            each.title: [list(map(_cell_text, row)) for row in each.iter_rows(values_only=True)]
            for each in sheets
            if each.sheet_state == "visible" or len(sheets) == 1
        }
    counts = {title: _best_headings(grid, keys)[0] for title, grid in grids.items()}
    wanted = set(map(_heading, likely))
    counts = {title: count for title, count in counts.items() if count and _heading(title) in wanted} or counts
    best = [title for title, count in counts.items() if count == max(counts.values())]
    if len(best) > 1 and counts[best[0]]:
        raise SeveralSheetsError(best)
    return grids[best[0]] if best else []


def _cell_text(value: object) -> str:
    from openpyxl.utils.escape import unescape

    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case datetime.datetime():
            return value.date().isoformat()
        case datetime.time():
            return f"{value.hour}:{value.minute:02}"
        case datetime.timedelta():
            return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return unescape(str(value)[: MAX_CELL_LENGTH + 1])


def _entries(grid: Grid, keys: Mapping[str, str], wanted: Sequence[str], split_here: bool) -> RowSheet:
    count, place = _best_headings(grid, keys)
    if not count:
        raise InputError(f"No row holds the columns' headings. Begin with a row such as: {', '.join(wanted[:8])}.")
    headings = [" ".join(cell.split()) for cell in grid[place]]
    columns: dict[str, int] = {}
    for column, heading in enumerate(headings):
        key = keys.get(_heading(heading))
        if key and columns.setdefault(key, column) != column:
            first = shown(headings[columns[key]])
            raise InputError(f"The columns {first} and {shown(heading)} both stand for {key}. Rename one of them.")
    rows = tuple(_rows(grid, place, columns, len(headings) if split_here else None))
    left_out = tuple(each for column, each in enumerate(headings) if each and column not in columns.values())
    return RowSheet(tuple(columns), rows, left_out)


def _rows(grid: Grid, headings_at: int, columns: Mapping[str, int], width: int | None) -> Iterator[SheetRow]:
    for number, row in enumerate(grid[headings_at + 1 :], headings_at + 2):
        if width is not None and any(map(str.strip, row[width:])):
            raise InputError(
                f"Row {number} has more cells than there are headings, so it is unclear which cell is which. "
                "Put quotes round a cell that has the separator in it, such as a decimal comma."
            )
        if any(len(cell) > MAX_CELL_LENGTH for cell in row):
            raise InputError(f"Row {number} has a cell of over {MAX_CELL_LENGTH:,} characters. Shorten it.")
        cells = {key: row[column].strip() for key, column in columns.items() if row[column:] and row[column].strip()}
        if cells and row != grid[headings_at]:  # A long list may repeat its headings.
            yield SheetRow(number, cells)


def _require_size(rows: int, cells: int) -> None:
    if rows > MAX_LIST_ROWS or cells > MAX_CELLS:
        raise InputError(
            f"A list may have up to {MAX_LIST_ROWS:,} rows and {MAX_CELLS:,} cells, empty ones included. "
            "Copy the list alone into a new file."
        )
