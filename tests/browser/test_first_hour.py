"""A designer's first hour with each game: change the board, find the flaw, watch it, tune, compare, share and print.

With `FIRST_HOUR_PICTURES=FOLDER`, it runs on every screen and theme, and saves a picture of each step.
"""

import os
import re
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import FIRST_COMPILE_MS, SCREEN, control, link_to, pick_option, wait_until_drawn
from tests.browser.board_driver import board, drag, paint, rows, start_painting, wait_until_still
from tests.browser.replay_driver import press, shown
from workbench.app.history.baselines import AS_OPENED

PICTURES = os.environ.get("FIRST_HOUR_PICTURES")
SCREENS = {"wide": SCREEN, "narrow": {"width": 420, "height": 860}}
EVERY_WALK = list(product(("ooo", "legend"), SCREENS, ("light", "dark")))
#: The quest's own walks are in test_own_game.py, test_painter.py and test_findings.py.
HARDEST_WALK = ("legend", "narrow", "dark")
SLOW_PLAYERS = 110  # seconds a turn
FLAWS = {"ooo": "length", "legend": "seat"}
STICKING_OUT = """() => [...document.querySelectorAll('[data-testid="stMain"] :is(button, h3, img, input)')]
  .filter((one) => one.checkVisibility() && !one.closest('[role="tablist"], table, [data-testid="stDataFrame"]'))
  .filter((one) => one.getBoundingClientRect().right > innerWidth).map((one) => one.outerHTML.slice(0, 200))"""


def expect_board_to_fill(page, share):
    """Of the screen's width. The board is fitted a frame after its room changes."""
    sheet = board(page).locator(".sheet").element_handle()
    page.wait_for_function("([sheet, share]) => sheet.offsetWidth > share * innerWidth", arg=[sheet, share])


def change_the_board(page, design):
    if design == "ooo":
        start_painting(page)
        paint(page, "#", "J10", "K10")
        assert rows(page)[9].startswith("##.......##.")
    else:
        control(page, "board-mode").get_by_text("Place").click()
        expect(page.locator(".board-totals")).to_be_visible()
        wait_until_still(page)
        for _ in range(7):
            drag(page, "H12")
        expect(page.locator(".board-totals")).to_contain_text("Horde: 356 points")
    wait_until_still(page)


@pytest.mark.thorough
@pytest.mark.parametrize(("design", "screen", "theme"), EVERY_WALK if PICTURES else [HARDEST_WALK])
def test_from_the_first_screen_to_the_printed_game(design, screen, theme, app, open_tab):
    page = open_tab(
        app, link_to(design, games=1000, seconds_per_turn=SLOW_PLAYERS), viewport=SCREENS[screen], color_scheme=theme
    )

    def look(step):
        if PICTURES:
            page.wait_for_timeout(1000)
            page.screenshot(path=Path(PICTURES, f"{design}-{screen}-{theme}-{step}.png"))
        assert page.get_by_test_id("stException").count() == 0
        assert page.evaluate(STICKING_OUT) == []

    def click(name, within=page):
        within.get_by_role("button", name=name).first.click()

    def download(name):
        with page.expect_download() as started:
            click(re.compile(name))
        return started.value.path().read_bytes()

    expect(board(page)).to_be_visible(timeout=FIRST_COMPILE_MS)
    wait_until_still(page)
    expect_board_to_fill(page, 1 / 2)
    look("1-board")
    change_the_board(page, design)
    look("2-changed")

    click("Find what is wrong")
    expect(control(page, "findings-better-play").locator("button").first).to_be_enabled(timeout=FIRST_COMPILE_MS)
    flaw = page.locator(f'.finding[data-kind="{FLAWS[design]}"]')
    card = page.get_by_test_id("stVerticalBlock").filter(has=flaw).last
    look("3-findings")

    click("Watch", card)
    shown(page)
    assert press(page, "Next")["step"] > 0
    expect_board_to_fill(page, 1 / 3)
    look("4-replay")

    page.go_back()
    click("Find a fix", card)
    expect(page.get_by_role("button", name="Apply to my design")).to_be_visible(timeout=FIRST_COMPILE_MS)
    look("5-fix")
    click("Apply to my design")
    expect(control(page, "fix-applied")).to_contain_text("Applied.")
    look("6-applied")

    click("See what it did")
    expect(page.get_by_test_id("stMain")).to_contain_text("really changed, in 1,000 games")
    wait_until_drawn(page)
    look("7-compared")
    assert page.locator(".comparison.figures .wide").evaluate("(table) => table.scrollWidth <= table.clientWidth")

    click("Send a report, or print the game")
    pick_option(control(page, "report-compare").get_by_role("combobox"), AS_OPENED)
    click("Make the report")
    assert b"really changed" in download(r"Download .*\.html")
    click("Make the PDF")
    assert download(r"Download .*\.pdf").startswith(b"%PDF")
    look("8-shared")
