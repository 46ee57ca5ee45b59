"""How the workbench tells a designer that something is wrong."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from engine.grid import Cell


class InputError(ValueError):
    """A mistake in what the user gave. The message is plain text: the place, the cause and the remedy."""


@dataclass(frozen=True)
class Problem:
    """A finding about a design that opens. An error stops it from being played."""

    severity: Literal["error", "warning", "note"]
    message: str
    cells: tuple[Cell, ...] = ()


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that suggests the nearest known word, with a space before it; empty if none is near."""
    by_folded = {name.casefold(): name for name in known}
    nearest = get_close_matches(word.casefold(), by_folded, n=1)
    return f' Did you mean "{by_folded[nearest[0]]}"?' if nearest else ""
