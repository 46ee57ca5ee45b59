"""Exploit probes: bots play a trick, honest bots play the same luck, and the difference is what the trick gains."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from statistics import NormalDist
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from scipy.special import stdtrit

from workbench.analysis.estimates import CONFIDENCE, Change, Estimate, Numbers
from workbench.analysis.metrics import Unit
from workbench.analysis.runner import CancelledWorkError, Order, ProgressHook, Runner, keeping_finished
from workbench.analysis.sample import Sample
from workbench.analysis.settings import (
    checked_games,
    checked_seed,
)
from workbench.analysis.wording import change_text, games_text, interval_text, value_text

if TYPE_CHECKING:
    import pandas as pd

    from workbench.design import Design

#: For each probe, shared between its seatings.
PROBE_GAMES = 4_000
#: The least gain in win share that players would notice: one more win in about thirty games.
MATTERS = 0.03

#: Gives a count, or a yes or no, for each game. It is told the seats (from 0) of those who play the trick.
PerTrick = Callable[[Sample, tuple[int, ...]], Numbers]
Verdict = Literal["exploit", "unclear", "harmless", "backfires"]
_WORST_FIRST: tuple[Verdict, ...] = ("exploit", "unclear", "harmless", "backfires")


@dataclass(frozen=True)
class Seating:
    """A bot for each seat with the trick, and without it. `seats` (from 0) are those whose wins are counted."""

    bots: tuple[str, ...]
    control: tuple[str, ...]
    seats: tuple[int, ...]


def rotations(bots: Sequence[str], control: Sequence[str]) -> tuple[Seating, ...]:
    """One table turned to every seat, so that no seat's luck counts. The trick is played where the two differ."""
    seats = range(len(bots))
    turned = [
        [tuple(names[(seat - turn) % len(bots)] for seat in seats) for names in (bots, control)] for turn in seats
    ]
    seatings = (
        Seating(tricky, honest, tuple(seat for seat in seats if tricky[seat] != honest[seat]))
        for tricky, honest in turned
    )
    return tuple(dict.fromkeys(seatings))


@dataclass(frozen=True)
class ProbeFigure:
    """The mean of a count for each game, with the trick and without it."""

    key: str
    label: str
    count: PerTrick
    unit: Unit = "count"


@dataclass(frozen=True, kw_only=True)
class Probe:
    key: str
    #: Starts a sentence, as in "Fixing a duel".
    title: str
    #: What the bots do, in a few plain sentences.
    trick: str
    #: Whose wins are counted, as in "the two friends".
    who: str
    seatings: tuple[Seating, ...]
    #: Not zero in the games in which the trick was carried out, whoever won.
    came_off: PerTrick
    figures: tuple[ProbeFigure, ...] = ()
    #: The names of the rule parameters that bear on it, the likeliest remedy first.
    parameters: tuple[str, ...] = ()


@dataclass(frozen=True)
class Example:
    """A game to replay."""

    bots: tuple[str, ...]
    seed: int
    number: int


@dataclass(frozen=True)
class FigureResult:
    figure: ProbeFigure
    trick: Estimate
    control: Estimate


@dataclass(frozen=True)
class ProbeResult:
    probe: Probe
    #: The share of games that those who play the trick win, with it and without it.
    wins: Estimate
    control_wins: Estimate
    gain: Estimate
    came_off: Estimate
    figures: tuple[FigureResult, ...]
    verdict: Verdict
    #: At best, one in which the trick came off and won a game that honest play lost.
    example: Example

    @property
    def sentence(self) -> str:
        title, who = self.probe.title, self.probe.who
        opening = {
            "exploit": f"{title} pays",
            "unclear": f"{title} may or may not gain enough to matter",
            "harmless": f"{title} gains little or nothing",
            "backfires": f"{title} backfires",
        }[self.verdict]
        if self.came_off.value == 0 and self.verdict != "exploit":
            opening = f"{title} never came off"
        return (
            f"{opening}: {value_text(self.wins, 'share')} of games go to {who}, against "
            f"{value_text(self.control_wins, 'share')} with honest play. "
            f"The change is {change_text(Change(self.gain, False), 'share')}, over {games_text(self.gain.games)}."
        )

    @property
    def evidence(self) -> tuple[str, ...]:
        """A sentence on how often the trick came off, and one for each of its figures."""

        def told(estimate: Estimate, unit: Unit) -> str:
            return f"{value_text(estimate, unit)} ({interval_text(estimate, unit)})"

        figures = (
            f"{one.figure.label}: {told(one.trick, one.figure.unit)}{' a game' * (one.figure.unit == 'count')}, "
            f"against {told(one.control, one.figure.unit)} with honest play."
            for one in self.figures
        )
        return f"It came off in {told(self.came_off, 'share')} of games.", *figures

    def as_json(self) -> dict[str, Any]:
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
    """Every probe of a design, the most harmful first. `low` and `high` always bound a 95% interval."""

    design: "Design"
    seed: int
    results: tuple[ProbeResult, ...]
    #: False if the work was cancelled, and so some probes are missing.
    complete: bool = True

    def __repr__(self) -> str:
        return "\n".join([f"<Probes of {self.design.name!r}>", *(result.sentence for result in self.results)])

    def frame(self) -> "pd.DataFrame":
        """A row a probe."""
        import pandas as pd

        rows = {
            one.probe.key: {"title": one.probe.title, "verdict": one.verdict, "gain": one.gain.value}
            | {name: getattr(one.gain, name) for name in ("low", "high", "games")}
            | {name: getattr(one, name).value for name in ("wins", "control_wins", "came_off")}
            for one in self.results
        }
        return pd.DataFrame.from_dict(rows, orient="index")

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        probes = [one.as_json() for one in self.results]
        return {"design": self.design.name, "seed": self.seed, "complete": self.complete, "probes": probes}


