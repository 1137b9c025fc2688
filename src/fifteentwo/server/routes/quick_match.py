"""Waiting for a stranger to play."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from fifteentwo.app.quick_match import Search
from fifteentwo.protocol import server as protocol
from fifteentwo.server.http.bodies import Name
from fifteentwo.server.http.deps import Caller, Reader, services_of

router = APIRouter(prefix="/api/quick-match")


class Seek(BaseModel):
    name: Name = ""


@router.post("")
def seek(body: Seek, request: Request, caller: Caller, t: Reader) -> protocol.Search:
    """Send it once a second, with `X-Profile`, until there is a `ticket`."""
    services = services_of(request)
    may_pair = not services.overload.is_full
    return _reply(request, services.quick_match.seek(caller, body.name, t.language, may_pair))


@router.delete("")
def stop_seeking(request: Request, caller: Caller) -> protocol.Search:
    """There is a `ticket` if it is too late, and the game has begun."""
    return _reply(request, services_of(request).quick_match.stop(caller))


def _reply(request: Request, search: Search) -> protocol.Search:
    limits = services_of(request).config.limits
    return {
        "ticket": search.ticket.as_json() if search.ticket else None,
        "seconds_per_move": limits.quick_move_seconds,
        "offer_computer": search.waited >= limits.quick_wait_seconds,
    }
