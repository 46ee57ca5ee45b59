"""This module keeps a team server closed to every browser that has not shown its key."""

import hashlib
import secrets
from pathlib import Path
from urllib.parse import quote, unquote

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from workbench.app.server.team_key import PARAMETER, random_key

HEALTH_CHECK = "/_stcore/health"
#: This is the longest that browsers keep a cookie.
_COOKIE_DAYS = 400
_CLOSED_PAGE = Path(__file__).with_name("key_check.html").read_text(encoding="utf-8")
_NO_KEY = "This browser does not have the team's key, or the key has been replaced."
_WRONG_KEY = "The key in this address does not fit. It has been replaced, or a part of the address is missing."
_NOT_KEPT = {"cache-control": "no-store"}


class TeamLock:
    """A `TeamLock` knows what lets a browser in: the team's key as often as one likes, and a ticket once."""

    def __init__(self, key: str) -> None:
        self.key = key
        #: The launcher starts a browser with this and not the key, since other accounts can read its command line.
        self.ticket = random_key()
        self._ticket_used = False
        #: Cookies know no ports, so two servers on one computer need different names.
        self.cookie = f"workbench-key-{hashlib.sha256(key.encode()).hexdigest()[:8]}"

    def fits(self, offered: str) -> bool:
        """Return whether this is the team's key, in a time that does not tell how near it came."""
        return _same(offered, self.key)

    def takes_ticket(self, offered: str) -> bool:
        """Return whether this is the unused ticket, and if so use it up."""
        taken = not self._ticket_used and _same(offered, self.ticket)
        self._ticket_used |= taken
        return taken


class KeyHoldersOnly:
    """This middleware trades the key in an address for a cookie. Without one, all but the health check get a 403."""

    def __init__(self, app: ASGIApp, lock: TeamLock, prefix: str) -> None:
        self.app = app
        self._lock = lock
        self._prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Let the request through, welcome it with a cookie, or refuse it."""
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        request = HTTPConnection(scope)
        known = self._lock.fits(request.cookies.get(self._lock.cookie, ""))
        reading = scope.get("method") in ("GET", "HEAD")
        offered = request.query_params.get(PARAMETER) if reading else None
        answer: ASGIApp
        if reading and scope["path"] == self._prefix + HEALTH_CHECK:
            answer = self.app
        # A link with an old key still opens for someone who has the new one.
        elif offered is not None and (self._lock.takes_ticket(offered) or self._lock.fits(offered) or known):
            answer = self._welcome(scope)
        elif known:
            answer = self.app
        elif scope["type"] == "websocket":
            return await send({"type": "websocket.close", "code": 1008})
        else:
            answer = HTMLResponse(_CLOSED_PAGE.replace("CAUSE", _WRONG_KEY if offered else _NO_KEY), 403, _NOT_KEPT)
        return await answer(scope, receive, send)

    def _welcome(self, scope: Scope) -> Response:
        """Set the cookie, and send the browser on to the same address without the key. It keeps what follows `#`."""
        parts = scope["query_string"].decode("latin-1").split("&")
        query = "&".join(part for part in parts if unquote(part.partition("=")[0]) != PARAMETER)
        # Relative, so that it holds behind a proxy and can name no other site.
        page = f"./{quote(scope['path'].rpartition('/')[2])}"
        response = RedirectResponse(f"{page}?{query}" if query else page, 303, _NOT_KEPT)
        response.set_cookie(
            self._lock.cookie,
            self._lock.key,
            max_age=_COOKIE_DAYS * 86_400,
            path=self._prefix or "/",
            secure=scope["scheme"] == "https",
            httponly=True,
            samesite="lax",  # A strict one would be left out when a link is followed from a chat.
        )
        return response


def _same(offered: str, secret: str) -> bool:
    return offered.isascii() and secrets.compare_digest(offered, secret)
