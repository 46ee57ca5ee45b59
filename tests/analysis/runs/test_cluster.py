import json
import sys

import numpy as np
import pytest

import workbench
from tests.analysis.runs.local_cluster import free_address, frozen, local_cluster
from tests.games.skirmish.planted import underpriced
from workbench.analysis.runs import cluster as cluster_module
from workbench.analysis.runs.jobs import Job
from workbench.analysis.runs.runner import Runner
from workbench.analysis.training import coaching, shelf
from workbench.cli.main import main
from workbench.model.made_bots import TaughtBot

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def ooo():
    design = workbench.load("ooo").with_rules({"shop.secret_price": 20})
    workbench.simulate(design, 1)  # so that the workers find it compiled
    return design


@pytest.fixture(scope="module")
def cluster(ooo):
    with local_cluster(workers=2) as started:
        yield started


def assert_same_games(one, other):
    assert one.games.equals(other.games)
    assert one.sample.tallies.keys() == other.sample.tallies.keys()
    assert all(np.array_equal(tally, other.sample.tallies[name]) for name, tally in one.sample.tallies.items())


def printed(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return {key: value for key, value in json.loads(capsys.readouterr().out).items() if key != "seconds"}


def well_under_way(runner, design, games):
    job = Job(lambda runner: runner.simulate(design, games, seed=5), runner).start()
    while runner.played < 200:
        assert not job.wait(0.01), job.error
    return job


@pytest.mark.parametrize(
    "command",
    [
        ["simulate", "ooo", "--games", "300", "--bots", "hunter,saver,bandit,random", "--set", "start.gems=3"],
        ["simulate", "legend", "--games", "40"],
        ["sweep", "ooo", "start.gems=5,15", "--games", "100"],
        ["tune", "ooo", "--target", "mean_rounds=..28", "--change", "shop.secret_price=0..30:10", "--games", "200"],
    ],
    ids=lambda command: "-".join(command[:2]),
)
def test_a_command_gives_the_local_result_on_a_cluster(cluster, capsys, monkeypatch, tmp_path, command):
    # Or the second search would only read what the first has kept.
    caches = iter((tmp_path / "here", tmp_path / "there"))
    monkeypatch.setattr("workbench.analysis.tuning.journal.user_cache_path", lambda *_, **__: next(caches))
    assert printed(capsys, *command) == printed(capsys, *command, "--scheduler", cluster.address)


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_training_and_its_bots_give_the_local_result_on_a_cluster(cluster, monkeypatch, tmp_path, name):
    monkeypatch.setattr(coaching, "EFFORT", 0.0002)
    trainings = []
    for place, scheduler in (("here", None), ("there", cluster.address)):
        coaching._courses.clear()
        monkeypatch.setattr(shelf, "shelf_folder", lambda place=place: tmp_path / place)
        trainings.append(workbench.train(name, scheduler=scheduler))
    assert trainings[0] == trainings[1]
    bot = TaughtBot("trained", {"chase_slack": 40.0, "army1.caution": 9.0})
    there = workbench.simulate(name, 20, bots=bot, scheduler=cluster.address)
    assert_same_games(there, workbench.simulate(name, 20, bots=bot))


def test_a_search_for_armies_gives_the_local_result_on_a_cluster(cluster):
    here = workbench.armies(underpriced(), effort=0.05)
    assert workbench.armies(underpriced(), effort=0.05, scheduler=cluster.address).summary() == here.summary()


def test_cancelling_keeps_the_games_that_came_back(cluster, ooo):
    with Runner(scheduler=cluster.address) as runner:
        job = well_under_way(runner, ooo, 5_000_000)
        runner.cancel()
        job.wait()
    assert job.error is None
    assert_same_games(job.value, workbench.simulate(ooo, job.value.played, seed=5))


def test_a_worker_with_other_rules_is_refused(cluster, ooo, monkeypatch):
    monkeypatch.setattr(cluster_module, "engine_version", lambda: "another")
    with pytest.raises(workbench.InputError, match="another version of the rules"):
        workbench.simulate(ooo, 10, scheduler=cluster.address)


can_freeze = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGSTOP.")


@can_freeze
def test_a_scheduler_that_freezes_midway_or_beforehand_is_said_in_a_sentence(cluster, ooo, monkeypatch):
    runner = Runner(scheduler=cluster.address)
    job = well_under_way(runner, ooo, 5_000_000)
    monkeypatch.setattr(cluster_module, "SILENT_SECONDS", 0.5)
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 0.5)
    with frozen(cluster.scheduler):
        with runner:
            assert job.wait(120)
        assert "stopped answering" in job.error
        with pytest.raises(workbench.InputError, match="does not answer"):
            Runner(scheduler=cluster.address)


@can_freeze
def test_frozen_workers_are_not_awaited_for_ever(cluster, ooo, monkeypatch):
    with Runner(scheduler=cluster.address) as runner:
        job = well_under_way(runner, ooo, 5_000_000)
        with frozen(*cluster.workers):
            monkeypatch.setattr(cluster_module, "LONGEST_CALL_SECONDS", 0.5)
            assert job.wait(120)
    assert "has a worker that is stuck" in job.error


def test_a_worker_that_dies_midway_loses_no_game_and_doubles_none(cluster, ooo):
    games = 30_000
    with Runner(scheduler=cluster.address) as runner:
        job = well_under_way(runner, ooo, games)
        cluster.wait_until_busy()
        cluster.workers[0].kill()
        assert runner.played < games
        job.wait()
    assert job.error is None
    assert_same_games(job.value, workbench.simulate(ooo, games, seed=5))


def test_losing_every_worker_and_then_the_scheduler_is_said_in_a_sentence(cluster, ooo, monkeypatch):
    with Runner(scheduler=cluster.address) as runner:
        job = well_under_way(runner, ooo, 5_000_000)
        monkeypatch.setattr(cluster_module, "DESERTED_SECONDS", 0.3)
        for worker in cluster.workers:
            worker.kill()
        job.wait()
        assert "has lost all its workers" in job.error
        with pytest.raises(workbench.InputError, match="has no workers"):
            Runner(scheduler=cluster.address)
        cluster.scheduler.kill()
        cluster.scheduler.wait()
        with pytest.raises(workbench.InputError, match="stopped answering"):
            runner.simulate(ooo, 10)


def test_a_scheduler_that_does_not_answer_gets_one_message(capsys, monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 0.3)
    address = free_address()
    assert main(["simulate", "ooo", "--scheduler", address]) == 2
    assert capsys.readouterr().err.startswith(f'The Dask scheduler at "{address}" does not answer.')


@pytest.mark.parametrize("address", ["", " ", "tcp://", "127.0.0.1", "http://127.0.0.1:1", "127.0.0.1:port", ":8786"])
def test_what_is_no_address_is_refused_without_connecting(address):
    with pytest.raises(workbench.InputError, match="is not a scheduler's address"):
        Runner(scheduler=address)


def test_without_dask_the_message_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(workbench.InputError, match="--extra dask"):
        Runner(scheduler="tcp://127.0.0.1:8786")
