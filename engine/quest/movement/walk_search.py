"""This module finds every walk from one spot, a step at a time (Q3)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from engine.quest.board import MAP_CELLS, SPOTS, Board, ByCell, is_place
from engine.quest.layout import NOWHERE, Terrain
from engine.runtime.compiled import rule
from engine.runtime.records import Capacity, blank


@dataclass(slots=True)
class Search:
    """A `Search` is scratch space for the walks from one spot. A heading is cell * 4 + direction."""

    #: The headings after the steps so far, and after one more, with the fewest corners that lead to each.
    headings: Annotated[list[int], Capacity(4 * MAP_CELLS)]
    corners: Annotated[list[int], Capacity(4 * MAP_CELLS)]
    count: int
    next_headings: Annotated[list[int], Capacity(4 * MAP_CELLS)]
    next_count: int
    #: By heading: 1 + its fewest corners, or 0 if it is not among the next ones.
    next_corners: Annotated[list[int], Capacity(4 * SPOTS)]
    #: By spot * 2 + whether rivers are crossed: bit n is set if a walk of n steps may end there.
    step_counts: Annotated[list[int], Capacity(2 * SPOTS)]
    ends: ByCell
    end_count: int


@rule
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


@rule
def _may_enter(board: Board, start: int, cell: int, wet: int) -> bool:
    if cell == NOWHERE or board.terrain[cell] == Terrain.BLOCKED:
        return False
    if board.terrain[cell] == Terrain.RIVER:
        return wet == 1 or board.terrain[start] == Terrain.RIVER  # Q3.8
    return not (is_place(board, cell) and board.spot[cell] == start)  # Q3.5


@rule
def _step_onto(board: Board, search: Search, heading: int, corners: int, steps: int, wet: int) -> None:
    cell = heading >> 2
    spot, terrain = board.spot[cell], board.terrain[cell]
    if search.step_counts[spot * 2] == 0 and search.step_counts[spot * 2 + 1] == 0:
        search.ends[search.end_count] = spot
        search.end_count += 1
    drops_spare_steps = terrain >= Terrain.STATION or not board.exact  # Q3.4
    search.step_counts[spot * 2 + wet] |= (-1 if drops_spare_steps else 1) << steps
    if terrain >= Terrain.PORTAL:  # Q3.5, Q3.6: the move ends here
        return
    if search.next_corners[heading] == 0:
        search.next_headings[search.next_count] = heading
        search.next_count += 1
        search.next_corners[heading] = corners + 1
    else:
        search.next_corners[heading] = min(search.next_corners[heading], corners + 1)


@rule
def _set_out(board: Board, search: Search, start: int) -> None:
    """Begin with every heading from the start. A place is left from any of its cells (Q3.5)."""
    search.count = 0
    for cell in range(start, board.arena_start if is_place(board, start) else start + 1):
        if board.spot[cell] == start:
            for direction in range(4):
                search.headings[search.count] = cell * 4 + direction
                search.corners[search.count] = 0
                search.count += 1


@rule
def _take_step(board: Board, search: Search, start: int, steps: int, wet: int) -> None:
    """Extend every walk by a step: straight on, left or right (Q3.1, Q3.2)."""
    search.next_count = 0
    for index in range(search.count):
        for turn in range(-1, 2):
            corners = search.corners[index] + abs(turn)
            direction = (search.headings[index] + turn) & 3
            if corners <= board.corners:
                cell = _neighbour(board, search.headings[index] >> 2, direction)
                if _may_enter(board, start, cell, wet):
                    _step_onto(board, search, cell * 4 + direction, corners, steps, wet)
    search.count = search.next_count
    for index in range(search.count):
        heading = search.next_headings[index]
        search.headings[index] = heading
        search.corners[index] = search.next_corners[heading] - 1
        search.next_corners[heading] = 0


@rule
def search_walks(board: Board, search: Search, start: int, wet: int) -> None:
    """Add every walk from a spot to `search.step_counts` and `search.ends`. With `wet` at 1, rivers are crossed."""
    _set_out(board, search, start)
    for steps in range(1, board.die + board.elephant_bonus + 1):
        _take_step(board, search, start, steps, wet)


class Paths:
    """`Paths` finds the cells that the walks from one spot pass over, read backwards from the search's own steps."""

    def __init__(self, board: Board, start: int, wet: bool) -> None:
        search = blank(Search)
        _set_out(board, search, start)
        self._after: list[dict[int, int]] = []
        for steps in range(1, board.die + board.elephant_bonus + 1):
            self._after.append(dict(zip(search.headings[: search.count], search.corners, strict=False)))
            _take_step(board, search, start, steps, wet)
        self._board, self._step_counts = board, search.step_counts[wet::2]

    def to(self, end: int, steps: int) -> list[int]:
        """Return a way with the fewest corners, from its first cell to its last.

        Spare steps are dropped if they may be.
        """
        counts = self._step_counts[end]
        if counts < 0:
            steps = (counts & -counts).bit_length() - 1
        last = (
            [cell for cell in range(end, self._board.cells) if self._board.spot[cell] == end]
            if is_place(self._board, end)
            else [end]
        )
        headings = [cell * 4 + direction for cell in last for direction in range(4)]
        path: list[int] = []
        for before in reversed(self._after[:steps]):
            _, heading, earlier = min(way for heading in headings for way in self._ways_into(heading, before))
            path += [heading >> 2] if not path else []
            path.append(earlier >> 2)
            headings = [earlier]
        return path[::-1]

    def _ways_into(self, heading: int, before: dict[int, int]) -> Iterator[tuple[int, int, int]]:
        """Yield each way into a heading: the corners so far, the heading, and the one a step before it."""
        behind = _neighbour(self._board, heading >> 2, (heading + 2) & 3)
        for turn in (0, -1, 1):
            earlier = behind * 4 + ((heading + turn) & 3)
            if behind != NOWHERE and earlier in before:
                yield before[earlier] + abs(turn), heading, earlier
