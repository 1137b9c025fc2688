"""A route whose well-formed requests are read in a tenth of the time that FastAPI takes."""

from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError

_PARAMETERS = {"table", "body", "request", "after", "return"}
# Any longer, and `int` could refuse it.
_MOST_DIGITS = 18


class QuickRoute(APIRoute):
    """For an endpoint of ``(table, body, request, after)`` that returns a ``Response``.

    FastAPI's own handler takes every request that is at all unusual, and so words every refusal.
    It also takes the whole route if that has a dependency or another parameter.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        usual, endpoint = super().get_route_handler(), self.endpoint
        hints = get_type_hints(endpoint)
        if self.dependant.dependencies or hints.keys() != _PARAMETERS:
            return usual
        read_body = hints["body"].model_validate_json

        async def handle(request: Request) -> Response:
            after = request.query_params.get("after")
            is_plain = after is None or (after.isascii() and after.isdigit())
            is_json = request.headers.get("content-type") == "application/json"
            if not (is_plain and is_json) or len(after or "") > _MOST_DIGITS:
                return await usual(request)
            try:
                body = read_body(await request.body())
            except ValidationError:
                return await usual(request)
            reply: Response = await endpoint(
                table=request.path_params["table"],
                body=body,
                request=request,
                after=None if after is None else int(after),
            )
            return reply

        return handle
