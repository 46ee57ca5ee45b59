"""A file that cannot be opened gets one message, with the place, the cause and the remedy."""

import pytest

from tests.designs import HANDBOOK, card, design_text, portal_card, world
from workbench.files.designs.reading import load_design, parse_design
from workbench.files.text import MAX_TEXT_BYTES
from workbench.model.errors import InputError

PLAIN = design_text()


def item(heading):
    return f'[items."{heading}"]\nname = "{heading}"\n'


REFUSALS = {
    "empty file": ("", "does not look like a design file"),
    "newer format": ("format = 3\nmaps = 5", "line 1: This design is in format 3"),
    "format as a switch": (PLAIN.replace("format = 1", "format = true"), "format must be 1 or 2, not true"),
    "unknown game": (PLAIN.replace("quest", "chess"), 'line 2: There is no game called "chess"'),
    "no map": ('format = 1\ngame = "quest"', "Add a [maps.main]"),
    "no main map": (PLAIN.replace("maps.main", "maps.board"), "line 7: No map is called main"),
    "mistyped grid": (PLAIN.replace("grid", "gird"), 'line 7: "maps.main" has no "grid". Change "gird"'),
    "unquoted word": (design_text(rules="contest.ties = defender"), "line 6", 'Put text in "quotes"'),
    "curly quotes": (design_text(top="name = “Mine”"), "line 3", "curly quotes"),
    "no-break space": (design_text(top='name\u00a0= "Mine"'), "line 3", "special space at position 5"),
    "dash for minus": (design_text(rest=card("gems = –3")), "line 15", "minus"),
    "copied from a chat": (f"```toml\n{PLAIN}```", "line 1", "Delete the lines"),
    "key twice": (design_text(rules="game.players = 3"), "line 6", "set twice"),
    "unclosed quote": (design_text(top='name = "Mine'), "line 3", "closing quote"),
    "unclosed grid": (PLAIN.replace('2\n"""', "2"), "line 8", "has no end"),
    "grid closed by the next": (PLAIN.replace('2\n"""', "2") + world("ice", ".."), "line 8", "has no end"),
    "unquoted Cyrillic name": (design_text(rest="[maps.лёд]"), "line 13", "goes in quotes"),
    "unknown symbol": (design_text("1..\n\n.?2"), 'line 11: Cell B2 holds "?"', "x (cache)"),
    "unknown symbol in a world": (design_text(rest=world("ice", "..ж")), "line 15: Cell ice:C1", "cyrillic"),
    "space in a row": (design_text("1. .\n...2"), "Cell C1 holds a space"),
    "ragged first row": (design_text("1.\n.$.\nx.2"), "line 9: Row 1", "2 cells wide, and other rows are 3"),
    "empty grid": (design_text(" "), "line 8", "is empty"),
    "map called arena": (design_text(rest=world("Arena", ".")), "line 13", "kept for the arena"),
    "map with a colon": (design_text(rest=world("a:b", ".")), "line 13", "no colon"),
    "maps alike": (design_text(rest=world("ice", ".") + world("Ice", ".")), "line 17", "letter case"),
    "rule out of range": (design_text(rules="move.die = 13"), "line 6: move.die must be a whole number from 2 to 12"),
    "fraction": (design_text(rules="move.die = 6.5"), "not 6.5"),
    "switch for a number": (design_text(rules="start.gems = true"), "not true"),
    "unknown choice": (design_text(rules='contest.ties = "draw"'), 'one of "reroll", "defender", "attacker"'),
    "item set twice": (design_text(rules="items.canoe.price = 1", rest="[items.canoe]\nprice = 2"), "line 14", "twice"),
    "rule at the top": (design_text(top="start.gems = 3"), "line 3: start.gems is a rule. Move it"),
    "rule under a map": (design_text(rest="start.gems = 3"), "line 13: start.gems is a rule. Move it"),
    "railway under a map": (design_text(rest="railway = []"), 'line 13: "railway"', "Move it above"),
    "railway under rules": (design_text(rules="railway = []"), 'line 6: "railway"', "Move it above"),
    "number in the railway": (design_text(top='railway = [\n"A1", 2]'), "line 3: Entry 2 of railway must be text"),
    "single brackets": (design_text(rest='[cards]\nname = "A"'), "line 13", "double brackets: [[cards]]"),
    "item with the same id": (design_text(rest=item("a b") + item("A_b")), "line 15", "the same id"),
    "long symbol": (design_text(rest='[cells.bog]\nsymbol = "%%"'), "line 14", "one visible character"),
    "no colour": (design_text(rest='[cells.bog]\nsymbol = "%"\ncolour = "mud"'), "line 15", "not a colour"),
    "no direction": (design_text(rest='[cells.bog]\nsymbol = "%"\nexit = "est"'), "line 15", "not a direction"),
    "number for a sentence": (design_text(rest=card("does = 3")), "line 15", "text in quotes"),
    "long stride": (design_text(rest=item("boots") + "steps = 13"), "line 15", "from -12 to 12"),
    "many items": (design_text(rest="".join(item(f"i{n}") for n in range(65))), "65 kinds of item", "most is 64"),
    "many heroes": (design_text(rest='[[heroes]]\nname = "A"\n' * 17), "17 heroes"),
    "many kinds of cell": (design_text(rest="".join(f'[cells.c{n}]\nsymbol = "%"\n' for n in range(17))), "17 kinds"),
    "many links": (design_text(rest='[[links]]\nfrom = "B1"\nto = "C1"\n' * 129), "129 links"),
    "many goals": (design_text(top="goals = [" + '"reach B1", ' * 9 + "]"), "9 goals"),
    "card with no name": (design_text(rest="[[cards]]\ngems = 1"), 'line 13: [[cards]] number 1 has no "name"'),
    "negative copies": (design_text(rest=portal_card("shop") + "copies = -1"), "line 16", "from 0 to 512"),
    "opponent with no tears": (design_text(rest='[[opponents]]\nname = "A"\ntears = 0'), "from 1 to 999"),
    "wide map": (design_text("." * 65), "65 columns", "the most is 64"),
    "many maps": (design_text(rest="".join(world(n, ".") for n in range(16))), "17 maps"),
    "many cells": (design_text(rest="".join(world(n, ("." * 64 + "\n") * 64) for n in range(3))), "12,303 cells"),
    "many caches": (design_text(("x" * 43 + "\n") * 3), "129 caches"),
    "many stations": (design_text(("T" * 13 + "\n") * 5), "65 stations"),
    "many kinds of card": (design_text(rest=card("gems = 1") * 129), "129 [[cards]] entries"),
    "thick deck": (design_text(rest=HANDBOOK + card("gems = 1\ncopies = 512")), "513 cards"),
    "long list": (design_text(top=f"railway = [{'1,' * 1001}]"), "1,001 entries"),
    "deep lists": (design_text(top="a = " + "[" * 5000), "line 3", "nested up to 16"),
    "deep dotted key": (design_text(top='"a b".' * 5000 + "a = 1"), "line 3", "nested up to 16"),
    "lists just too deep": (design_text(top="my_list = " + "[" * 17 + "]" * 17), "line 3", "nested up to 16"),
    "many values": (design_text(top="my_list = [" + "1," * 20_000 + "]"), "more than 20,000 keys and values"),
    "endless number": (design_text(rules="move.die = " + "9" * 5000), "line 6", "hundreds of digits"),
    "huge hexadecimal number": (design_text(rules="move.die = 0x" + "f" * 5000), "hundreds of digits"),
    "huge number": (design_text(rules="move.die = " + "9" * 30), "not a huge number"),
    "too large": (b"#" * (MAX_TEXT_BYTES + 1), "up to 1 MB"),
    "a stray zero byte": (b"format = 1\0\ngame = 'quest'\n", "not plain text"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "not plain text"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_the_message_gives_place_cause_and_remedy(case):
    content, *expected = REFUSALS[case]
    with pytest.raises(InputError) as refusal:
        parse_design(content, "mine.toml")
    message = str(refusal.value)
    assert message.startswith("mine.toml") and "\n" not in message
    for words in expected:
        assert words in message


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("mien.toml", 'mien.toml: there is no such file. Did you mean "mine.toml"?'),
        ("mine", 'Did you mean "mine.toml"?'),
        ("oo", 'Did you mean "ooo"?'),
        ("folder", "it is a folder"),
        ("", "built-in design: ooo"),
        ("a\0.toml", "cannot be the name of a file"),
    ],
)
def test_a_name_that_is_no_design_is_explained(name, expected, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.toml").touch()
    (tmp_path / "folder").mkdir()
    with pytest.raises(InputError) as refusal:
        load_design(name)
    assert expected in str(refusal.value)
