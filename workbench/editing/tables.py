"""Replaces the rows of a game's editable tables, and helps a game to declare them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engine.decks import CAPACITY
from workbench.design import Design
from workbench.editing.editor import Column, EditableTable, Row
from workbench.editing.rebuild import with_key
from workbench.errors import InputError
from workbench.files.keys import shown
from workbench.files.looks import MAX_FLAVOUR_LENGTH, Look
from workbench.files.rules import whole_number
from workbench.printing.card_icons import ICON_NAMES

_ENTRY = "_entry"

NAME_COLUMN = Column("name", "Name", "text")
COPIES_COLUMN = Column("copies", "Copies", "number", "0 sets the card aside.", high=CAPACITY, default=1)
#: The last columns of a table whose rows are printed as cards.
LOOK_COLUMNS = (
    Column(
        "icon", "Icon", "choice", "The printed card's picture. Empty picks one to suit.", ICON_NAMES, required=False
    ),
    Column(
        "flavour",
        "Flavour text",
        "text",
        f"A line for the printed card, of up to {MAX_FLAVOUR_LENGTH} characters. It does not affect play.",
        required=False,
    ),
)


def replace_rows(design: Design, key: str, rows: Sequence[Row]) -> Design:
    """The design with these rows in the table `key`. Rows in which nothing was typed are left out."""
    table: EditableTable = {each.key: each for each in design.game.editor().tables}[key]
    columns = table.columns_for(design)
    checked = [
        {**row, **{column.key: _checked(row, number, column) for column in columns}}
        for number, row in enumerate(rows, 1)
        if any(row.get(column.key) not in (None, "", column.default) for column in columns) or _ENTRY in row
    ]
    edited = table.with_rows(design, checked)
    # A standard table stays out of the file until it differs.
    return design if edited == design else edited


def row_title(row: Row, number: int) -> str:
    return f"Row {number} ({shown(row['name'])})" if str(row.get("name") or "").strip() else f"Row {number}"


def rows_of(design: Design, key: str, values: Sequence[Row]) -> list[Row]:
    """Rows for the list `key` of the file. Each carries its entry, so that keys we do not know are kept."""
    return rows_with(design.data().get(key), values)


def card_rows_of(design: Design, key: str, values: Sequence[Row]) -> list[Row]:
    """As `rows_of`, with the cells of `LOOK_COLUMNS` from the parts' `looks`."""
    looks = design.parts.looks
    return rows_of(design, key, [row | look_cells(looks.of(key, index)) for index, row in enumerate(values)])


def look_cells(look: Look) -> Row:
    return {"icon": look.icon or None, "flavour": look.flavour or None}


def rows_with(entries: Sequence[Mapping[str, Any]] | None, values: Sequence[Row]) -> list[Row]:
    """As `rows_of`, for a list that lies deeper in the file."""
    return [{**row, _ENTRY: entry} for row, entry in zip(values, entries or [{}] * len(values), strict=True)]


def entry_of(row: Row, values: Mapping[str, Any], defaults: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """A row's entry in the file. None takes a key out, and a default is written only where it already was."""
    old = row.get(_ENTRY, {})
    new = {key: value for key, value in values.items() if key in old or value != (defaults or {}).get(key)}
    return {key: value for key, value in {**old, **new}.items() if value is not None}


def card_entry_of(row: Row, values: Mapping[str, Any], defaults: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """As `entry_of`, with the row's icon and flavour text. The file's spelling of "flavour" is kept."""
    old = row.get(_ENTRY, {})
    spelling = "flavor" if "flavor" in old and "flavour" not in old else "flavour"
    return entry_of(row, {**values, "icon": row["icon"], spelling: row["flavour"]}, defaults)


def deck_size(key: str) -> Callable[[Design], str]:
    """The line under the table of a deck, which the design's parts have under `key`."""

    def summary(design: Design) -> str:
        return f"Cards in the deck, counting copies: {sum(card.copies for card in getattr(design.parts, key))}."

    return summary


def with_entries(design: Design, key: str, entries: Sequence[Mapping[str, Any]]) -> Design:
    return with_key(design, key, list(entries))


def _checked(row: Row, number: int, column: Column) -> Any:
    value = row.get(column.key)
    if isinstance(value, str):
        value = value.strip() or None
    if value is None:
        if column.required and column.default is None:
            raise InputError(f'{row_title(row, number)} has nothing under "{column.label}". Fill it in.')
        return column.default
    match column.kind:
        case "number":
            whole = whole_number(value)
            if whole is not None and column.low <= whole <= column.high:
                return whole
            expected = f"a whole number from {column.low} to {column.high}"
        case "choice" if value not in column.choices:
            expected = f"one of {', '.join(column.choices)}"
        case "switch" if not isinstance(value, bool):
            expected = "ticked or not"
        case _:
            return value
    raise InputError(f'{row_title(row, number)}: "{column.label}" must be {expected}, not {shown(value)}.')
