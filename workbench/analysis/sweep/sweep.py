"""This module plays a design at each value of one parameter, or at each pair of values of two."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import TYPE_CHECKING, Any

from engine.common.parameters import Value
from workbench.analysis.figures.estimates import UNKNOWN, Estimate
from workbench.analysis.figures.metrics import figure_among, metrics_of
from workbench.analysis.runs.runner import Bots, CancelledWorkError, Runner
from workbench.analysis.sweep.ranges import Range, Ranges, named_ranges, read_ranges
from workbench.analysis.sweep.study import KEPT_SECONDS_PER_TURN, Study, play_variants, split_playable, usual_figure
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.run_settings import SWEEP_GAMES, checked_games, checked_seed, seat_bots
from workbench.model.wording import value_words

if TYPE_CHECKING:
    import pandas as pd


MAX_POINTS = 400
#: About how many values a parameter gets when no step is given, in a sweep of one parameter and of two.
USUAL_POINTS = {1: 21, 2: 7}


@dataclass(frozen=True)
class SweepPoint:
    """A `SweepPoint` holds every figure at one set of the swept values."""

    values: Mapping[str, Value]
    #: The figures by key. Read them with `Sweep.estimate`, which allows for the pace.
    estimates: Mapping[str, Estimate]


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Sweep(Study):
    """A `Sweep` holds every figure at every finished point.

    `frame` and `plot` take a figure's key, and default to `figure`.

    >>> import workbench
    >>> sweep = workbench.sweep("ooo", "shop.secret_price=10..30:10", games=50)
    >>> sweep.frame("mean_rounds")["shop.secret_price"].tolist()
    [10, 20, 30]
    """

    ranges: tuple[Range, ...]
    points: tuple[SweepPoint, ...] = ()

    def __repr__(self) -> str:
        names = " and ".join(one.name for one in self.ranges)
        return f"<Sweep of {names} in {self.design.name!r}, {len(self.points)} of {self.planned} points>"

    @property
    def complete(self) -> bool:
        """This is true if every planned point was played."""
        return len(self.points) == self.planned

    @property
    def present(self) -> dict[str, Value]:
        """These are the design's own values of the swept parameters."""
        return {one.name: self.design.rules[one.name] for one in self.ranges}

    def estimate(self, point: SweepPoint, figure: str | None = None) -> Estimate:
        """Return a figure at one point.

        It is NaN, on no games, where the point has no such figure: the fourth home's wins with three players, say.
        """
        chosen = self.figure_named(figure)
        return self._paced(point.estimates.get(chosen.key, UNKNOWN), chosen)

    def frame(self, figure: str | None = None) -> "pd.DataFrame":
        """Return a frame with a row for each point: the parameters' values, then `value`, `low`, `high` and `games`."""
        import pandas as pd

        return pd.DataFrame([{**point.values, **self.estimate(point, figure).as_row()} for point in self.points])

    def summary(self) -> dict[str, Any]:
        """Return the sweep as plain JSON values, with every figure."""
        return self._summary() | {
            "complete": self.complete,
            "parameters": {one.name: list(one.values) for one in self.ranges},
            "present": self.present,
            "points": [
                {
                    "values": dict(point.values),
                    "figures": {key: self.estimate(point, key).as_json() for key in point.estimates},
                }
                for point in self.points
            ],
        }


def sweep_ranges(design: Design, values: Ranges) -> tuple[Range, ...]:
    """Read the values of one parameter or two, and refuse more than `MAX_POINTS` points."""
    values = values if isinstance(values, str | Mapping) else list(values)
    named = len(named_ranges(values))
    ranges = read_ranges(design, values, USUAL_POINTS.get(named))
    if named not in USUAL_POINTS:
        raise InputError(f"A sweep takes one parameter or two, not {named}. A ranking tries them all, one at a time.")
    points = math.prod(len(one.values) for one in ranges)
    if points > MAX_POINTS:
        raise InputError(
            f"That makes {points:,} points, and a sweep has at most {MAX_POINTS}. Use a shorter range or a larger step."
        )
    return ranges


def values_text(values: Mapping[str, Value]) -> str:
    """Write rule values as in "start.gems=5, shop.secret_price=20"."""
    return ", ".join(f"{name}={value_words(value)}" for name, value in values.items())


def run_sweep(
    runner: Runner,
    design: Design,
    values: Ranges,
    games: int = SWEEP_GAMES,
    seed: int = 0,
    bots: Bots = None,
    *,
    figure: str | None = None,
    seconds_per_turn: float | None = None,
) -> Sweep:
    """Play the design at every point.

    All input is checked before the first game. Cancelling keeps the finished points, if there are any.
    """
    ranges = sweep_ranges(design, values)
    games, seed, seated = checked_games(games), checked_seed(seed), seat_bots(design, bots)
    names = [one.name for one in ranges]
    grid = (dict(zip(names, each, strict=True)) for each in product(*(one.values for one in ranges)))
    playable, skipped = split_playable(design, grid)
    if not playable:
        first = skipped[0]
        raise InputError(f"No point of this sweep can be played. With {values_text(first.values)}: {first.reason}")

    metrics = [metrics_of(design.with_rules(point)) for point in playable]
    fullest_first = sorted((one.every_figure for one in metrics), key=len, reverse=True)
    figures = {key: one for known in fullest_first for key, one in known.items()}
    figures |= {key: one for known in fullest_first for key, one in known.items() if one.in_play}
    so_far = Sweep(
        design=design,
        games=games,
        seed=seed,
        bots=seated,
        figure=figure_among(figures, usual_figure(metrics[0]) if figure is None else figure).key,
        figures=figures,
        seconds_per_turn=metrics[0].pace.usual if seconds_per_turn is None else seconds_per_turn,
        planned=len(playable),
        skipped=skipped,
        ranges=ranges,
    )
    played = play_variants(runner, so_far, playable)
    try:
        for number, point in enumerate(playable, 1):
            runner.stage = f"Point {number} of {len(playable)}"
            results = next(played)
            estimates = {
                key: results.estimate(one, KEPT_SECONDS_PER_TURN) for key, one in results.metrics.every_figure.items()
            }
            runner.so_far = so_far = replace(so_far, points=(*so_far.points, SweepPoint(point, estimates)))
    except CancelledWorkError:
        if not so_far.points:
            raise
    return so_far
