"""Mistakes that belong to one key of a design file, and how messages quote what the user wrote."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from workbench.errors import InputError
from workbench.files.text import folded

#: The way to a value, such as ("cards", 2, "gems").
KeyPath = tuple[str | int, ...]

_LONGEST_QUOTE = 60


class KeyedError(InputError):
    """A mistake at `path`. The reader of the file adds the file's name and the line.

    `text_line` counts from 0 within a text of several lines, such as a grid.
    """

    def __init__(self, message: str, path: KeyPath = (), text_line: int | None = None) -> None:
        super().__init__(message)
        self.path = path
        self.text_line = text_line


def require_at_most(count: int, limit: int, what: str, *path: str | int) -> None:
    if count > limit:
        raise KeyedError(f"There are {count:,} {what}, and the most is {limit:,}. Remove {count - limit:,}.", path)


def refuse_misspelt(path: KeyPath, known: Collection[str]) -> None:
    """TOML tells `Copies` from `copies`. Passing over such a key would give figures for another design."""
    written = str(path[-1])
    if written not in known and (meant := folded(written).replace(" ", "_").replace("-", "_")) in known:
        cause = "is not spelled as the key is" if written.isascii() else "has a letter that only looks Latin"
        raise KeyedError(f'{shown(written)} {cause}. Type "{meant}", in small Latin letters.', path)


def shown(value: object) -> str:
    """A user's value as a message quotes it: short, on one line, and spelled as in a design file."""
    match value:
        case bool():
            return str(value).lower()
        case str():
            start = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in value[:_LONGEST_QUOTE])
            return f'"{start}..."' if len(value) > _LONGEST_QUOTE else f'"{start}"'
        case int() if abs(value) >= 10**18:
            return "a huge number"
        case Mapping():
            return "a table"
        case list() | tuple():
            return "a list"
    return str(value)


def leaves(table: Mapping[str, Any]) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Every value in nested tables, with the keys that lead to it."""
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from (((str(key), *rest), leaf) for rest, leaf in leaves(value))
        else:
            yield (str(key),), value
