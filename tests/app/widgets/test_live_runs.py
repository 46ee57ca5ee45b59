import threading
import time

import pytest

from workbench import simulate
from workbench.analysis.runs.batches import Run
from workbench.app.widgets import live_runs
from workbench.app.widgets.live_runs import LiveRuns
from workbench.app.workspace.workspace import Source
from workbench.files.designs.reading import parse_design

FIRST_COMPILE_SECONDS = 360


@pytest.fixture
def started(monkeypatch):
    """Every run that is made. They can begin only while `started.gate` is set."""

    class Runs(list):
        gate = threading.Event()

    class WatchedRun(Run):
        def start(self):
            runs.append(self)
            return super().start()

        def _prepare(self):
            runs.gate.wait()
            return super()._prepare()

    runs = Runs()
    runs.gate.set()
    monkeypatch.setattr(live_runs, "Run", WatchedRun)
    yield runs
    runs.gate.set()
    for run in runs:
        run.cancel()


def finish(runs, workspace):
    deadline = time.monotonic() + FIRST_COMPILE_SECONDS
    while not (progress := runs.follow(workspace)).done:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return progress


def test_a_change_is_compared_with_the_run_already_played_and_old_figures_stay_meanwhile(workspace, started):
    runs, workspace.trial.games, workspace.trial.seed = LiveRuns(), 200, 7
    first = finish(runs, workspace)
    assert (first.played, first.baseline, first.outdated) == (200, None, False)

    started.gate.clear()
    workspace.set_rule("move.die", 3)
    waiting = runs.follow(workspace)
    assert (waiting.results, waiting.outdated, waiting.done) == (first.results, True, False)

    started.gate.set()
    second = finish(runs, workspace)
    assert second.baseline is first.results
    assert second.results.games.equals(simulate(workspace.design, 200, 7).games)
    assert len(started) == 2


def test_a_new_seed_or_bot_is_also_the_baselines(workspace, started):
    runs, workspace.trial.games = LiveRuns(), 100
    workspace.set_rule("move.die", 3)
    finish(runs, workspace)
    workspace.trial.seed = 5
    workspace.trial.pick_bot(workspace.design, 0, "hunter")
    baseline = finish(runs, workspace).baseline
    assert (baseline.seed, baseline.bots[0], baseline.design) == (5, "hunter", workspace.opened)


def test_moving_a_slider_again_cancels_the_old_run(workspace, started):
    runs, workspace.trial.games = LiveRuns(keep_alive=10_000), 100
    started.gate.clear()
    for gems in (20, 30):
        workspace.set_rule("start.gems", gems)
        runs.follow(workspace)
    started.gate.set()
    assert all(run.wait(FIRST_COMPILE_SECONDS) for run in started)
    assert {run.design.rules["start.gems"]: run.played for run in started} == {10: 100, 20: 0, 30: 100}


def test_work_stops_when_nobody_looks_and_starts_again_when_somebody_does(workspace, started):
    runs, workspace.trial.games = LiveRuns(keep_alive=0.05), 1_000_000
    runs.follow(workspace)
    assert started[0].wait(FIRST_COMPILE_SECONDS)
    assert started[0].played < 1_000_000
    runs.follow(workspace)
    assert len(started) == 2


def test_an_unplayable_design_drops_the_old_figures_and_is_not_tried_again(workspace, started):
    runs, workspace.trial.games = LiveRuns(), 100
    finish(runs, workspace)
    workspace.open(Source("bare", parse_design('format = 1\ngame = "quest"\nmaps.main.grid = "1.2"', "bare")))
    progress = finish(runs, workspace)
    assert progress.results is None
    assert "cannot be played" in progress.error
    runs.follow(workspace)
    assert len(started) == 2
