from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import file_menu as menu
from tests.browser.app_driver import pick_option
from tests.files.maps.map_files import tmx, xml_layer


def test_a_tiled_map_is_imported_and_exported_as_a_grid(page, tmp_path):
    path = tmp_path / "Island.tmx"
    path.write_text(tmx(xml_layer("30,30,0,0,30,0")))
    menu.choose(page, "Import a map…")
    dialog = menu.dialog(page)
    dialog.locator("input[type=file]").set_input_files(path)
    expect(dialog.get_by_text("1 tile still needs a symbol.")).to_be_visible()
    pick_option(dialog.get_by_role("combobox", name="Tile 30"), "River")
    menu.answer(page, "Import")
    menu.expect_design(page, "Island.tmx (imported)")
    with page.expect_download() as download:
        menu.choose(page, "Grid (.csv)")
    assert download.value.suggested_filename == "Island.csv"
    assert Path(download.value.path()).read_bytes() == b"~,~,.\r\n.,~,.\r\n"


@pytest.mark.thorough
def test_an_export_shows_a_sign_of_work_until_its_file_arrives(page):
    page.wait_for_function("window.fileMenuShuts")
    # Watched from inside the page, so that a quick export cannot slip between two looks.
    page.evaluate(
        """new MutationObserver(() => {
          const sign = document.querySelector('.st-key-file-entries [data-testid="stSpinnerIcon"]');
          if (sign) window.signOfWork = [sign.checkVisibility(), sign.closest("button").innerText.trim()];
        }).observe(document.body, { childList: true, subtree: true, attributes: true })"""
    )
    with page.expect_download():
        menu.choose(page, "Graph (.graphml)")
    assert page.evaluate("window.signOfWork") == [True, "Graph (.graphml)"]
