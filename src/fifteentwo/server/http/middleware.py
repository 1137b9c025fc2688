"""What every request passes through: a limit on its size, and the security headers."""

import asyncio

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fifteentwo.i18n import Phrase
from fifteentwo.server.http.refusals import Refused, refuse
from fifteentwo.server.limits import Limits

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


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and _is_cross_origin(scope):
            await send({"type": "websocket.close"})
            return
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                added = [header for header in _HEADERS.items() if header[0] not in own]
                message["headers"] = [*message["headers"], *added]
            await send(message)

        at_table = scope["path"].startswith("/api/tables")
        most = self._limits.body_bytes if at_table else self._limits.upload_bytes
        try:
            if scope["path"].startswith("/api/") and _is_cross_origin(scope):
                phrase = Phrase("This server takes no requests from other sites’ pages.")
                raise Refused(403, "foreign-origin", phrase)
            body = await _read_body(scope, receive, most, self._limits.body_seconds)
        except Refused as error:
            await refuse(HTTPConnection(scope), error)(scope, receive, send_guarded)
            return
        await self._app(scope, replaying(body, receive), send_guarded)


def _is_cross_origin(scope: Scope) -> bool:
    """Whether another site's page made the request. Programs send neither header."""
    headers = Headers(scope=scope)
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


def replaying(message: Message, receive: Receive) -> Receive:
    """Puts back a message that was read."""
    unread = [message]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


async def _read_body(scope: Scope, receive: Receive, most: int, seconds: int) -> Message:
    """The whole body as one message. It is refused as soon as it is known to be too large."""
    declared = Headers(scope=scope).get("content-length", "")
    size, body = int(declared) if declared.isdecimal() else 0, bytearray()
    try:
        async with asyncio.timeout(seconds):
            while size <= most:
                message = await receive()
                if message["type"] != "http.request":
                    return message
                body += message.get("body", b"")
                size = len(body)
                if size <= most and not message.get("more_body"):
                    return {"type": "http.request", "body": bytes(body)}
    except TimeoutError:
        raise Refused(408, "too-slow", Phrase("The request took too long to arrive.")) from None
    phrase = Phrase("That is too large to send: the limit is {most} bytes.", most=most)
    raise Refused(413, "too-large", phrase)
