"""The server's log. An error's message may quote a seed, a card or a token, so it is left out."""

import logging
import time
import traceback
from typing import Any

from fifteentwo.errors import CribbageError

# For `logging.config.dictConfig`, which uvicorn calls in each process.
LOG_CONFIG: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"safe": {"()": f"{__name__}.SafeFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "safe"}},
    "loggers": {"fifteentwo": {"level": "INFO"}},
    "root": {"level": "WARNING", "handlers": ["stderr"]},
}


class SafeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        # asyncio's further lines show the values of a task.
        message = record.getMessage().partition("\n")[0]
        lines = [f"{when} {record.levelname} [{record.process}] {message}"]
        error, seen = record.exc_info[1] if record.exc_info else None, set[int]()
        while error and id(error) not in seen:
            lines += [f"  Traceback of {'its cause, ' * bool(seen)}{_name(error)}", *_frames(error)]
            seen.add(id(error))
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\n".join(lines)


def _name(error: BaseException) -> str:
    kind = type(error).__name__
    if isinstance(error, OSError) and error.strerror:
        return f"{kind}: {error.strerror}"
    return f"{kind}: {error.code}" if isinstance(error, CribbageError) else kind


def _frames(error: BaseException) -> list[str]:
    if type(error).__name__ == "_RemoteTraceback":
        # From an engine's process, as text.
        return [f"  {line}" for line in str(error).splitlines() if line.startswith('  File "')]
    return [
        f'    File "{frame.filename}", line {frame.lineno}, in {frame.name}'
        for frame in traceback.extract_tb(error.__traceback__)
    ]
