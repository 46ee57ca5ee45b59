"""The Replay page in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import FIRST_COMPILE_MS, SCREEN, go_to
from tests.browser.replay_driver import choose_script, click_cell, open_bots_game, press, sheet_rows, shown


@pytest.fixture
def page(app, open_tab):
    return open_tab(app, "replay")


def received(page):
    return {row[0]: row[3] for row in sheet_rows(page, "Bets")}


def test_stepping_both_ways_through_the_worked_example_of_bets(page):
    choose_script(page, "bets-sveta-wins")
    for _ in range(9):
        page.keyboard.press("ArrowRight")
    assert shown(page)["step"] == 9
    assert received(page) == {"Sveta": "16", "Vova": "0", "Misha": "22", "Kolya": "0", "The bank": "gains 1"}
    expect(page.locator(".event.news")).to_contain_text("Q11")
    assert press(page, "Back")["heading"].startswith("Arena")
    assert set(received(page).values()) == {""}
    assert press(page, "First step")["step"] == 0
    expect(page.locator('.card[data-title="Sveta"]')).to_contain_text("Gems 20")

    choose_script(page, "bets-vova-wins")
    page.get_by_label("Timeline").fill("8")
    shown(page)
    assert received(page) == {"Sveta": "0", "Vova": "30", "Misha": "0", "Kolya": "10", "The bank": "loses 1"}
    box = page.locator(".viewer").bounding_box()
    assert box["y"] + box["height"] <= SCREEN["height"]

    expect(page.locator(".card.secret")).to_have_count(0)
    page.get_by_label("Hidden things").check()
    expect(page.locator('.card[data-title="Cache deck"]')).to_have_count(1)


def test_a_broken_script_is_mended_kept_over_a_refresh_and_saved(page):
    shown(page)
    press(page, "New script")
    editor = page.get_by_role("textbox", name="Script", exact=True)
    editor.fill("hero Света\nhero <b>Vova</b>\nСвета move C4 dice=3\nСвета end\n<b>Vova</b> move A1 dice=2")
    broken = shown(page)
    assert (broken["last"], broken["step"]) == (2, 2)
    expect(page.locator(".mistake")).to_contain_text("Line 5")
    expect(page.locator(".mistake")).to_contain_text("<b>Vova</b> may go to")
    expect(page.locator(".line-mark.wrong")).to_have_attribute("data-line", "5")

    legal = broken["error"]["text"].split("may go to: ")[1].split()[0]
    page.locator(".mistake").click()
    page.keyboard.type(f"<b>Vova</b> move {legal} dice=2")
    page.keyboard.press("ArrowLeft")  # It moves the caret, and not the game.
    mended = shown(page)
    assert (mended["error"], mended["step"]) == (None, 3)

    go_to(page, "Board")
    expect(page.locator(".viewer")).to_have_count(0)
    go_to(page, "Replay")
    expect(editor).to_have_value(mended["text"])
    page.reload()
    expect(editor).to_have_value(mended["text"])

    page.get_by_label("Name in the design").fill("my scene")
    assert {"title": "my scene", "saved": True, "holdsWork": False} in press(page, "Save")["scripts"]
    with page.expect_download() as download:
        press(page, "Download this script")
    page.locator(".viewer input[type=file]").set_input_files(
        {"name": "again.txt", "mimeType": "text/plain", "buffer": download.value.path().read_bytes()}
    )
    expect(page.get_by_label("Script or game")).to_have_value("again")
    expect(editor).to_have_value(mended["text"])


def test_a_recorded_game_is_branched_and_played_on(page):
    original = open_bots_game(page, 0, 3)
    expect(page.locator(".chances")).to_have_attribute("data-done", "true", timeout=FIRST_COMPILE_MS)
    page.locator(".plot").click()
    middle = shown(page)
    assert middle["step"] in [point["step"] for point in middle["chances"]["points"][1:-1]]
    expect(page.locator(".chances")).to_contain_text("400 games, with 95% intervals")

    press(page, "First step")
    press(page, "Play on from here")
    page.get_by_label("Dictate dice").fill("9")
    press(page, "Roll and walk")
    expect(page.locator(".refusal")).to_contain_text("cannot show 9")
    page.get_by_label("Dictate dice").fill("3")
    rolled = press(page, "Roll and walk")
    choice = rolled["play"]["choices"][0]
    moved = click_cell(page, choice["cells"][0])
    assert f"{choice['line']} dice=3" in moved["text"]
    assert moved["last"] > 4, "the bots have played"
    assert press(page, "Undo")["text"] == rolled["text"]
    assert press(page, "Bots finish")["play"]["actor"] is None
    assert choose_script(page, original["title"])["text"] == original["text"]
