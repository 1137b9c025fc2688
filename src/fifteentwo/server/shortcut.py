"""A well-formed move goes straight to its route: FastAPI's way there adds a quarter to its cost."""

import re

from fastapi import Request
from pydantic import ValidationError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fifteentwo.errors import CribbageError
from fifteentwo.server.http.bodies import Act
from fifteentwo.server.http.middleware import replaying
from fifteentwo.server.http.refusals import refuse
from fifteentwo.server.routes.moves import act

_PATH = re.compile(r"/api/tables/(\w+)/actions")
_QUERY = re.compile(rb"(?:after=(\d{1,9}))?")


class Shortcut:
    """It stands behind the guard. Whatever it has any doubt of goes the usual way."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        query = path and _QUERY.fullmatch(scope["query_string"])
        if not path or not query:
            await self._app(scope, receive, send)
            return
        request, message = Request(scope), await receive()
        body = _read(request, message)
        if body is None:
            await self._app(scope, replaying(message, receive), send)
            return
        try:
            response = await act(path[1], body, request, int(query[1]) if query[1] else None)
        except CribbageError as error:
            response = refuse(request, error)
        await response(scope, receive, send)


def _read(request: Request, message: Message) -> Act | None:
    if request.headers.get("content-type") != "application/json":
        return None
    try:
        return Act.model_validate_json(message.get("body", b""))
    except ValidationError:
        return None
