"""Each word of a sentence, with dictated dice."""

import json

import pytest

from engine.quest.events import Event
from engine.quest.numbering import FIRST_CARD
from engine.quest.refusals import Refusal
from engine.quest.state import Act, Phase
from tests.engine.clauses import refused
from tests.engine.quest.table import LOSE, MAY_IDLE, TOWN, WIN, Table

TOE_TO_TOE = {"arena.width": 2, "arena.height": 1}


def item(name, *does, more=""):
    return f'[items.{name}]\nname = "{name}"\ndoes = {json.dumps(does)}\n{more}\n'


def deck(**cards):
    listed = (f'[[cards]]\nname = "{name}"\ndoes = {json.dumps(does)}\n' for name, does in cards.items())
    return '[[cards]]\nname = "Book"\nitem = "handbook"\n' + "".join(listed)


def heroes(*does):
    return f'[[heroes]]\nname = "Sveta"\ndoes = {json.dumps(does)}\n' + "".join(
        f'[[heroes]]\nname = "{n}"\n' for n in "BCD"
    )


def holding(*does, things="", rules=None):
    """Sveta holds a charm on B3, beside Vova on B4 and a cache. The others are at home."""
    table = Table(TOWN, MAY_IDLE | (rules or {}), things=item("charm", *does) + things)
    sveta, vova, *_ = table.heroes
    return table, sveta.set("B3", "charm", shopped=True), vova.set("B4")


def using(effects, **table):
    return holding(f"when used: {effects}", **table)


def purses(table):
    return [hero.gems for hero in table.heroes]


@pytest.mark.parametrize(
    ("condition", "true_of", "false_of"),
    [
        ("holding canoe", {"items": "canoe"}, {}),
        ("not holding canoe", {}, {"items": "canoe"}),
        ("wanted", {"wanted": True}, {}),
        ("not wanted", {}, {"wanted": True}),
        ("at least 7 gems", {"gems": 7}, {"gems": 6}),
        ("under 7 gems", {"gems": 6}, {"gems": 7}),
        ("at least 7 tears", {"tears": 7}, {"tears": 6}),
        ("under 7 tears", {"tears": 6}, {"tears": 7}),
        ("wanted and under 7 tears", {"tears": 6, "wanted": True}, {"wanted": True}),
    ],
)
def test_q12_1_a_sentence_applies_only_if_its_conditions_hold(condition, true_of, false_of):
    for traits, skips in ((true_of, 2), (false_of, 0)):
        _, sveta, _ = holding(things=deck(Trap=f"if {condition}: skip 2 turns"))
        sveta.set(**traits).walk("C3", 1, card="Trap")
        assert sveta.skips == skips


def test_q12_1_each_condition_is_tested_when_its_sentence_is_reached():
    _, sveta, _ = holding(
        things=deck(Gift=["gain 5 gems", "if at least 15 gems: gain 1 tear", "if under 15 gems: fight"])
    )
    sveta.walk("C3", 1, card="Gift")
    assert (sveta.gems, sveta.tears, sveta.table.game.phase) == (15, 11, Phase.TURN)


def test_q12_1_once_a_game_is_counted_for_each_hero_and_not_for_a_copy():
    table, sveta, vova = holding("when used, once a game: gain 1 gem, discard this")
    sveta.set(items="charm").use("charm")
    sveta.end()
    vova.set(items="charm").use("charm")
    table.idle_turns(3)
    with refused(Refusal.USED_THIS_GAME):
        sveta.use("charm")
    assert purses(table) == [11, 11, 10, 10]


def test_q12_1_once_a_game_is_not_spent_while_its_condition_fails():
    table, sveta, _ = holding("at turn start, if under 10 tears, once a game: gain 1 gem")
    for tears, gems in ((10, 10), (9, 11), (9, 11)):
        table.idle_turns(4)
        sveta.set(tears=tears).start()
        assert sveta.gems == gems


def test_q12_2_the_heros_own_sentences_fire_first_and_then_each_kind_of_item_once():
    things = heroes("at turn start: lose 99 gems") + item("a", "at turn start: gain 5 gems")
    table = Table(TOWN, MAY_IDLE, things=things + item("b", "at turn start, if at least 5 gems: lose 1 gem"))
    sveta = table.heroes[0].set(items="b a a")
    assert table.legal_kinds == {Act.START}
    sveta.start()
    assert sveta.gems == 4


def test_q12_2_a_skipped_turn_does_not_start():
    table, sveta, vova = holding("at turn start: gain 1 gem")
    sveta.set(skips=1)
    table.idle_turns(4)
    assert (table.actor, sveta.gems) == (vova, 10)


