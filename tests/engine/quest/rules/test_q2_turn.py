"""Q2: a turn."""

from itertools import permutations

import pytest

from engine.quest.refusals import Refusal
from engine.quest.state import Act
from tests.engine.clauses import refused
from tests.engine.quest.table import LOSE, MAY_IDLE, TOWN, WIN, Table, seated


def test_q2_1_a_turn_cannot_end_before_the_hero_has_acted():
    _, sveta, _ = seated()
    with refused(Refusal.MUST_ACT):
        sveta.end()


def test_q2_1_without_must_act_a_turn_may_be_empty():
    table, sveta, vova = seated(TOWN, MAY_IDLE)
    sveta.end()
    assert table.actor is vova


def deeds(table):
    """Sveta may do each of the four, before or after her walk from D4 to E5."""
    sveta, vova, misha, _ = table.heroes
    sveta.set("D4", "finn_sword")
    vova.set("E4")
    misha.set("D5", wanted=True)
    return {
        "move": lambda: sveta.walk("E5", 2),
        "shot": lambda: sveta.shoot(vova, *LOSE),
        "robbery": lambda: sveta.rob(vova, *WIN),
        "arrest": lambda: sveta.arrest(misha, *WIN),
    }


@pytest.mark.parametrize("deed", ["move", "shot", "robbery", "arrest"])
def test_q2_1_any_one_action_is_enough_and_does_not_end_the_turn(deed):
    table, sveta, vova = seated()
    deeds(table)[deed]()
    sveta.end()
    assert table.actor is vova


@pytest.mark.parametrize(
    "order",
    # A robber is wanted, and so could not arrest afterwards (Q10.1).
    [o for o in permutations(["move", "shot", "robbery", "arrest"]) if o.index("arrest") < o.index("robbery")],
    ids="-".join,
)
def test_q2_1_all_four_actions_fit_one_turn_in_any_order(order):
    table, sveta, _ = seated()
    actions = deeds(table)
    for deed in order:
        actions[deed]()
    assert (table.actor, table.legal_kinds, sveta.gems) == (sveta, {Act.END}, 20)


@pytest.mark.parametrize("deed", ["move", "shot", "robbery", "arrest"])
def test_q2_2_each_action_may_be_done_once_a_turn(deed):
    table = Table()
    action = deeds(table)[deed]
    action()
    with refused(Refusal.ALREADY_DONE):
        action()


def test_q2_2_a_second_target_does_not_give_a_second_shot():
    table, sveta, _ = seated()
    deeds(table)["shot"]()
    with refused(Refusal.ALREADY_DONE):
        sveta.shoot(table.heroes[2], *WIN, 1)


def test_q2_2_the_next_turn_allows_the_action_again():
    table, sveta, vova = seated(TOWN, MAY_IDLE)
    deeds(table)["shot"]()
    table.idle_turns(4)
    sveta.shoot(vova, *WIN, 4)
    assert vova.tears == 6


def test_q2_2_rolling_is_the_move_even_if_the_hero_stays():
    table, sveta, vova = seated(".")
    sveta.set("A1").walk("A1", 4)
    with refused(Refusal.ALREADY_DONE):
        sveta.roll(1)
    sveta.end()
    assert table.actor is vova


def test_q2_2_trading_is_unlimited_and_is_not_an_action():
    _, sveta, _ = seated()
    sveta.set("shop", gems=40)
    for _ in range(150):
        sveta.buy("canoe")
        sveta.sell("canoe")
    sveta.ask()
    with refused(Refusal.MUST_ACT):
        sveta.end()


def test_q2_2_a_duel_may_be_called_before_between_and_after_actions():
    table = Table()
    sveta, *others = table.heroes
    sveta.set("C6", "finn_sword")
    vova, misha, kolya = (other.set("B6") for other in others)
    sveta.challenge(vova)
    vova.refuse()
    sveta.shoot(vova, *LOSE)
    sveta.challenge(misha)
    misha.refuse()
    sveta.walk("B7", 2)
    sveta.challenge(kolya)
    assert table.actor is kolya


def test_q2_2_a_refused_duel_is_not_an_action():
    _, sveta, vova = seated()
    sveta.set("C6").challenge(vova.set("B6"))
    vova.refuse()
    with refused(Refusal.MUST_ACT):
        sveta.end()


def test_q2_3_each_hero_in_line_with_turns_to_skip_loses_one_and_is_passed_over_at_once():
    table = Table(TOWN, MAY_IDLE)
    sveta, vova, misha, kolya = table.heroes
    vova.set(skips=2)
    misha.set(skips=1)
    sveta.end()
    assert (vova.skips, misha.skips) == (1, 0)
    assert table.idle_turns(6) == [kolya, sveta, misha, kolya, sveta, vova]


def test_q2_3_a_hero_further_down_the_line_loses_no_skip_yet():
    table, sveta, _ = seated(TOWN, MAY_IDLE)
    misha = table.heroes[2].set(skips=1)
    sveta.end()
    assert misha.skips == 1


def test_q2_3_play_goes_round_again_if_everyone_has_turns_to_skip():
    table, sveta, vova = seated(TOWN, MAY_IDLE | {"game.players": 2})
    vova.set(skips=3)
    sveta.set(skips=2).end()
    assert (table.actor, sveta.skips, vova.skips, table.game.round) == (sveta, 0, 0, 4)


@pytest.mark.parametrize(("before", "after"), [(1, 2), (2, 2), (5, 5)])
def test_q2_3_a_new_penalty_replaces_a_smaller_one_and_they_do_not_add_up(before, after):
    _, sveta, vova = seated()
    sveta.set("D4", "finn_sword").shoot(vova.set("E4", tears=1, skips=before), *WIN, 1)
    assert vova.skips == after


def test_q2_3_a_hero_with_turns_to_skip_may_bet():
    table, sveta, vova = seated()
    misha = table.heroes[2].set("E8", skips=2, jailed=True)
    sveta.set("C6").challenge(vova.set("B6"))
    vova.accept()
    sveta.do(Act.PASS)
    vova.do(Act.PASS)
    misha.bet(4, on=vova)
    assert (misha.gems, misha.skips) == (6, 2)


@pytest.mark.parametrize("seat", [0, 1])
def test_q2_3_a_hero_with_turns_to_skip_neither_calls_nor_accepts_a_duel(seat):
    table, sveta, vova = seated()
    table.heroes[seat].set(skips=1)
    with refused(Refusal.HAS_TURNS_TO_SKIP):
        sveta.set("C6").challenge(vova.set("B6"))
