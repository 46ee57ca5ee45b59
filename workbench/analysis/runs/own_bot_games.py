"""This module plays a run in which a designer's own bot has a seat. It is plain Python, and so is slow."""

from collections.abc import Sequence
from typing import Any, cast

from engine.common.batch import Batch
from engine.common.simulating import BotGames
from workbench.model.design import Design
from workbench.play.script_writing import play_out


class OwnBotGames:
    """`OwnBotGames` is a `Simulator` that plays each game as a script, and then has the engine count its figures."""

    def __init__(self, design: Design, bots: Sequence[str]) -> None:
        self._design, self._bots = design, bots
        self._counter = cast(BotGames[Any, Any], design.game.simulator(design, [design.game.default_bot] * len(bots)))
        self.columns = self._counter.columns

    def play(self, seed: int, first: int, count: int) -> Batch:
        """Play games `first` to `first + count - 1`."""
        ends = (play_out(self._design, seed, number, self._bots)[1] for number in range(first, first + count))
        return self._counter.count(seed, first, [end.actions for end in ends])
