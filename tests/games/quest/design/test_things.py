"""A design's own things are read as the engine takes them, and what is wrong with one is told without losing it."""

import pytest

from engine.abilities.sentences import Amount, Phrase
from engine.quest.things import Bonuses, CellKind, Goal, ItemKind, Link
from tests.designs import HANDBOOK, SMALL, card, design_of
from workbench.editing.unknown_keys import rename_to_nearest
from workbench.files.designs.reading import load_design, parse_design
from workbench.files.designs.saving import design_text
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.design.parts import quest_of
from workbench.model.errors import InputError

HARBOUR = SMALL.with_name("harbour.toml").read_text(encoding="utf-8")


def harbour(old="", new=""):
    assert old in HARBOUR
    return parse_design(HARBOUR.replace(old, new, 1), "mine.toml")


def errors(design):
    return [problem for problem in design.quick_problems() if problem.severity == "error"]


def test_the_engine_gets_every_kind_of_thing_with_the_standard_ones_first():
    design = harbour()
    quest = quest_of(design)
    assert errors(design) == []
    assert [item.id for item in quest.items[5:]] == [
        "elephant",
        "canoe",
        "ticket",
        "crown",
        "handbook",
        "waders",
        "pearl",
    ]
    assert quest.items[6] == ItemKind("canoe", "canoe", 3, 2, bonuses=Bonuses(steps=1, crosses=("river",)))
    assert quest.items[10] == ItemKind("waders", "Waders", 5, 2, bonuses=Bonuses(crosses=("marsh",), armour=1))
    assert [(hero.id, hero.gems, hero.items) for hero in quest.heroes] == [
        ("old_salt", 12, ("waders",)),
        ("юнга", None, ()),
    ]
    assert quest.heroes[0].does[1].effects == (Phrase("go_to", ("G3",)),)
    assert quest.cards[2].does[0].effects == (Phrase("lose_tears", (Amount(2),)),)
    assert quest.cell_kinds[3] == CellKind("tide", "tide", ",", exit="north")
    assert (quest.links, quest.goals) == ((Link("B3", "H1"),), (Goal("bring", 2, "pearl"), Goal("have_gems", 45)))
    assert [(each.char, each.name, each.ground) for each in design.legend][-2] == ("%", "Marsh", "#808000")


