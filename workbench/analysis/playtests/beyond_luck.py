"""This module tells whether a few games by people could be the bots' games, with luck.

Many make-believe teams each play the same number of games, drawn from the bots'. A figure differs if few of those
teams have any figure that is as odd, so that all figures together raise a false alarm in under one sample of twenty.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

_TEAMS = 4_000
#: A little under 5%, since the bots' games are themselves only a sample.
_FALSE_ALARMS = 0.045

Values = NDArray[np.float64]


@dataclass(frozen=True)
class Evidence:
    """`Evidence` is one figure's value in each game. NaN marks a game that has none."""

    people: Values
    #: For each run of the bots, the value in each of its games.
    bots: Sequence[Values]
    #: Its part of the false alarms that are allowed. A larger one finds a real difference sooner.
    weight: float


def beyond_luck(figures: Sequence[Evidence], runs: Sequence[int], seed: int = 0) -> list[bool]:
    """Tell for each figure whether its mean differs by more than luck. `runs` has the run for each game by people."""
    if not figures:
        return []
    draw = np.random.default_rng(seed).integers
    totals, counts = np.zeros((2, len(figures), _TEAMS + 1))
    for game, run in enumerate(runs):
        drawn = draw(len(figures[0].bots[run]), size=_TEAMS)
        for number, figure in enumerate(figures):
            if not np.isnan(figure.people[game]):
                values = np.append(figure.people[game], figure.bots[run][drawn])  # The people are team 0.
                totals[number] += np.nan_to_num(values)
                counts[number] += ~np.isnan(values)
    means = np.round(totals / np.maximum(counts, 1), 9)
    tails = np.minimum(rankdata(means, "max", axis=1), rankdata(-means, "max", axis=1))
    oddness = tails / np.array([[figure.weight] for figure in figures])
    oddest = oddness.min(axis=0)
    return [bool(np.mean(oddest <= own) <= _FALSE_ALARMS) for own in oddness[:, 0]]
