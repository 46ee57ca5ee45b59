"""This module works out the exact odds of a fight in which both fighters always have a shot."""

from fractions import Fraction
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.common.dice import D6
from engine.quest.rules.combat import contest_margin
from engine.quest.things import Bonuses

_PLAIN = Bonuses()


def hit_chance(ties: int, edge: int = 0) -> Fraction:
    """Return the chance that the attacker wins a contest (Q8.1). `edge` is their attack less the other's defence."""
    margins = [contest_margin(own + edge, other, ties) for own, other in product(range(1, D6 + 1), repeat=2)]
    return Fraction(sum(margin > 0 for margin in margins), sum(margin != 0 for margin in margins))


def _damages(shooter: Bonuses, target: Bonuses) -> list[int]:
    """List the damage of each face of the die that does any (Q8.2)."""
    return [damage for pips in range(1, D6 + 1) if (damage := pips + shooter.damage - target.armour) > 0]


def wound_chance(ties: int, shooter: Bonuses, target: Bonuses) -> Fraction:
    """Return the chance that a shot takes any tears. A hit that armour stops is no better than a miss here."""
    return hit_chance(ties, shooter.attack - target.defence) * Fraction(len(_damages(shooter, target)), D6)


def _wounds_needed(most_tears: int, damages: list[int], one: Fraction | float) -> NDArray[Any]:
    """Return, by [tears, wounds], the chance that exactly so many wounds take so many tears."""
    chances = np.full((most_tears + 1, most_tears + 1), one * 0)
    chances[0, 0] = one
    damages = damages or [1]  # Such a shooter never wounds, so any amount will do.
    for tears in range(1, most_tears + 1):
        for damage in damages:
            chances[tears, 1:] += chances[max(tears - damage, 0), :-1] * (one / len(damages))
    return chances


def _race(most_wounds: int, own: Fraction | float, other: Fraction | float) -> NDArray[Any]:
    """Return, by [i, j], the chance that the fighter who shoots next makes i wounds before the other makes j."""
    ahead = [[own * 0 + (i == 0)] * (most_wounds + 1) for i in range(most_wounds + 1)]
    for i, j in product(range(1, most_wounds + 1), repeat=2) if own else ():
        # One shot each; a round in which both miss changes nothing, so it is divided out.
        after_wound = 1 if i == 1 else other * ahead[i - 1][j - 1] + (1 - other) * ahead[i - 1][j]
        ahead[i][j] = (own * after_wound + (1 - own) * other * ahead[i][j - 1]) / (1 - (1 - own) * (1 - other))
    return np.array(ahead)


def first_wins(
    first_tears: int, second_tears: int, ties: int, first: Bonuses = _PLAIN, second: Bonuses = _PLAIN
) -> Fraction:
    """Return the chance that the fighter who shoots first wins. If neither can wound the other, nobody does."""
    most, one = max(first_tears, second_tears), Fraction(1)
    race = _race(most, wound_chance(ties, first, second), wound_chance(ties, second, first))
    to_win = _wounds_needed(most, _damages(first, second), one)[second_tears]
    to_lose = _wounds_needed(most, _damages(second, first), one)[first_tears]
    return Fraction(to_win @ race @ to_lose)


def first_wins_table(
    most_tears: int, ties: int, first: Bonuses = _PLAIN, second: Bonuses = _PLAIN
) -> NDArray[np.float64]:
    """Return `first_wins` as floats, by [first's tears, second's tears]."""
    race = _race(most_tears, float(wound_chance(ties, first, second)), float(wound_chance(ties, second, first)))
    to_win, to_lose = (_wounds_needed(most_tears, _damages(*pair), 1.0) for pair in ((first, second), (second, first)))
    table: NDArray[np.float64] = (to_win @ race @ to_lose.T).T
    return table
