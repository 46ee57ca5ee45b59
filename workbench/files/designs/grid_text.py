"""This module reads a map that is written as text, a line a row."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from engine.common.grid import Cell, Map
from workbench.model.keyed_errors import KeyedError, shown
from workbench.model.legend import Symbol
from workbench.model.text import latin_twins

_SPACED_OUT = re.compile(r"\S(?:\s+\S)+")


def read_grid(name: str, text: str, legend: Sequence[Symbol]) -> Map:
    """Return the map that a `grid` text draws.

    It forgives indentation, blank lines, letter case, Cyrillic look-alikes and a space between every two symbols.
    """
    path = ("maps", name, "grid")
    # Word processors turn three dots into one sign.
    lines = (line.strip().replace("…", "...") for line in text.split("\n"))
    rows = {number: line for number, line in enumerate(lines) if line}
    if not rows:
        raise KeyedError(f"The grid of the map {shown(name)} is empty. Write a line of symbols for each row.", path)
    if all(_SPACED_OUT.fullmatch(row) for row in rows.values()):
        rows = {number: "".join(row.split()) for number, row in rows.items()}

    spellings = symbol_spellings(legend)
    width = Counter(map(len, rows.values())).most_common(1)[0][0]
    clean = []
    for index, (number, row) in enumerate(rows.items()):
        latin = latin_twins(row)
        if strangers := set(latin) - spellings.keys():
            column = min(map(latin.index, strangers))
            raise KeyedError(_unknown_symbol(Cell(name, column, index), row[column], legend), path, number)
        if len(row) != width:
            raise KeyedError(
                f"Row {index + 1} of the map {shown(name)} is {len(row)} cells wide, and other rows are {width}. "
                "Make every row the same length.",
                path,
                number,
            )
        clean.append("".join(spellings[char] for char in latin))
    return Map(name, tuple(clean))


def symbol_spellings(legend: Sequence[Symbol]) -> dict[str, str]:
    """Map each way to write a symbol to the symbol. Case matters only where two symbols differ by it."""
    chars = [symbol.char for symbol in legend]
    return {char.swapcase(): char for char in chars} | {char: char for char in chars}


def _unknown_symbol(cell: Cell, char: str, legend: Sequence[Symbol]) -> str:
    what = "a space" if char == " " else shown(char)
    if not char.isascii():
        what += f" ({unicodedata.name(char, 'a special character').lower()})"
    known = ", ".join(f"{symbol.char} ({symbol.name.lower()})" for symbol in legend)
    return f"Cell {cell} holds {what}, which is not a map symbol. Use one of: {known}."
