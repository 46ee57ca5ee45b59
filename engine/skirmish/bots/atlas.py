"""This module builds what the bots know by heart: how far it is round the cover between any two cells."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from engine.common.grid import Map
from engine.runtime.compiled import Entry, hot_rule
from engine.runtime.records import Capacity, Packed, new_record
from engine.runtime.table_cache import cached_tables
from engine.skirmish.board import CELLS, STEP, Board, Gait, Terrain, board_of
from engine.skirmish.movement.paths import NO_BAR, Field, Flood, flood_from

_PARTS = 8  # of a step
NO_WAY = 4000.0


@dataclass(slots=True)
class Atlas:
    """The `Atlas` holds the shortest way between every two cells of an empty table."""

    #: By gait (level or climbing) and pair of cells: 1 + the distance in eighths of a step, or 0 if there is no way.
    ways: Annotated[list[int], Capacity(2 * CELLS * CELLS, np.int16, shared=True)]


@hot_rule
def steps_between(board: Board, atlas: Atlas, gait: int, goal: int, cell: int) -> float:
    """Return the steps of the shortest way from a cell to a goal at this gait, or NO_WAY."""
    way = atlas.ways[(gait * board.cells + goal) * board.cells + cell]
    return NO_WAY if way == 0 else (way - 1) / _PARTS


@Entry
def _chart_ways(board: Board, field: Field, flood: Flood, atlas: Atlas) -> None:
    for gait in range(Gait.CLIMBING + 1):
        for goal in range(board.cells):
            if board.terrain[goal] != Terrain.BLOCKED:
                flood_from(board, field, flood, goal, 2 * CELLS, gait, NO_BAR)
                for index in range(flood.count):
                    cell = flood.cells[index]
                    way = min(flood.reached[cell] * _PARTS // STEP + 1, 32_000)
                    atlas.ways[(gait * board.cells + goal) * board.cells + cell] = way


@cached_tables(80_000_000, lambda atlas: atlas.bytes_used)
def atlas_of(table: Map) -> Packed[Atlas]:
    """Return the atlas of a table. It is shared, so leave it as it is."""
    atlas = new_record(Atlas)
    _chart_ways(board_of(table).record, new_record(Field), new_record(Flood), atlas)
    return Packed(Atlas, atlas, 4 * (table.width * table.height) ** 2)
