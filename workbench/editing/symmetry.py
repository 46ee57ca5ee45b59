"""This module works out the copies that symmetric painting adds to a stroke."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from engine.common.grid import Cell, Map
from workbench.editing.declarations import Twins, editor_of
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown

SYMMETRIES = ("none", "left-right", "top-bottom", "four-fold")


def mirrored(design: Design, changes: Mapping[Cell, str], symmetry: str) -> dict[Cell, str]:
    """Return the changes and their copies. A painted cell keeps its symbol, even where a copy falls on it."""
    if symmetry not in SYMMETRIES:
        raise InputError(f"There is no symmetry called {shown(symmetry)}. Choose one of: {', '.join(SYMMETRIES)}.")
    twins = _with_one_way_twins(editor_of(design.game).twins, design)
    maps = {grid.name: grid for grid in design.maps}
    complete = dict(changes)
    for cell, symbol in changes.items():
        grid = maps.get(cell.map)
        if grid and grid.contains(cell.column, cell.row) and symbol not in twins.single:
            for column, row, twin in _copies(grid, cell.column, cell.row, symbol, symmetry, twins):
                complete.setdefault(Cell(cell.map, column, row), twin)
    return complete


def _with_one_way_twins(twins: Twins, design: Design) -> Twins:
    """Let a one-way kind of cell become the kind that points the mirrored way, if the design has just one such."""
    one_way = [symbol for symbol in design.legend if symbol.exit]

    def turned(**ways: str) -> dict[str, str]:
        others = {one.char: [other.char for other in one_way if other.exit == ways.get(one.exit)] for one in one_way}
        return {char: found[0] for char, found in others.items() if len(found) == 1}

    return replace(
        twins,
        left_right={**twins.left_right, **turned(east="west", west="east")},
        top_bottom={**twins.top_bottom, **turned(north="south", south="north")},
        quarter_turn={**twins.quarter_turn, **turned(north="east", east="south", south="west", west="north")},
    )


def _copies(
    grid: Map, column: int, row: int, symbol: str, symmetry: str, twins: Twins
) -> Iterator[tuple[int, int, str]]:
    """Yield a cell's copies. Four-fold symmetry turns a square map, and mirrors any other both ways."""
    if symmetry == "four-fold" and grid.width == grid.height:
        for _ in range(3):
            column, row, symbol = grid.width - 1 - row, column, twins.quarter_turn.get(symbol, symbol)
            yield column, row, symbol
        return
    far_column, far_row = grid.width - 1 - column, grid.height - 1 - row
    across = twins.left_right.get(symbol, symbol)
    if symmetry in ("left-right", "four-fold"):
        yield far_column, row, across
    if symmetry in ("top-bottom", "four-fold"):
        yield column, far_row, twins.top_bottom.get(symbol, symbol)
    if symmetry == "four-fold":
        yield far_column, far_row, twins.top_bottom.get(across, across)
