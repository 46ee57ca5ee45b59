"""This module plays lists against each other, and keeps the score."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from random import Random
from typing import NamedTuple

from engine.skirmish.components import Army
from engine.skirmish.simulator import SkirmishSimulator
from workbench.analysis.figures.estimates import CONFIDENCE, Estimate, share
from workbench.analysis.runs.runner import Runner
from workbench.games.skirmish.analysis.syllabus import taught
from workbench.games.skirmish.armies.scenario import ArmyList, Scenario
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.model.design import Design
from workbench.model.made_bots import before_lessons, lessons_of
from workbench.model.run_settings import other_seed

#: The most games in one call, so that the work is shared out evenly and stops soon when it is cancelled.
_GAMES_A_CALL = 64
#: The part of a list's merit that comes from the points left. It tells apart two lists that both always win.
_MARGINS_PART = 0.2


@dataclass(frozen=True)
class Score:
    """A `Score` holds one list's results. Scores add up."""

    games: int = 0
    wins: int = 0
    losses: int = 0
    #: Summed over the games: the part of the enemy's points that it destroyed, less the part of its own that it lost.
    margin: float = 0.0
    decisions: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))

    def reversed(self) -> "Score":
        """Return the same games as the enemy saw them."""
        return replace(self, wins=self.losses, losses=self.wins, margin=-self.margin)

    @property
    def rate(self) -> float:
        """This is the share of games won, with a draw as half."""
        return 0.5 + (self.wins - self.losses) / (2 * self.games) if self.games else 0.5

    @property
    def merit(self) -> float:
        """This is what a search ranks lists by, from 0 to 1."""
        return (1 - _MARGINS_PART) * self.rate + _MARGINS_PART * (0.5 + self.margin / (2 * max(self.games, 1)))

    def estimate(self, confidence: float = CONFIDENCE) -> Estimate:
        """Estimate its share of the battles that had a winner."""
        return share(self.wins, self.wins + self.losses, confidence)


class Bout(NamedTuple):
    """A `Bout` asks for games of one list against another. In an even scenario they change ends halfway."""

    one: ArmyList
    other: ArmyList
    games: int
    #: Bouts with the same number share their luck, if they are played together.
    luck: int = 0
    #: The side that the first list takes in all the games, where setting them up twice would take too long.
    end: int | None = None


@dataclass(frozen=True)
class _Battles:
    """`_Battles` is an errand: some games of the design with two other armies. It gives the first side's score."""

    armies: tuple[Army, ...]
    bots: tuple[str, ...]
    seed: int
    first: int
    games: int

    def __call__(self, design: Design) -> Score:
        skirmish = replace(skirmish_of(design), armies=self.armies)
        simulator = SkirmishSimulator(skirmish, before_lessons(self.bots, design.game.default_bot))
        simulator = taught(simulator, [lessons_of(bot) for bot in self.bots])
        rows = dict(zip(simulator.columns, simulator.play(self.seed, self.first, self.games).rows.T, strict=True))
        costs = {profile.name: profile.cost for profile in skirmish.profiles}
        own, other = (sum(costs[unit.figure] * unit.count for unit in army.units) for army in self.armies)
        margin = float(rows["points_lost_2"].sum() / other - rows["points_lost_1"].sum() / own)
        wins, losses = (int((rows["winner"] == side).sum()) for side in (1, 2))
        return Score(self.games, wins, losses, margin, int(rows["decisions"].sum()))


class Referee:
    """A `Referee` has the bouts of one search played. No call uses the luck of an earlier one."""

    def __init__(self, runner: Runner, seed: int, bots: tuple[str, ...]) -> None:
        self.runner, self.seed, self.bots = runner, seed, bots
        #: For the search's own choices.
        self.luck = Random(seed)
        self._streams = 0

    def play(self, scenario: Scenario, bouts: Sequence[Bout]) -> list[Score]:
        """Return each bout's score, for its first list."""
        errands, owners = list[_Battles](), list[tuple[int, int]]()
        for number, bout in enumerate(bouts):
            seed, half = other_seed(self.seed, self._streams + 1 + bout.luck), bout.games // 2
            end = bout.end if scenario.even else bout.one.camp
            ends = {0: range(half), 1: range(half, bout.games)} if end is None else {end: range(bout.games)}
            for side, games in ends.items():
                lists = (bout.other, bout.one) if side else (bout.one, bout.other)
                armies = tuple(scenario.army(at, each.counts) for at, each in enumerate(lists))
                for first in games[::_GAMES_A_CALL]:
                    errands.append(_Battles(armies, self.bots, seed, first, min(_GAMES_A_CALL, games.stop - first)))
                    owners.append((number, side))
        self._streams += 1 + max((bout.luck for bout in bouts), default=0)
        scores = [Score()] * len(bouts)
        for (number, side), score in zip(owners, self.runner.play_errands(scenario.design, errands), strict=True):
            scores[number] += score.reversed() if side else score
        return scores
