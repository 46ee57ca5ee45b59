"""Fixtures for tests in a real browser: `page` is a new tab on the app that all these tests share."""

import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.app_driver import HOW_TO_GET_CHROMIUM, SCREEN, find_chromium, running_app

#: Only a failing test waits this long.
PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    path = find_chromium(playwright)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(HOW_TO_GET_CHROMIUM)
    with playwright.chromium.launch(executable_path=path) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def app(browser, tmp_path_factory):
    with running_app(tmp_path_factory.mktemp("user-data")) as shared:
        yield shared
    assert "Traceback" not in shared.output, shared.output


@pytest.fixture
def start_app(tmp_path):
    """Starts an app for this test alone, with the given command-line arguments."""
    with ExitStack() as apps:
        yield lambda *arguments, **options: apps.enter_context(running_app(tmp_path / "data", *arguments, **options))


@pytest.fixture
def open_tab(browser):
    """Opens an app in a fresh browser profile. The test fails if the page asks for anything from elsewhere."""
    outside, script_errors = [], []
    with ExitStack() as contexts:

        def open_tab(app, path="", **options):
            page = contexts.enter_context(browser.new_context(**{"viewport": SCREEN, **options})).new_page()
            page.set_default_timeout(PATIENCE_MS)
            own = (f"{app.url}/", f"{app.url.replace('http', 'ws')}/", "data:", "blob:")

            def note(request):
                if not request.url.startswith(own):
                    outside.append(request.url)

            page.on("request", note)
            page.on("websocket", note)
            page.on("pageerror", script_errors.append)
            if app.entrance != app.url:
                page.request.get(app.entrance)  # The profile now has the team's key.
            page.goto(f"{app.url}/{path}")
            return page

        yield open_tab
    assert outside == []
    assert script_errors == []


@pytest.fixture
def page(app, open_tab):
    return open_tab(app)
