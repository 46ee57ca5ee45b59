"""This module runs a page's long work, with a progress bar and a Stop button. It goes on behind other pages."""

import weakref
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, TypeVar

import streamlit as st

from workbench.analysis.figures.estimate_text import COMPILING
from workbench.analysis.runs.jobs import Job
from workbench.analysis.runs.runner import Runner
from workbench.app.widgets.out_of_date import Origin, show_if_outdated
from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.widgets.tab_state import THIS_TAB, for_this_tab
from workbench.app.widgets.undo_button import UndoableChange
from workbench.model.design import Design

T = TypeVar("T")

_POLL_SECONDS = 0.5
#: Every tab's panels, by its name and their key. A refreshed tab has the same name, and so finds those that it had.
_panels: "weakref.WeakValueDictionary[tuple[str, str], JobPanel[Any]]" = weakref.WeakValueDictionary()


class JobPanel(Generic[T]):
    """A `JobPanel` runs one job at a time, and shows its progress and its result. Get it with `job_panel`."""

    def __init__(self, key: str) -> None:
        self._key = key
        self.job: Job[T] | None = None
        self.origin: Origin | None = None
        #: What was last put into the design from this job's result.
        self.adopted: UndoableChange | None = None
        self._on_stop: Callable[[], object] | None = None
        self._follows = False

    @property
    def running(self) -> bool:
        """This is true while there is a job that has not ended."""
        return self.job is not None and not self.job.done

    @property
    def stopped(self) -> bool:
        """This is true if the job has ended because it was cancelled."""
        return self.job is not None and self.job.done and self.job.runner.cancelled

    def holds(self, now: Origin) -> bool:
        """Return whether there is a job, and it was started with the design and settings that the page has `now`."""
        return self.origin is not None and self.origin.holds(now)

    def start(
        self,
        origin: Origin,
        work: Callable[[Runner], T],
        on_stop: Callable[[], object] | None = None,
        so_far: T | None = None,
    ) -> None:
        """Replace the job before, unless that is still doing the same. The work must not call Streamlit.

        Work that goes on from a result gives that as `so_far`, so that it stays on show.
        """
        if self.job and self.running and not self.job.runner.cancelled and self.holds(origin):
            return
        self.clear()
        runner = Runner()
        runner.so_far = so_far
        weakref.finalize(self, runner.cancel)  # when the tab has gone
        self.origin, self._on_stop, self.job = origin, on_stop, Job(work, runner).start()

    def follow(self, now: Origin, work: Callable[[Runner], T], on_stop: Callable[[], object] | None = None) -> None:
        """Start the work whenever the job before is out of date."""
        self._follows = True
        if not self.holds(now):
            self.start(now, work, on_stop)

    def give_way(self, design: Design) -> None:
        """End work that follows the design, if it is still busy with another than this one."""
        is_busy = self._follows and self.running and not self.adopted
        if is_busy and self.origin and not self.holds(replace(self.origin, design=design)):
            self.clear()

    def stop(self) -> None:
        """Do what the Stop button does. What was finished stays on show."""
        if self.job and not self.job.done:
            if self._on_stop:
                self._on_stop()
            self.job.runner.cancel()

    def clear(self) -> None:
        """End the job and forget it, for a page that has nothing to ask."""
        if self.job and not self.job.done:
            self.job.runner.cancel()
        self.job = self.origin = self.adopted = None

    def take_over(self, earlier: "JobPanel[T]") -> None:
        """Take over a finished result from before a refresh. Unfinished work there would only slow the new."""
        if earlier.running or earlier.stopped:
            earlier.clear()
        else:
            self.job, self.origin, self.adopted = earlier.job, earlier.origin, earlier.adopted

    def show(self, now: Origin, show_value: Callable[[T], object], remedy: str = "") -> None:
        """Show the progress or the error, and below it the result, or as much of it as there is.

        Once the job is out of date its error goes, and its result is marked, with `remedy` for what to do.
        """
        job, origin, running = self.job, self.origin, self.running
        if job is None or origin is None:
            return

        @st.fragment(run_every=_POLL_SECONDS if running else None)
        def draw() -> None:
            if running and job.done:
                st.rerun()  # Only a redraw of the whole page stops the polling.
            value = None if job.error and not origin.holds(now) else job.value
            with st.container(key=f"{self._key}-status"):
                if running:
                    self._show_progress(job)
                if running or value is not None:
                    show_if_outdated(origin, now, remedy)
                if not running and origin.holds(now):
                    self._show_ending(job)
            if value is not None:
                show_value(value)

        draw()

    def _show_ending(self, job: Job[T]) -> None:
        if job.error:
            st.error(plain_message(job.error), icon=":material/error:")
        elif job.runner.cancelled:
            kept = "What was finished is shown below." if job.value is not None else "Nothing was finished."
            st.info(f"Stopped. {kept}", icon=":material/stop_circle:")

    def _show_progress(self, job: Job[T]) -> None:
        runner = job.runner
        games = f"{runner.played:,} of {runner.planned:,} games" if runner.planned else "Starting"
        text = COMPILING if runner.compiling else " · ".join(filter(None, (runner.stage, games)))
        with st.container(horizontal=True, vertical_alignment="center"):
            st.progress(min(runner.played / max(runner.planned, 1), 1.0), plain(job.waiting or text))
            st.button("Stop", key=f"{self._key}-stop", icon=":material/stop:", on_click=self.stop)


def job_panel(key: str, _: type[T]) -> JobPanel[T]:
    """Return this tab's panel under this key, for work whose result is of the given class."""

    def make() -> JobPanel[T]:
        panel = JobPanel[T](key)
        if tab := st.session_state.get(THIS_TAB):
            if earlier := _panels.get((tab.name, key)):
                panel.take_over(earlier)
            _panels[tab.name, key] = panel
        return panel

    return for_this_tab(f"job-{key}", make)


def end_outdated_jobs(design: Design) -> None:
    """End any page's work that would only start anew for this design, so that it does not slow the live figures."""
    for panel in list(st.session_state.values()):
        if isinstance(panel, JobPanel):
            panel.give_way(design)
