"""A designer's own things are printed from their data, and the rulebook has only the rules that they need."""

import random
import re

import pytest

from tests.designs import HANDBOOK, SMALL, card, design_of, design_text
from tests.model.sentences.samples import random_sentence
from tests.printing.test_rulebooks import aid, book, mentioned
from workbench.files.designs.reading import design_from_data, load_design, parse_design
from workbench.games.quest.print.card_faces import decks, faces
from workbench.games.quest.vocabulary import VOCABULARY
from workbench.games.skirmish.print import card_faces as skirmish
from workbench.model.sentences.writing import written
from workbench.printing.booklet import Booklet
from workbench.printing.card_faces import of_kind
from workbench.printing.components import components_of
from workbench.printing.options import read_options
from workbench.printing.printout import typeset

RACE = """
format = 2
game = "quest"
standard_items = false
goals = ["reach H1"]
links = [{ from = "C1", to = "F1" }]
[rules]
game.players = 6
start.shared_home = true
robbery.enabled = false
move.dice = 2
[maps.main]
grid = "1......."
"""


def with_item(keys, rules=""):
    return design_of(rest=f'[items.thing]\nname = "Thing"\nprice = 2\nstock = 1\n{keys}\n', rules=rules)


@pytest.mark.parametrize(
    ("keys", "words", "icon"),
    [
        ("steps = 2", "Your walks are 2 steps longer.", "boot"),
        ("steps = -1", "Your walks are 1 step shorter.", "boot"),
        ("may_add = 1", "After you roll to walk, you may add exactly 1 step.", "horseshoe"),
        ("attack = 1", "+1 to your die when you attack.", "axe"),
        ("defence = -2", "-2 to your die when you defend.", "helmet"),
        ("armour = 2", "Each hit on you is weaker by 2 tears.", "shield"),
        (
            "range = 2\ndamage = 3\nfirearm = false",
            "Shoots up to 2 cells along a row or column. Its hits take an extra 3 tears. You keep it if arrested.",
            "bow",
        ),
        ("damage = 1", "All your hits take an extra 1 tear.", "axe"),
        (
            "loot = true\nsteps = 1",
            "Your walks are 1 step longer. Whoever robs you or knocks you out takes it.",
            "boot",
        ),
        ('does = "when used: gain 5 tears, discard this"', "When used: gain 5 tears, discard this.", "tear"),
        ('for_people = "Sing a song."', "Sing a song.", "key"),
    ],
)
def test_an_items_card_and_icon_come_from_its_data(keys, words, icon):
    face = faces(with_item(keys))["items", "thing"]
    assert (face.effect, face.icon, face.copies) == (words, icon, 1)


def test_a_card_follows_its_slider_and_says_if_nothing_in_the_design_uses_it():
    design = with_item("armour = 1", "shots.enabled = false").with_rules({"items.thing.armour": 3})
    assert faces(design)["items", "thing"].effect.splitlines() == [
        "Each hit on you is weaker by 3 tears.",
        "Of no use in this game, except to sell.",
    ]


def test_a_thing_has_a_face_though_it_is_set_aside_and_the_design_cannot_be_played():
    design = design_of("1..", rest=card('does = "gain 2 gems"\ncopies = 0') + card('does = "gian"', "Typo"))
    assert design.problems()[0].severity == "error"
    assert (faces(design)["cards", "odd_card"].copies, faces(design)["cards", "typo"].name) == (0, "Typo")


def test_sixteen_heroes_have_tokens_of_their_own_and_their_starting_items_are_extra():
    heroes = "".join(f'[[heroes]]\nname = "H{n}"\nsteps = 1\nitems = ["canoe"]\n' for n in range(16))
    design = design_of(rest=heroes)
    tokens = components_of(design).tokens[0].tokens
    assert len({token.front.art for token in tokens}) == len({token.front.ground for token in tokens}) == 16
    sizes = {deck.name: deck.size for deck in decks(design)}
    assert (sizes["Starting items"], sizes["Shop cards"]) == (16, 18)
    assert "H15. Starts with: canoe. Your walks are 1 step longer." in book(design)


def test_a_race_has_its_goal_links_and_dice_and_nothing_of_the_quest():
    race = parse_design(RACE, "race.toml")
    for words in ("Reach H1.", "C1\xa0→\xa0F1", "Roll 2 dice", "Home 1 is everyone's home."):
        assert words in book(race)
    absent = "shop goose gem tear arena handbook cache wanted rob shoot arrest item bank miss knock fan cartoon"
    assert mentioned(race, absent) == set()
    printed = components_of(race)
    assert [deck.name for deck in printed.decks] == ["Hero cards"]
    assert [each.name for each in printed.tokens if each.size] == ["Heroes"]


