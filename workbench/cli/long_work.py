"""This module gives commands that play many games a progress bar, and a Ctrl-C that keeps what was finished."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TypeVar

from workbench.cli.console import INTERRUPTED

if TYPE_CHECKING:
    from workbench.analysis.runs.jobs import Job
    from workbench.analysis.runs.runner import Runner

T = TypeVar("T")

_WINDING_UP_SECONDS = 5.0


@contextmanager
def long_work(work: "Callable[[Runner], T]", workers: int | None, scheduler: str | None = None) -> "Iterator[Job[T]]":
    """Do the work, and let the block print `job.value`.

    After Ctrl-C that is what was finished, or None, and the process ends with the block.
    """
    from workbench.analysis.runs.jobs import Job
    from workbench.analysis.runs.runner import Runner

    with Runner(workers, scheduler) as runner:
        job = Job(work, runner)
        try:
            _follow(job)
        except KeyboardInterrupt:
            runner.cancel()
            with suppress(KeyboardInterrupt):
                job.wait(_WINDING_UP_SECONDS)
    job.raise_failure()
    yield job
    if runner.cancelled:
        # An ordinary exit is slow to unload the compiler, and can crash if a thread is still inside it.
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(INTERRUPTED)


def _follow(job: "Job[T]") -> None:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    from workbench.analysis.figures.estimate_text import COMPILING

    console, runner = Console(stderr=True, highlight=False), job.runner
    games = TextColumn("{task.completed:,} of {task.total:,} games")
    columns = BarColumn(), games, TimeRemainingColumn(), TextColumn("{task.description}", markup=False)
    announced = False
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=0)
        job.start()
        while not job.wait(0.1):
            if runner.compiling and not announced:
                announced = True
                console.print(COMPILING, soft_wrap=True)
            progress.update(task, completed=runner.played, total=runner.planned, description=runner.stage)
