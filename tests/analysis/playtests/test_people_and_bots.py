import json
import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import workbench
from workbench.analysis.playtests.comparison import people_and_bots
from workbench.analysis.runs.runner import Runner
from workbench.cli.main import main
from workbench.model.playtests import Playtest, TimedTurn
from workbench.views.playtests.charts import playtest_charts
from workbench.views.playtests.tables import conclusions

OOO = workbench.load("ooo")


@cache
def played(design, games, seed):
    return workbench.simulate(design, games, seed)


class Remembering(Runner):
    """Plays each order once, since every sample is compared with the same bots' games."""

    def play_each(self, orders):
        return (played(order.design, order.games, order.seed) for order in orders)


@cache
def stand_ins(design):
    """Bots' games on other luck, noted as people would note theirs."""
    results = played(design, 3000, 77)
    turns = results.metrics.figure("minutes").measure.count(results.sample)
    players, seconds = len(results.bots), results.seconds_per_turn
    return [
        Playtest(
            players=players,
            rounds=int(rounds),
            minutes=count * seconds / 60,
            winning_seat=int(winner) - 1 if winner else None,
        )
        for rounds, count, winner in zip(results.sample["rounds"], turns, results.sample["winner"], strict=True)
    ]


def compare(games, design=OOO):
    return people_and_bots(Remembering(), [(design, game) for game in games], 3000)


def verdicts(games):
    return {one.key: one.verdict for one in compare(games).figures}


def samples(size, count):
    games, luck = stand_ins(OOO), np.random.default_rng(size)
    return [[games[number] for number in luck.choice(len(games), size, replace=False)] for _ in range(count)]


@pytest.mark.parametrize("size", [10, pytest.param(40, marks=pytest.mark.thorough)])
def test_bots_standing_in_for_people_differ_in_about_5_samples_of_100_at_most(size):
    alarms = [bool("differ" in verdicts(sample).values()) for sample in samples(size, 200)]
    assert np.mean(alarms) <= 0.07  # 5%, and the luck of 200 samples


def test_a_doubled_length_is_found_from_10_games():
    doubled = ([replace(game, rounds=2 * game.rounds) for game in sample] for sample in samples(10, 60))
    assert np.mean([verdicts(sample)["rounds"] == "differ" for sample in doubled]) >= 0.9


def test_a_seat_that_always_wins_differs_and_too_few_games_tell_nothing():
    assert verdicts([replace(game, winning_seat=2) for game in stand_ins(OOO)[:12]])["home3_wins"] == "differ"
    assert set(verdicts([Playtest(rounds=300, minutes=900, winning_seat=0)] * 4).values()) == {"too few games"}


def test_each_game_is_set_beside_bots_with_its_own_number_of_players():
    two = OOO.with_rules({"game.players": 2})
    found = compare(stand_ins(two)[:150])
    assert [one.key for one in found.figures if one.unit == "share"] == ["home1_wins", "home2_wins"]
    assert {one.verdict for one in found.figures} == {"agree"}
    assert found.figures[0].bots.value == played(two, 3000, 0).summary()["rounds"]["median"]


def test_the_measured_pace_makes_the_minutes_agree():
    slow = [replace(game, minutes=3 * game.minutes) for game in stand_ins(OOO)[:30]]
    found = compare(slow)
    assert found.pace.low < 60 < found.pace.high
    assert "rests on 20 seconds a turn" in " ".join(conclusions(found))
    again = people_and_bots(Remembering(), [(OOO, game) for game in slow], 3000, seconds_per_turn=found.pace.value)
    assert [one.verdict for each in (found, again) for one in each.figures if one.key == "minutes"] == [
        "differ",
        "agree",
    ]


def test_games_with_bots_are_marked_and_count_only_towards_the_pace():
    turns = (TimedTurn(0, 40), TimedTurn(1, 0.1, by_bot=True), TimedTurn(0, 5000))
    found = compare([Playtest(rounds=500, bots=1, turns=turns), Playtest(rounds=30)])
    assert (found.figures[0].people.value, found.figures[0].people.games, found.pace.value) == (30, 1, 40)
    (chart,) = playtest_charts(found).values()
    assert {trace.name: len(trace.x) for trace in chart.data[1:]} == {"A game by people": 1, "With bots in it": 1}


@pytest.mark.parametrize("rounds", [1, 30, 160, 900])
def test_a_dot_stands_over_the_range_that_holds_it_however_far_from_the_bots(rounds):
    found = compare([Playtest(rounds=rounds)])
    playtest_charts(replace(found, playtests=(Playtest(rounds=40),)))
    bars, dot = playtest_charts(found)["Length"].data
    low, high = map(int, re.search(r"(\d+)–(\d+)", bars.hovertext[dot.x[0]]).groups())
    assert low <= rounds <= high


@pytest.mark.parametrize(("name", "winner", "key"), [("ooo", "home 2", "home2_wins"), ("legend", "2", "side2_wins")])
def test_the_command_gives_each_figure_for_people_and_bots_with_a_verdict(name, winner, key, tmp_path, capsys):
    (sheet := tmp_path / "games.csv").write_text(f"Winner;Rounds;Minutes\n{f'{winner};200;45,5{chr(10)}' * 6}")
    assert main(["playtests", name, str(sheet), "--games", "500", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    rounds, seat = found["figures"]["rounds"], found["figures"][key]
    assert (found["games"], rounds["verdict"], rounds["people"]["value"], rounds["bots"]["games"]) == (
        6,
        "differ",
        200,
        500,
    )
    assert (found["figures"]["minutes"]["people"]["value"], seat["people"]["value"]) == (45.5, 1)
    assert main(["playtests", name, str(sheet), "--games", "500"]) == 0
    assert "200 rounds for people" in capsys.readouterr().out
