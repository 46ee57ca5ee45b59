"""This module has what sweeps and rankings share: variants of one design, each played on the same luck."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.common.parameters import Value
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.figures.measures import Mean
from workbench.analysis.figures.metrics import KeyFigure, Metrics, figure_among
from workbench.analysis.runs.results import Results
from workbench.analysis.runs.runner import Order, Runner
from workbench.files.designs.looks import blank_to_bots
from workbench.model.design import Design
from workbench.model.run_settings import reseated, seat_count

#: Figures are kept at this pace, so that another needs no new games.
KEPT_SECONDS_PER_TURN = 60


@dataclass(frozen=True)
class Skipped:
    """`Skipped` holds rule values with which the design cannot be played, and the reason."""

    values: Mapping[str, Value]
    reason: str


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Study:
    """A `Study` holds the settings on which all the variants of a sweep or a ranking are played."""

    design: Design
    #: The number of games for each variant.
    games: int
    seed: int
    bots: tuple[str, ...]
    #: The key of the figure that is shown unless another is asked for.
    figure: str
    figures: Mapping[str, KeyFigure]
    seconds_per_turn: float
    #: How many variants there are to play, apart from those skipped.
    planned: int
    skipped: tuple[Skipped, ...]

    def figure_named(self, key: str | None = None) -> KeyFigure:
        """Return the figure with this key, or the study's own for None."""
        return figure_among(self.figures, self.figure if key is None else key)

    def _paced(self, estimate: Estimate, figure: KeyFigure) -> Estimate:
        return estimate.times(self.seconds_per_turn / KEPT_SECONDS_PER_TURN) if figure.unit == "minutes" else estimate

    def _summary(self) -> dict[str, Any]:
        return {
            "design": self.design.name,
            "seed": self.seed,
            "bots": list(self.bots),
            **blank_to_bots(self.design),
            "games": self.games,
            "seconds_per_turn": self.seconds_per_turn,
            "planned": self.planned,
            "skipped": [{"values": dict(one.values), "reason": one.reason} for one in self.skipped],
        }


def usual_figure(metrics: Metrics) -> str:
    """Return the key of the average length, which shows small effects that the median's whole steps would hide."""
    averages = (one for one in metrics.every_figure.values() if isinstance(one.measure, Mean) and one.unit == "rounds")
    return next(averages, metrics.figures[0]).key


def split_playable(
    design: Design, changes: Iterable[Mapping[str, Value]]
) -> tuple[list[Mapping[str, Value]], tuple[Skipped, ...]]:
    """Split the changes into those that leave the design playable, and the others."""
    playable, skipped = [], []
    for values in changes:
        problems = design.game.problems(design.with_rules(values))
        if error := next((one.message for one in problems if one.severity == "error"), None):
            skipped.append(Skipped(values, error))
        else:
            playable.append(values)
    return playable, tuple(skipped)


def play_variants(runner: Runner, study: Study, changes: Sequence[Mapping[str, Value]]) -> Iterator[Results]:
    """Plan and play the design with each of the changes, and yield the results in their order."""
    bots = runner.ready(study.design, study.bots)  # The same trained bots play all, so that only the rules differ.
    runner.plan(study.games * len(changes))
    variants = (study.design.with_rules(values) for values in changes)
    return runner.play_each(
        Order(one, study.games, study.seed, reseated(one, bots, seat_count(one))) for one in variants
    )
