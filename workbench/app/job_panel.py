"""A page's long work: it goes on while other pages are shown, with a progress bar and a Stop button."""

import weakref
from collections.abc import Callable
from typing import Generic, TypeVar

import streamlit as st

from workbench.analysis.jobs import Job
from workbench.analysis.runner import Runner
from workbench.analysis.wording import COMPILING
from workbench.app.state import for_this_tab
from workbench.app.text import plain

T = TypeVar("T")

_POLL_SECONDS = 0.5


class JobPanel(Generic[T]):
    """One job at a time. Get it with `job_panel`."""

    def __init__(self, key: str) -> None:
        self._key = key
        self.job: Job[T] | None = None
        #: What the job was started for, so that a page can tell when its answer is out of date.
        self.question: object = None

    @property
    def running(self) -> bool:
        return self.job is not None and not self.job.done

    def start(self, question: object, work: Callable[[Runner], T]) -> None:
        """In place of the job before. The work runs in another thread, so it must not call Streamlit."""
        self.stop()
        runner = Runner()
        weakref.finalize(self, runner.cancel)  # when the tab has gone
        self.question, self.job = question, Job(work, runner).start()

    def follow(self, question: object, work: Callable[[Runner], T]) -> None:
        """Start the work unless this question has been asked already."""
        if self.job is None or question != self.question:
            self.start(question, work)

    def stop(self) -> None:
        if self.job and not self.job.done:
            self.job.runner.cancel()

    def show(self, show_value: Callable[[T], object]) -> None:
        """The progress or the error, and below it the result, or as much of it as there is."""
        job, running = self.job, self.running
        if job is None:
            return

        @st.fragment(run_every=_POLL_SECONDS if running else None)
        def draw() -> None:
            if running and job.done:
                st.rerun()  # Only a redraw of the whole page stops the polling.
            with st.container(key=f"{self._key}-status"):
                if running:
                    self._show_progress(job)
                elif job.error:
                    st.error(plain(job.error), icon=":material/error:")
                elif job.runner.cancelled:
                    kept = "What was finished is shown below." if job.value is not None else "Nothing was finished."
                    st.info(f"Stopped. {kept}", icon=":material/stop_circle:")
            if job.value is not None:
                show_value(job.value)

        draw()

    def _show_progress(self, job: Job[T]) -> None:
        runner = job.runner
        games = f"{runner.played:,} of {runner.planned:,} games" if runner.planned else "Starting"
        text = COMPILING if runner.compiling else " · ".join(filter(None, (runner.stage, games)))
        with st.container(horizontal=True, vertical_alignment="center"):
            st.progress(min(runner.played / max(runner.planned, 1), 1.0), plain(job.waiting or text))
            st.button("Stop", key=f"{self._key}-stop", icon=":material/stop:", on_click=self.stop)


def job_panel(key: str, _: type[T]) -> JobPanel[T]:
    """This tab's panel for work that gives a result of this class."""
    return for_this_tab(f"job-{key}", lambda: JobPanel[T](key))
