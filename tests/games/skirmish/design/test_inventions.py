"""A skirmish's own abilities, terrain, goals and reinforcements: how they are read, changed and refused."""

import pytest

from engine.skirmish.components import Allowance, Bonuses, CellKind, Goal
from tests.games.skirmish.ford import FORD, changed, opened
from workbench.editing.things import change_thing, rename_thing
from workbench.editing.unknown_keys import give_new_meaning, keep_as_own
from workbench.files.designs.builtin import builtin_path
from workbench.files.designs.reading import load_design
from workbench.files.designs.saving import design_text
from workbench.games.skirmish.analysis.differences import differences
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.model.errors import InputError
from workbench.model.thing_numbers import ThingNumber

RAIDERS = 'name = "Raiders"'
FOREST = '\n[cells.forest]\nsymbol = "F"\ncost = 2\nclosed_to = "guns"\n'
SIEGE = load_design("legend-siege")


def raiders(lines):
    return changed(RAIDERS, f"{RAIDERS}\n{lines}")


def errors(text):
    return " ".join(each.message for each in opened(text).problems() if each.severity == "error")


@pytest.mark.parametrize(
    ("short", "long"),
    [("shot = 20", "an enemy takes a shot of 20 dice"), ("steps = 1", "a friend gets +1 step")],
)
def test_a_short_effect_is_its_sentence(short, long):
    assert opened(changed("shot = 2", short)).parts == opened(changed("shot = 2", f'does = "{long}"')).parts


def test_an_artifact_takes_several_bonuses_and_a_sentence():
    (card,) = opened(
        changed("armour = 1", 'armour = 1\nsteps = -1\ndoes = "at turn start: regain 1 hull"')
    ).parts.artifacts
    assert (card.bonuses, card.does[0].when) == (Bonuses(armour=1, steps=-1), "turn_start")


def test_a_kind_of_cell_can_be_painted_in_either_letter_case():
    design = opened(changed("11......22", "11.Ff...22") + FOREST)
    assert skirmish_of(design).cell_kinds == (CellKind("forest", "Forest", "F", cost=2, closed_to=("gun",)),)
    assert (design.maps[0].rows[3], design.legend[-1].name) == ("11.FF...22", "Forest")


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("Destroy the 'rock thrower'.", Goal("destroy", "Rock thrower")),
        ("destroy rock_thrower", Goal("destroy", "Rock thrower")),
        ("destroys goblins", Goal("destroy", "Goblin")),
        ("HOLD  f4 for 1 turn", Goal("hold", "F4", 1)),
        ("hold the old mill for 2 turns", Goal("hold", "F1", 2)),
    ],
)
def test_a_goal_is_read_however_it_is_spelled(text, goal):
    design = opened(raiders(f'goals = "{text}"') + '\n[names]\nF1 = "Old mill"\n')
    assert (design.parts.armies[0].goals, design.flaws) == ((goal,), ())


