"""A game that is all its designer's own, from its folder to its PDF and its report."""

import base64
import re

import numpy as np
import pytest

from tests.designs.picture_files import BLUE, CORNERS, GREEN, RED, YELLOW, named, opened, phone_photo, plain, quartered
from tests.printing.test_printed_game import MM, made, pictures
from workbench.files.designs.reading import load_design
from workbench.reporting.board_section import backdrop
from workbench.reporting.picture_section import gallery

PINK, CYAN = (255, 0, 255), (0, 255, 255)
DUNGEON = '''format = 2
game = "quest"
name = "The Lich's Cellar"
standard_items = false
rules.game.players = 2
terms = {gems = ["coin", "coins"], tears = "health", shop = "market", goose = "Wizard", handbook = "amulet"}
heroes = [{name = "Knight", picture = "pictures/knight.jpg"}, {name = "Witch", picture = "pictures/broken.jpg"}]
opponents = [{name = "Lich", tears = 6, picture = "pictures/tiny.png"}]
cards = [{name = "The amulet", item = "handbook"}, {name = "Ambush", arena = true}, {name = "Purse", gems = 3}]
items.axe = {name = "Axe", price = 1, stock = 1, range = 1, picture = "pictures/gone.png"}
cells.slime = {name = "Slime", symbol = "%", does = "lose 1 tear", picture = "pictures/slime.png"}
symbols.shop.picture = "pictures/market.png"
[maps.main]
picture = "pictures/floor.jpg"
grid = """
1....x......
............
.....$..%...
............
............
.x.........2
"""
'''


def dungeon_in(folder):
    files = {"knight.jpg": plain(GREEN), "broken.jpg": plain(RED, form="JPEG")[:-99], "tiny.png": plain(BLUE, (60, 40))}
    files |= {"slime.png": plain(PINK), "market.png": plain(CYAN), "floor.jpg": phone_photo(quartered((1200, 600)))}
    (folder / "pictures").mkdir()
    for name, content in files.items():
        (folder / "pictures" / name).write_bytes(content)
    (folder / "dungeon.toml").write_text(DUNGEON, encoding="utf-8")
    return load_design(folder / "dungeon.toml")


def area(colour, page):
    """In square millimetres."""
    return int((np.abs(np.asarray(page, dtype=int) - colour).max(axis=2) < 12).sum())


def test_a_dungeon_prints_its_own_words_and_pictures_and_names_those_that_it_cannot(tmp_path):
    printout, pages = made(dungeon_in(tmp_path), cell_mm=20)
    text = " ".join(page.extract_text() for page in pages)
    assert not re.findall(r"(?i)goose|cyclops|cartoon|adventure|\bfan\b|\bgem|\btear|\bshop|handbook|finn", text)
    assert all(word in text for word in ("Wizard", "amulet", "Knight", "Witch", "Lich", "Axe"))
    drawn = pictures(printout, 1 / MM)
    board = max(drawn, key=lambda page: area(YELLOW, page))
    assert all(area(colour, board) > 4_000 for colour in CORNERS)
    assert all(300 < area(colour, board) < 500 for colour in (PINK, CYAN))
    assert all(area(colour, drawn[2]) > 400 for colour in (GREEN, BLUE))
    told = [re.search(r'/(\w+)\.\w+" for “(\w+)” is (\w+)', warning).groups() for warning in printout.warnings]
    assert told == [("broken", "Witch", "damaged"), ("gone", "Axe", "missing"), ("tiny", "Lich", "too")]


@pytest.mark.thorough
def test_a_map_over_several_pages_has_on_each_its_own_part_of_the_picture(tmp_path):
    design = dungeon_in(tmp_path)
    for low_ink, parts in ((False, [[RED, YELLOW], CORNERS, [GREEN, BLUE]]), (True, [[], [], []])):
        printout, _ = made(design, cell_mm=40, parts="boards", low_ink=low_ink)
        pages = pictures(printout, 1 / MM)[2:5]
        assert [[colour for colour in CORNERS if area(colour, page) > 4_000] for page in pages] == parts


def test_the_report_shows_the_pieces_and_the_board_with_their_pictures(tmp_path):
    design = dungeon_in(tmp_path)
    shown = re.findall(r'<img src="([^"]+)" alt=""><figcaption>(\w+)', gallery(design))
    assert {name: named(opened(uri).getpixel((9, 9))) for uri, name in shown} == {"Knight": GREEN, "Lich": BLUE}
    board = re.search(r'href="data:[^,]+,([^"]+)"', backdrop("board", design, design.maps))[1]
    assert base64.b64decode(board).count(b"<image ") == 3
