"""A copied link, opened in a fresh browser and in a tab that has work."""

import random
import re
import select
import socket
import socketserver
import threading
from contextlib import suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.app_driver import (
    control,
    go_to,
    headline_values,
    link_in_bar,
    link_to,
    wait_for_all_games,
    wait_until_drawn,
)
from tests.browser.replay_driver import open_bots_game, press, shown
from workbench.app.workspace.sources import builtin_source
from workbench.files.link import Link, decode, encode

CLIPBOARD = ["clipboard-read", "clipboard-write"]
#: As on plain http from another computer.
HIDE_CLIPBOARD = """() => {
    window.realClipboard = navigator.clipboard;
    Object.defineProperty(navigator, "clipboard", { value: undefined });
}"""


def paste(page, address):
    """Into the address bar, once the page has its scripts."""
    page.wait_for_function("window.workbenchKeepsTab")
    page.goto(address)


def copy_link(app, page):
    """The path that the clipboard holds after one press."""
    wait_until_drawn(page)
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator(".link [role=status]")).to_contain_text("The link is copied")
    copied = page.evaluate("(window.realClipboard ?? navigator.clipboard).readText()")
    assert copied == page.get_by_role("textbox", name="Link", exact=True).input_value()
    assert copied.startswith(f"{app.url}/")
    return copied.removeprefix(f"{app.url}/")


def set_seed(page, seed):
    page.get_by_text("Games, seed and pace").click()
    field = control(page, "seed").locator("input")
    field.fill(str(seed))
    field.press("Enter")


@pytest.mark.thorough
def test_a_copied_link_shows_the_same_figures_in_a_fresh_browser(app, open_tab):
    sender = open_tab(app, link_to("ooo", "statistics", {"game.players": 3}), permissions=CLIPBOARD)
    wait_for_all_games(sender, 100)
    before = headline_values(sender)
    set_seed(sender, 77)
    expect(sender.locator(".run-status")).to_contain_text("77")
    wait_for_all_games(sender, 100)
    assert headline_values(sender) != before

    recipient = open_tab(app, copy_link(app, sender))
    wait_for_all_games(recipient, 100)
    expect(recipient.locator(".headlines")).to_have_text(sender.locator(".headlines").text_content())
    boards = [page.locator(".st-key-board img").get_attribute("src") for page in (sender, recipient)]
    assert boards[0] == boards[1]

    expect(sender.get_by_role("dialog")).to_contain_text("opens only on this computer")
    sender.get_by_role("button", name="Make a report").click()
    expect(sender).to_have_url(re.compile("/share"))
    expect(sender.get_by_role("dialog")).to_have_count(0)


@pytest.mark.thorough
def test_a_link_is_copied_without_the_clipboard_api_and_opens_the_same_step_of_a_game(app, open_tab):
    sender = open_tab(app, link_to("legend", "replay"), permissions=CLIPBOARD)
    open_bots_game(sender, 3, 1)
    press(sender, "Next")
    sent = press(sender, "Next")
    sender.evaluate(HIDE_CLIPBOARD)
    path = copy_link(app, sender)
    sender.close()
    received = shown(open_tab(app, path))
    assert received["step"] == 2
    for key in ("title", "text", "heading", "sheets"):
        assert received[key] == sent[key]


@pytest.mark.thorough
def test_a_link_opens_beside_a_tabs_work_and_only_once(app, open_tab):
    page = open_tab(app, link_to("ooo", "sweep", {"game.players": 3}))
    expect(control(page, "save-status")).to_contain_text("Unsaved changes")
    expect(page).to_have_url(re.compile(r"/sweep\?tab=\w+$"))

    paste(page, f"{app.url}/{link_to('legend', 'sweep')[:-20]}")
    expect(control(page, "refusal-box")).to_contain_text("This link is cut off")
    expect(control(page, "save-status")).to_contain_text("Unsaved changes")
    expect(page).to_have_url(re.compile(r"/sweep\?tab=\w+$"))

    paste(page, f"{app.url}/{link_to('legend', 'sweep', games=1000)}")
    expect(control(page, "save-status")).to_contain_text("Also unsaved")
    page.get_by_role("button", name="Back to my work").click()
    expect(control(page, "save-status")).to_contain_text("Unsaved changes")
    page.reload()
    expect(control(page, "save-status")).to_contain_text("Unsaved changes")
    go_to(page, "Statistics")
    wait_for_all_games(page, 100)


@pytest.fixture
def proxy(app):
    """Serves the app under /team/, and refuses a long request line, as common proxies do."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", urlsplit(app.url).port)) as server, suppress(OSError):
                while True:
                    source = select.select([self.request, server], [], [])[0][0]
                    data = source.recv(65536)
                    if not data or re.match(rb"GET (\S{8000}|/(?!team/))", data):
                        return
                    target = server if source is self.request else self.request
                    target.sendall(re.sub(rb"^GET /team/", b"GET /", data))

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{relay.server_address[1]}"
        yield SimpleNamespace(url=url, entrance=url)
        relay.shutdown()


@pytest.mark.thorough
def test_a_long_link_passes_a_proxy_and_keeps_its_prefix(proxy, open_tab):
    design = builtin_source("legend").design.with_script("long", f"# {random.Random(0).randbytes(8000).hex()}")
    path = f"team/odds?link#{encode(Link(design, design, 100, 0, 20, ('rusher', 'sniper')))[0]}"
    assert len(path) > 9000
    page = open_tab(proxy, path, permissions=CLIPBOARD)
    expect(page).to_have_url(re.compile(r"/team/odds\?tab=\w+$"))
    copied = copy_link(proxy, page)
    assert copied.startswith("team/odds?link#")
    assert decode(copied.partition("#")[2]) == decode(path.partition("#")[2])


@pytest.mark.thorough
def test_every_page_is_in_sight_beside_the_sidebar(page):
    for title in ("Board", "Statistics", "Findings", "Replay", "Compare", "Sweep", "Tune", "Share", "Arena"):
        link = link_in_bar(page, title)
        expect(link).to_be_in_viewport(ratio=1)
        link.click(trial=True)
        page.keyboard.press("Escape")
    expect(page.get_by_test_id("stTopNavSection").filter(has_text="more", visible=True)).to_have_count(0)
