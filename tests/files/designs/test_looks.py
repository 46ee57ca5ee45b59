"""Flavour text and icons: read, refused, edited and saved, and never part of play."""

import re

import pytest

from tests.designs import HANDBOOK, card, design_of
from tests.docs.test_design_files_page import PAGE
from workbench.analysis.tuning.knobs import copies_knob
from workbench.editing.things import change_thing, delete_thing, things_of
from workbench.files.designs.looks import Look
from workbench.files.designs.reading import design_from_data, load_design, parse_design
from workbench.files.designs.saving import design_text
from workbench.model.card_icons import ICON_NAMES
from workbench.model.errors import InputError

PRINTED_TABLES = [
    *(("ooo", key) for key in ("portal_cards", "cards", "items", "opponents")),
    *(("legend", key) for key in ("figures", "magic", "artifacts")),
]


def rows_of(design, key):
    return [thing.values for thing in things_of(design, key)]


def with_cells(design, key, row, **cells):
    return change_thing(design, key, things_of(design, key)[row].id, cells)


@pytest.mark.parametrize(("name", "key"), PRINTED_TABLES)
def test_a_look_typed_into_a_table_is_saved_and_leaves_play_alone(name, key):
    design = load_design(name)
    edited = with_cells(design, key, 1, icon="ring", flavour='Ёж said "=1+1"')
    assert edited != design
    assert edited.fingerprint == design.fingerprint
    reopened = parse_design(design_text(edited), name)
    assert reopened == edited
    assert reopened.ignored == ()
    row = rows_of(reopened, key)[1]
    assert (row["icon"], row["flavour"]) == ("ring", 'Ёж said "=1+1"')
    old = rows_of(design, key)[1]
    assert with_cells(reopened, key, 1, icon=old["icon"], flavour=old["flavour"]).parts == design.parts


@pytest.mark.parametrize("name", ["ooo", "ooo-balanced", "legend"])
def test_a_built_in_design_plays_the_same_without_its_looks(name):
    design = load_design(name)
    data = design.data()
    for key in design.game.keys:
        for entry in data.get(key, ()):
            entry.pop("flavour", None), entry.pop("icon", None)
    bare = design_from_data(data, name)
    assert design.parts.looks.given
    assert not bare.parts.looks.given
    assert bare.fingerprint == design.fingerprint


def test_a_look_follows_its_card_through_deleting_a_row_and_tuning():
    design = load_design("legend")
    edited = delete_thing(design, "magic", things_of(design, "magic")[0].id)
    tuned = copies_knob(edited, "magic", 0, "card", "Spark").apply(edited, 7)
    assert tuned.parts.magic[0].copies == 7
    assert tuned.parts.looks.of("magic", 0) == design.parts.looks.of("magic", 1) != Look()


def test_flavor_is_understood_and_keeps_its_spelling():
    design = design_of(rest=HANDBOOK + 'flavor = """Two\n   lines."""\nicon = " Star "')
    assert design.ignored == ()
    assert design.parts.looks.of("cards", 0) == Look("Two\nlines.", "star")
    text = design_text(with_cells(design, "cards", 0, flavour="New"))
    assert 'flavor = "New"' in text
    assert "flavour" not in text


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        (
            card('gems = 1\nicon = "sord"'),
            r'line 16: "icon" of .*Odd card.*Did you mean "sword"\? The icons are apple, ',
        ),
        (card("gems = 1\nicon = 3"), "must be text in quotes, not 3"),
        (card(f'gems = 1\nflavour = "{"a" * 201}"'), "has 201 characters, and a card has room for 200"),
        (card('gems = 1\nflavor = "a\\u0007"'), '"flavour" of .* cannot be printed'),
        ('[[item_cards]]\nitem = "canoe"\n[[item_cards]]\nitem = "Canoe"', "has canoe twice"),
    ],
)
def test_a_bad_look_is_refused_with_its_place_and_remedy(rest, message):
    with pytest.raises(InputError, match=message):
        design_of(rest=rest)


def test_the_manual_lists_every_icon():
    listed = PAGE.partition("The icons are")[2].partition("\n\n")[0]
    assert tuple(re.findall(r"`(\w+)`", listed)) == ICON_NAMES
