"""This module finds every walk from one spot, a step at a time (Q3)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from engine.quest.board import ANY_DIRECTION, MAP_CELLS, Board, is_place, kind_bit
from engine.quest.layout import NOWHERE, Terrain
from engine.runtime.compiled import hot_rule, rule, scratch
from engine.runtime.records import Capacity

#: The two searches from a spot: without a hero's crossings, and with them.
BARE, CROSSING = 0, 1

ByHeading = Annotated[list[int], Capacity(4 * MAP_CELLS, np.int16, shared=True)]
CornersByHeading = Annotated[list[int], Capacity(4 * MAP_CELLS, np.int8, shared=True)]


@dataclass(slots=True)
class Search:
    """A `Search` is scratch space for the walks from one spot.

    To keep it small, cells are counted from the `first` of the spot's map. A heading is such a cell * 4 + direction.
    """

    start: int
    first: int
    #: Which of the two searches is under way, and the kinds of cell that are plain ground to it.
    layer: int
    crosses: int
    #: Walks of up to this many steps are not told apart, which leaves room in `step_counts` for very long ones.
    uncounted: int
    #: The headings after the steps so far, and after one more, with the fewest corners that lead to each.
    headings: ByHeading
    corners: CornersByHeading
    count: int
    next_headings: ByHeading
    next_count: int
    #: By heading: 1 + its fewest corners, or 0 if it is not among the next ones.
    next_corners: CornersByHeading
    #: By spot * 2 + layer: bit n is set if a walk of `uncounted` + n steps may end there.
    step_counts: Annotated[list[int], Capacity(2 * MAP_CELLS, shared=True)]
    #: The spots that were reached, in the order in which they were found.
    ends: Annotated[list[int], Capacity(MAP_CELLS, np.int16, shared=True)]
    end_count: int
    #: Room for the destinations of one roll, in the form of `Board.moves`.
    moves: Annotated[list[int], Capacity(MAP_CELLS, np.uint16, shared=True)]


new_search = scratch(Search)


@hot_rule
def _neighbour(board: Board, cell: int, direction: int) -> int:
    """Return the next cell north, east, south or west, or NOWHERE at the edge."""
    world = board.world[cell]
    if direction == 0:
        return cell - board.widths[world] if board.row[cell] > 0 else NOWHERE
    if direction == 1:
        return cell + 1 if board.column[cell] + 1 < board.widths[world] else NOWHERE
    if direction == 2:
        return cell + board.widths[world] if board.row[cell] + 1 < board.heights[world] else NOWHERE
    return cell - 1 if board.column[cell] > 0 else NOWHERE


@hot_rule
def _may_leave(board: Board, search: Search, cell: int, direction: int) -> bool:
    """Return whether a cell's exit, if it has one for this hero, lies in this direction."""
    return (
        board.exit[cell] == ANY_DIRECTION or board.exit[cell] == direction or kind_bit(board, cell) & search.crosses > 0
    )


@hot_rule
def _may_enter(board: Board, search: Search, cell: int) -> bool:
    if cell == NOWHERE or kind_bit(board, cell) & board.blocked_kinds & ~search.crosses:
        return False
    return not (is_place(board, cell) and board.spot[cell] == search.start)  # Q3.5


@hot_rule
def _step_onto(board: Board, search: Search, cell: int, direction: int, corners: int, steps: int) -> None:
    spot, terrain = board.spot[cell] - search.first, board.terrain[cell]
    if search.step_counts[spot * 2] == 0 and search.step_counts[spot * 2 + 1] == 0:
        search.ends[search.end_count] = spot
        search.end_count += 1
    stops = (
        terrain >= Terrain.PORTAL or kind_bit(board, cell) & board.stopping_kinds & ~search.crosses > 0
    )  # Q3.5, Q3.6
    drops_spare_steps = stops or terrain == Terrain.STATION or not board.exact  # Q3.4
    search.step_counts[spot * 2 + search.layer] |= (-1 if drops_spare_steps else 1) << max(steps - search.uncounted, 0)
    if stops:
        return
    heading = (cell - search.first) * 4 + direction
    if search.next_corners[heading] == 0:
        search.next_headings[search.next_count] = heading
        search.next_count += 1
        search.next_corners[heading] = corners + 1
    else:
        search.next_corners[heading] = min(search.next_corners[heading], corners + 1)


