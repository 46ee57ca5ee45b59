"""Adding, changing, copying, renaming and deleting things, and all that follows them."""

import random

import pytest

from engine.common.grid import parse_cell as at
from tests.designs import HANDBOOK, card, design_of
from workbench.editing import edits
from workbench.editing.declarations import kinds_of
from workbench.editing.references import losses
from workbench.editing.things import (
    add_thing,
    change_thing,
    copy_thing,
    delete_thing,
    find_thing,
    missing_standard_things,
    put_things,
    rename_thing,
    things_of,
    with_standard_things,
    without_standard_things,
)
from workbench.files.designs.reading import load_design, parse_design
from workbench.files.designs.saving import design_text
from workbench.model.errors import InputError

TEXT = '''format = 2
game = "quest"
goals = ["Bring 2 pages home.", "reach E2"]

[rules]
game.players = 2
items.boots.price = 9
cards.well.does.1 = 5

[maps.main]
grid = """
1.%%x.
..$..2
"""

[cells.swamp]
symbol = "%"
does = "if not holding  BOOTS: go to b2"

[[links]]
from = "B1"
to = "D2"

# Fast!
[items.boots]
name = "Seven-league boots"
price = 6  # too cheap?
stock = 2
crosses = ["swamp"]
my_art = "boots.png"

[items.page]
name = "Torn page"

[[heroes]]
name = "Stretch"
items = ["boots"]

[[heroes]]
name = "Owl"

[[cards]]
name = "Page"
item = "page"
copies = 3

[[cards]]
name = "Well"
does = ['Gain 2 gems, get "Seven-league boots"', "fight troll"]

[scripts.a]
text = """
set items.boots.stock=1
hero Stretch items=boots
hero Vova as=Owl
Stretch sell boots
"""
'''


@pytest.fixture(scope="module")
def mine():
    design = parse_design(TEXT, "mine.toml")
    design.require_known_keys()
    return design


def value(design, kind, thing, key):
    return find_thing(design, kind, thing).values[key]


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_giving_each_thing_its_own_values_changes_nothing(name):
    design = load_design(name)
    for kind in kinds_of(design):
        rows = [{"id": thing.id, **thing.values} for thing in things_of(design, kind.key)]
        assert put_things(design, kind.key, rows, replace=True) is design


def test_a_changed_standard_item_writes_only_what_differs_and_a_change_back_leaves_no_trace():
    before = design_of()
    after = change_thing(before, "items", "war elephant", {"armour": "1", "price": 8})
    assert after.data()["items"] == {"elephant": {"armour": 1}}
    assert change_thing(after, "items", "elephant", {"armour": 0}).data() == before.data()


def test_the_standard_deck_is_written_whole_once_edited_and_short_forms_stay_until_they_change():
    before = design_of()
    after = change_thing(before, "cards", "Wolf pack", {"copies": 1})
    assert {"name": "Wolf pack", "tears": -3} in after.data()["cards"]
    assert (after.format, len(after.parts.cards), "opponents" in after.data()) == (1, len(before.parts.cards), False)
    assert value(after, "cards", "wolf_pack", "does") == ["lose 3 tears"]
    after = change_thing(after, "cards", "Wolf pack", {"does": "lose d6 tears"})
    assert {"name": "Wolf pack", "does": "lose d6 tears"} in after.data()["cards"]


def test_every_short_form_is_spelled_out_as_the_sentence_that_it_means():
    design = design_of()
    rows = [{"name": f"{thing.name}!", "does": thing.values["does"]} for thing in things_of(design, "cards")[7:]]
    cards = put_things(design, "cards", rows).parts.cards
    assert [each.does for each in cards[-len(rows) :]] == [each.does for each in design.parts.cards[7:]]


def test_an_edit_folds_in_that_thing_s_overrides_and_no_other_s(mine):
    assert (value(mine, "items", "boots", "price"), value(mine, "cards", "well", "does")[0][:11]) == (9, "Gain 5 gems")
    after = change_thing(mine, "items", "boots", {"steps": 1})
    assert dict(after.changes) == {"game.players": 2, "cards.well.does.1": 5}
    assert "price = 9  # too cheap?" in design_text(after) and "items.boots.price" not in design_text(after)
    after = change_thing(mine, "cards", "well", {"does": "lose 2 gems"})
    assert after.rules["cards.well.does.1"] == 2


