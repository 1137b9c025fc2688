"""The browser client's files. Each of its own addresses gets the one page."""

import mimetypes
import re
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

STATIC = Path(__file__).parents[2] / "web"

# The first part of each route in js/main.js.
_PAGES = re.compile(
    r"/(|(t|friends|quick|together|club|kitchen|review|last-night|analysis|learn|drills|daily|progress|leaderboard)"
    r"(/.*)?)"
)

# Windows takes these from its registry, where they are often wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("application/manifest+json", ".webmanifest")


class ClientFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await super().__call__(scope, receive, send)
        else:
            await WebSocketClose()(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        address = scope["path"]
        if address.startswith("/api/") or not address.isprintable():
            raise HTTPException(404)
        if _PAGES.fullmatch(address):
            response = await super().get_response("index.html", scope)
        elif "." in address:
            response = await super().get_response(path, scope)
        else:
            # The page says so itself, in the reader's language.
            response = await super().get_response("index.html", {**scope, "headers": []})
            response.status_code = 404
        response.headers["Cache-Control"] = "no-cache"
        return response
