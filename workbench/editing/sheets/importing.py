"""This module brings a sheet's rows into a design, and tells what that changes."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from workbench.editing.field_values import read_value
from workbench.editing.kinds import Field, Kind, Thing
from workbench.editing.sheets.columns import ID, columns_of, headings_of
from workbench.editing.sheets.exporting import cell_of
from workbench.editing.things import put_things, things_of
from workbench.files.row_sheets import RowSheet, SheetRow, read_row_sheet
from workbench.model.design import MAX_ENTRIES, Design
from workbench.model.errors import InputError, Problem, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.rule_values import whole_number
from workbench.model.text import folded
from workbench.model.wording import counted

_TOTALS = {folded(word) for word in ("total", "totals", "grand total", "sum", "итого", "всего")}
#: A line that ends so goes on in the next, as the branches of a roll may.
_BROKEN_LINE = re.compile(r"(?<=[,;:])[ \t]*\n\s*")


@dataclass(frozen=True)
class Change:
    """A `Change` is what an import does to one thing."""

    action: Literal["added", "changed", "removed"]
    name: str
    #: Its values, or those that change, as in "copies: 2 → 3".
    details: tuple[str, ...]


@dataclass(frozen=True)
class SheetImport:
    """A `SheetImport` is a design with a sheet's rows in it, and the preview of how it differs from the one before."""

    design: Design
    changes: tuple[Change, ...]
    #: How many things stay as they were.
    unchanged: int
    #: The headings of the columns that were not read.
    left_out: tuple[str, ...]
    notes: tuple[str, ...]
    #: Those that the design did not have before, such as a sentence that cannot be read.
    problems: tuple[Problem, ...]

    def summary(self) -> str:
        """Count the changes, as in "2 added, 1 changed, 14 unchanged"."""
        actions = [change.action for change in self.changes]
        counts = [f"{actions.count(each)} {each}" for each in ("added", "changed", "removed") if each in actions]
        return ", ".join([*counts, f"{self.unchanged} unchanged"])


def import_rows(
    design: Design, kind: Kind, content: bytes, source: str, *, replace: bool = False, sheet: str | None = None
) -> SheetImport:
    """Add the rows of a sheet, or let them replace the things of the same name. With `replace`, all others go.

    A thing keeps what the sheet has no column for. An empty cell stands for the key left out.
    """
    headings = headings_of(kind)
    read = read_row_sheet(content, source, headings, sheet, likely=(kind.key, kind.title))
    rows = [row for row in read.rows if not _is_total(row)]
    try:
        _check_rows(read, rows, kind)
        after = put_things(design, kind.key, [_values(row, read.keys, kind, replace) for row in rows], replace)
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
    unused = [key for key in headings if key not in read.keys]
    notes = [f"The column {shown(each)} is left out.{did_you_mean(each, unused)}" for each in read.left_out]
    notes += [f"Row {row.number} is a total, and is left out." for row in read.rows if _is_total(row)]
    names = Counter(row.cells["name"] for row in rows if "name" in row.cells)
    notes += [f"{count} rows are called {shown(name)}, and each is kept." for name, count in names.items() if count > 1]
    things = things_of(after, kind.key)
    changes = tuple(_changes(things_of(design, kind.key), things, kind))
    unchanged = len(things) - sum(change.action != "removed" for change in changes)
    return SheetImport(after, changes, unchanged, read.left_out, tuple(notes), _new_problems(design, after, kind, rows))


def _is_total(row: SheetRow) -> bool:
    texts = [cell for cell in row.cells.values() if whole_number(cell) is None]
    return len(texts) == 1 and folded(texts[0]).rstrip(":") in _TOTALS


