import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import control
from tests.browser.board_driver import rows


def open_editor(page, title):
    page.get_by_role("tab", name="Size and names").click()
    control(page, "design-editors").get_by_role("tab", name=title).click()
    return control(page, "design-editors").get_by_role("tabpanel", name=title)


@pytest.mark.thorough
def test_cutting_off_a_card_s_cell_asks_first(page):
    panel = open_editor(page, "Worlds")
    rows = control(page, "map-rows").locator("input")
    rows.fill("15")
    rows.press("Enter")
    panel.get_by_role("button", name="Resize").click()
    expect(panel).to_contain_text('"Islet in the lake" names E19')
    panel.get_by_role("button", name="Resize anyway").click()
    expect(page.locator(".board-problems")).to_contain_text("E19 (removed)")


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
