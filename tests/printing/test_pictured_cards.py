"""A designer's own pictures on cards, backs and tokens: in the PDF, among the changes, and in the zip."""

import io
import zipfile

import numpy as np
import pytest
from PIL import Image

from tests.printing.test_changes import reprinted
from tests.printing.test_printed_game import MM, made, pictures
from workbench.files.designs.reading import load_design
from workbench.printing.virtual_tabletop import virtual_game

COLOURS = {"axe": (255, 0, 255), "ann": (0, 255, 255), "back": (0, 255, 0)}
TEXT = """format = 2
game = "quest"
standard_items = false
goals = ["have 11 gems"]
backs.cards.picture = "back.png"
maps.main.grid = "1.x.2"
items.axe = {name = "Axe", steps = 1, picture = "axe.png"}
cards = [{name = "Old axe", item = "axe", copies = 2}, {name = "Coin", gems = 1, picture = "lost.png"}]
heroes = [{name = "Ann", picture = "ann.png"}, {name = "Bob"}]
rules.game.players = 2
"""


def pictured(folder, **colours):
    folder.mkdir(exist_ok=True)
    for name, colour in (COLOURS | colours).items():
        Image.new("RGB", (600, 600), colour).save(folder / f"{name}.png")
    (folder / "game.toml").write_text(TEXT, encoding="utf-8")
    return load_design(folder / "game.toml")


def area_of(name, pixels):
    return int((np.abs(np.asarray(pixels, dtype=int) - COLOURS[name]).max(axis=2) < 12).sum())


def test_pictures_print_on_faces_backs_and_tokens_and_a_missing_one_is_named(tmp_path):
    printout, _ = made(pictured(tmp_path), parts="cards,tokens")
    fronts, backs, tokens, _ = pictures(printout, 1 / MM)[2:]
    assert area_of("axe", fronts) == pytest.approx(2 * 48 * 32, rel=0.1)
    assert area_of("ann", fronts) > 1000
    assert area_of("back", backs) == pytest.approx(3 * (61 * 82 - 45 * 8), rel=0.1)
    assert area_of("ann", tokens) > 80
    (warning,) = printout.warnings
    assert "lost.png" in warning


def test_a_redrawn_picture_is_a_change_and_the_same_one_in_another_folder_is_not(tmp_path):
    old, new = pictured(tmp_path / "old"), pictured(tmp_path / "new", axe=(9, 9, 9))
    assert reprinted(new, old) == ({"Cards": "Cache cards: 2"}, ["Cache cards: Old axe ×2"])


@pytest.mark.thorough
def test_the_zip_has_the_pictures_too(tmp_path):
    archive = zipfile.ZipFile(io.BytesIO(virtual_game(pictured(tmp_path)).content))
    files = {
        "axe": "cards/01-cache-cards/01-old-axe",
        "back": "decks/01-cache-cards-back",
        "ann": "tokens/01-heroes/01-ann",
    }
    for name, file in files.items():
        image = Image.open(archive.open(f"{file}.png")).convert("RGB")
        assert area_of(name, image) > image.width * image.height / 5
