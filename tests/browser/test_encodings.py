"""The app tells which encoding it guessed for a file, and takes another."""

import pytest
from playwright.sync_api import expect

from tests.browser import file_menu as menu
from tests.browser.app_driver import control, wait_until_drawn
from tests.designs import design_text


def choose_cyrillic(page):
    menu.dialog(page).get_by_text("Encoding", exact=True).click()
    menu.dialog(page).get_by_text("Windows-1251 (Cyrillic)").click()
    expect(menu.dialog(page).get_by_role("radio", name="Windows-1251")).to_be_checked()
    wait_until_drawn(page)


@pytest.mark.thorough
def test_a_guessed_encoding_is_told_and_another_can_be_chosen(page, tmp_path):
    path = tmp_path / "ice.toml"
    path.write_bytes(design_text(top='name = "Ice"\nnotes = "The north, which the players call Юг"').encode("cp1251"))
    menu.open_file(page, path)
    menu.expect_status(page, "ice.toml is not Unicode, and was read as Windows-1252.")
    menu.choose(page, "Open…")
    choose_cyrillic(page)
    control(page, "open-path").locator("input").fill(str(path))
    menu.answer(page, "Open")
    expect(control(page, "save-status")).not_to_contain_text("not Unicode")
    page.reload()
    menu.expect_design(page, "ice.toml")
    menu.save_as(page, tmp_path / "copy.toml")
    assert "Юг" in (tmp_path / "copy.toml").read_text(encoding="utf-8")


@pytest.mark.thorough
def test_an_upload_and_a_map_take_an_encoding(page, tmp_path):
    design, grid = tmp_path / "twins.toml", tmp_path / "twins.txt"
    design.write_bytes(design_text("1Тx\nNхх").encode("cp1251"))
    grid.write_bytes("1.Т\n.С2\n".encode("cp1251"))
    menu.choose(page, "Upload…")
    menu.dialog(page).locator("input[type=file]").set_input_files(design)
    expect(page.get_by_text("was read as Windows-1252")).to_be_visible()
    menu.choose(page, "Upload…")
    choose_cyrillic(page)
    menu.dialog(page).locator("input[type=file]").set_input_files(design)
    menu.expect_design(page, "twins.toml (uploaded)")
    menu.choose(page, "Import a map…")
    menu.dialog(page).locator("input[type=file]").set_input_files(grid)
    expect(menu.dialog(page).get_by_text("twins.txt is not Unicode")).to_be_visible()
    choose_cyrillic(page)
    expect(menu.dialog(page).get_by_text("twins.txt is not Unicode")).to_have_count(0)
    menu.answer(page, "Import")
    menu.expect_design(page, "twins.txt (imported)")
