"""This module works out where a team server listens, and what its visitors call it."""

import re
import socket
import struct
import sys
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal
from urllib.parse import urlsplit

from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown

Address = IPv4Address | IPv6Address
KeyChoice = Literal["kept", "new", "none"]

HOW_TO_CHOOSE = "Give 0.0.0.0 for all of this computer's addresses, or one of them, or 127.0.0.1 behind a proxy."
_NAME = re.compile(r"([a-z0-9_-]{1,63}\.)*[a-z][a-z0-9_-]{0,62}")
_PREFIX = re.compile(r"(/[A-Za-z0-9_-][A-Za-z0-9._-]*)*")
_USUAL_PORTS = {"http": 80, "https": 443}
_LINUX_GET_INTERFACE_ADDRESS = 0x8915


@dataclass(frozen=True)
class Team:
    """A `Team` holds the settings of a team server, from `--host` and the options that go with it."""

    address: Address
    #: The names that a request may call the server by, besides an address in numbers.
    names: frozenset[str]
    #: The proxy's scheme, name and port, as a browser writes them. Empty without a proxy.
    public_origin: str = ""
    #: Empty, or a path with a slash at its start and none at its end.
    prefix: str = ""
    key: KeyChoice = "kept"

    def answers_to(self, name: str) -> bool:
        """Return whether a request may call the server by this name.

        Any address in numbers will do: another site can point a name of its own at this computer, but cannot own one.
        """
        return name.rstrip(".") in self.names or _in_numbers(name) is not None

    def own_url(self, port: int) -> str:
        """Return the address for a browser on this computer."""
        return self._url(IPv4Address("127.0.0.1") if self.address.is_unspecified else self.address, port)

    def urls(self, port: int) -> list[str]:
        """Return the addresses for teammates to type. There are none if only this computer reaches the server."""
        if self.public_origin:
            return [f"{self.public_origin}{self.prefix}/"]
        if self.address.is_unspecified:
            return [self._url(each, port) for each in network_addresses()] or [self._url(socket.gethostname(), port)]
        return [] if self.address.is_loopback else [self.own_url(port)]

    def _url(self, host: Address | str, port: int) -> str:
        return f"http://{_for_url(host)}:{port}{self.prefix}"


def read_team(host: str, public_url: str | None = None, key: KeyChoice = "kept") -> Team:
    """Read `--host`, `--public-url` and the choice of key, or raise `InputError` if they are unusable or unsafe."""
    name = host.strip().lower().removeprefix("[").removesuffix("]")
    address = _in_numbers(name) or _look_up(name, host)
    if address.is_multicast or (address.is_link_local and address.version == 6):
        raise InputError(f"--host {shown(host)}: a browser cannot open this kind of address. {HOW_TO_CHOOSE}")
    if key == "none" and not address.is_loopback:
        raise InputError(
            f"--no-key with --host {shown(host)} would let in anyone on the network. Leave --no-key out, "
            "or give --host 127.0.0.1 and put a proxy with its own login before it."
        )
    computer = socket.gethostname().lower()
    short = computer.partition(".")[0]
    names = frozenset({name, "localhost", computer, short, f"{short}.local"})
    if public_url is None:
        return Team(address, names, key=key)
    public_name, origin, prefix = _read_public_url(public_url)
    return Team(address, names | {public_name}, origin, prefix, key)


def network_addresses() -> list[Address]:
    """Return this computer's IPv4 addresses that others may reach, found without sending anything."""
    found: list[str] = []
    if sys.platform == "linux":  # There, the computer's own name usually stands for a loopback address.
        import fcntl

        with suppress(OSError), socket.socket() as unconnected:
            for _, interface in socket.if_nameindex():
                with suppress(OSError):
                    request = struct.pack("256s", interface.encode())
                    answer = fcntl.ioctl(unconnected, _LINUX_GET_INTERFACE_ADDRESS, request)
                    found.append(socket.inet_ntoa(answer[20:24]))
    else:
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    return [each for each in map(ip_address, found) if not (each.is_loopback or each.is_link_local)]


def _in_numbers(name: str) -> Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _for_url(host: Address | str) -> str:
    return f"[{host}]" if isinstance(host, IPv6Address) else str(host)


def _look_up(name: str, typed: str) -> Address:
    if not _NAME.fullmatch(name):
        port = " The port goes in --port." if re.search(r":\d+/?$", name) else ""
        raise InputError(f"--host {shown(typed)} is not an address. {HOW_TO_CHOOSE}{port}")
    try:
        found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise InputError(f"--host {shown(typed)}: no computer of this name was found. {HOW_TO_CHOOSE}") from None
    return min((ip_address(each[4][0]) for each in found), key=lambda each: (each.is_loopback, each.version))


def _read_public_url(typed: str) -> tuple[str, str, str]:
    """Return the name, the origin and the prefix in what was given for `--public-url`."""
    with suppress(ValueError):
        url = urlsplit(typed.strip())
        name, prefix = (url.hostname or "").encode("idna").decode(), url.path.rstrip("/")
        named = _in_numbers(name) or _NAME.fullmatch(name)
        plain = not (url.query or url.fragment or "@" in url.netloc)
        if url.scheme in _USUAL_PORTS and named and plain and _PREFIX.fullmatch(prefix):
            port = "" if url.port in (None, _USUAL_PORTS[url.scheme]) else f":{url.port}"
            return name, f"{url.scheme}://{_for_url(_in_numbers(name) or name)}{port}", prefix
    raise InputError(
        f"--public-url {shown(typed)} is not a plain web address. "
        "Give what teammates type, such as https://games.example.org or https://example.org/workbench."
    )
