"""This module lists every turn that a lone hero with one movement can take, as arrays for the travel calculations."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.quest.board import MAX_MOVES, Board
from engine.quest.layout import NOWHERE, OWN_HOME, Layout
from engine.quest.movement.arrivals import arrivals_of
from engine.quest.movement.movement import MOUNTAIN, RIDES, Movement
from engine.quest.movement.moves import (
    Destinations,
    TooManyMovesError,
    board_of,
    has_rides,
    kind_entered,
    list_rides,
    list_walks,
)
from engine.runtime.compiled import Entry
from engine.runtime.records import Record, new_record

_SHARES = 60  # these divide among any number of homes


class Transit(NamedTuple):
    """A `Transit` is what lies between the end of a move and the next turn: a draw of luck, or lost time."""

    #: The chance of each spot that it may leave the hero on.
    chances: dict[int, float]
    #: The turns that it costs, unless it leaves the hero at the journey's end.
    delay: float = 0.0


@dataclass(frozen=True)
class Journeys:
    """`Journeys` holds the choices after each roll.

    A spot's outcomes are the rolls of a walk from the lowest, and then the rolls of a ride. The choices are
    `ends[starts[i]:starts[i + 1]]`, for i = spot * len(weights) + outcome; a walk or ride that is not open has none.
    An end is a *row*: the spot where the move leaves the hero, or `spots` + n for transit n. Transit 0 is drawing a
    portal card.
    """

    spots: int
    #: The number of outcomes that are a walk's, and in how many ways the dice can show each outcome.
    rolls: int
    weights: NDArray[np.float64]
    starts: NDArray[np.int32]
    ends: NDArray[np.int16]
    #: Transit n has the spots and chances from `transit_starts[n]` up to `transit_starts[n + 1]`.
    transit_starts: NDArray[np.int64]
    transit_spots: NDArray[np.int64]
    transit_chances: NDArray[np.float64]
    delays: NDArray[np.float64]
    #: The first spot of each map, and then `spots`.
    map_starts: tuple[int, ...]

    @property
    def rows(self) -> int:
        """This is the number of spots and transits together."""
        return self.spots + len(self.delays)


def roll_counts(layout: Layout) -> dict[int, int]:
    """Return, for each sum that a walk's dice can show, in how many ways they can show it."""
    dice, die = int(layout.quest.rules["move.dice"]), int(layout.quest.rules["move.die"])
    return dict(enumerate(map(round, np.polynomial.polynomial.polypow(np.ones(die), dice)), dice))


@Entry
def _fill_journeys(
    board: Board,
    home: int,
    movement: Movement,
    over_ground: NDArray[np.int16],
    over_kind: NDArray[np.int16],
    found: Destinations,
    starts: NDArray[np.int32],
    ends: NDArray[np.int16],
) -> int:
    """Fill `starts` and `ends`. Return the number of ends, or -1 if they do not fit.

    `over_kind` gives the row for a walk that ends on each spot, and `over_ground` if the spot's kind is ground to it.
    """
    stored, rolls = 0, board.dice * (board.die - 1) + 1
    for spot in range(board.arena_start):
        can_stand = board.spot[spot] == spot and (board.kind[spot] != MOUNTAIN or board.mountains_are_entered)
        for outcome in range(rolls + board.die):
            found.count = 0
            if outcome < rolls and can_stand:
                list_walks(board, spot, home, movement, board.dice + outcome, found)
            elif outcome >= rolls and movement & RIDES and has_rides(board, spot):
                list_rides(board, spot, outcome - rolls + 1, found)
            if stored + found.count > len(ends):
                return -1
            for index in range(found.count):
                end = found.spots[index]
                if index > 0 or not found.may_stay:
                    end = over_ground[end] if kind_entered(board, found, end) == NOWHERE else over_kind[end]
                ends[stored] = end
                stored += 1
            starts[spot * (rolls + board.die) + outcome + 1] = stored
    return stored


def spots_meant(layout: Layout, destination: int, home: int | None) -> list[int]:
    """Return the spots that a destination stands for. For a hero of no particular home, OWN_HOME is each home."""
    if destination != OWN_HOME:
        return [] if destination == NOWHERE else [destination]
    return list(
        dict.fromkeys(spot for seat, spot in enumerate(layout.homes) if spot != NOWHERE and home in (None, seat))
    )


def portal_chances(layout: Layout, home: int | None) -> dict[int, float]:
    """Return the chance of each spot on the next portal card (Q5.1). Cards that name nothing are left out.

    `home` is counted from 0. For a hero of no particular home, "home" is each home equally.
    """
    copies: Counter[int] = Counter()
    for card in layout.quest.portal_cards:
        spots = spots_meant(layout, layout.card_destination(card.to), home)
        for each in spots:
            copies[each] += card.copies * _SHARES // len(spots)
    return {spot: count / copies.total() for spot, count in copies.items() if count}


def _landings(
    layout: Layout, board: Record, home: int | None, tolls: Sequence[float]
) -> tuple[NDArray[np.int16], NDArray[np.int16], list[Transit]]:
    """Return the row for a walk that ends on each spot, without and with the spot's sentences, and the transits."""
    transits = [Transit(portal_chances(layout, home))]

    def row_of(spot: int, destination: int, delay: float) -> int:
        spots = spots_meant(layout, destination, home) or [spot]
        if len(spots) == 1 and not delay:
            return spots[0]
        transits.append(Transit(dict.fromkeys(spots, 1 / len(spots)), delay))
        return layout.arena_start + len(transits) - 1

    over_ground = board["landing"][: layout.arena_start].copy()
    for start, end in layout.links.items():
        over_ground[start] = row_of(start, end, 0.0)
    over_kind = over_ground.copy()
    for number, (kind, arrival) in enumerate(zip(layout.quest.cell_kinds, arrivals_of(layout), strict=True)):
        delay = arrival.skips + (tolls[number] if tolls else 0.0)
        for spot in layout.in_play(kind.symbol) if delay or arrival.sent_to != NOWHERE else ():
            over_kind[spot] = row_of(spot, arrival.sent_to, delay)
    return over_ground, over_kind, transits


def journeys_of(layout: Layout, movement: Movement, home: int | None, tolls: Sequence[float] = ()) -> Journeys:
    """Return the journeys of the hero of this home (counted from 0). With None, the hero enters no home.

    `tolls` are turns that ending a walk on each kind of cell is taken to cost, besides those of a plain `skip`.
    """
    board, spots, rolls = board_of(layout.quest).record, layout.arena_start, roll_counts(layout)
    weights = np.array([*rolls.values(), *[1] * int(board["die"])], np.float64)
    starts, ends = np.zeros(spots * len(weights) + 1, np.int32), np.empty(MAX_MOVES, np.int16)
    over_ground, over_kind, transits = _landings(layout, board, home, tolls)
    home_spot = NOWHERE if home is None else layout.homes[home]
    found = new_record(Destinations)
    count = _fill_journeys(board, home_spot, movement, over_ground, over_kind, found, starts, ends)
    if count < 0:
        raise TooManyMovesError(f"more than {MAX_MOVES:,} possible moves")
    return Journeys(
        spots,
        len(rolls),
        weights,
        starts,
        ends[:count].copy(),
        np.array([0, *accumulate(len(transit.chances) for transit in transits)], np.int64),
        np.array([spot for transit in transits for spot in transit.chances], np.int64),
        np.array([chance for transit in transits for chance in transit.chances.values()], np.float64),
        np.array([transit.delay for transit in transits], np.float64),
        (0, *accumulate(grid.width * grid.height for grid in layout.quest.maps)),
    )
