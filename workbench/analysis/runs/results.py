"""This module gives what a run of games came to, as estimates, pandas frames and JSON."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from workbench.analysis.figures.estimate_text import games_text
from workbench.analysis.figures.estimates import CONFIDENCE, UNKNOWN, Change, Estimate, Numbers
from workbench.analysis.figures.measures import Mean, Median, Share, TallyMeasure, Traffic, column, paired_change
from workbench.analysis.figures.metrics import Bar, Chart, KeyFigure, Metrics, ThingFigure, Unit
from workbench.analysis.figures.sample import Sample
from workbench.files.designs.looks import blank_to_bots
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.play.processor_share import current_share

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Example:
    """An `Example` names one game of a run, so that it can be replayed."""

    bots: tuple[str, ...]
    seed: int
    number: int


_ESTIMATE_COLUMNS = ["value", "low", "high", "games"]
_GAMES_PER_SEARCH_STEP = 64


class Results:
    """`Results` holds games 0 to `played` - 1 of one design, seed and choice of bots.

    `games`, `figures()` and `frame(key)` are pandas frames, and `summary()` is what `--json` prints. `low` and `high`
    always bound a 95% interval.

    >>> import workbench
    >>> results = workbench.simulate("ooo", games=50, seed=1)
    >>> len(results.games)
    50
    >>> list(results.frame())
    ['label', 'value', 'low', 'high', 'games']
    """

    def __init__(self, design: Design, seed: int, metrics: Metrics, sample: Sample, seconds: float) -> None:
        self.design = design
        self.seed = seed
        self.metrics = metrics
        self.sample = sample
        self.seconds = seconds
        self.bots = sample.bots
        self.played = len(sample)
        self.seconds_per_turn: float = metrics.pace.usual
        self._bars: dict[str, list[tuple[Bar, Estimate]]] = {}

    def __repr__(self) -> str:
        return f"<Results of {games_text(self.played)} of {self.design.name!r}, seed {self.seed}>"

    @cached_property
    def games(self) -> "pd.DataFrame":
        """This frame has a row for each game.

        With the design, bots and seed, the number in `game` is enough to play it again.
        """
        import pandas as pd

        columns: dict[str, Any] = {
            "game": np.arange(self.played, dtype=np.int32),
            "finished": self.metrics.finished(self.sample).astype(np.bool_),
        }
        for name, values in self.sample.columns.items():
            words = self.metrics.words.get(name)
            columns[name] = _in_words(values, words) if words else values.copy()
            if name == "winner":
                columns["winning_bot"] = _in_words(values, (None, *self.bots))
        return pd.DataFrame(columns, copy=False)

    def figures(self, seconds_per_turn: float | None = None) -> "pd.DataFrame":
        """Return a frame with a row for each headline figure."""
        import pandas as pd

        rows = {
            figure.key: {"label": figure.label} | self.estimate(figure, seconds_per_turn).as_row()
            for figure in self.metrics.figures
        }
        return pd.DataFrame.from_dict(rows, orient="index")

    @property
    def charts(self) -> tuple[str, ...]:
        """These are the keys that `frame` and `plot` take."""
        return tuple(self.metrics.charts)

    def frame(self, key: str | None = None) -> "pd.DataFrame":
        """Return the numbers of one chart, with a row for each bar. Without a key, it is the wins by seat."""
        import pandas as pd

        rows = [
            {"label": bar.label, "series": bar.series} | one.as_row() for bar, one in self.bars(self.chart_named(key))
        ]
        series = ["series"] if any(row["series"] for row in rows) else []
        return pd.DataFrame(rows, columns=["label", *series, *_ESTIMATE_COLUMNS])

    def summary(self, seconds_per_turn: float | None = None) -> dict[str, Any]:
        """Return the main figures as plain JSON values."""
        sample, wins_key = self.sample, self.metrics.wins_key
        rounds, ended = column("rounds"), self.metrics.finished
        lengths = {
            "mean": Mean(rounds, ended=ended, tolerated=self.metrics.few_at_limit).estimate(sample),
            "median": Median(rounds, ended).estimate(sample),
        }
        finished = Share(self.metrics.finished)
        return {
            "design": self.design.name,
            "seed": self.seed,
            "bots": list(self.bots),
            **blank_to_bots(self.design),
            "games": self.played,
            "finished": int(np.count_nonzero(finished.select(sample))),
            "rounds": {name: one.value for name, one in lengths.items()},
            "rounds_at_least": {name: one.bound is not None for name, one in lengths.items()},
            wins_key: np.bincount(sample["winner"], minlength=len(self.bots) + 1)[1:].tolist(),
            **self.metrics.summary(sample),
            "turns": int(sample["turns"].sum(dtype=np.int64)),
            "decisions": int(sample["decisions"].sum(dtype=np.int64)),
            "seconds": self.seconds,
            "seconds_per_turn": self.turn_seconds(seconds_per_turn),
            "intervals": {
                "finished": finished.estimate(sample).as_json(),
                "rounds": {name: one.as_json() for name, one in lengths.items()},
                wins_key: [one.as_json() for _, one in self.bars(self.chart_named(wins_key))],
            },
            "figures": {one.key: self.estimate(one, seconds_per_turn).as_json() for one in self.metrics.figures},
        }

    def head(self, games: int) -> "Results":
        """Return the first games alone. They give figures, but no chart that rests on a tally."""
        return Results(self.design, self.seed, self.metrics, self.sample.head(games), self.seconds)

    def turn_seconds(self, chosen: float | None = None) -> float:
        """Return the seconds that a turn takes at the table: the run's own, unless others were chosen."""
        return self.seconds_per_turn if chosen is None else chosen

    def estimate(self, figure: KeyFigure, seconds_per_turn: float | None = None) -> Estimate:
        """Estimate a figure in its own unit, so that a playing time is in minutes."""
        return self._in_its_unit(_bounded(figure.measure.estimate(self.sample), figure.unit), figure, seconds_per_turn)

    def change(
        self,
        figure: KeyFigure,
        before: "Results",
        seconds_per_turn: float | None = None,
        confidence: float = CONFIDENCE,
    ) -> Change | None:
        """Estimate how a figure differs from `before`, over the games both have. It is None if `before` lacks it."""
        old = self.metrics.counterparts(before.metrics).get(figure.key)
        if old is None or before.design.game.name != self.design.game.name:
            return None
        change = paired_change(old.measure, before.sample, figure.measure, self.sample, confidence)
        return Change(self._in_its_unit(change.difference, figure, seconds_per_turn), change.identical)

    def bars(self, chart: Chart) -> list[tuple[Bar, Estimate]]:
        """Return each bar of a chart with its estimate."""
        if chart.key not in self._bars:
            self._bars[chart.key] = [
                (bar, _bounded(bar.measure.estimate(self.sample), chart.unit)) for bar in chart.bars(self.sample)
            ]
        return self._bars[chart.key]

    def of_thing(self, kind: str, thing_id: str) -> list[tuple[ThingFigure, Estimate]]:
        """Return each figure of one thing, such as an item, with its estimate."""
        figures = self.metrics.things.get((kind, thing_id), ())
        return [(figure, _bounded(figure.measure.estimate(self.sample), figure.unit)) for figure in figures]

    def example(self, bar: Bar) -> int | None:
        """Return the number of the first game that counts towards a bar, if any does."""
        if isinstance(bar.measure, TallyMeasure):
            slots = bar.measure.slots if isinstance(bar.measure, Traffic) else (bar.measure.slot,)
            return self._first_to_touch(bar.measure.tally, list(slots))
        behind = bar.measure.select(self.sample)
        return int(behind.argmax()) if behind.any() else None

    def notable_games(self) -> dict[str, int | None]:
        """Return the numbers of the shortest and longest finished games, a typical one, and one at the round limit."""
        rounds, finished = self.sample["rounds"], self.metrics.finished(self.sample).astype(np.bool_)
        ended = np.flatnonzero(finished)
        return {
            "shortest": int(ended[rounds[ended].argmin()]) if len(ended) else None,
            "typical": int(Median(column("rounds")).select(self.sample).argmax()) if self.played else None,
            "longest": int(ended[rounds[ended].argmax()]) if len(ended) else None,
            "unfinished": None if finished.all() else int(finished.argmin()),
        }

    def _in_its_unit(self, estimate: Estimate, figure: KeyFigure, seconds_per_turn: float | None) -> Estimate:
        if figure.unit != "minutes":
            return estimate
        if estimate.bound:  # A stalled game may have few turns, so their time would pass for a short evening.
            return replace(UNKNOWN, games=estimate.games, bound=estimate.bound)
        return estimate.times(self.turn_seconds(seconds_per_turn) / 60)

    def _first_to_touch(self, tally: str, slots: list[int]) -> int | None:
        """Find the first game that touched one of the slots by playing again: no tally is kept for each game."""
        if not self.sample.tallies[tally][slots, 2].any():
            return None
        simulator = self.design.game.simulator(self.design, self.bots)

        def touches(first: int, count: int) -> bool:
            with current_share().turn():
                return bool(simulator.play(self.seed, first, count).tallies[tally][slots, 2].any())

        step = _GAMES_PER_SEARCH_STEP
        start = next(first for first in range(0, self.played, step) if touches(first, step))
        return next(game for game in range(start, start + step) if touches(game, 1))

    def chart_named(self, key: str | None) -> Chart:
        """Return the chart with this key (the wins by seat for None), or raise an InputError that lists the keys."""
        charts, key = self.metrics.charts, self.metrics.wins_key if key is None else str(key)
        if unlisted := next((chart for chart in self.metrics.unlisted if chart.key == key), None):
            return unlisted
        if key not in charts:
            raise InputError(f'There is no chart "{key}".{did_you_mean(key, charts)} The charts: {", ".join(charts)}.')
        return charts[key]


def _bounded(estimate: Estimate, unit: Unit) -> Estimate:
    """Stop a share's interval at 100%. A share that is estimated as a mean can have one that runs past it."""
    return replace(estimate, high=1.0) if unit == "share" and estimate.high > 1 else estimate


def _in_words(codes: Numbers, words: Sequence[str | None]) -> "pd.Categorical[str]":
    import pandas as pd

    categories = [word for word in dict.fromkeys(words) if word is not None]
    recoded = np.array([-1 if word is None else categories.index(word) for word in words], dtype=np.int16)
    return pd.Categorical.from_codes(recoded[codes], pd.Index(categories))
