"""Placing a skirmish's armies, and editing its things."""

import pytest

from engine.common.grid import parse_cell as at
from tests.games.skirmish.tables import table
from workbench.app.workspace.sources import builtin_source
from workbench.editing import edits
from workbench.editing.imported_maps import design_of_map
from workbench.editing.references import losses
from workbench.editing.things import change_thing, delete_thing, things_of
from workbench.games.skirmish.editor.declarations import EDITOR
from workbench.model.errors import InputError

PLACER = EDITOR.placer


def units(design, side=0):
    return [(unit.figure, unit.at, unit.count) for unit in design.parts.armies[side].units]


def edited(design, key, index, **cells):
    return change_thing(design, key, things_of(design, key)[index].id, cells)


def test_clicks_make_a_blank_table_playable():
    design = edits.blank_design("skirmish", 6, 4)
    for side, kind, cell in ((0, "Archer", "A1"), (0, "Archer", "A1"), (1, "Raptor", "F4")):
        design = PLACER.add(design, side, kind, at(cell))
    design.require_playable()
    assert PLACER.summary(design) == "Blue: 28 points, 2 figures.\nOrange: 30 points, 1 figure."


def test_an_imported_map_has_figures_to_place():
    assert PLACER.kinds(design_of_map(table("1.2").maps[0], "skirmish", "map.csv"))


@pytest.mark.parametrize(
    ("side", "kind", "cell", "words"),
    [(0, "Orc", "B1", "blocked"), (0, "Tank", "C1", "ledge"), (1, "Orc", "A1", "taken"), (0, "Orc", "D1", "max_size")],
)
def test_a_figure_is_not_put_where_it_may_not_stand(side, kind, cell, words):
    with pytest.raises(InputError, match=words):
        PLACER.add(table(".#^.", "Orc@A1 Orc*10@D1"), side, kind, at(cell))


def test_removing_takes_the_chosen_kind_first_and_moving_takes_the_group():
    design = table("..#", "Orc*2@A1 Archer@A1")
    assert units(PLACER.remove(design, "Orc", at("A1"))) == [("Orc", "A1", 1), ("Archer", "A1", 1)]
    assert units(PLACER.remove(design, "Tank", at("A1"))) == [("Orc", "A1", 2)]
    assert units(PLACER.move(design, at("A1"), at("B1"))) == [("Orc", "B1", 2), ("Archer", "B1", 1)]
    with pytest.raises(InputError, match="blocked"):
        PLACER.move(design, at("A1"), at("C1"))
    with pytest.raises(InputError, match="No figure stands on B1"):
        PLACER.remove(design, "Orc", at("B1"))


def test_figures_follow_their_cells_and_a_loss_is_named():
    design = table("1..2 1..2", "Orc@A1", "Tank@D2")
    assert units(edits.move_block(design, "main", (0, 0, 0, 1), at("B1"))) == [("Orc", "B1", 1)]
    assert units(edits.resize(design, "main", 6, 2, "right"), 1) == [("Tank", "F2", 1)]
    (loss,) = losses(design, edits.resize(design, "main", 3, 2))
    assert loss.startswith('The unit "Tank" names D2, which is removed')


def test_zones_swap_under_a_mirror():
    assert edits.paint(table("..."), {at("A1"): "1"}, "left-right").maps[0].rows == ("1.2",)


def test_a_new_name_carries_to_the_units_each_time():
    design = table("..", "orc@A1", "Orc@B1")
    for name in ("Goblin", "Troll"):
        design = edited(design, "figures", 0, name=name)
        assert units(design) + units(design, 1) == [(name, "A1", 1), (name, "B1", 1)]


def test_a_kind_on_the_table_is_neither_deleted_nor_merged():
    design = table("..", "Orc@A1")
    with pytest.raises(InputError, match=r'"Orc" cannot be deleted yet\. It is named by the army "Red"'):
        delete_thing(design, "figures", "Orc")
    with pytest.raises(InputError, match="Two figures"):
        edited(design, "figures", 0, name="archer")
    assert units(delete_thing(design, "figures", "Archer")) == units(design)


def test_an_army_s_name_and_units_are_changed_as_typed():
    design = builtin_source("legend").design
    first, *rest = things_of(design, "armies")[0].values["units"]
    assert "Horde: 316 points" in PLACER.summary(edited(design, "armies", 0, units=[first | {"count": "5"}, *rest]))
    assert design.game.seats(edited(design, "armies", 1, name="Hill folk")) == ("Horde", "Hill folk")
    with pytest.raises(InputError, match="always has its 2 armies"):
        delete_thing(design, "armies", "Horde")
