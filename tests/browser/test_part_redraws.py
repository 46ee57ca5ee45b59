"""What is done outside a part of the page that redraws by itself, in the very instant that the part asks to."""

import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import control, wait_until_drawn
from tests.browser.replay_driver import choose_script, press, shown

SIDEBAR_WORDS = b"Players and bots"


@pytest.fixture
def page(app, open_tab):
    page = open_tab(app, "replay")
    choose_script(page, "bets-sveta-wins")
    wait_until_drawn(page)
    return page


def click_together_with_a_step(page, element):
    step = page.get_by_role("button", name="Next", exact=True).element_handle()
    element.evaluate("(element, step) => { step.click(); element.click() }", step)


@pytest.mark.thorough
def test_a_panel_that_is_opened_as_a_replay_steps_gets_its_contents(page):
    click_together_with_a_step(page, control(page, "trial").locator("summary"))
    expect(control(page, "seed")).to_be_visible()
    assert shown(page)["step"] == 1


@pytest.mark.thorough
def test_a_step_alone_redraws_nothing_but_the_replay(page):
    received = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    page.reload()
    choose_script(page, "bets-sveta-wins")
    control(page, "trial").locator("summary").click()
    expect(control(page, "seed")).to_be_visible()
    wait_until_drawn(page)
    assert any(SIDEBAR_WORDS in frame for frame in received)

    received.clear()
    assert press(page, "Next")["step"] == 1
    assert not any(SIDEBAR_WORDS in frame for frame in received)
