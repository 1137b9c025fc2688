"""A refusal as a client gets it: a status, a code, and a sentence in the reader's language."""

from fifteentwo.app.store import StorageError
from fifteentwo.errors import CribbageError, IllegalActionError, RecordError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.protocol.tables import Refusal

NOT_FOUND = Phrase("There is nothing at this address.")

# Under these, what is not allowed is a conflict with the state of the game or the night.
_PLAYED_AT = ("/api/tables/", "/api/tournaments/")
_STATUS_OF_CODE = {
    "not-your-seat": 401,
    "no-seat": 401,
    "no-profile": 401,
    "no-key": 401,
    "link-replaced": 401,
    "no-teach": 403,
    "not-allowed": 403,
    "no-tournament": 404,
    "no-table": 404,
    "no-games": 404,
    "not-found": 404,
    "damaged-table": 410,
}


def status_of(error: CribbageError, path: str = "") -> int:
    if isinstance(error, StorageError):
        return 503
    if isinstance(error, IllegalActionError) and path.startswith(_PLAYED_AT):
        return 409
    return _STATUS_OF_CODE.get(error.code, 400)


def error_json(error: CribbageError, t: Translator) -> Refusal:
    body = Refusal(code=error.code, detail=t(error.phrase))
    if isinstance(error, RecordError) and error.line is not None:
        body["line"] = error.line
    return body
