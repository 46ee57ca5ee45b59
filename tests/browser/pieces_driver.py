"""Works the Pieces page as a designer would. Benchmarks use this too."""

import re

from playwright.sync_api import expect

from tests.browser.app_driver import control, wait_until_drawn


def big_card(page):
    return page.locator(".piece-tiles.single")


def press(page, key):
    wait_until_drawn(page)
    control(page, key).get_by_role("button").filter(visible=True).first.click()


def open_deck(page, kind):
    press(page, f"kind-{kind}")
    expect(control(page, f"kind-{kind}").locator('button[kind="primary"]')).to_be_visible()
    expect(control(page, "deck")).to_be_visible()
    wait_until_drawn(page)


def open_card(page, name):
    page.locator(".piece-tiles.deck").get_by_role("button", name=name, exact=True).click()
    expect(big_card(page)).to_be_visible()
    wait_until_drawn(page)


def add(page, kind, idea="Blank card"):
    """With no idea, the kind has no gallery."""
    open_deck(page, kind)
    press(page, "add-piece")
    if idea:
        open_card(page, idea)
    expect(big_card(page)).to_be_visible()


def remove_standard(page, kind):
    open_deck(page, kind)
    press(page, "no-standard")
    expect(control(page, "restore-standard")).to_be_visible()


def fill(page, label, text, then_reads=None):
    """Type into a field of the form, and wait until the card shows it."""
    wait_until_drawn(page)
    field = control(page, "piece-form").get_by_label(label, exact=True).filter(visible=True).last
    field.fill(str(text))
    field.press("Enter")
    expect(big_card(page)).to_contain_text(re.compile(re.escape(str(then_reads or text)), re.IGNORECASE))
