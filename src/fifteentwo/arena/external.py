"""An engine in another process. It may hang, die or send anything."""

import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO

from fifteentwo.arena import protocol
from fifteentwo.engine.levels import LEVELS
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.rules import MatchScoring, Move, View

# The first answer includes starting up, and perhaps compiling.
START_UP_FACTOR = 6
_EXIT_SECONDS = 1
_SLICES = 20
_QUOTED = 200


class EngineError(CribbageError):
    """A player in the arena that hung, died, or gave a bad reply or an illegal move."""

    def __init__(self, code: str, name: str, fault: Phrase) -> None:
        phrase = Phrase("“{name}” was stopped. {fault}", name=quotable(name, _QUOTED), fault=fault)
        super().__init__(code, phrase)
        self.args = (code, name, fault)  # What pickle rebuilds it from.


class ExternalEngine:
    """A bot that asks a child process. Close it, and the child and its children are gone."""

    def __init__(self, command: str, timeout: float, scoring: MatchScoring = "plain") -> None:
        self._scoring = scoring
        self._command = command
        self._timeout = timeout
        self._wait_seconds = timeout * START_UP_FACTOR
        self._process = _start(command)
        self._requests = queue.SimpleQueue[bytes]()
        self._replies = queue.SimpleQueue[bytes]()
        self._stderr_tail = b""
        # Pipes cannot be waited on with a timeout on every system, so threads do the waiting.
        self._pipe_thread = threading.Thread(target=self._relay, daemon=True)
        self._stderr_thread = threading.Thread(target=self._read_stderr, daemon=True)
        self._pipe_thread.start()
        self._stderr_thread.start()

    def __call__(self, view: View) -> Move:
        request = protocol.write_request(view, self._scoring)
        line = self._exchange(request)
        try:
            return protocol.read_reply(line, view)
        except protocol.ProtocolError as error:
            fault = Phrase(
                "To {request} it answered “{reply}”. {reason}",
                request=request.decode().strip(),
                reply=_quote(line),
                reason=error.phrase,
            )
            raise EngineError("engine-babbled", self._command, fault) from None

    def close(self) -> None:
        self._requests.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_EXIT_SECONDS)
        finally:
            _kill(self._process)

    def _exchange(self, request: bytes) -> bytes:
        self._requests.put(request)
        line = self._await_reply()
        if not line:
            raise EngineError("engine-died", self._command, self._exit_reason())
        self._wait_seconds = self._timeout
        return line

    def _await_reply(self) -> bytes:
        # In slices: if the arena is suspended meanwhile, that costs the engine only one of them.
        for _ in range(_SLICES):
            with suppress(queue.Empty):
                return self._replies.get(timeout=self._wait_seconds / _SLICES)
        fault = Phrase("It gave no answer in {seconds:g} s.", seconds=self._wait_seconds)
        raise EngineError("engine-hung", self._command, fault)

    def _exit_reason(self) -> Phrase:
        self._stderr_thread.join(_EXIT_SECONDS)
        if lines := self._stderr_tail.strip().splitlines():
            return Phrase("It quit without answering, and said: {words}", words=_quote(lines[-1]))
        return Phrase("It quit without answering.")

    def _relay(self) -> None:
        """One line is read for each request, so an engine that floods only blocks itself."""
        stdin, stdout = _pipe(self._process.stdin), _pipe(self._process.stdout)
        with suppress(OSError), stdout, stdin:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()
                self._replies.put(stdout.readline(protocol.LINE_LIMIT + 1))
        self._replies.put(b"")

    def _read_stderr(self) -> None:
        with _pipe(self._process.stderr) as stderr:
            while words := os.read(stderr.fileno(), protocol.LINE_LIMIT):
                self._stderr_tail = (self._stderr_tail + words)[-protocol.LINE_LIMIT :]


def _pipe(pipe: IO[bytes] | None) -> IO[bytes]:
    assert pipe is not None
    return pipe


def _quote(line: bytes) -> str:
    return quotable(line.decode(errors="replace").strip(), _QUOTED)


def _start(command: str) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            command if sys.platform == "win32" else shlex.split(command) or [""],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        phrase = Phrase(
            "“{name}” is neither a level ({levels}), a folder of tables, nor a command that runs:"
            " {reason}",
            name=quotable(command, _QUOTED),
            levels=", ".join(LEVELS),
            reason=error.strerror if isinstance(error, OSError) else str(error),
        )
        raise CribbageError("engine-missing", phrase) from None


def _kill(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