def test_a_plain_track_is_told_by_its_squares_unless_a_corner_can_stop_a_walk():
    ladders = load_design("ladders")
    for words in ("Reach square 100.", "1\xa0→\xa038", "past the last square, stay", "Chute: "):
        assert words in book(ladders)
    assert mentioned(ladders, "corner column mountain") == set()
    assert "turning at most 1 corner" in book(ladders.with_rules({"move.turns": 1}))
    assert components_of(ladders).cell_mm == 18


@pytest.mark.parametrize(
    ("does", "words"),
    [
        ("play again", "cannot earn another"),
        ("draw a card", "cannot draw another"),
        ("choose: pay 2 tears; nothing", "cannot pay your last tear"),
        ("others lose 1 gem", "Roll its dice once for all"),
        ("gain d6 gems", "such as 2d6 is rolled"),
        ("swap places with a rival", "cannot swap"),
        ("once a game: gain 1 gem", "once for each hero"),
    ],
)
def test_a_general_rule_of_sentences_is_printed_only_if_one_needs_it(does, words):
    assert words in book(design_of(rest=HANDBOOK + card(f'does = "{does}"')))
    assert words not in book(design_of(rest=HANDBOOK + card(f'does = "{does}"\ncopies = 0')))


def test_a_kind_of_cell_is_explained_with_whatever_crosses_it():
    rest = '[cells.bog]\nsymbol = "%"\nstops = true\ndoes = "skip 1 turn"\n[items.canoe]\ncrosses = ["bog"]\n'
    design = design_of("1.%.x\n..$..\nx...2", rest=rest)
    words = "Stepping on it ends your walk. If your walk ends here: Skip 1 turn. It is plain ground to whoever has the"
    assert f"Bog: {words} canoe." in book(design)
    assert f"Bog. {words} canoe." in aid(design)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_random_sentences_are_printed_whole(language):
    luck, base = random.Random(1), design_of(top=f'language = "{language}"')
    for _ in range(12):
        data = base.data()
        texts = [
            written(random_sentence(luck, base.game.sentence_scope(base, kind)), VOCABULARY)
            for kind in ("card", "item")
        ]
        data["cards"] = [{"name": "Книга", "item": "handbook"}, {"name": "Случай", "does": texts[0]}]
        data["items"] = {"canoe": {"does": texts[1]}}
        design = design_from_data(data, "random")
        text = "\n".join([book(design), aid(design), *(face.effect for face in faces(design).values())])
        assert not re.findall(r"\bNone\b|\bFalse\b|Amount|  | [.,]|\.\.|[{}]", text), texts
        assert language == "en" or not re.findall("[A-Za-z]{2,}", text), texts


def test_a_long_sentence_fits_its_card_in_readable_type():
    branches = "; ".join(f"{face}: others lose 2d6 gems, get billy_gauntlet, skip 2 turns" for face in range(1, 7))
    design = parse_design(design_text(rest=HANDBOOK + card(f'does = "if not wanted: roll {branches}"')), "long.toml")
    assert typeset(Booklet(design, read_options(parts="cards"))).warnings == ()


def test_a_skirmish_explains_only_the_abilities_terrain_and_goals_that_it_has():
    plain = load_design(SMALL.with_name("small_battle.toml"))
    data = plain.data() | {"format": 2, "scripts": {}, "rules": {"army": {"points": 999}}}
    data["figures"][0] |= {"hull": 2, "flies": True, "does": "friends within 2 steps get +1 healing"}
    data["maps"]["main"]["grid"] = data["maps"]["main"]["grid"].replace(".", "F", 1)
    data["cells"] = {"forest": {"symbol": "F", "cost": 2, "hides": True}}
    data["armies"][0]["goals"] = ["hold D3 for 2 turns"]
    data["armies"][0]["units"][0]["arrives"] = 3
    rich = design_from_data(data, "rich")
    for words in (
        "more than 1 hull left",
        "passes over everything",
        "Equal ones do not add up",
        "Add any bonus to healing",
        "Forest: The cost of a step into it is multiplied by 2. It stops sight",
        "on D3 at the end of 2 of your turns in a row",
        ", in round 3 |",
        "at most 999 points",
    ):
        assert words in book(rich)
        assert words not in book(plain)
    assert "Friends within 2 steps get +1 healing." in next(iter(skirmish.faces(rich).values())).effect


def test_a_cell_with_branches_says_once_when_it_works_and_no_hero_has_one_of_several_goals():
    ice = '[cells.ice]\nsymbol = "*"\ndoes = "roll 1-2: lose 1 gem; 3-6: play again"\n'
    design = design_of("1.*.x\n..$..\nx...2", top='goals = ["bring handbook home", "have 40 gems"]', rest=ice)
    assert "If your walk ends here: Roll a die. 1–2: Lose 1 gem. 3–6: " in book(design)
    assert {card.effect for card in of_kind(faces(design), "heroes")} == {"No special power."}
