"""This module shares the processor between a team server's visitors.

Without a team server, nothing here waits or refuses.
"""

import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

from workbench.model.errors import InputError

MOST_GAMES_A_RUN = 100_000
MOST_JOBS = 3
#: How much work that cannot be cut into short calls, such as building a board's tables, a visitor may run at once.
MOST_CALCULATIONS = 2
#: A tab that has only lost its connection for a moment keeps its work.
GONE_AFTER_SECONDS = 20.0
WAITING_FOR_A_JOB = (
    f"Waiting: this server runs {MOST_JOBS} long tasks at once for each visitor. "
    "This one starts when another of yours ends or is stopped."
)


class Cores:
    """`Cores` lends each core for one call at a time. Visitors take turns, however many threads each has waiting."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._lent = Counter[object]()
        #: Each visitor's waiting threads. Whoever has waited longest since their last turn comes first.
        self._waiting: dict[object, deque[threading.Event]] = {}
        self._lock = threading.Lock()

    @property
    def waiting(self) -> int:
        """This is the number of threads that wait for a core."""
        with self._lock:
            return sum(map(len, self._waiting.values()))

    @contextmanager
    def turn(self, visitor: object) -> Iterator[None]:
        """Wait for a core, and hold it for this visitor until the block ends."""
        granted = threading.Event()
        with self._lock:
            self._waiting.setdefault(visitor, deque()).append(granted)
            self._lend()
        granted.wait()
        try:
            yield
        finally:
            with self._lock:
                self._lent -= Counter([visitor])
                if visitor in self._waiting:
                    self._waiting[visitor] = self._waiting.pop(visitor)
                self._lend()

    def _lend(self) -> None:
        while self._waiting and self._lent.total() < self.count:
            # Fewest cores first, or a visitor whose calls are slow would come to hold them all.
            visitor = min(self._waiting, key=self._lent.__getitem__)
            threads = self._waiting.pop(visitor)
            self._lent[visitor] += 1
            threads.popleft().set()
            if threads:
                self._waiting[visitor] = threads


class Allowance:
    """An `Allowance` is what all the tabs of one visitor have between them."""

    def __init__(self, cores: Cores) -> None:
        self.cores = cores
        self.jobs = threading.Semaphore(MOST_JOBS)
        self.calculations = threading.Semaphore(MOST_CALCULATIONS)


class ProcessorShare:
    """A `ProcessorShare` sets the terms on which work is done. These are the owner's, who has the whole computer."""

    @property
    def gone(self) -> bool:
        """This is true once nobody is left to want the work."""
        return False

    def turn(self) -> AbstractContextManager[object]:
        """Hold this for one short call that plays games, and wait for nothing else meanwhile."""
        return nullcontext()

    def calculation(self) -> AbstractContextManager[object]:
        """Hold this for work that cannot be cut short. It takes no turn, which would keep the others waiting."""
        return nullcontext()

    def job(self, keep_waiting: Callable[[], bool]) -> AbstractContextManager[bool]:
        """Hold this for a whole job. It gives False if `keep_waiting` gave up before there was room."""
        return nullcontext(True)

    def check_games(self, games: int) -> None:
        """Raise `InputError` for a run of more games than these terms allow."""

    def check_cluster(self) -> None:
        """Raise `InputError` if these terms allow no Dask cluster."""

    def describe(self, fault: Exception) -> str:
        """Return as much about a fault in the workbench as this user may be told."""
        return repr(fault)

    def failure_words(self, failure: Exception, what: str) -> str:
        """Return the message for work that failed. `what` starts the sentence, as in "The games"."""
        if isinstance(failure, InputError):
            return str(failure)
        return f"{what} stopped on a fault in the workbench, not in your design: {self.describe(failure)}"

    def thread(self, work: Callable[[], object], name: str) -> threading.Thread:
        """Return a thread that does the work on these terms, as does whatever it starts in turn."""

        def run() -> None:
            with working_for(self):
                work()

        return threading.Thread(target=run, name=name, daemon=True)


class VisitorShare(ProcessorShare):
    """A `VisitorShare` sets the terms for one tab of a visitor."""

    def __init__(self, allowance: Allowance, is_open: Callable[[], bool] = lambda: True) -> None:
        self._allowance = allowance
        self._is_open = is_open
        self._seen_at = time.monotonic()

    @property
    def gone(self) -> bool:
        """This is true once the tab has been closed for GONE_AFTER_SECONDS."""
        if self._is_open():
            self._seen_at = time.monotonic()
            return False
        return time.monotonic() - self._seen_at >= GONE_AFTER_SECONDS

    def turn(self) -> AbstractContextManager[object]:
        """Wait for a core, in turn with the other visitors."""
        return self._allowance.cores.turn(self._allowance)

    def calculation(self) -> AbstractContextManager[object]:
        """Wait until the visitor has fewer than MOST_CALCULATIONS running."""
        return self._allowance.calculations

    @contextmanager
    def job(self, keep_waiting: Callable[[], bool]) -> Iterator[bool]:
        """Wait until the visitor has fewer than MOST_JOBS running, or `keep_waiting` gives up."""
        while not self._allowance.jobs.acquire(timeout=0.1):
            if not keep_waiting():
                yield False
                return
        try:
            yield True
        finally:
            self._allowance.jobs.release()

    def check_games(self, games: int) -> None:
        """Refuse a run of more than MOST_GAMES_A_RUN games."""
        if games > MOST_GAMES_A_RUN:
            raise InputError(
                f"This server is shared, so it plays at most {MOST_GAMES_A_RUN:,} games in one run, not {games:,}. "
                "Choose fewer games, or download the design and run the workbench on your own computer."
            )

    def check_cluster(self) -> None:
        """Refuse any cluster, since a shared server plays all games itself."""
        raise InputError("This server is shared, so it plays all games itself, and none on a Dask cluster.")

    def describe(self, fault: Exception) -> str:
        """Name only the kind of the fault, since its own words may name the host's files."""
        return f"{type(fault).__name__}; the server's log has the details"


_working_for = ContextVar[ProcessorShare | None]("working_for", default=None)
_find_share: Callable[[], ProcessorShare] = ProcessorShare


def current_share() -> ProcessorShare:
    """Return the terms of whoever this thread works for."""
    return _working_for.get() or _find_share()


@contextmanager
def working_for(share: ProcessorShare) -> Iterator[None]:
    """Do the work inside the block on this share's terms."""
    token = _working_for.set(share)
    try:
        yield
    finally:
        _working_for.reset(token)


def find_shares_with(find: Callable[[], ProcessorShare]) -> None:
    """Have `find` say from now on whom a thread works for, unless a share started it."""
    global _find_share
    _find_share = find
