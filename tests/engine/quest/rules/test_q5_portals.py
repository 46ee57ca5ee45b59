"""Q5: portals and other worlds."""

from collections import Counter
from itertools import pairwise

import pytest
from scipy.stats import chisquare

from engine.quest.components import PortalCard
from engine.quest.events import Event
from engine.quest.layout import NOWHERE
from engine.quest.refusals import Refusal
from tests.engine.clauses import cells, refused
from tests.engine.quest.table import HANDBOOK, MAY_IDLE, WIN, event_card, seated

LAND = """
    1..N..2
    .=CT.x.
    ~#J$..S
"""
WORLDS = {"ice": "..N.. ....x S=C.J", "fire": "... ..N"}
TO_ICE = (PortalCard("Ice", "ice:A1"),)
CLOSED = pytest.mark.parametrize(
    ("rules", "portal_cards"), [({"portals.enabled": False}, TO_ICE), ({}, ())], ids=["switched off", "no cards"]
)


def land(rules=None, portal_cards=TO_ICE, **parts):
    return seated(LAND, rules, worlds=WORLDS, portal_cards=portal_cards, **parts)


@pytest.mark.parametrize("to", ["shop", "A2", "B2", "C2", "D2", "ice:B2", "ice:B3", "ice:C3", "fire:A1"])
def test_q5_1_a_portal_card_leads_to_the_shop_or_to_ground_bridge_city_or_station(to):
    table, sveta, _ = land(portal_cards=(*TO_ICE, PortalCard("Door", to)))
    sveta.walk("D1", 5, portal_card="Door")
    assert (sveta.at, table.actor) == (to, sveta)


def test_q5_1_a_card_that_says_home_means_the_heros_own():
    _, _, vova = land({"game.first": 2}, (PortalCard("Door", "home"),))
    vova.set("E1").walk("D1", 1)
    assert vova.at == "home2"


@pytest.mark.parametrize("to", ["A3", "B3", "C3", "F2", "D1", "A1", "home2", "ice:C1", "ice:E2", "arena:A5", "Z9"])
def test_q5_1_a_card_may_name_nothing_else(to):
    table, _, _ = land()
    assert table.layout.card_destination(to) == NOWHERE


def test_q5_1_the_card_goes_back_so_that_draws_are_independent():
    table, sveta, _ = land(MAY_IDLE, (PortalCard("A", "A2", 3), PortalCard("None", "C2", 0), PortalCard("B", "B2")))
    draws = []
    for _ in range(1600):
        table.game.round = 1
        sveta.set("C1").walk("D1", 1)
        draws.append(sveta.at)
        table.idle_turns(2)
    pairs = Counter(list(pairwise(draws))[::2])
    assert set(draws) == cells("A2 B2")
    seen = [pairs["A2", "A2"], pairs["A2", "B2"], pairs["B2", "A2"], pairs["B2", "B2"]]
    assert chisquare(seen, [450, 150, 150, 50]).pvalue > 0.001


def test_q5_1_a_portal_to_a_station_gives_no_ride_in_that_turn():
    _, sveta, _ = seated("T.N.T", portal_cards=(PortalCard("Door", "E1"),))
    sveta.set("B1").walk("C1", 1)
    with refused(Refusal.ALREADY_DONE):
        sveta.board(1)


@pytest.mark.parametrize(
    ("start", "way_back", "arrival"),
    [("ice:A1", "ice:C1", "D1"), ("ice:A1", "ice:A3", "G3"), ("fire:A1", "fire:C2", "D1")],
)
def test_q5_2_the_way_back_leads_to_the_portal_of_the_same_letter_and_draws_no_card(start, way_back, arrival):
    table, sveta, _ = land()
    sveta.set(start).walk(way_back, 6)
    assert (sveta.at, table.logged(Event.PORTAL_CARD)) == (arrival, [])


def test_q5_2_the_way_back_ends_the_move():
    _, sveta, _ = seated(LAND, worlds={"ice": "..N.."}, portal_cards=TO_ICE)
    assert sveta.set("ice:A1").roll(4) == {"ice:C1"}


