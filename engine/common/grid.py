"""This module holds maps as grids of symbols, and cells named as in a spreadsheet."""

import re
from dataclasses import dataclass
from typing import NamedTuple

MAIN = "main"
_CELL_NAME = re.compile(r"(?:(.+):)?([A-Za-z]{1,3})([1-9][0-9]{0,3})")


class Cell(NamedTuple):
    """A `Cell` is a square of a named map. Its column and row count from 0."""

    map: str
    column: int
    row: int

    def __str__(self) -> str:
        name = f"{column_name(self.column)}{self.row + 1}"
        return name if self.map == MAIN else f"{self.map}:{name}"


@dataclass(frozen=True)
class Map:
    """A `Map` is a rectangle of symbols, one string a row."""

    name: str
    rows: tuple[str, ...]

    @property
    def width(self) -> int:
        """This is the number of columns."""
        return len(self.rows[0])

    @property
    def height(self) -> int:
        """This is the number of rows."""
        return len(self.rows)

    @property
    def text(self) -> str:
        """This is the grid as a design file has it, a line for each row."""
        return "".join(f"{row}\n" for row in self.rows)

    def contains(self, column: int, row: int) -> bool:
        """Return whether this column and row lie on the map."""
        return 0 <= column < self.width and 0 <= row < self.height

    def cells(self, symbols: str | None = None) -> list[Cell]:
        """Return the cells that bear one of `symbols` (default: all), in reading order."""
        return [
            Cell(self.name, column, row)
            for row, line in enumerate(self.rows)
            for column, symbol in enumerate(line)
            if symbols is None or symbol in symbols
        ]


def column_name(column: int) -> str:
    """Return a column's letters as in a spreadsheet: A to Z, then AA, AB and so on."""
    rest, letter = divmod(column, 26)
    return (column_name(rest - 1) if rest else "") + chr(ord("A") + letter)


def parse_cell(name: str) -> Cell | None:
    """Return the cell that `C7` or `ice:C3` names, on a map or off it; None if the name has another form."""
    match = _CELL_NAME.fullmatch(name.strip())
    if match is None:
        return None
    column = 0
    for letter in match[2].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return Cell(match[1] or MAIN, column - 1, int(match[3]) - 1)


def patches(cells: list[Cell]) -> list[list[Cell]]:
    """Group cells into patches that are joined along rows and columns."""
    left = dict.fromkeys(cells)
    found = []
    while left:
        patch = [next(iter(left))]
        del left[patch[0]]
        for name, column, row in patch:
            for right, down in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                neighbour = Cell(name, column + right, row + down)
                if neighbour in left:
                    del left[neighbour]
                    patch.append(neighbour)
        found.append(patch)
    return found
