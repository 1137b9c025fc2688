"""What a seat does at a table. Each reply is the new view, and comes once the change is stored."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from fifteentwo.host import Host, Place, SentMove, Table
from fifteentwo.host.moves import read_move
from fifteentwo.rules import Resign
from fifteentwo.server import wire
from fifteentwo.server.http import bodies
from fifteentwo.server.http.deps import Caller, address_of, read_table, services_of
from fifteentwo.server.http.refusals import spend
from fifteentwo.server.http.replies import view_reply

router = APIRouter(prefix="/api/tables/{table}")


async def _place(request: Request, table: str) -> Place:
    """From memory where possible. The host checks it again as it makes the change."""
    caller, known = Caller.of(request), services_of(request).host.recall(table)
    return (known and caller.find(known)) or caller.seat(await read_table(request, table))


async def _change(
    request: Request, table: str, after: int | None, do: Callable[[Host, Place], Table]
) -> Response:
    services, place = services_of(request), await _place(request, table)
    changed = await services.hub.change(table, lambda: do(services.host, place))
    return view_reply(request, changed, place, after)


@router.post("/actions", response_model=wire.View)
async def act(table: str, body: bodies.Act, request: Request, after: int | None = None) -> Response:
    """Makes one of the moves in the view's `actions`."""
    if isinstance(body.action, bodies.Begin):
        entropy = body.action.entropy or body.entropy or ""
        return await _change(
            request, table, after, lambda host, place: host.ready(place, entropy, body.id)
        )
    place = await _place(request, table)
    sent = SentMove(place, read_move(place.seat, body.action.model_dump()), body.id)
    return view_reply(request, await services_of(request).hub.move(sent), place, after)


@router.post("/take-back", response_model=wire.View)
async def take_back(
    table: str, body: bodies.Once, request: Request, after: int | None = None
) -> Response:
    """Undoes the caller's last move against the computer, and marks the game as practice."""
    return await _change(request, table, after, lambda host, place: host.take_back(place, body.id))


@router.post("/resign", response_model=wire.View)
async def resign(
    table: str, body: bodies.Once, request: Request, after: int | None = None
) -> Response:
    """Gives up this game. A match goes on."""
    return await _change(
        request, table, after, lambda host, place: host.move(place, Resign(place.seat), body.id)
    )


@router.post("/rematch", response_model=wire.View)
async def rematch(
    table: str, body: bodies.Rematch, request: Request, after: int | None = None
) -> Response:
    """Asks for the next game, of this match or a new one. It opens once every person has."""
    spend(services_of(request).new_tables, address_of(request))
    return await _change(
        request, table, after, lambda host, place: host.rematch(place, body.same_cards, body.id)
    )


@router.post("/phrases", response_model=wire.View)
async def say(table: str, body: bodies.Say, request: Request, after: int | None = None) -> Response:
    """Says one of the set phrases of `/api/choices`."""
    spend(services_of(request).phrases, await _place(request, table))
    return await _change(
        request, table, after, lambda host, place: host.say(place, body.phrase, body.id)
    )


@router.post("/stand-ins", response_model=wire.View)
async def stand_in(
    table: str, body: bodies.StandIn, request: Request, after: int | None = None
) -> Response:
    """Gives a computer a free seat, or the seat of someone who has gone until they return."""
    await _place(request, table)
    company = await services_of(request).attendance.company(await read_table(request, table))
    return await _change(
        request,
        table,
        after,
        lambda host, place: host.stand_in(place, body.seat - 1, company.gone, body.id),
    )