def test_q5_2_the_hero_walks_off_the_portal_next_turn_as_from_plain_ground():
    table, sveta, _ = land(MAY_IDLE)
    sveta.set("ice:B1").walk("ice:C1", 1)
    table.idle_turns(2)
    assert sveta.roll(1) == cells("C1 E1 D2")
    sveta.move("E1")
    assert sveta.at == "E1"


def test_q5_2_a_world_has_edges_of_its_own():
    _, sveta, _ = land()
    assert sveta.set("fire:A1").roll(1) == cells("fire:B1 fire:A2")


@pytest.mark.parametrize("attack", ["rob", "arrest"])
def test_q5_3_there_is_no_robbery_or_arrest_in_other_worlds(attack):
    _, sveta, vova = land()
    with refused(Refusal.OTHER_WORLD):
        getattr(sveta.set("ice:A1"), attack)(vova.set("ice:B1", wanted=True), *WIN)


def test_q5_3_shooting_is_allowed_in_other_worlds():
    _, sveta, vova = land()
    sveta.set("ice:A2", "fire_sword").shoot(vova.set("ice:D2"), *WIN, 4)
    assert (vova.tears, sveta.wanted) == (6, True)


@pytest.mark.parametrize("attack", ["shoot", "rob", "arrest"])
@pytest.mark.parametrize(("here", "there"), [("A2", "ice:B2"), ("ice:B2", "A2"), ("ice:A2", "fire:B2")])
def test_q5_3_every_attack_needs_both_heroes_on_one_map(attack, here, there):
    _, sveta, vova = land()
    with refused(Refusal.OTHER_MAP):
        getattr(sveta.set(here, "space_gauntlet"), attack)(vova.set(there, wanted=True), *WIN)


@CLOSED
def test_q5_4_a_closed_portal_is_walked_over_and_needs_the_exact_roll(rules, portal_cards):
    _, sveta, _ = seated(".N...", rules, worlds=WORLDS, portal_cards=portal_cards)
    assert sveta.set("A1").roll(3) == {"D1"}


@CLOSED
def test_q5_4_a_hero_who_stops_on_a_closed_portal_stays_there(rules, portal_cards):
    _, sveta, _ = land(rules, portal_cards)
    sveta.walk("D1", 3)
    assert sveta.at == "D1"


@CLOSED
def test_q5_4_caches_in_closed_worlds_do_not_hold_up_the_refill(rules, portal_cards):
    table, sveta, _ = land(rules, portal_cards)
    sveta.set("E2", shopped=True).walk("F2", 1, card="Crown")
    assert table.full_caches == {"F2"}


def test_q5_4_caches_in_open_worlds_are_in_play():
    table, sveta, _ = land()
    sveta.set("ice:D2", shopped=True).walk("ice:E2", 1, card="Crown")
    assert (sveta.items, table.full_caches) == (["crown"], {"F2"})


@CLOSED
@pytest.mark.parametrize(("to", "arrival"), [("ice:A1", "F2"), ("A2", "A2"), ("shop", "shop"), ("home", "home1")])
def test_q5_4_only_a_card_to_a_closed_world_does_nothing(rules, portal_cards, to, arrival):
    _, sveta, _ = land(rules, portal_cards, cards=(HANDBOOK, event_card("Wind", f"go to {to}")))
    sveta.set("E2", shopped=True).walk("F2", 1, card="Wind")
    assert sveta.at == arrival


@pytest.mark.parametrize(("enabled", "cell"), [(True, "ice:E3"), (False, "B1")])
def test_q5_4_a_jail_in_a_closed_world_is_no_jail(enabled, cell):
    _, sveta, vova = seated("..N.S", {"portals.enabled": enabled}, worlds=WORLDS, portal_cards=TO_ICE)
    sveta.set("A1").arrest(vova.set("B1", wanted=True), *WIN)
    assert vova.at == cell
