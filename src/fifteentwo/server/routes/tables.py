"""Opening, joining, reading and leaving tables."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from fifteentwo.errors import IllegalActionError
from fifteentwo.host import Settings, Ticket
from fifteentwo.i18n import Phrase
from fifteentwo.server import wire
from fifteentwo.server.http import bodies
from fifteentwo.server.http.deps import (
    Caller,
    Finished,
    Profile,
    Reader,
    Seated,
    address_of,
    read_table,
    services_of,
)
from fifteentwo.server.http.refusals import spend
from fifteentwo.server.http.replies import view_reply
from fifteentwo.server.wire_view import summary_json

router = APIRouter(prefix="/api/tables")


def _ticket_json(ticket: Ticket) -> wire.Ticket:
    return {"table": ticket.place.table, "token": ticket.token, "seat": ticket.place.seat + 1}


@router.post("")
async def open_table(body: bodies.NewTable, request: Request, t: Reader) -> wire.Ticket:
    """The caller takes the first human seat."""
    services, secret = services_of(request), Caller.of(request).secret
    spend(services.new_tables, address_of(request))
    options = body.model_dump(exclude={"name", "seats"})
    settings = Settings(seats=tuple(body.seats), language=t.language, **options)
    return _ticket_json(
        await asyncio.to_thread(services.host.open_table, settings, body.name, secret)
    )


@router.get("")
async def list_tables(request: Request, profile: Profile, t: Reader) -> wire.OpenTables:
    """The unfinished games and matches of the profile, latest first."""
    services = services_of(request)
    seats = await asyncio.to_thread(services.host.unfinished, profile)
    for table, _ in seats:
        services.hub.computers.wake(table)
    return {"tables": [summary_json(table, seat, t) for table, seat in seats]}


@router.post("/{table}/seats")
async def take_seat(table: str, body: bodies.NewSeat, request: Request) -> wire.Ticket:
    """Takes the next free seat, or the one that is named. The game starts when none is free."""
    services, secret = services_of(request), Caller.of(request).secret
    seat = None if body.seat is None else body.seat - 1
    ticket = await asyncio.to_thread(services.host.join, table, body.name, secret, seat)
    if joined := services.host.recall(table):
        services.hub.publish(joined)
    return _ticket_json(ticket)


@router.delete("/{table}/seats", status_code=204)
async def leave_seat(seated: Seated, request: Request) -> None:
    """Frees the caller's seat while the table is filling. The last to leave closes it."""
    table, seat = seated
    if table.stage != "seating":
        phrase = Phrase("The game has started. To leave it, resign.")
        raise IllegalActionError("started", phrase)
    services = services_of(request)
    await asyncio.to_thread(services.host.leave, table.place(seat))
    services.hub.hear(table.id, table.version + 1)


@router.get("/{table}", response_model=wire.View)
async def read_view(table: str, request: Request, after: int | None = None) -> Response:
    """The seat's view or, with no token, a spectator's. `after` asks for the events since."""
    services, found = services_of(request), await read_table(request, table)
    place = Caller.of(request).place(found)
    if place:
        services.attendance.glimpse(place)
        if found.players[place.seat].stood_in:
            found = await services.hub.change(table, lambda: services.host.come_back(place))
    services.hub.computers.wake(found)
    return view_reply(request, found, place, after)


@router.get("/{table}/record", response_class=PlainTextResponse)
async def read_record(finished: Finished) -> str:
    """The record of that game, or else of the last to have finished."""
    return finished.text
