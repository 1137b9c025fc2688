"""PostgreSQL connections that give up on a server that has stopped answering."""

import math
import time
from typing import Any

import psycopg
from psycopg.abc import PQGen
from sqlalchemy import URL, Engine, create_engine, event


class _Connection(psycopg.Connection[Any]):
    """A frozen server's kernel still acknowledges packets, so libpq's own time-outs never fire."""

    timeout = math.inf

    def wait(self, gen: PQGen[Any], *args: Any, **options: Any) -> Any:
        return super().wait(self._with_timeout(gen), *args, **options)

    def _with_timeout(self, operation: PQGen[Any]) -> PQGen[Any]:
        """psycopg resumes an operation ten times a second, even if its socket is not ready."""
        deadline = time.monotonic() + self.timeout
        try:
            wanted = next(operation)
            while (ready := (yield wanted)) or time.monotonic() < deadline:
                wanted = operation.send(ready)
        except StopIteration as stop:
            return stop.value
        self.pgconn.finish()
        raise psycopg.OperationalError(f"no answer in {self.timeout} s")


def create_postgres_engine(url: URL, timeout: float, **options: Any) -> Engine:
    defaults = {
        "connect_timeout": str(math.ceil(timeout)),
        "tcp_user_timeout": "10000",
        "keepalives_idle": "10",
        "client_encoding": "utf8",
    }
    engine = create_engine(url.set(query={**defaults, **url.query}), **options)

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, args: Any, parameters: Any) -> _Connection:
        connection = _Connection.connect(*args, **parameters, autocommit=True)
        connection.timeout = timeout
        # Or the server would go on waiting for a lock on behalf of a client that has given up.
        connection.execute(f"SET statement_timeout = {round(timeout * 1000)}")
        return connection

    return engine
