"""A piece of work in the background, so that a page or a terminal can show its progress and cancel it."""

import logging
import threading
from collections.abc import Callable
from typing import Generic, TypeVar, cast

from workbench.analysis.runner import CancelledWorkError, Runner
from workbench.errors import InputError

T = TypeVar("T")


class Job(Generic[T]):
    def __init__(self, work: Callable[[Runner], T], runner: Runner) -> None:
        self.runner = runner
        self._work = work
        self._failure: Exception | None = None
        self._ended = threading.Event()

    def start(self) -> "Job[T]":
        threading.Thread(target=self._run, name="job", daemon=True).start()
        return self

    def wait(self, seconds: float | None = None) -> bool:
        """Wait for the work to end, and say whether it has."""
        return self._ended.wait(seconds)

    @property
    def done(self) -> bool:
        return self._ended.is_set()

    @property
    def value(self) -> T | None:
        """The work's result. Until there is one, whatever it has put in `runner.so_far`."""
        return cast(T | None, self.runner.so_far)

    @property
    def error(self) -> str | None:
        if self._failure is None or isinstance(self._failure, InputError):
            return self._failure and str(self._failure)
        return f"The work stopped on a fault in the workbench, not in your design: {self._failure!r}"

    def raise_failure(self) -> None:
        if self._failure is not None:
            raise self._failure

    def _run(self) -> None:
        try:
            self.runner.so_far = self._work(self.runner)
        except CancelledWorkError:
            pass
        except Exception as failure:
            if not isinstance(failure, InputError):
                logging.getLogger(__name__).error("A job failed.", exc_info=failure)
            self._failure = failure
        finally:
            self._ended.set()
