"""A route whose well-formed requests are read in a fraction of the time that FastAPI takes."""

from collections.abc import Callable
from typing import Any, get_type_hints

from fastapi import Request
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.types import Message, Receive, Scope, Send

from fifteentwo.server.http.request_values import headers_of, query_value

_PARAMETERS = {"table", "body", "request", "after", "return"}
# Any longer, and `int` could refuse it.
_MOST_DIGITS = 18


class QuickRoute(APIRoute):
    """For an endpoint of ``(table, body, request, after)`` that returns a ``Response``.

    FastAPI's own handler takes every request that is at all unusual, and so words every refusal.
    It also takes the whole route if that has a dependency or another parameter.
    """

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        hints = get_type_hints(endpoint)
        if hints.keys() == _PARAMETERS and not self.dependant.dependencies:
            self._read_body = hints["body"].model_validate_json
            self._usual, self.app = self.app, self._handle

    async def _handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        after = query_value(scope, "after")
        is_plain = after is None or (after.isdecimal() and after.isascii())
        is_json = headers_of(scope).get("content-type") == "application/json"
        if not (is_plain and is_json) or len(after or "") > _MOST_DIGITS:
            await self._usual(scope, receive, send)
            return
        # LimitsMiddleware gives the whole body as one message.
        message = await receive()
        try:
            body = self._read_body(message.get("body", b""))
        except ValidationError:

            async def receive_again() -> Message:
                return message

            await self._usual(scope, receive_again, send)
            return
        reply = await self.endpoint(
            table=scope["path_params"]["table"],
            body=body,
            request=Request(scope),
            after=None if after is None else int(after),
        )
        await reply(scope, receive, send)
