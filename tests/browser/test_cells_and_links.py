import pytest
from playwright.sync_api import expect

from tests.browser import file_menu
from tests.browser.board_driver import board, drag, middle, paint, rows
from tests.browser.test_painter import blank_board
from workbench.editing.things import things_of
from workbench.files.designs.reading import load_design

pytestmark = pytest.mark.thorough


def link_starts(page):
    rows(page)
    return board(page).evaluate("(box) => box.board.data.linkStarts.map((cell) => box.board.viewport.name(cell))")


def test_a_kind_of_cell_and_links_are_made_on_the_board_and_undone(page, tmp_path):
    blank_board(page, 6, 5)
    page.get_by_label("New kind of cell").click()
    page.get_by_placeholder("Swamp").press_sequentially("Lava <b>")  # its letters are also the painter's keys
    page.get_by_label("Icon flame").click()
    page.get_by_role("button", name="Add, and paint").dblclick()
    expect(page.locator(".held")).to_have_text("Lava <b>")
    drag(page, "B2", "C2")
    paint(page, "#", "F1")
    assert rows(page)[:2] == [".....#", ".LL..."]

    paint(page, "k", "A5", "D1")
    drag(page, "E2", "B2")
    assert link_starts(page) == ["A5", "E2"]
    page.mouse.move(*middle(page, "A5"))
    expect(page.locator(".tip")).to_contain_text("Ladder to D1.")
    drag(page, "F1", "A1")
    expect(page.locator(".refusal")).to_contain_text("where no link may start")
    drag(page, "A5")
    assert link_starts(page) == ["E2"]
    page.keyboard.press("Control+z")
    drag(page, "E2", "E5")
    assert link_starts(page) == ["A5", "E2"]

    file_menu.save_as(page, tmp_path / "mine.toml")
    saved = load_design(tmp_path / "mine.toml")
    assert [(link.values["from"], link.values["to"]) for link in things_of(saved, "links")] == [
        ("A5", "D1"),
        ("E2", "E5"),
    ]
    assert things_of(saved, "cells")[-1].values["icon"] == "flame"

    drag(page, "A1")
    for _ in range(6):
        page.keyboard.press("Control+z")
    assert (link_starts(page), rows(page)) == ([], ["......"] * 5)
    expect(page.get_by_label("Lava <b>")).to_have_count(0)

    page.keyboard.press("Control+y")
    page.get_by_label("Lava <b>").click()
    page.get_by_label("Rules of this kind of cell").click()
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Lava <b>")
