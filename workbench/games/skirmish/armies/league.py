"""This module keeps a league of lists, and works out which of them a clever player would bring."""

from collections.abc import Iterable
from itertools import combinations

import numpy as np
from scipy.optimize import linprog

from workbench.games.skirmish.armies.bouts import Bout, Referee, Score
from workbench.games.skirmish.armies.scenario import ArmyList, Scenario

#: Lists, each with the chance that it is brought.
Mix = dict[ArmyList, float]
#: The part of a list's strength that comes from its results against all its rivals alike.
_WHOLE_FIELD = 0.3


class League:
    """A `League` holds lists that have each played every rival in it `games` times, each pair on luck of its own."""

    def __init__(self, referee: Referee, scenario: Scenario, games: int) -> None:
        self._referee, self.scenario, self.games = referee, scenario, games
        self.lists: list[ArmyList] = []
        self.scores: dict[tuple[ArmyList, ArmyList], Score] = {}

    def admit(self, lists: Iterable[ArmyList]) -> None:
        """Add lists, and play the pairs that are new."""
        self.lists = list(dict.fromkeys([*self.lists, *lists]))
        pairs = [
            (one, other)
            for one, other in combinations(self.lists, 2)
            if other.camp == self.scenario.rival(one.camp) and (one, other) not in self.scores
        ]
        bouts = [Bout(one, other, self.games, number) for number, (one, other) in enumerate(pairs)]
        for (one, other), score in zip(pairs, self._referee.play(self.scenario, bouts), strict=True):
            self.scores[one, other], self.scores[other, one] = score, score.reversed()

    def of_camp(self, camp: int) -> list[ArmyList]:
        """Return one camp's lists."""
        return [each for each in self.lists if each.camp == camp]

    def rivals(self, one: ArmyList) -> list[ArmyList]:
        """Return the lists that this one has played."""
        return [other for other in self.lists if (one, other) in self.scores]

    def score(self, one: ArmyList, other: ArmyList) -> Score:
        """Return the first list's score. A list is level with itself."""
        return self.scores.get((one, other), Score())

    def total(self, one: ArmyList) -> Score:
        """Return a list's score against all its rivals."""
        return sum((self.scores[one, other] for other in self.rivals(one)), Score())

    def best_mix(self, camp: int) -> Mix:
        """Return the chances with which a camp should bring its lists, to do best against the worst reply."""
        own, rivals = self.of_camp(camp), self.of_camp(self.scenario.rival(camp))
        rates = np.array([[self.score(one, other).rate for one in own] for other in rivals])
        # The unknowns are the chances, and last the rate that they make sure of.
        sure = np.column_stack([-rates, np.ones(len(rivals))])
        chances = linprog([0] * len(own) + [-1], sure, np.zeros(len(rivals)), [[1] * len(own) + [0]], [1]).x
        return {one: round(float(chance), 6) for one, chance in zip(own, chances, strict=False) if chance > 1e-6}

    def against_best(self, camp: int) -> dict[ArmyList, float]:
        """Return the rate of each of a camp's lists against the rival's best mix."""
        mix = self.best_mix(self.scenario.rival(camp))
        return {
            one: sum(chance * self.score(one, other).rate for other, chance in mix.items())
            for one in self.of_camp(camp)
        }

    def strongest_first(self, camp: int) -> list[ArmyList]:
        """Order a camp's lists by how they do against the rival's best mix, and somewhat against all rivals."""
        rates = self.against_best(camp)
        return sorted(rates, key=lambda one: -(1 - _WHOLE_FIELD) * rates[one] - _WHOLE_FIELD * self.total(one).merit)
