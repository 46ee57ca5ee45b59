"""This module answers every address under `/table/`. A seat's link needs no key, and reaches nothing but its seat."""

import asyncio
import base64
import hashlib
import logging
import threading
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from workbench.app.replay.viewer import VIEWER_SCRIPT, VIEWER_STYLE
from workbench.app.table.seat_view import seat_view
from workbench.model.errors import InputError
from workbench.play.processor_share import ProcessorShare, working_for
from workbench.team.dealer import Dealer, StaleError
from workbench.team.people import RateLimit
from workbench.team.store import StoreError
from workbench.team.tables import Seating, UnknownLinkError, seat_of

TABLE_PATH = "/table/"
MAX_REQUEST_BYTES = 32_000
MOST_REQUESTS_A_MINUTE = 1_200  # to change something, from one seat

#: A browser's question for news is answered after this long at the latest, before a proxy would give it up.
_WAIT_SECONDS = 25
_FOLDER = Path(__file__).parent
_SCRIPT = f"{VIEWER_SCRIPT}\n{(_FOLDER / 'table.js').read_text(encoding='utf-8')}"
_STYLE = VIEWER_STYLE + (_FOLDER / "table.css").read_text(encoding="utf-8")
_FRAME = (_FOLDER / "table.html").read_text(encoding="utf-8").replace("STYLE", _STYLE)
_PAGE = f'{_FRAME}<script type="module">{_SCRIPT}</script>'
_NO_SEAT = (
    f'{_FRAME}<main class="notice"><h1>This link opens no seat</h1><p>It has been withdrawn, its table is closed, '
    "or a part of it is missing. Ask the person who invited you for a new one.</p></main>"
)
_HEADERS = {
    "cache-control": "no-store",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "content-security-policy": "default-src 'none'; connect-src 'self'; img-src blob: data:; "
    f"script-src 'sha256-{base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()}'; "
    "style-src 'unsafe-inline'; frame-ancestors 'none'; form-action 'none'; base-uri 'none'",
}
_STATUSES: dict[type[Exception], int] = {UnknownLinkError: 404, StaleError: 409, StoreError: 507, InputError: 400}


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _Choose(_Request):
    kind: Literal["choose"]
    move: int
    line: str
    amount: int | None = None


class _TakeBack(_Request):
    kind: Literal["take-back"]
    move: int
    agrees: bool


class _ChangeSeat(_Request):
    kind: Literal["seat"]
    name: str | None = None
    by_bot: bool | None = None
    rating: int | None = None
    remark: str | None = None


_AnyRequest = _Choose | _TakeBack | _ChangeSeat
_REQUESTS: TypeAdapter[_AnyRequest] = TypeAdapter(Annotated[_AnyRequest, Field(discriminator="kind")])


class TableRoutes:
    """This middleware answers for the tables itself, so that no address under theirs ever reaches the app."""

    def __init__(self, app: ASGIApp, dealer: Dealer, prefix: str = "") -> None:
        self.app = app
        self._dealer = dealer
        self._root = prefix + TABLE_PATH
        self._limit = RateLimit(MOST_REQUESTS_A_MINUTE)
        #: For each table whose bots are playing: whether something has changed since they last looked.
        self._bots_at_work: dict[str, bool] = {}
        self._lock = threading.Lock()
        routes = [
            Route(f"{self._root}{{token}}", self._page),
            Route(f"{self._root}{{token}}/view", self._view),
            Route(f"{self._root}{{token}}/act", self._act, methods=["POST"]),
        ]
        self._tables = Starlette(
            routes=routes,
            middleware=[Middleware(GZipMiddleware, compresslevel=3)],
            exception_handlers={InputError: _refusal, 404: _no_seat},
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer a request for a table, and pass on any other."""
        ours = scope["type"] != "lifespan" and scope["path"].startswith(self._root)
        await (self._tables if ours else self.app)(scope, receive, send)

    def _seating(self, token: str) -> Seating:
        with self._dealer.store.reading() as records:
            return seat_of(records, token)[0]

    def _page(self, request: Request) -> Response:
        try:
            self._seating(request.path_params["token"])
        except UnknownLinkError as error:
            return _no_seat(request, error)
        return HTMLResponse(_PAGE, headers=_HEADERS)

    async def _view(self, request: Request) -> Response:
        """Send a seat's view as soon as it is newer than the one that the browser has."""
        token, query = request.path_params["token"], request.query_params
        table_id = (await run_in_threadpool(self._seating, token)).table.id
        loop, changed = asyncio.get_running_loop(), asyncio.Event()
        with self._dealer.watching(table_id, lambda: loop.call_soon_threadsafe(changed.set)):
            self._wake_bots(table_id)  # The server may have stopped in the middle of their turn.
            if await self._is_latest(token, query.get("news")):
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), 0 if "at-once" in query else _WAIT_SECONDS)
                if await self._is_latest(token, query.get("news")):
                    return Response(status_code=204, headers=_HEADERS)
        return await run_in_threadpool(self._view_now, token, query.get("scenery", ""))

    async def _is_latest(self, token: str, news: str | None) -> bool:
        return news == str((await run_in_threadpool(self._seating, token)).table.news)

    def _view_now(self, token: str, scenery: str) -> Response:
        return JSONResponse(seat_view(self._dealer.sitting(token), scenery), headers=_HEADERS)

    async def _act(self, request: Request) -> Response:
        token, body = request.path_params["token"], b""
        table_id = (await run_in_threadpool(self._seating, token)).table.id
        self._limit.admit(token)
        with suppress(ClientDisconnect):
            async for part in request.stream():
                if len(body := body + part) > MAX_REQUEST_BYTES:
                    raise InputError(f"A request may have up to {MAX_REQUEST_BYTES:,} bytes.")
        await run_in_threadpool(self._carry_out, token, body)
        self._wake_bots(table_id)
        return Response(status_code=204, headers=_HEADERS)

    def _carry_out(self, token: str, body: bytes) -> None:
        try:
            asked = _REQUESTS.validate_json(body)
        except ValidationError:
            raise InputError("The table does not understand this request. Reload the page.") from None
        match asked:
            case _Choose():
                self._dealer.choose(token, asked.move, asked.line, asked.amount)
            case _TakeBack():
                self._dealer.take_back(token, asked.move, asked.agrees)
            case _ChangeSeat():
                self._dealer.change_seat(token, **asked.model_dump(exclude={"kind"}))

    def _wake_bots(self, table_id: str) -> None:
        with self._lock:
            at_work, self._bots_at_work[table_id] = table_id in self._bots_at_work, True
        if not at_work:
            threading.Thread(target=self._play_for_bots, args=(table_id,), name="table", daemon=True).start()

    def _play_for_bots(self, table_id: str) -> None:
        while self._has_to_look(table_id):
            # People are waiting, and these decisions are short, so they do not queue for a core behind a search.
            try:
                with working_for(ProcessorShare()), suppress(InputError):
                    self._dealer.play_on(table_id)
            except Exception:
                logging.getLogger(__name__).exception("The bots at a table stopped on a fault in the workbench.")

    def _has_to_look(self, table_id: str) -> bool:
        with self._lock:
            if changed := self._bots_at_work.pop(table_id):
                self._bots_at_work[table_id] = False
            return changed


def _no_seat(_: Request, __: Exception) -> Response:
    return HTMLResponse(_NO_SEAT, 404, _HEADERS)


def _refusal(_: Request, error: Exception) -> Response:
    status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
    return JSONResponse({"refusal": str(error)}, status, _HEADERS)
