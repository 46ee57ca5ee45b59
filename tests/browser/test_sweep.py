import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import FIRST_COMPILE_MS, control, pick_option, wait_until_drawn


@pytest.mark.thorough
def test_a_click_adopts_a_point_and_can_be_undone(app, open_tab):
    page = open_tab(app, "sweep")
    start, chart = control(page, "sweep-start").get_by_role("button"), page.locator(".live-chart")
    expect(start).to_have_text("Sweep 21 points")
    wait_until_drawn(page)
    pick_option(control(page, "sweep-games").get_by_role("combobox"), "200", exact=True)
    wait_until_drawn(page)
    start.click()
    expect(chart.locator(".point")).to_have_count(21, timeout=FIRST_COMPILE_MS)
    expect(page.get_by_test_id("stProgress")).to_have_count(0)
    wait_until_drawn(page)

    expect(chart).to_contain_text("present: 10")
    chart.locator(".point").first.click(force=True)
    expect(chart).to_contain_text("present: 0")
    control(page, "sweep-undo").get_by_role("button").click()
    expect(chart).to_contain_text("present: 10")
