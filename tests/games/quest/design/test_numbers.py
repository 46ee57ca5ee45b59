"""Every number of a thing is a rule, which is played, saved, shared, swept, tuned and compared like any other."""

import pickle
import random

import pytest

from engine.abilities.sentences import Amount
from tests.designs import SMALL, design_of
from workbench.analysis.compare.differences import differences
from workbench.analysis.sweep.ranges import read_range
from workbench.analysis.sweep.ranking import planned_moves
from workbench.analysis.tuning.allowed_changes import read_changes
from workbench.analysis.tuning.knobs import tunables_of
from workbench.files import link
from workbench.files.designs.reading import design_from_data, load_design, parse_design
from workbench.files.designs.saving import design_text
from workbench.files.script_text import read_line
from workbench.files.toml.outline import comments_in
from workbench.games.quest.design.parts import quest_of, things_of
from workbench.model.setting_options import parse_settings
from workbench.model.thing_numbers import ThingNumber, thing_ids, usual_range
from workbench.model.wording import as_settings

HARBOUR = load_design(SMALL.with_name("harbour.toml"))
OOO = load_design("ooo")
THINGS = ("items", "heroes", "cards", "portal_cards", "opponents", "cells", "goals")


def edited(old, new):
    assert old in HARBOUR.text
    return parse_design(HARBOUR.text.replace(old, new), "edited.toml")


def other_value(luck, one):
    if isinstance(one.default, bool):
        return not one.default
    low, high = usual_range(one)
    return luck.choice([value for value in range(low, high + 1) if value != one.default])


def played(design):
    return [list(things_of(design, key).values()) for key in THINGS]


def test_a_things_table_gives_the_defaults_and_sentences_count_in_reading_order():
    names = ["items.waders.price", "heroes.old_salt.does.1", "heroes.old_salt.does.2", "goals.2.count"]
    assert [HARBOUR.rules[name] for name in names] == [5, 4, 1, 45]
    assert HARBOUR.changes == {"game.players": 2, "items.canoe.price": 3}
    toll = quest_of(HARBOUR.with_rules({"cards.gull's_toll.does.2": 3})).cards[1]
    assert [branch.effects[0].arguments for branch in toll.does[0].branches[:2]] == [(Amount(2),), (Amount(3, 6),)]


@pytest.mark.parametrize("design", [HARBOUR, OOO], ids=["harbour", "ooo"])
def test_every_number_reaches_the_engine_and_no_two_do_the_same(design):
    luck = random.Random(1)
    numbers = [one for one in design.settable if isinstance(one, ThingNumber)]
    plain = design.without_rules(design.changes)
    outcomes = {repr(played(plain.with_rules({one.name: other_value(luck, one)}))) for one in numbers}
    assert len(outcomes - {repr(played(plain))}) == len(numbers)


def test_the_elephant_the_handbook_and_the_ticket_keep_their_rules_names():
    items = things_of(OOO.with_rules({"move.elephant_bonus": 5, "move.handbook_penalty": 2, "rail.fare": 7}), "items")
    assert (items["elephant"].bonuses.may_add, items["handbook"].bonuses.steps, items["ticket"].price) == (5, -2, 7)
    assert design_of(rest="[items.handbook]\nsteps = -3").rules["move.handbook_penalty"] == 3


def test_a_number_that_a_thing_lacks_is_listed_once_it_is_set():
    assert "items.pearl.range" not in HARBOUR.rules
    armed = HARBOUR.with_rules({"items.pearl.range": 2, "heroes.юнга.gems": 0})
    assert armed.rules.items() >= {"items.pearl.range": 2, "heroes.юнга.gems": 0}.items()
    assert (things_of(armed, "items")["pearl"].firearm, quest_of(armed).heroes[1].gems) == (True, 0)


def test_every_rule_can_be_written_on_the_command_line_and_in_a_script():
    settings = as_settings(HARBOUR.rules)
    assert parse_settings(settings, HARBOUR) == HARBOUR.rules
    assert all(HARBOUR.with_rules(read_line(f"set {each}").options) == HARBOUR for each in settings)


def test_things_of_one_name_get_ids_of_their_own():
    assert thing_ids(["Night Owl", "night owl!", "Night Owl 2"]) == ["night_owl", "night_owl!_3", "night_owl_2"]


@pytest.mark.parametrize("start", [HARBOUR, load_design(SMALL)], ids=["harbour", "small"])
def test_random_overrides_survive_saving_links_and_folding_into_tables(start):
    luck = random.Random(2)
    for _ in range(5):
        numbers = luck.sample([one for one in start.parameters if isinstance(one, ThingNumber)], 12)
        design = start.with_rules({one.name: other_value(luck, one) for one in numbers})
        saved = parse_design(design_text(design), "saved.toml")
        assert saved == design and comments_in(saved.text) == comments_in(start.text)
        assert parse_design(design_text(saved.with_changes_of(start)), "back.toml").rules == start.rules
        assert pickle.loads(pickle.dumps(design)).rules == design.rules
        data = design.without_rules(design.changes).data()
        for key in THINGS:
            tables = design.game.tables_of(design, key)
            listed = [each["goal"] if key == "goals" else each for each in tables.values()]
            data[key] = tables if key in ("items", "cells") else listed
        assert played(design_from_data(data, "folded")) == played(design)
    for opened in (start, OOO):
        assert link.decode(link.encode(link.Link(opened, design, 10, 0, 20, ()))[0])[0].design == design


