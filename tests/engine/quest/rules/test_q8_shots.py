"""Q8: contests and shots."""

from itertools import product

import pytest

from engine.quest.components import PortalCard
from engine.quest.refusals import Refusal
from engine.quest.state import Act
from tests.engine.clauses import refused
from tests.engine.quest.table import LOSE, MAY_IDLE, TOWN, WIN, seated

RANGES = {"finn_sword": 1, "king_sword": 2, "fire_sword": 3, "billy_gauntlet": 4, "space_gauntlet": 5}
ATTACKS = pytest.mark.parametrize("attack", ["shoot", "rob", "arrest"])


def neighbours(rules=None, **vovas):
    table, sveta, vova = seated(TOWN, rules)
    return table, sveta.set("D4", "finn_sword"), vova.set("E4", **vovas)


def succeeds(attack, dice, expected, rules=None):
    """Play a contest that should go as expected. Only a hit rolls a further die."""
    _, sveta, vova = neighbours(rules, wanted=True)
    getattr(sveta, attack)(vova, *dice, *([1] if attack == "shoot" and expected else []))
    return (vova.tears, vova.gems, vova.at) != (10, 10, "E4")


@ATTACKS
def test_q8_1_the_acting_hero_rolls_first_and_the_higher_die_wins(attack):
    for own, other in product(range(1, 7), repeat=2):
        if own != other:
            assert succeeds(attack, (own, other), own > other) == (own > other)


@ATTACKS
@pytest.mark.parametrize(("last", "wins"), [((3, 2), True), ((2, 3), False)])
def test_q8_1_a_tie_is_rolled_again_as_often_as_it_takes(attack, last, wins):
    assert succeeds(attack, (4, 4, 1, 1, 6, 6, *last), wins) == wins


@ATTACKS
@pytest.mark.parametrize("ties", ["defender", "attacker"])
def test_q8_1_ties_and_only_ties_may_go_to_defender_or_attacker(attack, ties):
    for dice, wins in (((4, 4), ties == "attacker"), ((4, 3), True), ((3, 4), False)):
        assert succeeds(attack, dice, wins, {"contest.ties": ties}) == wins


def test_q8_1_contest_and_damage_use_a_d6_whatever_the_walking_die():
    table, sveta, vova = neighbours({"move.die": 12})
    sveta.shoot(vova, 5, 2, 3)
    assert table.game.dice.sides[:3] == [6, 6, 6]


def test_q8_2_a_shot_needs_a_weapon():
    _, sveta, vova = seated()
    with refused(Refusal.NO_WEAPON):
        sveta.set("D4", "elephant canoe ticket crown handbook").shoot(vova.set("E4", "finn_sword"))


@pytest.mark.parametrize(("weapon", "reach"), RANGES.items())
def test_q8_2_each_weapon_shoots_as_far_as_its_range_and_no_further(weapon, reach):
    _, sveta, vova = seated()
    sveta.set("A4", weapon)
    with refused(Refusal.OUT_OF_RANGE):
        sveta.shoot(vova.set("ABCDEFG"[reach + 1] + "4"))
    sveta.shoot(vova.set("ABCDEFG"[reach] + "4"), *WIN, 1)
    assert vova.tears == 9


@pytest.mark.parametrize("cell", ["E1", "E7", "B4", "H4", "E3"])
def test_q8_2_a_shot_goes_either_way_along_a_row_or_column(cell):
    _, sveta, vova = seated()
    sveta.set("E4", "fire_sword").shoot(vova.set(cell), *WIN, 2)
    assert vova.tears == 8


@pytest.mark.parametrize(("here", "there"), [("D4", "E5"), ("D4", "F5"), ("I4", "A5")])
def test_q8_2_there_is_no_shot_out_of_line(here, there):
    _, sveta, vova = seated()
    with refused(Refusal.NOT_IN_LINE):
        sveta.set(here, "space_gauntlet").shoot(vova.set(there))


