"""Exact travel: the least expected number of turns to a spot, for a hero who chooses as well as possible."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.compiled import Entry
from engine.quest.journeys import WAYS, Journeys

LANES = 32  # targets solved together, one bit or vector lane each
EXACT = 1e-11
_FIRST_GUESS = 50.0  # any start converges, but one from above does so in far fewer sweeps
_SWEEPS_A_CALL = 4
_MOST_JUMPS = 40


def _mark_certain(
    starts: NDArray[np.int32],
    ends: NDArray[np.int16],
    die: int,
    card_spots: NDArray[np.int64],
    at_target: NDArray[np.int64],
    certain: NDArray[np.int64],
    leads_on: NDArray[np.int64],
) -> None:
    """Set a target's bit in `certain` for each spot from which no luck can keep the hero from it for ever.

    Those are the spots that lead on to the target by turns in which every roll has a choice that is still certain.
    """
    spots = len(certain) - 1
    while True:
        for spot in range(spots + 1):
            leads_on[spot] = at_target[spot]
        grew, backwards = True, False
        while grew:
            grew, backwards = False, not backwards
            for step in range(spots + 1):
                spot = spots - step if backwards else step
                found = leads_on[spot]
                for way in range(WAYS):
                    always_safe, sometimes_on = -1, 0
                    if spot == spots:
                        for card_spot in card_spots:
                            always_safe &= certain[card_spot]
                            sometimes_on |= leads_on[card_spot]
                    else:
                        for key in range((spot * WAYS + way) * die, (spot * WAYS + way + 1) * die):
                            safe = 0
                            for index in range(starts[key], starts[key + 1]):
                                safe |= certain[np.uint16(ends[index])]
                                sometimes_on |= leads_on[np.uint16(ends[index])]
                            always_safe &= safe
                    found |= always_safe & sometimes_on & certain[spot]
                grew = grew or found != leads_on[spot]
                leads_on[spot] = found
        shrank = False
        for spot in range(spots + 1):
            shrank = shrank or certain[spot] != leads_on[spot]
            certain[spot] = leads_on[spot]
        if not shrank:
            return


def _improve(
    starts: NDArray[np.int32],
    ends: NDArray[np.int16],
    die: int,
    card_spots: NDArray[np.int64],
    card_chances: NDArray[np.float64],
    unknown: NDArray[np.int64],
    tolerance: float,
    turns: NDArray[np.float64],
    scratch: NDArray[np.float64],
) -> bool:
    """Some sweeps of value iteration over the lanes that `unknown` marks. True once no value moves any more."""
    spots, lanes = turns.shape[0] - 1, turns.shape[1]
    best, total, least = scratch[0], scratch[1], scratch[2]
    for sweep in range(_SWEEPS_A_CALL):
        settled = True
        for lane in range(lanes):
            if unknown[spots] >> lane & 1:
                turns[spots, lane] = 0.0
                for card in range(len(card_spots)):
                    turns[spots, lane] += card_chances[card] * turns[card_spots[card], lane]
        for step in range(spots):
            spot = spots - 1 - step if sweep & 1 else step
            if unknown[spot] == 0:
                continue
            for lane in range(lanes):
                least[lane] = np.inf
            for way in range(WAYS):
                first = (spot * WAYS + way) * die
                if starts[first] == starts[first + 1]:
                    continue
                for lane in range(lanes):
                    total[lane] = 0.0
                for key in range(first, first + die):
                    if lanes == 1:
                        lowest = np.inf
                        for index in range(starts[key], starts[key + 1]):
                            value = turns[np.uint16(ends[index]), 0]
                            lowest = value if value < lowest else lowest
                        total[0] += lowest
                        continue
                    for lane in range(lanes):
                        best[lane] = np.inf
                    # Four choices at a time, because starting the vector loop costs more than running it.
                    last = starts[key + 1] - 1
                    for index in range(starts[key], last + 1, 4):
                        a, b = turns[np.uint16(ends[index])], turns[np.uint16(ends[min(index + 1, last)])]
                        c = turns[np.uint16(ends[min(index + 2, last)])]
                        d = turns[np.uint16(ends[min(index + 3, last)])]
                        for lane in range(lanes):
                            one = a[lane] if a[lane] < b[lane] else b[lane]
                            other = c[lane] if c[lane] < d[lane] else d[lane]
                            one = one if one < other else other
                            best[lane] = one if one < best[lane] else best[lane]
                    for lane in range(lanes):
                        total[lane] += best[lane]
                for lane in range(lanes):
                    least[lane] = min(least[lane], 1.0 + total[lane] / die)
            for lane in range(lanes):
                if unknown[spot] >> lane & 1:
                    settled &= abs(least[lane] - turns[spot, lane]) <= tolerance
                    turns[spot, lane] = least[lane]
        if settled:
            return True
    return False


_mark_certain_compiled = Entry(_mark_certain, checked=False)
_improve_compiled = Entry(_improve, checked=False)


def expected_turns(journeys: Journeys, targets: Sequence[int], tolerance: float = EXACT) -> NDArray[np.float64]:
    """A row for each end of `journeys` and a column for each target; infinite where arrival is not certain."""
    blocks = [targets[first : first + LANES] for first in range(0, len(targets), LANES)]
    return np.hstack([_solve(journeys, block, tolerance) for block in blocks])


def _solve(journeys: Journeys, targets: Sequence[int], tolerance: float) -> NDArray[np.float64]:
    rows, lanes = journeys.spots + 1, 1 if len(targets) == 1 else LANES
    graph = journeys.starts, journeys.ends, journeys.die, journeys.card_spots
    at_target = np.zeros(rows, np.int64)
    for lane, target in enumerate(targets):
        at_target[target] |= 1 << lane
    certain = np.full(rows, (1 << len(targets)) - 1, np.int64)
    _mark_certain_compiled(*graph, at_target, certain, np.empty_like(certain))
    turns = np.where(certain[:, None] >> np.arange(lanes) & 1, _FIRST_GUESS, np.inf)
    turns[list(targets), range(len(targets))] = 0.0
    unknown, scratch = certain & ~at_target, np.empty((3, LANES))
    recent: list[NDArray[np.float64]] = []
    jumps = 0
    while not _improve_compiled(*graph, journeys.card_chances, unknown, tolerance, turns, scratch):
        if jumps < _MOST_JUMPS:
            recent.append(np.where(turns < np.inf, turns, 0.0))
        if len(recent) == 3:
            turns += _jump_ahead(*recent) if jumps else 0.0
            recent, jumps = [], jumps + 1
    return turns[:, : len(targets)]


def _jump_ahead(
    first: NDArray[np.float64], second: NDArray[np.float64], third: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Half of how far values still fall if their steps keep shrinking at this rate, as behind a portal's lottery.

    Only a short cut: the iteration carries on until it settles. Half, because it recovers slowly from too low a guess.
    """
    before, step = second - first, third - second
    rate = np.clip((step * before).sum(axis=0) / np.maximum((before * before).sum(axis=0), 1e-300), 0.0, 0.9)
    return np.asarray(np.minimum(step, 0.0) * (rate / (1 - rate) / 2))