def probe(
    design: "Design",
    games: int = PROBE_GAMES,
    seed: int = 0,
    workers: int | None = None,
    progress: ProgressHook | None = None,
) -> ProbeResults:
    """Let bots try to break a design's rules, with `games` games for each trick, and report what they gain."""
    return keeping_finished(Runner(workers, progress=progress), lambda runner: probe_with(runner, design, games, seed))


def probe_with(runner: Runner, design: "Design", games: int = PROBE_GAMES, seed: int = 0) -> ProbeResults:
    """Cancelling keeps the probes that were finished."""
    games = checked_games(games)
    seed = checked_seed(seed)
    design.require_playable()
    probes = design.game.probes(design)
    # A table that several probes use, such as that of honest bots, is played once.
    wanted: dict[tuple[str, ...], int] = {}
    for one in probes:
        for seating in one.seatings:
            for bots in (seating.bots, seating.control):
                wanted[bots] = max(wanted.get(bots, 0), _games_each(one, games))
    runner.plan(sum(wanted.values()))
    runner.stage = "Trying to break the rules"
    samples: dict[tuple[str, ...], Sample] = {}
    with suppress(CancelledWorkError):
        for played in runner.play_each(Order(design, count, seed, bots) for bots, count in wanted.items()):
            samples[played.bots] = played.sample
    finished = [one for one in probes if all({each.bots, each.control} <= samples.keys() for each in one.seatings)]
    results = [_judge(one, samples, _games_each(one, games), seed, len(probes)) for one in finished]
    results.sort(key=lambda result: (_WORST_FIRST.index(result.verdict), -result.gain.value))
    return ProbeResults(design, seed, tuple(results), len(finished) == len(probes))


def _games_each(probe: Probe, games: int) -> int:
    return math.ceil(games / len(probe.seatings))


def _won(sample: Sample, seats: tuple[int, ...]) -> Numbers:
    return np.isin(sample["winner"] - 1, seats)


def _judge(probe: Probe, samples: Mapping[tuple[str, ...], Sample], games: int, seed: int, probes: int) -> ProbeResult:
    def counts(count: PerTrick, honest: bool = False) -> Numbers:
        """A row a seating, and a column a game's number."""
        tables = ((samples[one.control if honest else one.bots].head(games), one.seats) for one in probe.seatings)
        return np.array([count(sample, seats) for sample, seats in tables], np.int64)

    won, won_honestly, came_off = counts(_won), counts(_won, honest=True), counts(probe.came_off) != 0
    figures = tuple(
        FigureResult(one, _mean(counts(one.count)), _mean(counts(one.count, honest=True))) for one in probe.figures
    )
    # The earliest of the most telling games.
    telling = came_off * (2 + won * (2 - won_honestly)) + won
    number, seating = np.unravel_index(telling.T.argmax(), telling.T.shape)
    return ProbeResult(
        probe,
        _share(won),
        _share(won_honestly),
        _padded_mean(won - won_honestly),
        _share(came_off),
        figures,
        _verdict(_padded_mean(won - won_honestly, 1 - (1 - CONFIDENCE) / probes)),
        Example(probe.seatings[seating].bots, seed, int(number)),
    )


def _verdict(gain: Estimate) -> Verdict:
    """`gain` has an interval that holds for all of a design's probes at once."""
    # Well clear of 0, or luck would often lift a small real gain over the line.
    if gain.low > MATTERS / 2 and gain.value >= MATTERS:
        return "exploit"
    if gain.high < 0 and gain.value <= -MATTERS:
        return "backfires"
    return "harmless" if gain.high < MATTERS else "unclear"


def _mean(counts: Numbers) -> Estimate:
    """The seatings share their luck, so the games of one number count as one observation."""
    by_number = counts.mean(axis=0)
    value, games = float(by_number.mean()), len(by_number)
    if games < 2:
        return Estimate(value, math.nan, math.nan, counts.size)
    margin = float(stdtrit(games - 1, (1 + CONFIDENCE) / 2) * by_number.std(ddof=1)) / math.sqrt(games)
    return Estimate(value, max(value - margin, 0.0 if counts.min() >= 0 else -math.inf), value + margin, counts.size)


def _padded_mean(counts: Numbers, confidence: float = CONFIDENCE, pads: tuple[int, ...] = (-1, 1)) -> Estimate:
    """As `_mean`, with made-up extreme games, so that games which happen to agree are not taken for certainty.

    With one seating this is Bonett and Price's interval for a paired difference, or Agresti and Coull's for a share.
    """
    value, padded = float(counts.mean()), np.append(counts.mean(axis=0), pads)
    centre = float(padded.mean())
    margin = NormalDist().inv_cdf((1 + confidence) / 2) * float(padded.std()) / math.sqrt(len(padded))
    low, high = max(centre - margin, float(min(pads))), min(centre + margin, 1.0)
    return Estimate(value, min(low, value), max(high, value), counts.size)


def _share(hits: Numbers) -> Estimate:
    return _padded_mean(hits, pads=(0, 0, 1, 1))
