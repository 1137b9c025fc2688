"""Opening, joining, reading and leaving tables."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response, WebSocket
from fastapi.responses import PlainTextResponse

from fifteentwo.i18n import Phrase
from fifteentwo.protocol import tables as protocol
from fifteentwo.protocol.server import Presence
from fifteentwo.server.http import bodies
from fifteentwo.server.http.deps import Caller, Profile, Reader, TheApp, services_of
from fifteentwo.server.http.errors import HttpError
from fifteentwo.server.http.replies import charge_history, view_reply
from fifteentwo.server.live.session import LiveSession
from fifteentwo.table.view_json import summary_json

router = APIRouter(prefix="/api/tables")


@router.post("")
async def open_table(
    body: bodies.NewTable, caller: Caller, t: Reader, app: TheApp
) -> protocol.Ticket:
    """The caller takes the first human seat or, with `shared`, all of them."""
    given = body.model_dump(exclude_unset=True, exclude_none=True)
    if given.keys().isdisjoint(("seats", "level", "position", "moment")):
        raise HttpError(422, "malformed", Phrase("The request needs “{field}”.", field="seats"))
    return await asyncio.to_thread(app.tables.open_from_request, given, t.language, caller.secret)


@router.get("")
async def list_tables(
    request: Request,
    profile: Profile,
    t: Reader,
    app: TheApp,
    include: Annotated[list[str], Query(max_length=10, default_factory=list)],
) -> protocol.OpenTables:
    """The tables where something waits for the profile, and those of its own in `include`."""
    seats = await asyncio.to_thread(app.profiles.waiting, profile, include)
    for table, _ in seats:
        services_of(request).hub.computers.start(table)
    return {"tables": [summary_json(table, seat, t) for table, seat in seats]}


@router.post("/{table}/seats")
async def take_seat(
    table: str, body: bodies.NewSeat, request: Request, caller: Caller, app: TheApp
) -> protocol.Ticket:
    """Takes the next free seat, or the one that is named. The game starts when none is free."""
    seat = None if body.seat is None else body.seat - 1
    ticket = await asyncio.to_thread(app.tables.join, table, body.name, caller.secret, seat)
    if joined := app.tables.cached(table):
        services_of(request).hub.publish(joined)
    return ticket.as_json()


@router.delete("/{table}/seats", status_code=204)
async def leave_seat(table: str, request: Request, caller: Caller, app: TheApp) -> None:
    """Frees the caller's seat while the table is filling. The last to leave closes it."""
    found = await asyncio.to_thread(app.tables.read, table)
    left = await asyncio.to_thread(app.tables.leave, found.player(caller))
    services_of(request).hub.on_stored(table, left.version)


@router.get("/{table}", response_model=protocol.View)
async def read_view(
    table: str, request: Request, caller: Caller, app: TheApp, after: int | None = None
) -> Response:
    """The seat's view or, with no token, a spectator's. `after` asks for the events since."""
    services = services_of(request)
    found, key = await asyncio.to_thread(app.tables.visit, table, caller)
    if key:
        services.connections.mark_polled(key)
    services.hub.publish(found)
    services.hub.computers.start(found)
    charge_history(request, found, after)
    return view_reply(request, found, key, after)


@router.get("/{table}/presence")
async def read_presence(table: str, request: Request, app: TheApp) -> Presence:
    """Who has the table open, for a client that has no live connection."""
    services = services_of(request)
    presence = await services.connections.presence(await asyncio.to_thread(app.tables.read, table))
    return presence.as_json(services.engine_pool.warming)


@router.get("/{table}/record", response_class=PlainTextResponse)
def read_record(table: str, caller: Caller, app: TheApp, game: int | None = None) -> str:
    """The record of that game, or else of the last to have finished."""
    found = app.tables.read(table)
    found.reader(caller)
    return app.tables.finished_game(found, game).record


@router.websocket("/{table}/live")
async def live(socket: WebSocket, table: str) -> None:
    await LiveSession(socket).run(table)
