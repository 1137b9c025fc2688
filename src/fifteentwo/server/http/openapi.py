"""The OpenAPI description, and which of its routes are promised to later releases."""

from importlib.metadata import version
from typing import Any

from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi

from fifteentwo.protocol.tables import Refusal

_ABOUT = """\
Cribbage tables. Sentences follow `Accept-Language` or `?lang=`. Live updates come by WebSocket at \
`/api/tables/{table}/live`."""

_PUBLIC = {
    "get /healthz",
    "post /api/tables",
    "get /api/tables/{table}",
    "post /api/tables/{table}/seats",
    "post /api/tables/{table}/actions",
    "post /api/tables/{table}/resign",
    "post /api/tables/{table}/rematch",
    "post /api/tables/{table}/take-back",
    "get /api/tables/{table}/record",
    "post /api/tournaments",
    "get /api/tournaments/{tournament}",
    "post /api/tournaments/{tournament}/results",
    "get /api/tournaments/{tournament}/standings.csv",
    "post /api/tournaments/{tournament}/players/{player}/claim",
}
_TAGS = [
    {"name": "public", "description": "These keep working in every later release."},
    {"name": "private", "description": "These serve our own page, and may change."},
]
_KEYS = {
    "seat": {
        "type": "http",
        "scheme": "bearer",
        "description": "A seat's token, or a club night's.",
    },
    "profile": {
        "type": "apiKey",
        "in": "header",
        "name": "X-Profile",
        "description": "A secret of your own making, which opens every seat that it has taken.",
    },
}


def describe(routers: list[APIRouter]) -> dict[str, Any]:
    """Keys are read by hand, since FastAPI's dependencies would slow each move, so add them."""
    api = APIRouter(
        generate_unique_id_function=lambda route: route.name,
        responses={
            "4XX": {"model": Refusal, "description": "Refused, with the reason"},
            "503": {"model": Refusal, "description": "Not now: the same request may be repeated"},
        },
    )
    for router in routers:
        api.include_router(router)
    schema = get_openapi(
        title="fifteentwo",
        version=version("fifteentwo"),
        description=_ABOUT,
        routes=api.routes,
        tags=_TAGS,
    )
    schema["components"]["securitySchemes"] = _KEYS
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            operation["tags"] = ["public" if f"{method} {path}" in _PUBLIC else "private"]
            if path.startswith(("/api/tables/", "/api/tournaments")):
                operation["security"] = [{"seat": []}, {"profile": []}, {}]
            elif path.startswith("/api/"):
                operation["security"] = [{"profile": []}, {}]
    return schema
