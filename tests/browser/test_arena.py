import re

import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import FIRST_COMPILE_MS, control, field, wait_until_drawn


@pytest.mark.thorough
def test_from_the_odds_through_a_fight_to_the_ledger(app, open_tab):
    page = open_tab(app, "arena")
    odds = page.locator(".arena-odds")
    expect(odds).to_contain_text(re.compile(r"10,000 fights.*Sveta wins\s*55\.0%"), timeout=FIRST_COMPILE_MS)
    expect(control(page, "bank")).to_contain_text("If Sveta wins, it gains 1. If Vova wins, it loses 1.")

    expect(field(page, "Sveta's stake")).to_have_value("8")
    labels = page.locator("[aria-label]").evaluate_all("all => all.map((each) => each.ariaLabel)")
    assert "Robber's share (%)" in labels
    assert not [label for label in labels if "\\" in label]

    page.get_by_role("tab", name="odds by tears").click()
    cells = control(page, "odds-map").locator(".nsewdrag")
    expect(cells).to_be_visible()
    wait_until_drawn(page)
    cells.click(position={"x": 4, "y": cells.bounding_box()["height"] - 4}, force=True)
    expect(odds).to_contain_text(re.compile(r"Sveta wins\s*66\.7%"))

    page.get_by_role("tab", name="Shot by shot").click()
    expect(page.locator(".viewer .heading")).to_have_text("Arena: Sveta against Vova, round 1")
    page.get_by_role("button", name="Last step").click()
    received = page.locator('.card[data-title="Bets"] td:nth-child(4)')
    expect(received.last).to_have_text(re.compile("gains|loses"))
    assert received.all_inner_texts() in (["16", "0", "22", "0", "gains 1"], ["0", "30", "0", "10", "loses 1"])
    page.locator(".viewer").scroll_into_view_if_needed()
    expect(received.last).to_be_in_viewport(ratio=0.9)
    page.reload()
    expect(received.last).to_have_text(re.compile("gains|loses"))
    page.get_by_role("button", name="Another fight").click()
    expect(page.locator(".viewer")).to_have_attribute("data-step", "0")
