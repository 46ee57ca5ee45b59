"""This module writes tables as CSV and XLSX. Numbers stay numbers, and text is never a formula."""

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from workbench.files.writing import replacing
from workbench.model.text import xml_safe

if TYPE_CHECKING:
    import pandas as pd

CSV_MIME = "text/csv"
XLSX_MIME = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_SIGN = "[-=+@－＝＋＠]"
_FORMULA = re.compile(rf"\s*{_SIGN}")
# Where the list separator is a semicolon, Excel begins a new cell in the middle of ours.
_FORMULA_WITHIN = re.compile(rf"(?<=[;\t\n])(?={_SIGN})")
_NOT_IN_SHEET_NAME = re.compile(r"[\[\]:*?/\\\s]+")
_SHEET_NAME_LENGTH, _FILE_STEM_BYTES, _WIDEST_COLUMN, _ROWS_MEASURED = 31, 150, 60, 200


@dataclass(frozen=True)
class DataTable:
    """A `DataTable` is a titled table of plain values, ready to be written as a CSV file or a sheet."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]

    @classmethod
    def of_frame(cls, title: str, frame: "pd.DataFrame") -> "DataTable":
        """Make a table from a pandas frame. A named index becomes the first column."""
        if any(frame.index.names):
            frame = frame.reset_index()
        rows = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
        return cls(title, [str(heading) for heading in frame.columns], rows)


def csv_bytes(table: DataTable) -> bytes:
    """Return the table as CSV with a byte order mark, without which Excel garbles Cyrillic."""
    text = io.StringIO()
    csv.writer(text).writerows([_csv_cell(_value(cell)) for cell in row] for row in (table.headings, *table.rows))
    return text.getvalue().encode("utf-8-sig")


def write_games(games: "pd.DataFrame", path: Path) -> None:
    """Write a CSV file with a row for each game, perhaps millions.

    Programs read this too, so it has a byte order mark only where it needs one.
    """
    texts = games.select_dtypes("category")
    games = games.assign(**{name: texts[name].cat.rename_categories(_csv_cell) for name in texts.columns})
    is_ascii = all(word.isascii() for name in texts.columns for word in texts[name].cat.categories)
    with replacing(path) as file:
        games.to_csv(
            file, index=False, encoding="utf-8" if is_ascii else "utf-8-sig", lineterminator="\n", compression=None
        )


def xlsx_bytes(tables: Sequence[DataTable], about: Sequence[str] = ()) -> bytes:
    """Return a workbook with a sheet for each table.

    The lines of `about` go on a last sheet, with the titles that sheet names cut short.
    """
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def cell(sheet: Any, content: object, font: Font | None = None) -> object:
        value = _value(content)
        if not isinstance(value, str):
            return value
        text = WriteOnlyCell(sheet, value)
        text.data_type = "s"
        if _FORMULA.match(value):
            text.quotePrefix = True  # It stays text when it is edited, too.
        if font:
            text.font = font
        return text

    names = _sheet_names([*(table.title for table in tables), "About"])
    if about:
        titles = [[f"Sheet “{name}”: {one.title}"] for name, one in zip(names, tables, strict=False)]
        tables = [*tables, DataTable("About", ["About these numbers"], [*([line] for line in about), *titles])]
    book, bold = Workbook(write_only=True), Font(name="Calibri", size=11, bold=True)
    for name, table in zip(names, tables, strict=False):
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "A2"
        for number, column in enumerate(zip(table.headings, *table.rows[:_ROWS_MEASURED], strict=True), 1):
            letters = max(len(one) if isinstance(one, str) else 9 for one in column)
            sheet.column_dimensions[get_column_letter(number)].width = min(letters + 3, _WIDEST_COLUMN)
        sheet.append([cell(sheet, heading, bold) for heading in table.headings])
        for row in table.rows:
            sheet.append([cell(sheet, content) for content in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def file_stem(*parts: str) -> str:
    """Make a file's name from letters and digits of any script, joined by hyphens and short enough anywhere."""
    share = _FILE_STEM_BYTES // len(parts)
    words = (re.sub(r"[\W_]+", "-", part).encode()[:share].decode(errors="ignore").strip("-") for part in parts)
    return "-".join(filter(None, words)) or "workbench"


def _value(cell: object) -> str | bool | int | float | None:
    if cell is None or type(cell) is int:
        return cell
    if isinstance(cell, bool | np.bool_):
        return bool(cell)
    if isinstance(cell, Integral):
        return int(cell)
    if isinstance(cell, Real):
        # Twelve digits, so that 7% is not 7.000000000000001.
        return float(f"{float(cell):z.12g}") if math.isfinite(cell) else None
    return xml_safe(str(cell)) or None


def _csv_cell(value: object) -> object:
    """Put an apostrophe before what looks like a formula, so that spreadsheets take it as text."""
    if not isinstance(value, str):
        return value
    return "'" * bool(_FORMULA.match(value)) + _FORMULA_WITHIN.sub("'", value)


def _sheet_names(titles: Iterable[str]) -> list[str]:
    names: list[str] = []
    for title in titles:
        stem = _NOT_IN_SHEET_NAME.sub(" ", xml_safe(title)).lstrip("-=+@' ") or "Table"
        number = 1
        name = _cut(stem, _SHEET_NAME_LENGTH)
        # Excel keeps "History" for itself.
        while name.casefold() in ("history", *map(str.casefold, names)):
            number += 1
            name = f"{_cut(stem, _SHEET_NAME_LENGTH - 1 - len(str(number)))} {number}"
        names.append(name)
    return names


def _cut(text: str, length: int) -> str:
    """Cut a text to a length as Excel counts it, where an emoji is two characters."""
    return text.encode("utf-16-le")[: 2 * length].decode("utf-16-le", errors="ignore").rstrip("' ")
