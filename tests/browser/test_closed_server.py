"""Browsers on another computer reach a team server, with its key and without."""

import re
import sys
from html import escape

import pytest
from playwright.sync_api import expect

from tests.browser import file_menu as menu
from tests.browser.app_driver import SCREEN, find_chromium, running_app, wait_until_drawn
from tests.browser.conftest import PATIENCE_MS
from tests.browser.private_network import SERVER_ADDRESS, private_network
from tests.designs import SMALL

SOCKET_OPENS = """() => new Promise((answer) => {
    const socket = new WebSocket(`ws://${location.host}/_stcore/stream`);
    socket.onopen = () => answer(true);
    socket.onerror = () => answer(false);
})"""
STATUS = "([address, method]) => fetch(address, { method }).then((response) => response.status)"


@pytest.fixture
def far_away(browser, playwright, tmp_path):
    """The app, and a way to open a fresh browser profile on the other computer."""
    with private_network() as (server, teammate):
        program = server.command(sys.executable, "-m", "workbench")
        chromium = teammate.launcher(find_chromium(playwright), tmp_path / "chromium")
        with (
            running_app(tmp_path, "--host", SERVER_ADDRESS, program=program) as app,
            playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"]) as remote,
        ):

            def new_profile():
                page = remote.new_context(viewport=SCREEN).new_page()
                page.set_default_timeout(PATIENCE_MS)
                return page

            yield app, new_profile
    assert "Traceback" not in app.output, app.output


def follow_from_a_chat(page, link):
    message = f'<a href="{escape(link)}">Look at this</a>'
    page.route("http://chat.test/", lambda route: route.fulfill(content_type="text/html", body=message))
    page.goto("http://chat.test/")
    page.get_by_role("link").click()


@pytest.mark.thorough
def test_the_browser_with_the_key_gets_in_and_the_one_without_gets_nothing(far_away):
    app, new_profile = far_away
    assert app.url.startswith(f"http://{SERVER_ADDRESS}:")
    key = app.entrance.partition("?key=")[2]

    member = new_profile()
    member.goto(app.entrance.replace("/?", "/share?"))
    with member.expect_request(re.compile("upload_file")) as upload:
        menu.upload(member, "secret.toml", SMALL.read_text(encoding="utf-8"))
    menu.expect_design(member, "secret.toml (uploaded)")
    assert key not in member.url + member.evaluate("document.cookie")
    with member.expect_download() as download:
        menu.choose(member, "Download")
    assert member.evaluate(STATUS, [download.value.url, "GET"]) == 200
    assert member.evaluate(SOCKET_OPENS)

    stranger = new_profile()
    assert stranger.goto(member.url).status == 403
    expect(stranger.get_by_text("Ask the person who started the workbench")).to_be_visible()
    assert not stranger.evaluate(SOCKET_OPENS)
    assert stranger.evaluate(STATUS, [download.value.url, "GET"]) == 403
    assert stranger.evaluate(STATUS, [upload.value.url, "PUT"]) == 403
    assert stranger.evaluate(STATUS, ["/_stcore/health", "GET"]) == 200

    wait_until_drawn(member)
    member.get_by_role("button", name="Copy link").click()
    link = member.get_by_role("textbox", name="Link", exact=True).input_value()
    newcomer = new_profile()
    # First with nothing but the link. Then as a teammate whose link is from before the key was replaced.
    for address in (link, link.replace(key, "0" * 32)):
        follow_from_a_chat(newcomer, address)
        expect(newcomer.get_by_test_id("stSidebar").get_by_role("combobox").first).to_have_value(re.compile("link"))
        assert key not in newcomer.url
