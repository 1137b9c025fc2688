"""One WebSocket. The client sends its credentials and the last event that it saw, then listens."""

import asyncio
import json
import time
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from fifteentwo.app.refusals import error_json
from fifteentwo.app.store import BUSY
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, negotiate, translator
from fifteentwo.protocol.server import LiveMessage, RefusalMessage
from fifteentwo.server.http.deps import services_of
from fifteentwo.server.http.errors import HttpError, status_of
from fifteentwo.server.http.language import translator_for
from fifteentwo.server.http.rate_limits import check_rate, client_of
from fifteentwo.server.http.replies import charge_history, view_text
from fifteentwo.server.limits import RateLimiter
from fifteentwo.server.live.hub import LiveTable
from fifteentwo.table import Credentials, SeatKey
from fifteentwo.table.state import NOT_YOUR_SEAT


class FirstMessage(BaseModel):
    token: str | None = None
    profile: str | None = None
    lang: str = ""
    after: int = 0


class LiveSession:
    """Only the newest state is ever sent, so a slow reader holds up nobody and queues nothing."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._services = services_of(socket)
        self._limits = self._services.config.limits
        self._t = translator_for(socket)
        self._changed = asyncio.Event()
        self._pinged = False
        self._last_sent = time.monotonic()

    async def run(self, table_id: str) -> None:
        await self._socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                with self._services.connections.admit(client_of(self._socket)):
                    await self._follow(table_id, await self._first_message())
            except CribbageError as error:
                body = error_json(error, self._t)
                await self._send(RefusalMessage(type="refusal", status=status_of(error), **body))
                await self._socket.close()

    async def _first_message(self) -> FirstMessage:
        try:
            message = await asyncio.wait_for(self._socket.receive(), self._limits.header_seconds)
            if message["type"] == "websocket.disconnect":
                raise WebSocketDisconnect
            text = message.get("text") or message.get("bytes") or ""
            return FirstMessage.model_validate_json(text)
        except (TimeoutError, ValidationError) as error:
            status = 408 if isinstance(error, TimeoutError) else 400
            phrase = Phrase("A live connection opens with one JSON object: token, lang and after.")
            raise HttpError(status, "greeting", phrase) from None

    async def _follow(self, table_id: str, first: FirstMessage) -> None:
        services, caller = self._services, Credentials(first.token, first.profile)
        self._t = translator(negotiate([first.lang, self._t.language]))
        try:
            async with asyncio.timeout(self._limits.request_seconds):
                table, key = await asyncio.to_thread(services.app.tables.visit, table_id, caller)
        except TimeoutError:
            raise HttpError(503, "busy", BUSY) from None
        charge_history(self._socket, table, first.after)
        services.hub.computers.start(table)
        with (
            services.connections.track(table_id, key, self._silent_seconds),
            services.hub.subscribe(table, self._changed) as live,
        ):
            tasks = [
                asyncio.create_task(self._send_changes(live, key, first.after)),
                asyncio.create_task(self._receive_pings()),
                asyncio.create_task(self._ping_when_idle()),
            ]
            try:
                await next(asyncio.as_completed(tasks))
            finally:
                for task in tasks:
                    task.cancel()

    async def _send_changes(self, live: LiveTable, key: SeatKey | None, after: int) -> None:
        version, last_presence = 0, None
        while not live.error:
            self._changed.clear()
            if (table := live.table).version > version:
                view = view_text(table, key, self._t, after)
                version, after = table.version, table.last_event
                await self._send(f'{{"type":"view","view":{view}}}')
                # Or a replaced link would go on counting as the seat's connection.
                if key and table.has_other_key(key):
                    raise CribbageError("not-your-seat", NOT_YOUR_SEAT)
            warming = self._services.engine_pool.warming
            if live.presence and (live.presence, warming) != last_presence:
                last_presence = (live.presence, warming)
                await self._send({"type": "presence", "presence": live.presence.as_json(warming)})
            if self._pinged:
                self._pinged = False
                await self._send({"type": "ping"})
            await self._changed.wait()
        raise live.error

    async def _ping_when_idle(self) -> None:
        """A page cannot see the protocol's own pings."""
        idle_seconds = 3 * self._limits.ping_seconds
        while True:
            if (left := self._last_sent + idle_seconds - time.monotonic()) <= 0:
                self._pinged, left = True, idle_seconds
                self._changed.set()
            await asyncio.sleep(left)

    async def _receive_pings(self) -> None:
        """Until the socket closes. Any message is taken as a ping."""
        limiter = RateLimiter(self._limits.messages_per_minute, 60)
        while (await self._socket.receive())["type"] != "websocket.disconnect":
            check_rate(limiter)
            self._pinged = True
            self._changed.set()

    def _silent_seconds(self) -> float:
        """LimitedWebSocket sets this when it closes a socket that has not answered a ping."""
        return float(self._socket.scope.get("state", {}).get("silent_seconds", 0))

    async def _send(self, message: LiveMessage | str) -> None:
        self._last_sent = time.monotonic()
        try:
            await self._socket.send_text(
                message if isinstance(message, str) else json.dumps(message)
            )
        except RuntimeError:
            # How uvicorn says that the socket closed while this message was being made.
            raise WebSocketDisconnect from None
