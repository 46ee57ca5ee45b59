"""Scripts, narration and choices for a design's own abilities, terrain, goals and reinforcements."""

import pytest

from tests.games.skirmish.play.test_scripts import replayed
from workbench.files.designs.reading import design_from_data
from workbench.play.replay import run_script


def figure(name, kind="warrior", **keys):
    return {"name": name, "kind": kind, "cost": 10, **keys}


MILL = design_from_data(
    {
        "format": 2,
        "game": "skirmish",
        "rules": {"magic.start_cards": 0},
        "maps": {"main": {"grid": "....F.....\n..........\n.........."}},
        "cells": {"forest": {"name": "Forest", "symbol": "F", "armour": 1, "closed_to": ["gun"]}},
        "figures": [
            figure("Orc"),
            figure("Chief", hull=2, does="friends within 2 steps get +1 melee"),
            figure("Mortar", "gun", dice=3, range=9, speed=4, blast=1),
            figure("Bomb", does="when destroyed: units within 1 step take a shot of 2 dice"),
            figure("Keg", does=["when destroyed: units within 9 steps take a shot of 20 dice"] * 8),
        ],
        "armies": [
            {"name": "Red", "goals": ["hold C3 for 2 turns"], "units": [{"figure": "Chief", "at": "A1"}]},
            {"name": "Blue", "goals": ["destroy Chief"], "units": [{"figure": "Orc", "at": "J1"}]},
        ],
        "magic": [{"name": "Drain", "does": "an enemy takes a shot of 1 die, a friend gets +1 melee"}],
    },
    "mill",
)


def told(text):
    return [sentence.text for step in replayed(MILL, text).steps for sentence in step.happened.sentences]


def test_the_dice_of_a_blast_and_an_explosion_follow_the_shots_and_each_is_told_with_its_own():
    story = told("""
        place Red Mortar at=A1
        place Blue Orc at=E1
        place Blue Bomb at=F1
        place Blue Orc at=G1
        Red magic dice=1
        Red move Mortar1 to A1
        Red shoot Mortar1 at Orc1 dice=6,1,6,2,5
        expect Orc2 health=heavy
    """)
    assert story[story.index("Orc1 has +1 armour from Forest.") :][1:9] == [
        "Mortar1 shoots at Orc1 and rolls 6, 1: a hit.",
        "Orc1 dies.",
        "The blast from Mortar1 catches 1 unit.",
        "Bomb1 is caught, and the dice show 6: a hit.",
        "Bomb1 dies.",
        "Bomb1 explodes, and catches 1 unit.",
        "Orc2 is caught, and the dice show 2, 5: a wound.",
        "Orc2 falls with a heavy wound.",
    ]


DRAIN = """
    place Red Chief at=A1
    place Red Orc at=C1
    place Blue Orc at=D1
    Red magic dice=3
    Red cast Drain on Orc2 dice=1
"""


def test_a_cards_second_unit_is_a_line_of_its_own_and_the_story_names_each_bonus():
    assert [choice.line for choice in replayed(MILL, DRAIN).position().choices()] == [
        "Red pick Chief1",
        "Red pick Orc1",
    ]
    assert "second unit must first be picked" in str(run_script(MILL, DRAIN + "Red dig").error)
    story = told(DRAIN + "Red pick Orc1\nexpect Orc1 melee=2\nRed fight Orc1 with Orc2 dice=2,3,6")
    assert "Orc1 has +1 melee from “Drain” and +1 melee from Chief1." in story


def test_a_chain_too_long_for_one_line_goes_on_in_lines_that_may_be_left_out():
    script = "place Red Orc at=A1\nplace Red Mortar at=J3\nplace Blue Keg at=B1\nplace Blue Orc at=J1 arrives=5\n"
    script = "set shot.hit=7\nset shot.wound=7\n" + script + "Red magic dice=1\nRed fight Orc1 with Keg1 dice=6,1,6\n"
    assert [choice.line for choice in replayed(MILL, script).position().choices()] == ["Red continue"]
    spelled = replayed(MILL, script + "Red dig dice=1").steps[-1].happened.text
    assert spelled.count("Red continue dice=") == 2
    assert replayed(MILL, script + spelled).position().summary()["phase"] == "magic"


def test_arrivals_and_a_held_cell_are_told_shown_and_checked():
    script = "place Red Orc 2 at=C3 arrives=2\nexpect Orc1 health=waiting at=none\nRed magic dice=1\nRed dig dice=1\n"
    scene = replayed(MILL, script).position().scene()
    assert {("In round 2", "Orc × 2"), ("Goal", "Hold C3 for 2 turns: 0 of 2")} <= set(scene.sheets[0].rows)
    assert [str(cell) for cell in scene.overlay.shades] == ["C3"]
    script += "Blue magic dice=1\nBlue dig dice=1\nRed magic dice=1\nRed dig dice=1\n" * 2
    story = told(script + "expect winner=Red")
    assert {"The group of Orc1, 2 strong, arrives at C3.", "Red: C3 is held for 1 turn of 2."} <= set(story)
    assert "The goal “hold C3 for 2 turns” is met: victory for Red!" in story
    assert replayed(MILL, script).position().summary()["goal"] == "hold C3 for 2 turns"


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("place Red Mortar at=A1\nRed move Mortar1 to E1", "Forest is closed to a gun (S11.1)"),
        ("place Red Orc at=A1\nplace Red Orc at=A2 arrives=3\nRed move Orc2 to A3", "yet to arrive"),
        ("place Red Orc at=A1 arrives=0", "arrives="),
        ("Red pick Chief1", "cannot pick in this turn"),
    ],
)
def test_a_refusal_names_the_thing_in_the_way(lines, said):
    assert said in str(run_script(MILL, lines).error)
