import codecs
import errno
import os
import random
import stat
import sys

import pytest

from tests.designs import SMALL
from workbench.files.designs.builtin import builtin_path
from workbench.files.designs.reading import design_from_data, load_design, parse_design
from workbench.files.designs.saving import ChangedOnDiskError, design_text, save_design
from workbench.files.text import reading_as
from workbench.files.toml.outline import comments_in
from workbench.files.writing import write_atomically
from workbench.model.errors import InputError
from workbench.model.versions import version_id

BY_HAND = '''# Моя игра
format = 1
game   = 'Quest'
author = "Света"   # unknown to the workbench
railway = [
  "a1",  # first stop
  "E3",
]

[items]
canoe.price = 7  # dear

[rules]  # house rules
"Start.Gems" = "12"  # generous
move.die = 6
game.players = 2

[rules.shop]
secret_price = 20

# The land
[maps.Main]
grid = """
  1 . . . Х
  . . $ . .
  x . . . 2
"""

# Cold here
[maps.ice]  # the second world
grid = 'N.x'
colour = "blue"

# The first door
[[portal_cards]]
name = "Ice"
to = "ice:c1"  # by the cache

# The second door
[[portal_cards]]
name = "Shop"
to = "SHOP"
[portal_cards.art]
icon = "door"  # to be drawn

[scripts.opening]
text = """
hero A  # not a comment of the file
"""
# The end'''
INLINE = """format = 1 # one
game = "quest"
rules = { start = { gems = 3 } } # two
maps.main.grid = "1.$x2" # three
maps.ice = { grid = "N.x" }
portal_cards = [
  { name = "Ice", to = "ice:C1" }, # four
  { name = "Shop", to = "shop" },
]
"""
TEXTS = [BY_HAND, INLINE, builtin_path("ooo").read_text(encoding="utf-8"), SMALL.read_text(encoding="utf-8")]
WORDS = ["Лёд", 'a "b"', "back\\slash", "x.y", "# no", "[z]", "it's", "🎲"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has other permissions and links.")


def edited(design, edit):
    data = design.data()
    edit(data)
    return design_from_data(data, design.source, design.text)


def random_edit(design, luck):
    data, word = design.data(), f"{luck.choice(WORDS)}{luck.randrange(10**6)}"
    maps, cards = data["maps"], data.setdefault("portal_cards", [])
    world = luck.choice([*list(maps)[1:], "none"])
    match luck.randrange(11):
        case 0 | 1:
            rule = luck.choice([one for one in design.parameters if luck.random() < 0.3 or one.common])
            values = [True, False] if isinstance(rule.default, bool) else rule.choices or [rule.low, rule.high]
            return design.with_rules({rule.name: luck.choice([*values, rule.default])})
        case 2:
            table = luck.choice(list(maps.values()))
            table["grid"] = luck.choice("#~=") + table["grid"][1:]
        case 3:
            maps[word] = {"grid": "..\n.x\n"}
        case 4:
            maps.pop(world, None)
        case 5:
            data["maps"] = {word if name == world else name: table for name, table in maps.items()}
        case 6:
            cards.insert(luck.randint(0, len(cards)), {"name": word, "to": "home"})
        case 7:
            luck.shuffle(cards)
            del cards[: luck.randrange(3)]
        case 8:
            for card in cards[:1]:
                card.update(name=word, copies=3)
        case 9:
            data["railway"] = luck.sample(["A1", "B2", "C3"], luck.randrange(4))
        case 10:
            data.setdefault("scripts", {})[word] = {"text": f'\n{word} """ \\\n\t\x1b"'}
    return design_from_data(data, design.source, design.text)


@pytest.mark.parametrize("text", TEXTS, ids=["by hand", "inline", "ooo", "small"])
def test_random_edits_save_and_load_as_an_equal_design_with_every_comment(text, tmp_path):
    luck, path = random.Random(3), tmp_path / "mine.toml"
    for _ in range(10):
        path.write_text(text, encoding="utf-8")
        design = load_design(path)
        for _ in range(3):
            for _ in range(luck.randint(1, 4)):
                design = random_edit(design, luck)
            save_design(design, path)
            loaded = load_design(path)
            assert loaded == design
            assert version_id.__wrapped__(loaded) == version_id.__wrapped__(design)
            assert sorted(comments_in(loaded.text)) == sorted(comments_in(text))
            assert len(loaded.slips) <= len(parse_design(text, "").slips)
            if text == BY_HAND:
                assert "game   = 'Quest'\nauthor = \"Света\"   # unknown to the workbench\n" in loaded.text
            design = loaded


def test_a_changed_rule_keeps_its_place_and_spelling_and_nothing_else_moves():
    rules = {"start.gems": 15, "items.canoe.price": 4, "shop.secret_price": 9, "contest.ties": "defender"}
    assert design_text(parse_design(BY_HAND, "mine").with_rules(rules)) == (
        BY_HAND.replace('"12"', "15")
        .replace("price = 7", "price = 4")
        .replace("price = 20", "price = 9")
        .replace("players = 2\n", 'players = 2\ncontest.ties = "defender"\n')
        + "\n"
    )


def test_comments_and_unknown_keys_follow_a_renamed_world_and_a_moved_card():
    def edit(data):
        data["maps"]["Лёд"] = data["maps"].pop("ice")
        data["portal_cards"].reverse()

    text = design_text(edited(parse_design(BY_HAND, "mine"), edit))
    assert '# Cold here\n[maps."Лёд"]  # the second world\ngrid = \'N.x\'\ncolour = "blue"\n' in text
    assert '# The second door\n[[portal_cards]]\nname = "Shop"\nto = "SHOP"\n[portal_cards.art]' in text
    assert text.index("second door") < text.index("first door")


def test_a_fresh_design_is_written_as_a_designer_would():
    design = design_from_data(load_design(SMALL).data(), "fresh").with_rules({"shop.secret_price": 20})
    expected = SMALL.read_text(encoding="utf-8").replace(
        "[maps.main]", "[rules]\nshop.secret_price = 20\n\n[maps.main]"
    )
    assert design_text(design) == expected


def test_accents_typed_as_separate_marks_are_saved():
    design = edited(load_design(SMALL), lambda data: data.update(name="Cafe\u0301"))
    assert parse_design(design_text(design), "").name == "Café"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "cp1251"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_a_file_is_saved_as_utf_8_with_its_own_line_ends(mark, encoding, line_end, tmp_path):
    def encoded(text):
        return text.replace("\n", line_end).encode("utf-8-sig" if mark == codecs.BOM_UTF8 else "utf-8")

    path, copy = tmp_path / "mine.toml", tmp_path / "copy.toml"
    path.write_bytes(mark + BY_HAND.replace("\n", line_end).encode(encoding))
    with reading_as(encoding):
        design = load_design(path)
    save_design(design, copy, like=path.read_bytes())
    save_design(design, path)
    assert path.read_bytes() == copy.read_bytes() == encoded(BY_HAND)
    save_design(design.with_rules({"move.die": 8}), path)
    assert path.read_bytes() == encoded(BY_HAND.replace("die = 6", "die = 8") + "\n")
    save_design(edited(design, lambda data: data.update(name="Café 🎲")), path)
    assert load_design(path).name == "Café 🎲"


def test_a_file_that_changed_on_disk_is_left_alone(tmp_path):
    path, design = tmp_path / "mine.toml", load_design(SMALL)
    saved = save_design(design, path)
    path.write_bytes(saved + b"# theirs\n")
    with pytest.raises(ChangedOnDiskError, match=r"mine\.toml"):
        save_design(design.with_rules({"move.die": 8}), path, expected=saved)
    assert path.read_bytes() == saved + b"# theirs\n"


@posix
def test_a_built_in_design_is_not_overwritten_even_through_a_link(tmp_path, monkeypatch):
    boards = tmp_path / "boards"
    boards.mkdir()
    (boards / "ooo.toml").write_text("as shipped")
    (tmp_path / "link.toml").symlink_to(boards / "ooo.toml")
    monkeypatch.setattr("workbench.files.designs.saving.resource_folder", lambda _: boards)
    for path in (boards / "ooo.toml", tmp_path / "link.toml"):
        with pytest.raises(InputError, match="built-in"):
            save_design(load_design(SMALL), path)
    assert (boards / "ooo.toml").read_text() == "as shipped"


@posix
def test_permissions_and_links_are_kept(tmp_path):
    path, link = tmp_path / "real", tmp_path / "link"
    path.write_bytes(b"old")
    path.chmod(0o640)
    link.symlink_to(path)
    write_atomically(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (True, b"new", 0o640)


@pytest.mark.parametrize(("step", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EACCES)])
def test_a_failed_write_leaves_the_old_file_whole_and_nothing_else(step, code, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    path = tmp_path / "mine.toml"
    path.write_bytes(b"old")
    monkeypatch.setattr(os if step == "fsync" else type(path), step, fail)
    with pytest.raises(InputError, match=os.strerror(code)):
        write_atomically(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


@pytest.mark.parametrize(("name", "cause"), [(".", "is a folder"), ("no/a.toml", "no folder"), ("a\0", "name")])
def test_a_place_that_cannot_hold_a_file_is_explained(name, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        save_design(load_design(SMALL), tmp_path / name)
