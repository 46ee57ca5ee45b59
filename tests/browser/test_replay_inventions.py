"""Playing a designer's own things by hand, on the Replay page in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.replay_driver import press, shown
from tests.designs import design_text

THINGS = """
[items.pie]
name = "Apple pie"
price = 3
stock = 2
does = "when used: gain 5 tears, discard this"

[[heroes]]
name = "Night Owl"
attack = 1
items = ["pie", "canoe"]
does = ["at turn start: gain d6 gems", "when used, once a game: choose: pay 2 gems, go to shop; a rival skips 1 turn"]

[[heroes]]
name = "Stretch"
steps = 1

[[heroes]]
name = "Wisp"
"""


@pytest.mark.thorough
def test_a_turn_is_started_and_things_are_used_chosen_and_picked_with_buttons(start_app, open_tab, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(design_text("1...x\n..$..\n3x..2", rest=THINGS), encoding="utf-8")
    page = open_tab(start_app(path), "replay")
    shown(page)
    press(page, "New script")
    page.get_by_role("textbox", name="Script", exact=True).fill('hero "Night Owl"\nhero Stretch\nhero Wisp\n')
    shown(page)
    press(page, "Events")
    press(page, "Play on from here")
    page.get_by_label("Dictate dice").fill("4")
    press(page, "Start the turn")
    sheet = page.locator('.card[data-title="Night Owl"]')
    expect(sheet).to_contain_text("Gems 14")
    press(page, "Apple pie: Gain 5 tears, discard this.")
    page.get_by_role("button", name="Power: Choose one").click()
    expect(page.locator(".prompt")).to_contain_text("Night Owl: choose one.")
    press(page, "2) A rival of your choice skips 1 turn")
    assert press(page, "Pick Wisp")["text"].endswith('"Night Owl" choose 2\n"Night Owl" pick Wisp\n')
    expect(sheet).to_contain_text("(Used up.)")
    expect(page.locator('.card[data-title="Wisp"]')).to_contain_text("skips 1 turn")
