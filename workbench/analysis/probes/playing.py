"""Bots play a trick, honest bots play the same luck, and the difference is what the trick gains."""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np

from workbench.analysis.figures.estimates import (
    Estimate,
    Numbers,
    change_on_shared_luck,
    each_of,
    mean_on_shared_luck,
    share_on_shared_luck,
)
from workbench.analysis.figures.sample import Sample
from workbench.analysis.probes.declarations import PerTrick, Probe, probes_of
from workbench.analysis.probes.results import MATTERS, FigureResult, ProbeResult, ProbeResults, Verdict
from workbench.analysis.runs.example_game import Example
from workbench.analysis.runs.runner import CancelledWorkError, Order, Runner
from workbench.model.run_settings import checked_games, checked_seed

if TYPE_CHECKING:
    from workbench.model.design import Design


#: For each probe, shared between its seatings.
PROBE_GAMES = 4_000
_WORST_FIRST: tuple[Verdict, ...] = ("exploit", "unclear", "harmless", "backfires")


def probe_with(runner: Runner, design: "Design", games: int = PROBE_GAMES, seed: int = 0) -> ProbeResults:
    """Cancelling keeps the probes that were finished."""
    games = checked_games(games)
    seed = checked_seed(seed)
    design.require_playable()
    probes = probes_of(design)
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


def _verdict(gain: Estimate) -> Verdict:
    """`gain` has an interval that holds for all of a design's probes at once."""
    # Well clear of 0, or luck would often lift a small real gain over the line.
    if gain.low > MATTERS / 2 and gain.value >= MATTERS:
        return "exploit"
    if gain.high < 0 and gain.value <= -MATTERS:
        return "backfires"
    return "harmless" if gain.high < MATTERS else "unclear"
