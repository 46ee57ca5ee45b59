"""Q9: robbery."""

import pytest

from engine.quest.refusals import Refusal
from tests.engine.clauses import refused
from tests.engine.quest.table import LOSE, TOWN, WIN, seated


@pytest.mark.parametrize("cell", ["D3", "E4", "D5", "C4"])
def test_q9_1_an_unarmed_hero_may_rob_the_next_cell_in_a_row_or_column(cell):
    _, sveta, vova = seated()
    sveta.set("D4").rob(vova.set(cell), *WIN)
    assert (sveta.gems, vova.gems) == (15, 5)


@pytest.mark.parametrize(("here", "there"), [("D4", "D4"), ("D4", "E5"), ("D4", "F4"), ("I4", "A5")])
def test_q9_1_no_other_cell_will_do(here, there):
    _, sveta, vova = seated()
    with refused(Refusal.NOT_ADJACENT):
        sveta.set(here, "space_gauntlet").rob(vova.set(there))


@pytest.mark.parametrize(
    ("percent", "gems", "loot"),
    [(50, 7, 3), (50, 1, 0), (50, 0, 0), (33, 10, 3), (100, 7, 7), (0, 7, 0), (29, 100, 29)],
)
def test_q9_1_the_robber_takes_a_share_rounded_down_and_is_wanted_whatever_the_loot(percent, gems, loot):
    _, sveta, vova = seated(TOWN, {"robbery.percent": percent})
    sveta.set("D4").rob(vova.set("E4", gems=gems), *WIN)
    assert (sveta.gems, vova.gems, sveta.wanted, vova.wanted) == (10 + loot, gems - loot, True, False)


def test_q9_1_the_robber_takes_the_handbook_and_no_other_item():
    _, sveta, vova = seated()
    sveta.set("D4").rob(vova.set("E4", "handbook crown canoe"), *WIN)
    assert (sveta.items, vova.items, vova.tears, vova.at) == (["handbook"], ["canoe", "crown"], 10, "E4")


def test_q9_1_a_third_heros_handbook_is_not_taken():
    table, sveta, vova = seated()
    misha = table.heroes[2].set("E4", "handbook")
    sveta.set("D4").rob(vova.set("E4"), *WIN)
    assert misha.items == ["handbook"]


def test_q9_1_the_robber_may_run_home_at_once_slowed_by_the_handbook():
    table, sveta, vova = seated()
    sveta.set("C1").rob(vova.set("D1", "handbook"), *WIN)
    assert "F1" not in sveta.roll(3)
    sveta.move("home1")
    assert table.winner is sveta


def test_q9_1_a_failed_robbery_ends_the_turn():
    table, sveta, vova = seated()
    sveta.set("D4").rob(vova.set("E4", "handbook"), *LOSE)
    assert (table.actor, sveta.gems, sveta.wanted, sveta.skips) == (vova, 10, False, 0)
    assert (vova.gems, vova.items) == (10, ["handbook"])


def test_q9_1_a_wanted_hero_may_rob_one_who_is_skipping_turns():
    _, sveta, vova = seated()
    sveta.set("D4", wanted=True).rob(vova.set("E4", skips=1), *WIN)
    assert (sveta.gems, sveta.wanted) == (15, True)
