"""Nothing in a design is ignored: an unknown key opens and saves, but stops every figure until it is mended."""

import pytest

import workbench
from tests.designs import HANDBOOK, card, design_of, design_text, world
from tests.games.skirmish.ford import FORD
from workbench.editing import edits
from workbench.editing.things import change_thing, things_of
from workbench.editing.unknown_keys import keep_as_own, rename_to_nearest
from workbench.files import link
from workbench.files.designs import saving
from workbench.files.designs.reading import design_from_data, parse_design
from workbench.files.toml.outline import comments_in
from workbench.model.errors import InputError
from workbench.model.setting_options import parse_settings

TOLL = HANDBOOK + card("gems = -2\ncopies = 6  # common")
QUEST = design_text(rules="start.gems = 3  # poor", rest=TOLL + '[[opponents]]  # big\nname = "Ogre"\ntears = 8\n')
BATTLE = FORD + "# The end\n"
SCRIPTED = design_text(rest=world("ice", "..") + '[scripts.a]\ntext = ""\n')

#: A design, what is mistyped in it and how, and the key that the message must offer.
SLIPS = {
    "in a card": (QUEST, "copies", "copeis", "copies"),
    "in capitals": (QUEST, "copies", "Copies", "copies"),
    "with a Cyrillic letter": (QUEST, "copies", '"сopies"', "copies"),
    "the rules' heading": (QUEST, "[rules]", "[rule]", "rules"),
    "the rules' heading in capitals": (QUEST, "[rules]", "[Rules]", "rules"),
    "a rule": (QUEST, "start.gems", "start.gmes", "start.gems"),
    "a rule's topic": (QUEST, "start.gems", "strat.gems", "start.gems"),
    "a rule without its topic": (QUEST, "game.players", "players", "game.players"),
    "another word for a list": (QUEST, "[[opponents]]", "[[monsters]]", "opponents"),
    "a deck": (BATTLE, "[[magic]]", "[[magics]]", "magic"),
    "in an inline table": (BATTLE, "count =", "cuont =", "count"),
    "an army's list": (BATTLE, "units = [", "unit = [", "units"),
}


def errors(design):
    return [problem.message for problem in design.problems() if problem.severity == "error"]


@pytest.mark.parametrize("case", SLIPS)
def test_an_unknown_key_stops_play_and_is_mended_to_the_file_that_was_meant(case):
    good, right, wrong, nearest = SLIPS[case]
    design = parse_design(good.replace(right, wrong), "mine.toml")
    (slip,) = design.slips
    assert slip.nearest == nearest
    assert errors(design)[0].startswith("mine.toml, line ") and f'"{nearest}"' in errors(design)[0]
    with pytest.raises(InputError, match="cannot be played"):
        design.require_playable()
    assert saving.design_text(design) == good.replace(right, wrong)
    mended = rename_to_nearest(design, slip)
    assert saving.design_text(mended) == good
    assert rename_to_nearest(mended, slip) is mended


@pytest.mark.parametrize("case", SLIPS)
def test_an_unknown_key_can_be_kept_as_the_designer_s_own(case):
    good, right, wrong, _ = SLIPS[case]
    design = parse_design(good.replace(right, wrong), "mine.toml")
    own = keep_as_own(design, design.slips[0])
    assert not own.slips and own != design and own.fingerprint != design.fingerprint
    assert (own.rules, own.parts) == (design.rules, design.parts)
    assert saving.design_text(own).replace("my_", "") == design.text


@pytest.mark.parametrize("heading", ["", "[rules]", "[maps.main]", '[maps."ice"]', "[scripts.a]"])
def test_every_table_refuses_a_strange_key_and_keeps_the_designer_s_own(heading):
    def with_key(key):
        text = SCRIPTED.replace(f"{heading}\n", f"{heading}\n{key} = {{ a = 1 }}\n", 1)
        return parse_design(text, "mine.toml")

    assert "zzz" in errors(with_key("zzz"))[0]
    own = edits.resize(with_key("my_zzz"), "main", 7, 3, "right").with_rules({"move.die": 8})
    assert errors(own) == []
    assert "my_zzz = { a = 1 }" in saving.design_text(own)
    assert "my_zzz" in saving.design_text(design_from_data(own.data(), "bare"))