FAULTS = {
    "sentence": ("Skip 1 turn", "Skpi 1 turn", ("cells", "marsh"), "line 24", "▶Skpi◀"),
    "missed face": ("3–5", "3–4", ("cards", "gull's_toll"), "no branch for 5"),
    "item in a sentence": ("get waders", "get wader2", ("cards", "gull's_toll"), 'Did you mean "waders"'),
    "item of a card": ('item = "pearl"', 'item = "perl"', ("cards", "oyster"), 'no item called "perl"'),
    "item of a hero": ('["Waders"]', '["Boots"]', ("heroes", "old_salt"), 'no item called "Boots"'),
    "hero's handbook": ('["Waders"]', '["handbook"]', ("heroes", "old_salt"), "only a card can give"),
    "opponent": ("fight Crab", "fight Carb", ("cards", "gull's_toll"), 'Did you mean "Crab"'),
    "cell crossed": ('crosses = "marsh"', 'crosses = "march"', ("items", "waders"), 'Did you mean "marsh"'),
    "spot off the map": ('"Old Pier"\'', "Z9'", ("heroes", "old_salt"), "off the map"),
    "spot closed": ('"Old Pier"\'', "C3'", ("heroes", "old_salt"), "(river)"),
    "standard symbol": ("[cells.tide]", '[cells.pit]\nsymbol = "X"\n[cells.tide]', ("cells", "pit"), 'use for "Cache"'),
    "own symbol": ("[[links]]", '[cells.pit]\nsymbol = "%"\n[[links]]', ("cells", "pit"), 'use for "marsh"'),
    "river's symbol": ("[[links]]", '[cells.river]\nsymbol = "w"\n[[links]]', ("cells", "river"), "cannot be changed"),
    "reserved id": ("[items.canoe]", '[items.gem]\nname = "Ruby"\n[items.canoe]', ("items", "gem"), "Rename it"),
    "reserved name": ("Юнга", "Power", ("heroes", "power"), "Rename it"),
    "no name": ('name = "Black pearl"', "", ("items", "pearl"), "needs a name"),
    "one name twice": ("Black pearl", "Canoe", ("items", "pearl"), "Two items"),
    "traded handbook": ("[items.canoe]", "[items.handbook]", ("items", "handbook"), "never traded"),
    "two effects": ("tears = -2", "tears = -2\nskip = 1", ("cards", "squall"), "2 effects: tears and skip"),
    "no effect": ("tears = -2", "", ("cards", "squall"), "has no effect"),
    "no stock to get": ("stock = 2", "stock = 0", ("cards", "gull's_toll"), "items.waders.stock"),
    "link from a cache": ('"b3"', '"A3"', ("links", "1"), "no link may start (cache)"),
    "link from a sentence": ('"b3"', '"F1"', ("links", "1"), "no link may start (marsh)"),
    "link to a home": ('"H1"', '"J3"', ("links", "1"), "no link may end"),
    "link to itself": ('"H1"', '"B3"', ("links", "1"), "the same cell"),
    "two links": ("[[links]]", '[[links]]\nfrom = "B3"\nto = "B1"\n[[links]]', ("links", "2"), "Keep one"),
    "too few heroes": ('[[heroes]]\nname = "Юнга"\nattack = 1', "", None, "2 players, but only 1 hero"),
    "too many tears": ("gems = 12", "tears = 150", ("heroes", "old_salt"), "shop.max_tears"),
    "hero as opponent": ("Юнга", "Crab", ("heroes", "crab"), "name of an opponent"),
    "no such goal": ("Have 45 gems.", "own 45 gems", ("goals", "2"), '"have 50 gems"'),
    "goal's item": ("2 pearls", "2 rubies", ("goals", "1"), 'no item called "rubies"'),
    "too few to bring": ("2 pearls", "4 pearls", ("goals", "1"), "at most 3"),
    "two handbooks to bring": ("2 pearls", "2 handbook", ("goals", "1"), "only one handbook"),
    "no handbook to bring": ("2 pearls", "handbook", None, "has no handbook"),
    "met at once": ("45 gems", "12 gems", ("goals", "2"), '"Old Salt" starts with 12 gems'),
    "brought at once": ("2 pearls", "waders", ("goals", "1"), "before the first turn"),
    "reach nowhere": ("Have 45 gems.", "reach Z1", ("goals", "2"), "off the map"),
    "reach a link": ("Have 45 gems.", "reach B3", ("goals", "2"), "sent on by the link"),
    "past the round limit": ("Have 45 gems.", "have the most gems after 301 rounds", ("goals", "2"), "game.max_rounds"),
    "no goal": ('"bring 2 pearls home", "Have 45 gems."', "", None, "nobody can win"),
}


@pytest.mark.parametrize("case", FAULTS)
def test_a_fault_in_a_thing_stops_play_but_the_design_opens_and_saves_as_typed(case):
    old, new, thing, *words = FAULTS[case]
    design = harbour(old, new)
    first = errors(design)[0]
    assert first.thing == thing and all(each in first.message for each in words), first.message
    with pytest.raises(InputError, match="cannot be played"):
        design.require_playable()
    assert design_text(design.with_rules({"game.players": 3})) == design.text.replace("players = 2", "players = 3")


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('name = "Oyster"', 'nmae = "Oyster"'),
        ('name = "Waders"', 'Name = "Waders"'),
        ("tears = -2", "tear = -2"),
        ('symbol = "%"', 'symbl = "%"'),
        ('from = "b3"', 'form = "b3"'),
        ("stock = 2", "stok = 2"),
        ("[[heroes]]", "[[heros]]"),
    ],
)
def test_a_mistyped_key_opens_and_is_mended_to_the_design_that_was_meant(right, wrong):
    design = parse_design(HARBOUR.replace(right, wrong), "mine.toml")
    assert "Did you mean" in errors(design)[0].message
    assert rename_to_nearest(design, design.slips[0]) == harbour()


