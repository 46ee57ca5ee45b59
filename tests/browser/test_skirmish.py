"""A skirmish in Chromium: its armies are edited, its statistics follow, and a battle is stepped through."""

import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import control, go_to, headline_values, link_to, wait_for_all_games, wait_until_drawn
from tests.browser.board_driver import (
    board,
    choose_overlay,
    drag,
    middle,
    paint,
    rows,
    start_painting,
    wait_until_still,
)
from tests.browser.file_menu import answer, choose, expect_design
from tests.browser.pieces_driver import big_card, open_card, open_deck
from tests.browser.replay_driver import open_bots_game, press


def new_skirmish(page, model):
    choose(page, "New…")
    control(page, "new-game").get_by_text("Fantasy Skirmish").click()
    control(page, "new-model-skirmish").get_by_text(model, exact=True).click()
    wait_until_drawn(page)
    answer(page, "Create")
    expect_design(page, "My board (new)")
    expect(control(page, "board-mode")).to_contain_text("Place")
    wait_until_still(page)


def pick(page, key, words):
    control(page, key).get_by_text(words, exact=True).click()
    expect(control(page, key).get_by_role("radio", name=words, exact=True)).to_be_checked()
    wait_until_drawn(page)


def start_placing(page):
    pick(page, "board-mode", "Place")
    expect(page.locator(".board-totals")).to_be_visible()
    return page.locator(".board-totals")


def tip_at(page, cell):
    page.mouse.move(*middle(page, cell))
    return board(page).locator(".tip")


@pytest.mark.thorough
def test_editing_an_army_moves_the_statistics_and_the_battle(app, open_tab):
    page = open_tab(app, link_to("legend", games=1000))
    new_skirmish(page, "A copy of legend")
    go_to(page, "Statistics")
    wait_for_all_games(page, 1000)
    before = headline_values(page)

    go_to(page, "Board")
    totals = start_placing(page)
    for _ in range(4):
        drag(page, "H12")
    for key in ("Control+z", "Control+z", "Control+y"):
        page.keyboard.press(key)
    rows(page)
    expect(totals).to_contain_text("Horde: 324 points")
    go_to(page, "Pieces")
    open_deck(page, "armies")
    open_card(page, "Horde")
    expect(big_card(page)).to_be_visible()
    count = control(page, "piece-form").get_by_label("Count", exact=True).first
    count.fill("9")
    count.press("Enter")
    expect(big_card(page)).to_contain_text("372 points")

    go_to(page, "Statistics")
    wins = page.locator(".headline").filter(has_text="Wins for Horde")
    expect(wins.locator(".change")).to_contain_text("more than noise")
    wait_for_all_games(page, 1000)
    assert headline_values(page) != before
    assert wins.locator(".change").inner_text().startswith("+")

    go_to(page, "Replay")
    start = open_bots_game(page, 1, 1)
    expect(page.locator('.card[data-title="Horde"]')).to_contain_text("372 of 372")
    page.get_by_label("Step by").select_option("phase")
    steps = [press(page, "Next")["step"] for _ in range(3)]
    assert start["step"] < steps[0] < steps[1] < steps[2]
    assert "in round" in press(page, "Last step")["heading"]


@pytest.mark.thorough
def test_a_blank_table_is_painted_manned_and_surveyed(page):
    new_skirmish(page, "A blank board")
    start_painting(page)
    paint(page, "#", "D2")
    assert rows(page)[1] == "...#" + "." * 20

    totals = start_placing(page)
    drag(page, "B2")
    drag(page, "B2")
    drag(page, "D2")
    expect(board(page).locator(".refusal")).to_contain_text("blocked by cover")
    pick(page, "hand-seat", "Orange")
    drag(page, "M9")
    expect(totals).to_contain_text("Orange: 8 points")
    pick(page, "hand", "Move")
    drag(page, "M9")
    drag(page, "B6")
    expect(tip_at(page, "B6")).to_contain_text("Orange: Swordsman")
    pick(page, "hand", "Remove")
    drag(page, "B2")
    expect(totals).to_contain_text("Blue: 8 points")
    expect(page.locator(".board-problems")).to_have_text("No problems found.")

    pick(page, "board-mode", "Look")
    choose_overlay(page, "Threats to a unit")
    expect(tip_at(page, "B6")).to_contain_text("It can fight after 3 steps (9 cm), on a roll of 3 or more")
    go_to(page, "Pieces")
    open_deck(page, "armies")
    expect(page.get_by_text("Orange: 8 points").first).to_be_visible()
