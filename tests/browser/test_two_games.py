import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import (
    control,
    go_to,
    move_slider,
    open_menu,
    pick_option,
    wait_for_all_games,
    wait_until_drawn,
)


def switch_to(page, design):
    wait_until_drawn(page)
    pick_option(control(page, "design").get_by_role("combobox"), design, exact=True)


def expect_pages(page, present, absent):
    links = open_menu(page, "Balance")
    expect(links.filter(has_text=present, visible=True).first).to_be_visible()
    expect(links.filter(has_text=absent)).to_have_count(0)
    page.keyboard.press("Escape")
    wait_until_drawn(page)
    expect(page.get_by_test_id("stException")).to_have_count(0)


@pytest.mark.thorough
def test_each_games_own_pages_come_and_go_with_its_designs(app, open_tab):
    page = open_tab(app, "statistics")
    wait_for_all_games(page)
    expect_pages(page, "Arena", "Odds")

    switch_to(page, "legend")
    expect_pages(page, "Odds", "Arena")
    go_to(page, "Odds")
    expect(page.locator('.verdict[data-reading="best"]')).to_contain_text("loses 4.6%, ties 16.7% and wins 78.7%")
    page.get_by_role("tab", name="Dice against armour").click()
    one_die = page.locator('[data-grid="hit"] td[title]').first
    expect(one_die).to_have_text("16.7%")
    move_slider(page, "rule-shot.hit", 0.5)
    expect(one_die).to_have_text("50.0%")

    switch_to(page, "ooo")
    expect(page.get_by_test_id("stMain")).to_contain_text("The Odds page is for Fantasy Skirmish")
    expect_pages(page, "Arena", "Odds")
    go_to(page, "Statistics")
    expect(page.locator('[data-figure="home_gap"]')).to_be_visible()
