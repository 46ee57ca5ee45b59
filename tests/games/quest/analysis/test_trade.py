"""What the design alone shows: an item that another outdoes, and a round of trades that makes gems."""

import random
from collections import Counter
from itertools import product

import pytest

from tests.designs import design_of
from tests.designs.fair import fair_battle
from workbench import load
from workbench.analysis.findings.checks.exact import exact_topics, gainful_round
from workbench.analysis.findings.criteria import GEMS, Exchange, criteria_of
from workbench.analysis.findings.judging import judge
from workbench.play.replay import Replay


def flaws(design):
    criteria = criteria_of(design)
    return {one.kind: one for one in judge(exact_topics(criteria), criteria, None).findings}


def shop(*items, rest="", rules=""):
    """The items are called Alpha and Beta, and cost 4 unless they say otherwise."""
    tables = (
        f'[items.{name.lower()}]\nname = "{name}"\nstock = 2\n{keys}\n' + "price = 4\n" * ("price" not in keys)
        for name, keys in zip(("Alpha", "Beta"), items, strict=False)
    )
    return design_of(top='goals = ["reach A3"]\nstandard_items = false', rules=rules, rest="".join(tables) + rest)


def use(effects):
    return f'does = "when used: {effects}"'


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ("range = 3", "range = 4"),
        ("steps = 1\nprice = 5", "steps = 1"),
        ("armour = 1", "armour = 1\nattack = 1\nprice = 3"),
        ("armour = 1\nloot = true", "armour = 1"),
        ("", "range = 1"),
        ("steps = 1", "steps = 1\n" + use("skip 1 turn")),
        (use("gain 2 tears, discard this"), use("gain 3 tears, discard this")),
        (use("pay 3 gems, play again"), use("pay 2 gems, play again")),
        (use("others lose 1 tear"), use("others lose 2 tears")),
    ],
)
def test_an_item_that_another_outdoes_is_named_with_both_prices(worse, better):
    finding = flaws(shop(worse, better))["dominated"]
    assert finding.sentence.startswith("The Alpha is no better than the Beta in any way, and ")
    assert finding.parameters[:2] == ("items.alpha.price", "items.beta.price")
    assert str(finding.evidence[0]).endswith("(exact)")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("range = 3\nprice = 3", "range = 4"),
        ("range = 3\ndamage = 1", "range = 4"),
        ("steps = 1", "steps = 1"),
        ("armour = 1", "armour = 1\nrange = 2"),  # An arrest takes the firearm.
        ("steps = 1", 'steps = 2\ndoes = "at turn start: lose 1 tear"'),
        (use("gain 2 tears"), use("gain 3 tears, discard this")),
        ("", 'steps = 1\ndoes = "at turn start, if holding alpha: gain 1 tear"'),
    ],
)
def test_items_that_each_have_their_point_are_left_alone(one, other):
    assert "dominated" not in flaws(shop(one, other))


def test_two_weapons_at_one_price_are_found_in_the_standard_game_and_its_own_prices_are_not():
    finding = flaws(load("ooo").with_rules({"items.billy_gauntlet.price": 6}))["dominated"]
    assert finding.sentence == "The fire sword is no better than Billy's gauntlet in any way, and no cheaper."
    assert flaws(load("ooo")) == flaws(load("legend")) == flaws(fair_battle()) == {}


def test_a_figure_is_outdone_only_by_one_that_the_same_army_may_take():
    def with_guard(data, lists=()):
        data["figures"].append({"name": "Guard", "kind": "warrior", "cost": 6, "melee": 1, "armour": 1})
        for army, allowed in zip(data["armies"], lists, strict=False):
            army["allowed"] = allowed

    finding = flaws(fair_battle(with_guard))["dominated"]
    assert finding.sentence.startswith('The figure "Spearman" is no better than the figure "Guard"')
    apart = (["Spearman", "Archer"], ["Guard", "Archer"])
    assert not flaws(fair_battle(lambda data: with_guard(data, apart)))


@pytest.mark.parametrize(
    ("items", "gain", "steps"),
    [
        ([use("gain 5 gems, discard this")], 1, "buy the Alpha for 4 and use the Alpha, and be 1 gem richer"),
        ([use("gain 6 tears, discard this")], 1, "sell a tear for 1 5 times"),
        ([use("pay 1 tear, gain 3 gems")], 2, "buy a tear for 1"),
        ([use("pay 1 gem, get beta"), "steps = 1"], 3, "sell the Beta for 4"),
        ([use("pay 1 gem, roll 1-5: nothing; 6: gain 9 gems")], 0.5, "0.5 gems richer on average"),
        ([use("choose: nothing; pay 2 gems, gain 3 gems")], 1, "(option 2)"),
        ([use("lose beta, gain 1 gem"), "steps = 1"], 1, "use the Alpha"),
    ],
)
def test_a_round_that_makes_gems_is_spelled_out(items, gain, steps):
    finding = flaws(shop(*items))["loop"]
    assert steps in finding.sentence
    assert finding.evidence[0].estimate.value == gain
    assert "items.alpha.does.1" in finding.parameters


@pytest.mark.parametrize(
    "design",
    [
        shop(use("gain 4 gems, discard this")),
        shop(use("gain 6 tears, discard this"), rules="shop.sell_percent = 50"),
        shop(use("gain 1 gem")),
        shop('does = "when used, once a game: gain 9 gems, discard this"'),
        shop('does = "when used, if under 5 gems: gain 9 gems, discard this"'),
        shop('does = "when used, if holding beta: lose beta, gain 4 gems"', "steps = 1"),
        shop('does = "at turn start: gain 1 tear"'),
        shop(use("take 9 gems from a rival, discard this")),
    ],
)
def test_an_income_or_a_round_that_breaks_even_is_not_a_fault(design):
    assert "loop" not in flaws(design)


def test_two_powers_make_a_round_only_if_one_player_can_have_both():
    heal, bleed = use("pay 1 gem, gain 2 tears"), use("pay 1 tear, gain 1 gem")
    heroes = f'[[heroes]]\nname = "Ann"\n{heal}\n[[heroes]]\nname = "Bo"\n{bleed}\n'
    assert "loop" not in flaws(shop(rest=heroes, rules="shop.sell_percent = 0"))
    assert "Ann's power" in flaws(shop(bleed, rest=heroes, rules="shop.sell_percent = 0"))["loop"].sentence


def test_the_engine_pays_what_the_round_promises():
    design = shop(use("gain 7 gems, discard this"))
    script = "hero Ann at=shop gems=4 shopped=yes\nhero Bo\nAnn buy alpha\nAnn use alpha\n"
    replay = Replay(design, script)
    assert replay.error is None
    assert replay.position(-1).state.game.heroes[0].gems - 4 == flaws(design)["loop"].evidence[0].estimate.value == 3


@pytest.mark.parametrize("seed", range(25))
def test_a_round_is_found_whenever_trying_every_short_one_finds_one(seed):
    luck, goods = random.Random(seed), (GEMS, "a", "b")
    offers = [Exchange(str(n), "", {good: luck.randint(-3, 2) for good in goods}) for n in range(4)]

    def gains(steps):
        total = Counter()
        for one, times in steps:
            total.update({good: amount * times for good, amount in one.change.items()})
        return total[GEMS] > 0 and min(total.values()) >= 0

    found = gainful_round(offers)
    short = [sum(times) for times in product(range(5), repeat=4) if gains(zip(offers, times, strict=True))]
    assert not found or gains(found)
    assert not short or 0 < sum(times for _, times in found) <= min(short)
