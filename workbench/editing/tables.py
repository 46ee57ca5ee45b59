"""This module replaces the rows of a game's editable tables, and helps a game to declare them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engine.common.decks import CAPACITY
from workbench.editing.declarations import Column, EditableTable, Row, editor_of
from workbench.editing.rebuild import with_key
from workbench.editing.script_renaming import with_scripts_following
from workbench.files.designs.looks import MAX_FLAVOUR_LENGTH, Look
from workbench.files.toml.written_tables import in_place_of, origin_of
from workbench.model.card_icons import ICON_NAMES
from workbench.model.design import Design, Renaming
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.rule_values import SWITCH_WORDS, whole_number
from workbench.model.spellings import keyword
from workbench.model.text import folded

#: What travels with a row: its entry in the file, and its cells as the design has them.
_ENTRY, _BEFORE = "_entry", "_before"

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
    """Return the design with these rows in the table `key`. Rows in which nothing was typed are left out."""
    table: EditableTable = {each.key: each for each in editor_of(design.game).tables}[key]
    columns = table.columns_for(design)
    checked = [
        {**row, **{column.key: _checked(row, number, column) for column in columns}}
        for number, row in enumerate(rows, 1)
        if not is_blank(row, columns)
    ]
    old_rows = table.rows(design)
    identified = _identified(table, old_rows, checked)
    edited = table.with_rows(design, identified)
    # A standard table stays out of the file until it differs.
    if edited == design:
        return design
    return with_scripts_following(design, edited, _renaming(table, identified, edited))


def is_blank(row: Row, columns: Sequence[Column]) -> bool:
    """Return whether this is a new row in which nothing was typed."""
    return _ENTRY not in row and all(
        cell_text(row.get(column.key)) in (None, "", cell_text(column.default)) for column in columns
    )


def cell_text(value: object) -> str | None:
    """Return a value as its cell shows it."""
    return None if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)


def row_origin(row: Row) -> Row:
    """Return what a row carries besides its cells, which tells what it stands for in the design."""
    return {key: row[key] for key in (_ENTRY, _BEFORE) if key in row}


def former_value(row: Row, key: str) -> Any:
    """Return what the design has in this cell of the row, or None for a new row."""
    return row.get(_BEFORE, {}).get(key)


def _identified(table: EditableTable, old_rows: Sequence[Row], rows: Sequence[Row]) -> list[Row]:
    """Match each row with the old one that it stands for.

    A row that bears the name of one that it has displaced is that one, as when a sorted list is pasted in.
    """

    def name_of(cells: Row) -> list[str]:
        return [folded(str(cells.get(key))) for key in table.identity]

    def is_carried(row: Row, old: Row) -> bool:
        return row_origin(row) == old and origin_of(row[_ENTRY]) == origin_of(old[_ENTRY])

    def is_named(row: Row, old: Row) -> bool:
        return bool(table.identity) and name_of(row) == name_of(old[_BEFORE])

    unclaimed, carried = [row_origin(row) for row in old_rows], dict[int, Row]()
    for tests in ([is_carried, is_named], [is_named], [is_carried]):
        for place, row in enumerate(rows):
            found = (index for index, old in enumerate(unclaimed) if all(test(row, old) for test in tests))
            if place not in carried and (index := next(found, None)) is not None:
                carried[place] = unclaimed.pop(index)
    cells = [{key: value for key, value in row.items() if key not in (_ENTRY, _BEFORE)} for row in rows]
    return [row | carried.get(place, {}) for place, row in enumerate(cells)]


def _renaming(table: EditableTable, rows: Sequence[Row], edited: Design) -> Renaming:
    """Return the words that scripts must change.

    They keep a word that still names something, as when one of two cards of one name is renamed.
    """
    names = {was: row["name"] for row in rows if (was := former_value(row, "name")) and was != row["name"]}
    in_use = {
        (role, word)
        for other in (editor_of(edited.game).tables if names else ())
        for row in (rows if other is table else other.rows(edited))
        if "name" in row and (other is not table or former_value(row, "name") == row["name"])
        for role, words in other.script_words(row["name"]).items()
        for word in words
    }
    renaming: dict[str, dict[str, str]] = {}
    for was, now in names.items():
        for role, words in table.script_words(was).items():
            pairs = zip(words, table.script_words(" ".join(now.split()))[role], strict=True)
            renaming.setdefault(role, {}).update(pair for pair in pairs if (role, pair[0]) not in in_use)
    return renaming


def row_title(row: Row, number: int) -> str:
    """Return what a message calls a row: its number, and its name if it has one."""
    return f"Row {number} ({shown(row['name'])})" if str(row.get("name") or "").strip() else f"Row {number}"


def rows_of(design: Design, key: str, values: Sequence[Row]) -> list[Row]:
    """Return rows for the list `key` of the file.

    Each carries its entry, so that its comments and `my_` keys are kept.
    """
    return rows_with(design.data().get(key), values)


def card_rows_of(design: Design, key: str, values: Sequence[Row]) -> list[Row]:
    """Return the rows of `rows_of`, with the cells of `LOOK_COLUMNS` from the parts' `looks`."""
    looks = design.parts.looks
    return rows_of(design, key, [row | look_cells(looks.of(key, index)) for index, row in enumerate(values)])


