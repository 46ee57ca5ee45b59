"""This module does a piece of work in the background, so that a page or a terminal can watch and cancel it."""

import logging
import threading
from collections.abc import Callable
from typing import Generic, TypeVar, cast

from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.model.errors import InputError
from workbench.play.processor_share import WAITING_FOR_A_JOB

T = TypeVar("T")


class Job(Generic[T]):
    """A `Job` does one piece of work on a thread of its own. Its `runner` has the progress, and cancels it."""

    def __init__(self, work: Callable[[Runner], T], runner: Runner) -> None:
        self.runner = runner
        #: Why the work has not begun, while a team server has no room for it.
        self.waiting = ""
        self._work = work
        self._failure: Exception | None = None
        self._ended = threading.Event()

    def start(self) -> "Job[T]":
        """Begin the work in the background, and return this job."""
        self.runner.share.thread(self._run, "job").start()
        return self

    def wait(self, seconds: float | None = None) -> bool:
        """Wait for the work to end, and say whether it has."""
        return self._ended.wait(seconds)

    @property
    def done(self) -> bool:
        """This is true once the work has finished, failed or been cancelled."""
        return self._ended.is_set()

    @property
    def value(self) -> T | None:
        """This is the work's result or, until there is one, whatever the work has put in `runner.so_far`."""
        return cast(T | None, self.runner.so_far)

    @property
    def error(self) -> str | None:
        """This tells the designer why the work failed, and is None if it did not."""
        return None if self._failure is None else self.runner.share.failure_words(self._failure, "The work")

    def raise_failure(self) -> None:
        """Raise, in the caller's thread, whatever made the work fail."""
        if self._failure is not None:
            raise self._failure

    def _keep_waiting(self) -> bool:
        self.waiting = WAITING_FOR_A_JOB
        return not self.runner.cancelled

    def _run(self) -> None:
        try:
            with self.runner.share.job(self._keep_waiting) as admitted:
                self.waiting = ""
                if admitted:
                    self.runner.so_far = self._work(self.runner)
        except CancelledWorkError:
            pass
        except Exception as failure:
            if not isinstance(failure, InputError):
                logging.getLogger(__name__).error("A job failed.", exc_info=failure)
            self._failure = failure
        finally:
            self._ended.set()
