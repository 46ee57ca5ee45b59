"""This module does slow work that a page asks for and comes back to, so that the page never waits long."""

import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from workbench.model.errors import InputError
from workbench.play.processor_share import current_share

T = TypeVar("T")


@dataclass(frozen=True)
class Answer(Generic[T]):
    """An `Answer` is the latest value that a `BackgroundWorker` has worked out, or the reason why it could not."""

    value: T | None = None
    error: str | None = None
    #: False while this still answers an earlier question.
    fresh: bool = False


class BackgroundWorker(Generic[T]):
    """A `BackgroundWorker` works on one question at a time, and skips any that a newer one has replaced meanwhile."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._question: object = object()
        self._answered: object = object()
        self._next: Callable[[], T] | None = None
        self._working = False
        self._value: T | None = None
        self._error: str | None = None

    def ask(self, question: object, compute: Callable[[], T]) -> None:
        """Have `compute` answer this question on another thread, unless it equals the last one asked."""
        with self._changed:
            if question != self._question:
                self._question, self._next = question, compute
                if not self._working:
                    self._working = True
                    current_share().thread(self._work, "survey").start()

    def answer(self, patience: float = 0.0) -> Answer[T]:
        """Wait up to `patience` seconds for the last question's answer. Return that, or else the one before."""
        with self._changed:
            fresh = self._changed.wait_for(lambda: self._answered is self._question, patience)
            return Answer(self._value, self._error if fresh else None, fresh)

    def _work(self) -> None:
        share = current_share()
        while True:
            with self._changed:
                question, compute, self._next = self._question, self._next, None
                if compute is None:
                    self._working = False
                    return
            value, error = None, None
            try:
                with share.calculation():
                    value = compute()
            except InputError as refusal:
                error = str(refusal)
            except Exception as fault:
                # The page must go on, so that the designer can still undo and save.
                traceback.print_exc()
                error = f"The workbench failed to work this out ({share.describe(fault)}). Your design is unharmed."
            with self._changed:
                self._answered, self._value, self._error = question, value, error
                self._changed.notify_all()
