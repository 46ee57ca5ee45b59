import pdfplumber
from playwright.sync_api import expect

from tests.browser.app_driver import control


def test_the_panel_makes_a_pdf_with_the_chosen_paper_and_parts(app, open_tab):
    page = open_tab(app, "share")
    page.get_by_text("Letter", exact=True).click()
    for part in ("boards", "cards", "rules"):
        control(page, f"print-{part}").locator("label").click()
    page.get_by_text("It takes 4 pages.").wait_for()
    page.get_by_role("button", name="Make the PDF").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download land-of-ooo.pdf (4 pages)").click()
    with pdfplumber.open(download.value.path()) as pdf:
        assert [(round(each.width), round(each.height)) for each in pdf.pages] == [(612, 792)] * 4
        assert "Marceline" in pdf.pages[2].extract_text()
    expect(page.locator(".print-pages img")).to_have_count(4)

    page.get_by_text("Low ink").click()
    page.get_by_text("Out of date.").wait_for()
    control(page, "print-tokens").locator("label").click()
    page.get_by_text("There is nothing to print").wait_for()
