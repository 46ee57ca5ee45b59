import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import control, pick_option, wait_until_drawn


def test_the_panel_makes_a_pdf_with_the_chosen_paper_and_parts(app, open_tab):
    page = open_tab(app, "share")
    page.get_by_text("Letter", exact=True).click()
    for part in ("boards", "cards", "rules", "playtests"):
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


@pytest.mark.thorough
def test_a_designers_own_words_reach_the_pdf_and_survive_a_refresh(app, open_tab):
    page = open_tab(app, "share")

    def fill(label, text):
        page.get_by_label(label, exact=True).fill(text)
        page.get_by_label(label, exact=True).blur()
        wait_until_drawn(page)

    pick_option(control(page, "words-language").get_by_role("combobox"), "Русский")
    fill("Gems: “1 монета”", "монета")
    expect(page.get_by_label("Gems: “5 монет”")).to_have_value("монета")
    fill("Gems: “5 монет”", "монет")
    fill("Story", "Жили-были *герои*.")
    page.reload()
    expect(page.get_by_label("Story", exact=True)).to_have_value("Жили-были *герои*.")
    for part in ("boards", "cards", "tokens"):
        control(page, f"print-{part}").locator("label").click()
        wait_until_drawn(page)
    page.get_by_role("button", name="Make the PDF").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download land-of-ooo.pdf").click()
    page.get_by_label("Title of the board").scroll_into_view_if_needed()
    with pdfplumber.open(download.value.path()) as pdf:
        text = " ".join(pdf.pages[2].extract_text(use_text_flow=True).split())
    assert "Жили-были *герои*." in text
    assert "10 монет" in text
