"""This module lets tables remember how their file wrote them, so that comments and spellings survive any edit."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from workbench.model.keyed_errors import NAMED_TABLES, TABLES_BY_ID, KeyPath, is_own
from workbench.model.spellings import respelled


@dataclass(frozen=True)
class TablePlace:
    """A `TablePlace` says which table of a file this one is, whatever has been done to it since."""

    #: Its key in the table that held it, or its number in the list.
    place: str | int
    #: The `repr` of what it held, which shows whether a text is the one that it came from.
    content: str


class WrittenTable(dict[str, Any]):
    """A `WrittenTable` is a table of a design's data. A changed copy made with `|` keeps what it remembers."""

    origin: TablePlace | None = None
    #: The file's spelling of each key that the workbench spells otherwise.
    spellings: tuple[tuple[str, str], ...] = ()

    def __or__(self, other: Any) -> "WrittenTable":  # type: ignore[override]
        return in_place_of(self, {**self, **other})


def in_place_of(model: Mapping[str, Any], content: Mapping[str, Any]) -> WrittenTable:
    """Return a table with this content, which takes the place of `model` in the file."""
    table = WrittenTable(content)
    if isinstance(model, WrittenTable):
        table.origin, table.spellings = model.origin, model.spellings
    return table


def without_leaves(table: Mapping[str, Any], paths: Collection[KeyPath]) -> WrittenTable:
    """Return nested tables without the values at these paths. A table that held nothing else goes too."""
    kept = {}
    for key, value in table.items():
        within = [path[1:] for path in paths if path[0] == key]
        if not within:
            kept[key] = value
        elif () not in within and (rest := without_leaves(value, within)):
            kept[key] = rest
    return in_place_of(table, kept)


def as_read(value: Any, from_text: bool, path: KeyPath = ()) -> Any:
    """Copy a design's data, with its keys in the workbench's spelling. A key given in both spellings stays so."""
    if isinstance(value, list):
        return [as_read(each, from_text, (*path, index)) for index, each in enumerate(value)]
    if not isinstance(value, Mapping):
        return value
    table = in_place_of(value, {})
    if from_text and path:
        table.origin = TablePlace(path[-1], repr(value))
    # Names and the designer's own keys are not ours to respell, and rules are matched by their whole names.
    stay = (len(path) == 1 and path[0] in (*NAMED_TABLES, *TABLES_BY_ID)) or path[:1] == ("rules",) or is_own(path)
    for written, each in value.items():
        key = written if stay or is_own((written,)) or not isinstance(written, str) else respelled(written)
        if key != written and key not in value and key not in table:
            table.spellings = (*(pair for pair in table.spellings if pair[0] != key), (key, written))
        else:
            key = written
        table[key] = as_read(each, from_text, (*path, key))
    return table


def as_spelled(value: Any) -> Any:
    """Undo `as_read`, and return the data with its keys in the file's own spelling."""
    if isinstance(value, list):
        return list(map(as_spelled, value))
    if not isinstance(value, Mapping):
        return value
    spellings = dict(value.spellings) if isinstance(value, WrittenTable) else {}
    spellings = {key: written for key, written in spellings.items() if written not in value}
    return in_place_of(value, {spellings.get(key) or key: as_spelled(each) for key, each in value.items()})


def origin_of(value: object) -> TablePlace | None:
    """Return the table of the file that a value came from, or None if it is new or no table."""
    return value.origin if isinstance(value, WrittenTable) else None
