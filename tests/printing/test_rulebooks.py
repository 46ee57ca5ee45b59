"""A rulebook says what its design says, and nothing of what the design lacks."""

import random
import re
from importlib import import_module

import pytest

from tests.designs import HANDBOOK, SMALL, card, design_of
from tests.engine.random_rules import random_values
from workbench.files.designs.reading import design_from_data, load_design
from workbench.printing.rulebook import plain_text
from workbench.printing.whole_rulebook import rulebook_of

QUEST = load_design(SMALL).with_rules({"river.swim": True})
SKIRMISH = load_design("legend")
#: These decide one die's faces, so the words give a run of faces or none.
DIE_RULES = ("shot.", "healing.", "magic.one", "magic.two", "artifacts.", "ledge.", "melee.flee")


def book(design):
    return plain_text(rulebook_of(design).sections)


def aid(design):
    return plain_text(rulebook_of(design).aid)


def everything(design):
    decks = import_module(f"workbench.games.{design.game_name}.print.card_faces").decks(design)
    faces = [f"{face.name} {face.copies} {face.effect} {face.figures}" for deck in decks for face in deck.cards]
    return "\n".join([rulebook_of(design).subtitle, book(design), *faces])


def other_values(parameter, present):
    if isinstance(present, bool):
        return [not present]
    values = parameter.choices or (parameter.low, (parameter.low + parameter.high) // 2, parameter.high)
    return [value for value in dict.fromkeys(values) if value != present]


@pytest.mark.parametrize("design", [QUEST, SKIRMISH], ids=["quest", "skirmish"])
def test_every_parameter_changes_the_print_and_a_number_appears_in_what_changed(design):
    before = everything(design)
    for parameter in design.parameters:
        if parameter.name == "figures.plane.melee":  # A plane is never in one.
            continue
        for value in other_values(parameter, design.rules[parameter.name]):
            after = everything(design.with_rules({parameter.name: value}))
            assert after != before, (parameter.name, value)
            is_named = parameter.name == "game.first" and design is SKIRMISH
            is_ruled_out = parameter.name.startswith(DIE_RULES) and value in (0, 1, 7)
            if type(value) is int and value not in (0, 100) and not is_named and not is_ruled_out:
                new_lines = "\n".join(set(after.split("\n")) - set(before.split("\n")))
                # Half is the one share that is put in words.
                assert re.search(rf"(?<![\d,])(?:{value:,}|{value})(?!\d)" + "|half" * (value == 50), new_lines), (
                    parameter.name
                )


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"move.turns": 0}, "in a straight line"),
        ({"move.die": 8}, "Roll the 8-sided die and walk exactly"),
        ({"contest.ties": "defender"}, "The defender wins a tie."),
        ({"robbery.percent": 30}, "so she takes 2 gems"),
        ({"shop.sell_percent": 45}, "War elephant | 8 | 3 |"),
        ({"arena.payout_percent": 150}, "the bank hands her 15 gems"),
        ({"arena.duel_pot": True}, "the bank hands her 10 gems"),
        ({}, "starts on A5 and goes first. The other fighter starts on Y6."),
        ({}, "Ben boards at J1 and rolls 2. He gets off at J13 or A4."),
        ({"items.fire_sword.firearm": False}, ": Finn's sword, War King's sword, Billy's gauntlet, space gauntlet."),
    ],
)
def test_the_quests_rules_and_examples_follow_the_design(rules, words):
    assert words in book(QUEST.with_rules(rules))


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({}, "1 to 4 | Miss\n5 | A warrior takes a heavy wound\n6 | Hit"),
        ({"shot.hit": 4}, "1 to 3 | Miss\n4 to 6 | Hit"),
        ({"shot.hit": 5}, "That leaves 2 dice. The best shows 5, so the target dies."),
        ({"magic.two_cards": 2}, "1 | nothing\n2 to 6 | 2 cards"),
        ({"healing.heavy": 7}, "Heavy | a shot | never"),
        ({"melee.flee": 0, "melee.loser": "wounded"}, "A warrior who loses takes a medium wound."),
        ({"table.step_cm": 2}, "flees up to 5 steps (10 cm)"),
        ({"game.first": 2}, "“Dwarves” plays first."),
        ({}, "“Horde” (300 points) or “Dwarves” (300 points)"),
        ({}, "Horde | Starts on\nOrc | H8 (×3), H15 (×4), H23 (×3)"),
    ],
)
def test_the_skirmishs_rules_and_examples_follow_the_design(rules, words):
    assert words in book(SKIRMISH.with_rules(rules))


def mentioned(design, words):
    text = f"{book(design)}\n{aid(design)}".lower()
    return {word for word in words.split() if re.search(rf"\b{word}", text)}


def test_a_bare_quest_speaks_of_nothing_that_it_lacks():
    words = "railway train station portal world city duel arena jail river mountain elephant canoe crown shoot knock"
    stocks = {each.name: 0 for each in QUEST.parameters if each.name.endswith(".stock")}
    assert mentioned(QUEST, words) == set(words.split())
    assert mentioned(design_of(rest=HANDBOOK + card("gems = 1")).with_rules(stocks), words) == set()


def test_what_is_switched_off_is_only_plain_ground_in_the_legend():
    text = book(QUEST.with_rules({"rail.enabled": False, "portals.enabled": False}))
    assert re.findall(r".*(?:[Ss]tation|[Pp]ortal|[Rr]ailway|world).*", text) == [
        "Station: Plain ground in this game.",
        "Portal: Plain ground in this game.",
    ]


def test_a_bare_skirmish_speaks_of_nothing_that_it_lacks():
    words = "gun dinosaur plane machine hull magic artifact ledge cover group armour"
    data = SKIRMISH.data() | {"magic": [], "artifacts": [], "scripts": {}, "maps": {"main": {"grid": "1...2"}}}
    data["armies"] = [{"name": at, "units": [{"figure": "Orc", "at": at}]} for at in ("A1", "E1")]
    assert mentioned(SKIRMISH, words) == set(words.split())
    assert mentioned(design_from_data(data, "bare").with_rules({"groups.max_size": 1}), words) == set()


@pytest.mark.parametrize("design", [QUEST, SKIRMISH], ids=["quest", "skirmish"])
def test_any_rules_give_whole_sentences_and_a_short_aid(design):
    for seed in range(30):
        changed = design.with_rules(random_values(random.Random(seed), design.parameters, {}))
        text = f"{book(changed)}\n{aid(changed)}"
        slips = r"\bNone\b|\bFalse\b|  | [.,]|\.\.|[{}]|(?<![\d.,])1 (?:gem|tear|turn|step|cell|card|round|unit)s\b"
        assert not re.findall(slips, text), seed
        assert len(aid(changed)) < 2800