def test_q8_2_a_hero_shoots_only_another_hero_of_the_game():
    _, sveta, _ = neighbours({"game.players": 2})
    for seat in (0, 2, 4):
        with refused(Refusal.NO_SUCH_RIVAL):
            sveta.do(Act.SHOOT, seat)


@pytest.mark.parametrize("damage", range(1, 7))
def test_q8_2_a_hit_costs_the_target_a_d6_of_tears_and_makes_the_shooter_wanted(damage):
    _, sveta, vova = neighbours(items="handbook")
    sveta.shoot(vova, 5, 2, damage)
    assert (vova.tears, vova.gems, vova.items, vova.at, vova.wanted) == (10 - damage, 10, ["handbook"], "E4", False)
    assert (sveta.wanted, sveta.tears, sveta.items) == (True, 10, ["finn_sword"])


def test_q8_2_a_miss_changes_nothing_and_the_turn_goes_on():
    table, sveta, vova = neighbours()
    sveta.shoot(vova, *LOSE)
    assert (vova.tears, sveta.tears, sveta.wanted, table.actor) == (10, 10, False, sveta)
    assert Act.ROLL in table.legal_kinds


@pytest.mark.parametrize(("rules", "cell", "beyond"), [({}, "D4", "E4"), ({"items.finn_sword.range": 7}, "H4", "I4")])
def test_q8_3_the_longest_weapon_counts(rules, cell, beyond):
    _, sveta, vova = seated(TOWN, rules)
    with refused(Refusal.OUT_OF_RANGE):
        sveta.set("A4", "finn_sword fire_sword king_sword").shoot(vova.set(beyond))
    sveta.shoot(vova.set(cell), *WIN, 1)
    assert vova.tears == 9


def test_q8_3_there_is_no_shot_at_a_hero_on_the_same_cell():
    _, sveta, vova = neighbours()
    with refused(Refusal.NOT_IN_LINE):
        sveta.shoot(vova.set("D4"))


LINES = pytest.mark.parametrize(
    ("grid", "here", "there"),
    [(".?..", "A1", "D1"), (".?..", "D1", "A1"), (".. ?. .. ..", "A1", "A4"), (".. ?. .. ..", "A4", "A1")],
)


@LINES
@pytest.mark.parametrize("symbol", "#124$")
def test_q8_3_blocked_cells_homes_and_the_shop_stop_a_shot(symbol, grid, here, there):
    _, sveta, vova = seated(grid.replace("?", symbol), {"game.players": 2})
    with refused(Refusal.SHOT_BLOCKED):
        sveta.set(here, "fire_sword").shoot(vova.set(there))


@pytest.mark.parametrize("symbol", "~=xCJTN")
def test_q8_3_rivers_and_all_other_cells_let_a_shot_through(symbol):
    _, sveta, vova = seated(f".{symbol}.", portal_cards=(PortalCard("Door", "shop"),))
    sveta.set("A1", "king_sword").shoot(vova.set("C1"), *WIN, 1)
    assert vova.tears == 9


def test_q8_3_a_shot_flies_over_other_heroes():
    table, sveta, vova = neighbours()
    misha = table.heroes[2].set("F4")
    sveta.set(items="king_sword").shoot(misha, *WIN, 3)
    assert (vova.tears, misha.tears) == (10, 7)


@ATTACKS
@pytest.mark.parametrize(
    ("here", "there", "jailed"), [("home1", "B1", False), ("shop", "F6", False), ("E8", "F8", True)]
)
def test_q8_3_a_hero_in_a_home_the_shop_or_jail_does_not_attack(attack, here, there, jailed):
    _, sveta, vova = seated()
    sveta.set(here, "finn_sword", jailed=jailed, skips=int(jailed))
    with refused(Refusal.ATTACKER_SHELTERED):
        getattr(sveta, attack)(vova.set(there, wanted=True))


