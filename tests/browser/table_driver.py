"""Works the Invite page and the page of a seat, as people would. The benchmark uses this too."""

from playwright.sync_api import expect

from tests.browser.app_driver import wait_until_drawn

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}


def invite(page, name="Host"):
    """Press Invite, and return the links of the seats and then of the onlookers."""
    expect(page.get_by_role("button", name="Invite").last).to_be_enabled()
    wait_until_drawn(page)
    if (field := page.get_by_role("textbox", name="Your name")).count():
        field.fill(name)
    page.get_by_test_id("stMain").get_by_role("button", name="Invite").click()
    expect(page.get_by_text("Onlookers")).to_be_visible()
    expect(page.get_by_role("link", name="Open")).to_have_count(page.locator('[class*="st-key-seat-"]').count())
    wait_until_drawn(page)
    return [link.get_attribute("href") for link in page.get_by_role("link", name="Open").all()]


def sit_down(page, name):
    page.get_by_role("textbox", name="What is your name?").fill(name)
    page.get_by_role("button", name="Sit down").click()
    expect(page.locator(".sheets")).to_contain_text(name)


def view_of(page):
    return page.evaluate("document.querySelector('.viewer').viewer.data")


def wait_for_move(page, move):
    page.wait_for_function("move => Number(document.querySelector('.viewer').dataset.move) >= move", arg=move)


def make(page, choice, amount=None):
    """Make a choice by its button or its cell, and wait until the server has taken it."""
    move, by_finger = view_of(page)["move"], page.evaluate("matchMedia('(pointer: coarse)').matches")
    # The page drops a click that comes as soon as the second half of a double click would.
    page.evaluate("document.querySelector('.viewer').viewer.changedAt = 0")
    if choice["using"]:
        page.get_by_role("button", name=choice["using"]).click()
    if choice["cells"]:
        point = page.evaluate(
            """([name, ...at]) => {
                const { viewport } = document.querySelector('.viewer').viewer.board;
                return viewport.onScreen([viewport.maps.findIndex((map) => map.name === name), ...at]);
            }""",
            choice["cells"][0],
        )
        (page.touchscreen.tap if by_finger else page.mouse.click)(point["clientX"], point["clientY"])
    if amount:
        page.get_by_role("spinbutton", name=choice["label"]).fill(str(amount))
    if by_finger or not choice["cells"]:
        page.locator(".choices").get_by_role("button", name=choice["label"], exact=True).first.click()
    wait_for_move(page, move + 1)
