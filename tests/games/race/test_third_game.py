"""A game that the shared code has never heard of needs only its `Game`."""

import json
from pathlib import Path

import pytest

from tests.games.race import game
from workbench.cli.main import main
from workbench.model.design import GAMES

RACE = str(Path(__file__).with_name("race.toml"))


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    monkeypatch.setitem(GAMES, "race", game.Race())


@pytest.fixture
def answer(capsys):
    def run(*words):
        assert main([*words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_it_is_checked(answer):
    assert answer("check", RACE)["problems"] == []


def test_it_is_simulated_under_its_own_parameters_and_bots(answer):
    stumbling = answer("simulate", RACE, "--games", "200", "--bots", "dasher,walker", "--set", "dash.stumble=5")
    flying = answer("simulate", RACE, "--games", "200", "--bots", "dasher,walker", "--set", "dash.stumble=0")
    assert stumbling["wins_by_runner"][0] < 50 < 150 < flying["wins_by_runner"][0]
    assert answer("simulate", RACE, "--games", "10", "--bots", "walker")["rounds"]["median"] == 10


def test_a_recorded_game_replays_to_the_simulated_winner(answer, tmp_path):
    script = tmp_path / "game.txt"
    for seed in "0123":
        script.write_text(answer("record", RACE, "--seed", seed)["script"], encoding="utf-8")
        wins = answer("simulate", RACE, "--games", "1", "--seed", seed)["wins_by_runner"]
        assert answer("replay", RACE, str(script))["winner"] == game.NAMES[wins.index(1)]


def test_printing_it_is_refused_in_words(capsys, tmp_path):
    assert main(["print", RACE, "-o", str(tmp_path / "race.pdf")]) == 2
    assert capsys.readouterr().err == "Race cannot be printed yet.\n"
