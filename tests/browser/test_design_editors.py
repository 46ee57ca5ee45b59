from playwright.sync_api import expect

from tests.browser.app_driver import control

ROW_HEIGHT = 35


def open_editor(page, title):
    page.get_by_role("tab", name="Size, names and tables").click()
    control(page, "design-editors").get_by_role("tab", name=title).click()
    return control(page, "design-editors").get_by_role("tabpanel", name=title)


def type_in_cell(page, panel, row, share, text):
    """Rows count from 1, and `share` is how far across the table the cell is."""
    grid = panel.locator(".dvn-scroller")
    expect(grid).to_be_visible()
    position = {"x": grid.bounding_box()["width"] * share, "y": ROW_HEIGHT * (row + 0.5)}
    field = page.locator("#portal").locator("input, textarea")
    grid.dblclick(position=position, delay=50)
    field.fill(text)
    field.press("Enter", delay=50)
    expect(field).to_have_count(0)


def test_a_table_keeps_a_bad_row_as_a_draft_and_follows_undo(page):
    panel = open_editor(page, "Portal cards")
    expect(panel).to_contain_text("counting copies: 9")
    type_in_cell(page, panel, 1, 0.9, "600")
    expect(panel).to_contain_text("from 0 to 512, not 600")

    expect(open_editor(page, "Names")).to_contain_text("Name of the design")
    panel = open_editor(page, "Portal cards")
    expect(panel.get_by_test_id("glide-cell-3-0")).to_have_text("600")
    type_in_cell(page, panel, 1, 0.9, "5")
    expect(panel).to_contain_text("counting copies: 12")

    control(page, "undo").get_by_role("button").first.click()
    expect(panel).to_contain_text("counting copies: 9")
    expect(panel.get_by_test_id("glide-cell-3-0")).to_have_text("2")


def test_a_new_row_joins_the_design_once_it_is_complete(page):
    panel = open_editor(page, "Portal cards")
    expect(panel).to_contain_text("counting copies: 9")
    panel.locator(".dvn-scroller").click(position={"x": 100, "y": ROW_HEIGHT * 7.5})
    field = page.locator("#portal textarea")
    field.fill("Back door")
    field.press("Enter", delay=50)
    expect(panel).to_contain_text('Row 7 ("Back door") has nothing under "Leads to"')
    type_in_cell(page, panel, 7, 0.55, "c7")
    expect(panel).to_contain_text("counting copies: 10")
    expect(panel.get_by_test_id("glide-cell-2-6")).to_have_text("C7")


def test_cutting_off_a_card_s_cell_asks_first(page):
    panel = open_editor(page, "Worlds")
    rows = control(page, "map-rows").locator("input")
    rows.fill("15")
    rows.press("Enter")
    panel.get_by_role("button", name="Resize").click()
    expect(panel).to_contain_text('"Islet in the lake" names E19')
    panel.get_by_role("button", name="Resize anyway").click()
    expect(open_editor(page, "Portal cards").get_by_test_id("glide-cell-2-5")).to_have_text("E19 (removed)")
