"""Scripts follow a resize or a rename, as cards do."""

import pytest

from engine.common.grid import parse_cell as at
from tests.designs import HANDBOOK, card, design_of, portal_card, world
from workbench.editing import edits
from workbench.editing.references import losses
from workbench.editing.script_renaming import followed
from workbench.editing.things import put_things, things_of
from workbench.files.designs.reading import load_design, parse_design
from workbench.files.designs.saving import design_text
from workbench.play.replay import script_problems
from workbench.play.script_writing import record


def with_a_saved_game(name):
    design = load_design(name)
    return design.with_script("whole", record(design, 0, 3, None, design))


def renamed(design, key, rename):
    return put_things(design, key, [{"id": one.id, "name": rename(one.name)} for one in things_of(design, key)])


def scripted(text, rest=""):
    return design_of(rest=rest).with_script("a", text)


@pytest.mark.parametrize(
    ("name", "tables"),
    [
        ("ooo", ["portal_cards", "cards", "opponents", "heroes", "items"]),
        ("legend", ["figures", "armies", "magic", "artifacts"]),
    ],
)
def test_every_script_still_runs_after_everything_is_renamed(name, tables):
    before = design = with_a_saved_game(name)
    for key in tables:
        design = renamed(design, key, lambda old: f"{old}'s, no. 2")
    for grid in design.maps[1:]:
        design = edits.rename_world(design, grid.name, f"Old {grid.name}")
    assert design.scripts != before.scripts
    assert script_problems(parse_design(design_text(design), name)) == []


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_the_built_in_scripts_follow_a_resize_and_come_back(name):
    design = load_design(name)
    main = design.maps[0]
    wider = edits.resize(design, "main", main.width + 2, main.height, "right")
    assert wider.scripts != design.scripts and script_problems(wider) == []
    assert edits.resize(wider, "main", main.width, main.height, "right").scripts == design.scripts


def test_only_the_words_that_name_a_cell_change():
    text = "hero B1 at=main:b1\n\n  B1   MOVE 'c1'  dice=1      # to C1\nB1 move arena:C1\nB1 shoot C1\nB1 \"move C1\n"
    assert edits.resize(scripted(text), "main", 30, 3, "right").scripts["a"] == (
        'hero B1 at=AA1\n\n  B1   MOVE AB1  dice=1       # to C1\nB1 move arena:C1\nB1 shoot C1\nB1 "move C1\n'
    )


def test_a_list_of_figures_follows_its_kind():
    design = load_design("legend").with_script("a", "Horde move orc1 to A1 without=Orc2, Orc3,Dwarf1 dice=1")
    design = renamed(design, "figures", lambda name: "Big orc" if name == "Orc" else name)
    assert design.scripts["a"] == "Horde move Big-orc1 to A1 without=Big-orc2, Big-orc3,Dwarf1 dice=1"


def test_a_cell_that_is_cut_off_is_named_as_a_loss_and_never_means_another():
    design = scripted("A move B1\nA move ice:A1", world("ice", ".."))
    cut = edits.resize(design, "main", 3, 3, "right")
    assert cut.scripts["a"].startswith('A move "B1 (removed)"')
    assert any('"a"' in loss for loss in losses(design, edits.delete_world(design, "ice")))


def test_a_place_s_name_follows_or_gives_way_to_its_cell():
    design = scripted('A move "old oak"', '[names]\nB1 = "Old Oak"')
    assert edits.name_place(design, at("B1"), "Elm").scripts["a"] == "A move Elm"
    assert edits.name_place(design, at("B1"), None).scripts["a"] == "A move B1"


def test_a_name_that_another_card_still_bears_stays():
    design = scripted("A move B1 card=Door", HANDBOOK + card("gems = 1", "Door") + portal_card("shop"))
    assert renamed(design, "portal_cards", lambda _: "Gate").scripts == design.scripts


def test_a_typed_script_follows_edits_and_their_undoing():
    start = design_of(rest=HANDBOOK)
    wider = edits.resize(start, "main", 6, 3, "right")
    last = renamed(wider.with_rules({"move.die": 8}), "cards", lambda _: "Book")
    text = 'A move E1 card="The handbook"'
    assert followed(text, start, last) == "A move F1 card=Book"
    assert followed("A move F1 card=Book", last, start) == text
    assert followed("A move F1", wider, edits.resize(start, "main", 5, 4, "bottom")) == "A move E2"
