"""Q10: arrest."""

import pytest

from engine.quest.refusals import Refusal
from tests.engine.clauses import refused
from tests.engine.quest.table import LOSE, MAY_IDLE, TOWN, WIN, seated

WEAPONS = ["billy_gauntlet", "finn_sword", "fire_sword", "king_sword", "space_gauntlet"]
NO_JAIL = TOWN.replace("J", ".")
TWO = MAY_IDLE | {"game.players": 2}


def arrested(rules=None, grid=TOWN, **vovas):
    table, sveta, vova = seated(grid, rules)
    sveta.set("D4").arrest(vova.set("E4", wanted=True, **vovas), *WIN)
    return table, sveta, vova


@pytest.mark.parametrize("cell", ["D3", "E4", "D5", "C4"])
def test_q10_1_a_wanted_hero_may_be_arrested_from_the_next_cell_in_a_row_or_column(cell):
    _, sveta, vova = seated()
    sveta.set("D4").arrest(vova.set(cell, wanted=True), *WIN)
    assert vova.jailed


@pytest.mark.parametrize("cell", ["D4", "E5", "F4"])
def test_q10_1_no_other_cell_will_do(cell):
    _, sveta, vova = seated()
    with refused(Refusal.NOT_ADJACENT):
        sveta.set("D4").arrest(vova.set(cell, wanted=True))


def test_q10_1_only_a_wanted_hero_is_arrested():
    _, sveta, vova = seated()
    with refused(Refusal.NOT_WANTED):
        sveta.set("D4").arrest(vova.set("E4"))


def test_q10_1_a_wanted_hero_arrests_nobody():
    _, sveta, vova = seated()
    sveta.set("D4").rob(vova.set("E4", wanted=True), *WIN)
    with refused(Refusal.ARRESTER_WANTED):
        sveta.arrest(vova)


def test_q10_1_a_failed_arrest_ends_the_turn():
    table, sveta, vova = seated()
    sveta.set("D4").arrest(vova.set("E4", "finn_sword", wanted=True), *LOSE)
    assert (table.actor, sveta.gems, sveta.wanted) == (vova, 10, False)
    assert (vova.at, vova.items, vova.wanted, vova.jailed) == ("E4", ["finn_sword"], True, False)


@pytest.mark.parametrize(("rules", "reward"), [({}, 5), ({"arrest.reward": 12}, 12)])
def test_q10_2_the_reward_comes_from_the_shop_and_the_turn_goes_on(rules, reward):
    table, sveta, vova = arrested(rules)
    assert (sveta.gems, sveta.wanted, vova.gems, vova.wanted, table.actor) == (10 + reward, False, 10, False, sveta)


def test_q10_2_every_firearm_goes_to_the_shop():
    table, sveta, vova = arrested(items=" ".join(WEAPONS * 2))
    assert (vova.items, sveta.items) == ([], [])
    assert [table.stock[weapon] for weapon in WEAPONS] == [4] * 5


@pytest.mark.parametrize("weapon", WEAPONS)
def test_q10_2_a_weapon_that_is_no_firearm_is_kept(weapon):
    _, _, vova = arrested({f"items.{weapon}.firearm": False}, items=" ".join(WEAPONS))
    assert vova.items == [weapon]


@pytest.mark.parametrize(("rules", "turns"), [({}, 2), ({"arrest.skip": 4}, 4), ({"arrest.skip": 0}, 0)])
def test_q10_2_the_prisoner_spends_some_turns_in_jail(rules, turns):
    table, sveta, vova = arrested(TWO | rules)
    assert vova.jailed == (turns > 0)
    assert table.idle_turns(turns + 2) == [sveta] * (turns + 1) + [vova]


def test_q10_3_the_prisoner_is_put_on_the_jail_cell_and_keeps_all_else():
    _, _, vova = arrested(items="handbook crown canoe elephant ticket finn_sword", tears=4)
    assert (vova.at, vova.tears, vova.items) == ("E8", 4, ["canoe", "crown", "elephant", "handbook", "ticket"])


def test_q10_3_without_a_jail_the_prisoner_stays_put_and_is_sheltered_there():
    _, sveta, vova = arrested(grid=NO_JAIL)
    assert (vova.at, vova.skips) == ("E4", 2)
    with refused(Refusal.TARGET_SHELTERED):
        sveta.rob(vova)


def test_q10_3_the_prisoner_is_in_jail_until_no_turns_are_left_to_skip():
    _, sveta, vova = arrested(TWO)
    sveta.set("F8").end()
    with refused(Refusal.TARGET_SHELTERED):
        sveta.rob(vova)
    sveta.end()
    sveta.rob(vova, *WIN)
    assert (vova.skips, vova.gems) == (0, 5)


def test_q10_3_a_longer_penalty_is_served_in_jail():
    table, _, vova = arrested(TWO, skips=4)
    table.idle_turns(3)
    assert (vova.skips, vova.jailed) == (1, True)


def test_q10_3_a_freed_prisoner_walks_out_and_a_later_skip_is_no_jail():
    table, sveta, vova = arrested(TWO | {"caches.need_shop_visit": False})
    table.idle_turns(3)
    vova.walk("E7", 1)
    table.idle_turns(2)
    vova.walk("C3", 6, card="Quicksand")
    assert (vova.skips, vova.jailed, sveta.jailed) == (1, False, False)


def test_q10_3_to_everyone_else_the_jail_cell_is_plain_ground():
    table, sveta, vova = seated(TOWN, MAY_IDLE)
    sveta.set("E7").walk("E8", 1)
    sveta.rob(vova.set("F8"), *WIN)
    sveta.end()
    vova.arrest(sveta, *WIN)
    assert (vova.gems, sveta.jailed, table.actor) == (10, True, vova)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("crime", "dice"), [("rob", WIN), ("shoot", (*WIN, 1))])
def test_q10_4_the_moment_every_hero_is_wanted_none_is(players, crime, dice):
    table, sveta, vova = seated(TOWN, {"game.players": players})
    for other in table.heroes[1:]:
        other.set(wanted=True)
    getattr(sveta.set("D4", "finn_sword"), crime)(vova.set("E4"), *dice)
    assert not any(hero.wanted for hero in table.heroes)


def test_q10_4_one_honest_hero_keeps_the_others_wanted():
    table, sveta, vova = seated()
    table.heroes[2].set(wanted=True)
    sveta.set("D4").rob(vova.set("E4", wanted=True), *WIN)
    assert [hero.wanted for hero in table.heroes] == [True, True, True, False]


def test_q10_4_a_crime_after_the_pardon_counts_again():
    _, sveta, vova = seated(TOWN, TWO)
    sveta.set("D4", "finn_sword").shoot(vova.set("E4", wanted=True), *WIN, 1)
    sveta.rob(vova, *WIN)
    assert (sveta.wanted, vova.wanted) == (True, False)
