"""What the check says of a skirmish design that opens."""

import pytest

from tests.games.skirmish.ford import FORD, changed, opened
from workbench.cli.main import main
from workbench.files.designs.reading import load_design
from workbench.model.errors import InputError

RAIDERS = 'units = [{ figure = "Goblin", at = "B2", count = 4 }]'


def only_problem(text, severity):
    (problem,) = opened(text).problems()
    assert problem.severity == severity
    return problem


def test_sound_designs_have_no_problem():
    assert opened(FORD).problems() == load_design("legend").problems() == []


@pytest.mark.parametrize(
    ("old", "new", "words", "cell"),
    [
        ('"B2"', '"E1"', 'Unit 1 of "Raiders", "Goblin" at E1, is on a blocked cell', "E1"),
        ('"J4"', '"E2"', 'Unit 2 of "Garrison", "Rock thrower" at E2, is on a ledge', "E2"),
        ('"J4"', '"I2"', "I2 is taken twice, by Goblin5 and Rock-thrower1", "I2"),
        ('"J4"', '"J4", count = 2', "J4 is taken twice", "J4"),
        ("count = 4", "count = 11", "B2 has 11 warriors, and groups.max_size is 10", "B2"),
        ("manoeuvre.units = 2", "groups.max_size = 3", "B2 has 4 warriors, and groups.max_size is 3", "B2"),
        ('"B2"', '"K2"', "at K2, is not on the table, which runs from A1 to J4", None),
        ('"B2"', '"ice:B2"', "is not on the table", None),
        ('"B2"', '"left"', "at left, is not on the table", None),
        ('figure = "Goblin"', 'figure = "Gobin"', 'is not in the army lists. Did you mean "Goblin"?', None),
        (RAIDERS, "units = []", 'The army "Raiders" has no figures', None),
        (RAIDERS, "", 'The army "Raiders" has no figures', None),
        ('"Raiders"', '"garrison"', "2 armies are called", None),
        ('"Raiders"', '"Expect"', "a word of scripts", None),
        ("[[artifacts]]", '[[magic]]\nname = "lightning"\ndice = 1\n[[artifacts]]', "2 magic cards are called", None),
    ],
)
def test_an_error_names_its_place_and_stops_play(old, new, words, cell):
    problem = only_problem(changed(old, new), "error")
    assert words in problem.message
    assert [str(each) for each in problem.cells] == ([cell] if cell else [])
    with pytest.raises(InputError, match="cannot be played yet"):
        opened(changed(old, new)).require_playable()


def test_enemies_cannot_share_a_cell():
    error = opened(changed('"I2"', '"B2"')).problems()[0]
    assert (error.severity, "B2 is taken twice, by Goblin1 and Goblin5" in error.message) == ("error", True)


def test_a_taken_cell_names_two_figures_that_may_not_share_it():
    units = '{ figure = "Goblin", at = "I2" }, { figure = "Rock thrower", at = "I2" }, { figure = "Goblin", at = "I2" }'
    text = changed('{ figure = "Goblin", at = "I2" }', units)
    assert "by Goblin5 and Rock-thrower1." in only_problem(text, "error").message


def test_a_missing_army_is_empty():
    assert (
        '"Army 2" has no figures' in only_problem(FORD.partition('[[armies]]\nname = "Garrison"')[0], "error").message
    )


def painted(rows):
    return changed("11..#...22\n11..^...22\n11..^.#.22\n11......22", "\n".join(rows.split()))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (changed("count = 4", "count = 3"), "unequal points: Raiders 15 and Garrison 20"),
        (painted("11..#...22 " * 4), "can never meet"),
        (painted("11#.....22 11.#....22 11..#...22 11...#..22"), "can never meet"),
        (changed('"B2"', '"C2"'), "at C2, is outside its army's zone"),
        (changed("range = 6\n", ""), '"Rock thrower" has shooting dice but no range'),
        (changed("melee = 1", "speed = 3"), 'Speed of "Goblin" has no effect'),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_warning_does_not_stop_play(text, words):
    assert words in only_problem(text, "warning").message
    opened(text).require_playable()


def test_warriors_can_meet_over_a_ledge():
    assert opened(painted("11..^...22 " * 4)).problems() == []


def guns_only(text):
    guns = 'units = [{ figure = "Rock thrower", at = "B2" }]'
    return text.replace(RAIDERS, guns).replace('{ figure = "Goblin", at = "I2" }, ', "")


def test_guns_alone_cannot_meet_across_a_ledge_or_without_speed():
    assert opened(guns_only(FORD)).problems() == []
    for text in (painted("11..^...22 " * 4), changed("speed = 1", "")):
        assert "can never meet" in only_problem(guns_only(text), "warning").message


def test_one_who_can_climb_is_enough_to_meet_but_not_one_who_is_walled_in():
    text = painted("11..^..#22 11..^..#22 11..^..### 11..^...22")
    text = text.replace(RAIDERS, 'units = [{ figure = "Rock thrower", at = "B2" }]').replace("cost = 5", "cost = 15")
    assert sum("can never meet" in problem.message for problem in opened(text).problems()) == 1
    assert not any("meet" in problem.message for problem in opened(text.replace("###", "...")).problems())


@pytest.mark.parametrize(
    ("old", "new", "status"), [("count = 4", "count = 3", 0), ('"B2"', '"E1"', 1), ("dice = 3", "dice = -3", 2)]
)
def test_the_command_tells_warnings_errors_and_refusals_apart(old, new, status, tmp_path):
    (tmp_path / "ford.toml").write_text(changed(old, new), encoding="utf-8")
    assert main(["check", str(tmp_path / "ford.toml")]) == status