def look_cells(look: Look) -> Row:
    """Return a card's icon and flavour text as the cells of `LOOK_COLUMNS`."""
    return {"icon": look.icon or None, "flavour": look.flavour or None}


def rows_with(entries: Sequence[Mapping[str, Any]] | None, values: Sequence[Row]) -> list[Row]:
    """Return rows that carry these entries, as `rows_of` does, for a list that lies deeper in the file."""
    return [
        {**row, _ENTRY: entry, _BEFORE: row} for row, entry in zip(values, entries or [{}] * len(values), strict=True)
    ]


def entry_of(row: Row, values: Mapping[str, Any], defaults: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Return a row's entry in the file. None takes a key out, and a default is written only where it already was."""
    old = row.get(_ENTRY, {})
    new = {key: value for key, value in values.items() if key in old or value != (defaults or {}).get(key)}
    return in_place_of(old, {key: value for key, value in {**old, **new}.items() if value is not None})


def card_entry_of(row: Row, values: Mapping[str, Any], defaults: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Return the entry of `entry_of`, with the row's icon and flavour text."""
    return entry_of(row, {**values, "icon": row["icon"], "flavour": row["flavour"]}, defaults)


def deck_size(key: str) -> Callable[[Design], str]:
    """Return a function that writes the line under a deck's table. The design's parts have the deck under `key`."""

    def summary(design: Design) -> str:
        return f"Cards in the deck, counting copies: {sum(card.copies for card in getattr(design.parts, key))}."

    return summary


def with_entries(design: Design, key: str, entries: Sequence[Mapping[str, Any]]) -> Design:
    """Return the design with these entries as the file's list `key`."""
    return with_key(design, key, list(entries))


def _checked(row: Row, number: int, column: Column) -> Any:
    value = row.get(column.key)
    if isinstance(value, str):
        value = value.strip() or None
    if value is None:
        if column.required and column.default is None:
            raise InputError(f'{row_title(row, number)} has nothing under "{column.label}". Fill it in.')
        return column.default
    hint = ""
    match column.kind:
        case "number":
            whole = whole_number(value.replace("−", "-") if isinstance(value, str) else value)
            if whole is not None and column.low <= whole <= column.high:
                return whole
            expected = f"a whole number from {column.low} to {column.high}"
        case "choice":
            if len(meant := _choices_meant(str(value), column)) == 1:
                return meant[0]
            expected, hint = f"one of {', '.join(column.choices)}", did_you_mean(str(value), column.choices)
        case "switch":
            if (switch := SWITCH_WORDS.get(keyword(str(value)))) is not None:
                return switch
            expected = "yes or no"
        case "text":
            return value
    raise InputError(f'{row_title(row, number)}: "{column.label}" must be {expected}, not {shown(value)}.{hint}')


def _choices_meant(typed: str, column: Column) -> list[str]:
    """Return the choices that a text may mean: in any letter case, either spelling, or a design file's word."""
    words = dict(zip(column.choices, column.file_words or column.choices, strict=True))
    for spelling in (str, folded, keyword):
        if meant := [choice for choice, word in words.items() if spelling(typed) in (spelling(choice), spelling(word))]:
            return meant
    return []
