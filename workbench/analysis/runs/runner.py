"""This module plays the games of one piece of work, such as a sweep: here or on a cluster, with progress."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from workbench.analysis.runs.batches import Run
from workbench.analysis.runs.errands import Errand, ErrandRun
from workbench.analysis.runs.results import Results
from workbench.analysis.training.coaching import train_in
from workbench.analysis.training.result import Training
from workbench.model.design import Design
from workbench.model.made_bots import is_untrained
from workbench.model.run_settings import checked_games, checked_seed, seat_bots, worker_count
from workbench.play.processor_share import current_share, working_for

if TYPE_CHECKING:
    from workbench.analysis.runs.cluster import Cluster

T = TypeVar("T")
Bots = str | Sequence[str] | None
#: Called with the games played and the games planned.
ProgressHook = Callable[[int, int], object]

_RUNS_AT_ONCE_ON_A_CLUSTER = 4
_LAST_CALL_SECONDS = 0.15


@dataclass(frozen=True)
class Order:
    """An `Order` asks for games 0 to `games` - 1 of a design, seed and choice of bots."""

    design: Design
    games: int
    seed: int = 0
    bots: Bots = None


class CancelledWorkError(Exception):
    """This is raised in place of an order's results. Work catches it, and returns what it has finished."""

    def __init__(self, results: Results | None = None) -> None:
        super().__init__("The work was cancelled.")
        #: The games of the interrupted order so far.
        self.results = results


class Runner:
    """A `Runner` plays the games of one piece of work, which announces them first with `plan`.

    Any other thread may watch or cancel it.

    Neither `workers` nor `scheduler` changes a result. With a scheduler, use it in a `with` block.
    """

    def __init__(
        self, workers: int | None = None, scheduler: str | None = None, progress: ProgressHook | None = None
    ) -> None:
        self._workers = None if workers is None else worker_count(workers)
        #: Whom the work is for, whichever thread does it.
        self.share = current_share()
        self._progress = progress
        self._cluster: Cluster | None = None
        self._stop = threading.Event()
        self._planned = 0
        self.played = 0
        self.compiling = False
        #: What the work is doing now, as plain text for the progress bar.
        self.stage = ""
        #: The work may put its result so far here, for a page to show.
        self.so_far: object = None
        if scheduler is not None:
            self.share.check_cluster()
            from workbench.analysis.runs import cluster

            self._cluster = cluster.Cluster(scheduler)

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *_: object) -> None:
        if self._cluster:
            self._cluster.close()

    @property
    def planned(self) -> int:
        """This is the number of games that the progress bar expects, and is never below those played."""
        return max(self._planned, self.played)

    @property
    def cancelled(self) -> bool:
        """This is true once the work was cancelled, or its visitor has left the team server."""
        if self.share.gone:
            self.cancel()
        return self._stop.is_set()

    def plan(self, games: int) -> None:
        """Add to the games that the progress bar expects, or take away those that will not be needed."""
        self._planned += games

    def replan(self, games: int) -> None:
        """Have the progress bar expect so many more games than have been played, whatever it expected before."""
        self._planned = self.played + games

    def cancel(self) -> None:
        """Ask the work to stop at its next chance, without waiting for it."""
        self._stop.set()

    def train(self, design: Design) -> Training:
        """Return the bots that have learnt a design. If they are not at hand, plan and play their training first."""
        return train_in(self, design)

    def ready(self, design: Design, bots: Bots) -> tuple[str, ...]:
        """Return a bot for each seat, with `trained` trained on this design. They can then play any variant of it.

        An order that only names `trained` has it trained on the order's own design.
        """
        seated = seat_bots(design, bots)
        if not any(map(is_untrained, seated)):
            return seated
        trained = self.train(design).bot
        return tuple(trained if is_untrained(bot) else bot for bot in seated)

    def simulate(self, design: Design, games: int, seed: int = 0, bots: Bots = None) -> Results:
        """Plan and play one order. Cancelling keeps the games so far, if there are any."""
        run = self._run_of(Order(design, games, seed, bots))
        self.plan(run.games)
        try:
            return self._finish(run.start())
        except CancelledWorkError as cancelled:
            if cancelled.results is None:
                raise
            return cancelled.results

    def play(self, design: Design, games: int, seed: int = 0, bots: Bots = None) -> Results:
        """Play one order whose games were already planned. A design that cannot be played raises InputError."""
        return self._finish(self._run_of(Order(design, games, seed, bots)).start())

    def play_each(self, orders: Iterable[Order]) -> Generator[Results, None, None]:
        """Play the orders and yield their results in the same order. A cluster works on several at once."""
        waiting, started = iter(orders), deque[Run]()
        at_once = _RUNS_AT_ONCE_ON_A_CLUSTER if self._cluster else 1
        try:
            while True:
                started.extend(self._run_of(order).start() for order in islice(waiting, at_once - len(started)))
                if not started:
                    return
                yield self._finish(started.popleft())
        finally:
            for run in started:
                run.cancel()

    def play_together(self, orders: Sequence[Order]) -> Iterator[list[Results]]:
        """Plan and play the orders side by side, and yield their results so far until they end or are cancelled."""
        runs = [self._run_of(order) for order in orders]
        self.plan(sum(run.games for run in runs))
        for _ in self._follow([run.start() for run in runs]):
            if len(results := list(filter(None, map(Run.results, runs)))) == len(runs):
                yield results

    def play_errands(self, design: Design, errands: Sequence[Errand[T]]) -> list[T]:
        """Do errands whose games were already planned, and return their results in the same order."""
        if self.cancelled:
            raise CancelledWorkError
        with working_for(self.share):
            run = ErrandRun(design, errands, self._workers, self._cluster)
        for _ in self._follow([run.start()]):
            pass
        if len(run.results) < len(errands):
            raise CancelledWorkError
        return [run.results[number] for number in range(len(errands))]

    def _run_of(self, order: Order) -> Run:
        if self.cancelled:
            raise CancelledWorkError
        games, seed = checked_games(order.games), checked_seed(order.seed)  # before a training makes them wait
        bots = self.ready(order.design, order.bots)
        with working_for(self.share):
            return Run(order.design, games, seed, bots, self._workers, cluster=self._cluster)

    def _finish(self, run: Run) -> Results:
        for _ in self._follow([run]):
            pass
        results = run.results()
        if results is None or results.played < run.games:
            raise CancelledWorkError(results)
        return results

    def _follow(self, runs: Sequence[Run | ErrandRun[Any]]) -> Iterator[None]:
        """Yield about ten times a second until the runs end or are cancelled, and once more then."""
        before, ended = self.played, False
        try:
            while not ended and not self.cancelled:
                # Short waits in this thread let Ctrl-C through on every system, even during a compilation.
                ended = all(run.wait(0.1) for run in runs)
                self.played = before + sum(run.played for run in runs)
                self.compiling = any(run.compiling for run in runs)
                if self._progress:
                    self._progress(self.played, self.planned)
                for run in runs:
                    run.raise_failure()
                yield
        finally:
            self.compiling = False
            for run in runs:
                run.cancel()
        for run in runs:
            run.wait(_LAST_CALL_SECONDS)
        yield
