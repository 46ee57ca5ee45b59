import dataclasses
import pickle
import subprocess
import sys

import numpy as np
import pytest

from engine.abilities.sentences import Amount, Phrase, Sentence
from engine.quest.components import Opponent, PortalCard
from engine.quest.parameters import DEFAULTS
from tests.designs import HANDBOOK, SMALL, card, design_of, design_text, portal_card, world
from workbench.files.designs.builtin import builtin_names, resource_folder
from workbench.files.designs.reading import design_from_data, load_design, parse_design
from workbench.games.quest.design.parts import quest_of
from workbench.model.errors import InputError

FULL = {
    "top": 'name = "Full"\nrailway = []\nhistory = { made = 2020-01-02 }',
    "rules": "items.canoe.price = 5",
    "rest": world("ice", "..")
    + portal_card("ice:A1")
    + HANDBOOK
    + card("gems = -3\ncopies = 2")
    + '[[opponents]]\nname = "Imp"\ntears = 2\n[scripts.opening]\ntext = "seed 1"',
}


def test_what_is_left_out_is_standard():
    design = load_design(SMALL)
    quest = quest_of(design)
    assert design.name == "Small example"
    assert [(grid.name, grid.width, grid.height) for grid in design.maps] == [("main", 13, 13), ("ice", 5, 4)]
    assert design.changes == {} and design.rules.items() >= DEFAULTS.items()
    assert (sum(card.copies for card in quest.cards), len(quest.opponents), quest.railway) == (32, 5, None)
    assert (len(quest.items), len(quest.heroes), [kind.id for kind in quest.cell_kinds]) == (
        10,
        8,
        ["mountain", "river"],
    )
    assert quest.portal_cards == (PortalCard("Ice Kingdom", "ice:C3", 2), PortalCard("Goose's door", "shop", 1))
    assert design.text == SMALL.read_text(encoding="utf-8")


def test_tables_replace_the_standard_ones():
    design = design_of(**FULL)
    assert [(card.name, card.copies, card.item, card.does) for card in design.parts.cards] == [
        ("The handbook", 1, "handbook", ()),
        ("Odd card", 2, "", (Sentence((Phrase("lose_gems", (Amount(3),)),)),)),
    ]
    assert design.parts.opponents == (Opponent("Imp", 2),)
    assert design.scripts == {"opening": "seed 1"}


def test_a_design_with_no_name_takes_that_of_its_file():
    assert design_of().name == design_of(top='name = ""').name == "test"


def test_an_effect_of_zero_is_an_effect():
    parts = design_of(rest=card("gems = 0\narena = false")).parts
    assert (parts.cards[0].does, parts.flaws) == ((Sentence((Phrase("gain_gems", (Amount(0),)),)),), ())


def test_the_main_map_comes_first_in_any_letter_case():
    text = design_text(top=world("ice", "..")).replace("maps.main", "maps.Main")
    design = parse_design(text, "test.toml")
    assert [grid.name for grid in design.maps] == ["main", "ice"]
    assert design_from_data(design.data(), "test.toml") == design


@pytest.mark.parametrize(
    "sections",
    [
        {"rules": "items.canoe.price = 5"},
        {"rules": '"items.canoe.price" = 5'},
        {"rules": 'Items.Canoe.Price = "5"'},
        {"rules": "items = { canoe = { price = 5.0 } }\nstart.gems = 10"},
        {"rest": "[items.canoe]\nprice = 5"},
        {"rest": "[rules.items.canoe]\nprice = 5"},
    ],
)
def test_every_way_to_write_a_rule_gives_the_same_change(sections):
    assert design_of(**sections).changes == {"game.players": 2, "items.canoe.price": 5}


def test_data_reads_back_as_the_same_design_with_its_unknown_keys():
    design = design_of(**FULL).with_rules({"move.exact": False})
    again = design_from_data(design.data(), "elsewhere")
    assert (again, hash(again), again.fingerprint) == (design, hash(design), design.fingerprint)
    assert again.data()["history"]["made"].year == 2020
    assert again.data()["rules"]["move"] == {"exact": False}


def test_a_design_cannot_be_changed_through_what_it_gives_or_was_given():
    data = design_of(**FULL).data()
    design = design_from_data(data, "test")
    data["cards"].clear()
    design.data()["cards"].clear()
    assert len(design.data()["cards"]) == 2
    with pytest.raises(TypeError):
        design.changes["start.gems"] = 1
    with pytest.raises(dataclasses.FrozenInstanceError):
        design.name = "Other"


def test_a_design_survives_pickling():
    design = design_of(**FULL)
    again = pickle.loads(pickle.dumps(design))
    assert (again, again.text, again.ignored) == (design, design.text, design.ignored)


def test_with_rules_adds_changes_and_drops_those_set_back():
    design = design_of().with_rules({"start.gems": np.int64(7), "move.exact": np.False_, "game.players": 4})
    assert design.changes == {"start.gems": 7, "move.exact": False}
    assert type(design.changes["start.gems"]) is int
    with pytest.raises(InputError, match="from 0 to 100, not 101"):
        design.with_rules({"start.gems": 101})


def test_the_fingerprint_follows_play_and_nothing_else():
    plain = design_of().fingerprint
    assert design_of(top='name = "Other"\nmy_note = 1', rest='[scripts.a]\ntext = ""').fingerprint == plain
    others = [design_of("1x$2"), design_of(rules="start.gems = 9"), design_of(rest=HANDBOOK)]
    assert len({plain, *(design.fingerprint for design in others)}) == 4


def test_the_fingerprint_is_the_same_in_another_process():
    code = "import sys; from workbench.files.designs.reading import *; print(load_design(sys.argv[1]).fingerprint)"
    printed = subprocess.run([sys.executable, "-c", code, SMALL], capture_output=True, text=True, check=True).stdout
    assert printed.strip() == load_design(SMALL).fingerprint


def test_a_built_in_design_opens_by_name_and_a_file_of_that_name_by_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ooo").write_text(design_text(), encoding="utf-8")
    assert builtin_names()[0] == "ooo"
    assert load_design("OOO") == load_design(resource_folder("boards") / "ooo.toml")
    assert load_design("./ooo").maps == design_of().maps
