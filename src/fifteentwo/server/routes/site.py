"""What belongs to no table."""

from io import BytesIO
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from fifteentwo.engine import levels
from fifteentwo.host.keys import digest
from fifteentwo.host.names import NAME_LENGTH
from fifteentwo.host.phrases import PHRASES
from fifteentwo.i18n.catalogue import page_messages
from fifteentwo.server import wire
from fifteentwo.server.http import bodies
from fifteentwo.server.http.deps import Db, Reader, address_of, services_of

router = APIRouter()


@router.get("/healthz")
def health(database: Db) -> dict[str, bool]:
    """200 when games can be played, and 503 while the database is away."""
    with database.read() as connection:
        connection.exec_driver_sql("SELECT 1 FROM alembic_version").all()
    return {"ready": True}


@router.get("/api/choices")
async def choices(request: Request, t: Reader) -> wire.Choices:
    """The levels, weakest first, and the set phrases."""
    # Anyone else has an address that works already, and need not learn a private one.
    at_the_server = address_of(request) in ("127.0.0.1", "::1")
    return {
        "levels": [
            {"level": key, "name": t(levels.NAMES[key]), "description": t(levels.DESCRIPTIONS[key])}
            for key in levels.LEVELS
        ],
        "phrases": [{"phrase": key, "words": t(words)} for key, words in PHRASES.items()],
        "name_length": NAME_LENGTH,
        "home_address": services_of(request).config.home_address if at_the_server else None,
    }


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
