"""Q7: caches and their cards."""

from collections import Counter

import pytest

from engine.quest.components import PortalCard
from engine.quest.events import Event
from tests.engine.clauses import cells
from tests.engine.quest.table import HANDBOOK, MAY_IDLE, TOWN, WIN, Table, event_card, seated

# name: copies, and what it makes of a hero on C3 with an elephant, 10 gems and 10 tears
STANDARD = {
    "The handbook": (1, {"items": ["elephant", "handbook"]}),
    "Crown": (1, {"items": ["crown", "elephant"]}),
    "Old sword": (1, {"items": ["elephant", "king_sword"]}),
    "Burning blade": (1, {"items": ["elephant", "fire_sword"]}),
    "Stray elephant": (1, {"items": ["elephant", "elephant"]}),
    "Beached canoe": (1, {"items": ["canoe", "elephant"]}),
    "Lost ticket": (2, {"items": ["elephant", "ticket"]}),
    "Pouch of gems": (6, {"gems": 13}),
    "Chest of gems": (3, {"gems": 18}),
    "Hole in the pocket": (2, {"gems": 7}),
    "Healing spring": (2, {"tears": 13}),
    "Wolf pack": (3, {"tears": 7}),
    "Quicksand": (2, {"skips": 1}),
    "Goose calls": (1, {"at": "shop"}),
    "Homesick": (1, {"at": "home1"}),
    "Stampede": (1, {"items": []}),
    "War King": (3, {}),
}
THIEF = event_card("Thief", "lose handbook")


def open_c3(hero, card=None, items="", **fields):
    hero.set("C4", items, shopped=True, **fields).walk("C3", 2 if "handbook" in items else 1, card=card)


def test_q7_1_a_walk_that_ends_on_a_full_cache_draws_the_top_card_and_empties_it():
    table, sveta, _ = seated()
    table.stack_deck(["Crown", "Old sword", "The handbook"])
    open_c3(sveta)
    assert (sveta.items, table.deck, table.full_caches) == (["crown"], ["Old sword", "The handbook"], {"G3"})


def test_q7_1_a_cache_stays_shut_for_a_hero_who_has_not_been_in_the_shop():
    table, sveta, vova = seated()
    vova.set("shop")
    deck = table.deck
    sveta.set("C4").walk("C3", 1)
    assert (table.deck, table.full_caches) == (deck, cells("C3 G3"))


def test_q7_1_the_shop_visit_can_be_switched_off():
    _, sveta, _ = seated(TOWN, {"caches.need_shop_visit": False})
    sveta.set("C4").walk("C3", 1, card="Crown")
    assert sveta.items == ["crown"]


@pytest.mark.parametrize("way_in", ["shop", "A1"], ids=["on foot", "by portal"])
def test_q7_1_having_been_in_the_shop_is_enough_without_buying(way_in):
    table, sveta, _ = seated("N.$x.x", MAY_IDLE, portal_cards=(PortalCard("Door", "shop"),))
    sveta.set("B1").walk(way_in, 1)
    table.idle_turns(2)
    sveta.walk("D1", 1, card="Crown")
    assert sveta.items == ["crown"]


def test_q7_1_walking_over_a_cache_does_not_open_it():
    table, sveta, _ = seated()
    sveta.set("B3", shopped=True).walk("D3", 2)
    assert table.full_caches == cells("C3 G3")


def test_q7_1_an_empty_cache_gives_nothing():
    table, sveta, vova = seated()
    open_c3(sveta, "Crown")
    sveta.end()
    deck = table.deck
    open_c3(vova)
    assert (table.deck, table.full_caches) == (deck, {"G3"})


def test_q7_2_an_event_card_goes_under_the_deck():
    table, sveta, _ = seated()
    table.stack_deck(["Pouch of gems", "Crown", "The handbook"])
    open_c3(sveta)
    assert (sveta.gems, table.deck) == (13, ["Crown", "The handbook", "Pouch of gems"])


@pytest.mark.parametrize("card", ["Thief", "Wolves"])
def test_q7_2_an_event_goes_under_the_deck_after_its_effect_even_if_that_shuffles_the_deck(card):
    cards = (HANDBOOK, THIEF, event_card("Wolves", "lose 10 tears"), event_card("Filler", "gain 1 gem", 20))
    for number in range(5):
        table, sveta, _ = seated(cards=cards, number=number)
        open_c3(sveta, card, "handbook")
        assert table.deck[-1] == card


def test_q7_3_emptying_the_last_cache_fills_them_all_and_shuffles_the_deck():
    table, sveta, vova = seated()
    open_c3(sveta, "Crown")
    sveta.end()
    rest = [name for name in table.deck if name != "Old sword"]
    vova.set("G2", shopped=True).walk("G3", 1, card="Old sword")
    assert table.full_caches == cells("C3 G3")
    assert table.deck != rest
    assert sorted(table.deck) == sorted(rest)


def test_q7_3_the_last_card_takes_effect_first_and_is_shuffled_in():
    places = set()
    for number in range(30):
        table, sveta, _ = seated(".x", cards=(HANDBOOK, event_card("Gift", "gain 2 gems")), number=number)
        sveta.set("A1", shopped=True).walk("B1", 1, card="Gift")
        assert sveta.gems == 12
        places.add(table.deck.index("Gift"))
    assert places == {0, 1}


def test_q7_3_the_refill_waits_for_the_end_of_a_war_king_fight():
    table, sveta, vova = seated(".x", {"arena.width": 3, "arena.height": 1})
    sveta.set("A1", shopped=True).walk("B1", 1, card="War King", opponent="Goblin")
    table.pass_bets()
    assert table.full_caches == set()
    sveta.shoot(table.opponent, *WIN, 4)
    assert (table.full_caches, sveta.at, table.actor) == ({"B1"}, "B1", vova)


