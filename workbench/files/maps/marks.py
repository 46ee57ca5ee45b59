"""This module holds what every map file is first read into: a rectangle of marks that are not yet a game's symbols."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.common.grid import MAIN, Cell, parse_cell
from workbench.files.maps.symbols import NUMBER
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown

#: The mark of a space in a text whose every character is a cell.
SPACE = "␣"
COLOUR = re.compile("#[0-9A-Fa-f]{6}")


class Area(NamedTuple):
    """An `Area` is some rows and columns of a file, counted from 0. Blank lines may be missing from the rows."""

    rows: Sequence[int]
    columns: range

    @classmethod
    def parse(cls, text: str) -> "Area":
        """Read an area from its corners, such as "B2:N14"."""
        first, _, last = text.replace("$", "").partition(":")
        start, end = parse_cell(first), parse_cell(last)
        if start is None or end is None or end.map != MAIN:
            raise InputError(f"--cells takes two corners, such as B2:N14, not {shown(text)}.")
        (left, right), (top, bottom) = sorted((start.column, end.column)), sorted((start.row, end.row))
        return cls(range(top, bottom + 1), range(left, right + 1))

    def __str__(self) -> str:
        return f"{Cell(MAIN, self.columns[0], self.rows[0])}:{Cell(MAIN, self.columns[-1], self.rows[-1])}"

    def require_at_most(self, side: int) -> None:
        """Refuse an area that is wider or higher than `side`, and suggest a part that fits."""
        width, height = len(self.columns), len(self.rows)
        if max(width, height) > side:
            part = Area(range(self.rows[0], self.rows[0] + min(height, side)), self.columns[:side])
            raise InputError(
                f"The map is {width:,} cells wide and {height:,} high, and the most is {side} each way. "
                f"Take a part of it, as with --cells {part}, or remove stray cells far from the rest."
            )


class MarkUse(NamedTuple):
    """A `MarkUse` says how many cells have a mark, and which is the first."""

    cells: int
    first: Cell

    def __str__(self) -> str:
        return f"{self.cells:,} cells, such as {self.first}" if self.cells > 1 else f"at {self.first}"


@dataclass(frozen=True)
class Marks:
    """A `Marks` is a map as its file has it.

    A mark is a cell's text, its tile's number or its colour as #RRGGBB. An empty cell's is "".
    """

    rows: Sequence[Sequence[str]]
    area: Area
    #: What was left out or decided on the way.
    notes: tuple[str, ...]
    #: The number of "no tile" if the marks are tile numbers. None of those is a symbol, not even 1 for a home.
    no_tile: str | None = None

    def uses(self) -> dict[str, MarkUse]:
        """Return how each mark is used, the commonest first."""
        first: dict[str, Cell] = {}
        for row, marks in zip(self.area.rows, self.rows, strict=True):
            for column, mark in zip(self.area.columns, marks, strict=True):
                first.setdefault(mark, Cell(MAIN, column, row))
        counts = Counter(mark for row in self.rows for mark in row)
        return {mark: MarkUse(count, first[mark]) for mark, count in counts.most_common()}

    def is_blank(self, mark: str) -> bool:
        """Tell whether a mark is an empty cell, a space or "no tile"."""
        return mark in ("", SPACE, self.no_tile)

    def title(self, mark: str) -> str:
        """Return what a message or a label calls a mark."""
        if self.is_blank(mark):
            return {"": "empty", SPACE: "space"}.get(mark, "no tile")
        if COLOUR.fullmatch(mark):
            return f"colour {mark}"
        return f"tile {mark}" if self.no_tile and NUMBER.fullmatch(mark) else shown(mark)
