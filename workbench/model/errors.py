"""How the workbench tells a designer that something is wrong."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from engine.common.grid import Cell


class InputError(ValueError):
    """A mistake in what the user gave. The message is plain text: the place, the cause and the remedy."""


@dataclass(frozen=True)
class Problem:
    """A finding about a design that opens. An error stops it from being played."""

    severity: Literal["error", "warning", "note"]
    message: str
    cells: tuple[Cell, ...] = ()
    #: For a part that is only missing as yet: the step that adds it, such as "Paint the shop ($)".
    to_do: str = ""


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that is most like this one; empty if none is near."""
    by_folded = {name.casefold(): name for name in known}
    return next((by_folded[match] for match in get_close_matches(word.casefold(), by_folded, n=1)), "")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that suggests the nearest known word, with a space before it; empty if none is near."""
    return f' Did you mean "{meant}"?' if (meant := nearest(word, known)) else ""
