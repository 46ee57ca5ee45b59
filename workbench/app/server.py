"""The web server: its socket, its Streamlit settings and its routes."""

import errno
import os
import socket
from collections.abc import Callable
from importlib.resources import files
from urllib.parse import urlsplit

import streamlit as st
import uvicorn
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.responses import FileResponse, PlainTextResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit import config

from workbench.app.live_chart import PLOTLY_SCRIPT
from workbench.app.theme import THEME
from workbench.errors import InputError

ADDRESS = "127.0.0.1"
OWN_HOSTS = (ADDRESS, "localhost")
FIRST_PORT = 8501
PORTS_TO_TRY = 100
UPLOAD_MEGABYTES = 5

SETTINGS: dict[str, object] = {
    "server.address": ADDRESS,
    "server.baseUrlPath": "",
    "server.allowedHosts": list(OWN_HOSTS),
    "server.headless": True,
    "server.showEmailPrompt": False,
    "server.maxUploadSize": UPLOAD_MEGABYTES,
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


def listen(port: int | None) -> socket.socket:
    """A socket on the port that was asked for, or else on the first free one."""
    candidates = range(FIRST_PORT, FIRST_PORT + PORTS_TO_TRY) if port is None else [port]
    for candidate in candidates:
        try:
            return socket.create_server((ADDRESS, candidate))
        except OSError as error:
            if port is not None:
                cause = (
                    "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({os.strerror(error.errno or 0)})"
                )
                raise InputError(
                    f"Port {port} {cause}. Choose another, or leave --port out to get the next free one."
                ) from None
    raise InputError(f"Ports {candidates[0]} to {candidates[-1]} are all in use. Choose a free one with --port.")


class OwnPagesOnly:
    """Refuses a request that names another host or comes from another site's page.

    Streamlit refuses some of these itself, but asks an outside service for this machine's address before it does.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or _is_own(Headers(scope=scope)):
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await PlainTextResponse("The workbench answers only its own pages.", 403)(scope, receive, send)


def _is_own(headers: Headers) -> bool:
    host, origin = headers.get("host", ""), headers.get("origin")
    try:
        return urlsplit(f"//{host}").hostname in OWN_HOSTS and (origin is None or urlsplit(origin).netloc == host)
    except ValueError:
        return False


def make_server(entry: Callable[[], None], port: int) -> uvicorn.Server:
    """A server that calls `entry` to draw each page. These settings win over the user's own Streamlit files."""
    config.get_config_options(force_reparse=True, options_from_flags={**SETTINGS, "server.port": port})
    plotly_js = str(files("plotly") / "package_data" / "plotly.min.js")
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    app = st.App(
        entry,
        routes=[Route(f"/{PLOTLY_SCRIPT}", lambda _: FileResponse(plotly_js, 200, headers, "text/javascript"))],
        middleware=[Middleware(OwnPagesOnly)],
    )
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False, ws_per_message_deflate=False))
