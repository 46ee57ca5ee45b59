import threading
import time

import numpy as np
import pytest

from tests.analysis.coin_game import CoinDesign
from tests.analysis.stand_in_tools import simulate
from workbench.analysis.runs import batches
from workbench.analysis.runs.batches import Run, next_call_size
from workbench.model.errors import InputError


def assert_games_from_zero(results):
    expected = CoinDesign().play(results.seed, 0, results.played)
    assert np.array_equal(np.column_stack(list(results.sample.columns.values())), expected.rows)
    assert np.array_equal(results.sample.tallies["cards"], expected.tallies["cards"])


def wait_for_games(run, games=1):
    deadline = time.monotonic() + 30
    while run.played < games:
        assert time.monotonic() < deadline
        time.sleep(0.002)


@pytest.mark.parametrize(("workers", "first_call"), [(1, 8), (2, 1), (5, 37), (3, 10_000)])
def test_results_do_not_depend_on_workers_or_call_sizes(monkeypatch, workers, first_call):
    monkeypatch.setattr(batches, "FIRST_CALL_GAMES", first_call)
    results = simulate(CoinDesign(seconds_a_game=1e-5), games=3001, seed=7, workers=workers)
    assert results.played == 3001
    assert_games_from_zero(results)


def test_later_games_wait_for_earlier_ones():
    release, overtaken = threading.Event(), threading.Event()

    class SlowStart(CoinDesign):
        def play(self, seed, first, count):
            if first == 0 and count:
                release.wait(30)
            if len(self.calls) > 2:
                overtaken.set()
            return super().play(seed, first, count)

    run = Run(SlowStart(), games=1000, workers=2).start()
    assert overtaken.wait(30)
    assert run.results() is None
    release.set()
    assert run.wait(30)
    assert_games_from_zero(run.results())


def test_a_cancelled_run_keeps_its_games_and_an_early_snapshot_stays_as_it_was():
    run = Run(CoinDesign(seconds_a_game=1e-4), games=1_000_000, workers=2).start()
    wait_for_games(run)
    early = run.results()
    wait_for_games(run, early.played + 500)
    run.cancel()
    assert run.wait(30)
    assert run.error is None
    assert early.played < run.results().played < 1_000_000
    assert run.results() is run.results()
    assert_games_from_zero(early)
    assert_games_from_zero(run.results())


def test_a_run_that_nobody_asks_about_stops_itself():
    run = Run(CoinDesign(seconds_a_game=1e-3), games=1_000_000, keep_alive=0.2).start()
    assert run.wait(30)
    assert run.played < run.games


def test_asking_keeps_a_run_alive():
    run = Run(CoinDesign(seconds_a_game=1e-3), games=1500, workers=1, keep_alive=1).start()
    while not run.done:
        time.sleep(0.01)
    assert run.played == 1500


def test_calls_grow_in_steps_and_shrink_at_once():
    assert next_call_size(8, 0.0) == 32
    assert next_call_size(1000, 0.1) == 500
    assert next_call_size(8, 10) == 1


def test_a_run_says_when_it_is_compiling():
    building, built = threading.Event(), threading.Event()

    class Cold(CoinDesign):
        def is_compiled(self):
            return False

        def simulator(self, design, bots):
            building.set()
            built.wait(30)
            return self

    run = Run(Cold(), games=10).start()
    assert building.wait(30)
    assert run.compiling
    built.set()
    assert run.wait(30)
    assert not run.compiling


def test_a_fault_in_a_worker_ends_the_run_and_is_reported():
    run = Run(CoinDesign(fails_at=500), games=100_000, workers=2).start()
    assert run.wait(30)
    assert "a fault" in run.error
    assert run.played <= 500
    with pytest.raises(ZeroDivisionError):
        simulate(CoinDesign(fails_at=500))


def test_an_unplayable_design_is_refused():
    with pytest.raises(InputError, match="no coin"):
        simulate(CoinDesign(playable=False))


def test_progress_ends_with_every_game():
    seen = []
    simulate(CoinDesign(), games=50, progress=lambda *counts: seen.append(counts))
    assert seen[-1] == (50, 50)


def test_an_interrupt_stops_the_workers():
    def interrupt(played, games):
        raise KeyboardInterrupt

    design = CoinDesign(seconds_a_game=1e-3)
    before = set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt):
        simulate(design, games=1_000_000, progress=interrupt)
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "games must be a whole number from 1 to 5,000,000"),
        ({"games": 10**12}, "games must"),
        ({"games": 2.5}, "games must"),
        ({"games": True}, "games must"),
        ({"seed": -1}, "seed must be a whole number from 0 to 4,294,967,295"),
        ({"seed": 2**32}, "seed must"),
        ({"workers": 0}, "workers must"),
        ({"bots": "clam"}, 'Did you mean "calm"'),
        ({"bots": ["calm", "calm"]}, "2 bots were named for 3 players"),
        ({"bots": []}, "0 bots"),
    ],
)
def test_bad_settings_are_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        simulate(CoinDesign(), **arguments)


def test_bots_are_named_loosely():
    assert Run(CoinDesign(), bots="Wild_One").bots == ("wild one",) * 3
    assert Run(CoinDesign(), bots="calm, wild-one,CALM").bots == ("calm", "wild one", "calm")
