"""Live updates. The client greets with its keys and the last event it saw, and then listens."""

import asyncio
import json
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from fifteentwo.errors import CribbageError
from fifteentwo.host import Place
from fifteentwo.i18n import Phrase, Translator, negotiate, translator
from fifteentwo.server.http.deps import Caller, address_of, services_of
from fifteentwo.server.http.refusals import Refused, reader_of, refusal, status_of
from fifteentwo.server.http.replies import view_text
from fifteentwo.server.live.hub import Room
from fifteentwo.server.wire import Json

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
            with services_of(socket).attendance.admit(address_of(socket)):
                greeting = await _greeting(socket)
                t = translator(negotiate([greeting.lang, t.language]))
                await _follow(socket, table, greeting, t)
        except CribbageError as error:
            await _send(
                socket, {"type": "refusal", "status": status_of(error), **refusal(error, t)}
            )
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
    table = await asyncio.to_thread(services.host.table, table_id)
    place = Caller(greeting.token, greeting.profile).place(table)
    if place and table.players[place.seat].stood_in:
        table = await asyncio.to_thread(services.host.come_back, place)
    services.hub.computers.wake(table)
    with services.attendance.attend(table_id, place), services.hub.enter(table, bell) as room:
        listening = asyncio.create_task(_until_closed(socket))
        listening.add_done_callback(lambda _: bell.set())
        line = _Line(socket, room, place, t, greeting.after)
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
        self, socket: WebSocket, room: Room, place: Place | None, t: Translator, after: int
    ) -> None:
        self._socket = socket
        self._room = room
        self._place = place
        self._t = t
        self._after = after
        self._version = 0
        self._spoke = time.monotonic()
        self._presence: object = None
        self._workshop = services_of(socket).workshop

    async def send_news(self) -> None:
        table, company = self._room.table, self._room.company
        if self._room.closed:
            raise self._room.closed
        if table.version > self._version:
            view = view_text(table, self._place, self._t, self._after)
            self._version, self._after = table.version, table.last_event
            await self._say(f'{{"type":"view","view":{view}}}')
        warming = self._workshop.warming
        if company and (company, warming) != self._presence:
            self._presence = (company, warming)
            presence = {
                "connected": [seat + 1 for seat in company.connected],
                "gone": [seat + 1 for seat in company.gone],
                "spectators": company.spectators,
                "warming": warming,
            }
            await self._say({"type": "presence", "presence": presence})
        if time.monotonic() - self._spoke > _SILENCE_SECONDS:
            await self._say({"type": "ping"})

    async def _say(self, message: Json | str) -> None:
        self._spoke = time.monotonic()
        await _send(self._socket, message)


async def _send(socket: WebSocket, message: Json | str) -> None:
    try:
        await socket.send_text(message if isinstance(message, str) else json.dumps(message))
    except RuntimeError:
        # How uvicorn says that the line closed while this message was being made.
        raise WebSocketDisconnect from None


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
