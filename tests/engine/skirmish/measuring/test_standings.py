"""A battle's standings agree with a count by hand, and only decisions with something at stake are real choices."""

from itertools import pairwise

import pytest

from engine.runtime.records import blank
from engine.skirmish.measuring.real_choices import is_real_choice
from engine.skirmish.rules.legality import Options, list_options
from engine.skirmish.simulator import SkirmishSimulator
from engine.skirmish.state import Phase
from tests.engine.skirmish.random_battles import positions
from tests.engine.skirmish.table import Table, spell
from workbench.files.designs.reading import load_design
from workbench.games.skirmish.design.parts import skirmish_of


def test_the_leader_is_whoever_has_a_tenth_of_an_army_more_on_the_table():
    simulator, changes = SkirmishSimulator(skirmish_of(load_design("legend")), ["all-rounder"] * 2), 0
    for number, values in enumerate(simulator.play(0, 0, 6).rows):
        leads = {game.round: game.sides[0].points - game.sides[1].points for game, _ in positions(simulator, 0, number)}
        leaders = [1 if lead >= 30 else 2 if lead <= -30 else 0 for lead in leads.values()]
        row, rounds = dict(zip(simulator.columns, values, strict=True)), max(leads)
        assert (row["early_leader"], row["half_leader"]) == (leaders[rounds // 3], leaders[rounds // 2])
        assert row["half_trailer"] == (0, 2, 1)[row["half_leader"]]
        assert row["lead_changes"] == sum(one != other for one, other in pairwise(filter(None, leaders)))
        assert row["longest_wait"] == 1
        assert 0 < row["real_choices"] < row["decisions"]
        changes += row["lead_changes"]
    assert changes > 0


def is_real(table):
    options = blank(Options)
    list_options(table.game, table.board, options)
    assert options.count > 1
    return is_real_choice(table.game, table.board, options)


@pytest.mark.parametrize(("name", "enemy", "real"), [("Orc", "D1", True), ("Orc", "E1", False), ("Archer", "H1", True)])
def test_a_move_is_a_real_choice_once_it_could_end_in_an_attack(name, enemy, real):
    assert is_real(Table(f"{name}@A1", f"Elf@{enemy}").activate(f"{name}1", 2)) == real


@pytest.mark.parametrize(("enemies", "real"), [("Orc*2@D1", False), ("Orc@D1 Hero@D1", True), ("Orc@D1 Orc@D2", True)])
def test_a_shot_is_a_real_choice_between_targets_that_differ(enemies, real):
    assert is_real(Table("Archer@A1", enemies).aim("Archer1")) == real


@pytest.mark.parametrize(
    ("red", "blue", "real"), [("Orc@A1", "Elf@B1 Elf@B2", True), ("Orc@A1 Orc@A5", "Elf@B1 Elf@B5", False)]
)
def test_whom_to_fight_is_a_real_choice_and_the_order_of_fights_is_not(red, blue, real):
    assert is_real(Table(red, blue).until(Phase.MELEE)) == real


def test_who_gets_a_roll_is_a_real_choice_and_the_order_of_guns_is_not():
    table = Table("Orc@A1 Orc@A3 Cannon@A5 Cannon@A7", "Elf@L12")
    assert is_real(table.until(Phase.MANOEUVRE).roll(3))
    assert not is_real(table.select("Orc1").move("A1").until(Phase.GUNS))


@pytest.mark.parametrize(("enemy", "real"), [("E1", True), ("L12", False)])
def test_a_spell_is_a_real_choice_once_a_unit_could_attack(enemy, real):
    fury = spell("Fury", "a friend gets +2 melee")
    assert is_real(Table("Orc@A1 Orc@A3", f"Elf@{enemy}", magic=[fury]).conjure("Fury")) == real
