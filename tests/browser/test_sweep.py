from playwright.sync_api import expect

from tests.browser.app_driver import FIRST_COMPILE_MS, control, wait_until_drawn


def test_a_click_adopts_a_point_of_a_stopped_sweep_and_can_be_undone(app, open_tab):
    page = open_tab(app, "sweep")
    start = control(page, "sweep-start").get_by_role("button")
    expect(start).to_have_text("Sweep 21 points")
    wait_until_drawn(page)
    start.click()
    first_point = page.locator(".live-chart .point").first
    expect(first_point).to_be_visible(timeout=FIRST_COMPILE_MS)
    control(page, "sweep-quest-stop").get_by_role("button").click()
    expect(page.get_by_text("What was finished is shown below.")).to_be_visible()
    wait_until_drawn(page)

    expect(page.locator(".live-chart")).to_contain_text("present: 10")
    first_point.click(force=True)
    expect(page.locator(".live-chart")).to_contain_text("present: 0")
    control(page, "sweep-undo").get_by_role("button").click()
    expect(page.locator(".live-chart")).to_contain_text("present: 10")
