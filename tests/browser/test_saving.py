from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import file_menu as menu
from tests.browser.app_driver import control, go_to, move_slider, wait_until_drawn
from tests.browser.replay_driver import press, shown
from tests.designs import SMALL
from workbench.files.designs.reading import load_design


def change(page, rule):
    move_slider(page, f"rule-{rule}", 0.5)
    expect_changed(page, rule)


def expect_changed(page, rule):
    expect(control(page, f"rule-{rule}")).to_contain_text("was")


@pytest.mark.thorough
def test_a_new_board_is_saved_downloaded_and_opened_again(app, open_tab, tmp_path):
    page, path = open_tab(app), tmp_path / "моя доска.toml"
    path.write_text("# someone else's")
    menu.new_blank(page, 7, 5, "Island")
    menu.expect_status(page, "Not saved yet")
    change(page, "start.gems")
    menu.try_save_as(page, path)
    expect(menu.dialog(page)).to_contain_text("already a file")
    assert path.read_text() == "# someone else's"
    menu.answer(page, "Replace")
    menu.expect_design(page, path.name)
    saved = load_design(path)
    assert (saved.name, saved.maps[0].width, saved.maps[0].height) == ("Island", 7, 5)
    assert "start.gems" in saved.changes

    with page.expect_download() as download:
        menu.choose(page, "Download")
    assert download.value.path().read_bytes() == path.read_bytes()

    other = open_tab(app)
    menu.open_file(other, path)
    gems = control(other, "rule-start.gems").get_by_test_id("stSliderThumbValue")
    expect(gems).to_have_text(str(saved.rules["start.gems"]))


@pytest.mark.thorough
def test_work_survives_a_page_switch_a_refresh_a_duplicate_and_a_restart(start_app, open_tab, tmp_path):
    path = tmp_path / "small.toml"
    path.write_bytes(SMALL.read_bytes())
    app = start_app(path)
    page = open_tab(app)
    change(page, "start.gems")
    go_to(page, "Statistics")
    page.wait_for_url("**/statistics?tab=*")
    page.reload()
    expect_changed(page, "start.gems")
    menu.expect_status(page, "Unsaved changes")

    twin = open_tab(app, f"?{urlsplit(page.url).query}")
    expect_changed(twin, "start.gems")
    change(twin, "move.die")
    twin.close()
    page.goto(page.url.replace("statistics", ""))
    expect_changed(page, "start.gems")
    expect(control(page, "rule-move.die")).not_to_contain_text("was")
    query = urlsplit(page.url).query
    page.close()

    app.press_ctrl_c()
    again = start_app(path)
    page = open_tab(again, f"?{query}")
    expect_changed(page, "start.gems")
    fresh = open_tab(again)
    control(fresh, "left-work-box").get_by_role("button", name="Restore").click()
    expect_changed(fresh, "move.die")
    assert path.read_bytes() == SMALL.read_bytes()

    menu.choose(fresh, "Save")
    menu.expect_status(fresh, "✓ Saved")
    menu.choose(page, "Save")
    expect(menu.dialog(page)).to_contain_text("changed on disk")
    menu.answer(page, "Reload")
    menu.expect_status(page, "Also unsaved: small.toml")
    assert set(load_design(path).changes) == {"start.gems", "move.die"}
    assert "Traceback" not in app.output + again.output


@pytest.mark.thorough
def test_what_only_a_part_of_a_page_has_heard_is_offered_after_a_restart(start_app, open_tab):
    app = start_app(SMALL)
    page = open_tab(app, "replay")
    shown(page)
    press(page, "New script")
    page.get_by_role("textbox", name="Script", exact=True).fill("hero Ann\nhero Bob")
    typed = shown(page)["text"]
    wait_until_drawn(page)
    page.close()

    app.press_ctrl_c()
    fresh = open_tab(start_app(SMALL), "replay")
    control(fresh, "left-work-box").get_by_role("button", name="Restore").click()
    expect(fresh.get_by_role("textbox", name="Script", exact=True)).to_have_value(typed)
