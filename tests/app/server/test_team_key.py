"""A team server's key: in its file, at the door, and on every route of a running server."""

import asyncio
import re
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from unittest.mock import MagicMock
from urllib.parse import urlsplit

import pytest
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.routing import WebSocketRoute
from streamlit.web.server.starlette.starlette_app import create_streamlit_routes

from tests.browser.app_driver import running_app
from workbench.app.server.key_check import HEALTH_CHECK, KeyHoldersOnly, TeamLock
from workbench.app.server.team_key import kept_key
from workbench.app.widgets.live_chart import PLOTLY_SCRIPT
from workbench.model.errors import InputError

KEY = "0123456789abcdef" * 2
COOKIE = f"{TeamLock(KEY).cookie}={KEY}"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}


def test_the_key_is_kept_until_it_is_replaced(tmp_path):
    path = tmp_path / "new folder" / "team-key"
    first = kept_key(path)
    assert kept_key(path) == first
    second = kept_key(path, renew=True)
    assert kept_key(path) == second != first
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="There, the account's folder has the permissions.")
def test_only_its_owner_can_read_the_key_even_after_it_was_opened_up(tmp_path):
    path = tmp_path / "team-key"
    kept_key(path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o644)
    kept_key(path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize("content", [b"", b"\n", b"abc", b"\xff" * 32, KEY.encode() * 9])
def test_a_damaged_key_is_never_used(tmp_path, content):
    (tmp_path / "team-key").write_bytes(content)
    with pytest.raises(InputError, match=r"damaged\. Add --new-key"):
        kept_key(tmp_path / "team-key")
    assert len(kept_key(tmp_path / "team-key", renew=True)) == 32


def test_a_key_that_cannot_be_kept_is_said_in_a_sentence(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="cannot be kept in"):
        kept_key(tmp_path / "file" / "team-key")


def knock(address, cookie="", method="GET", lock=None, prefix="", scheme="http"):
    """The status, headers and text with which the door answers."""
    sent = []

    async def send(message):
        sent.append(message)

    path, _, query = address.partition("?")
    scope = {"type": "http", "method": method, "scheme": scheme, "path": path, "query_string": query.encode()}
    door = KeyHoldersOnly(PlainTextResponse("inside"), lock or TeamLock(KEY), prefix)
    with ThreadPoolExecutor() as thread:  # Playwright may have an event loop running in this one.
        thread.submit(asyncio.run, door(scope | {"headers": [(b"cookie", cookie.encode())]}, None, send)).result()
    return sent[0]["status"], Headers(raw=sent[0]["headers"]), sent[1]["body"].decode()


@pytest.mark.parametrize(
    ("address", "onward"),
    [
        (f"/?key={KEY}", "./"),
        (f"/statistics?link&key={KEY}", "./statistics?link"),
        (f"/games/replay?key={KEY}&tab=a%20b", "./replay?tab=a%20b"),
        (f"//other.invalid?key={KEY}", "./other.invalid"),
    ],
)
def test_the_key_becomes_a_cookie_and_leaves_the_address(address, onward):
    status, headers, _ = knock(address)
    assert (status, headers["location"], headers["cache-control"]) == (303, onward, "no-store")
    assert set(headers["set-cookie"].split("; ")) == {COOKIE, "HttpOnly", "Max-Age=34560000", "Path=/", "SameSite=lax"}


def test_behind_a_proxy_the_cookie_keeps_to_https_and_to_the_prefix():
    headers = knock(f"/games/?key={KEY}", prefix="/games", scheme="https")[1]
    assert {"Secure", "Path=/games"} < set(headers["set-cookie"].split("; "))
    assert knock(f"/games{HEALTH_CHECK}", prefix="/games")[0] == 200


@pytest.mark.parametrize("wrong", ["", KEY[:-1], KEY + "0", KEY.upper(), "ключ", "<b>"])
def test_a_wrong_key_opens_nothing_and_the_page_says_whom_to_ask(wrong):
    for status, headers, page in (knock(f"/?key={wrong}"), knock("/", f"{TeamLock(KEY).cookie}={wrong}")):
        assert status == 403
        assert "set-cookie" not in headers
        assert "Ask the person who started the workbench" in page
        assert KEY[:-1] not in page


def test_a_link_with_an_old_key_opens_for_a_browser_that_has_the_new_one():
    status, headers, _ = knock("/board?link&key=old", COOKIE)
    assert (status, headers["location"]) == (303, "./board?link")


def test_the_ticket_for_the_hosts_own_browser_works_once():
    lock = TeamLock(KEY)
    assert [knock(f"/?key={lock.ticket}", lock=lock)[0] for _ in range(2)] == [303, 403]


@pytest.mark.parametrize("path", [f"{HEALTH_CHECK}/../metrics", f"/media{HEALTH_CHECK}", f"{HEALTH_CHECK}y"])
def test_only_the_health_check_itself_is_open(path):
    assert knock(path)[0] == 403


def ask(app, path, method="GET", **headers):
    with closing(HTTPConnection(urlsplit(app.url).netloc, timeout=60)) as connection:
        connection.request(method, path, headers=headers)
        return connection.getresponse()


def enter(app):
    return ask(app, app.entrance.removeprefix(app.url)).headers["set-cookie"].partition(";")[0]


def every_route():
    """Streamlit's own table, so that a route which a later version adds is tried too."""
    for route in create_streamlit_routes(MagicMock()):
        path = re.sub(r"\{.*?\}", "x", route.path) or "/"
        if isinstance(route, WebSocketRoute):
            yield path, "GET", UPGRADE
        else:
            yield from ((path, method, {}) for method in getattr(route, "methods", None) or ["GET"])
    yield from ((path, "GET", {}) for path in ("/", "/statistics", "/favicon.png", f"/{PLOTLY_SCRIPT}"))


def test_every_route_but_the_health_check_needs_the_key_which_outlives_a_restart_until_replaced(tmp_path):
    routes = list(every_route())
    assert {"/_stcore/stream", "/_stcore/upload_file/x/x", "/media/x"} < {path for path, _, _ in routes}
    with running_app(tmp_path, "--host", "127.0.0.1") as first:
        answered = {(path, how) for path, how, more in routes if ask(first, path, how, **more).status != 403}
        assert answered == {(HEALTH_CHECK, "GET"), (HEALTH_CHECK, "HEAD")}
        assert ask(first, HEALTH_CHECK).status == 200
        cookie = enter(first)
        assert ask(first, "/_stcore/stream", Cookie=cookie, **UPGRADE).status == 101
    with running_app(tmp_path, "--host", "127.0.0.1") as again:
        assert ask(again, f"/{PLOTLY_SCRIPT}", Cookie=cookie).status == 200
    with running_app(tmp_path, "--host", "127.0.0.1", "--new-key") as renewed:
        assert ask(renewed, "/", Cookie=cookie).status == 403
        assert ask(renewed, first.entrance.removeprefix(first.url)).status == 403
        assert ask(renewed, "/", Cookie=enter(renewed)).status == 200
    assert "Traceback" not in first.output + again.output + renewed.output


def test_with_no_key_a_loopback_server_is_open_to_its_proxy(tmp_path):
    with running_app(tmp_path, "--host", "127.0.0.1", "--no-key") as app:
        assert app.entrance == app.url
        assert ask(app, "/").status == 200
    assert "asks for no key" in app.output
