"""Live updates. The client greets with its keys and the last event it saw, and then listens."""

import asyncio
import json
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator, negotiate, translator
from fifteentwo.protocol.server import LiveMessage, RefusalMessage
from fifteentwo.server.http.deps import address_of, services_of
from fifteentwo.server.http.refusals import Refused, reader_of, refusal, status_of
from fifteentwo.server.http.replies import view_text
from fifteentwo.server.live.hub import Room
from fifteentwo.table import Credentials, SeatKey

router = APIRouter()

_GREETING_SECONDS = 10
# The page cannot see the protocol's own pings, and takes a long silence for a dead line.
_SILENCE_SECONDS = 15


class Greeting(BaseModel):
    token: str | None = None
    profile: str | None = None
    lang: str = ""
    after: int = 0


@router.websocket("/api/tables/{table}/live")
async def live(socket: WebSocket, table: str) -> None:
    await socket.accept()
    t = reader_of(socket)
    with suppress(WebSocketDisconnect):
        try:
            with services_of(socket).connections.admit(address_of(socket)):
                greeting = await _greeting(socket)
                t = translator(negotiate([greeting.lang, t.language]))
                await _follow(socket, table, greeting, t)
        except CribbageError as error:
            message = RefusalMessage(type="refusal", status=status_of(error), **refusal(error, t))
            await _send(socket, message)
            await socket.close()


async def _greeting(socket: WebSocket) -> Greeting:
    try:
        message = await asyncio.wait_for(socket.receive(), _GREETING_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Greeting.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (TimeoutError, ValidationError) as error:
        phrase = Phrase("A live connection opens with one JSON object: token, lang and after.")
        raise Refused(408 if isinstance(error, TimeoutError) else 400, "greeting", phrase) from None


async def _follow(socket: WebSocket, table_id: str, greeting: Greeting, t: Translator) -> None:
    services, bell = services_of(socket), asyncio.Event()
    caller = Credentials(greeting.token, greeting.profile)
    table, key = await asyncio.to_thread(services.app.tables.visit, table_id, caller)
    services.hub.computers.wake(table)
    with services.connections.attend(table_id, key), services.hub.enter(table, bell) as room:
        line = _Line(socket, room, key, t, greeting.after)
        listening = asyncio.create_task(line.listen(bell))
        listening.add_done_callback(lambda _: bell.set())
        try:
            while not listening.done():
                bell.clear()
                await line.send_news()
                await bell.wait()
        finally:
            listening.cancel()


class _Line:
    """Only the newest state is ever sent, so a slow reader holds up nobody and queues nothing."""

    def __init__(
        self, socket: WebSocket, room: Room, key: SeatKey | None, t: Translator, after: int
    ) -> None:
        self._socket = socket
        self._room = room
        self._key = key
        self._t = t
        self._after = after
        self._version = 0
        self._pinged = False
        self._spoke = time.monotonic()
        self._presence: object = None
        self._engine_pool = services_of(socket).engine_pool

    async def send_news(self) -> None:
        table, presence = self._room.table, self._room.presence
        if self._room.closed:
            raise self._room.closed
        if table.version > self._version:
            view = view_text(table, self._key, self._t, self._after)
            self._version, self._after = table.version, table.last_event
            await self._say(f'{{"type":"view","view":{view}}}')
        warming = self._engine_pool.warming
        if presence and (presence, warming) != self._presence:
            self._presence = (presence, warming)
            await self._say({"type": "presence", "presence": presence.as_json(warming)})
        if self._pinged or time.monotonic() - self._spoke > _SILENCE_SECONDS:
            self._pinged = False
            await self._say({"type": "ping"})

    async def listen(self, changed: asyncio.Event) -> None:
        """Until the socket closes. Any message is taken as a ping."""
        while (await self._socket.receive())["type"] != "websocket.disconnect":
            self._pinged = True
            changed.set()

    async def _say(self, message: LiveMessage | str) -> None:
        self._spoke = time.monotonic()
        await _send(self._socket, message)


async def _send(socket: WebSocket, message: LiveMessage | str) -> None:
    try:
        await socket.send_text(message if isinstance(message, str) else json.dumps(message))
    except RuntimeError:
        # How uvicorn says that the line closed while this message was being made.
        raise WebSocketDisconnect from None
