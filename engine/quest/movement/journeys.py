"""This module lists every turn that a lone hero with a fixed kit can take, as arrays for the travel calculations."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.quest.board import PACES, WITH_ELEPHANT, WITH_HANDBOOK, Board
from engine.quest.layout import NOWHERE, OWN_HOME, Layout, Terrain
from engine.quest.movement.moves import Destinations, board_of, has_rides, list_rides, list_walks
from engine.runtime.compiled import Entry
from engine.runtime.records import new_record

WALK, RIDE = 0, 1
WAYS = 2


class Kit(NamedTuple):
    """A `Kit` is what a hero carries that bears on travel. `fare` means that they can pay for the train."""

    elephant: bool = False
    canoe: bool = False
    handbook: bool = False
    fare: bool = True

    @property
    def pace(self) -> int:
        """This is how the kit changes a walk's steps, as a sum of WITH_ELEPHANT and WITH_HANDBOOK (Q3.3)."""
        return WITH_ELEPHANT * self.elephant + WITH_HANDBOOK * self.handbook


@dataclass(frozen=True)
class Journeys:
    """`Journeys` holds the choices after each roll.

    They are `ends[starts[i]:starts[i + 1]]`, for i = (spot * WAYS + way) * die + roll - 1. An end is the spot where the
    move leaves the hero, or `spots` (one past the last) for drawing a portal card. A way that is not open from a spot
    has no ends.
    """

    spots: int
    die: int
    starts: NDArray[np.int32]
    ends: NDArray[np.int16]
    card_spots: NDArray[np.int64]
    card_chances: NDArray[np.float64]
    #: The first spot of each map, and then `spots`.
    map_starts: tuple[int, ...]


@Entry
def _fill_journeys(
    board: Board,
    home: int,
    pace: int,
    canoe: bool,
    fare: bool,
    found: Destinations,
    starts: NDArray[np.int32],
    ends: NDArray[np.int16],
) -> int:
    stored = 0
    for spot in range(board.arena_start):
        can_stand = board.spot[spot] == spot and board.terrain[spot] != Terrain.BLOCKED
        for way in range(WAYS):
            for roll in range(1, board.die + 1):
                found.count = 0
                if way == WALK and can_stand:
                    list_walks(board, spot, home, pace, canoe, roll, found)
                elif way == RIDE and fare and has_rides(board, spot):
                    list_rides(board, spot, roll, found)
                for index in range(found.count):
                    ends[stored] = spot if index == 0 and found.may_stay else board.landing[found.spots[index]]
                    stored += 1
                starts[(spot * WAYS + way) * board.die + roll] = stored
    return stored


def portal_chances(layout: Layout, home: int | None) -> dict[int, float]:
    """Return the chance of each spot on the next portal card (Q5.1). Cards that name nothing are left out.

    `home` is counted from 0. For a hero of no particular home, "home" is each home equally.
    """
    homes = [spot for number, spot in enumerate(layout.homes) if spot != NOWHERE and home in (None, number)]
    copies: Counter[int] = Counter()
    for card in layout.quest.portal_cards:
        spot = layout.card_destination(card.to)
        spots = homes if spot == OWN_HOME else [] if spot == NOWHERE else [spot]
        for each in spots:
            copies[each] += card.copies * 12 // len(spots)  # twelfths divide among up to four homes
    return {spot: count / copies.total() for spot, count in copies.items() if count}


def journeys_of(layout: Layout, kit: Kit, home: int | None) -> Journeys:
    """Return the journeys of the hero of this home (counted from 0). With None, the hero enters no home."""
    board = board_of(layout.quest).record
    spots, die = layout.arena_start, int(board["die"])
    starts = np.zeros(spots * WAYS * die + 1, np.int32)
    ends = np.empty(int(board["move_starts"][: spots * PACES * die + 1].max()) + 3 * spots * die, np.int16)
    home_spot = NOWHERE if home is None else layout.homes[home]
    count = _fill_journeys(board, home_spot, kit.pace, kit.canoe, kit.fare, new_record(Destinations), starts, ends)
    chances = portal_chances(layout, home)
    cards = np.array(list(chances), np.int64), np.array(list(chances.values()))
    map_starts = (0, *accumulate(grid.width * grid.height for grid in layout.quest.maps))
    return Journeys(spots, die, starts, ends[:count].copy(), *cards, map_starts)
