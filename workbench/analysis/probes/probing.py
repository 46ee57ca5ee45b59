"""This module lets bots play a trick and honest bots play the same luck. The difference is what the trick gains."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, Literal, get_args

import numpy as np

from workbench.analysis.figures.estimate_text import change_text, games_text, interval_text, value_text
from workbench.analysis.figures.estimates import (
    Change,
    Estimate,
    Numbers,
    change_on_shared_luck,
    each_of,
    mean_on_shared_luck,
    share_on_shared_luck,
)
from workbench.analysis.figures.metrics import Unit
from workbench.analysis.figures.sample import Sample
from workbench.analysis.probes.declarations import PerTrick, Probe, ProbeFigure, probes_of
from workbench.analysis.runs.results import Example, Results
from workbench.analysis.runs.runner import CancelledWorkError, Order, Runner
from workbench.files.designs.looks import blank_to_bots
from workbench.model.design import Design
from workbench.model.run_settings import checked_games, checked_seed

if TYPE_CHECKING:
    import pandas as pd


#: The least gain in win share that players would notice: one more win in about thirty games.
NOTICEABLE_GAIN = 0.03
ProbeVerdict = Literal["exploit", "unclear", "harmless", "backfires"]
_WORST_FIRST: tuple[ProbeVerdict, ...] = get_args(ProbeVerdict)
#: The usual number of games for each probe, which its seatings share.
PROBE_GAMES = 4_000


@dataclass(frozen=True)
class FigureResult:
    """A `FigureResult` holds one of a probe's figures, with the trick and with honest play."""

    figure: ProbeFigure
    trick: Estimate
    control: Estimate


@dataclass(frozen=True)
class ProbeResult:
    """A `ProbeResult` holds what one trick gained, the verdict on it, and a game that shows it."""

    probe: Probe
    #: The share of games that those who play the trick win, with it and without it.
    wins: Estimate
    control_wins: Estimate
    gain: Estimate
    came_off: Estimate
    figures: tuple[FigureResult, ...]
    verdict: ProbeVerdict
    #: The game to replay: at best, one in which the trick came off and won a game that honest play lost.
    example: Example

    @property
    def sentence(self) -> str:
        """This gives the verdict and the wins behind it, as a designer reads them."""
        title = self.probe.title
        opening = {
            "exploit": f"{title} pays",
            "unclear": f"{title} may or may not gain enough to matter",
            "harmless": f"{title} gains little or nothing",
            "backfires": f"{title} backfires",
        }[self.verdict]
        if self.came_off.value == 0 and self.verdict != "exploit":
            opening = f"{title} never came off"
        change = change_text(Change(self.gain, False), "share")
        return f"{opening}: {self.wins_text}. The change is {change}, over {games_text(self.gain.games)}."

    @property
    def wins_text(self) -> str:
        """This gives the share of wins with the trick and with honest play, as part of a sentence."""
        wins, honest = value_text(self.wins, "share"), value_text(self.control_wins, "share")
        return f"{wins} of games go to {self.probe.who}, against {honest} with honest play"

    @property
    def evidence(self) -> tuple[str, ...]:
        """These sentences say how often the trick came off, and give each of its figures."""

        def told(estimate: Estimate, unit: Unit) -> str:
            return f"{value_text(estimate, unit)} ({interval_text(estimate, unit)})"

        figures = (
            f"{one.figure.label}: {told(one.trick, one.figure.unit)}{' a game' * (one.figure.unit == 'count')}, "
            f"against {told(one.control, one.figure.unit)} with honest play."
            for one in self.figures
        )
        return f"It came off in {told(self.came_off, 'share')} of games.", *figures

    def as_json(self) -> dict[str, Any]:
        """Return the result as plain JSON values."""
        return {
            "key": self.probe.key,
            "title": self.probe.title,
            "trick": self.probe.trick,
            "verdict": self.verdict,
            "sentence": self.sentence,
            **{name: getattr(self, name).as_json() for name in ("gain", "wins", "control_wins", "came_off")},
            "figures": {
                one.figure.key: {"trick": one.trick.as_json(), "control": one.control.as_json()} for one in self.figures
            },
            "parameters": list(self.probe.parameters),
            "example": asdict(self.example) | {"bots": list(self.example.bots)},
        }


