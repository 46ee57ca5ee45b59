"""This module plays the few games of one table of learners, here or on a cluster's worker."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from workbench.analysis.training.syllabus import syllabus_of
from workbench.model.design import Design
from workbench.model.made_bots import Lessons

#: Dealing a game and counting its figures take about as long as so many turns or decisions.
_WORK_OF_A_DEAL = 30
#: A player alone nearly always wins, so there a win counts for less the later it comes: half after so many rounds.
_HALF_A_WIN_ROUNDS = 30


@dataclass(frozen=True)
class Played:
    """`Played` is what training keeps of one table's games. Each array has a row a seat, and a column a game."""

    wins: NDArray[np.bool_]
    #: What a bot plays for: its wins, or for a player alone, early ones.
    merits: NDArray[np.float64]
    #: Its merits, with its lead if the game measures that.
    guides: NDArray[np.float64]
    #: In turns and decisions.
    work: int


@dataclass(frozen=True)
class Sparring:
    """`Sparring` is an errand: some games between default bots that have had these lessons, by seat."""

    lessons: tuple[Lessons, ...]
    seed: int
    first: int
    games: int

    def __call__(self, design: Design) -> Played:
        """Play the games, and return what training keeps of them."""
        syllabus, seats = syllabus_of(design), range(len(self.lessons))
        simulator = syllabus.simulator(self.lessons)
        columns = dict(zip(simulator.columns, simulator.play(self.seed, self.first, self.games).rows.T, strict=True))
        wins = np.array([columns["winner"] == seat + 1 for seat in seats])
        merits = wins / (1.0 if len(seats) > 1 else 1 + columns["rounds"] / _HALF_A_WIN_ROUNDS)
        leads = np.array([syllabus.lead(columns, seat) for seat in seats]) if syllabus.lead else 0.0
        work = int(columns["turns"].sum() + columns["decisions"].sum()) + _WORK_OF_A_DEAL * self.games
        return Played(wins, merits, merits + leads, work)
