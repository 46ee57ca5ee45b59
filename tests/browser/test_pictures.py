import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import control
from tests.browser.picture_driver import drop_on, middle_of
from tests.browser.pieces_driver import big_card, open_card, press
from tests.designs.picture_files import CORNERS, HEIC, RED, corners, phone_photo, quartered


@pytest.mark.thorough
def test_a_photo_is_dropped_on_a_card_cropped_and_kept_through_undo_and_a_refresh(app, open_tab, tmp_path):
    (tmp_path / "Фото.jpg").write_bytes(phone_photo(quartered((900, 600))))
    (tmp_path / "IMG.HEIC").write_bytes(HEIC)
    page = open_tab(app, "pieces")
    card = page.locator(".piece-tiles.deck").get_by_role("button", name="Fire sword", exact=True)
    drop_on(card, tmp_path / "Фото.jpg")
    expect(card.locator("img.own")).to_be_visible()
    open_card(page, "Fire sword")
    picture = big_card(page).locator("img.own")
    whole = picture.get_attribute("src")
    assert corners(whole) == CORNERS

    page.get_by_label("Zoom").fill("2.4")
    expect(picture).not_to_have_attribute("src", whole)
    zoomed = picture.get_attribute("src")
    x, y = middle_of(page.locator(".cropper .stage"))
    page.mouse.down()
    page.mouse.move(x + 300, y + 150)
    page.mouse.up()
    expect(picture).not_to_have_attribute("src", zoomed)
    assert corners(picture.get_attribute("src")) == [RED] * 4

    press(page, "undo")
    expect(picture).to_have_attribute("src", zoomed)
    page.reload()
    drop_on(picture, tmp_path / "IMG.HEIC")
    expect(control(page, "refusal-box")).to_contain_text("Export it as a JPEG")
    expect(picture).to_have_attribute("src", zoomed)
