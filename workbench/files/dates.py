"""This module reads a column of dates as people write them, and refuses one that could be either of two days."""

import datetime
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Literal

from babel.dates import get_month_names

from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown

DateOrder = Literal["day-first", "month-first"]

_LANGUAGES = ("en", "en_GB", "ru", "uk", "de", "fr", "es")
_TIME = re.compile(r"[T\s,]+\d{1,2}:\d\d.*$")
_ORDER_UNSAID = re.compile(r"(\d{1,2})\s*[-/–\s]\s*(\d{1,2})\s*[-/–\s]\s*(\d{4}|\d\d)")
#: A spreadsheet counts days from here, and shows the count in a cell that has lost its format.
_SPREADSHEET_DAY_ZERO = datetime.date(1899, 12, 30)


def read_dates(cells: Mapping[int, str], order: DateOrder | None = None) -> dict[int, datetime.date]:
    """Return the date in each row, by the row's number.

    With full stops the day comes first. With slashes or dashes either may, unless one row or `order` settles it.
    """
    texts = {row: _TIME.sub("", cell[:80].strip()) for row, cell in cells.items()}
    pairs = {row: (int(m[1]), int(m[2])) for row, text in texts.items() if (m := _ORDER_UNSAID.fullmatch(text))}
    shown_orders: set[DateOrder] = {
        "day-first" if first > second else "month-first" for first, second in pairs.values() if max(first, second) > 12
    }
    order = order or (next(iter(shown_orders)) if len(shown_orders) == 1 else None)
    dates = {}
    for row, text in texts.items():
        first, second = pairs.get(row, (0, 0))
        if order is None and first != second and max(first, second) <= 12 and _date(text, False):
            raise InputError(
                f"row {row}: the date {shown(cells[row])} is ambiguous: it may be {_date(text, False):%d %B} or "
                f"{_date(text, True):%d %B}. Write dates as {_date(text, False)}, or give their order with --dates."
            )
        month_first = row in pairs and (order == "month-first" if order else second > 12)
        if (date := _date(text, month_first)) is None:
            raise InputError(
                f"row {row}: {shown(cells[row])} is not a date. Write its day, month and year: 2026-03-14."
            )
        dates[row] = date
    return dates


@cache
def _months() -> dict[str, int]:
    return {
        name.casefold().rstrip("."): month
        for language in _LANGUAGES
        for names in (
            get_month_names("wide", "format", language),
            get_month_names("wide", "stand-alone", language),
            get_month_names("abbreviated", "format", language),
        )
        for month, name in names.items()
    }


def _date(text: str, month_first: bool) -> datetime.date | None:
    numbers = re.findall(r"[0-9]+", text)
    named = [_months()[word] for word in re.findall(r"[^\W\d_]+", text.casefold()) if word in _months()]
    if len(numbers) == 1 and text == numbers[0]:
        if len(text) == 5 and text[0] in "45":
            return _SPREADSHEET_DAY_ZERO + datetime.timedelta(int(text))
        numbers = [text[:4], text[4:6], text[6:]] if len(text) == 8 else []
    elif named and len(numbers) == 2:
        numbers.insert(1, str(named[-1]))
    if len(numbers) != 3:
        return None
    year, month, day = numbers if len(numbers[0]) == 4 else numbers[::-1]
    if month_first:
        month, day = day, month
    with suppress(ValueError, OverflowError):
        if len(year) in (2, 4):
            return datetime.date(int(year) + 2000 * (len(year) == 2), int(month), int(day))
    return None
