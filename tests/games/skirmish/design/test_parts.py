"""What keeps a skirmish design from opening, and how the designer is told."""

import random
import re

import pytest

from engine.abilities.sentences import Amount, Phrase, Sentence
from engine.skirmish.components import Bonuses, Card, Placement, Profile
from tests.files.designs.test_damaged_designs import SCRAPS, VALUES, slots
from tests.games.skirmish.ford import FORD, changed, opened
from workbench.cli.main import main
from workbench.files.designs.builtin import builtin_path
from workbench.files.designs.reading import design_from_data, load_design, parse_design
from workbench.model.errors import InputError

ROWS = "11..#...22\n11..^...22\n11..^.#.22\n11......22\n"


def refusal(text):
    with pytest.raises(InputError) as caught:
        opened(text)
    return str(caught.value)


def test_a_design_is_read_as_written():
    parts = opened(FORD).parts
    assert parts.profiles == (
        Profile("Goblin", "warrior", 5, melee=1),
        Profile("Rock thrower", "gun", 15, dice=3, range=6, hull=2, speed=1),
    )
    assert [(army.name, army.units) for army in parts.armies] == [
        ("Raiders", (Placement("Goblin", "B2", 4),)),
        ("Garrison", (Placement("Goblin", "I2"), Placement("Rock thrower", "J4"))),
    ]
    assert parts.magic == (Card("Lightning", copies=3, does=(Sentence((Phrase("enemy_shot", (Amount(2),)),)),)),)
    assert parts.artifacts == (Card("Old shield", bonuses=Bonuses(armour=1)),)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"warrior"', '" Warrior "'),
        ('"B2"', '" b2"'),
        ('"B2"', '"В2"'),
        ('figure = "Rock thrower"', 'figure = "rock  THROWER"'),
        ("cost = 5", 'cost = "5"'),
        ("cost = 5", "cost = 5.0"),
    ],
)
def test_other_spellings_mean_the_same(old, new):
    assert opened(changed(old, new)).parts == opened(FORD).parts


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('kind = "warrior"', 'kind = "warior"', ["Goblin", "not a kind", 'Did you mean "warrior"', "dinosaur"]),
        ("dice = 3", "dice = -3", ["Rock thrower", '"dice"', "from 0 to 20, not -3"]),
        ("dice = 3", "dice = 2.5", ["Rock thrower", "whole number"]),
        ("cost = 5", "cost = 0", ["Goblin", "from 1 to 9999"]),
        ("hull = 2", "hull = 0", ["Rock thrower", "from 1 to 20"]),
        ("speed = 1", 'flies = "high"', ["Rock thrower", "true or false"]),
        ("shot = 2", "shot = -2", ["Lightning", "from 1 to 20"]),
        ("count = 4", "count = 61", ["Raiders", "entry 1 of units", "from 1 to 60"]),
        ("count = 4", "count = 0", ["Raiders", "from 1 to 60"]),
        ('at = "J4"', "at = 4", ["Garrison", "entry 2 of units", "text in quotes"]),
        ("11..^...22", "11..x...22", ['"x"', "E2"]),
        ("manoeuvre.units = 2", "manoeuvre.units = 999", ["manoeuvre.units"]),
    ],
)
def test_a_wrong_value_is_refused_with_its_line_and_cause(old, new, words):
    line = FORD[: FORD.index(old)].count("\n") + 1
    message = refusal(changed(old, new))
    assert message.startswith(f"ford.toml, line {line}")
    assert [word for word in words if word not in message] == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (changed("shot = 2", "shoot = 2"), ["Lightning", "no effect", 'Did you mean "shot"']),
        (changed("shot = 2", "teleport = 2"), ["Lightning", "armour, melee, dice, steps, shot"]),
        (changed("shot = 2", "shot = 2\nmelee = 1"), ["Lightning", "2 effects"]),
        (changed("cost = 5\n", ""), ["Goblin", 'no "cost"']),
        (changed('at = "I2"', 'at = "I2", count = 60'), ["61 figures", "Garrison", "the most is 60"]),
        (changed("copies = 3", 'copies = 512\n[[magic]]\nname = "B"\nshot = 1'), ["513 cards", "512"]),
        (changed(ROWS, "." * 65 + "\n"), ["65 columns", "64"]),
        (changed(ROWS, "..\n" * 65), ["65 rows", "64"]),
        (FORD + '[[armies]]\nname = "Third"\n', ["3 armies", "the most is 2"]),
        (FORD + '[maps.cave]\ngrid = ".."\n', ["one table", "cave"]),
        (FORD + '[[figures]]\nname = "A"\nkind = "gun"\ncost = 1\n' * 63, ["65 [[figures]]", "64"]),
        (FORD + '[[artifacts]]\nname = "A"\ndice = 1\n' * 64, ["65 [[artifacts]]", "64"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_wrong_entry_or_a_passed_limit_is_refused_with_its_place(text, words):
    message = refusal(text)
    assert message.startswith("ford.toml, line ")
    assert [word for word in words if word not in message] == []


def test_an_army_at_the_limit_opens():
    assert opened(changed("count = 4", "count = 60")).parts.armies[0].units[0].count == 60


@pytest.mark.parametrize(
    ("command", "game"),
    [
        ("travel legend --from A3 --to B3", "Fantasy Skirmish"),
        ("odds shot --dice 2 --design ooo", "Handbook Quest"),
    ],
)
def test_a_command_of_the_other_game_says_so(command, game, capsys):
    assert main(command.split()) == 2
    assert re.search(f"is a design (for|of) {game}, and", capsys.readouterr().err)


def outcome(read, content):
    try:
        design = read(content, "mine.toml")
    except InputError as refused:
        assert str(refused).startswith("mine.toml")
        return "refused"
    assert design_from_data(design.data(), "mine.toml") == design
    return "unplayable" if any(problem.severity == "error" for problem in design.problems()) else "playable"


def test_damage_to_the_standard_design_never_gives_a_traceback():
    chance, outcomes = random.Random(1), set()
    whole = builtin_path("legend").read_text(encoding="utf-8").partition("[scripts.")[0]
    for _ in range(400):
        text = whole
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice([*SCRAPS, *"^129A", ""]) + text[at + chance.choice([0, 1, 1, 9]) :]
        outcomes.add(outcome(parse_design, text.encode()))
    assert outcomes == {"refused", "unplayable", "playable"}


def test_an_odd_value_anywhere_never_gives_a_traceback():
    chance, outcomes = random.Random(2), set()
    odd = [*VALUES, "ice:A1", "main:A1", "ZZZ999", "A" + "9" * 5000, "Orc", "gun", 60]
    for data, tries in ((opened(FORD).data(), len(odd)), (load_design("legend").data(), 1)):
        for holder, key in list(slots(data)):
            right = holder[key]
            for holder[key] in chance.sample(odd, tries):
                outcomes.add(outcome(design_from_data, data))
            holder[key] = right
    assert outcomes == {"refused", "unplayable", "playable"}
