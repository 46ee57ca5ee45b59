"""Q6: the shop."""

from collections import Counter

import pytest
from scipy.stats import chisquare

from engine.quest.events import Event
from engine.quest.parameters import PARAMETERS
from engine.quest.refusals import Refusal
from tests.engine.clauses import cells, refused
from tests.engine.quest.table import MAY_IDLE, TOWN, WIN, Table, seated

WARES = [
    ("finn_sword", 2, 2),
    ("king_sword", 2, 4),
    ("fire_sword", 2, 6),
    ("billy_gauntlet", 2, 8),
    ("space_gauntlet", 2, 10),
    ("elephant", 2, 8),
    ("canoe", 2, 4),
    ("ticket", 4, 1),
]


def shopping(rules=None, items="", **fields):
    table, sveta, _ = seated(TOWN, rules)
    return table, sveta.set("shop", items, **fields)


def test_q6_1_a_hero_trades_on_the_turn_of_arriving():
    _, sveta, _ = seated()
    sveta.set("F6").walk("shop", 1)
    sveta.buy("canoe")
    assert sveta.items == ["canoe"]


def test_q6_1_a_hero_trades_before_leaving_and_may_use_the_purchase_at_once():
    _, sveta = shopping()
    sveta.buy("elephant")
    sveta.walk("G2", 1)
    assert sveta.at == "G2"


@pytest.mark.parametrize("at", ["F6", "home1"])
def test_q6_1_there_is_no_trade_outside_the_shop(at):
    _, sveta, _ = seated()
    sveta.set(at, "canoe", gems=50, shopped=True)
    for trade in (lambda: sveta.buy("tear"), lambda: sveta.sell("canoe"), sveta.ask):
        with refused(Refusal.NOT_IN_SHOP):
            trade()


def test_q6_1_there_is_no_trade_between_the_roll_and_the_walk():
    _, sveta = shopping()
    sveta.roll(1)
    with refused(Refusal.NOT_NOW):
        sveta.buy("elephant")


@pytest.mark.parametrize("attack", ["shoot", "rob", "arrest"])
def test_q6_1_there_is_no_shooting_robbery_or_arrest_in_the_shop(attack):
    table, sveta = shopping(items="space_gauntlet")
    with refused(Refusal.ATTACKER_SHELTERED):
        getattr(sveta, attack)(table.heroes[1].set("shop", wanted=True), *WIN)


@pytest.mark.parametrize(("rules", "price"), [({}, 1), ({"shop.tear_price": 3}, 3), ({"shop.tear_price": 0}, 0)])
def test_q6_2_tears_are_bought_and_sold_at_their_price(rules, price):
    _, sveta = shopping(rules)
    sveta.buy("tear", 3)
    assert (sveta.tears, sveta.gems) == (13, 10 - 3 * price)
    sveta.sell("tear", 5)
    assert (sveta.tears, sveta.gems) == (8, 10 + 2 * price)


def test_q6_2_a_hero_may_spend_every_gem_but_no_more():
    _, sveta = shopping(gems=8)
    for item, count in (("space_gauntlet", 1), ("fire_sword", 2), ("tear", 9)):
        with refused(Refusal.TOO_FEW_GEMS):
            sveta.buy(item, count)
    sveta.buy("canoe", 2)
    assert (sveta.gems, sveta.items) == (0, ["canoe", "canoe"])


@pytest.mark.parametrize(
    ("percent", "item", "count", "proceeds"),
    [(50, "canoe", 1, 2), (70, "canoe", 1, 2), (70, "canoe", 3, 6), (0, "canoe", 1, 0), (99, "tear", 5, 0)],
)
def test_q6_2_the_shop_pays_its_share_of_each_price_rounded_down(percent, item, count, proceeds):
    _, sveta = shopping({"shop.sell_percent": percent}, "canoe canoe canoe")
    sveta.sell(item, count)
    assert sveta.gems == 10 + proceeds


def test_q6_2_the_share_does_not_change_what_things_cost_and_is_at_most_all():
    _, sveta = shopping({"shop.sell_percent": 50})
    sveta.buy("canoe")
    assert sveta.gems == 6
    assert [parameter.high for parameter in PARAMETERS if parameter.name == "shop.sell_percent"] == [100]


