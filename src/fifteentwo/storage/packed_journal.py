"""The older rows of a journal, packed into one compressed row for each game.

A table may be packed at any time, and reads the same. Of its newest row only the request is packed,
since the next row must follow on from it.
"""

import re
import struct
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise

from sqlalchemy import ColumnElement, Connection, exists, select
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from fifteentwo.app.store import JournalRow
from fifteentwo.storage.compression import compress, decompress
from fifteentwo.storage.schema import games, journal, packed_journal, packed_requests, tables

# Of each request's hash. A new request is taken for one of a game's less than once in 10^9.
_REQUEST_BYTES = 5
_MOST_ROWS = 1000

# Most entries are a card laid or thrown, packed as the seat and the cards: "05H" or "12CKD".
_MOVE = '{"entry":"Moved","seat":%s,"move":{"kind":%s}}'
_LAID, _THROWN = (
    _MOVE % ("%s", '"play","card":"%s"'),
    _MOVE % ("%s", '"discard","cards":["%s","%s"]'),
)
_LONG_FORMS = [
    re.compile(re.escape(form) % (r"(\d)", *[r"(\w\w)"] * cards))
    for cards, form in enumerate((_LAID, _THROWN), 1)
]


def pack_journal(connection: Connection, table_id: str) -> None:
    """Within a transaction that has locked the table's row in ``tables``."""
    own = select(journal).filter_by(table_id=table_id).order_by(journal.c.version)
    *rows, newest = map(JournalRow._make, connection.execute(own))
    for start in range(0, len(rows), _MOST_ROWS):
        some = rows[start : start + _MOST_ROWS]
        made = [row.request for row in ([*some, newest] if some[-1] is rows[-1] else some)]
        requests = b"".join(map(request_prefix, filter(None, made)))
        key = {"table_id": table_id, "last": some[-1].version}
        connection.execute(packed_journal.insert(), {**key, "rows": _pack(some)})
        if requests:
            connection.execute(packed_requests.insert(), {**key, "requests": requests})
    older = journal.c.table_id == table_id, journal.c.version < newest.version
    connection.execute(journal.delete().where(*older))
    if rows and newest.request:
        last = journal.update().filter_by(table_id=table_id, version=newest.version)
        connection.execute(last.values(request=None))


def pack_released_table(connection: Connection, table_id: str) -> None:
    """Packs a table whose games ended before migration 0006, and compresses their records."""
    is_packed = exists().where(packed_journal.c.table_id == table_id)
    if not _lock(connection, table_id) or connection.scalar(select(is_packed)):
        return
    pack_journal(connection, table_id)
    played = select(games.c.number, games.c.record).filter_by(table_id=table_id)
    for number, record in connection.execute(played).all():
        if record:
            own = games.update().filter_by(table_id=table_id, number=number)
            connection.execute(own.values(record=record))


def packed_rows(connection: Connection, table_id: str, versions: range) -> list[JournalRow]:
    """They have no ``request``; ``has_packed_request`` knows those."""
    query = select(packed_journal.c.last, packed_journal.c.rows).filter_by(table_id=table_id)
    found = connection.execute(
        query.where(packed_journal.c.last >= versions.start).order_by("last")
    )
    rows = (row for last, packed in found.all() for row in _unpack(table_id, last, packed))
    return [row for row in rows if row.version in versions]


def rewrite_entries(connection: Connection, table_id: str, change: Callable[[str], str]) -> None:
    """Changes the text of every entry of the table, packed or not."""
    _lock(connection, table_id)
    loose = select(journal.c.version, journal.c.entry).filter_by(table_id=table_id)
    for version, entry in connection.execute(loose).all():
        if (changed := change(entry)) != entry:
            own = journal.update().filter_by(table_id=table_id, version=version)
            connection.execute(own.values(entry=changed))
    packs = select(packed_journal.c.last, packed_journal.c.rows).filter_by(table_id=table_id)
    for last, packed in connection.execute(packs).all():
        rows = _unpack(table_id, last, packed)
        if (changed_rows := [row._replace(entry=change(row.entry)) for row in rows]) != rows:
            own = packed_journal.update().filter_by(table_id=table_id, last=last)
            connection.execute(own.values(rows=_pack(changed_rows)))


def request_prefix(request: str) -> bytes:
    """``request`` is a hash, in hexadecimal."""
    return bytes.fromhex(request[: 2 * _REQUEST_BYTES])


def has_packed_request(
    table_id: ColumnElement[str] | str, prefix: ColumnElement[bytes] | bytes
) -> ColumnElement[bool]:
    within = _Position(packed_requests.c.requests, prefix) > 0
    return exists().where(packed_requests.c.table_id == table_id, within)


class _Position(FunctionElement[int]):
    """Where the second argument's bytes are in the first's, from 1; else 0."""

    inherit_cache = True


@compiles(_Position)
def _position(element: _Position, compiler: SQLCompiler, **options: object) -> str:
    whole, part = (compiler.process(each, **options) for each in element.clauses)
    is_sqlite = compiler.dialect.name == "sqlite"
    return f"instr({whole}, {part})" if is_sqlite else f"position({part} IN {whole})"


def _lock(connection: Connection, table_id: str) -> bool:
    """False if the table is gone. Moves do not wait for this lock, but the end of a game does."""
    own = select(tables.c.id).filter_by(id=table_id).with_for_update(key_share=True)
    return connection.scalar(own) is not None


def _pack(rows: Sequence[JournalRow]) -> bytes:
    """The number of rows, their times, and their entries, one a line."""
    n = len(rows)
    bits = struct.unpack(f">{n}q", struct.pack(f">{n}d", *(row.at for row in rows)))
    # Each time differs from the last in its low bytes alone, so the high ones are kept together.
    changes = struct.pack(f">{n}q", *(b - a for a, b in pairwise((0, *bits))))
    times = b"".join(changes[place::8] for place in range(8))
    entries = "\n".join(_shortened(row.entry) for row in rows)
    return compress(struct.pack(">H", n) + times, entries.encode())


def _shortened(entry: str) -> str:
    for form in _LONG_FORMS:
        if found := form.fullmatch(entry):
            return "".join(found.groups())
    return entry


def _lengthened(line: str) -> str:
    if not line[:1].isdigit():
        return line
    return (
        _LAID % (line[0], line[1:]) if len(line) == 3 else _THROWN % (line[0], line[1:3], line[3:])
    )


def _unpack(table_id: str, last: int, packed: bytes) -> list[JournalRow]:
    try:
        data = decompress(packed)
        n = int.from_bytes(data[:2])
        changes = (int.from_bytes(data[2 + row : 2 + 8 * n : n], signed=True) for row in range(n))
        times: Iterable[float] = struct.unpack(
            f">{n}d", struct.pack(f">{n}q", *accumulate(changes))
        )
        rows = zip(times, data[2 + 8 * n :].decode().split("\n"), strict=True)
        return [
            JournalRow(table_id, version, at, None, _lengthened(line))
            for version, (at, line) in enumerate(rows, last + 1 - n)
        ]
    except ValueError:
        # An entry that cannot be read, for which its own table alone is refused.
        return [JournalRow(table_id, last, 0, None, "")]