def _check_rows(read: RowSheet, rows: Sequence[SheetRow], kind: Kind) -> None:
    if "name" not in read.keys and "id" not in read.keys:
        raise InputError(f'No column has the names of the {kind.title.lower()}. Head one "name".')
    if not rows:
        raise InputError(f"There is no row under the headings. Write one for each {kind.noun}.")
    if len(rows) > MAX_ENTRIES:
        raise InputError(f"There are {counted(len(rows), 'row')}, and the most is {MAX_ENTRIES:,}. Remove some.")
    first_rows: dict[tuple[str, str], int] = {}
    for row in rows:
        if "name" not in row.cells and not _value(ID, row.cells.get("id", "")):
            raise InputError(f"Row {row.number} has no name. Give it one, or delete the row.")
        for field in kind.fields:
            if field.required and field.key in read.keys and field.key not in (*row.cells, "name"):
                raise InputError(f'Row {row.number} has nothing for "{field.key}". Fill it in.')
        for key in ("name", "id") if kind.own_names else ():
            if (
                key in row.cells
                and (first := first_rows.setdefault((key, folded(row.cells[key])), row.number)) < row.number
            ):
                raise InputError(
                    f"Rows {first} and {row.number} are both {shown(row.cells[key])}. Rename or delete one."
                )


def _values(row: SheetRow, keys: Sequence[str], kind: Kind, replace: bool) -> dict[str, Any]:
    """Return what a row says of its thing, under the file's keys."""
    fields = {field.key: field for field in columns_of(kind)}
    short_forms = {field.key: field for field in kind.short_forms if field.key in row.cells}
    try:
        values = {key: _value(field, row.cells.get(key, "")) for key, field in (fields | short_forms).items()}
    except InputError as error:
        raise InputError(f"Row {row.number}: {error}") from None
    filled = {key: value for key, value in values.items() if value not in (None, [])}
    told = {*keys} - {"id", "name"} - {field.key for field in kind.short_forms} | filled.keys()
    # A card that is given an effect is no longer the item that it was, and a whole deck has no more than it lists.
    told |= {"item"} if filled.keys() & {"does", *short_forms} else set()
    told |= {"copies"} if replace else set()
    return {key: filled[key] if key in filled else fields[key].default_for(filled) for key in values if key in told}


def _value(field: Field, cell: str) -> Any:
    if field.kind == "sentences":
        cell = _BROKEN_LINE.sub(" ", cell)
    if field.kind in ("number", "sentences", "choices") and cell in ("-", "–", "—"):
        cell = ""
    is_row_number = field is ID and cell.isdecimal()
    return read_value(field, cell) if cell and not is_row_number else None


def _changes(before: Sequence[Thing], after: Sequence[Thing], kind: Kind) -> Iterator[Change]:
    def cells(thing: Thing) -> Mapping[str, str]:
        filled = ((field.key, cell_of(thing, field)) for field in kind.fields)
        return {key: str(cell).replace("\n", " / ") for key, cell in filled if cell is not None}

    unmatched = {thing.id: thing for thing in before}
    for thing in after:
        new, was = cells(thing), unmatched.pop(thing.id, None)
        if was is None:
            yield Change("added", thing.name, tuple(f"{key}: {cell}" for key, cell in new.items() if key != "name"))
        elif (old := cells(was)) != new:
            keys = (key for key in {**old, **new} if old.get(key) != new.get(key))
            details = (f"{key}: {old.get(key, '(empty)')} → {new.get(key, '(empty)')}" for key in keys)
            yield Change("changed", thing.name, tuple(details))
    yield from (Change("removed", thing.name, ()) for thing in unmatched.values())


def _new_problems(before: Design, after: Design, kind: Kind, rows: Sequence[SheetRow]) -> tuple[Problem, ...]:
    """Return the problems that the sheet brings. One that concerns a thing of the sheet begins with its row."""
    known = {problem.message for problem in before.problems()}
    numbers = {folded(row.cells.get("name", "")): row.number for row in rows}
    row_of: dict[object, int | None] = {
        (kind.key, thing.id): numbers.get(folded(thing.name)) for thing in things_of(after, kind.key)
    }
    return tuple(
        Problem(each.severity, f"Row {number}: {each.message.removeprefix(f'{after.source}: ')}")
        if (number := row_of.get(each.thing))
        else each
        for each in after.problems()
        if each.message not in known
    )
