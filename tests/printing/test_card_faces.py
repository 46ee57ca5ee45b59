"""The words and the icons on cards."""

from xml.etree import ElementTree

import pytest

from tests.designs import HANDBOOK, SMALL, card, design_of, portal_card, world
from workbench.files.designs.reading import load_design
from workbench.games.quest.print import card_faces as quest
from workbench.games.skirmish.print import card_faces as skirmish
from workbench.model.card_icons import ICON_NAMES, icon_svg


def sizes(decks):
    return {deck.name: deck.size for deck in decks}


def faces(decks):
    return {(deck.name.split()[0], face.name): face for deck in decks for face in deck.cards}


def test_each_deck_has_every_card_in_its_copies():
    assert list(sizes(quest.decks(load_design("ooo"))).values()) == [32, 9, 5, 18, 8]
    assert list(sizes(skirmish.decks(load_design("legend"))).values()) == [21, 8, 6, 5]


def test_decks_and_cards_that_are_out_of_play_are_not_printed():
    design = design_of(
        rest=HANDBOOK + card("gems = 1\ncopies = 0") + portal_card("shop"), rules="items.canoe.stock = 0"
    )
    assert sizes(quest.decks(design)) == {"Cache cards": 1, "Shop cards": 16, "Hero cards": 8}


@pytest.mark.parametrize(
    ("effect", "words", "icon"),
    [
        ("gems = -1", "Lose 1 gem.", "pouch"),
        ('for_people = "Sing."', "Sing.", "wind"),
        ("tears = 4", "Gain 4 tears.", "tear"),
        ("skip = 2", "Skip 2 turns.", "hourglass"),
        ('go = "B1"', "Go to Old Oak (B1).", "signpost"),
        ('go = "ice:A1"', "Nothing happens.", "signpost"),
        ('lose = "handbook"', "Lose Hero's handbook.", "wind"),
        ('item = "fire_sword"', "Shoots up to 3 cells", "flame"),
        ('item = "canoe"', "Of no use in this game", "canoe"),
    ],
)
def test_a_cache_card_says_what_it_does_in_this_design(effect, words, icon):
    design = design_of(rest=world("ice", "..") + '[names]\nB1 = "Old Oak"\n' + HANDBOOK + card(effect))
    face = faces(quest.decks(design))["Cache", "Odd card"]
    assert words in face.effect
    assert face.icon == icon


def test_an_items_look_is_on_its_shop_card_and_on_a_find_that_has_none_of_its_own():
    item = '[[item_cards]]\nitem = "canoe"\nicon = "island"\nflavour = "Wet."\n'
    printed = faces(quest.decks(design_of(rest=item + HANDBOOK + card('item = "canoe"\nflavour = "Dry."'))))
    assert (printed["Shop", "Canoe"].icon, printed["Shop", "Canoe"].flavour) == ("island", "Wet.")
    assert (printed["Cache", "Odd card"].icon, printed["Cache", "Odd card"].flavour) == ("island", "Dry.")


def test_an_army_card_has_the_numbers_that_its_kind_uses():
    printed = faces(skirmish.decks(load_design("legend")))
    assert dict(printed["Army", "Orc"].figures) == {"Armour": "0", "Melee": "+2", "Points": "8"}
    assert "You have 10." in printed["Army", "Orc"].effect
    plane = dict(printed["Army", "Plane"].figures)
    assert (plane["Speed"], plane["Hull"], "Melee" in plane) == ("7 steps", "2", False)


def test_every_icon_that_a_game_picks_is_drawn():
    decks = quest.decks(load_design(SMALL)) + skirmish.decks(load_design(SMALL.with_name("small_battle.toml")))
    assert {each.icon for deck in decks for each in (deck, *deck.cards)} <= set(ICON_NAMES)


def test_icons_differ_and_their_low_ink_forms_have_no_colour():
    assert len({icon_svg(name, low_ink=True) for name in ICON_NAMES}) == len(ICON_NAMES)
    for name in ICON_NAMES:
        assert ElementTree.fromstring(icon_svg(name)).tag.endswith("svg")
        fills = {shape.get("fill") for shape in ElementTree.fromstring(icon_svg(name, low_ink=True)).iter()}
        assert fills <= {None, "none", "#ffffff", "#33293b"}, name
