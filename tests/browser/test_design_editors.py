import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import control
from tests.browser.board_driver import rows

ROW_HEIGHT = 35


def open_editor(page, title):
    page.get_by_role("tab", name="Size and names").click()
    control(page, "design-editors").get_by_role("tab", name=title).click()
    return control(page, "design-editors").get_by_role("tabpanel", name=title)


def type_in_cell(page, panel, row, column, text, *, from_list=False):
    """Rows and columns count from 1. The columns' widths follow their content, so the arrow keys find the cell."""
    grid = panel.locator(".dvn-scroller")
    expect(grid).to_be_visible()
    grid.click(position={"x": 60, "y": ROW_HEIGHT * 1.5}, delay=50)
    expect(panel.get_by_test_id("glide-cell-1-0")).to_have_attribute("aria-selected", "true")
    for key in ["ArrowDown"] * (row - 1) + ["ArrowRight"] * (column - 1):
        page.keyboard.press(key, delay=100)
    expect(panel.get_by_test_id(f"glide-cell-{column}-{row - 1}")).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Enter", delay=50)
    field = page.locator("#portal").locator("input, textarea")
    field.fill(text)
    for _ in range(1 + from_list):
        field.press("Enter", delay=50)
    expect(field).to_have_count(0)


def test_a_table_keeps_a_bad_row_as_a_draft_and_follows_undo(page):
    panel = open_editor(page, "Portal cards")
    expect(panel).to_contain_text("counting copies: 9")
    type_in_cell(page, panel, 1, 3, "600")
    expect(panel).to_contain_text('from 0 to 512, not "600"')

    expect(open_editor(page, "Names")).to_contain_text("Name of the design")
    panel = open_editor(page, "Portal cards")
    expect(panel.get_by_test_id("glide-cell-3-0")).to_have_text("600")
    type_in_cell(page, panel, 1, 3, "5")
    expect(panel).to_contain_text("counting copies: 12")

    control(page, "undo").get_by_role("button").first.click()
    expect(panel).to_contain_text("counting copies: 9")
    expect(panel.get_by_test_id("glide-cell-3-0")).to_have_text("2")


@pytest.mark.thorough
def test_a_new_row_joins_the_design_once_it_is_complete(page):
    panel = open_editor(page, "Portal cards")
    expect(panel).to_contain_text("counting copies: 9")
    panel.locator(".dvn-scroller").click(position={"x": 100, "y": ROW_HEIGHT * 7.5})
    field = page.locator("#portal textarea")
    field.fill("Back door")
    field.press("Enter", delay=50)
    expect(panel).to_contain_text('Row 7 ("Back door") has nothing under "Leads to"')
    type_in_cell(page, panel, 7, 2, "c7")
    expect(panel).to_contain_text("counting copies: 10")
    expect(panel.get_by_test_id("glide-cell-2-6")).to_have_text("C7")


@pytest.mark.thorough
def test_a_card_takes_flavour_text_and_an_icon_from_the_list(page):
    panel = open_editor(page, "Portal cards")
    type_in_cell(page, panel, 1, 4, "crow", from_list=True)
    expect(panel.get_by_test_id("glide-cell-4-0")).to_have_text("crown")
    type_in_cell(page, panel, 2, 5, "Damp.")
    expect(panel.get_by_test_id("glide-cell-5-1")).to_have_text("Damp.")
    control(page, "undo").get_by_role("button").first.click()
    expect(panel.get_by_test_id("glide-cell-5-1")).to_contain_text("fog")
    expect(panel.get_by_test_id("glide-cell-4-0")).to_have_text("crown")


@pytest.mark.thorough
def test_cutting_off_a_card_s_cell_asks_first(page):
    panel = open_editor(page, "Worlds")
    rows = control(page, "map-rows").locator("input")
    rows.fill("15")
    rows.press("Enter")
    panel.get_by_role("button", name="Resize").click()
    expect(panel).to_contain_text('"Islet in the lake" names E19')
    panel.get_by_role("button", name="Resize anyway").click()
    expect(open_editor(page, "Portal cards").get_by_test_id("glide-cell-2-5")).to_have_text("E19 (removed)")


@pytest.mark.thorough
@pytest.mark.parametrize("typed", ["999", ""])
def test_a_resize_with_one_invalid_field_is_refused_whole(page, typed):
    open_editor(page, "Worlds")
    before = rows(page)
    control(page, "map-columns").locator("input").fill("15")
    control(page, "map-rows").locator("input").fill(typed)
    control(page, "resize-map").get_by_role("button").click()
    expect(control(page, "edit-messages")).to_contain_text("columns and rows")
    assert rows(page) == before
