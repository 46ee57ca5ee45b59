"""Only a browser shows whether the grid hands on what is pasted into it."""

from playwright.sync_api import expect

from tests.browser.test_design_editors import ROW_HEIGHT, open_editor


def paste_over_crown(page, panel, text):
    grid = panel.locator(".dvn-scroller")
    grid.hover()
    grid.click(position={"x": 60, "y": ROW_HEIGHT * 2.5}, delay=50)
    expect(panel.get_by_test_id("glide-cell-1-1")).to_have_attribute("aria-selected", "true")
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("Control+v")


def test_a_pasted_row_is_read_in_any_letter_case_or_refused(app, open_tab):
    page = open_tab(app, permissions=["clipboard-read", "clipboard-write"])
    panel = open_editor(page, "Cache cards")
    expect(panel.get_by_test_id("glide-cell-1-1")).to_have_text("Crown")
    paste_over_crown(page, panel, "Small purse\tgems\t2")
    expect(panel.get_by_test_id("glide-cell-2-1")).to_have_text("Gems")
    expect(panel.get_by_test_id("glide-cell-3-1")).to_have_text("2")
    paste_over_crown(page, panel, "Small purse\tGems\t2.5")
    expect(panel).to_contain_text('not "2.5"')
    page.reload()
    expect(open_editor(page, "Cache cards")).to_contain_text('not "2.5"')
