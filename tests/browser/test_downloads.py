from xml.etree import ElementTree

from PIL import Image

from tests.app.awkward_designs import AWKWARD, write_awkward


def test_a_chart_and_its_numbers_are_saved_from_a_dark_page(start_app, open_tab, tmp_path):
    page = open_tab(start_app(write_awkward("legend", tmp_path)), "odds", color_scheme="dark")
    page.locator('[class*="st-key-save-as-group-odds"] button:visible').first.click()

    def saved(label):
        with page.expect_download() as download:
            page.get_by_role("button", name=label).click()
        assert "Group-against-champion" in download.value.suggested_filename
        return download.value.path()

    with Image.open(saved("Picture (.png)")) as picture:
        assert picture.convert("RGBA").getpixel((0, 0)) == (255, 255, 255, 255)
        assert picture.convert("RGBA").getextrema()[3] == (255, 255)
        assert picture.crop((0, picture.height // 2, *picture.size)).convert("L").getextrema()[0] < 80
    words = "".join(ElementTree.parse(saved("Picture (.svg)")).getroot().itertext())
    assert AWKWARD in words
    assert "Exact" in words
    assert saved("Numbers (.csv)").read_text("utf-8-sig").startswith("Warriors in the group,")

    page.keyboard.press("Escape")
    page.get_by_role("tab", name="Figure against figure").click()
    assert AWKWARD in page.locator('[data-grid="figure-shots"] th').first.inner_text()
