"""The health check, metrics, the choices for a new table, QR codes and the message catalogues."""

import json
import time
from functools import cache
from typing import Literal

from fastapi import APIRouter, Request, Response

from fifteentwo.app.choices import choices as all_choices
from fifteentwo.app.qr_code import qr_code
from fifteentwo.i18n import Phrase
from fifteentwo.i18n.catalogue import page_messages
from fifteentwo.protocol.server import Health, Time
from fifteentwo.protocol.tables import Choices
from fifteentwo.server.http import bodies
from fifteentwo.server.http.deps import Reader, services_of
from fifteentwo.server.http.errors import HttpError
from fifteentwo.server.http.rate_limits import client_of
from fifteentwo.table.keys import digest

router = APIRouter()


@router.get("/healthz")
def health(request: Request) -> Health:
    """200 when games can be played, and 503 while the database cannot read or save them."""
    services_of(request).database.check()
    return {"ready": True}


@router.get("/api/time")
async def read_time() -> Time:
    """The server's own, by which a view's `deadlines` go."""
    return {"now": time.time()}


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request) -> Response:
    if not (kept := services_of(request).metrics):
        raise HttpError(404, "not-found", Phrase("Metrics are off. `serve --metrics` gives them."))
    await kept.sample()
    return Response(kept.text(), media_type="text/plain; version=0.0.4")


@router.get("/api/choices")
async def choices(request: Request, t: Reader) -> Choices:
    """The levels, weakest first, and the set phrases."""
    # Anyone else has an address that works already, and need not learn a private one.
    at_the_server = client_of(request) in ("127.0.0.1", "::1")
    return all_choices(t, services_of(request).config.home_address if at_the_server else None)


@router.post(
    "/api/qr",
    name="qr_code",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}},
)
def qr(body: bodies.QrText) -> Response:
    """A link as a QR code."""
    return Response(qr_code(body.text), media_type="image/svg+xml")


@router.get("/catalogues/{language}.json", include_in_schema=False)
def catalogue(language: Literal["en", "pt", "it"], request: Request) -> Response:
    body, tag = _catalogue(language)
    headers = {"ETag": tag, "Cache-Control": "no-cache"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type="application/json")


@cache
def _catalogue(language: str) -> tuple[str, str]:
    """Its JSON and its ETag."""
    body = json.dumps(page_messages(language), ensure_ascii=False, separators=(",", ":"))
    return body, f'"{digest(body)[:32]}"'