def test_q12_2_an_item_fires_only_if_it_was_held_at_the_time_and_still_is():
    things = item("a", "at turn start: gain 1 gem") + item("b", "at turn start: gain 2 gems", more="stock = 1")
    table, sveta, _ = holding("at turn start: lose a, get b, discard this", "at turn start: gain 4 gems", things=things)
    sveta.set(items="a")
    table.idle_turns(4)
    sveta.start()
    assert (sveta.gems, sveta.items) == (14, ["b"])


@pytest.mark.parametrize(("dice", "gems"), [((*WIN, 6), 0), ((*WIN, 2, 4), 14), (LOSE, 10)])
def test_q12_2_when_hit_fires_after_a_hit_but_not_after_a_miss_or_a_knockout(dice, gems):
    _, sveta, vova = holding("when hit: gain d6 gems")
    sveta.set(items="finn_sword").shoot(vova.set(items="charm", tears=6), *dice)
    assert vova.gems == gems


@pytest.mark.parametrize(("dice", "after"), [((*WIN, 2, 3), (13, 12)), (LOSE, (10, 10))])
def test_q12_2_a_robbery_fires_the_victims_sentences_and_then_the_robbers(dice, after):
    _, sveta, vova = holding("when robbed: gain d6 tears", "after robbing: gain d6 tears")
    sveta.rob(vova.set(items="charm"), *dice)
    assert (sveta.tears, vova.tears) == after


def test_q12_2_after_opening_a_cache_follows_the_card():
    _, sveta, _ = holding("after opening a cache, if at least 15 gems: gain 1 tear", things=deck(Gift="gain 5 gems"))
    sveta.walk("C3", 1, card="Gift")
    assert sveta.tears == 11


def test_q12_2_in_the_arena_nothing_fires_but_the_reward_after_the_bets():
    rat = '[[opponents]]\nname = "Rat"\ntears = 1\ndoes = "if at least 20 gems: gain d6 gems, fight"\n'
    table, sveta, vova = holding("when used: fight", "when hit: gain 9 gems", things=rat, rules=TOE_TO_TOE)
    sveta.use("charm")
    sveta.bet(10, sveta)
    table.pass_bets()
    sveta.end()
    table.opponent.shoot(sveta, *WIN, 1)
    table.opponent.end()
    with refused(Refusal.NOT_NOW):
        sveta.use("charm")
    sveta.shoot(table.opponent, *WIN, 1, 4)
    assert (sveta.gems, table.actor) == (24, vova)


def test_q12_3_a_thing_is_used_once_a_turn_and_that_is_no_action():
    table, sveta, _ = using("gain 1 gem", rules={"turn.must_act": True})
    sveta.set(items="charm").use("charm")
    with refused(Refusal.USED_THIS_TURN):
        sveta.use("charm")
    with refused(Refusal.MUST_ACT):
        sveta.end()
    assert table.legal_kinds == {Act.ROLL, Act.ROB}


def test_q12_3_a_use_is_refused_after_a_roll_without_the_item_and_against_its_condition():
    _, sveta, _ = holding("when used, if wanted: nothing")
    for thing, reason in (
        ("charm", Refusal.CONDITION_UNMET),
        ("canoe", Refusal.NOT_OWNED),
        ("power", Refusal.HAS_NO_USE),
    ):
        with refused(reason):
            sveta.use(thing)
    sveta.set(wanted=True).roll(1)
    with refused(Refusal.NOT_NOW):
        sveta.use("charm")


@pytest.mark.parametrize(
    ("effects", "dice", "field", "value"),
    [
        ("gain 3 gems", (), "gems", 13),
        ("gain 2d6 gems", (2, 5), "gems", 17),
        ("lose 30 gems, gain 1 gem", (), "gems", 1),
        ("gain 500 tears", (), "tears", 99),
        ("lose d6 tears", (4,), "tears", 6),
        ("skip d6 turns, skip 1 turn", (3,), "skips", 3),
        ("go to shop", (), "at", "shop"),
        ("go to home", (), "at", "home1"),
        ("go to E5", (), "at", "E5"),
        ("get canoe, get canoe, get canoe", (), "items", ["canoe", "canoe", "charm"]),
        ("get canoe, get canoe, lose canoe, lose crown", (), "items", ["canoe", "charm"]),
        ("discard this", (), "items", []),
        ("nothing", (), "gems", 10),
        ("pay 4 gems, gain 1 gem", (), "gems", 7),
        ("pay 9 tears", (), "tears", 1),
    ],
)
def test_q12_4_effects_happen_from_left_to_right(effects, dice, field, value):
    _, sveta, _ = using(effects)
    sveta.use("charm", *dice)
    assert getattr(sveta, field) == value


