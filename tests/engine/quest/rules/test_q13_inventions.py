"""Bonuses, and a designer's own items, heroes, opponents, cells, links and goals."""

from itertools import product

import pytest

from engine.common.actions import action_of
from engine.quest.events import Event
from engine.quest.refusals import Refusal
from engine.quest.rules.combat import wins_contest
from engine.quest.rules.setup import deal, new_game
from engine.quest.state import BOT_WHIMS, CONTEST_DICE, MOVE_DICE, SENTENCE_DICE, Act, Phase
from engine.runtime.records import clone
from tests.engine.clauses import cells, refused
from tests.engine.quest.table import LOSE, MAY_IDLE, TOWN, WIN, Table, seated

ROAD = "1.........\n##########\n2$x#######"
TOE_TO_TOE = {"arena.width": 2, "arena.height": 1}


def items(**kinds):
    return "".join(f'[items.{name}]\nname = "{name}"\n{keys.replace("; ", chr(10))}\n' for name, keys in kinds.items())


def heroes(*keys):
    return "".join(f'[[heroes]]\nname = "H{n}"\n{each.replace("; ", chr(10))}\n' for n, each in enumerate(keys))


def goals(*texts):
    return f"goals = {list(texts)}\n"


def neighbours(things, rules=None):
    table, sveta, vova = seated(TOWN, MAY_IDLE | {"game.players": 2} | (rules or {}), things=things)
    return table, sveta.set("B2"), vova.set("C2")


@pytest.mark.parametrize(
    ("held", "ends"),
    [("", "D1"), ("boots boots", "E1"), ("boots handbook", "D1"), ("boots pony", "E1 G1"), ("pony elephant", "D1 G1")],
)
def test_q13_1_different_things_add_up_but_copies_and_added_steps_do_not(held, ends):
    things = heroes("steps = 1", "") + items(boots="steps = 1", pony="may_add = 2")
    _, sveta, _ = seated(ROAD, things=things)
    assert sveta.set(items=held).roll(2) == cells(ends)


def test_q13_1_a_bonus_comes_and_goes_with_its_item():
    _, sveta, _ = neighbours(items(helm="price = 1; stock = 1; armour = 2"))
    sveta.set("shop").buy("helm")
    assert sveta.armour == 2
    sveta.sell("helm")
    assert sveta.armour == 0


@pytest.mark.parametrize(("attack", "wins"), list(enumerate([15, 21, 26, 30, 33, 35])))
def test_q13_2_attack_wins_so_many_contests_in_36_with_ties_to_the_defender(attack, wins):
    table, _, vova = neighbours(
        heroes(f"attack = {attack + 1}; defence = 9", "defence = 1; attack = 9"), {"contest.ties": "defender"}
    )
    game, won = table.game, 0
    for faces in product(range(1, 7), repeat=2):
        game.dice.dictated[:2], game.dice.dictated_count, game.dice.rolled_count = faces, 2, 0
        won += wins_contest(game, vova.seat)
    assert won == wins


def test_q13_2_a_tie_is_one_of_the_totals():
    _, sveta, vova = neighbours(heroes("attack = 2", ""))
    sveta.rob(vova, 1, 3, 3, 3)
    assert sveta.gems == 15


@pytest.mark.parametrize(("die", "tears"), [(5, 8), (2, 10)])
def test_q13_2_armour_is_taken_off_the_damage_and_it_is_still_a_hit(die, tears):
    _, sveta, vova = neighbours(heroes("", "armour = 1") + items(helm="armour = 2"))
    sveta.set(items="finn_sword").shoot(vova.set(items="helm"), *WIN, die)
    assert (vova.tears, sveta.wanted) == (tears, True)


