"""The quest's leaders, waits and real choices."""

from functools import cache

import pandas as pd
import pytest
from scipy.stats import binomtest

from engine.quest.bots.standings import CERTAIN, chance_to_win
from engine.quest.events import Event
from engine.quest.measuring.real_choices import is_real_choice
from engine.quest.rules.legality import Options, list_options
from engine.quest.simulator import QuestSimulator
from engine.quest.state import OPPONENT
from tests.engine.quest.stepping import ooo, positions
from workbench.files.designs.reading import load_design
from workbench.play.replay import Replay


@cache
def simulator():
    return QuestSimulator(ooo(), ["all-rounder"] * 4)


def table_after(script):
    replay = Replay(load_design("ooo"), script)
    assert replay.error is None, replay.error
    return replay.position().state


def chance_of(hero):
    table = table_after(f"hero A {hero}\nhero B at=M12 shopped=yes")
    tables = simulator().program.plain, simulator().atlas.plain, simulator().minds.lore
    return chance_to_win(table.game, table.board, *tables, 0, [0] * 4) / CERTAIN


def test_leaders_win_more_than_their_share_and_trailers_less():
    games = pd.DataFrame(simulator().play(0, 0, 12_000).rows, columns=simulator().columns)
    for column, side in (("early_leader", "greater"), ("half_leader", "greater"), ("half_trailer", "less")):
        known = games[games[column] > 0]
        assert binomtest(int((known[column] == known.winner).sum()), len(known), 0.25, side).pvalue < 1e-6


def test_the_handbook_near_home_counts_most_and_wealth_a_little():
    heroes = ["at=C1 items=handbook", "at=shop items=handbook", "at=shop gems=40", "at=shop", "at=shop skips=2"]
    chances = [chance_of(f"{hero} shopped=yes") for hero in heroes]
    assert 1 > chances[0] > chances[1] > chances[3] > chances[4] > 0
    assert chances[0] > chances[2] > chances[3]


def test_the_longest_wait_is_that_of_the_games_log():
    rows = simulator().play(3, 0, 12).rows
    assert rows[:, simulator().columns.index("arena_turns")].any()
    for number, row in enumerate(rows):
        turns = [
            entry.who
            for game, _ in positions(simulator(), 3, number)
            for entry in game.log.entries[: game.log.count]
            if entry.event in (Event.TURN_BEGAN, Event.FIGHT_TURN)
        ]
        waits = [[*turns[at + 1 :], who].index(who) for at, who in enumerate(turns) if who != OPPONENT]
        assert row[simulator().columns.index("longest_wait")] == max(waits)


@pytest.mark.parametrize(
    ("script", "is_real"),
    [
        ("hero A\nhero B", False),
        ("hero A\nhero B\nA roll dice=1", False),
        ("hero A at=E3\nhero B at=E4 gems=5", True),
        ("hero A at=E3\nhero B at=E4 gems=0", False),
        ("hero A at=E3\nhero B at=E4 gems=0 wanted=yes", True),
        ("hero A at=E3\nhero B at=E4 gems=0 items=handbook", True),
        ("hero A at=C1 items=handbook\nhero B\nA roll dice=6", False),
    ],
)
def test_a_real_choice_needs_something_to_gain(script, is_real):
    table, options = table_after(f"first A\n{script}"), Options(0, [0] * 40)
    list_options(table.game, table.board, simulator().program.plain, options)
    assert is_real_choice(table.game, table.board, simulator().atlas.plain, simulator().minds.lore, options) == is_real
