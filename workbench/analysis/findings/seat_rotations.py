"""This module plays one table of bots from every seat, so that no seat's luck is taken for a bot's."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from workbench.analysis.figures.estimates import Numbers
from workbench.analysis.figures.measures import PerGame, Share
from workbench.analysis.figures.sample import Sample
from workbench.analysis.runs.results import Example, Results
from workbench.analysis.runs.runner import Order, Runner
from workbench.model.design import Design
from workbench.model.run_settings import other_seed


def seatings(design: Design, bots: Sequence[str], games: int, seed: int) -> list[Order]:
    """Order about `games` games, shared evenly between the ways to turn the table. Each way has luck of its own."""
    tables = dict.fromkeys((*bots[turn:], *bots[:turn]) for turn in range(len(bots)))
    each = max(1, games // len(tables))
    return [Order(design, each, other_seed(seed, turn), table) for turn, table in enumerate(tables)]


class Pool:
    """A `Pool` treats several runs as one sample of independent games."""

    def __init__(self, runs: Sequence[Results]) -> None:
        self.runs = runs

    @classmethod
    def play(cls, orders: Sequence[Order], runner: Runner) -> "Pool":
        """Play the orders, and pool their games."""
        return cls(list(runner.play_each(orders)))

    @cached_property
    def sample(self) -> Sample:
        """This holds the games of all the runs, one run after another."""
        samples = [run.sample for run in self.runs]
        if len(samples) == 1:
            return samples[0]
        return Sample(
            {name: np.concatenate([one[name] for one in samples]) for name in samples[0].columns},
            {name: np.sum([one.tallies[name] for one in samples], axis=0) for name in samples[0].tallies},
            samples[0].bots,
        )

    def wins_of(self, bot: str) -> Share:
        """Return a measure of a bot's share of the games that had a winner. It fits only this pool's sample."""
        won = np.concatenate([np.array(["", *run.bots])[run.sample["winner"]] == bot for run in self.runs])
        return Share(lambda _: won, among=lambda sample: sample["winner"])

    def example(self, telling: PerGame) -> Example | None:
        """Return the first of the games for which `telling` is highest, or None if it is 0 for all."""
        scores: Numbers = telling(self.sample)
        number = int(scores.argmax())
        for run in self.runs if scores[number] else ():
            if number < run.played:
                return Example(run.bots, run.seed, number)
            number -= run.played
        return None
