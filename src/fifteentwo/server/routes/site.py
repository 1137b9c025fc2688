"""What belongs to no table."""

from io import BytesIO
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from fifteentwo.app import tables
from fifteentwo.i18n.catalogue import page_messages
from fifteentwo.protocol.server import Health
from fifteentwo.protocol.tables import Choices
from fifteentwo.server.http import bodies
from fifteentwo.server.http.deps import Reader, address_of, services_of
from fifteentwo.table.keys import digest

router = APIRouter()


@router.get("/healthz")
def health(request: Request) -> Health:
    """200 when games can be played, and 503 while the database is away."""
    services_of(request).database.check()
    return {"ready": True}


@router.get("/api/choices")
async def choices(request: Request, t: Reader) -> Choices:
    """The levels, weakest first, and the set phrases."""
    # Anyone else has an address that works already, and need not learn a private one.
    at_the_server = address_of(request) in ("127.0.0.1", "::1")
    return tables.choices(t, services_of(request).config.home_address if at_the_server else None)


@router.post(
    "/api/qr", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}}
)
def qr_code(body: bodies.QrText) -> Response:
    """A link as a QR code."""
    import segno

    code, image = segno.make_qr(body.text, encoding="utf-8", error="l"), BytesIO()
    code.save(image, kind="svg", light="white", omitsize=True, xmldecl=False)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.get("/catalogues/{language}.json", include_in_schema=False)
def catalogue(language: Literal["en", "pt", "it"], request: Request) -> Response:
    response = JSONResponse(page_messages(language))
    tag = f'"{digest(bytes(response.body).decode())[:32]}"'
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={"ETag": tag, "Cache-Control": "no-cache"})
    response.headers.update({"ETag": tag, "Cache-Control": "no-cache"})
    return response