@pytest.mark.parametrize(
    ("there", "weapon", "damage"), [("C2", "axe", 5), ("D2", "bow", 3), ("G2", "space_gauntlet", 2)]
)
def test_q13_2_the_most_damaging_weapon_that_reaches_counts_and_then_the_longest(there, weapon, damage):
    things = items(
        axe="range = 1; damage = 3", dart="range = 2; damage = 1", bow="range = 3; damage = 1", oil="damage = 1"
    )
    table, sveta, vova = neighbours(things)
    sveta.set(items="axe dart bow oil space_gauntlet").shoot(vova.set(there), *WIN, 1)
    (hit,) = table.logged(Event.HIT)
    assert (hit.b, hit.c) == (table.good(weapon), damage)


def test_q13_2_a_hero_with_a_range_needs_no_weapon():
    _, sveta, vova = neighbours(heroes("range = 2; damage = 1", ""))
    sveta.shoot(vova.set("D2"), *WIN, 1)
    assert vova.tears == 8


def test_q13_2_in_the_arena_only_the_fighters_own_bonuses_count():
    rat = '[[opponents]]\nname = "Rat"\ntears = 9\nrange = 3\ndamage = 2\narmour = 1\nattack = 1\ndefence = 2\n'
    things = heroes('armour = 1; damage = 2; steps = -1; does = "when used: fight"', "") + rat
    table, sveta, _ = neighbours(
        things + items(kit="armour = 5; attack = 5; steps = 3"), TOE_TO_TOE | {"arena.width": 4}
    )
    sveta.set(items="kit").use("power")
    table.pass_bets()
    with refused(Refusal.OUT_OF_RANGE):
        sveta.shoot(table.opponent)
    sveta.end()
    table.opponent.shoot(sveta, 3, 3, 4)
    table.opponent.end()
    assert sveta.roll(2) == {"arena:B1"}
    sveta.move("arena:B1")
    sveta.shoot(table.opponent, 3, 1, 4, 1, 6)
    assert (sveta.tears, table.opponent.tears) == (5, 2)
    sveta.end()
    table.opponent.shoot(sveta, *WIN, 6)
    assert (sveta.at, sveta.armour) == ("B2", 6)


def test_q13_3_an_item_without_a_price_is_never_traded():
    _, sveta, _ = neighbours(items(relic="stock = 1"))
    for trade in (sveta.set("shop", "relic").buy, sveta.sell):
        with refused(Refusal.NOT_FOR_SALE):
            trade("relic")


@pytest.mark.parametrize(("attack", "dice"), [("rob", WIN), ("shoot", (*WIN, 6))])
def test_q13_3_a_robber_or_a_knockout_takes_one_of_each_kind_of_loot(attack, dice):
    _, sveta, vova = neighbours(items(page="loot = true", gold="loot = true"))
    getattr(sveta.set(items="finn_sword"), attack)(vova.set(items="page page gold canoe", tears=1), *dice)
    assert (sveta.items, vova.items) == (["finn_sword", "gold", "page"], ["canoe", "page"])


def test_q13_3_an_arrest_takes_what_has_a_range_unless_it_is_no_firearm():
    _, sveta, vova = neighbours(items(bow="range = 2", sling="range = 2; firearm = false", bomb="firearm = true"))
    sveta.arrest(vova.set(items="bow sling bomb canoe", wanted=True), *WIN)
    assert vova.items == ["canoe", "sling"]


def test_q13_3_the_shop_offers_all_the_items_that_a_design_may_have():
    many = items(**{f"thing{n}": 'price = 0; stock = 1; does = "when used: nothing"' for n in range(64)})
    table, sveta, _ = neighbours(many)
    sveta.set("shop", " ".join(item.id for item in table.quest.items if item.id != "handbook"), gems=99)
    assert len(table.legal) == 3 * 64 + 8 + 9 + 2 + 3  # the standard items, tears, and end, roll and ask


