"""Q4: the railway."""

import pytest

from engine.quest.refusals import Refusal
from tests.engine.clauses import cells, refused
from tests.engine.quest.table import seated

# Clockwise: C1, E1, G3, E5, A3.
RING = """
    1.T.T.2
    .......
    T..$..T
    .......
    x...T..
"""


@pytest.mark.parametrize(
    ("die", "expected"), [(1, "E1 A3"), (2, "G3 E5"), (3, "E5 G3"), (4, "A3 E1"), (5, "C1"), (6, "E1 A3")]
)
def test_q4_1_a_ride_goes_the_roll_in_stations_either_way_round_the_ring(die, expected):
    _, sveta, _ = seated(RING)
    assert sveta.set("C1").board(die) == cells(expected)


def test_q4_1_a_design_may_give_the_order_of_the_ring():
    _, sveta, _ = seated(RING, railway=("C1", "G3", "E1", "A3", "E5"))
    assert sveta.set("C1").board(1) == cells("G3 E5")


@pytest.mark.parametrize("fare", [0, 1, 10])
def test_q4_1_a_ride_without_a_ticket_costs_the_fare(fare):
    _, sveta, _ = seated(RING, {"rail.fare": fare})
    sveta.set("C1").ride("G3", 2)
    assert (sveta.at, sveta.gems, sveta.items) == ("G3", 10 - fare, [])


def test_q4_1_the_train_uses_the_walking_die():
    _, sveta, _ = seated(RING, {"move.die": 12})
    assert sveta.set("C1").board(12) == cells("G3 E5")


@pytest.mark.parametrize("gems", [0, 10])
def test_q4_2_one_ticket_is_used_instead_of_the_fare_and_goes_back_to_the_shop(gems):
    table, sveta, _ = seated(RING)
    sveta.set("C1", "ticket ticket", gems=gems).ride("E1", 1)
    assert (sveta.gems, sveta.items, table.stock["ticket"]) == (gems, ["ticket"], 5)


def test_q4_2_a_hero_who_cannot_pay_cannot_ride():
    _, sveta, _ = seated(RING, {"rail.fare": 3})
    with refused(Refusal.NO_FARE):
        sveta.set("C1", gems=2).board(1)


def test_q4_2_stations_never_run_out_of_tickets():
    table, sveta, _ = seated(RING, {"items.ticket.stock": 0})
    sveta.set("C1").ride("E1", 1)
    assert (sveta.at, table.stock["ticket"]) == ("E1", 0)


def test_q4_2_the_hero_pays_before_the_roll_and_is_then_committed():
    _, sveta, _ = seated(RING)
    sveta.set("C1").board(1)
    assert sveta.gems == 9
    for cell in ("C1", "C2", "G3"):
        with refused(Refusal.NOT_A_DESTINATION):
            sveta.move(cell)
    with refused(Refusal.NOT_NOW):
        sveta.end()


def test_q4_2_a_ride_needs_a_station():
    _, sveta, _ = seated(RING)
    with refused(Refusal.NO_STATION):
        sveta.set("C2", "ticket").board(1)


def test_q4_2_a_ride_is_the_turns_move():
    table, sveta, vova = seated(RING)
    sveta.set("C1").ride("E1", 1)
    for second_move in (sveta.roll, sveta.board):
        with refused(Refusal.ALREADY_DONE):
            second_move(1)
    sveta.end()
    assert table.actor is vova


def test_q4_2_a_hero_who_walks_to_a_station_cannot_ride_in_that_turn():
    _, sveta, _ = seated(RING)
    sveta.walk("C1", 2)
    with refused(Refusal.ALREADY_DONE):
        sveta.board(1)


def test_q4_2_a_hero_on_a_station_may_walk_instead_for_nothing():
    _, sveta, _ = seated(RING)
    sveta.set("C1").walk("C2", 1)
    assert sveta.gems == 10


def test_q4_2_a_full_circle_still_costs_the_fare():
    _, sveta, _ = seated(RING)
    sveta.set("C1").ride("C1", 5)
    assert (sveta.at, sveta.gems) == ("C1", 9)


@pytest.mark.parametrize("items", ["elephant", "handbook", "elephant handbook"])
def test_q4_2_elephant_and_handbook_do_not_change_a_ride(items):
    _, sveta, _ = seated(RING)
    assert sveta.set("C1", items).board(1) == cells("E1 A3")


def test_q4_2_one_station_gives_no_rides():
    _, sveta, _ = seated("T..")
    with refused(Refusal.NO_STATION):
        sveta.set("A1").board(1)


@pytest.mark.parametrize(("die", "expected"), [(1, "C1"), (2, "A1")])
def test_q4_2_two_stations_are_enough(die, expected):
    _, sveta, _ = seated("T.T")
    assert sveta.set("A1").board(die) == {expected}


def test_q4_3_with_the_railway_off_stations_are_plain_ground():
    _, sveta, _ = seated("T.T..", {"rail.enabled": False})
    with refused(Refusal.NO_STATION):
        sveta.set("A1", "ticket").board(1)
    assert sveta.roll(4) == {"E1"}
