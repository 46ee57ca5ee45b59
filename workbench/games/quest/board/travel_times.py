"""This module works out exact travel times, and remembers them by what they depend on."""

import os
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from engine.common.grid import Cell
from engine.quest.layout import Layout
from engine.quest.movement.arrivals import travel_key
from engine.quest.movement.graph import standing_spots
from engine.quest.movement.journeys import journeys_of
from engine.quest.movement.movement import Movement, crosses_of
from engine.quest.movement.travel import EXACT, LANES, expected_turns, expected_turns_to_patch
from engine.runtime.table_cache import cached_tables

#: How closely the expected turns are solved, for several targets and for all of them.
_FOR_A_TABLE = 1e-6
_FOR_EVERY_TARGET = 5e-4  # these are shown to a tenth of a turn
_STRIP_ROWS = 6  # so that a block of targets is about square


@cached_tables(160_000_000, lambda turns: turns.nbytes, lambda key, solve: key)
def _known(key: Hashable, solve: Callable[[], NDArray[np.floating]]) -> NDArray[np.floating]:
    """Solve once for each key. Both kinds of table below share this one limit."""
    return solve()


def turns_to(layout: Layout, movement: Movement, home: int, targets: Sequence[int]) -> NDArray[np.floating]:
    """Return the expected turns by [spot, target]. They are infinite where arrival cannot be made certain."""
    tolerance = EXACT if len(targets) == 1 else _FOR_A_TABLE
    key = travel_key(layout), movement, home, tuple(targets)
    return _known(key, lambda: expected_turns(journeys_of(layout, movement, home), targets, tolerance))


def turns_from(layout: Layout, movement: Movement, home: int, start: int) -> dict[int, float]:
    """Return the expected turns from `start` to every spot where this hero could stand.

    That is slow, since each spot is a target of its own, and all are solved.
    """
    targets = [spot for spot in standing_spots(layout) if not layout.is_closed(spot, crosses_of(movement))]
    targets.sort(key=lambda spot: _along_strips(layout.cells[spot]))

    def solve_all() -> NDArray[np.floating]:
        journeys = journeys_of(layout, movement, home)
        blocks = [targets[first : first + LANES] for first in range(0, len(targets), LANES)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            solved = pool.map(
                lambda block: expected_turns_to_patch(journeys, block, _FOR_EVERY_TARGET).astype(np.float32), blocks
            )
            return np.hstack([np.empty((journeys.rows, 0), np.float32), *solved])

    turns = _known((travel_key(layout), movement, home, "all"), solve_all)
    return dict(sorted(zip(targets, turns[start].tolist(), strict=True)))


def _along_strips(cell: Cell) -> tuple[str, int, int, int]:
    """Order cells as a mower would meet them, so that any run of them lies together."""
    strip = cell.row // _STRIP_ROWS
    return cell.map, strip, -cell.column if strip % 2 else cell.column, cell.row
