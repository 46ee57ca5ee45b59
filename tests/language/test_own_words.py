"""A design's language, terms, story and credit, from its file to what players read."""

import json
import re
import tomllib
from pathlib import Path

import pytest

from engine.abilities.sentences import Amount
from tests.designs import HANDBOOK, SMALL, card, design_of, portal_card, world
from tests.printing.test_printed_game import made, texts_of
from tests.printing.test_rulebooks import aid, book, everything
from workbench.cli.main import main
from workbench.editing.own_words import with_language, with_term, with_text, with_title
from workbench.editing.rebuild import with_key
from workbench.files.designs.builtin import builtin_names
from workbench.files.designs.reading import design_from_data, load_design, parse_design
from workbench.files.designs.saving import design_text
from workbench.games.quest.design.icons import SHOP
from workbench.games.quest.design.parts import quest_of
from workbench.model.errors import InputError
from workbench.model.language.voice import ENGLISH, Voice, voice_of
from workbench.printing.components import components_of
from workbench.views.common.run_text import bots_text

RUSSIAN_NAMES = tomllib.loads(Path(__file__).with_name("russian_names.toml").read_text(encoding="utf-8"))
TERMS = '[terms]\ngems = ["coin", "coins"]\ntears = "health"\nshop = "market"\ngoose = "Wizard"\nhandbook = "amulet"\n'
RUSSIAN_TERMS = '[terms]\ngems = ["монета", "монеты", "монет", "монеты", "монету"]\nshop = "рынок"\n'


def test_a_designers_braces_and_percent_signs_stay_text():
    say = voice_of(design_of(rest='[terms]\nshop = "{0} %s {shop}"\n'))
    assert say("{who} goes to the {shop}", who="{who} 100%") == "{who} 100% goes to the {0} %s {shop}"


def test_numbers_dice_and_signs_are_written_as_the_language_does():
    text, values = "{a:gems}; {b:tears.acc}; {c:+steps}; {d}", {"a": 2000, "b": Amount(2, 6), "c": 1, "d": 1.5}
    assert ENGLISH(text, **values) == "2,000 gems; 2d6 tears; +1 step; 1.5"
    assert Voice("ru")(text, **values) == "2\xa0000 драгоценностей; 2к6 слёз; +1 шаг; 1,5"


def test_standard_terms_decline_and_a_designers_own_take_their_forms_or_quotes():
    own = voice_of(design_of(top='language = "RU"', rest=RUSSIAN_TERMS))
    assert [own("gain {count:gems}", count=n) for n in (1, 2, 5, 11, 21)] == [
        f"получи {words}" for words in ("1 монету", "2 монеты", "5 монет", "11 монет", "21 монету")
    ]
    assert [own("you have under {count:gems}", count=n)[14:] for n in (1, 2)] == ["1 монеты", "2 монет"]
    assert own("The {goose}'s {shop}") == "«Рынок» Гуся-Выбируся"
    assert own("You must have been to the {shop} first.") == "Сначала нужно побывать в месте «рынок»."
    assert Voice("ru")("gain {count:tears}", count=21) == "получи 21 слезу"
    assert Voice("ru")("You must have been to the {shop} first.") == "Сначала нужно побывать в магазине."


@pytest.mark.parametrize(
    ("top", "rest", "words"),
    [
        ('language = "klingon"', "", 'line 3: .*The languages are "en" and "ru"'),
        ("", '[terms]\ngemz = "x"', 'Did you mean "gems"'),
        ('language = "ru"', TERMS, 'must list 5 forms.*gems = \\["монета", "монеты", "монет", "монеты", "монету"\\]'),
        ("", "[terms]\nshop = 3", "must be a word in quotes"),
        ("", '[terms]\nshop = " "', "1 to 30 visible"),
        (f'story = "{"a" * 10_001}"', "", "Shorten it to 10,000"),
    ],
    ids=["language", "term", "forms", "number", "blank", "story"],
)
def test_a_mistake_is_named_with_its_remedy(top, rest, words):
    with pytest.raises(InputError, match=words):
        design_of(top=top, rest=rest)


def test_a_dungeon_with_its_own_terms_and_heroes_prints_nothing_of_the_fan_work():
    heroes = '[[heroes]]\nname = "Knight"\n[[heroes]]\nname = "Witch"\n'
    axe = '[items.axe]\nname = "Axe"\nprice = 1\nstock = 1\nrange = 1\n'
    dungeon = design_of(top="standard_items = false", rest=TERMS + heroes + axe)
    text = everything(dungeon) + aid(dungeon)
    assert not re.findall(r"(?i)goose|cyclops|cartoon|adventure|\bfan\b|\bgem|\btear|shop|handbook|finn", text)
    assert "The Wizard's secret costs 30 coins, and tells you where the amulet is." in text
    assert SHOP not in [symbol.icon for symbol in components_of(dungeon).legend]


