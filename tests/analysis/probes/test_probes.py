"""The probes' statistics, on a made-up game in which each trick's true gain is known."""

import json
from dataclasses import dataclass, replace

import numpy as np
import pytest

from tests.analysis.coin_game import UNFINISHED, CoinDesign
from tests.analysis.stand_in_tools import probe
from workbench.analysis.probes.declarations import Probe, ProbeFigure, Seating, rotations
from workbench.analysis.probes.probing import probe_with
from workbench.analysis.runs.runner import Runner
from workbench.model.design import Bot
from workbench.model.errors import InputError

#: What a bot in the first seat adds to that seat's share of the finished games.
EDGES = {"calm": 0.0, "copycat": 0.0, "cheat": 0.2, "fool": -0.2, "niggler": 0.01, "lucky": 0.0}


@dataclass
class TrickyCoins(CoinDesign):
    """The "lucky" bot gains nothing, but plays on other luck."""

    tricks: tuple[str, ...] = ("fool", "niggler", "cheat", "copycat")
    shift: int = 0
    bots = tuple(Bot(name, "") for name in EDGES)

    def simulator(self, design, bots):
        return replace(self, north=self.north + EDGES[bots[0]], shift=1000 * (bots[0] == "lucky"))

    def play(self, seed, first, count):
        return super().play(seed + self.shift, first, count)

    def probes(self, design):
        return tuple(
            Probe(
                key=bot,
                title=bot.title(),
                trick="",
                who="North",
                seatings=(Seating((bot, "calm", "calm"), ("calm",) * 3, (0,)),),
                came_off=lambda sample, seats: sample["idle"],
                just_used=lambda position, seats: False,
                figures=(ProbeFigure("rounds", "Rounds", lambda sample, seats: sample["rounds"]),),
            )
            for bot in self.tricks
        )


def test_rotations_put_the_trick_in_every_seat_once():
    seatings = rotations(["a", "a", "x"], ["b", "b", "x"])
    assert [(one.bots, one.seats) for one in seatings] == [
        (("a", "a", "x"), (0, 1)),
        (("x", "a", "a"), (1, 2)),
        (("a", "x", "a"), (0, 2)),
    ]
    assert len(rotations("axax", "xxxx")) == 2


def test_only_a_gain_that_matters_is_an_exploit_and_it_comes_first():
    results = probe(TrickyCoins(), 20_000).results
    assert [(one.probe.key, one.verdict) for one in results] == [
        ("cheat", "exploit"),
        ("niggler", "harmless"),
        ("copycat", "harmless"),
        ("fool", "backfires"),
    ]
    assert results[1].gain.low > 0
    assert results[0].gain.value == pytest.approx(results[0].wins.value - results[0].control_wins.value)
    assert results[0].came_off.value == pytest.approx(0.5, abs=0.02)
    assert results[0].figures[0].trick.value == pytest.approx(10, abs=0.3)


@pytest.mark.parametrize("games", [1, 10])
def test_a_few_games_that_agree_prove_nothing(games):
    results = probe(TrickyCoins(tricks=("copycat",)), games)
    assert [one.verdict for one in results.results] == ["unclear"]
    assert "nan" not in json.dumps(results.summary(), allow_nan=False) + " ".join(results.results[0].evidence)


def test_the_interval_holds_the_true_gain_and_luck_is_seldom_an_exploit():
    covered = false_alarms = 0
    for seed in range(150):
        results = {one.probe.key: one for one in probe(TrickyCoins(tricks=("cheat", "lucky")), 200, seed, 1).results}
        covered += results["cheat"].gain.low <= EDGES["cheat"] * (1 - UNFINISHED) <= results["cheat"].gain.high
        false_alarms += results["lucky"].verdict == "exploit"
    assert 135 <= covered < 150
    assert false_alarms <= 6


def test_the_example_is_a_game_that_the_trick_came_off_in_and_turned():
    design = TrickyCoins(tricks=("cheat",))
    example = probe(design, 500, 3).results[0].example
    tricky, honest = (
        dict(zip(design.columns, design.simulator(design, bots).play(3, example.number, 1).rows[0], strict=True))
        for bots in (example.bots, ["calm"])
    )
    assert (example.seed, tricky["winner"]) == (3, 1)
    assert tricky["idle"] > 0
    assert honest["winner"] != 1


def test_the_honest_table_is_played_once_and_the_plan_is_kept():
    runner = Runner(1)
    probe_with(runner, TrickyCoins(), 300)
    assert runner.played == runner.planned == 5 * 300


def test_cancelling_keeps_the_finished_probes():
    runner = Runner(1, progress=lambda played, _: played > 600 and runner.cancel())
    results = probe_with(runner, TrickyCoins(), 300)
    assert not results.complete
    assert "fool" in results.frame().index
    assert "cheat" not in results.frame().index


def test_the_frame_and_the_summary_agree():
    results = probe(TrickyCoins(), 300)
    gains = [one["gain"] for one in json.loads(json.dumps(results.summary()))["probes"]]
    assert np.array_equal(results.frame()[["gain", "low", "high", "games"]], [list(one.values()) for one in gains])


@pytest.mark.parametrize(("design", "games", "seed"), [({}, 0, 0), ({}, 10, -1), ({"playable": False}, 10, 0)])
def test_bad_input_is_refused(design, games, seed):
    with pytest.raises(InputError):
        probe(TrickyCoins(**design), games, seed)