def test_q12_4_items_come_from_the_shop_and_go_to_it_but_the_handbook_goes_into_the_deck():
    table, sveta, _ = using("get canoe, discard this, lose handbook")
    sveta.set(items="handbook").use("charm")
    assert (table.stock["canoe"], table.stock["charm"], sveta.items) == (1, 1, ["canoe"])
    assert "The handbook" in table.deck


def test_q12_4_a_knockout_leaves_the_hero_out_of_the_rest_of_the_sentence_and_ends_their_turn():
    table, sveta, vova = using("lose 10 tears, gain d6 gems, go to shop, everyone gain 2 gems")
    sveta.use("charm")
    assert (sveta.at, sveta.tears, purses(table), table.actor) == ("home1", 3, [0, 12, 12, 12], vova)


def test_q12_4_a_rivals_knockout_does_not_end_the_turn():
    table, sveta, vova = using("others lose 2 tears, others gain 1 gem")
    vova.set(tears=2, items="handbook")
    sveta.use("charm")
    assert (vova.at, vova.items, purses(table), table.actor, sveta.wanted) == (
        "home2",
        [],
        [10, 0, 11, 11],
        sveta,
        False,
    )


def test_q12_4_a_prisoner_who_is_sent_away_is_out_of_jail_but_still_skips():
    _, sveta, vova = using("others go to E5")
    vova.set("E8", jailed=True, skips=2)
    sveta.use("charm")
    assert (vova.at, vova.jailed, vova.skips) == ("E5", False, 2)


def test_q12_4_each_event_names_the_thing_at_work():
    table, sveta, _ = using("gain 1 gem, draw a card, gain 2 gems", things=deck(Gift="gain 5 gems"))
    sveta.use("charm", card="Gift")
    charm = table.good("charm")
    assert [(each.a, each.thing) for each in table.logged(Event.GEMS_CHANGED)] == [
        (1, charm),
        (5, FIRST_CARD + 1),
        (2, charm),
    ]
    sveta.end()
    assert table.logged(Event.TURN_BEGAN)[0].thing == -1


@pytest.mark.parametrize(("who", "after"), [("others", [10, 14, 14, 14]), ("everyone", [14, 14, 14, 14])])
def test_q12_5_one_roll_serves_all_whether_sheltered_or_not(who, after):
    table, sveta, _ = using(f"{who} gain d6 gems")
    sveta.use("charm", 4)
    assert purses(table) == after


def test_q12_5_each_a_rival_is_picked_anew_and_may_be_sheltered():
    table, sveta, vova = using("a rival loses d6 gems, gain 1 gem, a rival goes to shop")
    sveta.use("charm")
    with refused(Refusal.NO_SUCH_RIVAL):
        sveta.pick(sveta)
    sveta.pick(table.heroes[2], 3)
    sveta.pick(vova)
    assert (purses(table), vova.at, vova.shopped) == ([11, 10, 7, 10], "shop", True)


def test_q12_5_gems_are_taken_only_from_a_rival_in_the_open_and_nobody_becomes_wanted():
    table, sveta, vova = using("take 2d6 gems from a rival")
    sveta.use("charm")
    with refused(Refusal.TARGET_SHELTERED):
        sveta.pick(table.heroes[2])
    sveta.pick(vova, 6, 6)
    assert (purses(table), sveta.wanted) == ([20, 0, 10, 10], False)


@pytest.mark.parametrize("start", ["B3", "shop"])
def test_q12_5_a_swap_sets_nothing_off(start):
    table, sveta, vova = using("swap places with a rival")
    sveta.set(start).use("charm")
    sveta.pick(vova.set("C3"))
    assert (sveta.at, vova.at, len(table.full_caches)) == ("C3", start, 2)


@pytest.mark.parametrize(("here", "there"), [("home1", "B4"), ("B3", "shop")])
def test_q12_5_nobody_swaps_from_home_or_with_the_sheltered(here, there):
    table, sveta, vova = using("swap places with a rival, gain 1 gem")
    vova.set(there)
    sveta.set(here).use("charm")
    assert (sveta.at, sveta.gems, table.game.phase) == (here, 11, Phase.TURN)