def test_the_author_story_house_rules_and_titles_print_and_change_no_result():
    maps = "1.N.x\n..$..\nx...2", world("ice", "N.")
    plain = design_of(maps[0], rest=portal_card("ice:B1") + maps[1])
    top = 'author = "Me"\nstory = """Long ago\nand far away.\nThen this."""\nhouse_rules = "No sulking\\nHum\\n- Sing."'
    worded = design_of(maps[0], top=top, rest=portal_card("ice:B1") + maps[1] + 'title = "Ice Kingdom"\n')
    text = everything(worded)
    for words in ("By Me", "The story\nLong ago and far away.\nThen this.", "House rules\nNo sulking\nHum\nSing."):
        assert words in text
    assert "Go to B1 in the world “Ice Kingdom”." in text
    assert components_of(worded).boards[1].title == "Ice Kingdom"
    assert worded.fingerprint == plain.fingerprint


def test_only_a_design_that_comes_from_ours_credits_the_fan_work():
    for name in ("ooo", "ooo-balanced", "legend"):
        ours = load_design(name)
        assert "fan work" in book(with_key(ours, "name", "My own"))
        assert "fan work" not in book(with_key(ours, "fan_work", False))
    for own in (load_design(SMALL), load_design(SMALL.with_name("small_battle.toml"))):
        assert "fan work" not in book(own)
        assert "fan work" in book(with_key(own, "fan_work", True))


def test_edits_are_saved_in_format_2_and_taking_them_back_leaves_no_trace():
    first = design_of(rest=HANDBOOK + card("gems = 1"))
    edited = with_term(with_term(first, "gems", 0, "coin"), "gems", 1, "coins")
    edited = with_title(with_text(with_language(edited, "ru"), "story", "Жили-были."), "main", "Лес")
    saved = parse_design(design_text(edited), "test.toml")
    assert (saved.own_words, saved.format) == (edited.own_words, 2)
    assert voice_of(saved).own_word("gems") == ("coin", "coins", "coins", "coins", "coins")
    back = with_term(with_title(with_text(with_language(edited, "en"), "story", " "), "main", ""), "gems", 0, "")
    assert back.data() == first.data()


def test_a_card_for_people_prints_its_text_plays_as_blank_and_the_figures_say_so():
    design = design_of(rest=HANDBOOK + card('for_people = "Sing <b>it</b>."', "Song"))
    assert "Song 1 Sing <b>it</b>." in everything(design)
    assert (design.problems(), quest_of(design).cards[1].does) == ([], ())
    assert "Bots treat as blank the rule that only people play on “Song”." in bots_text(["careful"], design)
    assert "blank" not in bots_text(["careful"], design_of())


@pytest.mark.thorough
@pytest.mark.parametrize(
    "command",
    [
        "simulate FILE --games 20",
        "findings FILE --games 200",
        "probe FILE --games 20",
        "compare FILE --set start.gems=3 --games 20",
        "sweep FILE start.gems=1,2 --games 20",
        "rank FILE start.gems --games 20",
        "worth FILE heroes --games 100",
        "train FILE",
    ],
)
def test_every_command_with_figures_says_what_bots_leave_out(command, tmp_path, capsys):
    design = design_of(rules="game.max_rounds = 20", rest=HANDBOOK + card('for_people = "Sing."', "Song"))
    path = tmp_path / "song.toml"
    path.write_text(design_text(design), encoding="utf-8")
    words = [*(str(path) if word == "FILE" else word for word in command.split()), "--workers", "1"]
    main(words)
    assert "only people play on “Song”" in " ".join(capsys.readouterr().out.split())
    main([*words, "--json"])
    assert json.loads(capsys.readouterr().out)["blank_to_bots"] == ["Song"]


def in_russian(design):
    """The design with a Russian name for each of its own things, and without the rest of its own texts."""
    data, names = design.data(), {}

    def translated(name):
        made_up = "Вещь " + "".join("абвгдежзик"[int(digit)] for digit in str(len(names)))
        standard = Voice("ru").name(name)
        return names.setdefault(name, RUSSIAN_NAMES.get(name, made_up if standard == name else standard))

    def walk(value, key=""):
        if isinstance(value, dict):
            return {k: walk(v, k) for k, v in value.items() if k not in ("flavour", "story", "house_rules", "author")}
        if isinstance(value, list):
            return [walk(each, key) for each in value]
        return translated(value) if key in ("name", "figure", "title") else value

    data = walk(data | {"scripts": {}}) | {"language": "ru", "fan_work": True}
    for army in data.get("armies", ()):
        army["goals"] = [
            re.sub("(?<=destroy ).*", lambda found: names[found[0]], goal) for goal in army.get("goals", ())
        ]
    for table in data.get("cells", {}).values():
        table.setdefault("name", translated(table["symbol"]))
    data["names"] = {cell: translated(name) for cell, name in data.get("names", {}).items()}
    for grid in design.maps[1:]:
        data["maps"][grid.name]["title"] = translated(grid.name)
    return design_from_data(data, "ru")


@pytest.mark.thorough
@pytest.mark.parametrize("name", [name for name in builtin_names() if name not in ("ooo-balanced", "legend")])
def test_a_russian_pdf_holds_no_english_word(name):
    printout, _ = made(in_russian(load_design(name)), paper="letter")
    text = " ".join(texts_of(printout))
    # The columns of a wide map, and the version's code, are in Latin letters.
    assert not re.findall(r"\b(?![A-B]?[A-Z]\b)[A-Za-z]+\b", re.sub(r"Версия \w+", "", text))
    assert "языковая модель" in text
    assert printout.warnings == ()