def test_q13_4_heroes_are_dealt_at_random_with_what_they_start_with():
    table = Table(TOWN, {"game.players": 2}, things=heroes("gems = 1", 'tears = 2; items = ["canoe", "canoe"]', ""))
    start, canoe, dealt = new_game(table.layout), table.good("canoe"), set()
    for number in range(40):
        game = clone(start)
        deal(game, 0, number)
        dealt.add(tuple((hero.gems, hero.tears, hero.items[canoe]) for hero in game.heroes[:2]))
        assert game.stock[canoe] == 2
    kinds = [(1, 10, 0), (10, 2, 2), (10, 10, 0)]
    assert dealt == {(one, other) for one in kinds for other in kinds if one != other}


LAVA = '[cells.lava]\nsymbol = "L"\ndoes = "lose d6 tears"\n'


def test_q13_5_a_cell_fires_when_a_walk_ends_on_it():
    _, sveta, _ = seated("1.L...", things=LAVA)
    sveta.walk("C1", 2, dice=[4])
    assert sveta.tears == 6


@pytest.mark.parametrize("way", ["passing", "crossing", "staying", "being put"])
def test_q13_5_a_cell_fires_in_no_other_way(way):
    things = LAVA + items(cloak='crosses = ["lava"]', gust='does = "when used: go to C1"')
    _, sveta, _ = seated("1.L...", things=things)
    {
        "passing": lambda: sveta.walk("D1", 3),
        "crossing": lambda: sveta.set(items="cloak").walk("C1", 2),
        "staying": lambda: sveta.set("C1", "handbook").walk("C1", 1),
        "being put": lambda: sveta.set(items="gust").use("gust"),
    }[way]()
    assert sveta.tears == 10


def test_q13_5_a_link_is_followed_once_and_its_end_fires_nothing():
    links = '[[links]]\nfrom = "B1"\nto = "D1"\n[[links]]\nfrom = "D1"\nto = "C1"\n'
    _, sveta, vova = seated("1.L.2", things=LAVA + links)
    sveta.walk("B1", 1)
    sveta.end()
    vova.walk("D1", 1)
    assert (sveta.at, vova.at, vova.tears) == ("D1", "C1", 10)


@pytest.mark.parametrize(("pages", "wins"), [("page", False), ("page page", True)])
def test_q13_6_bringing_takes_enough_copies(pages, wins):
    table, sveta, _ = neighbours(goals("have 99 gems", "bring 2 page home") + items(page="stock = 2"))
    sveta.set("B1", pages).walk("home1", 1)
    assert (table.winner is sveta, table.game.goal) == (wins, int(wins))


def test_q13_6_the_handbook_wins_only_if_that_is_a_goal():
    table, sveta, _ = neighbours(goals("have 99 gems"))
    sveta.set("B1", "handbook").walk("home1", 2)
    assert table.winner is None


def test_q13_6_a_hero_sent_home_by_a_knockout_must_leave_and_return():
    things = goals("bring page home") + items(page='does = "when used: lose 10 tears"')
    table, sveta, vova = neighbours(things, {"knockout.skip": 0})
    sveta.set(items="page").use("page")
    for to in ("B1", "home1"):
        assert table.winner is None
        vova.end()
        sveta.walk(to, 1)
        if to == "B1":
            sveta.end()
    assert table.winner is sveta


@pytest.mark.parametrize(
    ("effects", "winner"),
    [
        ("gain 10 gems, lose 1 gem", None),
        ("everyone gain 10 gems", 1),
        ("others gain 10 gems", 2),
        ("others go to E5", 2),
    ],
)
def test_q13_6_goals_are_checked_after_a_whole_sentence_in_turn_order(effects, winner):
    things = goals("have 20 gems", "reach E5") + items(charm=f'does = "when used: {effects}"')
    table, sveta, vova = neighbours(things, {"game.players": 4})
    sveta.end()
    vova.set(items="charm").use("charm")
    assert table.winner is (winner and table.heroes[winner])


def test_q13_6_an_action_wins_before_the_sentences_that_it_sets_off():
    things = goals("have 15 gems") + items(charm='does = "after robbing: lose 9 gems"')
    table, sveta, vova = neighbours(things)
    sveta.set(items="charm").rob(vova, *WIN)
    assert table.winner is sveta


