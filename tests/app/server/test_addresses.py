import asyncio
import errno
import socket
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_address

import pytest
from starlette.datastructures import Headers

from workbench.app.server import addresses, web_server
from workbench.app.server.addresses import read_team
from workbench.app.server.launcher import team_greeting
from workbench.cli.main import main


@pytest.fixture(autouse=True)
def made_up_network(monkeypatch):
    def look_up(name, *_, **__):
        if name != "studio":
            raise socket.gaierror
        return [(0, 0, 0, "", (each, 0)) for each in ("127.0.1.1", "2001:db8::7", "192.0.2.7")]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setattr(socket, "gethostname", lambda: "Studio")
    monkeypatch.setattr(addresses, "network_addresses", lambda: [ip_address("192.0.2.7")])


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--host", "0.0.0.0", "--no-key"], "would let in anyone on the network"),
        (["--host", "::", "--no-key"], "would let in anyone on the network"),
        (["--host", "studio", "--no-key"], "would let in anyone on the network"),
        (["--host", "127.0.0.1", "--no-key", "--new-key"], "contradict"),
        (["--no-key"], "--no-key needs --host"),
        (["--new-key"], "--new-key needs --host"),
        (["--host", ""], "is not an address"),
        (["--host", "300.1.2.3"], "is not an address"),
        (["--host", "8501"], "is not an address"),
        (["--host", "http://studio"], "is not an address"),
        (["--host", "127.0.0.2:8000"], "The port goes in --port"),
        (["--host", "nowhere"], "no computer of this name"),
        (["--host", "224.0.0.1"], "a browser cannot open"),
        (["--host", "192.0.2.9"], "192.0.2.9 is not an address of this computer"),
        (["--public-url", "https://example.org"], "needs --host"),
        *(
            (["--host", "127.0.0.2", "--public-url", url], "not a plain web address")
            for url in ("example.org", "ftp://a", "https://", "http://a:x", "http://u@a", "http://a/?b", "http://a/..")
        ),
    ],
)
def test_a_bad_address_is_explained(arguments, said, monkeypatch, capsys):
    def not_ours(*_, **__):
        raise OSError(errno.EADDRNOTAVAIL, "")

    monkeypatch.setattr(socket, "create_server", not_ours)
    assert main([*arguments, "--no-browser"]) == 2
    assert said in capsys.readouterr().err


@pytest.mark.parametrize(
    ("host", "family", "both"),
    [("0.0.0.0", socket.AF_INET, False), ("::", socket.AF_INET6, True), ("::1", socket.AF_INET6, False)],
)
def test_the_socket_is_of_the_addresss_kind(host, family, both, monkeypatch):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", lambda address, **options: (address, options))
    assert web_server.listen(9000, read_team(host)) == ((host, 9000), {"family": family, "dualstack_ipv6": both})


@pytest.mark.parametrize(
    ("host", "public_url", "said"),
    [
        ("0.0.0.0", None, "open http://192.0.2.7:8501/?key=c0ffee\n"),
        ("::", None, "open http://192.0.2.7:8501/?key=c0ffee\n"),
        ("studio", None, "open http://192.0.2.7:8501/?key=c0ffee\n"),
        ("[2001:DB8::7]", None, "open http://[2001:db8::7]:8501/?key=c0ffee\n"),
        ("127.0.0.1", None, "Only this computer"),
        ("127.0.0.1", "https://Example.org:443/games/", "open https://example.org/games/?key=c0ffee\n"),
    ],
)
def test_the_greeting_says_what_to_type_and_whom_it_lets_in(host, public_url, said):
    greeting = team_greeting(read_team(host, public_url), 8501, "c0ffee")
    assert said in greeting
    assert "to your team only" in greeting


@pytest.mark.parametrize("kind", ["http", "websocket"])
@pytest.mark.parametrize(
    ("host", "origin", "allowed"),
    [
        ("192.0.2.7:8501", "http://192.0.2.7:8501", True),
        ("[2001:db8::7]:8501", "http://[2001:db8::7]:8501", True),
        ("studio.local:8501", None, True),
        ("example.org", "https://example.org", True),
        ("127.0.0.1:8501", "https://example.org", True),
        ("127.0.0.1:8501", "http://example.org", False),
        ("192.0.2.7:8501", "http://192.0.2.8:8501", False),
        ("example.org", "https://other.invalid", False),
        ("example.org", "null", False),
        ("other.invalid", "http://other.invalid", False),
        ("192.0.2.7.other.invalid", None, False),
        ("", None, False),
    ],
)
def test_a_team_server_answers_only_its_own_pages(kind, host, origin, allowed):
    reached = []

    async def app(scope, receive, send):
        reached.append(Headers(scope=scope))

    async def send(message):
        pass

    headers = [(b"host", host.encode()), *([(b"origin", origin.encode())] if origin else [])]
    guard = web_server.OwnPagesOnly(app, read_team("0.0.0.0", "https://example.org"))
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, guard({"type": kind, "headers": headers}, None, send)).result()
    assert bool(reached) == allowed
    if allowed and origin:
        # With any other origin, Streamlit would ask an outside service for this computer's address.
        assert origin.partition("://")[2] == reached[0]["host"]
