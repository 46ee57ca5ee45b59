import json

import pytest

from tests.designs import SMALL
from workbench.cli.main import main


def run(capsys, line):
    command, *words = line.split()
    status = main([command, str(SMALL), *words])
    return status, *capsys.readouterr()


def answer(capsys, line):
    status, out, err = run(capsys, f"{line} --json")
    assert (status, err) == (0, "")
    return json.loads(out)


@pytest.mark.parametrize(
    ("query", "cells"),
    [
        ("--from home1 --roll 3", "A4 A5 B4 B5 C3 C4 D1 D2 D3 E1 E2"),
        ("--from E5 --roll 2", "C5 D6 E3 F4 G5 shop"),
        ("--from E3 --roll 3 --kit canoe", "B3 C2 C4 D1 D5 E6 F1 F5 G2 G4 H3"),
        ("--from J11 --roll 1 --kit handbook", "J11"),
        ("--from b2 --roll 1", "A3 B3 C1 C2"),
        ("--from С1 --roll 1", "C2 D1 home1"),
        ("--from C1 --roll 1 --home 2", "C2 D1"),
    ],
)
def test_reach_lists_the_cells_where_a_roll_can_end(capsys, query, cells):
    assert answer(capsys, f"reach {query}")["cells"] == cells.split()


@pytest.mark.parametrize(
    ("query", "turns"),
    [
        ("--from home1 --to shop", 2.775231),
        ("--from home1 --to K12", 8.655864),
        ("--from home1 --to K12 --set rail.enabled=false", 9.063024),
        ("--from K12 --to home1 --kit handbook", 4.68),
        ("--from shop --to ice:E1 --kit elephant", 6.746210),
        ("--from shop --to ice:E1 --kit elephant --set portals.enabled=false", None),
        ("--from shop --to G7", 0),
        ("--from home1 --to home2 --home 1", None),
    ],
)
def test_travel_gives_the_known_expected_turns(capsys, query, turns):
    found = answer(capsys, f"travel {query}")
    assert found["expected_turns"] == (turns and pytest.approx(turns, abs=5e-7))
    assert len(found["within"]) >= 12


def test_the_chances_of_arriving_in_time(capsys):
    within = answer(capsys, "travel --from home1 --to shop")["within"]
    assert within[:3] == pytest.approx([0.111111, 0.5, 0.856481], abs=5e-7)


def test_travel_says_that_it_is_exact(capsys):
    assert "2.775231 turns on average (exact)" in run(capsys, "travel --from home1 --to shop")[1]


def test_travel_says_when_arrival_is_not_certain(capsys):
    assert (
        "cannot be reached for certain" in run(capsys, "travel --from shop --to ice:E1 --set portals.enabled=false")[1]
    )


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("reach --from D4 --roll 1", "D4 is blocked"),
        ("reach --from Z9 --roll 1", "Z9 is off the map, which runs from A1 to M13"),
        ("reach --from ise:A1 --roll 1", 'Did you mean "ice"?'),
        ("reach --from shoop --roll 1", 'Did you mean "shop"?'),
        ("reach --from shop --roll 7", "The die cannot show 7"),
        ("reach --from shop --roll 1 --kit canue", 'Did you mean "canoe"?'),
        ("travel --from shop --to arena:A1", "in the arena"),
        ("travel --from shop --to A3 --home 5", "There is no home 5"),
    ],
)
def test_a_mistake_gets_one_message(capsys, line, said):
    status, out, err = run(capsys, line)
    assert (status, out) == (2, "")
    assert said in err
