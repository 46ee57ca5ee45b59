"""This module finds where one roll can take a lone hero, and by which way."""

from dataclasses import dataclass
from functools import cache

from engine.quest.board import Board
from engine.quest.layout import Layout
from engine.quest.movement.movement import RIVER, SWIMS, Movement, crosses_of, may_add_of, steps_of
from engine.quest.movement.moves import NEEDS_ADDED_STEPS, Destinations, board_of, list_walks
from engine.quest.movement.walk_search import Paths
from engine.runtime.records import blank


@dataclass(frozen=True)
class Walk:
    """A `Walk` is one destination of a roll, with what it needs and the way there."""

    end: int
    needs: int
    #: Cells, from the first to the last; just the start if the hero stays.
    path: tuple[int, ...]


class Walker:
    """A `Walker` finds the ways of one movement's walks from one spot, so that they can be drawn."""

    def __init__(self, board: Board, start: int, movement: Movement) -> None:
        self._board, self._movement = board, movement
        self._paths = cache(lambda crosses, steps: Paths(board, start, crosses, steps))

    def path(self, end: int, needs: int, roll: int) -> tuple[int, ...]:
        """Return the cells of a way to this destination, with the fewest corners, and dry if it can be."""
        movement = self._movement
        steps = roll + steps_of(movement) + (may_add_of(movement) if needs & NEEDS_ADDED_STEPS else 0)
        own = crosses_of(movement)
        crossings = own & ~self._board.blocked_kinds, own, own | (1 << RIVER if movement & SWIMS else 0)
        return tuple(next(filter(None, (self._paths(crosses, steps).to(end) for crosses in crossings))))

    def walks(self, found: Destinations, roll: int) -> list[Walk]:
        """Return the destinations that the rules listed for this roll, each with its path."""
        return [
            Walk(end, needs, (end,) if index == 0 and found.may_stay else self.path(end, needs, roll))
            for index, (end, needs) in enumerate(zip(found.spots[: found.count], found.needs, strict=False))
        ]


def reach(layout: Layout, start: int, movement: Movement, home: int, roll: int) -> list[Walk]:
    """Return the walks of one roll, or sum of dice, for the hero of this home (counted from 0)."""
    board, found = board_of(layout.quest).plain, blank(Destinations)
    list_walks(board, start, layout.homes[home], movement, roll, found)
    return Walker(board, start, movement).walks(found, roll)