@pytest.mark.parametrize(("roll", "to", "wins"), [(2, "D2", True), (3, "E2", False)])
def test_q13_6_reaching_takes_a_stop(roll, to, wins):
    table, sveta, _ = neighbours(goals("reach D2"))
    sveta.walk(to, roll)
    assert (table.winner is sveta) == wins


def test_q13_6_level_leaders_play_on_a_round_at_a_time_even_to_the_round_limit():
    table, _, vova = neighbours(goals("have the most gems after 2 rounds"), {"game.max_rounds": 3})
    vova.set(gems=11)
    table.idle_turns(3)
    vova.set(gems=10).end()
    vova.set(gems=11)
    table.idle_turns(1)
    assert table.winner is None
    vova.end()
    assert (table.winner, table.game.round) == (vova, 3)


def test_q13_7_without_a_shop_caches_are_open_from_the_start():
    _, sveta, _ = seated("1x2", needs="")
    sveta.walk("B1", 1, card="Chest of gems")
    assert sveta.gems == 18


def test_q13_7_without_a_cache_there_is_no_deck_and_no_secret():
    table, sveta, _ = seated(
        "1$2", needs="", things=goals("have 99 gems") + items(map='does = "when used: draw a card"')
    )
    sveta.set("shop", "map", gems=50).use("map")
    assert table.logged(Event.DECK_EMPTY)
    with refused(Refusal.NO_SECRET):
        sveta.ask()


@pytest.mark.parametrize(("switch", "act"), [("shots", Act.SHOOT), ("robbery", Act.ROB), ("arrest", Act.ARREST)])
def test_q13_7_each_attack_can_be_switched_off(switch, act):
    table, sveta, vova = neighbours("", {f"{switch}.enabled": False})
    sveta.set(items="finn_sword")
    assert table.why_not(action_of(act, vova.set(wanted=True).seat, 0)) == Refusal.SWITCHED_OFF
    assert table.legal_kinds == {Act.END, Act.ROLL, Act.SHOOT, Act.ROB, Act.ARREST} - {act}


def test_q13_7_switching_shots_off_leaves_the_arena_alone():
    table, sveta, vova = neighbours("", TOE_TO_TOE | {"shots.enabled": False})
    sveta.set("B6").challenge(vova.set("C6"))
    vova.accept()
    table.pass_bets()
    sveta.shoot(vova, *LOSE)
    assert table.game.phase == Phase.FIGHT


@pytest.mark.parametrize("players", [1, 5, 6])
def test_one_to_six_heroes_take_turns_from_their_homes(players):
    table = Table("1.2.3.4.5.6", MAY_IDLE | {"game.players": players})
    assert [hero.at for hero in table.idle_turns(players + 1)] == [
        f"home{seat % players + 1}" for seat in range(players + 1)
    ]


def test_with_a_shared_home_everyone_starts_and_wins_in_home_one():
    table, sveta, vova = seated("1..x$", MAY_IDLE | {"game.players": 2, "start.shared_home": True}, needs="")
    assert vova.at == "home1"
    sveta.end()
    vova.set("B1", "handbook").walk("home1", 2)
    assert table.winner is vova


def test_a_walk_adds_up_its_dice_and_a_ride_rolls_one():
    table, sveta, vova = seated("1.....\n######\nT2TT..", {"move.dice": 2})
    sveta.do(Act.ROLL, dice=[1, 3])
    assert table.destinations == {"E1"}
    sveta.move("E1")
    sveta.end()
    assert vova.set("A3").board(1) == cells("C3 D3")


def test_no_two_purposes_share_a_stream_of_luck():
    streams = [*MOVE_DICE, *CONTEST_DICE, *BOT_WHIMS, *range(15, 21), SENTENCE_DICE]
    assert sorted(streams) == list(range(len(streams)))
