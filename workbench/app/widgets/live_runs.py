"""This module keeps a tab's runs of games in step with its workspace."""

import threading
import time
from dataclasses import dataclass

from workbench.analysis.runs.batches import Run
from workbench.analysis.runs.results import Results
from workbench.app.widgets.tab_state import current_host
from workbench.app.workspace.workspace import Trial, Workspace
from workbench.model.design import Design
from workbench.model.made_bots import identities
from workbench.play.processor_share import MOST_GAMES_A_RUN

#: A run stops when no page has asked about it for this long: its tab has gone, or shows another page.
KEEP_ALIVE_SECONDS = 5.0
#: Fewer games than this would make the figures leap about.
FEWEST_GAMES_SHOWN = 100
#: Charts follow the games at this pace. Drawing them sooner after a change would hold up the headline figures.
CHART_SECONDS = 1.0
GAME_COUNTS = (100, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000, 100_000, 1_000_000)


@dataclass(frozen=True)
class RunProgress:
    """A `RunProgress` holds what there is to show of a tab's games at one moment."""

    results: Results | None
    #: The design as it was opened, on the same seed; None while there is nothing to compare.
    baseline: Results | None
    #: True while `results` still belong to the settings before the latest change.
    outdated: bool
    played: int
    games: int
    done: bool
    error: str | None
    baseline_error: str | None
    compiling: bool
    #: True for the first moments of a run that has not ended.
    just_begun: bool = False

    @property
    def poll_seconds(self) -> float | None:
        """This says how often a page should look again. Each look takes time from the compiler."""
        return None if self.done else 1.0 if self.compiling else 0.2


class LiveRuns:
    """A `LiveRuns` plays the open design and, once that is changed, the design as it was opened."""

    def __init__(self, keep_alive: float = KEEP_ALIVE_SECONDS) -> None:
        self._keep_alive = keep_alive
        self._runs: dict[tuple[object, ...], Run] = {}
        self._shown: tuple[Results | None, Results | None] = (None, None)
        self._changed_at = 0.0
        # Streamlit starts a page's next drawing before the interrupted one has ended.
        self._lock = threading.Lock()

    def follow(self, workspace: Workspace, patience: float = 0.0) -> RunProgress:
        """Start what the workspace needs and cancel the rest. First figures get `patience` seconds from a change."""
        with self._lock:
            before, self._runs = self._runs, {}
            run = self._run_of(workspace.design, workspace.trial, before)
            baseline = self._run_of(workspace.opened, workspace.trial, before)
            for key in before.keys() - self._runs.keys():
                before[key].cancel()
            if self._runs.keys() - before.keys():
                self._changed_at = time.monotonic()

        deadline = self._changed_at + patience
        while not _worth_showing(run) and not run.done and time.monotonic() < deadline:
            run.wait(0.005)

        # Read before the results, so that a finished run is never reported with less than all its games.
        done = all([run.done, baseline.done])
        results = _worth_showing(run)
        if results or run.error:
            self._shown = (results, None if baseline is run else _worth_showing(baseline))
        return RunProgress(
            *self._shown,
            outdated=results is None,
            played=results.played if results else 0,
            games=run.games,
            done=done,
            error=run.error,
            baseline_error=baseline.error,
            compiling=results is None and not done and not run.design.game.is_compiled(),
            just_begun=not done and time.monotonic() - self._changed_at < CHART_SECONDS,
        )

    def _run_of(self, design: Design, trial: Trial, before: dict[tuple[object, ...], Run]) -> Run:
        bots = trial.ready_bots(design)
        key = (design.fingerprint, trial.games, trial.seed, identities(bots))
        run = self._runs.get(key) or before.get(key)
        if run is None or run.cut_short:
            run = Run(design, trial.games, trial.seed, bots, keep_alive=self._keep_alive).start()
        self._runs[key] = run
        return run


def _worth_showing(run: Run) -> Results | None:
    return run.results() if run.played >= min(run.games, FEWEST_GAMES_SHOWN) else None


def game_counts() -> list[int]:
    """Return the numbers of games on offer, which for a team server's visitor stop at its limit for one run."""
    return [games for games in GAME_COUNTS if current_host() is not None or games <= MOST_GAMES_A_RUN]
