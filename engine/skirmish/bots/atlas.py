"""This module builds what the bots know by heart: how far it is round the cover between any two cells."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from engine.runtime.compiled import Entry, hot_rule
from engine.runtime.prefetch import prefetch
from engine.runtime.records import Capacity, Packed, new_record
from engine.runtime.table_cache import cached_tables
from engine.skirmish.board import CELLS, STEP, Board, Terrain
from engine.skirmish.components import MAX_CELL_COST, Skirmish
from engine.skirmish.movement.paths import NO_BAR, Field, Flood, flood_from
from engine.skirmish.state import Kind
from engine.skirmish.surveying import board_of, ground_of

_PARTS = 8  # of a step
NO_WAY = 4000.0


@dataclass(slots=True)
class Atlas:
    """The `Atlas` holds the shortest way between every two cells of an empty table."""

    #: By chart and pair of cells: 1 + the distance in eighths of a step, or 0 if there is no way.
    ways: Annotated[list[int], Capacity(len(Kind) * CELLS * CELLS, np.int16, shared=True)]
    #: By kind of figure: its chart. Kinds that may enter the same cells share one.
    charts: Annotated[list[int], Capacity(len(Kind))]


@hot_rule
def steps_between(board: Board, atlas: Atlas, kind: int, goal: int, cell: int) -> float:
    """Return the steps of the shortest way from a cell to a goal for a kind of figure, or NO_WAY."""
    way = atlas.ways[(atlas.charts[kind] * board.cells + goal) * board.cells + cell]
    return NO_WAY if way == 0 else (way - 1) / _PARTS


@hot_rule
def prefetch_around(board: Board, atlas: Atlas, kind: int, goal: int, cell: int, steps: int) -> None:
    """Have the processor fetch the ways to a goal from the rows that a move could end in."""
    chart = (atlas.charts[kind] * board.cells + goal) * board.cells
    for row in range(-min(steps, board.y[cell]), min(steps, board.height - 1 - board.y[cell]) + 1):
        prefetch(atlas.ways, chart + cell + row * board.width)


@Entry
def _chart_ways(board: Board, field: Field, flood: Flood, atlas: Atlas, kind: int) -> None:
    for goal in range(board.cells):
        if board.terrain[goal] != Terrain.BLOCKED:
            flood_from(board, field, flood, goal, 2 * CELLS * MAX_CELL_COST, kind, NO_BAR)
            for index in range(flood.count):
                # The search went the other way, and paid to enter the cell that the figure is already on.
                cell = flood.cells[index]
                distance = flood.reached[cell] - (board.cost[cell] - 1) * STEP * (cell != goal)
                way = min(distance * _PARTS // STEP + 1, 32_000)
                atlas.ways[(atlas.charts[kind] * board.cells + goal) * board.cells + cell] = way


@cached_tables(80_000_000, lambda atlas: atlas.bytes_used, ground_of)
def atlas_of(skirmish: Skirmish) -> Packed[Atlas]:
    """Return the atlas of a design's table. It is shared, so leave it as it is."""
    atlas, board = new_record(Atlas), board_of(skirmish).record
    charts: dict[bytes, int] = {}
    for kind in Kind:
        closed = (board["closed"] >> int(kind) & 1).tobytes()
        is_new = closed not in charts
        atlas["charts"][kind] = charts.setdefault(closed, len(charts))
        if is_new:
            _chart_ways(board, new_record(Field), new_record(Flood), atlas, int(kind))
    return Packed(Atlas, atlas, 2 * len(charts) * int(board["cells"]) ** 2)
