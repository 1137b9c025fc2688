"""Views on their way out."""

from functools import lru_cache

from fastapi import Request, Response
from pydantic_core import to_json

from fifteentwo.i18n import Translator
from fifteentwo.server.http.refusals import reader_of
from fifteentwo.table import SeatKey, Table
from fifteentwo.table.view_json import view_json


# Whoever moves gets the same view twice: as the reply, and on their live line.
@lru_cache(maxsize=64)
def view_text(table: Table, key: SeatKey | None, t: Translator, after: int | None) -> str:
    # A seat that was left may have been taken again, so the key is checked every time.
    seat = key.seat if key and table.key(key.seat) == key else None
    return to_json(view_json(table, seat, t, after)).decode()


def view_reply(request: Request, table: Table, key: SeatKey | None, after: int | None) -> Response:
    """Sent as it is: FastAPI would validate it again, at more cost than the move."""
    text = view_text(table, key, reader_of(request), after)
    return Response(text, media_type="application/json")
