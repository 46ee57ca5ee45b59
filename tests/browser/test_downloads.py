from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.app.awkward_designs import AWKWARD, write_awkward
from tests.browser.app_driver import control, wait_until_drawn

#: Notes what follows a button's label at each change, since a small file is made too soon to look.
WATCH_THE_LABEL = """(button) => {
  window.labels = "";
  const note = () => (window.labels += getComputedStyle(button.querySelector("p"), "::after").content);
  new MutationObserver(note).observe(button, { attributes: true, childList: true, subtree: true });
}"""


@pytest.mark.thorough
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


@pytest.mark.thorough
def test_a_double_click_is_one_action_and_an_export_shows_its_work(app, open_tab):
    page = open_tab(app, "tune")
    targets = page.locator('[class*="st-key-target-"]')
    expect(targets).to_have_count(3)
    wait_until_drawn(page)
    page.evaluate("window.clicks = 0; document.addEventListener('click', () => window.clicks++)")
    control(page, "add-target").get_by_role("button").dblclick()
    expect(targets).to_have_count(4)
    assert page.evaluate("window.clicks") == 1

    wait_until_drawn(page)
    control(page, "file-menu").get_by_role("button").first.click()
    export = page.get_by_role("button", name=".graphml")
    export.evaluate(WATCH_THE_LABEL)
    with page.expect_download():
        export.click()
    assert "making it" in page.evaluate("window.labels")
