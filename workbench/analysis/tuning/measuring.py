"""This module measures candidates: from the journal where it can, and otherwise by playing them."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property

import numpy as np

from engine.common.grid import Cell
from workbench.analysis.figures.estimates import Numbers
from workbench.analysis.figures.measures import Median
from workbench.analysis.figures.metrics import KeyFigure
from workbench.analysis.figures.sample import Sample
from workbench.analysis.runs.results import Results
from workbench.analysis.runs.runner import CancelledWorkError, Order, Runner
from workbench.analysis.tuning.journal import Journal, Reading
from workbench.analysis.tuning.request import Candidate, TuningRequest
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.run_settings import other_seed

#: The luck that confirms a result: the designer's own seed. The search numbers its own from 1.
CONFIRMING = 0
WITH_TRAINED_BOTS = "Confirming with trained bots"
_TRACED_GAMES = 32
#: Working out the bots' routes on a new board takes about as long as this share of `TuningRequest.games`.
_NEW_BOARD = 0.05
#: The fractions of its multiples are spread evenly, however many are taken.
_GOLDEN_RATIO = (1 + 5**0.5) / 2


class CandidateMeasurer:
    """A `CandidateMeasurer` gives the search its readings, and counts the work that they took."""

    def __init__(self, request: TuningRequest, runner: Runner, journal: Journal) -> None:
        self._request, self._runner, self._journal = request, runner, journal
        self._seen: set[str] = set()
        self._boards: set[Candidate] = {()}
        #: The games that are played for each one of a reading.
        self._runs: float = len(request.bots)
        #: The work so far, in games for each number of players. What the journal answered counts too.
        self.spent = 0
        self.games = 0
        self.tried: set[Candidate] = set()
        self.skipped: set[Candidate] = set()

    def expect(self, games: int) -> None:
        """Tell the progress bar that about so much work is left."""
        self._runner.replan(round(max(games, 0) * self._runs))

    def cost(self, candidate: Candidate, games: int) -> int:
        """Return the work of measuring a candidate, in games. A board that is new costs more."""
        return games + (0 if _board(candidate) in self._boards else round(_NEW_BOARD * self._request.games))

    def read(self, candidate: Candidate, games: int, luck: int) -> Reading | None:
        """Measure one candidate, or return None if it cannot be played."""
        return self.read_each([candidate], games, luck)[0]

    def read_each(self, candidates: Sequence[Candidate], games: int, luck: int) -> list[Reading | None]:
        """Measure several candidates on the same luck, with None for each that cannot be played."""
        keys = {candidate: f"{luck} {games} {self._name(candidate)}" for candidate in candidates}
        self._play({one: key for one, key in keys.items() if key not in self._journal.readings}, games, luck)
        for candidate, key in keys.items():
            if key not in self._seen:
                self._seen.add(key)
                self._count(candidate, games, self._journal.readings[key] is not None)
        return [self._journal.readings[keys[candidate]] for candidate in candidates]

    def read_trained(self, candidate: Candidate) -> Reading:
        """Measure a candidate on the confirming luck, as bots that were trained on it play it."""
        key, games = f"trained {self._name(candidate)}", self._request.games
        if not (reading := self._journal.readings.get(key)):
            results = {}
            for players, design in self._request.tables(candidate).items():
                bot = self._runner.train(design).bot
                self._runner.stage = WITH_TRAINED_BOTS
                self._runner.replan(games)
                results[players] = self._runner.play(design, games, self._request.seed, bot)
            self._journal.enter(key, reading := self._reading(results, CONFIRMING))
        return reading

    @cached_property
    def _bots(self) -> dict[int, tuple[str, ...]]:
        """These are the bots for each number of players. Trained ones learn the original, not each candidate."""
        tables = self._request.tables(()).items()
        return {players: self._runner.ready(design, self._request.bots[players]) for players, design in tables}

    def _name(self, candidate: Candidate) -> str:
        return " ".join(f"{self._request.knobs[knob].name}={value}" for knob, value in candidate)

    def _count(self, candidate: Candidate, games: int, playable: bool) -> None:
        # Skipping costs a little too, or a search among unplayable candidates would never end.
        self.spent += self.cost(candidate, games) if playable else max(self._request.games // 100, 1)
        self._boards.add(_board(candidate))
        self.games += round(games * self._runs) * playable
        if candidate:
            (self.tried if playable else self.skipped).add(candidate)

    def _play(self, keys: dict[Candidate, str], games: int, luck: int) -> None:
        playable: dict[str, dict[int, Design]] = {}
        for candidate, key in keys.items():
            if self._runner.cancelled:
                raise CancelledWorkError
            try:
                playable[key] = self._request.tables(candidate)
            except InputError:
                self._journal.enter(key, None)
        seed = other_seed(self._request.seed, luck)
        orders = (
            Order(design, games, seed, self._bots[players])
            for tables in playable.values()
            for players, design in tables.items()
        )
        with closing(self._runner.play_each(orders)) as played:
            for key, tables in playable.items():
                self._journal.enter(key, self._reading({players: next(played) for players in tables}, luck))

    def _reading(self, results: dict[int, Results], luck: int) -> Reading:
        estimates = []
        for target in self._request.targets:
            table = results[target.players]
            figure = table.metrics.figure(target.figure)
            if target.stepped and luck != CONFIRMING:
                figure = _smoothed(figure)
            estimates.append(table.estimate(figure, self._request.seconds_per_turn))
        return Reading(tuple(estimates), trace_of(results[max(results)].sample))


def trace_of(sample: Sample) -> tuple[int, ...]:
    """Return the `Reading.trace` of some games."""
    return tuple(sample["decisions"][:_TRACED_GAMES].tolist())


def _smoothed(figure: KeyFigure) -> KeyFigure:
    """Spread the games of each whole number evenly over its step, so that the median shows a gain of less than one."""
    median = figure.measure
    assert isinstance(median, Median)

    def spread(sample: Sample) -> Numbers:
        return median.count(sample) + (np.arange(1, len(sample) + 1) * _GOLDEN_RATIO % 1 - 0.5)

    return replace(figure, measure=replace(median, count=spread))


def _board(candidate: Candidate) -> Candidate:
    return tuple(edit for edit in candidate if isinstance(edit[1], Cell))