@pytest.mark.parametrize("written", ["{ goblin = 60 }", '["Goblin"]', '[{ figure = "GOBLIN" }]'])
def test_allowed_kinds_are_a_table_or_a_list(written):
    assert opened(raiders(f"allowed = {written}")).parts.armies[0].allowed == (Allowance("Goblin", 60),)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (changed("[rules]", "[rules]\narmy.points = 19"), '"Raiders" costs 20 points, which is 1 over the limit of 19'),
        (changed("[rules]", "[rules]\narmy.points = 4"), 'buys nothing for "Raiders": its cheapest figure, "Goblin"'),
        (raiders("allowed = { Goblin = 3 }"), '"Raiders" has 4 of "Goblin", and is allowed at most 3'),
        (raiders('allowed = ["Rock thrower"]'), "is allowed none"),
        (raiders('allowed = ["Goblin", "Goblim"]'), '"Goblim", which is not a figure. Did you mean "Goblin"'),
        (raiders('goals = "hold E1 for 2 turns"'), "the objective E1 cannot be reached"),
        (raiders('goals = "hold Z9 for 2 turns"'), "that cell is not on the table"),
        (raiders('goals = "hold F4 for 101 turns"'), "a battle ends after 100 rounds"),
        (raiders('goals = "destroy Warlord"'), 'There is no figure called "Warlord"'),
        (raiders('goals = "win"'), "It is not a goal"),
        (changed('name = "Garrison"', 'name = "Garrison"\ngoals = "destroy Rock thrower"'), '"Raiders" has no "Rock'),
        (changed('at = "J4"', 'at = "E1", arrives = 2'), "is a reinforcement with nowhere to stand"),
        (changed("11......22", "11......2F") + FOREST, 'on a cell of "Forest", which guns cannot enter'),
        (changed("melee = 1", 'does = "friends within 2 steps get +1 luck"'), "▶luck◀"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_mistake_is_named_and_the_design_opens_and_saves_as_typed(text, words):
    assert words in errors(text)
    assert design_text(opened(text)).replace("format = 2", "format = 1") == text


def test_an_objective_behind_closed_terrain_takes_a_flyer():
    walled = raiders('goals = "hold G4 for 2 turns"').replace("format = 1", "format = 2")
    walled = walled.replace("11..^.#.22\n11......22", "11..^F#F22\n11...F.F22") + FOREST.replace("guns", "warrior")
    assert "G4 cannot be reached" in errors(walled)
    assert errors(walled.replace("melee = 1", "flies = true")) == ""


@pytest.mark.parametrize("symbol", ["#", "2", "f"])
def test_a_symbol_in_use_is_refused(symbol):
    with pytest.raises(InputError, match=f'"{symbol}" of the cell "Bog" is in use'):
        opened(f'{FORD}{FOREST}[cells.bog]\nsymbol = "{symbol}"\n')


@pytest.mark.parametrize(("line", "key", "value"), [("hull = 3", "hull", 3), ("flies = true", "flies", True)])
def test_what_the_first_format_ignored_is_an_error_with_either_meaning_as_its_mend(line, key, value):
    design = opened(changed("melee = 1", f"melee = 1\n{line}"))
    (slip,) = design.slips
    assert f'"{key}" of [[figures]] number 1 ("Goblin") did nothing for a warrior' in errors(design_text(design))
    assert opened(design_text(design.with_rules({"army.points": 50}))).slips
    as_before, as_now = (opened(design_text(mend(design, slip))) for mend in (keep_as_own, give_new_meaning))
    assert (as_before.fingerprint, as_before.format) == (opened(FORD).fingerprint, 1)
    assert (getattr(as_now.parts.profiles[0], key), as_now.format, as_now.slips) == (value, 2, ())


@pytest.mark.parametrize(
    "change",
    [
        lambda design: design.with_rules({"army.points": 50}),
        lambda design: design.with_rules({"figures.goblin.hull": 2}),
        lambda design: change_thing(design, "figures", "goblin", {"hull": 2}),
        lambda design: change_thing(design, "artifacts", "old_shield", {"melee": 1}),
    ],
)
def test_a_design_is_saved_in_the_new_format_once_it_needs_it(change):
    design = change(opened(FORD))
    saved = opened(design_text(design))
    assert (opened(FORD).format, saved.written_format, saved.slips) == (1, 2, ())
    assert skirmish_of(saved) == skirmish_of(design) != skirmish_of(opened(FORD))


def test_every_number_of_a_thing_reaches_the_engine_and_its_table():
    numbers = [one for one in SIEGE.parameters if isinstance(one, ThingNumber)]
    assert {one.kind for one in numbers} == {"figures", "magic", "artifacts", "cells", "armies"}
    for one in numbers:
        value = not one.default if isinstance(one.default, bool) else one.default + 1
        design = SIEGE.with_rules({one.name: value})
        assert skirmish_of(design) != skirmish_of(SIEGE), one.name
        assert design.game.tables_of(design, one.kind) != design.game.tables_of(SIEGE, one.kind), one.name


def test_a_renamed_figure_is_followed_by_goals_and_allowances():
    renamed = rename_thing(SIEGE, "figures", "warlord", "Big boss")
    horde, dwarves = renamed.parts.armies
    assert (renamed.problems(), horde.allowed[0].figure, dwarves.goals) == (
        [],
        "Big boss",
        (Goal("destroy", "Big boss"),),
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("+2 healing", "+3 healing", "rule friends within 2 steps get +2 healing → friends within 2 steps get +3"),
        ("hides = true", "hides = false", "Kind of cell “Forest”: hides yes → no."),
        ("for 4 turns", "for 3 turns", "goals: hold S8 for 4 turns → hold S8 for 3 turns."),
        ('"Brewer", most = 2', '"Brewer", most = 3', "Brewer (at most 3)"),
        ("arrives = ", "arrives = 1", "in round 1"),
    ],
)
def test_a_comparison_tells_each_new_kind_of_change(old, new, words):
    text = builtin_path("legend-siege").read_text(encoding="utf-8")
    (sentence,) = differences(SIEGE, opened(text.replace(old, new)))
    assert words in sentence
