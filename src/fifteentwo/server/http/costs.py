"""Which limits apply to each route. Every route must be listed here."""

import re
from typing import Literal, NamedTuple

from fifteentwo.server.http.rate_limits import Rate


class Cost(NamedTuple):
    # Counted as well as `requests_per_minute`, which every request is.
    rate: Rate | None = None
    size: Literal["body_bytes", "board_bytes", "upload_bytes", "profile_bytes"] = "body_bytes"
    # Such a request has longer, and is cancelled if its client disconnects.
    uses_engine: bool = False
    # It is refused while the process is overloaded.
    adds_load: bool = False
    is_compressed: bool = True


# The client's files, and addresses that have no route, cost this too.
ORDINARY = Cost()
_COSTLY = Cost("costly")
_ANALYSIS = Cost("analyses", uses_engine=True)
_UPLOAD = Cost("reviews", "upload_bytes", uses_engine=True)

COSTS = {
    # Compressing its reply would cost as much as making it, to save one packet.
    "POST /api/tables/{table}/actions": Cost(is_compressed=False),
    "POST /api/tables/{table}/take-back": ORDINARY,
    "POST /api/tables/{table}/resign": ORDINARY,
    "POST /api/tables/{table}/rematch": Cost("tables"),
    "POST /api/tables/{table}/phrases": ORDINARY,
    "POST /api/tables/{table}/stand-ins": ORDINARY,
    # It may carry a record to play on from.
    "POST /api/tables": Cost("tables", "upload_bytes", adds_load=True),
    "GET /api/tables": ORDINARY,
    "POST /api/tables/{table}/seats": ORDINARY,
    "DELETE /api/tables/{table}/seats": ORDINARY,
    "GET /api/tables/{table}": ORDINARY,
    "GET /api/tables/{table}/presence": ORDINARY,
    "GET /api/tables/{table}/record": ORDINARY,
    "WEBSOCKET /api/tables/{table}/live": ORDINARY,
    "GET /api/tables/{table}/advice": _ANALYSIS,
    "GET /api/analysis": _ANALYSIS,
    "GET /api/tables/{table}/review": Cost("reviews", uses_engine=True),
    "POST /api/entry": _COSTLY,
    "POST /api/review": _UPLOAD,
    "POST /api/review/report": _UPLOAD,
    "GET /api/school/guides": ORDINARY,
    "GET /api/school/course": ORDINARY,
    "GET /api/school/lessons/{name}": ORDINARY,
    "PUT /api/school/lessons/{name}/done": ORDINARY,
    "POST /api/school/deal": ORDINARY,
    "GET /api/school/drills": ORDINARY,
    "GET /api/school/drills/{drill}/next": _ANALYSIS,
    "GET /api/school/drills/{drill}/exercise": _ANALYSIS,
    "POST /api/school/drills/count/picks": ORDINARY,
    "POST /api/school/drills/count/answer": ORDINARY,
    "POST /api/school/drills/choice/answer": _ANALYSIS,
    "GET /api/school/daily/{day}": _ANALYSIS,
    "POST /api/school/daily/{day}": _ANALYSIS,
    "GET /api/school/throws": _ANALYSIS,
    "GET /api/school/progress": _COSTLY,
    # The page calls this until every game is studied, which must not use up the reviews.
    "POST /api/school/progress/study": _ANALYSIS,
    "POST /api/kitchen/board": Cost(size="board_bytes"),
    "POST /api/kitchen/count": ORDINARY,
    "GET /api/kitchen/choices": ORDINARY,
    "GET /api/kitchen/files": ORDINARY,
    "POST /api/tournaments": Cost("tables", "board_bytes"),
    "POST /api/tournaments/preview": Cost("costly", "board_bytes"),
    "GET /api/tournaments/{tournament}": ORDINARY,
    "DELETE /api/tournaments/{tournament}": _COSTLY,
    "GET /api/tournaments/{tournament}/standings.csv": _COSTLY,
    "POST /api/tournaments/{tournament}/results": ORDINARY,
    "POST /api/tournaments/{tournament}/disputes": ORDINARY,
    "POST /api/tournaments/{tournament}/tables": Cost("tables"),
    "PUT /api/tournaments/{tournament}/rounds": _COSTLY,
    "POST /api/tournaments/{tournament}/players": _COSTLY,
    "PATCH /api/tournaments/{tournament}/players/{player}": _COSTLY,
    "POST /api/tournaments/{tournament}/players/{player}/claim": ORDINARY,
    "DELETE /api/tournaments/{tournament}/players/{player}/claim": ORDINARY,
    "PUT /api/tournaments/{tournament}/knockout": _COSTLY,
    "DELETE /api/tournaments/{tournament}/knockout": _COSTLY,
    "GET /api/seasons/{season}": _COSTLY,
    "GET /api/seasons/{season}/standings.csv": _COSTLY,
    "GET /api/profile/games": _COSTLY,
    "GET /api/profile/export": _COSTLY,
    "POST /api/profile/import": Cost("imports", "profile_bytes"),
    "DELETE /api/profile": _COSTLY,
    "POST /api/profile/link": Cost("imports"),
    "GET /api/profile/ratings": ORDINARY,
    "PUT /api/profile/listing": _COSTLY,
    "DELETE /api/profile/listing": _COSTLY,
    "GET /api/profile/blocks": ORDINARY,
    "DELETE /api/profile/blocks/{block}": _COSTLY,
    "GET /api/leaderboard": _COSTLY,
    "GET /api/tables/{table}/rating": ORDINARY,
    "GET /api/tables/{table}/players": ORDINARY,
    "POST /api/tables/{table}/blocks": _COSTLY,
    "POST /api/tables/{table}/reports": Cost("reports"),
    "PUT /api/profile/spare": ORDINARY,
    "GET /api/profile/spare": ORDINARY,
    "POST /api/quick-match": ORDINARY,
    "DELETE /api/quick-match": ORDINARY,
    "GET /api/time": ORDINARY,
    "GET /api/choices": ORDINARY,
    "POST /api/qr": _COSTLY,
    "GET /catalogues/{language}.json": ORDINARY,
    # A load balancer would take a 429 for a failure.
    "GET /healthz": ORDINARY,
    "GET /metrics": _COSTLY,
    "GET /openapi.json": _COSTLY,
}

# One group for each route. Like the router's own patterns, `$` lets a final newline by.
_ROUTES = re.compile("|".join(f"({re.sub(r'{[a-z]+}', '[^/]+', route)})$" for route in COSTS))
_BY_GROUP = dict(enumerate(COSTS, 1))


def route_of(method: str, path: str) -> str:
    """As it is listed here, with nothing that the client wrote. Empty if there is none."""
    found = _ROUTES.match(f"{'GET' if method == 'HEAD' else method} {path}")
    return _BY_GROUP[found.lastindex] if found and found.lastindex else ""


def cost_of(method: str, path: str) -> Cost:
    return COSTS.get(route_of(method, path), ORDINARY)
