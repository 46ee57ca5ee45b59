"""This module finds where one roll can take a lone hero, and by which way."""

from dataclasses import dataclass
from functools import cache

from engine.quest.board import Board
from engine.quest.layout import Layout
from engine.quest.movement.journeys import Kit
from engine.quest.movement.moves import NEEDS_ELEPHANT, NEEDS_WATER, Destinations, board_of, list_walks, steps_of
from engine.quest.movement.walk_search import Paths
from engine.quest.rules.walking import may_swim
from engine.runtime.records import blank


@dataclass(frozen=True)
class Walk:
    """A `Walk` is one destination of a roll, with what it needs and the way there."""

    end: int
    needs: int
    #: Cells, from the first to the last; just the start if the hero stays.
    path: tuple[int, ...]


class Walker:
    """A `Walker` finds the ways of the walks from one spot, so that they can be drawn."""

    def __init__(self, board: Board, start: int) -> None:
        self._board, self._start = board, start
        self._paths = cache(lambda wet: Paths(board, start, wet))

    def path(self, end: int, needs: int, pace: int, roll: int) -> tuple[int, ...]:
        """Return the cells of a way to this destination, with the fewest corners."""
        steps = steps_of(self._board, pace, roll) + (self._board.elephant_bonus if needs & NEEDS_ELEPHANT else 0)
        return tuple(self._paths(bool(needs & NEEDS_WATER)).to(end, steps))

    def walks(self, found: Destinations, pace: int, roll: int) -> list[Walk]:
        """Return the destinations that the rules listed for this roll, each with its path."""
        return [
            Walk(end, needs, (end,) if index == 0 and found.may_stay else self.path(end, needs, pace, roll))
            for index, (end, needs) in enumerate(zip(found.spots[: found.count], found.needs, strict=False))
        ]


def reach(layout: Layout, start: int, kit: Kit, home: int) -> dict[int, list[Walk]]:
    """Return the walks of each roll, for the hero of this home (counted from 0).

    The hero has the starting tears to swim on.
    """
    rules, board, found = layout.quest.rules, board_of(layout.quest).plain, blank(Destinations)
    may_cross = kit.canoe or may_swim(
        bool(rules["river.swim"]), int(rules["start.tears"]), int(rules["river.swim_damage"])
    )
    walker, by_roll = Walker(board, start), {}
    for roll in range(1, board.die + 1):
        list_walks(board, start, layout.homes[home], kit.pace, may_cross, roll, found)
        by_roll[roll] = walker.walks(found, kit.pace, roll)
    return by_roll
