"""This module lays rectangles on pages, so that straight cuts part them."""

from collections.abc import Sequence
from dataclasses import dataclass

_GAP = 2
_ROUNDING = 1e-6


@dataclass(frozen=True)
class Place:
    """A `Place` is where a rectangle lies: its page from 0, its top left corner, and whether it is on its side."""

    page: int
    x: float
    y: float
    turned: bool


def pack(sizes: Sequence[tuple[float, float]], width: float, height: float) -> list[Place]:
    """Return a place for each size, which must fit a page one way or the other.

    Pages are numbered in the order of `sizes`.
    """
    # Each free space is its page, left, top, width and height.
    free: list[tuple[int, float, float, float, float]] = []
    places: dict[int, Place] = {}
    pages = 0
    for index in sorted(range(len(sizes)), key=lambda index: -sizes[index][0] * sizes[index][1]):
        empty = (pages, 0.0, 0.0, width, height)
        ways = ((False, *sizes[index]), (True, *sizes[index][::-1]))
        space, turned, across, down = next(
            (space, turned, across, down)
            for space in (*free, empty)
            for turned, across, down in ways
            if across <= space[3] + _ROUNDING and down <= space[4] + _ROUNDING
        )
        if space is empty:
            pages += 1
        else:
            free.remove(space)
        page, x, y, room_across, room_down = space
        places[index] = Place(page, x, y, turned)
        right, below = room_across - across - _GAP, room_down - down - _GAP
        # Cut first the way that leaves the larger space whole.
        beside_is_whole = right * room_down > below * room_across
        free.append((page, x + across + _GAP, y, right, room_down if beside_is_whole else down))
        free.append((page, x, y + down + _GAP, across if beside_is_whole else room_across, below))
    in_order = [places[index] for index in range(len(sizes))]
    numbers = {page: number for number, page in enumerate(dict.fromkeys(place.page for place in in_order))}
    return [Place(numbers[place.page], place.x, place.y, place.turned) for place in in_order]
