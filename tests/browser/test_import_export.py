from pathlib import Path

from playwright.sync_api import expect

from tests.files.map_files import tmx, xml_layer


def test_a_tiled_map_is_imported_and_exported_as_a_grid(start_app, open_tab, tmp_path):
    path = tmp_path / "Island.tmx"
    path.write_text(tmx(xml_layer("30,30,0,0,30,0")))
    page = open_tab(start_app())
    page.get_by_role("button", name="File").first.click()
    page.get_by_text("Import a map").click()
    menu = page.get_by_test_id("stPopoverBody")
    menu.locator("input[type=file]").set_input_files(path)
    expect(menu.get_by_text("1 tile still needs a symbol.")).to_be_visible()
    menu.get_by_role("combobox", name="Tile 30").click()
    page.get_by_role("option", name="River").click()
    menu.get_by_role("button", name="Import", exact=True).first.click()
    expect(menu.get_by_text("Import as")).to_be_hidden()
    expect(menu.get_by_text("The whole board")).to_be_hidden()
    with page.expect_download() as download:
        page.get_by_role("button", name="Grid (.csv)").click()
    assert download.value.suggested_filename == "Island.csv"
    assert Path(download.value.path()).read_bytes() == b"~,~,.\r\n.,~,.\r\n"
