"""This module estimates what each figure is worth in battle, from games between lists made at random.

A list's strength is taken as the sum of its figures' worths, and the odds of winning as a power of the two lists'
ratio of strengths. That ignores what figures do for each other, so it only suggests: games confirm.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from workbench.games.skirmish.armies.bouts import Bout, Referee, Score
from workbench.games.skirmish.armies.legal_lists import Counts
from workbench.games.skirmish.armies.scenario import ArmyList, Scenario

GAMES_A_BOUT = 8
#: Random lists spend at least this part of the budget. The spread shows what a point is worth.
_LEANEST = 0.6
#: The power that is expected before any game, and how far it and the first side's edge may well be from that.
_USUAL_POWER, _POWER_SPREAD, _EDGE_SPREAD = 4.0, 4.0, 3.0

_Vector = NDArray[np.float64]
Played = tuple[Bout, Score]


def survey(referee: Referee, scenario: Scenario, bouts: int) -> list[Played]:
    """Play so many pairs of random lists."""

    def random_list(camp: int) -> ArmyList:
        rules, luck = scenario.camps[camp], referee.luck
        return ArmyList(camp, rules.at_random(luck, round(rules.budget * luck.uniform(_LEANEST, 1))))

    pairs = [Bout(random_list(0), random_list(scenario.rival(0)), GAMES_A_BOUT, number, 0) for number in range(bouts)]
    return list(zip(pairs, referee.play(scenario, pairs), strict=True))


@dataclass(frozen=True)
class Worths:
    """`Worths` holds the logarithm of each profile's worth, in no fixed unit, and the covariance of those."""

    logs: _Vector
    covariance: _Vector

    def strength(self, counts: Counts) -> float:
        """Return the sum of a list's worths."""
        return float(np.exp(self.logs) @ counts)

    def bargain(self, scenario: Scenario, kind: int) -> tuple[float, float]:
        """Return a profile's worth for its cost as a multiple of its camp's middle one, and the standard errors from 1.

        A profile that no list has a choice about is at 1.
        """
        costs, contrasts = scenario.camps[0].costs, []
        value = self.logs - np.log(costs)
        for offer in (rules.on_offer for rules in scenario.camps):
            if kind in offer:
                contrast = np.zeros(len(costs))
                contrast[kind] += 1
                contrast[sorted(offer, key=value.__getitem__)[(len(offer) - 1) // 2]] -= 1
                contrasts.append(contrast)
        mean = np.mean(contrasts, axis=0) if contrasts else np.zeros(len(costs))
        gap, error = float(mean @ value), float(mean @ self.covariance @ mean) ** 0.5
        return exp(gap), abs(gap) / error if error else 0.0


def fit_worths(played: Sequence[Played], costs: Counts) -> Worths:
    """Find the worths that explain these games best. Where games say nothing, a figure is worth its cost."""
    ones = np.array([bout.one.counts for bout, _ in played], float)
    others = np.array([bout.other.counts for bout, _ in played], float)
    games, rates = np.array([(score.games, score.rate) for _, score in played]).T
    prior = np.array([*map(log, costs), _USUAL_POWER, 0.0])
    firmness = np.array([*[1.0] * len(costs), _POWER_SPREAD**-2, _EDGE_SPREAD**-2])

    def log_odds(guess: _Vector) -> tuple[_Vector, _Vector]:
        """Return each bout's log odds, and their slope along each unknown."""
        worths, (power, edge) = np.exp(guess[:-2]), guess[-2:]
        one, other = ones @ worths, others @ worths
        slopes = power * (ones / one[:, None] - others / other[:, None]) * worths
        return power * np.log(one / other) + edge, np.column_stack([slopes, np.log(one / other), np.ones(len(one))])

    def misfit(guess: _Vector) -> tuple[float, _Vector]:
        odds, slopes = log_odds(guess)
        surprise = -games @ (rates * log_expit(odds) + (1 - rates) * log_expit(-odds))
        pull = firmness * (guess - prior)
        return surprise + pull @ (guess - prior) / 2, slopes.T @ (games * (expit(odds) - rates)) + pull

    bounds = [(each - 8, each + 8) for each in prior[:-2]] + [(0.1, 40), (-20, 20)]
    best = minimize(misfit, prior, jac=True, method="L-BFGS-B", bounds=bounds).x
    odds, slopes = log_odds(best)
    spread = games * expit(odds) * expit(-odds)
    # A bout's games share what the model misses about its two lists, so they tell less than independent games would.
    excess = max(1.0, float(np.square(games * (rates - expit(odds))).sum() / spread.sum()))
    information = slopes.T @ (slopes * spread[:, None]) / excess + np.diag(firmness)
    return Worths(best[:-2], np.linalg.inv(information)[:-2, :-2])
