"""This module shows how much each figure rests on the bots, by its range over several good ways of playing."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from workbench.analysis.figures.estimate_text import UNIT_SUFFIXES, games_text, value_text
from workbench.analysis.figures.estimates import Estimate, each_of
from workbench.analysis.figures.metrics import KeyFigure, turn_seconds
from workbench.analysis.runs.results import Results
from workbench.analysis.runs.runner import Order, Runner
from workbench.analysis.training.result import Training
from workbench.model.design import Design
from workbench.model.run_settings import DEFAULT_GAMES, checked_games, checked_seed
from workbench.model.wording import listed

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class FigureRange:
    """A `FigureRange` holds one figure for each way of playing."""

    figure: KeyFigure
    #: By the name of the bot that is in every seat.
    estimates: dict[str, Estimate]
    #: Whether the two ends differ by more than luck, allowing for the number of figures and of ways.
    beyond_noise: bool

    @property
    def ends(self) -> list[Estimate]:
        """These are the lowest estimate and the highest, or none if no game gave the figure."""
        known = sorted((one for one in self.estimates.values() if not math.isnan(one.value)), key=lambda one: one.value)
        return known and [known[0], known[-1]]

    @property
    def words(self) -> str:
        """This is the range in words, as in "24 to 29 rounds"."""
        unit = self.figure.unit
        *low, high = dict.fromkeys(value_text(one, unit) for one in self.ends) or ["–"]
        return " to ".join([*(one.removesuffix(UNIT_SUFFIXES[unit]) for one in low), high])


@dataclass(frozen=True, repr=False)
class WaysOfPlay:
    """`WaysOfPlay` holds a design's figures as the usual bot plays it, and as each better, trained bot does.

    `frame()` has a row for each figure and bot, and `summary()` is what `--json` prints. `low` and `high` always bound
    a 95% interval. `runs` has the `Results` of each way, all on the same luck.

    >>> import workbench
    >>> workbench.ways("ladders", games=100).headlines[0].figure.key
    'rounds'
    """

    runs: tuple[Results, ...]
    training: Training
    seconds_per_turn: float

    def __repr__(self) -> str:
        lines = (f"{one.figure.label}: {one.words}" for one in self.headlines)
        return "\n".join([f"<Ways of playing {self.runs[0].design.name!r}: {', '.join(self.bots)}>", *lines])

    @property
    def bots(self) -> list[str]:
        """These name the ways of playing, the usual bot's first."""
        return [str(run.bots[0]) for run in self.runs]

    @cached_property
    def ranges(self) -> list[FigureRange]:
        """This has the range of every figure, the headline ones first."""
        figures, ways = self.runs[0].metrics.every_figure.values(), len(self.runs)
        confidence = each_of(len(figures) * max(ways * (ways - 1) // 2, 1))
        return [self._range(figure, confidence) for figure in figures]

    @property
    def headlines(self) -> list[FigureRange]:
        """These are the ranges of the headline figures."""
        return self.ranges[: len(self.runs[0].metrics.figures)]

    @property
    def notable(self) -> list[FigureRange]:
        """These are the headline figures' ranges, and those of the others that rest on the bots."""
        return [*self.headlines, *(one for one in self.ranges[len(self.headlines) :] if one.beyond_noise)]

    @property
    def method(self) -> str:
        """This says which ways of playing there are, and which games the figures come from."""
        if len(self.runs) == 1:
            return f"{self.training.verdict} No other good way of playing is known, so there is no range."
        usual, *trained = self.bots
        return (
            f"The ways of playing are the {usual}'s, and those that training found to beat it: {listed(trained)}. "
            f"Each sits in every seat for {games_text(self.runs[0].played)} of seed {self.runs[0].seed}."
        )

    def _range(self, figure: KeyFigure, confidence: float) -> FigureRange:
        estimates = {run: run.estimate(figure, self.seconds_per_turn) for run in self.runs}
        known = sorted(
            (run for run in self.runs if not math.isnan(estimates[run].value)), key=lambda run: estimates[run].value
        )
        change = known[-1].change(figure, known[0], confidence=confidence) if len(known) > 1 else None
        return FigureRange(
            figure, dict(zip(self.bots, estimates.values(), strict=True)), bool(change and change.beyond_noise)
        )

    def frame(self) -> "pd.DataFrame":
        """Return a frame with a row for each figure and way of playing."""
        import pandas as pd

        return pd.DataFrame(
            {"figure": one.figure.key, "label": one.figure.label, "bot": bot} | estimate.as_row()
            for one in self.ranges
            for bot, estimate in one.estimates.items()
        )

    def summary(self) -> dict[str, Any]:
        """Return what `--json` prints."""
        first = self.runs[0]
        figures = {
            one.figure.key: {
                "label": one.figure.label,
                "range": [end.value for end in one.ends],
                "beyond_noise": one.beyond_noise,
                "by_bot": {bot: estimate.as_json() for bot, estimate in one.estimates.items()},
            }
            for one in self.ranges
        }
        return {
            "design": first.design.name,
            "seed": first.seed,
            "games": first.played,
            "bots": self.bots,
            "figures": figures,
        }


def play_ways(
    runner: Runner, design: Design, games: int = DEFAULT_GAMES, seed: int = 0, seconds_per_turn: float | None = None
) -> WaysOfPlay:
    """Train a design's bots if need be, and play each good way. Cancelling raises CancelledWorkError."""
    games, seed, seconds = checked_games(games), checked_seed(seed), turn_seconds(design, seconds_per_turn)
    training = runner.train(design)
    bots = [design.game.default_bot, *[training.bot] * training.improved, *training.ways]
    runner.stage = "Other ways of playing"
    runner.plan(games * len(bots))
    return WaysOfPlay(tuple(runner.play_each(Order(design, games, seed, bot) for bot in bots)), training, seconds)
