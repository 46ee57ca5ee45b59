"""This module plays games on an existing Dask cluster. Workers get the design, and build its tables themselves."""

import json
import logging
import pickle
import re
import time
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from engine.common.batch import Batch, Simulator
from workbench.analysis.runs.engine_version import engine_version
from workbench.files.designs.reading import design_from_data
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.run_settings import MAX_WORKERS

T = TypeVar("T")

CONNECT_SECONDS = 3.0
#: How long games wait for a worker, once the cluster has none left.
DESERTED_SECONDS = 30.0
#: How long the scheduler may take over an answer, once it has taken the connection.
SILENT_SECONDS = 15.0
#: Room for a first compilation, and for the five minutes after which Dask replaces a frozen worker.
LONGEST_CALL_SECONDS = 600.0
_LOOK_SECONDS = 0.2
_ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[0-9a-fA-F:]+\]):\d{1,5}")
_INSTALL = 'Install the same version of the workbench, with its "dask" extra, for the scheduler and every worker.'


class Cluster:
    """A `Cluster` is a connection to a scheduler. If a worker dies, the scheduler gives its calls to another."""

    #: The aim for one call, which is long enough that the journey there and back costs little.
    call_seconds = 0.5

    def __init__(self, address: str) -> None:
        if not _ADDRESS.fullmatch(address):
            raise InputError(f"{shown(address)} is not a scheduler's address. Give one like tcp://HOST:8786.")
        self._name = f"The Dask scheduler at {shown(address)}"
        self._client = self._connect(address)
        try:
            threads = self._threads()
        except OSError:
            self.close()
            raise self._no_answer() from None
        if not threads:
            self.close()
            raise InputError(f'{self._name} has no workers. Start one with "dask worker {address}".')
        # Two for each thread, so that none idles while an answer travels.
        self.calls_at_once = min(2 * threads, MAX_WORKERS)

    def close(self) -> None:
        """Hang up on the scheduler, even if it is frozen."""
        _hang_up(self._client)

    def simulator(self, design: Design, bots: Sequence[str], is_wanted: Callable[[], bool]) -> Simulator:
        """Return a simulator that plays on the workers.

        Its calls raise CancelledError once they are no longer wanted.
        """
        return _RemoteGames(self, design, tuple(bots), is_wanted)

    def errand_doer(self, design: Design, is_wanted: Callable[[], bool]) -> Callable[[Callable[[Design], T]], T]:
        """Return a function that has a worker do an errand with this design."""
        packed = _packed(design)
        # As bytes, because Dask looks for tasks inside an errand's fields.
        return lambda errand: self.call(is_wanted, _do_errand, packed, pickle.dumps(errand))

    def call(self, is_wanted: Callable[[], bool], function: Callable[..., T], *arguments: object) -> T:
        """Run a function on a worker and wait for its result. Trouble with the cluster raises InputError."""
        try:
            future = self._client.submit(function, *arguments, pure=False)
            result: T = self._await(future, is_wanted)
        except InputError:
            raise
        except Exception as failure:
            if not is_wanted():
                raise CancelledError from None
            if self._client.status != "running" or isinstance(failure, OSError | CancelledError):
                raise InputError(f"{self._name} stopped answering. Start it again, and repeat the command.") from None
            raise InputError(f"The Dask cluster could not play the games ({failure!r}). {_INSTALL}") from None
        return result

    def _connect(self, address: str) -> Any:
        try:
            import distributed
        except ImportError:
            raise InputError(
                'Playing on a cluster needs Dask. Run the command with "uv run --extra dask workbench …".'
            ) from None
        # Dask would log a traceback for each trouble that we report in a sentence.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        dask_client: Any = distributed.Client

        class Client(dask_client):  # type: ignore[misc]
            """Dask's own `timeout` leaves out the handshake, which a frozen scheduler never finishes."""

            def start(self, **options: object) -> None:
                try:
                    super().start(callback_timeout=SILENT_SECONDS, **options)
                except BaseException:
                    _hang_up(self)
                    raise

        try:
            return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, OverflowError):
            raise self._no_answer() from None

    def _no_answer(self) -> InputError:
        return InputError(
            f'{self._name} does not answer. Check the address that "dask scheduler" printed, and that it runs.'
        )

    def _threads(self) -> int:
        """Count the workers' threads, or raise TimeoutError if the scheduler keeps silent."""
        return sum(self._client.nthreads(callback_timeout=SILENT_SECONDS).values())

    def _await(self, future: Any, is_wanted: Callable[[], bool]) -> Any:
        began_at = manned_at = time.monotonic()
        while True:
            with suppress(TimeoutError):
                future.exception(timeout=_LOOK_SECONDS)
                return future.result(timeout=SILENT_SECONDS)  # It has still to be fetched from its worker.
            if not is_wanted() or self._client.status != "running":
                raise CancelledError
            if self._threads():
                manned_at = time.monotonic()
            elif time.monotonic() - manned_at > DESERTED_SECONDS:
                raise InputError(f"{self._name} has lost all its workers. Start one, and try again.")
            if time.monotonic() - began_at > LONGEST_CALL_SECONDS:
                raise InputError(f"{self._name} has a worker that is stuck. Start its workers again, and try again.")


def _hang_up(client: Any) -> None:
    with suppress(OSError):  # A frozen scheduler does not answer a goodbye either.
        client.close(timeout=CONNECT_SECONDS)
    # Or the garbage collector would try again, and can deadlock with the start of the next client.
    client.status = "closed"


class _RemoteGames:
    def __init__(self, cluster: Cluster, design: Design, bots: tuple[str, ...], is_wanted: Callable[[], bool]) -> None:
        self._cluster, self._is_wanted = cluster, is_wanted
        self._table = _packed(design), pickle.dumps(bots)
        self.columns = cluster.call(is_wanted, _columns, *self._table)

    def play(self, seed: int, first: int, count: int) -> Batch:
        return self._cluster.call(self._is_wanted, _play, *self._table, seed, first, count)


def _packed(design: Design) -> str:
    """Write a design as one string, because Dask looks for tasks inside lists and tables."""
    return json.dumps([engine_version(), design.data()], default=str)


# What follows runs on the workers.


@lru_cache(maxsize=8)
def _design(packed: str) -> Design:
    version, data = json.loads(packed)
    if version != engine_version():
        raise InputError(f"A Dask worker has another version of the rules, and would play other games. {_INSTALL}")
    return design_from_data(data, "the design")


@lru_cache(maxsize=8)
def _simulator(packed: str, bots: bytes) -> Simulator:
    design = _design(packed)
    return design.game.simulator(design, pickle.loads(bots))


def _columns(packed: str, bots: bytes) -> tuple[str, ...]:
    return _simulator(packed, bots).columns


def _play(packed: str, bots: bytes, seed: int, first: int, count: int) -> Batch:
    return _simulator(packed, bots).play(seed, first, count)


def _do_errand(packed: str, errand: bytes) -> Any:
    return pickle.loads(errand)(_design(packed))
