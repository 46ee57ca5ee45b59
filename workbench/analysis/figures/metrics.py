"""This module lets a game declare its figures and charts. Tables, JSON, frames and Plotly figures all read these."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, Literal, Protocol, cast

from engine.common.grid import Map
from workbench.analysis.figures.measures import GameMeasure, Measure, PerGame
from workbench.analysis.figures.sample import Sample
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.legend import Symbol
from workbench.model.run_settings import MAX_SECONDS_PER_TURN, SECONDS_PER_TURN

#: A "share" is shown in percent, and a "gap" between shares in points. "minutes" are measured in turns.
Unit = Literal["share", "gap", "count", "rounds", "minutes"]


@dataclass(frozen=True)
class KeyFigure:
    """A `KeyFigure` is a named figure that can be shown, compared, swept and tuned."""

    key: str
    label: str
    help: str
    measure: GameMeasure
    unit: Unit
    #: The name of the seat that it is about, if any. Another design may have that seat under another key.
    seat: str = ""
    #: False if the design lacks what it measures. It can still be asked for, and compared with a design that has that.
    in_play: bool = True


def figure_among(figures: Mapping[str, KeyFigure], key: str) -> KeyFigure:
    """Return the figure with this key, or raise an InputError that lists the keys."""
    if key not in figures:
        hint = did_you_mean(str(key), figures)
        raise InputError(f"There is no figure {shown(key)}.{hint} The figures: {', '.join(figures)}.")
    return figures[key]


@dataclass(frozen=True)
class Bar:
    """A `Bar` is one figure of a chart: a bar, a point of a line or a spot of a map.

    Bars of one `series` share a colour.
    """

    label: str
    measure: Measure
    series: str = ""

    @property
    def full_label(self) -> str:
        """The label is followed by the series, if the bar has one."""
        return ", ".join(filter(None, (self.label, self.series)))


@dataclass(frozen=True, kw_only=True)
class Chart:
    """A `Chart` declares which figures are drawn together. Its subclass says how they are drawn."""

    key: str
    title: str
    help: str
    #: What the values are, as in "Share of finished games".
    axis: str
    bars: Callable[[Sample], Sequence[Bar]]
    unit: Unit = "share"
    wide: bool = False
    #: Shown in place of a chart that has no bars.
    if_empty: str = "This design has nothing to show here."


@dataclass(frozen=True, kw_only=True)
class BarChart(Chart):
    """A `BarChart` has named bars. `even` marks the share that each would have in a fair game."""

    even: float | None = None
    #: Its heading in the terminal's table, which leaves out the charts that have none.
    terminal_title: str = ""
    #: Whether the series share a row for each label. Otherwise each bar has a row, and a series is only a colour.
    side_by_side: bool = True


@dataclass(frozen=True, kw_only=True)
class Histogram(Chart):
    """A `Histogram` has bars in order along a scale called `across`."""

    across: str


@dataclass(frozen=True, kw_only=True)
class LineChart(Chart):
    """A `LineChart` has points whose labels are whole numbers on a scale called `across`."""

    across: str


@dataclass(frozen=True, kw_only=True)
class HeatMap(Chart):
    """A `HeatMap` lays its figures over the board.

    `cells` gives, for each map and each of its cells in reading order, the index of the bar that covers it.
    """

    maps: tuple[Map, ...]
    legend: tuple[Symbol, ...]
    cells: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Section:
    """A `Section` is a group of charts under one heading."""

    title: str
    help: str
    charts: tuple[Chart, ...]


@dataclass(frozen=True)
class ThingFigure:
    """A `ThingFigure` says how often one thing, such as an item or a card, comes up, or how its holders fare."""

    #: Two or three words that the value completes, such as "Holders win".
    label: str
    help: str
    measure: Measure
    unit: Unit = "share"
    #: What it would be if the thing made no difference, such as an even share of the wins.
    even: float | None = None


@dataclass(frozen=True)
class Pace:
    """A `Pace` gives the seconds that people take over a turn: a first guess, and the range of its slider."""

    usual: int = SECONDS_PER_TURN
    least: int = 1
    most: int = 180
    step: int = 1


@dataclass(frozen=True)
class Metrics:
    """`Metrics` holds all the figures and charts that a game declares for one design.

    Every simulator has the columns `winner` (a seat from 1, or 0), `rounds`, `turns` and `decisions`.

    Give `finished` to the measure of each length too, as its `ended`, so that it says when it is cut off.
    """

    figures: tuple[KeyFigure, ...]
    sections: tuple[Section, ...]
    #: Whether a game ended before the round limit. One that did may be a draw, and one that did not may have a winner.
    finished: PerGame
    #: The JSON key of the seats' wins, such as "wins_by_home".
    wins_key: str
    #: For the columns that hold codes, the words for 0, 1, 2 and so on. None stands for a missing value.
    words: Mapping[str, tuple[str | None, ...]]
    #: What a game that reached the round limit is called.
    at_limit: str = "unfinished"
    #: The `Mean.tolerated` of the average length. It is 0 unless a game that reaches the limit is truly over.
    few_at_limit: float = 0.0
    pace: Pace = Pace()
    #: Further figures that can be compared, swept and tuned, such as each seat's share of the wins.
    details: tuple[KeyFigure, ...] = ()
    #: If a design can list its seats in any order: gives this design with its seats in the order of another's.
    seated_like: Callable[[Design], Design] | None = None
    #: The figures of each thing, by its kind's key and its id. The Pieces page shows the first two under its card.
    things: Mapping[tuple[str, str], Sequence[ThingFigure]] = field(default_factory=dict)
    #: Charts of parts that this design lacks. No page shows them, but a program that asks for one still gets it.
    unlisted: tuple[Chart, ...] = ()
    #: Gives the game's own keys of `Results.summary`.
    summary: Callable[[Sample], Mapping[str, Any]] = lambda sample: {}

    @property
    def every_figure(self) -> dict[str, KeyFigure]:
        """This has the headline figures and the details, by key."""
        return {figure.key: figure for figure in (*self.figures, *self.details)}

    def figure(self, key: str) -> KeyFigure:
        """Return the figure with this key, or raise an InputError that lists the keys."""
        return figure_among(self.every_figure, key)

    def counterparts(self, other: "Metrics") -> dict[str, KeyFigure]:
        """Return the other design's figures, under the keys that they have in this one. Seats are matched by name."""
        mine, theirs = self.every_figure, other.every_figure
        keys = {figure.seat: key for key, figure in mine.items() if figure.seat}
        named = {keys[one.seat]: one for one in theirs.values() if one.seat in keys}
        # A seat that was renamed takes a key that is left, and its own if it can.
        vacated = iter(one.key for one in named.values() if one.key not in named)
        rest = (one for one in theirs.values() if one.seat not in keys)
        return {next(vacated, one.key) if one.key in named else one.key: one for one in rest} | named

    @property
    def charts(self) -> dict[str, Chart]:
        """This has the charts of all sections, by key."""
        return {chart.key: chart for section in self.sections for chart in section.charts}


def turn_seconds(design: Design, chosen: object) -> float:
    """Return the seconds that a turn takes at the table: the game's usual pace, unless a valid one was chosen."""
    if chosen is None:
        return metrics_of(design).pace.usual
    if isinstance(chosen, bool) or not isinstance(chosen, Real) or not 0 < float(chosen) <= MAX_SECONDS_PER_TURN:
        raise InputError(f"The seconds a turn must be above 0 and at most {MAX_SECONDS_PER_TURN:,}, not {chosen!r}.")
    return chosen if isinstance(chosen, int) else float(chosen)


class HasMetrics(Protocol):
    """A game implements this to declare the figures and charts of a design."""

    def metrics(self, design: Design) -> Metrics:
        """Return the figures and charts that suit this design."""


def metrics_of(design: Design) -> Metrics:
    """Ask the design's game for the figures and charts of the design."""
    return cast(HasMetrics, design.game).metrics(design)
