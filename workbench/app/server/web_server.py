"""This module sets up the web server: its socket, its Streamlit settings and its routes."""

import errno
import os
import socket
from collections.abc import Callable
from importlib.resources import files
from ipaddress import ip_address
from urllib.parse import urlsplit

import streamlit as st
import uvicorn
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.responses import FileResponse, PlainTextResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit import config

from workbench.app.server.addresses import HOW_TO_CHOOSE, Team
from workbench.app.server.key_check import KeyHoldersOnly, TeamLock
from workbench.app.server.part_redraws import check_part_redraws
from workbench.app.server.theme import THEME
from workbench.app.server.visitors import VisitorCookie
from workbench.app.table.routes import TableRoutes
from workbench.app.widgets.live_chart import PLOTLY_SCRIPT
from workbench.app.widgets.uploads import ZIP_MEGABYTES
from workbench.model.errors import InputError
from workbench.team.dealer import Dealer

ADDRESS = "127.0.0.1"
OWN_HOSTS = (ADDRESS, "localhost")
FIRST_PORT = 8501
PORTS_TO_TRY = 100

SETTINGS: dict[str, object] = {
    "server.address": ADDRESS,
    "server.baseUrlPath": "",
    "server.allowedHosts": list(OWN_HOSTS),
    "server.enableStaticServing": False,
    "server.enableAgentApi": False,
    "server.headless": True,
    "server.showEmailPrompt": False,
    "server.maxUploadSize": ZIP_MEGABYTES,
    "server.fileWatcherType": "none",
    "browser.gatherUsageStats": False,
    "client.toolbarMode": "minimal",
    "client.showErrorLinks": False,
    "global.developmentMode": False,
    "logger.level": "warning",
    "runner.magicEnabled": False,
    # A full collection after each redraw would stop every thread for longer than the redraw takes.
    "runner.postScriptGC": False,
    **THEME,
}


def listen(port: int | None, team: Team | None = None) -> socket.socket:
    """Return a socket on the port that was asked for, or else on the first free one."""
    candidates = range(FIRST_PORT, FIRST_PORT + PORTS_TO_TRY) if port is None else [port]
    address = team.address if team else ip_address(ADDRESS)
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    both_kinds = address.version == 6 and address.is_unspecified and socket.has_dualstack_ipv6()
    for candidate in candidates:
        try:
            return socket.create_server((str(address), candidate), family=family, dualstack_ipv6=both_kinds)
        except OSError as error:
            if team and error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
                raise InputError(f"--host: {address} is not an address of this computer. {HOW_TO_CHOOSE}") from None
            if port is not None:
                cause = (
                    "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({os.strerror(error.errno or 0)})"
                )
                raise InputError(
                    f"Port {port} {cause}. Choose another, or leave --port out to get the next free one."
                ) from None
    raise InputError(f"Ports {candidates[0]} to {candidates[-1]} are all in use. Choose a free one with --port.")


class OwnPagesOnly:
    """This middleware refuses a request that names another host or comes from another site's page.

    Streamlit refuses some of these itself, but asks an outside service for this machine's address before it does.
    """

    def __init__(self, app: ASGIApp, team: Team | None = None) -> None:
        self.app = app
        self._team = team

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass on a request from one of the app's own pages, and refuse any other."""
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif self._is_own(headers := Headers(scope=scope)):
            if origin := headers.get("origin"):
                # A proxy may have put its own Host in, and Streamlit would then ask that outside service.
                MutableHeaders(scope=scope)["host"] = urlsplit(origin).netloc
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            remedy = " To use this name for it, start it with --public-url." if self._team else ""
            await PlainTextResponse(f"The workbench answers only its own pages.{remedy}", 403)(scope, receive, send)

    def _is_own(self, headers: Headers) -> bool:
        host, origin, team = headers.get("host", ""), headers.get("origin"), self._team
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if not (team.answers_to(name) if team else name in OWN_HOSTS):
                return False
            through_proxy = bool(team and origin and origin == team.public_origin)
            return origin is None or through_proxy or urlsplit(origin).netloc == host
        except ValueError:
            return False


def _team_settings(team: Team) -> dict[str, object]:
    return {
        "server.address": str(team.address),
        "server.baseUrlPath": team.prefix.lstrip("/"),
        # Streamlit's list cannot say "any address in numbers". `OwnPagesOnly` comes before it.
        "server.allowedHosts": [],
        # A traceback names the host's files.
        "client.showErrorDetails": "none",
    }


def make_server(
    entry: Callable[[], None], port: int, team: Team | None, lock: TeamLock | None, dealer: Dealer
) -> uvicorn.Server:
    """Return a server that calls `entry` to draw each page. Its settings win over the user's own Streamlit files."""
    settings = {**SETTINGS, **(_team_settings(team) if team else {}), "server.port": port}
    config.get_config_options(force_reparse=True, options_from_flags=settings)
    check_part_redraws()
    prefix = team.prefix if team else ""
    plotly_js = str(files("plotly") / "package_data" / "plotly.min.js")
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    app = st.App(
        entry,
        routes=[Route(f"{prefix}/{PLOTLY_SCRIPT}", lambda _: FileResponse(plotly_js, 200, headers, "text/javascript"))],
        middleware=[
            Middleware(OwnPagesOnly, team),
            Middleware(TableRoutes, dealer, prefix),
            *([Middleware(KeyHoldersOnly, lock, prefix)] if lock else []),
            *([Middleware(VisitorCookie)] if team else []),
        ],
    )
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False, ws_per_message_deflate=False))
