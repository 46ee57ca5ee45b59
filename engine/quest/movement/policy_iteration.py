"""This module solves travel on boards where progress is so rare that value iteration would take millions of sweeps.

It fixes the choices that look best, solves the linear equations of a hero who keeps to them, and chooses again.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, identity
from scipy.sparse.linalg import splu

from engine.quest.movement.journeys import Journeys

#: Early choices may lead in circles for ever. So the equations let a hero give up with this chance in each turn.
_GIVING_UP = 1e-12
_SETTLED = 1e-9  # of a value
_MOST_ROUNDS = 200


def _best_choices(journeys: Journeys, turns: NDArray[np.float64]) -> csr_array:
    """Return the chance that a turn leads from each row to each other, for a hero who believes `turns`."""
    spots, outcomes, rolls = journeys.spots, len(journeys.weights), journeys.rolls
    sizes = np.diff(journeys.starts)
    keys, ahead = np.flatnonzero(sizes), turns[journeys.ends]
    firsts, least, chosen = journeys.starts[keys], np.full(len(sizes), np.inf), np.zeros(len(sizes), np.int64)
    least[keys] = np.minimum.reduceat(ahead, firsts)
    bests = np.flatnonzero(ahead == np.repeat(least, sizes))
    chosen[keys] = journeys.ends[bests[np.searchsorted(bests, firsts)]]
    is_ride = np.arange(outcomes) >= rolls
    shares = journeys.weights / np.where(is_ride, journeys.weights[rolls:].sum(), journeys.weights[:rolls].sum())
    expected = least.reshape(spots, outcomes) * shares
    rides = expected[:, rolls:].sum(axis=1) < expected[:, :rolls].sum(axis=1)
    chances = np.where(rides[:, None] == is_ride, shares, 0.0)
    starts = np.concatenate([np.arange(spots) * outcomes, len(sizes) + journeys.transit_starts])
    entries = np.append(chances, journeys.transit_chances), np.append(chosen, journeys.transit_spots), starts
    return csr_array(entries, shape=(journeys.rows,) * 2)


def solve_by_policies(journeys: Journeys, target: int, guess: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return the expected turns from each row to a target. `guess` is infinite just where arrival is not certain."""
    turns, rows = guess.copy(), np.setdiff1d(np.flatnonzero(np.isfinite(guess)), target)
    transits = np.repeat(np.arange(len(journeys.delays)), np.diff(journeys.transit_starts))
    is_delayed = journeys.transit_chances * (journeys.transit_spots != target)
    delays = journeys.delays * np.bincount(transits, is_delayed, len(journeys.delays))
    costs = np.append(np.ones(journeys.spots), delays)[rows]
    for _ in range(_MOST_ROUNDS):
        equations = splu(
            (identity(len(rows)) * (1 + _GIVING_UP) - _best_choices(journeys, turns)[rows][:, rows]).tocsc()
        )
        solved = equations.solve(costs)
        solved += equations.solve(_GIVING_UP * solved)  # This puts back the turns that giving up saved.
        is_settled = np.allclose(solved, turns[rows], rtol=_SETTLED)
        turns[rows] = solved
        if is_settled:
            break
    return turns
