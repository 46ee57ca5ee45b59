"""In the browser alone: a game with none of the standard things is made, played by hand and printed."""

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser import file_menu, replay_driver
from tests.browser.app_driver import control, go_to, pick_option, wait_until_drawn
from tests.browser.board_driver import paint, rows, start_painting
from tests.browser.pieces_driver import add, big_card, fill, open_card, open_deck, press, remove_standard
from workbench.files.designs.reading import load_design

pytestmark = pytest.mark.thorough


def test_a_game_of_one_s_own_is_made_played_and_printed(page, tmp_path):
    file_menu.new_blank(page, 7, 5, "Honey run")
    start_painting(page)
    for symbol, cell in (("1", "A1"), ("2", "G5"), ("3", "A5"), ("4", "G1"), ("x", "C1"), ("x", "E5")):
        paint(page, symbol, cell)
    assert rows(page)[0] == "1.x...4"

    go_to(page, "Pieces")
    for kind in ("cards", "items", "opponents"):
        remove_standard(page, kind)
    add(page, "items")
    fill(page, "Name", "Honey")
    add(page, "cards")
    fill(page, "Name", "Full hive")
    fill(page, "Copies", 4)
    pick_option(control(page, "piece-form").get_by_role("combobox", name="Kept as an item"), "Honey")
    expect(big_card(page)).to_contain_text("Keep")
    fill(page, "Sentence", "lose 2 teras", "cannot")
    fill(page, "Sentence", "lose 2 tears")

    open_deck(page, "goals")
    open_card(page, "Bring handbook home")
    pick_option(control(page, "piece-form").get_by_role("combobox", name="Item"), "Honey")
    expect(big_card(page)).to_contain_text("Honey")

    open_deck(page, "items")
    open_card(page, "Honey")
    press(page, "delete-piece")
    expect(control(page, "refusal-box")).to_contain_text('named by the cache card "Full hive" and the goal')
    fill(page, "Name", "Royal jelly")

    remove_standard(page, "heroes")
    add(page, "heroes")
    fill(page, "Name", "Bear")
    press(page, "take-up-steps")
    expect(big_card(page)).to_contain_text("1 step longer")
    for number in (2, 3, 4):
        press(page, "copy-piece")
        expect(big_card(page)).to_contain_text(f"Bear {number}")
    page.reload()
    expect(big_card(page)).to_contain_text("Bear 4")

    file_menu.save_as(page, tmp_path / "honey.toml")
    saved = load_design(tmp_path / "honey.toml")
    assert ([item.id for item in saved.parts.items], saved.data()["goals"]) == (
        ["royal_jelly"],
        ["bring royal_jelly home"],
    )

    go_to(page, "Replay")
    replay_driver.shown(page)
    replay_driver.press(page, "New game")
    choice = replay_driver.press(page, "Roll and walk")["play"]["choices"][0]
    assert choice["line"] in replay_driver.click_cell(page, choice["cells"][0])["text"]
    assert replay_driver.press(page, "Bots finish")["play"]["actor"] is None
    expect(replay_driver.viewer(page)).to_contain_text("Royal jelly")

    go_to(page, "Share")
    wait_until_drawn(page)
    page.get_by_role("button", name="Make the PDF").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download honey.pdf").click()
    with pdfplumber.open(download.value.path()) as pdf:
        words = " ".join(each.extract_text() for each in pdf.pages).lower()
    assert "full hive" in words and "royal jelly" in words and "bear 4" in words
    assert not [word for word in ("handbook", "goose", "finn", "goblin") if word in words.replace("handbook quest", "")]