def test_q6_2_a_hero_sells_only_what_they_own():
    _, sveta = shopping(items="canoe")
    for item, count in (("elephant", 1), ("canoe", 2)):
        with refused(Refusal.NOT_OWNED):
            sveta.sell(item, count)


@pytest.mark.parametrize("count", [0, -1])
def test_q6_2_a_trade_is_for_at_least_one(count):
    _, sveta = shopping(items="canoe")
    for trade in (sveta.buy, sveta.sell):
        with refused(Refusal.NO_AMOUNT):
            trade("canoe", count)


def test_q6_2_a_hero_keeps_at_least_one_tear():
    _, sveta = shopping()
    with refused(Refusal.LAST_TEAR):
        sveta.sell("tear", 10)
    sveta.sell("tear", 9)
    with refused(Refusal.LAST_TEAR):
        sveta.sell("tear")


@pytest.mark.parametrize(("rules", "most"), [({}, 99), ({"shop.max_tears": 12}, 12)])
def test_q6_2_a_hero_holds_at_most_the_limit_of_tears(rules, most):
    _, sveta = shopping(rules, gems=500)
    with refused(Refusal.TOO_MANY_TEARS):
        sveta.buy("tear", most - 9)
    sveta.buy("tear", most - 10)
    with refused(Refusal.TOO_MANY_TEARS):
        sveta.buy("tear")


def test_q6_2_gems_stop_at_a_billion():
    _, sveta = shopping(items="crown", gems=999_999_995)
    sveta.sell("crown")
    assert sveta.gems == 1_000_000_000


def test_q6_2_items_run_out_and_sold_ones_go_on_sale_again():
    table, sveta, vova = seated(TOWN, MAY_IDLE | {"items.canoe.stock": 0})
    with refused(Refusal.OUT_OF_STOCK):
        sveta.set("shop", "canoe").buy("canoe")
    sveta.sell("canoe")
    sveta.end()
    vova.set("shop").buy("canoe")
    assert (vova.items, table.stock["canoe"]) == (["canoe"], 0)


def test_q6_2_the_shop_buys_a_crown_for_ten_but_never_sells_it():
    table, sveta = shopping(items="crown")
    sveta.sell("crown")
    assert (sveta.gems, sveta.items, table.stock["crown"]) == (20, [], 1)
    with refused(Refusal.NOT_FOR_SALE):
        sveta.buy("crown")


def test_q6_3_the_shop_starts_with_the_stock_of_the_table():
    assert Table().stock == {item: stock for item, stock, _ in WARES} | {"crown": 0}


@pytest.mark.parametrize(("item", "stock", "price"), WARES)
def test_q6_3_each_item_is_bought_and_sold_at_the_price_of_the_table(item, stock, price):
    table, sveta = shopping(gems=100)
    with refused(Refusal.OUT_OF_STOCK):
        sveta.buy(item, stock + 1)
    sveta.buy(item, stock)
    assert (sveta.gems, sveta.items, table.stock[item]) == (100 - stock * price, [item] * stock, 0)
    sveta.sell(item)
    assert (sveta.gems, table.stock[item]) == (100 - (stock - 1) * price, 1)


@pytest.mark.parametrize("item", [item for item, _, _ in WARES])
def test_q6_3_price_and_stock_are_parameters_and_a_ticket_costs_the_fare(item):
    price = "rail.fare" if item == "ticket" else f"items.{item}.price"
    table, sveta = shopping({price: 7, f"items.{item}.stock": 9})
    sveta.buy(item)
    assert (sveta.gems, table.stock[item]) == (3, 8)


def test_q6_3_the_crowns_price_is_a_parameter():
    _, sveta = shopping({"items.crown.price": 25}, "crown")
    sveta.sell("crown")
    assert sveta.gems == 35


def test_q6_3_the_handbook_is_never_traded():
    _, sveta = shopping(items="handbook")
    for trade in (sveta.buy, sveta.sell):
        with refused(Refusal.NOT_FOR_SALE):
            trade("handbook")


