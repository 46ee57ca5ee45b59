"""Works the Replay page as a designer would. Benchmarks use this too."""

import re

from playwright.sync_api import expect

from engine.common.grid import Cell
from tests.browser.app_driver import FIRST_COMPILE_MS
from tests.browser.board_driver import board, middle


def viewer(page):
    return page.locator(".viewer")


def shown(page):
    """What Python last sent, once it has dealt with everything that was done."""
    expect(viewer(page)).to_have_attribute("data-step", re.compile("."), timeout=FIRST_COMPILE_MS)
    page.wait_for_function(
        "({ viewer }) => !viewer.editor.timer && !viewer.board.outbox.waiting.length",
        arg=viewer(page).element_handle(),
        timeout=FIRST_COMPILE_MS,
    )
    expect(board(page)).to_be_visible()
    return viewer(page).evaluate("({ viewer }) => ({ ...viewer.data, board: null })")


def press(page, name):
    viewer(page).get_by_role("button", name=name, exact=True).click()
    return shown(page)


def choose_script(page, title):
    shown(page)
    page.get_by_label("Script or game").select_option(title)
    return shown(page)


def open_bots_game(page, seed, number):
    shown(page)
    press(page, "Bots' game")
    viewer(page).get_by_label("Seed").fill(str(seed))
    viewer(page).get_by_label("Game number").fill(str(number))
    return press(page, "Open")


def cell_name(cell):
    return str(Cell(*cell))


def click_cell(page, cell):
    page.mouse.click(*middle(page, cell_name(cell)))
    return shown(page)


def sheet_rows(page, title):
    rows = page.locator(f'.card[data-title="{title}"] tr').all()
    return [row.locator("td").all_inner_texts() for row in rows[1:]]