def test_a_number_that_is_a_rule_by_another_name_is_shown_and_folded():
    design = design_of().with_rules({"move.handbook_penalty": 2})
    assert value(design, "items", "handbook", "steps") == -2
    assert change_thing(design, "items", "handbook", {"steps": -3}).rules["move.handbook_penalty"] == 3


def test_a_rename_follows_everywhere_and_keeps_comments_and_spelling(mine):
    after = rename_thing(mine, "items", "boots", "Winged sandals")
    text = design_text(after)
    assert '# Fast!\n[items.winged_sandals]\nname = "Winged sandals"\nprice = 9  # too cheap?' in text
    for words in (
        "if not holding  winged_sandals: go to b2",
        'items = ["winged_sandals"]',
        "set items.winged_sandals.stock=1",
        "hero Stretch items=winged_sandals",
        "sell winged_sandals",
        'my_art = "boots.png"',
    ):
        assert words in text
    assert value(after, "cards", "well", "does")[0] == 'Gain 5 gems, get "Winged sandals"'
    after.require_known_keys()


def test_other_kinds_renames_follow_too(mine):
    after = rename_thing(rename_thing(mine, "cells", "swamp", "Bog"), "items", "page", "Map piece")
    after = rename_thing(rename_thing(after, "opponents", "Troll", "Old troll"), "heroes", "Owl", "Night owl")
    assert value(after, "items", "boots", "crosses") == ["bog"]
    assert value(after, "cards", "well", "does")[1] == 'fight "Old troll"'
    assert after.parts.goals[0][1].subject == after.parts.cards[0].item == "map_piece"
    assert 'as="Night owl"' in after.scripts["a"]
    after.require_known_keys()


def test_overrides_follow_a_card_whose_id_moves_up():
    design = design_of(rest=HANDBOOK + card("gems = 1", "Gem") * 2).with_rules({"cards.gem_2.copies": 7})
    assert delete_thing(design, "cards", "gem").rules["cards.gem.copies"] == 7


@pytest.mark.parametrize(
    ("kind", "thing", "users"),
    [
        ("items", "boots", 'the cache card "Well", the hero "Stretch" and the kind of cell "swamp"'),
        ("items", "page", 'the cache card "Page" and the goal "Bring 2 pages home."'),
        ("opponents", "Troll", 'the cache card "Well"'),
        ("cells", "swamp", 'the item "Seven-league boots"'),
    ],
)
def test_deleting_what_is_named_is_refused_by_name(mine, kind, thing, users):
    with pytest.raises(InputError, match=f"It is named by {users}"):
        delete_thing(mine, kind, thing)


def test_one_standard_item_can_go_with_its_cards_and_all_can_come_back():
    before = design_of()
    after = delete_thing(before.with_rules({"cards.beached_canoe.copies": 3}), "items", "canoe")
    after.require_playable()
    assert [thing.id for thing in missing_standard_things(after, "items")] == ["canoe"]
    assert len(after.parts.cards) == len(before.parts.cards) - 1
    bare = without_standard_things(after, "items")
    assert (bare.data()["standard_items"], [item.id for item in bare.parts.items]) == (False, ["handbook"])
    assert with_standard_things(bare, "items") == before
    heroes = with_standard_things(without_standard_things(add_thing(before, "heroes"), "heroes"), "heroes").parts.heroes
    assert heroes[1:] == before.parts.heroes


def test_painted_cells_follow_their_kind_s_symbol(mine):
    assert change_thing(mine, "cells", "swamp", {"symbol": "&"}).maps[0].rows[0] == "1.&&x."
    unnamed = change_thing(mine, "items", "boots", {"crosses": []})
    assert delete_thing(unnamed, "cells", "swamp").maps[0].rows[0] == "1...x."
    with pytest.raises(InputError, match='"X" is in use for "Cache"'):
        change_thing(mine, "cells", "swamp", {"symbol": "X"})
    assert value(copy_thing(mine, "cells", "swamp"), "cells", "swamp 2", "symbol") not in "%S"


def test_deleting_a_kind_whose_symbol_was_in_use_leaves_the_owner_s_cells():
    design = design_of(rest='[cells.bog]\nsymbol = "x"')
    assert delete_thing(design, "cells", "bog").maps == design.maps


