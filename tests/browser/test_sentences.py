import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import control, pick_option, wait_until_drawn
from tests.browser.pieces_driver import add, big_card, open_card, open_deck, press

pytestmark = pytest.mark.thorough


def undo(page):
    wait_until_drawn(page)
    control(page, "rules-bar").get_by_role("button", name="Undo").click()


def test_a_sentence_is_typed_built_undone_and_never_lost(app, open_tab):
    page = open_tab(app, "pieces")
    add(page, "items")
    box = page.get_by_role("combobox", name="Sentence")
    box.click()
    page.get_by_role("option", name="when used").click()
    page.keyboard.type("ga")
    page.get_by_role("option", name="gain 3 tears").click()
    page.keyboard.type("5")
    expect(big_card(page)).to_contain_text("gain 5 tears")
    expect(box).to_be_focused()
    page.keyboard.press("End")
    page.keyboard.type(", dis")
    expect(page.get_by_role("option")).to_have_count(1)
    page.keyboard.press("Tab")
    expect(big_card(page)).to_contain_text("discard this")

    wait_until_drawn(page)
    page.get_by_role("button", name="Build").click()
    expect(page.get_by_role("button", name="Condition")).to_be_visible()
    wait_until_drawn(page)
    pick_option(page.get_by_role("combobox", name="Who"), "everyone")
    expect(box).to_have_value("when used: everyone gains 5 tears, discard this")
    undo(page)
    expect(box).to_have_value("when used: gain 5 tears, discard this")

    # Straight from the box to another deck, with no Enter.
    wait_until_drawn(page)
    box.fill("when used: gian 5 tears")
    open_deck(page, "heroes")
    page.reload()
    open_deck(page, "items")
    open_card(page, "New item")
    expect(box).to_have_value("when used: gian 5 tears")
    expect(page.locator(".sentence-box mark")).to_have_text("gian")


def test_a_card_list_is_previewed_imported_and_undone(app, open_tab):
    page = open_tab(app, "pieces")
    open_deck(page, "cards")
    press(page, "sheet-of-cards")
    dialog = page.get_by_role("dialog")
    with page.expect_download() as download:
        dialog.get_by_role("button", name="Download (.csv)").click()
    assert "Quicksand,2,,skip 1 turn" in download.value.path().read_text(encoding="utf-8")
    rows = b"Title,Qty,Effect,Artist\n*Hail* | storm,2,fight,Ann\nQuicksand,5,skip 1 turn,\nOops,1,gian 1 gem,"
    dialog.locator("input[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": rows})
    for words in ("2 added, 1 changed", "copies: 2 → 5", 'The column "Artist" is left out', "Row 4:"):
        expect(dialog).to_contain_text(words)
    wait_until_drawn(page)
    dialog.get_by_role("button", name="Import", exact=True).dblclick()
    card = page.locator(".piece-tiles.deck").get_by_role("button", name="*Hail* | storm")
    expect(card).to_be_visible()
    undo(page)
    expect(card).to_have_count(0)