@dataclass(frozen=True, repr=False)
class ProbeResults:
    """`ProbeResults` holds every probe of a design, the most harmful first.

    `low` and `high` always bound a 95% interval.

    >>> import workbench
    >>> probes = workbench.probe("ooo", games=40)
    >>> probes.frame().loc["fixed_duel", "title"]
    'Fixing duels'
    """

    design: Design
    seed: int
    results: tuple[ProbeResult, ...]
    #: False if the work was cancelled, and so some probes are missing.
    complete: bool = True

    def __repr__(self) -> str:
        return "\n".join([f"<Probes of {self.design.name!r}>", *(result.sentence for result in self.results)])

    def frame(self) -> "pd.DataFrame":
        """Return a frame with a row for each probe, by its key."""
        import pandas as pd

        rows = {
            one.probe.key: {"title": one.probe.title, "verdict": one.verdict, "gain": one.gain.value}
            | {name: getattr(one.gain, name) for name in ("low", "high", "games")}
            | {name: getattr(one, name).value for name in ("wins", "control_wins", "came_off")}
            for one in self.results
        }
        return pd.DataFrame.from_dict(rows, orient="index")

    def summary(self) -> dict[str, Any]:
        """Return what `--json` prints."""
        probes = [one.as_json() for one in self.results]
        return {
            "design": self.design.name,
            "seed": self.seed,
            **blank_to_bots(self.design),
            "complete": self.complete,
            "probes": probes,
        }


def probe_with(runner: Runner, design: Design, games: int = PROBE_GAMES, seed: int = 0) -> ProbeResults:
    """Play and judge every probe of a design. Cancelling keeps the probes that were finished."""
    games = checked_games(games)
    seed = checked_seed(seed)
    design.require_playable()
    probes = probes_of(design)
    orders = probe_orders(design, probes, games, seed)
    runner.plan(sum(order.games for order in orders))
    runner.stage = "Trying to break the rules"
    runs: list[Results] = []
    with suppress(CancelledWorkError):
        runs.extend(runner.play_each(orders))
    results = judge_probes(probes, runs, games)
    return ProbeResults(design, seed, tuple(results), len(results) == len(probes))


def probe_orders(design: Design, probes: Sequence[Probe], games: int, seed: int) -> list[Order]:
    """Order the games of some probes. A table that several use, such as that of honest bots, is played once."""
    wanted: dict[tuple[str, ...], int] = {}
    for one in probes:
        for seating in one.seatings:
            for bots in (seating.bots, seating.control):
                wanted[bots] = max(wanted.get(bots, 0), _games_each(one, games))
    return [Order(design, count, seed, bots) for bots, count in wanted.items()]


def judge_probes(probes: Sequence[Probe], runs: Sequence[Results], games: int) -> list[ProbeResult]:
    """Judge each probe whose games are all among the `runs` of `probe_orders`, the most harmful first."""
    samples = {run.bots: run.sample for run in runs}
    finished = [one for one in probes if all({each.bots, each.control} <= samples.keys() for each in one.seatings)]
    results = [_judge(one, samples, _games_each(one, games), runs[0].seed, len(probes)) for one in finished]
    return sorted(results, key=lambda result: (_WORST_FIRST.index(result.verdict), -result.gain.value))


def _games_each(probe: Probe, games: int) -> int:
    return math.ceil(games / len(probe.seatings))


def _won(sample: Sample, seats: tuple[int, ...]) -> Numbers:
    return np.isin(sample["winner"] - 1, seats)


def _judge(probe: Probe, samples: Mapping[tuple[str, ...], Sample], games: int, seed: int, probes: int) -> ProbeResult:
    def counts(count: PerTrick, honest: bool = False) -> Numbers:
        """Return a table with a row for each seating, and a column for each game's number."""
        tables = ((samples[one.control if honest else one.bots].head(games), one.seats) for one in probe.seatings)
        return np.array([count(sample, seats) for sample, seats in tables], np.int64)

    won, won_honestly, came_off = counts(_won), counts(_won, honest=True), counts(probe.came_off) != 0
    figures = tuple(
        FigureResult(one, mean_on_shared_luck(counts(one.count)), mean_on_shared_luck(counts(one.count, honest=True)))
        for one in probe.figures
    )
    # The earliest of the most telling games.
    telling = came_off * (2 + won * (2 - won_honestly)) + won
    number, seating = np.unravel_index(telling.T.argmax(), telling.T.shape)
    return ProbeResult(
        probe,
        share_on_shared_luck(won),
        share_on_shared_luck(won_honestly),
        change_on_shared_luck(won - won_honestly),
        share_on_shared_luck(came_off),
        figures,
        _verdict(change_on_shared_luck(won - won_honestly, each_of(probes))),
        Example(probe.seatings[seating].bots, seed, int(number)),
    )


def _verdict(gain: Estimate) -> ProbeVerdict:
    """Judge a gain whose interval holds for all of a design's probes at once."""
    # Well clear of 0, or luck would often lift a small real gain over the line.
    if gain.low > NOTICEABLE_GAIN / 2 and gain.value >= NOTICEABLE_GAIN:
        return "exploit"
    if gain.high < 0 and gain.value <= -NOTICEABLE_GAIN:
        return "backfires"
    return "harmless" if gain.high < NOTICEABLE_GAIN else "unclear"
