import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import control, field, pick_option, wait_until_drawn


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
        field(page, label).fill(text)
        field(page, label).blur()
        wait_until_drawn(page)

    pick_option(control(page, "words-language").get_by_role("combobox"), "Русский")
    fill("Gems: “1 монета”", "монета")
    expect(field(page, "Gems: “5 монет”")).to_have_value("монета")
    fill("Gems: “5 монет”", "монет")
    fill("Story", "Жили-были *герои*.")
    page.reload()
    expect(field(page, "Story")).to_have_value("Жили-были *герои*.")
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
