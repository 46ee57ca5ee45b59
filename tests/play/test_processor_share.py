import random
import threading
import time
from dataclasses import dataclass

import numpy as np
import pytest

from tests.analysis.coin_game import CoinDesign
from tests.analysis.stand_in_tools import simulate
from workbench.analysis.runs.batches import Run
from workbench.analysis.runs.jobs import Job
from workbench.analysis.runs.runner import Runner
from workbench.app.widgets.background_worker import BackgroundWorker
from workbench.model.errors import InputError
from workbench.play import processor_share
from workbench.play.processor_share import MOST_GAMES_A_RUN, MOST_JOBS, Allowance, Cores, VisitorShare, working_for


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


def visitor(cores=None, is_open=lambda: True):
    return VisitorShare(Allowance(cores or Cores(2)), is_open)


class Calls:
    """Each call of a simulator lasts until the test ends it, so the order of turns owes nothing to timing."""

    def __init__(self):
        self.order, self.open, self.free = [], [], False

    def play(self, who):
        if not self.free:
            ended = threading.Event()
            self.order.append(who)
            self.open.append((who, ended))
            ended.wait(30)

    def end_all(self):
        self.free = True
        for _, ended in self.open:
            ended.set()


@dataclass
class Held(CoinDesign):
    held: Calls | None = None

    def play(self, seed, first, count):
        if count:
            self.held.play(self.name)
        return super().play(seed, first, count)


def turns_of(core_count, runs_by_visitor, turns, choose=lambda calls: calls[0]):
    """Who got each turn once all were waiting. Each run is in a tab of its own."""
    cores, calls, runs = Cores(core_count), Calls(), []
    for name, count in runs_by_visitor.items():
        allowance = Allowance(cores)
        for _ in range(count):
            with working_for(VisitorShare(allowance)):
                runs.append(Run(Held(name=name, held=calls), MOST_GAMES_A_RUN, workers=core_count).start())

    def settled():
        return len(calls.open) == core_count and cores.waiting == (len(runs) - 1) * core_count

    try:
        until(settled)
        for _ in range(turns):
            call = choose(calls.open)
            calls.open.remove(call)
            call[1].set()
            until(settled)
        return calls.order[core_count:]
    finally:
        for run in runs:
            run.cancel()
        calls.end_all()
        assert all(run.wait(30) for run in runs)


@pytest.fixture
def one_game_a_call(monkeypatch):
    monkeypatch.setattr("workbench.analysis.runs.batches.next_call_size", lambda *_: 1)


@pytest.mark.usefixtures("one_game_a_call")
def test_a_visitor_with_one_run_gets_every_other_turn_beside_one_with_eight():
    assert turns_of(1, {"sweep": 8, "slider": 1}, 20) == ["slider", "sweep"] * 10


@pytest.mark.usefixtures("one_game_a_call")
@pytest.mark.parametrize("seed", range(6))
def test_turns_are_shared_evenly_however_many_runs_each_visitor_has(seed):
    luck = random.Random(seed)
    cores = luck.randint(1, 4)
    runs = {name: luck.randint(2, 6) for name in "ABCD"[: luck.randint(2, 4)]}
    order = turns_of(cores, runs, 60)
    counts = [order.count(name) for name in runs]
    assert min(counts) >= 60 / len(runs) * 2 / 3, (cores, runs, counts)


@pytest.mark.usefixtures("one_game_a_call")
def test_a_visitor_whose_calls_are_slow_does_not_come_to_hold_every_core():
    def quick_first(calls):
        return min(calls, key=lambda call: call[0] == "slow")

    assert turns_of(2, {"slow": 4, "quick": 2}, 20, quick_first)[2:] == ["quick"] * 18


def test_taking_turns_changes_no_result():
    alone = simulate(CoinDesign(), 3001, seed=7)
    with working_for(visitor(Cores(1))):
        shared = simulate(CoinDesign(), 3001, seed=7, workers=3)
    assert all(np.array_equal(shared.sample.columns[name], column) for name, column in alone.sample.columns.items())


def test_only_a_visitors_run_is_capped():
    with working_for(visitor()):
        assert simulate(CoinDesign(), MOST_GAMES_A_RUN).played == MOST_GAMES_A_RUN
        run = Run(CoinDesign(), MOST_GAMES_A_RUN + 1).start()
    assert run.wait(30)
    assert run.played == 0
    assert "at most 100,000 games in one run, not 100,001" in run.error
    assert simulate(CoinDesign(), MOST_GAMES_A_RUN + 1).played == MOST_GAMES_A_RUN + 1


def test_work_that_a_job_starts_with_a_runner_of_its_own_is_still_the_visitors():
    with working_for(visitor()):
        job = Job(lambda _: simulate(CoinDesign(), MOST_GAMES_A_RUN + 1), Runner())
    assert job.start().wait(30)
    assert "This server is shared" in job.error


def test_a_visitor_reaches_no_scheduler(monkeypatch):
    monkeypatch.setattr("workbench.analysis.runs.cluster.Cluster", lambda _: pytest.fail("a scheduler was contacted"))
    with working_for(visitor()), pytest.raises(InputError, match="none on a Dask cluster"):
        Runner(scheduler="anything")


def test_a_job_too_many_waits_and_says_why_but_holds_up_nobody_else():
    cores, release, begun = Cores(2), threading.Event(), []

    def start(share, name):
        with working_for(share):
            return Job(lambda _: begun.append(name) or release.wait(30), Runner()).start()

    busy = visitor(cores)
    for number in range(MOST_JOBS):
        start(busy, number)
    until(lambda: len(begun) == MOST_JOBS)
    patient, stopped = start(busy, "patient"), start(busy, "stopped")
    start(visitor(cores), "another's")
    until(lambda: patient.waiting and "another's" in begun)
    assert f"{MOST_JOBS} long tasks at once" in patient.waiting
    stopped.runner.cancel()
    assert stopped.wait(30)
    assert "patient" not in begun
    release.set()
    assert patient.wait(30)
    assert (patient.value, patient.waiting, "stopped" in begun) == (True, "", False)


def test_work_outlasts_a_lost_connection_and_stops_when_its_tab_has_gone(monkeypatch):
    is_open = [True]

    def endless(runner):
        while True:
            runner.play(CoinDesign(seconds_a_game=1e-5), 500)

    with working_for(visitor(is_open=lambda: is_open[0])):
        job = Job(endless, Runner()).start()
    until(lambda: job.runner.played)
    is_open[0], played = False, job.runner.played
    until(lambda: job.runner.played > played + 1000)
    monkeypatch.setattr(processor_share, "GONE_AFTER_SECONDS", 0.0)
    assert job.wait(30)
    assert (job.runner.cancelled, job.error) == (True, None)


@pytest.mark.parametrize("is_visitor", [True, False])
def test_a_fault_names_the_hosts_files_only_to_the_host(is_visitor):
    def fail(*_):
        raise RuntimeError("/home/host/secret")

    class Broken(CoinDesign):
        play = fail

    with working_for(visitor() if is_visitor else processor_share.ProcessorShare()):
        run, job, latest = Run(Broken(), 10).start(), Job(fail, Runner()).start(), BackgroundWorker()
        latest.ask(1, fail)
    assert run.wait(30)
    assert job.wait(30)
    for message in (run.error, job.error, latest.answer(30).error):
        assert "RuntimeError" in message
        assert ("secret" in message) != is_visitor
