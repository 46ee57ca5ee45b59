"""This module plays many games on several threads. The results never depend on how the games were shared out."""

import logging
import threading
import time
from collections.abc import Sequence
from concurrent.futures import CancelledError
from contextlib import nullcontext
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from engine.common.batch import Batch, Simulator
from workbench.analysis.figures.metrics import Metrics, metrics_of
from workbench.analysis.figures.sample import Sample
from workbench.analysis.runs.own_bot_games import OwnBotGames
from workbench.analysis.runs.results import Results
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.made_bots import OwnBot
from workbench.model.run_settings import DEFAULT_GAMES, checked_games, checked_seed, seat_bots, worker_count
from workbench.play.processor_share import current_share

if TYPE_CHECKING:
    from workbench.analysis.runs.cluster import Cluster


CALL_SECONDS = 0.05
FIRST_CALL_GAMES = 1  # a bot that looks ahead may need a whole call for it
_MOST_GROWTH = 4


def next_call_size(games: int, seconds: float, aim: float = CALL_SECONDS) -> int:
    """Aim at a call of so many seconds, but grow in steps: a few quick games say little about the rest."""
    return max(1, int(games * min(_MOST_GROWTH, aim / max(seconds, 1e-9))))


class _Ledger:
    """A `_Ledger` hands out games and takes them back in any order, but counts them only in order.

    Threads may share it.
    """

    def __init__(self, columns: tuple[str, ...], games: int) -> None:
        self.played = 0
        self._columns = columns
        self._games = games
        self._handed_out = 0
        self._values = np.empty((len(columns), games), dtype=np.int32)
        self._tallies: dict[str, NDArray[np.int64]] = {}
        self._early: dict[int, Batch] = {}
        self._lock = threading.Lock()

    def claim(self, wanted: int) -> range:
        with self._lock:
            first, self._handed_out = self._handed_out, min(self._games, self._handed_out + wanted)
            return range(first, self._handed_out)

    def enter(self, first: int, batch: Batch) -> None:
        with self._lock:
            self._early[first] = batch
            while (due := self._early.pop(self.played, None)) is not None:
                self._values[:, self.played : self.played + len(due.rows)] = due.rows.T
                # New arrays, because earlier samples still hold the old ones.
                self._tallies = {name: self._tallies.get(name, 0) + tally for name, tally in due.tallies.items()}
                self.played += len(due.rows)

    def sample(self, bots: tuple[str, ...]) -> Sample:
        with self._lock:
            values = self._values[:, : self.played]
            values.flags.writeable = False
            return Sample(dict(zip(self._columns, values, strict=True)), self._tallies, bots)


