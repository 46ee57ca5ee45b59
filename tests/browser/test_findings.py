import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import FIRST_COMPILE_MS, control, go_to, link_to


@pytest.mark.thorough
def test_from_a_finding_to_its_place_and_to_a_game(app, open_tab):
    page = open_tab(app, link_to("ooo", "findings", games=1000))
    expect(page.locator('.finding[data-kind="item"]')).to_contain_text("space gauntlet", timeout=FIRST_COMPILE_MS)
    expect(page.get_by_role("button", name="Check with better play").first).to_be_enabled()
    expect(page.locator(".vital")).to_have_count(4)

    board = control(page, "findings-side").locator("img")
    before = board.get_attribute("src")
    page.get_by_role("button", name="Show on the board").first.click()
    expect(board).not_to_have_attribute("src", before)

    page.get_by_role("button", name="Watch one of the few games with a duel").click()
    expect(page.locator(".viewer")).to_be_visible()
    go_to(page, "Findings")
    expect(control(page, "findings-verdict")).to_contain_text("findings, the most serious first")
