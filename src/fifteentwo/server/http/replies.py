"""Views as JSON text."""

from functools import lru_cache

import orjson
from fastapi import Request, Response
from starlette.requests import HTTPConnection

from fifteentwo.i18n import Translator
from fifteentwo.server.http.deps import services_of
from fifteentwo.server.http.language import translator_for
from fifteentwo.server.http.rate_limits import client_of
from fifteentwo.table import SeatKey, Table
from fifteentwo.table.view_json import view_for


# Whoever moves gets the same view twice: as the reply, and on their WebSocket.
@lru_cache(maxsize=128)
def view_text(table: Table, key: SeatKey | None, t: Translator, after: int | None) -> str:
    # Named tuples are all that it does not know.
    return orjson.dumps(view_for(table, key, t, after), default=tuple).decode()


def charge_history(connection: HTTPConnection, table: Table, after: int | None) -> None:
    """A view costs more the more events it is asked to include."""
    if after is not None and (events := len(table.events_after(after))):
        services_of(connection).rate_limits.charge_events(client_of(connection), events)


def view_reply(request: Request, table: Table, key: SeatKey | None, after: int | None) -> Response:
    """Sent as it is: FastAPI would validate it again, at more cost than the move."""
    text = view_text(table, key, translator_for(request), after)
    return Response(text, media_type="application/json")
