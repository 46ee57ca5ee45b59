"""This module finds what a new thing starts with: a name, an id and a symbol of its own, and first values."""

import re
from collections.abc import Iterable
from itertools import chain, count
from typing import Any

from engine.common.grid import Cell
from workbench.editing.declarations import kind_of
from workbench.editing.kinds import Field
from workbench.editing.thing_lists import things_of, word_for
from workbench.files.designs.table_schema import MAX_NAME_LENGTH
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.spellings import keyword
from workbench.model.text import folded

#: Sentences and scripts give these words another meaning.
_RESERVED_IDS = ("gem", "tear", "gems", "tears", "this", "power", "home", "shop")
_SPARE_SYMBOLS = "%&*+?!@ABDFGHIKLMOPQRUVYZ"


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """Return the name, or if it is taken the first free one of "Boots 2", "Boots 3" and so on."""
    used = set(map(folded, taken))
    stem = re.sub(r" [0-9]{1,3}\Z", "", wanted)[: MAX_NAME_LENGTH - 5].rstrip()
    return next(name for name in chain([wanted], (f"{stem} {each}" for each in count(2))) if folded(name) not in used)


def free_id(name: str, taken: Iterable[str]) -> str:
    """Return an id that is made from a name, is easy to type, and is not among those taken."""
    stem = "_".join(re.findall(r"\w+", re.sub("['’]", "", name.lower()))) or "thing"
    stem = f"the_{stem}" if stem.startswith("my_") else stem  # A file's `my_` keys have no effect.
    used = set(map(keyword, (*taken, *_RESERVED_IDS)))
    return next(each for each in chain([stem], (f"{stem}_{each}" for each in count(2))) if keyword(each) not in used)


def free_symbol(name: str, taken: Iterable[str]) -> str:
    """Return a character for a kind of cell, free in both letter cases: its name's first letter if possible."""
    used = set(map(folded, taken))
    letters = [letter for letter in name.upper()[:1] if letter.isascii() and letter.isalpha()]
    for symbol in (*letters, *_SPARE_SYMBOLS):
        if folded(symbol) not in used:
            return symbol
    raise InputError("No symbol is left for another kind of cell. Delete one first.")


def plain_cells(design: Design) -> list[Cell]:
    """List the main map's plain ground, or else its cells of the designer's own kinds, from the middle outwards."""
    grid = design.maps[0]
    own = {symbol.char for symbol in design.legend} - {symbol.char for symbol in design.game.standard_legend}
    if not (cells := grid.cells(design.legend[0].char) or (own and grid.cells("".join(own)))):
        raise InputError("The main map has no plain ground. Paint some on the Board page first.")
    return sorted(cells, key=lambda cell: abs(2 * cell.column - grid.width) + abs(2 * cell.row - grid.height))


def first_value(design: Design, field: Field) -> Any:
    """Return a value to start from for a gap of a goal or a column of a row."""
    if field.kind == "cell":
        return str(plain_cells(design)[0])
    if not field.names:
        return field.first or field.default_for({})
    kind = kind_of(design, field.names)
    if not (things := things_of(design, kind.key)):
        raise InputError(f"The design has no {kind.title.lower()} to choose from. Add one first.")
    return word_for(kind, things[-1])
