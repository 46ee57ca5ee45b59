"""Works the board component with a real mouse. Benchmarks use this too."""

from playwright.sync_api import expect

from engine.common.grid import parse_cell
from tests.browser.app_driver import FIRST_COMPILE_MS, control, pick_option

_MIDDLE = """(box, [name, column, row]) => {
  const { viewport } = box.board;
  const frame = viewport.sheet.getBoundingClientRect();
  const [x, y] = viewport.corner([viewport.maps.findIndex((map) => map.name === name), column, row]);
  return [frame.left + (x + 16) * viewport.scale, frame.top + (y + 16) * viewport.scale];
}"""


def board(page):
    return page.locator(".board[data-drawn]")


def middle(page, cell):
    return board(page).evaluate(_MIDDLE, list(parse_cell(cell)))


def drag(page, *cells, button="left"):
    """One jump of the mouse from each cell to the next, with no waiting for the app."""
    first, *others = [middle(page, cell) for cell in cells]
    page.mouse.move(*first)
    page.mouse.down(button=button)
    for point in others:
        page.mouse.move(*point)
    page.mouse.up(button=button)


def paint(page, keys, *cells):
    """Press the keys of a tool or a symbol, and drag."""
    for key in keys:
        page.keyboard.press(key)
    drag(page, *cells)


def rows(page, number=0):
    """A map as Python holds it, once every stroke has been dealt with."""
    expect(board(page)).to_have_attribute("data-waiting", "0")
    return board(page).evaluate("(box, number) => box.board.data.maps[number].rows", number)


def start_painting(page):
    control(page, "board-mode").get_by_text("Paint").click()
    expect(page.locator(".palette")).to_be_visible()
    wait_until_still(page)


def choose_overlay(page, title):
    pick_option(control(page, "overlay").get_by_role("combobox"), title)


def wait_until_still(page):
    """Until the overlay and the problems are up to date."""
    page.wait_for_function(
        "({ board }) => !board.outbox.waiting.length && board.data.pollSeconds !== 0 && !board.data.stale",
        arg=board(page).element_handle(),
        timeout=FIRST_COMPILE_MS,
    )
