"""This module works out where each kind of figure can stand and go on an empty table, with no compiled code."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import product
from math import hypot

from engine.common.grid import Cell, parse_cell
from engine.skirmish.components import BLOCKED_SYMBOL, LEDGE_SYMBOL, KindName, Skirmish


def cell_on_table(skirmish: Skirmish, name: str) -> Cell | None:
    """Return the cell of this name, or None if the table has no such cell."""
    table, cell = skirmish.table, parse_cell(name)
    return cell if cell and cell.map == table.name and table.contains(cell.column, cell.row) else None


def closed_symbols(skirmish: Skirmish, *kinds: KindName) -> str:
    """Return the symbols of the cells on which no figure of these kinds may stand."""
    own = "".join(each.symbol for each in skirmish.cell_kinds if set(kinds) <= set(each.closed_to))
    return BLOCKED_SYMBOL + LEDGE_SYMBOL * (kinds == ("gun",)) + own


def steps_from(skirmish: Skirmish, starts: Iterable[Cell], kind: KindName) -> dict[Cell, float]:
    """Return the steps from the nearest start to each cell that a figure of this kind can walk or drive to (S1.2)."""
    table, rows, closed = skirmish.table, skirmish.table.rows, closed_symbols(skirmish, kind)
    costs = {each.symbol: each.cost for each in skirmish.cell_kinds}
    queue, found = sorted((0.0, cell) for cell in starts), dict[Cell, float]()
    while queue:
        steps, cell = heappop(queue)
        if cell in found:
            continue
        found[cell] = steps
        for x, y in product(range(cell.column - 1, cell.column + 2), range(cell.row - 1, cell.row + 2)):
            there = Cell(cell.map, x, y)
            if there in found or not table.contains(x, y) or rows[y][x] in closed:
                continue
            if BLOCKED_SYMBOL not in (rows[cell.row][x], rows[y][cell.column]):
                heappush(queue, (steps + hypot(x - cell.column, y - cell.row) * costs.get(rows[y][x], 1), there))
    return found
