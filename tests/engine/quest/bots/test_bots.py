"""The bots are fair, honest, competent and true to their names."""

import random
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
import pytest
from scipy.stats import chisquare

from engine.common.grid import Map
from engine.common.stand_ins import LOOK_AHEAD
from engine.quest.bots.characters import CHARACTERS, DESCRIPTIONS
from engine.quest.components import PortalCard
from engine.quest.layout import NOWHERE
from engine.quest.simulator import QuestSimulator
from engine.runtime.records import clone
from tests.engine.quest.stepping import choice_in, ooo, positions
from tests.engine.quest.table import quest_on

HONEST = [name for name in CHARACTERS if not DESCRIPTIONS[name].startswith("A probe") and name != "ally"]
PLANNERS = [name for name in HONEST if name != "random"]


def four_fold(top_rows):
    """A 13 x 13 map made of four turned copies of its top left corner."""
    turned = dict(zip("1234NESW", "2341ESWN", strict=True))
    cells = {(6, 6): "$"}
    for row in range(6):
        for column in range(7):
            at, symbol = (column, row), top_rows[row][column]
            for _ in range(4):
                cells[at] = symbol
                at, symbol = (12 - at[1], at[0]), turned.get(symbol, symbol)
    return Map("main", tuple("".join(cells[column, row] for column in range(13)) for row in range(13)))


def games_of(quest, bots, games):
    simulator = QuestSimulator(quest, bots)
    return pd.DataFrame(simulator.play(0, 0, games).rows, columns=simulator.columns)


@cache
def among_all_rounders(bot):
    return games_of(ooo(), [bot] + ["all-rounder"] * 3, 4000)


@pytest.mark.parametrize(
    ("bot", "games"),
    [("all-rounder", 30_000), *(pytest.param(bot, 20_000, marks=pytest.mark.thorough) for bot in ("bandit", "saver"))],
)
def test_no_corner_of_a_symmetric_board_is_ahead(bot, games):
    corner = ("11.T..N", "11...~.", "....x~.", "..x.#=.", ".#..CC.", "...x.$$")
    doors = (*(PortalCard(to, to) for to in ("C2", "L3", "K12", "B11")), PortalCard("Home", "home"))
    quest = quest_on([four_fold(corner)], portal_cards=doors)
    played = games_of(quest, [bot] * 4, games)
    wins = np.bincount(played.winner, minlength=5)[1:]
    assert min(played.rides.sum(), played.portal_trips.sum(), played.robberies.sum(), played.bets.sum()) > 0
    assert chisquare(wins).pvalue > 0.01


@pytest.mark.parametrize(
    "bot",
    [
        name if name in ("all-rounder", "bandit") else pytest.param(name, marks=pytest.mark.thorough)
        for name in CHARACTERS
    ],
)
def test_a_choice_does_not_depend_on_what_the_bot_cannot_see(bot):
    simulator = QuestSimulator(ooo(shop__secret_price=12, game__max_rounds=40), [bot, "saver", bot, bot])
    rng, with_secret_moved = random.Random(0), 0
    for number in range(4):
        for game, _ in positions(simulator, 1, number):
            if game.winner >= 0:
                break
            other = clone(game)
            for deck in (other.cards, other.opponents):
                deck.cards[: deck.size] = rng.sample(deck.cards[: deck.size], deck.size)
            if game.secret_cache != NOWHERE and not game.heroes[game.actor].knows_secret:
                other.secret_cache = rng.choice([cache for cache, full in enumerate(game.cache_full) if full])
                with_secret_moved += 1
            assert choice_in(simulator, other) == choice_in(simulator, clone(game))
    assert with_secret_moved > 10


@pytest.mark.parametrize("bot", PLANNERS)
def test_games_on_the_standard_board_finish(bot):
    assert (games_of(ooo(), [bot] * 4, 3000).winner > 0).mean() >= 0.99


@pytest.mark.parametrize("bot", PLANNERS)
def test_a_plan_beats_three_random_bots(bot):
    share = (games_of(ooo(), [bot] + ["random"] * 3, 1000).winner == 1).mean()
    assert share > (0.5 if bot in ("bandit", "bounty-hunter") else 0.8)


@pytest.mark.parametrize(
    ("bot", "deed"),
    [("hunter", "caches_opened"), ("saver", "secrets_bought"), ("bandit", "robberies"), ("bounty-hunter", "arrests")],
)
def test_each_bot_does_most_of_what_it_is_named_for(bot, deed):
    own = among_all_rounders(bot)[f"{deed}_1"]
    for other in set(HONEST) - {bot}:
        theirs = among_all_rounders(other)[f"{deed}_1"]
        assert own.mean() - theirs.mean() > 2 * np.hypot(own.sem(), theirs.sem()), other


def test_a_bot_buys_a_canoe_when_every_cache_is_across_the_water():
    lake = Map("main", ("1...~...", "..$.~.x.", "2...~..x"))
    quest = quest_on([lake], {"game.players": 2, "items.elephant.stock": 0})
    assert (games_of(quest, ["hunter", "saver"], 200).caches_opened > 0).all()


def test_bots_leave_the_railway_alone_when_they_cannot_pay():
    rich, poor = (games_of(ooo(rail__fare=fare), ["hunter"] * 4, 500) for fare in (0, 20))
    assert poor.rides.mean() < rich.rides.mean() / 2
    assert (poor.winner > 0).all()


def test_bots_bet_only_with_an_edge():
    assert among_all_rounders("all-rounder").bets.sum() > 0
    assert games_of(ooo(arena__payout_percent=0), ["all-rounder"] * 4, 500).bets.sum() == 0


def test_bots_duel_where_they_meet_in_cities():
    quest = ooo()
    towns = Map("main", tuple(row.replace(".", "C") for row in quest.maps[0].rows))
    assert games_of(replace(quest, maps=(towns, *quest.maps[1:])), ["all-rounder"] * 4, 100).duels.sum() > 0


def test_every_bot_is_described():
    assert DESCRIPTIONS.keys() == {*CHARACTERS, LOOK_AHEAD}