@pytest.mark.parametrize("symbol", "sSXx#")
def test_a_map_with_a_symbol_that_is_in_use_still_has_every_cell_in_its_legend(symbol):
    design = design_of(f"1.{symbol}.2", top='goals = ["reach B1"]', rest=f'[cells.slime]\nsymbol = "{symbol}"')
    assert "in use for" in errors(design)[0].message
    assert set(design.maps[0].rows[0]) <= {each.char for each in design.legend}


@pytest.mark.parametrize(
    ("most", "table", "what"),
    [
        (64, lambda n: f'[items.i{n}]\nname = "Item {n}"', "kinds of item"),
        (16, lambda n: f'[[heroes]]\nname = "Hero {n}"', "heroes"),
        (16, lambda n: f'[cells.c{n}]\nsymbol = "{"abdfghiklmopqruvy"[n]}"', "kinds of cell"),
    ],
)
def test_the_stated_number_of_things_is_accepted_and_one_more_is_refused_by_name(most, table, what):
    assert errors(design_of(rest="\n".join(map(table, range(most))))) == []
    with pytest.raises(InputError, match=f"{most + 1}.* {what}.*{most}"):
        design_of(rest="\n".join(map(table, range(most + 1))))


def test_a_goal_of_gems_needs_a_source_of_enough():
    race = {"top": 'goals = ["have 20 gems"]', "grid": "1..2"}
    assert errors(design_of(**race, rules="arrest.enabled = false")) == []  # by robbing the other's ten
    assert "at most 10 gems" in errors(design_of(**race, rules="robbery.enabled = false"))[0].message


def test_without_the_standard_items_only_those_listed_exist_and_their_cards_stay():
    quest = quest_of(design_of(top="standard_items = false", rest="[items.canoe]\nprice = 9"))
    assert [(item.id, item.price) for item in quest.items] == [("canoe", 9), ("handbook", None)]
    assert {each.item for each in quest.cards} == {"", "canoe", "handbook"}
    assert "Stampede" not in [each.name for each in quest.cards]
    assert quest_of(design_of(top="standard_items = false", rest=card("gems = 1"))).items == ()


def test_a_design_needs_only_what_its_goals_use():
    race = design_of("1...2", top='goals = ["reach C1"]')
    assert race.quick_problems() == [] and quest_of(race).cards == ()
    shopless = design_of("1.x.2", top='goals = ["bring handbook home"]')
    assert errors(shopless) == [] and "Goose calls" not in [each.name for each in quest_of(shopless).cards]
    assert "There is no shop" in errors(design_of("1.x.2"))[0].message  # The first format means what it did.
    own_card = design_of("1.x.2", rest=HANDBOOK + card('does = "go to shop"'))
    assert "there is no shop" in errors(own_card)[0].message


def test_what_is_in_play_follows_from_what_can_come_up():
    chain = (
        '[items.key]\nname = "Key"\nstock = 1\ndoes = "when used: fight Imp"\n'
        '[items.bow]\nname = "Bow"\nstock = 1\nrange = 3\n'
        '[[opponents]]\nname = "Imp"\ntears = 2\ndoes = "get bow"\n'
    )
    top = 'goals = ["reach B1"]\nstandard_items = false'
    play = InPlay(design_of("1.x.2", top=top, rest=chain + card('does = "get key"')))
    assert (play.items, play.firearms, play.shots, play.arena, play.shop) == (
        ["key", "bow"],
        ["bow"],
        True,
        True,
        False,
    )
    idle = design_of("1.x.2", top=top, rest=chain + card("gems = 1"))
    assert (InPlay(idle).items, InPlay(idle).shots, InPlay(idle).arena) == ([], False, False)
    assert [problem.thing for problem in idle.quick_problems()] == [("items", "key"), ("items", "bow")]
    race = InPlay(load_design("ladders"))
    assert not (race.gems or race.tears or race.caches or race.handbook or race.robbery)