@ATTACKS
@pytest.mark.parametrize(
    ("here", "there", "jailed"), [("H1", "home2", False), ("F6", "shop", False), ("F8", "E8", True)]
)
def test_q8_3_a_hero_in_a_home_the_shop_or_jail_is_not_attacked(attack, here, there, jailed):
    _, sveta, vova = seated()
    vova.set(there, wanted=True, jailed=jailed, skips=int(jailed))
    with refused(Refusal.TARGET_SHELTERED):
        getattr(sveta.set(here, "finn_sword"), attack)(vova)


@pytest.mark.parametrize("damage", [4, 6])
def test_q8_4_a_knockout_gives_the_shooter_all_gems_and_the_handbook(damage):
    table, sveta, vova = neighbours(items="handbook", tears=4, gems=7)
    sveta.shoot(vova, *WIN, damage)
    assert (sveta.gems, sveta.items, sveta.wanted) == (17, ["finn_sword", "handbook"], True)
    assert (vova.at, vova.gems, vova.items, vova.tears, vova.skips) == ("home2", 0, [], 3, 2)
    assert (table.winner, table.actor) == (None, sveta)


def test_q8_4_one_tear_left_is_no_knockout():
    _, sveta, vova = neighbours(tears=4)
    sveta.shoot(vova, *WIN, 3)
    assert (vova.at, vova.tears, vova.gems, vova.skips) == ("E4", 1, 10, 0)


def test_q8_4_a_third_heros_handbook_stays_where_it_is():
    table, sveta, vova = neighbours(tears=1)
    misha = table.heroes[2].set("A5", "handbook")
    sveta.shoot(vova, *WIN, 1)
    assert misha.items == ["handbook"]


def test_q8_4_the_victim_loses_every_crown_to_the_shop_but_keeps_other_items_and_being_wanted():
    table, sveta, vova = neighbours(items="crown crown canoe elephant ticket king_sword", tears=1, wanted=True)
    sveta.shoot(vova, *WIN, 1)
    assert (vova.items, vova.wanted) == (["canoe", "elephant", "king_sword", "ticket"], True)
    assert (sveta.items, table.stock["crown"]) == (["finn_sword"], 2)


@pytest.mark.parametrize(("rules", "tears", "skip"), [({}, 3, 2), ({"knockout.tears": 8, "knockout.skip": 0}, 8, 0)])
def test_q8_4_the_victim_wakes_with_some_tears_and_skips_some_turns(rules, tears, skip):
    table, sveta, vova = neighbours(MAY_IDLE | {"game.players": 2} | rules, tears=1)
    sveta.shoot(vova, *WIN, 1)
    assert vova.tears == tears
    assert table.idle_turns(skip + 2) == [sveta] * (skip + 1) + [vova]


@pytest.mark.parametrize("tears", [1, 3])
def test_q8_4_a_knockout_by_card_loses_the_gems_and_the_handbook_and_ends_the_turn(tears):
    table, sveta, vova = seated()
    sveta.set("C4", "handbook crown canoe", tears=tears, shopped=True).walk("C3", 2, card="Wolf pack")
    assert (sveta.at, sveta.gems, sveta.items, sveta.tears, sveta.skips) == ("home1", 0, ["canoe"], 3, 2)
    assert (table.winner, table.actor, table.deck.count("The handbook"), len(table.deck)) == (None, vova, 1, 32)
    assert [hero.gems for hero in table.heroes[1:]] == [10, 10, 10]


def test_q8_4_a_knockout_by_card_ends_the_turn_even_with_no_turns_to_skip():
    table, sveta, vova = seated(TOWN, {"knockout.skip": 0})
    vova.set("A5", "handbook")
    sveta.set("C4", tears=1, shopped=True).walk("C3", 1, card="Wolf pack")
    assert (table.actor, vova.items) == (vova, ["handbook"])
