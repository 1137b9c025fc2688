"""Limits on sockets and on headers, which apply before a request reaches the application."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from fifteentwo.server.http.request_values import HAS_ARRIVED
from fifteentwo.server.limits import Limits, RateLimiter
from fifteentwo.server.network import client_key

_MAX_PIPELINED = 16
_TOO_LARGE = b"HTTP/1.1 431 Headers Too Large\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


class OpenSockets:
    """The sockets that are waiting for a request, or for the rest of one, by client."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        # Each inner dict is an ordered set, oldest first.
        self._waiting: dict[str, dict[asyncio.Transport, None]] = {}

    def add(self, client: str, transport: asyncio.Transport) -> None:
        self._waiting.setdefault(client, {})[transport] = None

    def discard(self, client: str, transport: asyncio.Transport) -> None:
        transports = self._waiting.get(client, {})
        transports.pop(transport, None)
        if not transports:
            self._waiting.pop(client, None)

    def evict(self) -> None:
        """Closes the oldest socket of the client that has the most."""
        client, transports = max(self._waiting.items(), key=lambda item: len(item[1]))
        oldest = next(iter(transports))
        self.discard(client, oldest)
        oldest.abort()


class _JoinedWrites:
    """Sends a reply's headers with its body. uvicorn would make a system call for each."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.is_closing = transport.is_closing
        self._transport = transport
        self._headers = b""
        self._is_begun = False

    def write(self, data: bytes) -> None:
        if self._is_begun or not data.startswith(b"HTTP/1.1 200 "):
            self._transport.write(self._headers + data)
            self._headers = b""
        else:
            self._headers = data
        self._is_begun = True

    def flush(self) -> None:
        """At the end of each reply, which may have had no body."""
        if self._headers and not self.is_closing():
            self._transport.write(self._headers)
        self._headers, self._is_begun = b"", False

    def close(self) -> None:
        self.flush()
        self._transport.close()


class LimitedHttp(HttpToolsProtocol):
    """uvicorn alone takes headers of any size, and waits for them for ever."""

    def __init__(self, sockets: OpenSockets, limits: Limits, **options: Any) -> None:
        super().__init__(**options)
        self._sockets = sockets
        self._limits = limits
        self._client_key = ""
        self._header_bytes = 0
        self._unanswered = 0
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._client_key = client_key(self.client[0] if self.client else "")
        self._replies = _JoinedWrites(transport)
        self._await_request(self._limits.header_seconds)
        if len(self.connections) > self._sockets.capacity:
            self._sockets.evict()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_timer()
        self._sockets.discard(self._client_key, self.transport)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """Feeds the parser in pieces, so that it never holds more headers than the limit."""
        while data and not self.transport.is_closing() and self.transport.get_protocol() is self:
            allowed = self._limits.header_bytes - self._header_bytes
            if allowed <= 0:
                self.transport.write(_TOO_LARGE)
                self.transport.close()
                return
            piece, data = data[:allowed], data[allowed:]
            self._header_bytes += len(piece)
            super().data_received(piece)

    def on_headers_complete(self) -> None:
        self._cancel_timer()
        self._header_bytes = 0
        self._unanswered += 1
        if self._unanswered > _MAX_PIPELINED:
            self.transport.abort()
        super().on_headers_complete()
        if self.cycle:
            self.cycle.transport = self._replies  # type: ignore[assignment]

    def on_body(self, body: bytes) -> None:
        # What follows the last of the body is trailers, which count as headers.
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self.scope[HAS_ARRIVED] = True  # type: ignore[literal-required]
        if self._unanswered:
            self._sockets.discard(self._client_key, self.transport)
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self._replies.flush()
        self._unanswered -= 1
        if not self._unanswered and self in self.connections:
            # Long enough for the reply to leave, and for a pause before the next request.
            self._await_request(self._limits.body_seconds + self.timeout_keep_alive)
        super().on_response_complete()

    def _await_request(self, seconds: float) -> None:
        self._sockets.add(self._client_key, self.transport)
        self._timer = self.loop.call_later(seconds, self.transport.abort)

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()


class LimitedWebSocket(WebSocketsSansIOProtocol):
    """Limits the bytes received, since the application never sees pings or empty fragments."""

    def __init__(self, limits: Limits, **options: Any) -> None:
        super().__init__(**options)
        self._received = RateLimiter(limits.header_bytes + 2 * limits.body_bytes, 60)

    def data_received(self, data: bytes) -> None:
        if self._received.take(tokens=len(data)):
            self.transport.abort()
        else:
            super().data_received(data)

    def schedule_ping(self) -> None:
        """On a whole second, since many pings sent together cost far less than each alone."""
        assert self.ping_interval
        when = round(self.loop.time() + self.ping_interval)
        self.ping_timer = self.loop.call_at(when, self.send_keepalive_ping)

    def keepalive_timeout(self) -> None:
        self.scope["state"]["silent_seconds"] = self.ping_timeout
        super().keepalive_timeout()
        # A plain close would wait for the client to read what is buffered.
        self.transport.abort()