class Run:
    """A `Run` plays games in the background, and its results can be read while they come in.

    Bad games, seed, bots or workers raise InputError at once; whatever goes wrong later ends up in `error`. With
    `keep_alive`, a run stops itself when nobody has asked about it for that many seconds. With a `cluster`, each worker
    is a thread that waits for one call there at a time. On a team server, each call waits for its visitor's turn.
    """

    def __init__(
        self,
        design: Design,
        games: int = DEFAULT_GAMES,
        seed: int = 0,
        bots: str | Sequence[str] | None = None,
        workers: int | None = None,
        keep_alive: float | None = None,
        cluster: "Cluster | None" = None,
    ) -> None:
        self.design = design
        self.games = checked_games(games)
        self.seed = checked_seed(seed)
        self.bots = seat_bots(design, bots)
        self.workers = cluster.calls_at_once if cluster and workers is None else worker_count(workers)
        self._has_own_bot = any(isinstance(bot, OwnBot) for bot in self.bots)
        if self._has_own_bot:
            if cluster:
                raise InputError("A bot of your own plays on this computer alone. Leave the scheduler out.")
            self.workers = 1  # so that it sees one game after another, and may remember
        self._cluster = cluster
        self.keep_alive = keep_alive
        #: True while the game is being compiled, which happens once for each installation.
        self.compiling = False
        self._failure: Exception | None = None
        self._stop = threading.Event()
        self._ended = threading.Event()
        self._share = current_share()
        self._thread = self._share.thread(self._run, "games")
        self._metrics: Metrics | None = None
        self._ledger: _Ledger | None = None
        self._latest: Results | None = None
        self._asked_at = self._began_at = self._entered_at = time.perf_counter()

    def start(self) -> "Run":
        """Begin to play in the background, and return this run."""
        self._asked_at = time.perf_counter()
        self._thread.start()
        return self

    def cancel(self) -> None:
        """Ask the run to stop, without waiting for it. The games played so far are kept."""
        self._stop.set()

    def wait(self, seconds: float | None = None) -> bool:
        """Wait for the run to end, and say whether it has."""
        return self._ended.wait(seconds)

    @property
    def done(self) -> bool:
        """This is true once the run has ended: complete (`played == games`), cancelled, abandoned or failed."""
        self._asked_at = time.perf_counter()
        return self._ended.is_set()

    @property
    def played(self) -> int:
        """This counts the games that have results so far. Asking keeps the run alive."""
        self._asked_at = time.perf_counter()
        return self._ledger.played if self._ledger else 0

    @property
    def cut_short(self) -> bool:
        """This is true if it was cancelled or abandoned before its last game, so that a new run would get further."""
        return self.done and self.played < self.games and self.error is None

    @property
    def error(self) -> str | None:
        """This tells the designer why the run failed, and is None if it did not."""
        return None if self._failure is None else self._share.failure_words(self._failure, "The games")

    def raise_failure(self) -> None:
        """Raise, in the caller's thread, whatever made the run fail."""
        if self._failure is not None:
            raise self._failure

    def results(self) -> Results | None:
        """Return the games so far, or None before the first. Nothing is copied, and later games do not alter it."""
        played = self.played
        if played and self._ledger and self._metrics and (self._latest is None or self._latest.played != played):
            sample = self._ledger.sample(self.bots)
            self._latest = Results(self.design, self.seed, self._metrics, sample, self._entered_at - self._began_at)
        return self._latest

    def _run(self) -> None:
        try:
            simulator = self._prepare()
            self._ledger = _Ledger(simulator.columns, self.games)
            self._began_at = time.perf_counter()
            others = [
                threading.Thread(target=self._work, args=(simulator, self._ledger), name="games", daemon=True)
                for _ in range(self.workers - 1)
            ]
            for thread in others:
                thread.start()
            self._work(simulator, self._ledger)
            for thread in others:
                thread.join()
        except Exception as failure:
            self._fail(failure)
        finally:
            self._ended.set()

    def _prepare(self) -> Simulator:
        game = self.design.game
        self._share.check_games(self.games)
        self.design.require_playable()
        self._metrics = metrics_of(self.design)
        if self._cluster:
            return self._cluster.simulator(self.design, self.bots, self._is_wanted)
        if self._has_own_bot:
            return OwnBotGames(self.design, self.bots)
        self.compiling = not game.is_compiled()
        try:
            with nullcontext() if self.compiling else self._share.calculation():
                simulator = game.simulator(self.design, self.bots)
                simulator.play(self.seed, 0, 0)  # so that the compiling happens here, not in a worker's first call
            return simulator
        finally:
            self.compiling = False

    def _work(self, simulator: Simulator, ledger: _Ledger) -> None:
        size, aim = FIRST_CALL_GAMES, self._cluster.call_seconds if self._cluster else CALL_SECONDS
        try:
            while True:
                with self._share.turn():
                    if not (self._is_wanted() and (games := ledger.claim(size))):
                        return
                    began = time.perf_counter()
                    batch = simulator.play(self.seed, games.start, len(games))
                    self._entered_at = time.perf_counter()
                size = next_call_size(len(games), self._entered_at - began, aim)
                ledger.enter(games.start, batch)
        except Exception as failure:
            self._fail(failure)

    def _is_wanted(self) -> bool:
        forgotten = self.keep_alive is not None and time.perf_counter() - self._asked_at > self.keep_alive
        if forgotten or self._share.gone:
            self.cancel()
        return not self._stop.is_set()

    def _fail(self, failure: Exception) -> None:
        if isinstance(failure, CancelledError):
            return
        if not isinstance(failure, InputError):
            logging.getLogger(__name__).error("A run of games failed.", exc_info=failure)
        self._failure = self._failure or failure
        self.cancel()
