"""This module reads one cell as a symbol of a game's legend."""

import re
import unicodedata
from collections.abc import Sequence

from workbench.files.designs.grid_text import symbol_spellings
from workbench.files.maps.limits import LONGEST_TEXT
from workbench.model.legend import Symbol
from workbench.model.text import INVISIBLE, latin_twins

_INVISIBLE = re.compile(f"[{INVISIBLE}\u200c\u200d]")  # and the joiners, which only whole words need
_DECIMAL = re.compile(r"-?[0-9]{1,10}(?:[.,][0-9]{1,20}(?:[eE][+-][0-9]{1,2})?|[eE][+-][0-9]{1,2})")
# Quotes that a word processor curled, and the two ways to keep a spreadsheet from seeing a formula.
_WRAPPED = re.compile(r"""=?["“„«'‘’](.?)["”“»'’]|['‘’](.)""")
NUMBER = re.compile(r"-?[0-9]{1,10}")
#: A line drawn under a title.
UNDERLINE = re.compile(r"={3,}|-{3,}|_{3,}")


def tidy(cell: str) -> str:
    """Return what the designer meant by a cell, without what programs add to it."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", cell).strip()[:LONGEST_TEXT]).strip().replace("−1", "-1")
    if _DECIMAL.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return str(int(number))
    if found := _WRAPPED.fullmatch(text):
        return (found[found.lastindex or 1]).strip()
    return text


class Symbols:
    """A `Symbols` looks up a game's map symbols, in either letter case and by Cyrillic look-alikes."""

    def __init__(self, legend: Sequence[Symbol]) -> None:
        self.ground = legend[0].char
        self.listed = ", ".join(f"{symbol.char} ({symbol.name})" for symbol in legend)
        self.names = {symbol.char: symbol.name for symbol in legend}
        self.places = {symbol.char for symbol in legend if symbol.place}
        self._spellings = symbol_spellings(legend)

    def __contains__(self, text: str) -> bool:
        return latin_twins(text) in self._spellings

    def __getitem__(self, text: str) -> str:
        return self._spellings[latin_twins(text)]
