"""This module describes mistakes that belong to one key of a design file, and quotes what the user wrote."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from workbench.model.errors import InputError
from workbench.model.spellings import keyword

#: The way to a value, such as ("cards", 2, "gems").
KeyPath = tuple[str | int, ...]

#: A key that starts so is the designer's own. It is kept, and has no effect.
OWN = "my_"
#: The top-level tables whose keys are names that the designer chose.
NAMED_TABLES = ("maps", "scripts", "names")
#: The top-level tables whose keys are the ids of things.
TABLES_BY_ID = ("items", "cells")

_LONGEST_QUOTE = 60


class KeyedError(InputError):
    """A `KeyedError` is a mistake at the key `path`. The file's reader adds the file's name and the line.

    `text_line` counts from 0 within a text of several lines, such as a grid.
    """

    def __init__(self, message: str, path: KeyPath = (), text_line: int | None = None) -> None:
        super().__init__(message)
        self.path = path
        self.text_line = text_line


@dataclass(frozen=True)
class Slip:
    """A `Slip` is a key that the workbench does not know, such as a misspelt one.

    Its design opens and saves, but gives no figures until it is mended.
    """

    message: str
    #: Each place where it stands.
    paths: tuple[KeyPath, ...]
    #: The known key or rule that it can be renamed to; empty if there is none.
    nearest: str
    #: The file's format ignores the key, and the newest format gives it a meaning.
    once_ignored: bool = False

    @property
    def key(self) -> str:
        """This is the unknown key as the designer wrote it."""
        return str(self.paths[0][-1])

    @property
    def identity(self) -> tuple[str, ...]:
        """This tells the slip from the design's others, wherever its rows are moved."""
        return kind_of_place(self.paths[0])


@dataclass(frozen=True)
class Flaw:
    """A `Flaw` is a value that cannot be understood, such as a sentence or the name of an item.

    As with a `Slip`, its design opens and saves, but gives no figures. The file's reader adds the line.
    """

    message: str
    path: KeyPath
    #: As `Problem.thing`.
    thing: tuple[str, str] | None = None


def kind_of_place(path: KeyPath) -> tuple[str, ...]:
    """Return the path without the numbers of entries and the names of maps and scripts."""
    return tuple(key for key in (path[::2] if path[0] in NAMED_TABLES else path) if isinstance(key, str))


def is_own(path: KeyPath) -> bool:
    """Tell whether the path leads to or through a `my_` key. A map's or a script's name is not a key."""
    keys = path[2:] if path[:1] in (("maps",), ("scripts",)) else path
    return any(part.lower().startswith(OWN) for key in keys for part in str(key).split("."))


def require_at_most(count: int, limit: int, what: str, *path: str | int) -> None:
    """Refuse a table or list at `path` that has more than `limit` entries. `what` names them."""
    if count > limit:
        raise KeyedError(f"There are {count:,} {what}, and the most is {limit:,}. Remove {count - limit:,}.", path)


def refuse_misspelt(path: KeyPath, known: Collection[str]) -> None:
    """Refuse a key that is a known one but for its spelling, as `Name` is `name`.

    TOML tells the two apart, which explains why a table lacks a key that it cannot do without.
    """
    written = str(path[-1])
    if written not in known and (meant := keyword(written).replace(" ", "_").replace("-", "_")) in known:
        cause = "is not spelled as the key is" if written.isascii() else "has a letter that only looks Latin"
        raise KeyedError(f'{shown(written)} {cause}. Type "{meant}", in small Latin letters.', path)


def shown(value: object) -> str:
    """Quote a user's value for a message: short, on one line, and spelled as in a design file."""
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


def value_at(data: Any, path: Iterable[str | int]) -> Any:
    """Return what nested tables and lists hold at the end of a path."""
    for key in path:
        data = data[key]
    return data


def leaves(table: Mapping[str, Any]) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Yield every value in nested tables, with the keys that lead to it."""
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from (((str(key), *rest), leaf) for rest, leaf in leaves(value))
        else:
            yield (str(key),), value
