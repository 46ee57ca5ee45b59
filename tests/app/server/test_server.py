import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from workbench.app.server import web_server
from workbench.cli.main import main


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        yield busy.getsockname()[1]


def test_a_port_in_use_gets_a_later_one_on_this_machine_only(busy_port, monkeypatch):
    monkeypatch.setattr(web_server, "FIRST_PORT", busy_port)
    with web_server.listen(None) as listener:
        address, port = listener.getsockname()
    assert address == "127.0.0.1"
    assert port > busy_port


def test_a_port_that_was_asked_for_is_not_swapped(busy_port, capsys):
    assert main(["--port", str(busy_port), "--no-browser"]) == 2
    assert f"Port {busy_port} is in use" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "named"), [(["missing.toml"], "missing.toml"), (["--set", "start.gem=3"], "start.gems")]
)
def test_bad_input_is_refused_before_the_server_starts(arguments, named, monkeypatch, capsys):
    monkeypatch.setattr(web_server, "listen", lambda *_: pytest.fail("the server started"))
    assert main([*arguments, "--no-browser"]) == 2
    assert named in capsys.readouterr().err


@pytest.mark.parametrize("kind", ["http", "websocket"])
@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({"host": "127.0.0.1:8501"}, True),
        ({"host": "localhost:8501", "origin": "http://localhost:8501"}, True),
        ({"host": "localhost:8501", "origin": "http://localhost:9000"}, False),
        ({"host": "127.0.0.1:8501", "origin": "https://other.invalid"}, False),
        ({"host": "127.0.0.1:8501", "origin": "null"}, False),
        ({"host": "other.invalid:8501"}, False),
        ({"host": "["}, False),
        ({}, False),
    ],
)
def test_only_the_apps_own_pages_are_answered(kind, headers, allowed):
    reached, refusals = [], []

    async def app(scope, receive, send):
        reached.append(scope)

    async def send(message):
        refusals.append(message)

    scope = {"type": kind, "headers": [(name.encode(), value.encode()) for name, value in headers.items()]}
    # A thread of its own, because Playwright may have an event loop running in this one.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, web_server.OwnPagesOnly(app)(scope, None, send)).result()
    assert (bool(reached), bool(refusals)) == (allowed, not allowed)
