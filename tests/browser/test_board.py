import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import SCREEN, control
from tests.browser.board_driver import board, choose_overlay, drag, middle, paint, start_painting, wait_until_still
from workbench.analysis.board_survey import survey_of
from workbench.files.designs.reading import load_design


@pytest.mark.thorough
def test_the_whole_board_is_on_the_first_screen_in_both_modes(page):
    for prepare in (wait_until_still, start_painting):
        prepare(page)
        box = page.locator(".sheet").bounding_box()
        assert box["height"] > 500
        assert box["y"] + box["height"] <= SCREEN["height"]
        assert box["x"] + box["width"] <= SCREEN["width"]


def test_clicking_a_cell_moves_the_overlay_and_pointing_shows_a_path(page):
    wait_until_still(page)
    drag(page, "D22")
    expect(page.locator('.board-caption[data-fresh="True"]')).to_contain_text("D22")
    page.mouse.move(*middle(page, "D24"))
    expect(page.locator(".tip")).to_contain_text("D22 → D23 → D24")
    expect(page.locator(".trail")).to_have_count(1)


@pytest.mark.thorough
def test_every_overlay_and_tab_draws(page):
    design = load_design("ooo")
    wait_until_still(page)
    for kind in survey_of(design.game).overlays:
        picks = {option.key: option.default for option in kind.options(design)}
        choose_overlay(page, kind.title)
        expect(page.locator("p.board-caption")).to_contain_text(kind.draw(design, None, picks).caption)
        page.wait_for_function(
            "box => box.querySelector('.overlay img').naturalWidth", arg=board(page).element_handle()
        )
    expect(page.get_by_test_id("stDataFrame")).to_be_visible()
    page.get_by_role("tab", name="Network").click()
    expect(page.get_by_alt_text("The board as a network")).to_be_visible()
    expect(page.get_by_test_id("stException")).to_have_count(0)


@pytest.mark.thorough
def test_a_problem_is_listed_and_explained_on_its_cell_and_the_sidebar_can_undo_it(page):
    start_painting(page)
    paint(page, "1", "K8")
    expect(page.locator(".board-problems")).to_contain_text("in 2 pieces")
    expect(page.locator(".tip")).to_contain_text("in 2 pieces")
    control(page, "rules-bar").get_by_role("button", name="Undo").click()
    expect(page.locator(".board-problems")).not_to_contain_text("in 2 pieces")