@pytest.mark.parametrize(("rules", "price"), [({}, 30), ({"shop.secret_price": 5}, 5)])
def test_q6_4_the_secret_costs_its_price(rules, price):
    _, sveta = shopping(rules, gems=price - 1)
    with refused(Refusal.TOO_FEW_GEMS):
        sveta.ask()
    sveta.set(gems=price).ask()
    assert (sveta.gems, sveta.knows_secret) == (0, True)


@pytest.mark.parametrize("holder", [0, 1])
def test_q6_4_there_is_no_secret_while_a_hero_holds_the_handbook(holder):
    table, sveta = shopping(gems=30)
    table.heroes[holder].set("shop", "handbook")
    with refused(Refusal.HANDBOOK_IS_HELD):
        sveta.ask()


def test_q6_4_the_handbook_leaves_the_deck_for_a_cache_that_only_the_buyer_learns():
    table, sveta = shopping(gems=30)
    others = [name for name in table.deck if name != "The handbook"]
    sveta.ask(cache="G3")
    assert (table.deck, table.hiding_place) == (others, "G3")
    assert [entry.b for entry in table.logged(Event.BOUGHT_SECRET)] == [table.spot("G3")]
    assert [hero.knows_secret for hero in table.heroes] == [True, False, False, False]


def test_q6_4_the_hiding_place_is_any_full_cache_with_equal_chance():
    places = Counter()
    for number in range(150):
        table, sveta, vova = seated("xxxx ....", number=number)
        sveta.set("B2", shopped=True).walk("B1", 1, card="Crown")
        sveta.end()
        vova.set("shop", gems=30).ask()
        places[table.hiding_place] += 1
    assert set(places) == cells("A1 C1 D1")
    assert chisquare(list(places.values())).pvalue > 0.001


def test_q6_4_a_second_buyer_pays_and_learns_the_same_cache():
    for number in range(10):
        table, sveta, vova = seated(TOWN, MAY_IDLE, number=number)
        sveta.set("shop", gems=30).ask(cache="G3")
        sveta.end()
        vova.set("shop", gems=31).ask()
        assert (table.hiding_place, vova.gems, vova.knows_secret, len(table.deck)) == ("G3", 1, True, 31)


def test_q6_4_a_hero_who_knows_the_secret_cannot_pay_again():
    _, sveta = shopping(gems=60)
    sveta.ask()
    with refused(Refusal.KNOWS_SECRET):
        sveta.ask()


@pytest.mark.parametrize("opener", [0, 1], ids=["the buyer", "another hero"])
def test_q6_4_whoever_opens_that_cache_takes_the_handbook_in_place_of_a_card(opener):
    table, sveta = shopping(MAY_IDLE, gems=30)
    sveta.ask(cache="G3")
    deck = table.deck
    table.idle_turns(opener)
    hero = table.heroes[opener].set("shop")
    hero.walk("G3", 3)
    assert (hero.items, table.deck, table.full_caches) == (["handbook"], deck, {"C3"})
    assert (table.hiding_place, sveta.knows_secret) == (None, False)


def test_q6_4_the_secret_holds_while_other_caches_are_opened():
    table, sveta = shopping(gems=30)
    sveta.ask(cache="C3")
    sveta.walk("G3", 3, card="Crown")
    assert (sveta.items, sveta.knows_secret, table.hiding_place) == (["crown"], True, "C3")


def test_q6_4_a_hero_who_cannot_open_caches_does_not_find_the_handbook():
    table, sveta = shopping(MAY_IDLE, gems=30)
    sveta.ask(cache="G3")
    sveta.end()
    vova = table.heroes[1].set("G2")
    vova.walk("G3", 1)
    assert (vova.items, table.hiding_place) == ([], "G3")


def test_q6_4_the_secret_is_on_sale_again_once_the_handbook_is_lost():
    table, sveta, vova = seated()
    sveta.set("C4", "handbook", tears=1, shopped=True).walk("C3", 2, card="Wolf pack")
    vova.set("shop", gems=30).ask()
    assert table.hiding_place == "G3"
