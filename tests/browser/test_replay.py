"""The Replay page in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from engine.common.grid import parse_cell
from tests.browser.app_driver import FIRST_COMPILE_MS, SCREEN, go_to, link_to, pick_option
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


@pytest.mark.thorough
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
    page.keyboard.press("Enter")
    assert {"title": "my scene", "saved": True, "holdsWork": False} in shown(page)["scripts"]
    with page.expect_download() as download:
        press(page, "Download this script")
    page.locator(".viewer input[type=file]").set_input_files(
        {"name": "again.txt", "mimeType": "text/plain", "buffer": download.value.path().read_bytes()}
    )
    expect(page.get_by_label("Script or game")).to_have_value("again")
    expect(editor).to_have_value(mended["text"])


@pytest.mark.thorough
def test_a_recorded_game_is_branched_and_played_on(page):
    original = open_bots_game(page, 0, 3)
    expect(page.locator(".chances")).to_have_attribute("data-done", "true", timeout=FIRST_COMPILE_MS)
    page.locator(".plot").click()
    halfway = shown(page)
    assert halfway["step"] in [point["step"] for point in halfway["chances"]["points"][1:-1]]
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


SHOPPING = "hero A at=shop gems=99\nhero B\nhero C\nhero D\n" + "A buy tear\n" * 12
SQUEEZED = """(viewer) => [...viewer.querySelectorAll("button, select:not(.script-list)")].filter((each) => {
  const { right, bottom, width } = each.getBoundingClientRect();
  const covered = !each.contains(viewer.getRootNode().elementFromPoint(right - 6, bottom - 6));
  return width && (covered || each.scrollWidth > each.clientWidth || (each.options && width < 80));
}).map((each) => each.ariaLabel ?? each.textContent)"""


def slow_double_click(page, x, y):
    """The page answers the first half before the second comes."""
    page.mouse.move(x, y)
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        after = shown(page)
    return after


@pytest.mark.thorough
def test_shopping_by_hand_on_a_small_screen(app, open_tab):
    page = open_tab(app, link_to("ooo", "replay", {"move.die": 8}), viewport={"width": 1024, "height": 700})
    shown(page)
    press(page, "New script")
    page.get_by_role("textbox", name="Script", exact=True).fill(SHOPPING)
    shown(page)
    with page.expect_download() as download:
        press(page, "Download this script")
    assert download.value.path().read_text(encoding="utf-8") == f"set move.die=8\n{SHOPPING}"

    press(page, "Events")
    press(page, "Play on from here")
    expect(page.locator(".event").last).to_be_in_viewport(ratio=0.9)
    assert page.locator(".viewer").evaluate(SQUEEZED) == []

    elephant = page.get_by_role("button", name="war elephant").first.bounding_box()
    assert slow_double_click(page, elephant["x"] + 9, elephant["y"] + 9)["text"].endswith("tear\nA buy elephant\n")
    press(page, "Buy the Goose's secret (30 gems)")
    expect(page.locator(".card.secret")).to_be_in_viewport(ratio=0.9)


@pytest.mark.thorough
def test_a_design_with_no_scripts_has_nothing_to_save_or_delete(start_app, open_tab):
    page = open_tab(start_app(Path(__file__).parents[1] / "designs" / "small.toml"), "replay")
    shown(page)
    assert press(page, "Script")["scripts"] == []
    for name in ("Delete", "Save as", "Download this script"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_disabled()


BATTLE = """\
set magic.start_cards=0
place Horde Orc 3 at=P22
place Dwarves Dwarf at=T22
place Dwarves "Dwarf gunner" at=T22
Horde magic dice=6
Horde draw card=Fireball
Horde draw card="Stone skin"
"""


def switch_design(page, name, first_script):
    pick_option(page.get_by_test_id("stSidebar").get_by_role("combobox").first, name, exact=True)
    expect(page.get_by_label("Script or game")).to_contain_text(first_script, timeout=FIRST_COMPILE_MS)
    return shown(page)


@pytest.mark.thorough
def test_a_battle_is_played_by_clicking_and_kept_apart_from_the_quest(page):
    def click(cell):
        return click_cell(page, parse_cell(cell))

    def dictate(dice):
        page.get_by_label("Dictate dice").fill(dice)

    shown(page)
    switch_design(page, "legend", "a-group-moves")
    choose_script(page, "shots-and-healing")
    page.get_by_label("Step by").select_option("phase")
    assert [press(page, name)["step"] for name in ("Next", "Next", "Back")] == [1, 5, 1]

    press(page, "New script")
    page.get_by_role("textbox", name="Script", exact=True).fill(BATTLE)
    shown(page)
    press(page, "Events")
    press(page, "Play on from here")
    expect(page.locator(".card.secret")).to_contain_text("Fireball")
    expect(page.locator(".choices button")).to_have_count(3)
    press(page, "Fireball: an enemy takes a shot of 3 dice")
    expect(page.locator(".invited")).to_have_count(1)
    dictate("6 1")
    click("T22")
    page.get_by_role("button", name="Fireball on Dwarf-gunner1").click()
    shown(page)
    page.get_by_role("button", name="End the magic phase").dblclick()
    assert shown(page)["heading"] == "Round 1: Horde, manoeuvre"
    dictate("3")
    press(page, "Roll to move a unit")
    press(page, "Orc1")
    click("S22")
    press(page, "End the manoeuvre phase")
    dictate("6 2 1 1")
    click("T22")
    battle = shown(page)
    assert "Horde cast Fireball on Dwarf-gunner1 dice=6,1\n" in battle["text"]
    assert " to S22 without=Orc1 dice=3\n" in battle["text"]
    assert "with Dwarf1 dice=6,2,1,1\nDwarves flee" in battle["text"]

    assert battle["title"] not in [each["title"] for each in switch_design(page, "ooo", "first-trip")["scripts"]]
    page.reload()
    shown(page)
    switch_design(page, "legend", battle["title"])
    expect(page.get_by_label("Script or game")).to_have_value(battle["title"])
    assert shown(page)["text"] == battle["text"]
