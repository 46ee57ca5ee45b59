"""This module solves travel exactly: the least expected turns to a spot, for a hero who chooses as well as possible."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from engine.quest.movement.journeys import Journeys
from engine.runtime.compiled import Entry, hot_rule

Turns = NDArray[np.float64]

LANES = 32  # targets solved together, one bit or vector lane each
EXACT = 1e-11
_FIRST_GUESS = 50.0  # any start converges, but one from above does so in far fewer sweeps
_SWEEPS_OF_A_WORLD = 64
_LAST_JUMP = 120  # cycles; plain iteration is sure to converge
_MOST_CYCLES = 500
#: For targets that lie together: the spots round them that are settled first, and the cycles that sweep outwards.
_SURROUNDINGS, _OUTWARD_CYCLES, _SORTED_CYCLES = 256, 16, 4


@hot_rule
def _outcomes_of(way: int, rolls: int, outcomes: int) -> tuple[int, int]:
    """Return the first outcome of a walk (way 0) or a ride (way 1), and the one past its last."""
    return (rolls, outcomes) if way else (0, rolls)


def _mark_certain(
    starts: NDArray[np.int32],
    ends: NDArray[np.int16],
    rolls: int,
    outcomes: int,
    transit_starts: NDArray[np.int64],
    transit_spots: NDArray[np.int64],
    at_target: NDArray[np.int64],
    certain: NDArray[np.int64],
    leads_on: NDArray[np.int64],
) -> None:
    """Set a target's bit in `certain` for each spot from which no luck can keep the hero from it for ever.

    Those are the spots that lead on to the target by turns in which every roll has a choice that is still certain.
    """
    rows = len(certain)
    spots = rows - len(transit_starts) + 1
    while True:
        for spot in range(rows):
            leads_on[spot] = at_target[spot]
        grew, backwards = True, False
        while grew:
            grew, backwards = False, not backwards
            for step in range(rows):
                spot = rows - 1 - step if backwards else step
                found = leads_on[spot]
                if found == certain[spot]:
                    continue
                for way in range(2):
                    always_safe, sometimes_on = -1, 0
                    if spot >= spots:
                        for index in range(transit_starts[spot - spots], transit_starts[spot - spots + 1]):
                            always_safe &= certain[transit_spots[index]]
                            sometimes_on |= leads_on[transit_spots[index]]
                    else:
                        first, stop = _outcomes_of(way, rolls, outcomes)
                        for key in range(spot * outcomes + first, spot * outcomes + stop):
                            safe = 0
                            for index in range(starts[key], starts[key + 1]):
                                safe |= certain[np.uint16(ends[index])]
                                sometimes_on |= leads_on[np.uint16(ends[index])]
                            always_safe &= safe
                    found |= always_safe & sometimes_on & certain[spot]
                grew = grew or found != leads_on[spot]
                leads_on[spot] = found
        shrank = False
        for spot in range(rows):
            shrank = shrank or certain[spot] != leads_on[spot]
            certain[spot] = leads_on[spot]
        if not shrank:
            return


@hot_rule
def _sweep(
    starts: NDArray[np.int32],
    ends: NDArray[np.int16],
    rolls: int,
    weights: NDArray[np.float64],
    spots: NDArray[np.int64],
    backwards: bool,
    unknown: NDArray[np.int64],
    turns: Turns,
    scratch: Turns,
) -> float:
    """Do a step of value iteration for some spots, in the lanes that `unknown` marks. Return the largest change."""
    lanes, change = turns.shape[1], 0.0
    best, total, least = scratch[0], scratch[1], scratch[2]
    for step in range(len(spots)):
        spot = spots[len(spots) - 1 - step if backwards else step]
        for lane in range(lanes):
            least[lane] = np.inf
        for way in range(2):
            first, stop = _outcomes_of(way, rolls, len(weights))
            if starts[spot * len(weights) + first] == starts[spot * len(weights) + stop]:
                continue
            for lane in range(lanes):
                total[lane] = 0.0
            throws, stays = 0.0, 0.0
            for outcome in range(first, stop):
                key, weight = spot * len(weights) + outcome, weights[outcome]
                throws += weight
                last = starts[key + 1] - 1
                if last == starts[key] and ends[last] == spot:
                    stays += weight  # solved for below, which spares a narrow passage hundreds of sweeps
                elif lanes == 1:
                    lowest = np.inf
                    for index in range(starts[key], last + 1):
                        value = turns[np.uint16(ends[index]), 0]
                        lowest = value if value < lowest else lowest
                    total[0] += weight * lowest
                else:
                    for lane in range(lanes):
                        best[lane] = np.inf
                    # Four choices at a time, because starting the vector loop costs more than running it.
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
                        total[lane] += weight * best[lane]
            if stays < throws:
                share = 1.0 / (throws - stays)
                for lane in range(lanes):
                    value = (throws + total[lane]) * share
                    least[lane] = value if value < least[lane] else least[lane]
        row, open_lanes = turns[spot], unknown[spot]
        for lane in range(lanes):
            is_open = open_lanes >> lane & 1 == 1
            best[lane] = abs(least[lane] - row[lane]) if is_open else 0.0
            row[lane] = least[lane] if is_open else row[lane]
        for lane in range(lanes):
            change = best[lane] if best[lane] > change else change
    return change


def _improve(
    starts: NDArray[np.int32],
    ends: NDArray[np.int16],
    rolls: int,
    weights: NDArray[np.float64],
    transit_starts: NDArray[np.int64],
    transit_spots: NDArray[np.int64],
    transit_chances: NDArray[np.float64],
    delays: NDArray[np.float64],
    at_target: NDArray[np.int64],
    order: NDArray[np.int64],
    groups: NDArray[np.int64],
    unknown: NDArray[np.int64],
    tolerance: float,
    turns: Turns,
    scratch: Turns,
) -> float:
    """Go once through the groups: (first, stop, sweeps) of `order`. Return the largest change of a first sweep.

    A group is swept again while that still changes much, so that a small, slow part does not hold up the whole.
    """
    spots, change = turns.shape[0] - len(delays), 0.0
    for group in groups:
        enough = 0.0
        for sweep in range(group[2]):
            # The portal's draw, transit 0, joins all the maps, so it is settled only between groups.
            for transit in range(min(sweep, 1), len(delays)):
                for lane in range(turns.shape[1]):
                    if unknown[spots + transit] >> lane & 1:
                        total = 0.0
                        for index in range(transit_starts[transit], transit_starts[transit + 1]):
                            spot = transit_spots[index]
                            delay = 0.0 if at_target[spot] >> lane & 1 else delays[transit]
                            total += transit_chances[index] * (turns[spot, lane] + delay)
                        turns[spots + transit, lane] = total
            members = order[group[0] : group[1]]
            moved = _sweep(starts, ends, rolls, weights, members, sweep & 1 == 1, unknown, turns, scratch)
            if sweep == 0:
                change, enough = max(change, moved), max(tolerance, moved / 8)
            if moved <= enough:
                break
    return change


def _number_outwards(
    starts: NDArray[np.int32],
    ends: NDArray[np.int16],
    outcomes: int,
    queue: NDArray[np.int64],
    places: NDArray[np.int64],
) -> None:
    """Give each spot its place as the two shortest walks reach it. The spots that have one begin the queue."""
    spots, count, done = len(places), 0, 0
    for spot in range(spots):
        count += places[spot] < spots
    while done < count:
        key = queue[done] * outcomes
        done += 1
        for index in range(starts[key], starts[key + 2]):
            end = ends[index]
            if end < spots and places[end] == spots:
                places[end], queue[count] = count, end
                count += 1


_number_outwards_compiled = Entry(_number_outwards)
_mark_certain_compiled = Entry(_mark_certain, checked=False)
_improve_compiled = Entry(_improve, checked=False)


def expected_turns(journeys: Journeys, targets: Sequence[int], tolerance: float = EXACT, rough: bool = False) -> Turns:
    """Return expected turns, with a row for each end of `journeys` and a column for each target.

    They are infinite where arrival is not certain. The iteration ends when no value changes by more than `tolerance`.
    If that takes too long they are solved another way, unless they may be `rough`: then very long times come out short.
    """
    blocks = [targets[first : first + LANES] for first in range(0, len(targets), LANES)]
    return np.hstack([np.empty((journeys.rows, 0)), *(_solve(journeys, b, tolerance, rough) for b in blocks)])


def expected_turns_to_patch(journeys: Journeys, targets: Sequence[int], tolerance: float) -> Turns:
    """Return what `expected_turns` does, for up to LANES different targets. It is quicker if they lie together."""
    return _solve(journeys, targets, tolerance, False, is_patch=True)


def _solve(journeys: Journeys, targets: Sequence[int], tolerance: float, rough: bool, is_patch: bool = False) -> Turns:
    rows, lanes = journeys.rows, 1 if len(targets) == 1 else LANES
    moves = journeys.starts, journeys.ends, journeys.rolls
    transits = journeys.transit_starts, journeys.transit_spots
    at_target = np.zeros(rows, np.int64)
    for lane, target in enumerate(targets):
        at_target[target] |= 1 << lane
    certain = np.full(rows, (1 << len(targets)) - 1, np.int64)
    _mark_certain_compiled(*moves, len(journeys.weights), *transits, at_target, certain, np.empty_like(certain))
    is_certain = certain[:, None] >> np.arange(lanes) & 1 == 1
    turns = np.where(is_certain, _FIRST_GUESS, np.inf)
    turns[list(targets), range(len(targets))] = 0.0
    unknown, scratch = certain & ~at_target, np.empty((3, LANES))
    order = np.flatnonzero(unknown[: journeys.spots])
    main, *worlds = pairwise(np.searchsorted(order, journeys.map_starts))
    groups = np.array([(*main, 2), *((*world, _SWEEPS_OF_A_WORLD) for world in worlds)])
    graph = *moves, journeys.weights, *transits, journeys.transit_chances, journeys.delays
    if is_patch:
        # The wait for an exact roll takes most of the sweeps, and concerns only the targets' surroundings.
        # Once those are settled, a sweep from near to far gives nearly every spot its final value.
        outwards = order.copy()
        on_main = outwards[: main[1]]
        on_main[:] = on_main[np.argsort(_places_from(journeys, targets)[on_main], kind="stable")]
        near_first = np.array([*[(0, min(_SURROUNDINGS, main[1]), 8)] * 3, (*main, 1), *groups[1:]])
        for cycle in range(_OUTWARD_CYCLES):
            if (
                _improve_compiled(*graph, at_target, outwards, near_first, unknown, tolerance, turns, scratch)
                <= tolerance
            ):
                return turns[:, : len(targets)]
            if cycle < _SORTED_CYCLES:
                on_main[:] = on_main[np.argsort(turns.min(axis=1)[on_main], kind="stable")]
    recent: list[Turns] = []
    for cycle in range(_MOST_CYCLES):
        change = _improve_compiled(*graph, at_target, order, groups, unknown, tolerance, turns, scratch)
        if change <= tolerance:
            break
        if 2 <= cycle < _LAST_JUMP:
            recent.append(np.where(is_certain, turns, 0))
        if len(recent) == 3:
            turns += _jump_ahead(*recent)
            recent = []
    if change > tolerance and not rough:
        from engine.quest.movement.policy_iteration import solve_by_policies  # SciPy is slow to load.

        return np.column_stack(
            [solve_by_policies(journeys, target, turns[:, lane]) for lane, target in enumerate(targets)]
        )
    return turns[:, : len(targets)]


def _places_from(journeys: Journeys, targets: Sequence[int]) -> NDArray[np.int64]:
    """Rank the spots roughly by their distance from the targets. Only the speed of the iteration depends on it."""
    queue, places = np.empty(journeys.spots, np.int64), np.full(journeys.spots, journeys.spots, np.int64)
    queue[: len(targets)], places[list(targets)] = targets, range(len(targets))
    _number_outwards_compiled(journeys.starts, journeys.ends, len(journeys.weights), queue, places)
    return places


def _jump_ahead(first: Turns, second: Turns, third: Turns) -> Turns:
    """Guess how far values still go if their steps keep shrinking at this rate, as behind a portal's lottery.

    It is a short cut: the iteration carries on until it settles. It recovers slowly from too low a guess, so a jump
    down is cut short.
    """
    before, step = second - first, third - second
    rate = np.clip(np.einsum("ij,ij->j", step, before) / (np.einsum("ij,ij->j", before, before) + 1e-30), 0.0, 0.999)
    steps_left = rate / (1 - rate)
    down, up = 0.7 * np.minimum(steps_left, 30), np.minimum(steps_left, 200) * (rate > 0.7)
    return np.asarray(np.where(step < 0, down, up) * step)


def chances_within(journeys: Journeys, target: int, most_turns: int) -> NDArray[np.float64]:
    """Return, by [k, spot], the best chance of arriving within k turns, for k from 0 to `most_turns`."""
    spots, rolls, weights = journeys.spots, journeys.rolls, journeys.weights
    chances = np.zeros((most_turns + 1, spots))
    chances[:, target] = 1.0
    is_open = np.diff(journeys.starts) > 0
    first_ends, by_roll = journeys.starts[:-1][is_open], np.zeros(len(is_open))
    by_spot = by_roll.reshape(spots, -1)
    transits = np.repeat(np.arange(len(journeys.delays)), np.diff(journeys.transit_starts))
    delays = np.where(journeys.transit_spots == target, 0, journeys.delays[transits]).astype(np.int64)
    for turns in range(1, most_turns + 1):
        # Too long a delay leaves the chance of no turns at all, which is 0 anywhere but at the target.
        onward = chances[np.maximum(turns - 1 - delays, 0), journeys.transit_spots] * journeys.transit_chances
        after = np.append(chances[turns - 1], np.bincount(transits, onward, len(journeys.delays)))
        by_roll[is_open] = np.maximum.reduceat(after[journeys.ends], first_ends) if len(first_ends) else 0.0
        walking = by_spot[:, :rolls] @ weights[:rolls] / weights[:rolls].sum()
        chances[turns] = np.maximum(walking, by_spot[:, rolls:].mean(axis=1))
        chances[turns, target] = 1.0
    return chances