def test_q7_3_the_refill_happens_even_if_the_last_card_knocks_the_hero_out():
    table, sveta, vova = seated(".x")
    sveta.set("A1", shopped=True, tears=1).walk("B1", 1, card="Wolf pack")
    assert (table.full_caches, table.actor) == ({"B1"}, vova)


def test_q7_3_taking_the_hidden_handbook_from_the_last_cache_refills_too():
    table, sveta, _ = seated("$x")
    sveta.set("shop", gems=30).ask()
    sveta.walk("B1", 1)
    assert (sveta.items, table.full_caches) == (["handbook"], {"B1"})


def test_q7_3_a_hero_standing_on_a_refilled_cache_must_leave_and_return():
    table, sveta, _ = seated(".x", MAY_IDLE)
    sveta.set("A1", shopped=True).walk("B1", 1, card="Crown")
    for cell, die in (("B1", 6), ("A1", 1)):
        table.idle_turns(2)
        sveta.walk(cell, die)
        assert (sveta.items, table.logged(Event.CACHE_OPENED)) == (["crown"], [])
    table.idle_turns(2)
    sveta.walk("B1", 1, card="Old sword")
    assert sveta.items == ["crown", "king_sword"]


def test_q7_4_the_deck_is_shuffled_before_play():
    assert len({tuple(Table(number=number).deck) for number in range(20)}) == 20


def test_q7_4_item_cards_are_extra_to_the_stock():
    table, sveta, _ = seated()
    open_c3(sveta, "Beached canoe")
    assert table.stock["canoe"] == 2
    sveta.set("shop").sell("canoe")
    assert (table.stock["canoe"], "Beached canoe" in table.deck) == (3, False)


def test_q7_4_an_empty_deck_gives_nothing_and_the_cache_is_emptied():
    table, sveta, vova = seated(cards=(HANDBOOK,))
    vova.set("E5", "handbook")
    open_c3(sveta)
    assert (sveta.items, sveta.gems, sveta.tears, table.deck, table.full_caches) == ([], 10, 10, [], {"G3"})


def test_q7_4_gems_do_not_fall_below_zero():
    _, sveta, _ = seated()
    open_c3(sveta, "Hole in the pocket", gems=2)
    assert sveta.gems == 0


def test_q7_4_gained_tears_stop_at_the_limit():
    _, sveta, _ = seated()
    open_c3(sveta, "Healing spring", tears=98)
    assert sveta.tears == 99


def test_q7_4_a_skip_card_leaves_the_present_turn_alone_and_takes_the_next():
    table, sveta, vova = seated(TOWN, MAY_IDLE | {"game.players": 2})
    open_c3(sveta, "Quicksand")
    assert table.idle_turns(4) == [sveta, vova, vova, sveta]


@pytest.mark.parametrize("to", ["B6", "ice:B1"])
def test_q7_4_a_card_may_send_the_hero_to_a_cell_of_any_map(to):
    cards = (HANDBOOK, event_card("Wind", f"go to {to}"))
    _, sveta, _ = seated(cards=cards, worlds={"ice": "..."}, portal_cards=(PortalCard("Door", "shop"),))
    open_c3(sveta, "Wind")
    assert sveta.at == to


def test_q7_4_a_hero_sent_to_the_shop_has_been_there_and_may_trade():
    _, sveta, _ = seated(TOWN, {"caches.need_shop_visit": False})
    sveta.set("C4").walk("C3", 1, card="Goose calls")
    sveta.buy("canoe")
    assert (sveta.items, sveta.shopped) == (["canoe"], True)


@pytest.mark.parametrize(
    ("items", "left", "stock"), [("canoe", ["canoe"], 2), ("elephant", [], 3), ("elephant elephant", ["elephant"], 3)]
)
def test_q7_4_losing_an_item_takes_one_to_the_shop_if_the_hero_has_it(items, left, stock):
    table, sveta, _ = seated()
    open_c3(sveta, "Stampede", items)
    assert (sveta.items, table.stock["elephant"]) == (left, stock)


def test_q7_4_a_lost_handbook_is_shuffled_back_into_the_deck():
    places = set()
    for number in range(40):
        table, sveta, _ = seated(cards=(HANDBOOK, THIEF, event_card("Filler", "gain 1 gem", 2)), number=number)
        open_c3(sveta, "Thief", "handbook")
        assert (sveta.items, sorted(table.deck)) == ([], ["Filler", "Filler", "The handbook", "Thief"])
        places.add(table.deck.index("The handbook"))
    assert places >= {0, 1, 2}


def test_q7_4_a_hero_cannot_lose_the_handbook_that_another_holds():
    table, sveta, vova = seated(cards=(HANDBOOK, THIEF))
    vova.set("E5", "handbook")
    open_c3(sveta, "Thief")
    assert (vova.items, table.deck) == (["handbook"], ["Thief"])


def test_q7_5_the_standard_deck_has_the_thirty_two_cards_of_the_table():
    deck = Table().deck
    assert len(deck) == 32
    assert Counter(deck) == {name: copies for name, (copies, _) in STANDARD.items()}


@pytest.mark.parametrize("name", STANDARD)
def test_q7_5_each_standard_card_has_its_effect_and_no_other(name):
    table, sveta, _ = seated()
    open_c3(sveta, name, "elephant")
    expected = {"at": "C3", "gems": 10, "tears": 10, "skips": 0, "items": ["elephant"]} | STANDARD[name][1]
    assert {field: getattr(sveta, field) for field in expected} == expected
    assert bool(table.logged(Event.FIGHT_CALLED)) == (name == "War King")
    assert len(table.deck) == (31 if len(expected["items"]) == 2 else 32)
