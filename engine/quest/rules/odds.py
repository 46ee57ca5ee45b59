"""This module works out the exact odds of a fight in which both fighters always have a shot."""

from fractions import Fraction
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.common.dice import D6
from engine.quest.rules.combat import contest_margin


def hit_chance(ties: int) -> Fraction:
    """Return the chance that the attacker wins a contest (Q8.1)."""
    margins = [contest_margin(attack, defence, ties) for attack, defence in product(range(1, D6 + 1), repeat=2)]
    return Fraction(sum(margin > 0 for margin in margins), sum(margin != 0 for margin in margins))


def _hits_needed(most_tears: int, one: Fraction | float) -> NDArray[Any]:
    """Return, by [tears, hits], the chance that exactly so many hits take so many tears."""
    chances = np.full((most_tears + 1, most_tears + 1), one * 0)
    chances[0, 0] = one
    for tears in range(1, most_tears + 1):
        for damage in range(1, D6 + 1):
            chances[tears, 1:] += chances[max(tears - damage, 0), :-1] * (one / D6)
    return chances


def _race(most_hits: int, hit: Fraction | float) -> NDArray[Any]:
    """Return, by [i, j], the chance that the fighter who shoots next makes i hits before the other makes j."""
    miss = 1 - hit
    ahead = [[hit * 0 + (i == 0)] * (most_hits + 1) for i in range(most_hits + 1)]
    for i, j in product(range(1, most_hits + 1), repeat=2):
        # One shot each; a round in which both miss changes nothing, so it is divided out.
        after_hit = 1 if i == 1 else hit * ahead[i - 1][j - 1] + miss * ahead[i - 1][j]
        ahead[i][j] = (hit * after_hit + miss * hit * ahead[i][j - 1]) / (1 - miss * miss)
    return np.array(ahead)


def first_wins(first_tears: int, second_tears: int, ties: int) -> Fraction:
    """Return the chance that the fighter who shoots first wins."""
    most = max(first_tears, second_tears)
    hits = _hits_needed(most, Fraction(1))
    return Fraction(hits[second_tears] @ _race(most, hit_chance(ties)) @ hits[first_tears])


def first_wins_table(most_tears: int, ties: int) -> NDArray[np.float64]:
    """Return `first_wins` as floats, by [first's tears, second's tears]."""
    hits = _hits_needed(most_tears, 1.0)
    table: NDArray[np.float64] = (hits @ _race(most_tears, float(hit_chance(ties))) @ hits.T).T
    return table
