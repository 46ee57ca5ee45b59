"""This module plays many small sets of games, each of its own variant of one design, on threads or on a cluster."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from functools import partial
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from workbench.model.design import Design
from workbench.model.run_settings import worker_count
from workbench.play.processor_share import current_share

if TYPE_CHECKING:
    from workbench.analysis.runs.cluster import Cluster

T_co = TypeVar("T_co", covariant=True)
T = TypeVar("T")


class Errand(Protocol[T_co]):
    """An `Errand` sets up a variant of a design and plays a few games of it, in about the time of one call.

    It is pickled for a cluster.
    """

    @property
    def games(self) -> int:
        """This is the number of games that it plays."""

    def __call__(self, design: Design) -> T_co:
        """Play the games, and return what is kept of them."""


class ErrandRun(Generic[T]):
    """An `ErrandRun` does errands in the background. A `Runner` follows it as it does a `Run`."""

    def __init__(
        self, design: Design, errands: Sequence[Errand[T]], workers: int | None, cluster: "Cluster | None"
    ) -> None:
        #: The results so far, by the errand's place in the list.
        self.results: dict[int, T] = {}
        self.played = 0
        self.compiling = not cluster and not design.game.is_compiled()
        self._waiting = enumerate(errands)
        self._workers = cluster.calls_at_once if cluster and workers is None else worker_count(workers)
        self._do: Callable[[Errand[T]], T] = (
            cluster.errand_doer(design, self._is_wanted) if cluster else partial(_do_here, design)
        )
        self._share, self._lock = current_share(), threading.Lock()
        self._stop, self._ended = threading.Event(), threading.Event()
        self._failure: Exception | None = None

    def start(self) -> "ErrandRun[T]":
        """Begin in the background, and return this run."""
        self._share.thread(self._run, "games").start()
        return self

    def cancel(self) -> None:
        """Ask the run to stop, without waiting for it."""
        self._stop.set()

    def wait(self, seconds: float | None = None) -> bool:
        """Wait for the run to end, and say whether it has."""
        return self._ended.wait(seconds)

    def raise_failure(self) -> None:
        """Raise, in the caller's thread, whatever made an errand fail."""
        if self._failure is not None:
            raise self._failure

    def _is_wanted(self) -> bool:
        return not (self._stop.is_set() or self._share.gone)

    def _run(self) -> None:
        if self.compiling:  # That takes no turn, which would keep a team server's other visitors waiting.
            self._do_next()
            self.compiling = False
        others = [self._share.thread(self._work, "games") for _ in range(self._workers - 1)]
        for thread in others:
            thread.start()
        self._work()
        for thread in others:
            thread.join()
        self._ended.set()

    def _work(self) -> None:
        while True:
            with self._share.turn():
                if not self._do_next():
                    return

    def _do_next(self) -> bool:
        with self._lock:
            number, errand = next(self._waiting, (0, None))
        if errand is None or not self._is_wanted():
            return False
        try:
            result = self._do(errand)
        except CancelledError:
            return False
        except Exception as failure:
            self._failure = self._failure or failure
            self.cancel()
            return False
        with self._lock:
            self.results[number] = result
            self.played += errand.games
        return True


def _do_here(design: Design, errand: Errand[T]) -> T:
    return errand(design)
