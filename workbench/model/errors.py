"""This module holds the ways in which the workbench tells a designer that something is wrong."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from engine.common.grid import Cell


class InputError(ValueError):
    """An `InputError` is a mistake in what the user gave. Its message is plain text: place, cause and remedy.

    >>> try:
    ...     workbench.load("ooo").with_rules({"start.gem": 15})
    ... except workbench.InputError as error:
    ...     print(error)
    There is no rule called "start.gem". Did you mean "start.gems"?
    """


@dataclass(frozen=True)
class Problem:
    """A `Problem` is something wrong or doubtful in a design that opens. An error stops it from being played."""

    severity: Literal["error", "warning", "note"]
    message: str
    cells: tuple[Cell, ...] = ()
    #: For a part that is only missing as yet: the step that adds it, such as "Paint the shop ($)".
    to_do: str = ""
    #: The thing that it is about: the file's key and an id, such as ("cards", "hailstorm") or ("links", "2").
    thing: tuple[str, str] | None = None


def nearest(word: str, known: Iterable[str]) -> str:
    """Return the known word that is most like this one, or "" if none is near."""
    by_folded = {name.casefold(): name for name in known}
    return next((by_folded[match] for match in get_close_matches(word.casefold(), by_folded, n=1)), "")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return a sentence that suggests the nearest known word, with a space before it, or "" if none is near."""
    return f' Did you mean "{meant}"?' if (meant := nearest(word, known)) else ""
