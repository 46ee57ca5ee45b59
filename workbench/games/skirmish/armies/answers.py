"""This module searches for the list that does best against a given enemy, by racing lists and varying the leaders."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate
from math import ceil

from workbench.games.skirmish.armies.bouts import Bout, Referee, Score
from workbench.games.skirmish.armies.league import Mix
from workbench.games.skirmish.armies.legal_lists import Counts
from workbench.games.skirmish.armies.scenario import ArmyList, Scenario
from workbench.games.skirmish.armies.worth import Worths

#: In each generation: how many lists run in each heat, and the games that each plays there.
_HEATS = ((18, 16), (7, 32), (3, 64))
GAMES_A_GENERATION = sum(lists * games for lists, games in _HEATS)
#: A heat's games are shared among at most so many of the enemy's lists.
_ENEMIES_A_HEAT = 4
#: A list's merit counts as if it had played so many more games at the average, so that a lucky start does not lead.
_DOUBT = 16


@dataclass(frozen=True)
class Race:
    """A `Race` looks for one camp's best lists against an enemy who brings each of `enemy`'s with its chance."""

    referee: Referee
    scenario: Scenario
    worths: Worths
    camp: int
    enemy: Mix
    #: Which lists may take part.
    admits: Callable[[Counts], bool] = lambda _: True

    def run(self, known: Iterable[Counts], generations: float) -> list[ArmyList]:
        """Return the lists that were tried, the best first. `known` are good lists to start from."""
        rules, luck, scores = self.scenario.camps[self.camp], self.referee.luck, dict[Counts, Score]()
        cut = min(generations, 1) ** 0.5
        (runners, first_games), *later_heats = (
            (ceil(cut * lists), 8 * ceil(cut * games / 8)) for lists, games in _HEATS
        )
        specialists = self._promising([rules.mostly(kind, luck) for kind in rules.on_offer], runners)
        mixed = self._promising([rules.at_random(luck) for _ in range(3 * runners)], runners // 2)
        entrants = [each for each in dict.fromkeys([*known, *specialists, *mixed]) if self.admits(each)]
        for _ in range(max(1, round(generations))):
            self._heat(entrants, first_games, scores)
            for lists, games in later_heats:
                self._heat(_best_first(scores)[:lists], games, scores)
            leaders = _best_first(scores)[: _HEATS[-1][0]]
            children = dict.fromkeys(rules.varied(parent, luck) for _ in range(runners) for parent in leaders)
            entrants = [each for each in children if each not in scores and self.admits(each)][:runners]
            if not entrants:
                break
        return [ArmyList(self.camp, counts) for counts in _best_first(scores)]

    def _promising(self, lists: list[Counts], most: int) -> list[Counts]:
        return sorted(filter(self.admits, dict.fromkeys(lists)), key=lambda each: -self.worths.strength(each))[:most]

    def _heat(self, lists: list[Counts], games: int, scores: dict[Counts, Score]) -> None:
        """Play each list against the same enemies, on the same luck."""
        enemies = self._enemies(games)
        bouts = [
            Bout(ArmyList(self.camp, counts), enemy, share, number, number % 2 if len(enemies) > 2 else None)
            for counts in lists
            for number, (enemy, share) in enumerate(enemies.items())
        ]
        for bout, score in zip(bouts, self.referee.play(self.scenario, bouts), strict=True):
            scores[bout.one.counts] = scores.get(bout.one.counts, Score()) + score

    def _enemies(self, games: int) -> dict[ArmyList, int]:
        """Share out a heat's games by evenly spaced draws, which follow the chances more closely than free ones."""
        lists, ends = list(self.enemy), list(accumulate(self.enemy.values()))
        start, drawn = self.referee.luck.random(), dict[ArmyList, int]()
        for number in range(_ENEMIES_A_HEAT):
            point = (start + number) / _ENEMIES_A_HEAT * ends[-1]
            enemy = next(each for each, end in zip(lists, ends, strict=True) if point <= end)
            drawn[enemy] = drawn.get(enemy, 0) + games // _ENEMIES_A_HEAT
        return drawn


def _best_first(scores: dict[Counts, Score]) -> list[Counts]:
    usual = sum(score.merit for score in scores.values()) / max(len(scores), 1)
    return sorted(
        scores, key=lambda each: (usual - scores[each].merit) * scores[each].games / (scores[each].games + _DOUBT)
    )