def test_saving_keeps_a_sentences_spelling_and_drops_the_rule_of_a_thing_that_is_gone():
    saved = parse_design(design_text(HARBOUR.with_rules({"cards.squall.does.1": 4})), "saved.toml")
    assert 'Roll 1–2: LOSE 2 gems; 3–5: gain d6 gems; 6: get waders, fight Crab."  # as on the card' in saved.text
    data = saved.without_overrides("cards", "squall").data()
    data["cards"][2]["tears"] = -4
    assert "does.1" not in design_text(design_from_data(data, "saved.toml", saved.text))  # It would hide the table.
    del data["cards"][2]
    assert "squall" not in design_text(design_from_data(data, "saved.toml", saved.text)).lower()


@pytest.mark.parametrize(
    ("sections", "rules", "saved_as"),
    [
        ({"rest": "[items.canoe]\nprice = 9"}, {"items.fire_sword.firearm": False, "rail.fare": 3}, 1),
        ({"rest": '[[item_cards]]\nitem = "canoe"\nicon = "star"\n[items.my_plan]\nprice = 3'}, {}, 1),
        ({}, {"cards.war_king.copies": 1}, 2),
        ({}, {"move.dice": 2}, 2),
        ({}, {"game.players": 1}, 2),
        ({"rest": "[items.canoe]\nsteps = 1"}, {}, 2),
        ({"rest": '[[cards]]\nname = "A"\ndoes = "nothing"'}, {}, 2),
        ({"rest": '[[opponents]]\nname = "A"\ntears = 3\narmour = 1'}, {}, 2),
        ({"top": 'goals = ["bring handbook home"]'}, {}, 2),
        ({"top": 'author = "Me"'}, {}, 2),
        ({"grid": "1.$x2.5"}, {}, 2),
    ],
)
def test_only_a_design_that_uses_something_new_is_saved_in_the_second_format(sections, rules, saved_as):
    design = design_of(**sections)
    assert design_text(design.with_rules(rules)).startswith(f"format = {saved_as}\n")


def ranked(design, names=None):
    return {name for move in planned_moves(design, parameters=names) for name in move}


def test_a_ranking_takes_the_rules_in_play_and_own_things_unless_others_are_named():
    assert ranked(OOO) == {one.name for one in OOO.parameters if one.origin != "design"} and len(ranked(OOO)) == 60
    assert ranked(HARBOUR) >= {"items.waders.armour", "items.canoe.steps", "cells.marsh.does.1", "shop.tear_price"}
    assert ranked(HARBOUR).isdisjoint({"shop.secret_price", "rail.fare", "move.handbook_penalty"})
    assert ranked(OOO, ["cards.wolf_pack"]) == {"cards.wolf_pack.copies", "cards.wolf_pack.does.1"}
    assert {name.partition(".")[0] for name in ranked(load_design("ladders"))} == {
        "game",
        "turn",
        "move",
        "start",
        "robbery",
    }


def test_any_number_can_be_swept_or_tuned():
    assert read_range(HARBOUR, "Cards.Gulls_toll.does.1").values == tuple(range(13))
    assert read_range(HARBOUR, "items.pearl.steps").values == (-2, -1, 0, 1, 2, 3)
    tunables = tunables_of(HARBOUR)
    knobs = {
        knob.name: knob for knob in read_changes(HARBOUR, tunables, [*tunables.changes, "items.pearl.steps=-1..1"])
    }
    assert (knobs["items.waders.armour"].options, knobs["items.pearl.steps"].options) == ((2, 3, 4), (-1, 1))
    assert "things" not in tunables_of(OOO).changes and "goals.2.count" not in knobs


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("armor = 1", "attack = 2", "Item “Waders”: armour 1 → none; attack none → 2."),
        ('"Black pearl"', '"White pearl"', "Item “Black pearl” is now called “White pearl”."),
        ("Skip 1 turn", "lose D6 tear", "Kind of cell “marsh”: rule “skip 1 turn” → “lose d6 tears”."),
        ("gain 6 gems", "gain 7 gems", "Opponent “Crab”: rule “gain 6 gems” → “gain 7 gems”."),
        ("gems = 12", "gems = 0", "Hero “Old Salt”: gems 12 → 0."),
        ('"H1"', '"shop"', "The link from B3 now leads to shop, not to H1."),
        (', "Have 45 gems."', "", "The goals: “bring 2 pearl home” or “have 45 gems” → “bring 2 pearl home”."),
    ],
)
def test_a_changed_thing_is_told_in_one_sentence(old, new, sentence):
    found = differences(HARBOUR, edited(old, new))
    assert (found.tables, found.rules) == ((sentence,), ())


def test_a_sliders_change_is_told_once_and_another_spelling_not_at_all():
    found = differences(HARBOUR, HARBOUR.with_rules({"cards.squall.does.1": 5}))
    assert ([(one.parameter.label, one.words) for one in found.rules], found.tables) == (
        [("Squall: tears lost", "2 → 5")],
        (),
    )
    assert not differences(HARBOUR, edited("tears = -2", 'does = "Lose 2 Tears."'))
