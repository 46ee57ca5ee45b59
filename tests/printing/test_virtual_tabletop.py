"""Reads back the zip of pictures for a virtual tabletop."""

import io
import json
import zipfile
from functools import cache

import numpy as np
import pytest
from PIL import Image

from tests.designs import HANDBOOK, card, design_of
from workbench.cli.main import main
from workbench.files.writing import is_portable
from workbench.printing.components import components_of
from workbench.printing.virtual_tabletop import sheet_shape, virtual_game

NAMES = ("../../up", "CON", "a/b:c?", "A B C", "???", "Щ" * 100, "龍")
DESIGN = design_of(
    top="standard_items = false",
    rest=HANDBOOK
    + "".join(card("gems = 2", name) for name in NAMES)
    + card("gems = 1\ncopies = 32", "Many")
    + card("gems = 3\ncopies = 32", "More")
    + '[[heroes]]\nname = "Ann"\n[[heroes]]\nname = "Bob"\n[[opponents]]\nname = "Rat"\ntears = 1\n',
)


@cache
def exported():
    made = virtual_game(DESIGN)
    return made, zipfile.ZipFile(io.BytesIO(made.content))


@cache
def picture(name):
    return Image.open(io.BytesIO(exported()[1].read(name))).convert("RGB")


def small(image):
    return np.asarray(image.resize((63, 88), Image.Resampling.BOX), dtype=float)


def test_every_count_of_cards_has_a_sheet_of_at_most_10_by_7_with_room_for_the_back():
    for cards in range(1, 70):
        columns, rows = sheet_shape(cards)
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and columns * rows > cards


def test_the_sheets_hold_each_copy_in_order_and_the_back_last_as_the_note_says():
    made, archive = exported()
    deck, note = components_of(DESIGN).decks[0], archive.read("README.txt").decode()
    singles = [name for name in made.files if name.startswith("cards/01-")]
    wanted = [name for name, each in zip(singles, deck.cards, strict=True) for _ in range(each.copies)]
    sheets = [sheet for sheet in made.sheets if sheet.file.startswith("decks/01-")]
    assert [(sheet.columns, sheet.rows, sheet.cards) for sheet in sheets] == [(10, 7, 69), (3, 2, 3)]
    known, found = {name: small(picture(name)) for name in (*singles, sheets[0].back)}, []
    for sheet in sheets:
        assert f"{sheet.file}: {sheet.columns} columns, {sheet.rows} rows, {sheet.cards} cards" in note
        image = picture(sheet.file)
        (width, spare), (height, more) = divmod(image.width, sheet.columns), divmod(image.height, sheet.rows)
        assert (spare, more) == (0, 0) and max(image.size) <= 4096
        for place in (*range(sheet.cards), sheet.columns * sheet.rows - 1):
            x, y = place % sheet.columns * width, place // sheet.columns * height
            seen = small(image.crop((x, y, x + width, y + height)))
            found.append(min(known, key=lambda name: np.square(known[name] - seen).sum()))
        assert found.pop() == sheet.back
    assert found == wanted


def test_any_name_gives_a_safe_file_of_its_own():
    made, archive = exported()
    assert archive.namelist() == list(made.files)
    assert len({name.casefold() for name in made.files}) == len(made.files)
    assert all(is_portable(part) and part[0] != "." for name in made.files for part in name.split("/"))
    assert max(map(len, made.files)) < 120
    (warning,) = made.warnings
    assert "U+9F8D" in warning


def test_a_board_is_whole_cells_with_a_border_of_one_and_a_token_has_its_other_side():
    made, archive = exported()
    for board, name in zip(
        components_of(DESIGN).boards, (n for n in made.files if n.startswith("boards/")), strict=True
    ):
        columns, rows = board.grid.width + 2, board.grid.height + 2
        cell = picture(name).width // columns
        assert picture(name).size == (columns * cell, rows * cell)
        assert f"{name}: {columns} columns, {rows} rows, {cell} pixels a cell" in archive.read("README.txt").decode()
    assert picture("tokens/01-heroes/01-ann.png").size == (256, 256)
    assert picture("tokens/01-heroes/01-ann.png") != picture("tokens/01-heroes/02-bob.png")


@pytest.mark.thorough
def test_the_command_writes_a_skirmish_with_wounded_sides(tmp_path, capsys):
    path = tmp_path / "game.zip"
    assert main(["export", "legend", "-o", str(path), "--map", "main"]) != 0
    assert not path.exists()
    assert main(["export", "legend", "-o", str(path), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert facts["files"] == zipfile.ZipFile(path).namelist()
    assert any(name.endswith("-orc.back.png") for name in facts["files"])
    assert len(facts["sheets"]) == 4
