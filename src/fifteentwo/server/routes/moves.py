"""What a seat does at a table. Each reply is the new view, and comes once the change is stored."""

import asyncio
from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from fifteentwo.app.tables import Ready, SentMove, Tables
from fifteentwo.protocol.tables import View
from fifteentwo.rules import Resign
from fifteentwo.server.http import bodies
from fifteentwo.server.http.deps import credentials_of, services_of
from fifteentwo.server.http.quick_route import QuickRoute
from fifteentwo.server.http.replies import charge_history, view_reply
from fifteentwo.table import SeatKey, Table
from fifteentwo.table.moves import read_move

router = APIRouter(prefix="/api/tables/{table}", route_class=QuickRoute)


async def _seat_key(request: Request, table: str, after: int | None = None) -> SeatKey:
    """From the cache where possible. The application checks it again as it makes the change."""
    caller, tables = credentials_of(request), services_of(request).app.tables
    # The cache may not know that people have changed seats.
    found = tables.cached(table) if caller.as_seat is None else None
    if not (found and (key := found.find_seat(caller))):
        found = await asyncio.to_thread(tables.read, table)
        key = found.player(caller)
    charge_history(request, found, after)
    return key


async def _change(
    request: Request, table: str, after: int | None, do: Callable[[Tables, SeatKey], Table]
) -> Response:
    services, key = services_of(request), await _seat_key(request, table, after)
    changed = await services.hub.change(table, lambda: do(services.app.tables, key))
    return view_reply(request, changed, key, after)


@router.post("/actions", response_model=View)
async def act(table: str, body: bodies.Act, request: Request, after: int | None = None) -> Response:
    """Makes one of the moves in the view's `actions`."""
    key, action = await _seat_key(request, table, after), body.action
    if isinstance(action, bodies.Begin):
        sent = SentMove(key, Ready(action.entropy or body.entropy or ""), body.id)
    else:
        sent = SentMove(key, read_move(key.seat, vars(action)), body.id)
    return view_reply(request, await services_of(request).hub.move(sent), key, after)


@router.post("/take-back", response_model=View)
async def take_back(
    table: str, body: bodies.Once, request: Request, after: int | None = None
) -> Response:
    """Undoes the caller's last move against the computer, and marks the game as practice."""
    return await _change(request, table, after, lambda tables, key: tables.take_back(key, body.id))


@router.post("/resign", response_model=View)
async def resign(
    table: str, body: bodies.Once, request: Request, after: int | None = None
) -> Response:
    """Gives up this game, which a computer finishes if others are playing on. A match goes on."""
    return await _change(
        request, table, after, lambda tables, key: tables.move(key, Resign(key.seat), body.id)
    )


@router.post("/rematch", response_model=View)
async def rematch(
    table: str, body: bodies.Rematch, request: Request, after: int | None = None
) -> Response:
    """Asks for the next game, of this match or a new one. It opens once every person has."""
    return await _change(
        request, table, after, lambda tables, key: tables.rematch(key, body.same_cards, body.id)
    )


@router.post("/phrases", response_model=View)
async def say(table: str, body: bodies.Say, request: Request, after: int | None = None) -> Response:
    """Says one of the set phrases of `/api/choices`."""
    services = services_of(request)
    services.rate_limits.charge("phrases", await _seat_key(request, table))

    def do(tables: Tables, key: SeatKey) -> Table:
        return tables.say(key, body.phrase, body.id, services.blocks.blocking(key))

    return await _change(request, table, after, do)


@router.post("/stand-ins", response_model=View)
async def stand_in(
    table: str, body: bodies.StandIn, request: Request, after: int | None = None
) -> Response:
    """Gives a computer a free seat, or the seat of someone who has gone until they return."""
    await _seat_key(request, table)
    services = services_of(request)
    found = await asyncio.to_thread(services.app.tables.read, table)
    presence = await services.connections.presence(found)
    return await _change(
        request,
        table,
        after,
        lambda tables, key: tables.stand_in(key, body.seat - 1, presence.gone, body.id),
    )