def test_names_keep_the_designer_s_own_keys_and_a_world_may_be_called_like_one():
    design = design_of(rest=world("my_world", "..") + "[names]\nmy_count = 0\n")
    named = edits.name_place(design, design.maps[0].cells()[1], "Oak")
    assert (named.data()["names"], len(named.maps), named.ignored) == ({"my_count": 0, "B1": "Oak"}, 2, ())


def test_a_mended_list_or_table_joins_the_one_that_is_there():
    text = design_text(rest=TOLL + '# late\n[[card]]\nname = "Late"\ngems = 1\n[rule]\nmove.die = 8  # fast\n')
    design = parse_design(text, "mine.toml")
    for slip in design.slips:
        design = rename_to_nearest(design, slip)
    assert (design.parts.cards[-1].name, design.changes) == ("Late", {"game.players": 2, "move.die": 8})
    assert '# late\n[[cards]]\nname = "Late"' in design.text
    assert sorted(comments_in(design.text)) == sorted(comments_in(text))


def test_a_key_in_many_rows_is_one_error_and_one_mend():
    design = design_of(rest=HANDBOOK + "".join(card(f'gems = 1\nart = "{n}.png"', f"Card {n}") for n in range(30)))
    assert len(errors(design)) == 1 and "29 more places" in errors(design)[0]
    assert keep_as_own(design, design.slips[0]).data()["cards"][30]["my_art"] == "29.png"


def test_a_mend_that_would_not_open_is_refused():
    design = design_of(rest=HANDBOOK + card('gems = 1\ncopeis = "many"'))
    with pytest.raises(InputError, match=r"cannot simply be renamed.*whole number"):
        rename_to_nearest(design, design.slips[0])


@pytest.mark.parametrize("case", ["in a card", "a rule", "the rules' heading"])
def test_an_unknown_key_survives_an_edit_and_a_link(case):
    good, right, wrong, _ = SLIPS[case]
    opened = parse_design(good.replace(right, wrong), "mine.toml")
    edited = edits.resize(opened, "main", 6, 3).with_rules({"move.die": 8})
    arrived, _ = link.decode(link.encode(link.Link(opened, edited, 100, 0, 20, ()))[0])
    assert arrived.design == edited and wrong in arrived.design.text
    assert design_from_data(edited.data(), "mine.toml") == edited


@pytest.mark.parametrize(
    ("text", "ask"),
    [
        (QUEST, lambda design: workbench.simulate(design, games=10)),
        (QUEST, lambda design: workbench.duel_odds(design, 3, 3)),
        (QUEST, lambda design: workbench.travel(design, "home1", "shop")),
        (QUEST, lambda design: workbench.reach(design, "home1", 2)),
        (BATTLE, lambda design: workbench.shot_odds(design, 3)),
        (BATTLE, lambda design: workbench.melee_odds(design, 1, 1)),
    ],
)
def test_python_gives_no_figure(text, ask):
    with pytest.raises(InputError, match='Did you mean "rules"'):
        ask(parse_design(text.replace("[rules]", "[rule]"), "mine.toml"))


def test_american_spellings_are_read_and_kept():
    text = BATTLE.replace("armour", "armor").replace("manoeuvre", "maneuver").replace("artifacts", "artefacts")
    design = parse_design(text, "mine.toml")
    assert design == parse_design(BATTLE, "mine.toml")
    edited = change_thing(design, "artifacts", things_of(design, "artifacts")[0].id, {"armour": 3}).with_rules(
        {"Maneuver.units": 4}
    )
    assert saving.design_text(edited) == text.replace("armor = 1", "armor = 3").replace("units = 2", "units = 4")
    assert parse_settings(["maneuver.units=3"], design) == {"manoeuvre.units": 3}
    assert design_of(rest=HANDBOOK + 'icon = "Ax"').parts.looks.of("cards", 0).icon == "axe"


def test_both_spellings_in_one_table_are_a_named_conflict():
    design = parse_design(BATTLE.replace("armour = 1", "armour = 1\narmor = 2"), "mine.toml")
    assert 'given twice, as "armor" and as "armour"' in errors(design)[0] and not design.slips[0].nearest
    with pytest.raises(InputError, match=r'manoeuvre\.units is set twice.*"maneuver\.units"'):
        parse_design(BATTLE.replace("manoeuvre.units = 2", "manoeuvre.units = 2\nmaneuver.units = 3"), "mine.toml")