@pytest.mark.parametrize(("dice", "gems"), [((1,), 8), ((2,), 8), ((3,), 11), ((5,), 11), ((6, 4), 16)])
def test_q12_6_a_roll_takes_the_branch_of_its_face(dice, gems):
    _, sveta, _ = using("gain 1 gem, roll 1-2: lose 3 gems; 3-5: nothing; 6: gain d6 gems, gain 1 gem")
    sveta.use("charm", *dice)
    assert sveta.gems == gems


def test_q12_6_an_option_is_on_offer_only_to_a_hero_who_can_pay():
    _, sveta, _ = using("choose: pay 11 gems; pay 10 tears; pay 10 gems, gain d6 tears; skip 1 turn")
    sveta.use("charm")
    for option, reason in ((1, Refusal.CANNOT_PAY), (2, Refusal.CANNOT_PAY), (5, Refusal.NO_SUCH_OPTION)):
        with refused(reason):
            sveta.choose(option)
    sveta.choose(3, 2)
    assert (sveta.gems, sveta.tears, sveta.skips) == (0, 12, 0)


@pytest.mark.parametrize("price", ["11 gems", "10 tears"])
def test_q12_6_a_use_is_on_offer_only_to_a_hero_who_can_pay(price):
    _, sveta, _ = using(f"pay {price}, go to shop")
    with refused(Refusal.CANNOT_PAY):
        sveta.use("charm")


def test_q12_6_a_hero_decides_for_their_own_sentence_in_anothers_turn():
    table, sveta, vova = holding("when robbed: choose: take 9 gems from a rival; nothing")
    sveta.rob(vova.set(items="charm"), *WIN)
    vova.choose(1)
    vova.pick(sveta)
    assert (sveta.gems, vova.gems, table.actor) == (6, 14, sveta)


def test_q12_7_an_extra_turn_cannot_earn_another():
    table, sveta, vova = using("play again, play again")
    for next_up in (sveta, vova):
        sveta.use("charm")
        sveta.end()
        assert (table.actor, table.game.round) == (next_up, 1)


def test_q12_7_an_extra_turn_is_lost_to_a_turn_that_is_owed():
    table, sveta, vova = using("play again, skip 1 turn")
    sveta.use("charm")
    sveta.end()
    assert (table.actor, sveta.skips) == (vova, 0)


def test_q12_7_a_drawn_card_cannot_draw_another_and_goes_under_the_deck():
    table, sveta, _ = using("draw a card, draw a card", things=deck(More="draw a card, gain 1 gem", Gift="gain 5 gems"))
    sveta.use("charm", card=["More", "Gift"])
    assert (sveta.gems, table.deck) == (16, ["Book", "More", "Gift"])


def test_q12_7_one_fight_follows_once_all_sentences_have_ended():
    table, sveta, _ = holding(
        "after opening a cache: gain 1 gem, fight", things=deck(Duel="fight Troll, fight Ogre, go to E5")
    )
    sveta.walk("C3", 1, card="Duel")
    (called,) = table.logged(Event.FIGHT_CALLED)
    assert (table.quest.opponents[called.b].name, sveta.gems, sveta.at, table.game.phase) == (
        "Troll",
        11,
        "E5",
        Phase.BETTING,
    )


def test_q12_7_a_hero_who_is_knocked_out_does_not_fight():
    table, sveta, vova = using("fight, lose 10 tears")
    sveta.use("charm")
    assert (table.actor, table.game.phase) == (vova, Phase.TURN)


def test_q12_7_outside_the_own_turn_nobody_fights_draws_or_plays_again():
    table, sveta, vova = holding("when robbed: fight, draw a card, play again")
    sveta.rob(vova.set(items="charm"), *WIN)
    assert len(table.logged(Event.NO_EFFECT)) == 3
    assert table.idle_turns(3) == table.heroes[:3]


@pytest.mark.parametrize(("effect", "gems"), [("everyone gain 1 gem", 10 + 8 * 24), ("gain 10d2 gems", 10 + 8 * 240)])
def test_q12_8_sentences_that_would_overflow_the_log_or_the_dice_go_on_in_further_actions(effect, gems):
    table, sveta, _ = holding(*["at turn start: " + ", ".join([effect] * 24)] * 8)
    table.idle_turns(4)
    cup, actions = table.game.dice, 0
    cup.dictated[:], cup.dictated_count = [1] * len(cup.dictated), len(cup.dictated)
    while table.game.phase != Phase.TURN:
        (action,) = table.legal
        table.turn.apply(table.game, *table.tables, action)
        actions += 1
    assert (sveta.gems, actions > 5) == (gems, True)
