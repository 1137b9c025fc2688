"""Errors as replies: a status, a code and a sentence in the reader's language."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection

from fifteentwo.app import refusals
from fifteentwo.app.store import ConflictError
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.server.http.language import translator_for

_UNREADABLE = Phrase("The body of the request is not valid JSON in UTF-8.")
_HTTP_ERRORS = {
    404: ("not-found", refusals.NOT_FOUND),
    405: ("method", Phrase("This address does not take that method.")),
}


class HttpError(CribbageError):
    def __init__(self, status: int, code: str, phrase: Phrase, retry_after: int = 0) -> None:
        super().__init__(code, phrase)
        self.status = status
        self.retry_after = retry_after


def status_of(error: CribbageError, path: str = "") -> int:
    return error.status if isinstance(error, HttpError) else refusals.status_of(error, path)


def error_response(connection: HTTPConnection, error: CribbageError) -> JSONResponse:
    status, headers = status_of(error, connection.scope["path"]), {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        headers["Retry-After"] = str(getattr(error, "retry_after", 0) or 1)
    return JSONResponse(refusals.error_json(error, translator_for(connection)), status, headers)


def add_error_handlers(app: FastAPI) -> None:
    kinds = (CribbageError, RequestValidationError, HTTPException, ConflictError, ClientDisconnect)
    for kind in (*kinds, Exception):
        app.add_exception_handler(kind, _handle)


async def _handle(request: Request, error: Exception) -> JSONResponse:
    response = error_response(request, _as_cribbage_error(error))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _as_cribbage_error(error: Exception) -> CribbageError:
    match error:
        case CribbageError():
            return error
        case RequestValidationError():
            return _malformed(error)
        case HTTPException(status_code=status):
            return HttpError(status, *_HTTP_ERRORS.get(status, ("malformed", _UNREADABLE)))
        case ClientDisconnect():
            return HttpError(400, "malformed", _UNREADABLE)
        case ConflictError():
            return HttpError(
                409, "conflict", Phrase("Something else changed that first. Try again.")
            )
    return HttpError(500, "fault", Phrase("Something went wrong on the server. Your game is safe."))


def _malformed(error: RequestValidationError) -> HttpError:
    """Names the field, and never repeats its value, which could be a secret."""
    fault = error.errors()[0]
    where, *inside = map(str, fault["loc"])
    field = quotable(".".join(inside) or where, 60)
    absent = fault["type"] == "missing" and len(inside) <= 1
    if inside[:1] == ["action"] and inside[-1] != "entropy" and not absent:
        return HttpError(409, "no-such-action", Phrase("That is not one of the actions on offer."))
    if fault["type"] == "json_invalid" or isinstance(fault.get("input"), bytes):
        phrase = Phrase("Send the body as JSON, with Content-Type: application/json.")
    elif absent:
        phrase = Phrase("The request needs “{field}”.", field=field)
    else:
        why = quotable(fault["msg"], 200)
        phrase = Phrase("“{field}” is not valid in this request ({why}).", field=field, why=why)
    return HttpError(422, "malformed", phrase)
