import re

import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import control, go_to, wait_for_all_games, wait_until_drawn


@pytest.mark.thorough
def test_a_click_on_a_bar_opens_a_game_that_it_counts(app, open_tab):
    page = open_tab(app, "statistics")
    wait_for_all_games(page)
    wait_until_drawn(page)
    control(page, "chart-wins_by_home").locator(".bars .point").nth(2).click(force=True)

    page.get_by_role("button", name="Last step").click()
    third_hero = page.locator(".viewer .card").nth(2).get_attribute("data-title")
    expect(page.locator(".viewer .heading")).to_have_text(re.compile(f"^{third_hero} wins"))

    go_to(page, "Statistics")
    wait_for_all_games(page)
    wait_until_drawn(page)
    assert "/statistics" in page.url, "a click counts only once"