def test_cells_in_sentences_links_and_goals_follow_a_resize_and_a_place_s_new_name(mine):
    wider = edits.resize(mine, "main", 7, 2, "right")
    assert value(wider, "cells", "swamp", "does") == ["if not holding  BOOTS: go to C2"]
    assert (wider.data()["links"], wider.data()["goals"][1]) == ([{"from": "C1", "to": "E2"}], "reach F2")
    assert [loss.partition(" names")[0] for loss in losses(mine, edits.resize(mine, "main", 3, 2))] == [
        "A link",
        'The goal "reach E2"',
    ]
    named = change_thing(edits.name_place(mine, at("E2"), "Oak"), "goals", "2", {"goal": "reach oak"})
    assert edits.name_place(named, at("E2"), "Old elm").data()["goals"][1] == 'reach "Old elm"'


def test_a_link_is_added_on_a_board_with_no_plain_ground():
    design = design_of("1%%%2", rest='[cells.track]\nsymbol = "%"')
    assert add_thing(design, "links", {"from": "B1", "to": "D1"}).data()["links"] == [{"from": "B1", "to": "D1"}]
    assert design.symbol_at(at(add_thing(design, "links").parts.links[0].start)) == "%"


def test_a_one_way_cell_is_mirrored_as_the_kind_that_points_the_other_way():
    design = design_of(
        "...", rest='[cells]\nright = { symbol = ">", exit = "east" }\nleft = { symbol = "<", exit = "west" }'
    )
    assert edits.paint(design, {at("A1"): ">"}, "left-right").maps[0].rows == (">.<",)


def test_an_unreadable_sentence_is_kept_as_typed_and_is_an_error_on_its_thing(mine):
    after = change_thing(mine, "cards", "well", {"does": ["gian 3 boots"]})
    after = parse_design(design_text(rename_thing(after, "items", "boots", "Clogs")), "mine.toml")
    assert value(after, "cards", "well", "does") == ["gian 3 boots"]
    assert [problem.thing for problem in after.flaws] == [("cards", "well")]


def test_a_copy_is_as_played_with_the_designer_s_own_keys_and_without_the_comments(mine):
    after = copy_thing(mine, "items", "boots")
    copy = things_of(after, "items")[-1]
    assert copy.values == find_thing(mine, "items", "boots").values | {"name": "Seven-league boots 2"}
    assert (design_text(after).count("boots.png"), design_text(after).count("# Fast!")) == (2, 1)


@pytest.mark.parametrize(
    ("kind", "thing", "values", "message"),
    [
        ("items", "boots", {"name": " "}, '"Name" is empty'),
        ("items", "boots", {"name": "torn PAGE"}, "Two items would be called"),
        ("items", "boots", {"stock": "two"}, 'whole number from 0 to .*, not "two"'),
        ("items", "boots", {"loot": "maybe"}, "yes or no"),
        ("items", "boots", {"icon": "crwon"}, 'Did you mean "crown"'),
        ("items", "boots", {"prize": 3}, 'Items have no "prize". Did you mean "price"'),
        ("items", "boots", {"crosses": "swamp, lvaa"}, 'no kind of cell called "lvaa"'),
        ("items", "handbook", {"price": 3}, "cannot be changed"),
        ("items", "bots", {}, 'Did you mean "boots"'),
        ("itmes", "boots", {}, 'Did you mean "items"'),
        ("cards", "well", {"copies": 512}, "the most is 512"),
    ],
)
def test_a_bad_value_is_refused_by_name(mine, kind, thing, values, message):
    with pytest.raises(InputError, match=message):
        change_thing(mine, kind, thing, values)


@pytest.mark.parametrize("name", ["mine", "ooo"])
def test_random_edits_leave_a_design_that_is_understood_and_saved_whole(name, mine):
    luck, design = random.Random(name), mine if name == "mine" else load_design(name)
    names = ["Home", "d6", "Ёж", "My ring", 'Say "hi"', "a, b", "Gem 2", "Mr. X"]
    done = 0
    for _ in range(40):
        kind = luck.choice(kinds_of(design))
        thing = luck.choice(things_of(design, kind.key) or [None])
        try:
            match luck.randrange(4) if thing else 0:
                case 0:
                    design = add_thing(design, kind.key)
                case 1:
                    design = copy_thing(design, kind.key, thing.id)
                case 2:
                    design = rename_thing(design, kind.key, thing.id, f"{luck.choice(names)} {done}")
                case _ if len(things_of(design, kind.key)) > 1:
                    design = delete_thing(design, kind.key, thing.id)
        except InputError:
            continue
        done += 1
        design.require_known_keys()
    assert done > 25
    assert parse_design(design_text(design), name) == design
