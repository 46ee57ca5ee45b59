"""This module tells a team server's visitors apart by a cookie, and gives each their own tabs and share of the work."""

import hashlib
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner_utils.script_run_context import get_script_run_ctx

from workbench.app.workspace.drafts import VISITOR_DAYS, VisitorDrafts
from workbench.app.workspace.tabs import Tabs
from workbench.app.workspace.workspace import Document
from workbench.model.run_settings import available_cores
from workbench.play.processor_share import Allowance, Cores, ProcessorShare, VisitorShare

COOKIE = "workbench-visitor"
#: So many closed tabs and absent visitors stay in memory, with their undo history. Others come back from their drafts.
CLOSED_TABS_KEPT = 2
ABSENT_VISITORS_KEPT = 16


class VisitorCookie:
    """This middleware gives a browser a random name with its first page, and renews it with each later one."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass the request on, and add the cookie to the answer if it is a page."""
        # Only pages, because a proxy may keep a script or a picture and hand it to everyone.
        if scope["type"] != "http" or "text/html" not in HTTPConnection(scope).headers.get("accept", ""):
            return await self.app(scope, receive, send)
        name = HTTPConnection(scope).cookies.get(COOKIE, "")
        if not (len(name) == 32 and name.isascii() and name.isalnum()):
            name = secrets.token_hex(16)
        cookie = f"{COOKIE}={name}; Path=/; Max-Age={VISITOR_DAYS * 86_400}; HttpOnly; SameSite=Lax"

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.append("set-cookie", cookie + ("; Secure" if scope.get("scheme") == "https" else ""))
                headers["cache-control"] = "private, no-cache"
            await send(message)

        return await self.app(scope, receive, send_with_cookie)


@dataclass(frozen=True)
class Visitor:
    """A `Visitor` is one browser, with its tabs and its allowance of the server's processor."""

    #: A hash of the cookie, by which the history knows them.
    id: str
    tabs: Tabs
    allowance: Allowance


@dataclass(frozen=True)
class Visit:
    """A `Visit` is one tab of a visitor's browser, with the share of the processor that its work runs under."""

    visitor: Visitor
    share: ProcessorShare
    is_open: Callable[[], bool]


class Visitors:
    """A `Visitors` keeps everyone who is using a team server, and the latest of those who have left."""

    def __init__(self, start: Callable[[], Document], folder: Path) -> None:
        self._start = start
        self._folder = folder
        self._cores = Cores(available_cores())
        self._unclaimed = VisitorShare(Allowance(self._cores))
        self._known: dict[str, Visitor] = {}
        # Not in the session state: reading that can break off the page, in the middle of starting a run.
        self._visits: dict[str, Visit] = {}
        self._lock = threading.Lock()

    def visit(self, session: str, cookie: str, is_open: Callable[[], bool]) -> Visit:
        """Return this session's visit, begun if it is new. Without cookies, each tab is a visitor of its own."""
        with self._lock:
            if session not in self._visits:
                visitor = self._visitor(hashlib.sha256((cookie or session).encode()).hexdigest()[:32])
                self._visits = {name: each for name, each in self._visits.items() if each.is_open()}
                self._visits[session] = Visit(visitor, VisitorShare(visitor.allowance, is_open), is_open)
                self._forget_the_long_absent()
            return self._visits[session]

    def current_visitor(self) -> Visitor:
        """Return the visitor whose page is being drawn."""
        visit = self._current_visit()
        assert visit, "Only a page has a visitor."
        return visit.visitor

    def current_share(self) -> ProcessorShare:
        """Return the share of the processor for the tab that is being drawn.

        Work that belongs to no tab, such as building a download, counts as one more visitor's.
        """
        visit = self._current_visit()
        return visit.share if visit else self._unclaimed

    def _current_visit(self) -> Visit | None:
        context = get_script_run_ctx(suppress_warning=True)
        if context is None:
            return None
        is_open = partial(Runtime.instance().is_active_session, context.session_id)
        return self.visit(context.session_id, st.context.cookies.get(COOKIE, ""), is_open)

    def _visitor(self, key: str) -> Visitor:
        known = self._known.pop(key, None)
        self._known[key] = known or Visitor(
            key, Tabs(self._start, VisitorDrafts(self._folder / key), CLOSED_TABS_KEPT), Allowance(self._cores)
        )
        return self._known[key]

    def _forget_the_long_absent(self) -> None:
        present = {visit.visitor for visit in self._visits.values()}
        for key in [key for key, visitor in self._known.items() if visitor not in present][:-ABSENT_VISITORS_KEPT]:
            del self._known[key]
