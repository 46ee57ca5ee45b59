"""Lists are legal, and are set out sensibly."""

import json
from random import Random

import pytest

import workbench
from engine.common.grid import parse_cell
from tests.games.skirmish.planted import scenario, warrior
from workbench.cli.main import main
from workbench.games.skirmish.armies.pricing import repriced
from workbench.games.skirmish.armies.scenario import Scenario, same_choices
from workbench.games.skirmish.design.armies import army_points
from workbench.games.skirmish.design.parts import skirmish_of

SIEGE = workbench.load("legend-siege")
TANK = {"name": "Tank", "kind": "gun", "cost": 7, "dice": 2, "range": 5, "speed": 1}
CRAMPED = scenario([warrior("Orc", 1), TANK], 90, grid="1....2\n1....2\n1....2", rules={"groups.max_size": 4})
UNPAINTED = scenario([warrior("Orc", 4), TANK], 60, grid="\n".join(["." * 12] * 4))


@pytest.mark.parametrize("design", [SIEGE, workbench.load("legend"), CRAMPED, UNPAINTED], ids=range(4))
def test_random_and_varied_lists_are_legal_full_and_playable(design):
    choices, luck = Scenario(design), Random(1)
    for _ in range(4):
        lists = {side: rules.varied(rules.at_random(luck), luck) for side, rules in enumerate(choices.sides)}
        fielded = choices.fielding(lists)
        assert [each.message for each in fielded.problems() if "unequal" not in each.message] == []
        for side, rules in enumerate(choices.sides):
            assert Scenario(fielded).own_list(side).counts == lists[side]
            more = ([count + (kind == extra) for kind, count in enumerate(lists[side])] for extra in rules.on_offer)
            assert not any(map(rules.allows, more))


def test_fighters_lead_shooters_follow_and_the_warlord_stays_back():
    design = workbench.deploy(SIEGE, "horde", {"Warlord": 1, "Orc": 6, "Goblin archer": 3})
    units = design.parts.armies[0].units
    columns = {unit.figure: parse_cell(unit.at).column for unit in units}
    assert columns["Orc"] > columns["Goblin archer"] > columns["Warlord"]
    assert sorted(unit.count for unit in units if unit.figure == "Orc") == [3, 3]


def test_helpers_are_spread_over_the_groups_and_reinforcements_stay():
    later = [unit for unit in SIEGE.parts.armies[1].units if unit.arrives]
    figures = {"Dwarf": 6 + sum(unit.count for unit in later), "Brewer": 2}
    units = workbench.deploy(SIEGE, 2, figures).parts.armies[1].units
    cells = {name: {unit.at for unit in units if unit.figure == name and not unit.arrives} for name in figures}
    assert len(cells["Brewer"]) == 2 and cells["Brewer"] == cells["Dwarf"]
    assert [unit for unit in units if unit.arrives] == later


def test_a_mirrored_table_gets_mirrored_armies():
    design, figures = scenario([warrior("Orc", 4), TANK], 90), {"Orc": 13, "Tank": 4}
    left, right = workbench.deploy(workbench.deploy(design, 1, figures), 2, figures).parts.armies
    places = [{(one.figure, parse_cell(one.at)[1:]) for one in army.units} for army in (left, right)]
    assert places[0] == {(figure, (13 - column, row)) for figure, (column, row) in places[1]}


@pytest.mark.parametrize(
    ("design", "army", "figures", "words"),
    [
        (SIEGE, "Hord", {"Orc": 1}, 'no army called "Hord". Did you mean "Horde"'),
        (SIEGE, 1, {"Ork": 1}, 'no figure called "Ork". Did you mean "Orc"'),
        (SIEGE, 1, {"Orc": 3}, 'needs at least 1 of "Warlord", since the enemy'),
        (SIEGE, 1, {"Warlord": 2}, 'at most 1 of "Warlord"'),
        (SIEGE, 1, {"Warlord": 1, "Mortar": 1}, 'none of "Mortar"'),
        (SIEGE, 2, {"Mortar": 1}, "as reinforcements"),
        (SIEGE, 1, {"Warlord": 1, "Orc": -1}, "Give 0 or more"),
        (CRAMPED, 1, {"Tank": 13}, "91 points, which is over its limit of 90"),
        (CRAMPED, 1, {"Tank": 2, "Orc": 5}, 'needs 4 cells, and the zone of "Red" has 3 free'),
        (CRAMPED, 1, {}, "An army has 1 to 60 figures"),
    ],
)
def test_a_list_that_is_not_legal_is_refused_by_name(design, army, figures, words):
    with pytest.raises(workbench.InputError, match=words):
        workbench.deploy(design, army, figures)


def test_sides_are_even_only_if_their_choices_and_goals_are_alike():
    def is_even(first, second):
        return Scenario(scenario([warrior("Orc", 4), TANK], 60, first, second)).even

    assert is_even({"goals": "hold G4 for 2 turns"}, {"goals": "hold H4 for 2 turns"})
    assert not is_even({"goals": "hold G4 for 2 turns"}, {})
    assert not is_even({"allowed": ["Orc"]}, {})


def test_another_list_is_the_same_choice_and_another_cost_is_not():
    assert same_choices(SIEGE, workbench.deploy(SIEGE, 1, {"Warlord": 1}))
    assert not same_choices(SIEGE, SIEGE.with_rules({"figures.orc.cost": 2}))


def test_an_army_that_new_costs_take_over_the_limit_gives_up_the_dearer_figures():
    design = workbench.deploy(scenario([warrior("Orc", 4), TANK], 60), 1, {"Orc": 8, "Tank": 4})
    dearer = repriced(Scenario(design.with_rules({"figures.orc.cost": 3})), {"Orc": 8})
    assert (army_points(skirmish_of(dearer))[0], Scenario(dearer).own_list(0).counts) == (60, (4, 4))


def test_the_command_saves_the_deployed_design(tmp_path, capsys):
    output = tmp_path / "tanks.toml"
    assert main(["deploy", "legend", "Horde", "orc=3", "Tank", "--json", "-o", str(output)]) == 0
    assert json.loads(capsys.readouterr().out)["points"] == army_points(skirmish_of(workbench.load(output)))[0] == 79
    assert main(["deploy", "legend", "Horde", "Orc=many"]) == 2
