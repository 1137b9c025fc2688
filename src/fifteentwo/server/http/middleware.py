"""What every request passes through: the security headers, the origin check, limits and gzip."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import nullcontext

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fifteentwo.app.store import BUSY
from fifteentwo.i18n import Phrase
from fifteentwo.server.http.costs import Cost, cost_of, route_of
from fifteentwo.server.http.errors import HttpError, error_response
from fifteentwo.server.http.rate_limits import RateLimits, client_of
from fifteentwo.server.http.request_values import HAS_ARRIVED, headers_of
from fifteentwo.server.limits import Limits
from fifteentwo.server.overload import Overload
from fifteentwo.table.keys import TABLE_ID

log = logging.getLogger(__name__)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
# A route that sets one of these itself keeps its own.
_HEADERS = {
    b"content-security-policy": _POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    # Under no-referrer, some browsers send the page's own requests with `Origin: null`.
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-store",
}


class LimitsMiddleware:
    def __init__(
        self, app: ASGIApp, limits: Limits, rate_limits: RateLimits, overload: Overload
    ) -> None:
        self._app = app
        self._compressing = GZipMiddleware(app, minimum_size=1400, compresslevel=6)
        self._limits = limits
        self._rate_limits = rate_limits
        self._overload = overload

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._handle_request(scope, receive, send)
            return
        try:
            if scope["type"] == "websocket":
                self._admit(HTTPConnection(scope), "WEBSOCKET")
        except HttpError:
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    def _admit(self, connection: HTTPConnection, method: str) -> Cost:
        path, headers = connection.scope["path"], headers_of(connection.scope)
        client = client_of(connection)
        cost = cost_of(method, path)
        # Before any charge, or another site could use up its visitor's limits.
        if (cost.rate or path.startswith("/api/")) and _is_cross_origin(headers):
            phrase = Phrase("This server takes no requests from other sites’ pages.")
            raise HttpError(403, "foreign-origin", phrase)
        self._rate_limits.charge("requests", client)
        if cost.adds_load:
            self._overload.check()
        if cost.rate:
            self._rate_limits.charge(cost.rate, client)
        if method in ("POST", "PUT") and (secret := headers.get("x-profile")):
            self._rate_limits.charge_profile(client, secret)
        return cost

    async def _handle_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                added = [header for header in _HEADERS.items() if header[0] not in own]
                message["headers"] = [*message["headers"], *added]
            await send(message)

        connection, limits = HTTPConnection(scope), self._limits
        try:
            cost = self._admit(connection, scope["method"])
            max_bytes = getattr(limits, cost.size)
            body = await _read_body(scope, receive, max_bytes, limits.body_seconds)
            await self._run(cost, body, scope, receive, send_with_headers)
        except HttpError as error:
            await error_response(connection, error)(scope, receive, send_with_headers)
        except Exception as error:
            # The traceback follows from uvicorn, which does not say what was asked.
            log.error("%s failed with %s", _described(scope), type(error).__name__)
            raise

    async def _run(
        self, cost: Cost, body: Message, scope: Scope, receive: Receive, send: Send
    ) -> None:
        """Cancels the route if its reply has not begun by the deadline."""
        limits, unread = self._limits, [body]
        seconds = limits.engine_request_seconds if cost.uses_engine else limits.request_seconds
        deadline = asyncio.timeout(seconds)

        def move_deadline(when: float | None) -> None:
            if deadline.when() is not None and not deadline.expired():
                deadline.reschedule(when)

        async def receive_body() -> Message:
            return unread.pop() if unread else await receive()

        async def send_reply(message: Message) -> None:
            move_deadline(None)
            await send(message)

        async def expire_on_disconnect() -> None:
            await receive()
            move_deadline(0)

        watcher = asyncio.create_task(expire_on_disconnect()) if cost.uses_engine else None
        app = self._compressing if cost.is_compressed else self._app
        try:
            async with deadline:
                await app(scope, receive_body, send_reply)
        except TimeoutError:
            if not (watcher and watcher.done()):
                log.warning("%s had no answer in %s s", _described(scope), seconds)
            raise HttpError(503, "busy", BUSY) from None
        finally:
            if watcher:
                watcher.cancel()


def _described(scope: Scope) -> str:
    """For the log: the route and its table, but nothing else of what was sent."""
    route, table = route_of(scope["method"], scope["path"]), scope["path"].split("/")[3:4]
    if "{table}" in route and TABLE_ID.fullmatch(table[0]):
        return route.replace("{table}", table[0])
    return route or "A request for a file"


def _is_cross_origin(headers: Mapping[str, str]) -> bool:
    """Whether another site's page made the request. Programs send neither header."""
    site, origin = headers.get("sec-fetch-site"), headers.get("origin")
    if site == "same-origin":
        return False
    if origin is None:
        # An image's request has no Origin. Nor has a link, which anyone may follow.
        return site in ("cross-site", "same-site") and headers.get("sec-fetch-dest") != "document"
    host = origin.lower().partition("://")[2]
    own = {headers[name].lower() for name in ("host", "x-forwarded-host") if name in headers}
    # A proxy may pass the host on without its port, as nginx's $host does.
    proxied = "x-forwarded-for" in headers
    return host not in own and not (proxied and host.rpartition(":")[0] in own)


async def _read_body(scope: Scope, receive: Receive, max_bytes: int, seconds: int) -> Message:
    """The whole body as one message. It is refused as soon as it is known to be too large."""
    declared = headers_of(scope).get("content-length", "")
    size, body = int(declared) if declared.isdecimal() else 0, bytearray()
    try:
        async with nullcontext() if HAS_ARRIVED in scope else asyncio.timeout(seconds):
            while size <= max_bytes:
                message = await receive()
                if message["type"] != "http.request":
                    return message
                body += message.get("body", b"")
                size = len(body)
                if size <= max_bytes and not message.get("more_body"):
                    return {"type": "http.request", "body": bytes(body)}
    except TimeoutError:
        raise HttpError(408, "too-slow", Phrase("The request took too long to arrive.")) from None
    phrase = Phrase("That is too large to send: the limit is {most} bytes.", most=max_bytes)
    raise HttpError(413, "too-large", phrase)
