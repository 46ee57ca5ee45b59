"""Q1: set-up and victory."""

from collections import Counter

import pytest
from scipy.stats import chisquare

from engine.quest.components import PortalCard
from engine.quest.events import Event
from engine.quest.parameters import DEFAULTS
from engine.quest.refusals import Refusal
from engine.quest.rules.setup import deal, new_game
from engine.quest.state import Act
from engine.runtime.records import clone
from tests.engine.clauses import refused
from tests.engine.quest.table import MAY_IDLE, TOWN, Table, seated

# fmt: off
STATED_DEFAULTS = {
    "game.players": 4, "game.first": 0, "game.max_rounds": 300, "start.gems": 10, "start.tears": 10,
    "turn.must_act": True, "move.die": 6, "move.exact": True, "move.turns": 1, "move.elephant_bonus": 3,
    "move.handbook_penalty": 1, "river.swim": False, "river.swim_damage": 1, "rail.fare": 1, "rail.enabled": True,
    "portals.enabled": True, "shop.tear_price": 1, "shop.sell_percent": 100, "shop.max_tears": 99,
    "shop.secret_price": 30, "caches.need_shop_visit": True, "contest.ties": "reroll", "knockout.tears": 3,
    "knockout.skip": 2, "robbery.percent": 50, "arrest.reward": 5, "arrest.skip": 2, "arena.width": 25,
    "arena.height": 10, "arena.range": 2, "arena.payout_percent": 100, "arena.heal_winner": False,
    "arena.duel_pot": False, "arena.max_rounds": 200, "move.dice": 1, "start.shared_home": False,
    "shots.enabled": True, "robbery.enabled": True, "arrest.enabled": True,
}
# fmt: on


def test_the_defaults_are_those_that_the_clauses_state():
    assert DEFAULTS == STATED_DEFAULTS


def test_q1_1_each_hero_starts_at_home_with_ten_gems_ten_tears_and_nothing_else():
    heroes = Table().heroes
    assert [hero.at for hero in heroes] == ["home1", "home2", "home3", "home4"]
    for hero in heroes:
        assert (hero.gems, hero.tears, hero.items, hero.skips) == (10, 10, [], 0)
        assert not (hero.wanted or hero.jailed or hero.shopped or hero.knows_secret)


def test_q1_1_starting_gems_and_tears_are_parameters():
    assert {(hero.gems, hero.tears) for hero in Table(TOWN, {"start.gems": 0, "start.tears": 7}).heroes} == {(0, 7)}


def test_q1_1_heroes_are_drawn_from_eight_characters():
    start, tables = new_game(Table().layout), []
    for number in range(100):
        game = clone(start)
        deal(game, 0, number)
        tables.append([hero.thing for hero in game.heroes[:4]])
    assert all(len(set(names)) == 4 for names in tables)
    assert len({names[0] for names in tables}) == 8


@pytest.mark.parametrize("players", [2, 3, 4])
def test_q1_2_play_goes_round_homes_one_to_n(players):
    table = Table(TOWN, MAY_IDLE | {"game.players": players})
    assert [hero.at for hero in table.idle_turns(2 * players)] == [f"home{n + 1}" for n in range(players)] * 2


def test_q1_2_play_starts_from_the_home_named_first():
    table = Table(TOWN, MAY_IDLE | {"game.first": 3})
    assert [hero.at for hero in table.idle_turns(5)] == ["home3", "home4", "home1", "home2", "home3"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_q1_2_first_zero_draws_a_used_home_at_random(players):
    rules = {"game.first": 0, "game.players": players}
    starts = Counter(Table(TOWN, rules, number=number).actor.at for number in range(120))
    assert set(starts) == {f"home{n + 1}" for n in range(players)}
    assert chisquare(list(starts.values())).pvalue > 0.001


def test_q1_3_walking_home_with_the_handbook_wins_at_once():
    table, sveta, _ = seated()
    sveta.set("C1", "handbook").walk("home1", 3)
    assert (table.winner, table.actor, table.legal) == (sveta, None, [])
    with refused(Refusal.NOT_NOW):
        table.do(Act.END)


def test_q1_3_any_hero_can_win_even_a_wanted_one():
    table, _, vova = seated(TOWN, {"game.first": 2})
    vova.set("I3", "handbook", wanted=True).walk("home2", 3)
    assert table.winner is vova


def test_q1_3_coming_home_without_the_handbook_does_not_win():
    table, sveta, vova = seated()
    vova.set("E5", "handbook")
    sveta.set("C1").walk("home1", 2)
    assert (table.winner, table.actor) == (None, sveta)


def test_q1_3_the_handbook_does_not_win_in_the_shop():
    table, sveta, _ = seated()
    sveta.set("G4", "handbook").walk("shop", 3)
    assert (table.winner, table.actor) == (None, sveta)


def test_q1_3_a_card_that_sends_the_carrier_home_wins():
    table, sveta, _ = seated()
    sveta.set("C4", "handbook", shopped=True).walk("C3", 2, card="Homesick")
    assert table.winner is sveta


def test_q1_3_a_portal_that_sends_the_carrier_home_wins():
    table, sveta, _ = seated("..N", portal_cards=(PortalCard("Door", "home"),))
    sveta.set("A1", "handbook").walk("C1", 3)
    assert table.winner is sveta


@pytest.mark.parametrize("first", [1, 3])
def test_q1_4_a_game_is_unfinished_once_every_hero_has_had_the_last_round(first):
    table = Table(TOWN, MAY_IDLE | {"game.max_rounds": 2, "game.first": first})
    table.idle_turns(8)
    assert (table.actor, table.winner, table.legal, table.game.round) == (None, None, [], 2)
    assert len(table.logged(Event.UNFINISHED)) == 1


def test_q1_4_the_limit_is_three_hundred_rounds():
    table = Table(TOWN, MAY_IDLE | {"game.players": 2})
    table.idle_turns(600)
    assert table.actor is None


def test_q1_4_the_very_last_turn_can_still_win():
    table, sveta, vova = seated(TOWN, MAY_IDLE | {"game.max_rounds": 1, "game.players": 2})
    sveta.end()
    vova.set("I2", "handbook").walk("home2", 2)
    assert table.winner is vova


def test_q1_4_a_round_counts_even_if_every_hero_is_passed_over():
    table, sveta, vova = seated(TOWN, MAY_IDLE | {"game.max_rounds": 3, "game.players": 2})
    vova.set(skips=5)
    sveta.set(skips=5).end()
    assert (table.actor, table.winner, sveta.skips, vova.skips) == (None, None, 3, 2)


def test_q1_5_a_designer_may_put_homes_and_the_shop_anywhere():
    _, sveta, _ = seated("$.1.2.x")
    assert sveta.roll(2) == {"shop"}