@rule
def begin_at(board: Board, search: Search, start: int, uncounted: int) -> None:
    """Forget the walks that were found before, and get ready for those from a spot."""
    for index in range(search.end_count):
        search.step_counts[search.ends[index] * 2] = 0
        search.step_counts[search.ends[index] * 2 + 1] = 0
    search.start, search.uncounted, search.end_count = start, uncounted, 0
    search.first = start - board.row[start] * board.widths[board.world[start]] - board.column[start]


@hot_rule
def ground_from(board: Board, start: int, crosses: int) -> int:
    """Return the kinds that are plain ground to a walk: those crossed, and a closed one that it starts on (Q3.8)."""
    return crosses | kind_bit(board, start) & board.blocked_kinds


@hot_rule
def _set_out(board: Board, search: Search, layer: int, crosses: int) -> None:
    """Begin with every heading from the start. A place is left from any of its cells (Q3.5)."""
    start = search.start
    search.count, search.layer, search.crosses = 0, layer, ground_from(board, start, crosses)
    for cell in range(start, board.widths[0] * board.heights[0] if is_place(board, start) else start + 1):
        if board.spot[cell] == start:
            for direction in range(4):
                search.headings[search.count] = (cell - search.first) * 4 + direction
                search.corners[search.count] = 0
                search.count += 1


@hot_rule
def _take_step(board: Board, search: Search, steps: int) -> None:
    """Extend every walk by a step: straight on, left or right (Q3.1, Q3.2)."""
    search.next_count = 0
    for index in range(search.count):
        here = search.first + (search.headings[index] >> 2)
        for turn in range(-1, 2):
            corners = search.corners[index] + abs(turn)
            direction = (search.headings[index] + turn) & 3
            if corners <= board.corners and _may_leave(board, search, here, direction):
                cell = _neighbour(board, here, direction)
                if _may_enter(board, search, cell):
                    _step_onto(board, search, cell, direction, corners, steps)
    search.count = search.next_count
    for index in range(search.count):
        heading = search.next_headings[index]
        search.headings[index] = heading
        search.corners[index] = search.next_corners[heading] - 1
        search.next_corners[heading] = 0


@rule
def search_walks(board: Board, search: Search, layer: int, crosses: int, longest: int) -> None:
    """Add every walk of up to `longest` steps to `search.step_counts` and `search.ends`."""
    _set_out(board, search, layer, crosses)
    steps = 0
    while steps < longest and search.count > 0:
        steps += 1
        _take_step(board, search, steps)


class Paths:
    """`Paths` finds the cells that walks of one length pass over, read backwards from the search's own steps."""

    def __init__(self, board: Board, start: int, crosses: int, steps: int) -> None:
        self._board, self._search = board, new_search()
        search = self._search
        begin_at(board, search, start, steps - 1)
        _set_out(board, search, BARE, crosses)
        self._after: list[dict[int, int]] = []
        #: By spot: the steps of the way there, which are fewer than all if spare steps may be dropped.
        self._lengths: dict[int, int] = {}
        while len(self._after) < steps and search.count:
            self._after.append(dict(zip(search.headings[: search.count], search.corners, strict=False)))
            _take_step(board, search, len(self._after))
            for end in search.ends[: search.end_count]:
                if search.step_counts[end * 2] & 2:
                    self._lengths.setdefault(search.first + end, len(self._after))

    def to(self, end: int) -> list[int]:
        """Return a way with the fewest corners, from its first cell to its last. It is empty if there is none."""
        board, first = self._board, self._search.first
        last = [cell for cell in range(end, board.cells) if board.spot[cell] == end] if is_place(board, end) else [end]
        headings = [(cell - first) * 4 + direction for cell in last for direction in range(4)]
        path: list[int] = []
        for before in reversed(self._after[: self._lengths.get(end, 0)]):
            _, heading, earlier = min(way for heading in headings for way in self._ways_into(heading, before))
            path += [heading >> 2] if not path else []
            path.append(earlier >> 2)
            headings = [earlier]
        return [first + cell for cell in reversed(path)]

    def _ways_into(self, heading: int, before: dict[int, int]) -> Iterator[tuple[int, int, int]]:
        """Yield each way into a heading: the corners so far, the heading, and the one a step before it."""
        board, search = self._board, self._search
        behind = _neighbour(board, search.first + (heading >> 2), (heading + 2) & 3)
        if behind != NOWHERE and _may_leave(board, search, behind, heading & 3):
            for turn in (0, -1, 1):
                earlier = (behind - search.first) * 4 + ((heading + turn) & 3)
                if earlier in before:
                    yield before[earlier] + abs(turn), heading, earlier
