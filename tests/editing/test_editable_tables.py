import pytest

from tests.designs import HANDBOOK, card, design_of
from workbench.editing.declarations import editor_of
from workbench.editing.tables import cell_text, replace_rows
from workbench.files.designs.reading import load_design
from workbench.games.quest.editor.declarations import EDITOR
from workbench.model.errors import InputError

TABLES = {table.key: table for table in EDITOR.tables}


def edited(design, key, index, **cells):
    rows = TABLES[key].rows(design)
    rows[index] |= cells
    return replace_rows(design, key, rows)


@pytest.mark.parametrize("key", TABLES)
def test_unchanged_and_blank_rows_write_nothing(key):
    design = load_design("ooo")
    assert replace_rows(design, key, [*TABLES[key].rows(design), {"name": ""}]).data() == design.data()


def test_the_standard_deck_is_written_whole_once_edited():
    before = design_of()
    after = edited(before, "cards", 1, effect="Gems", amount=4.0)
    assert after.data()["cards"][1] == {"name": "Crown", "gems": 4}
    assert after.parts.cards[2:] == before.parts.cards[2:]
    assert "opponents" not in after.data()


def test_the_designer_s_own_keys_stay_with_their_row():
    design = design_of(rest=HANDBOOK + card('gems = 2\nmy_art = "gem.png"'))
    row = TABLES["cards"].rows(design)[1] | {"name": "Gem"}
    assert replace_rows(design, "cards", [row]).data()["cards"] == [{"name": "Gem", "gems": 2, "my_art": "gem.png"}]


def test_items_are_rule_changes():
    assert edited(design_of(), "items", 0, price=17).changes == {"game.players": 2, "items.finn_sword.price": 17}


@pytest.mark.parametrize(
    ("key", "cells", "message"),
    [
        ("cards", {"effect": "Gems"}, 'Row 1 .* nothing under "Amount"'),
        ("cards", {"effect": "Skip turns", "amount": -1}, "0 or more"),
        ("cards", {"name": " "}, 'Row 1 has nothing under "Name"'),
        ("cards", {"copies": 512}, "the most is 512"),
        ("opponents", {"tears": 1.5}, "whole number from 1 to 999, not 1.5"),
        ("cards", {"effect": "gold"}, '"Effect" must be one of .* not "gold"'),
        ("cards", {"amount": "5"}, 'has 5 under "Amount", which "Find an item" does not use'),
        ("cards", {"copies": "two"}, 'whole number from 0 to 512, not "two"'),
        ("cards", {"icon": "crwon"}, 'Did you mean "crown"'),
        ("items", {"firearm": "maybe"}, "yes or no"),
        ("items", {"name": "fire sword"}, "Fire sword has two rows"),
        ("items", {"price": None}, 'nothing under "Price"'),
    ],
)
def test_a_bad_row_is_named(key, cells, message):
    with pytest.raises(InputError, match=message):
        edited(design_of(), key, 0, **cells)


@pytest.mark.parametrize(
    ("cells", "entry"),
    [
        ({"effect": "gems", "amount": "2"}, {"gems": 2}),
        ({"effect": " TEARS ", "amount": "−2"}, {"tears": -2}),
        ({"effect": "lose", "item": "fire_sword"}, {"lose": "fire_sword"}),
        ({"effect": "find an ITEM", "item": "war elephant", "icon": "Ax"}, {"item": "elephant", "icon": "axe"}),
    ],
)
def test_cells_pasted_over_the_crown_are_read_in_any_letter_case(cells, entry):
    after = edited(design_of(), "cards", 1, name="Small purse", **cells)
    assert after.data()["cards"][1] == {"name": "Small purse", **entry}


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_every_cell_of_every_table_is_read_from_text_in_any_case_or_refused(name):
    design = load_design(name)
    for table in editor_of(design.game).tables:
        typed = [column.key for column in table.columns if column.kind != "text"]
        rows = table.rows(design)
        shouted = [row | {key: (cell_text(row[key]) or "").swapcase() for key in typed} for row in rows]
        assert replace_rows(design, table.key, shouted) is design
        for key in typed:
            with pytest.raises(InputError, match="nonsense"):
                replace_rows(design, table.key, [rows[0] | {key: "nonsense"}, *rows[1:]])


def test_pasted_items_are_matched_by_name():
    first, second, *rest = TABLES["items"].rows(design_of())
    swapped = [first | {"name": "king_sword", "price": 7}, second | {"name": "FINN'S SWORD", "price": 9}, *rest]
    rules = replace_rows(design_of(), "items", swapped).rules
    assert (rules["items.king_sword.price"], rules["items.finn_sword.price"]) == (7, 9)
