"""Ending the games in which someone has run out of time. Only a server does this.

Every process calls ``check`` once a second, which leaves a heartbeat in the store. Time is judged
only as far as the oldest heartbeat, and one that stops is an outage, which the clocks are given
back. So a game is never lost at a moment when some process could not take a move.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import takewhile
from typing import NamedTuple, Protocol

from fifteentwo.app.dependencies import Clock
from fifteentwo.app.table_store import NoTableError
from fifteentwo.app.tables import Tables
from fifteentwo.table import Table
from fifteentwo.table.deadlines import next_check

log = logging.getLogger(__name__)

CHECK_SECONDS = 1
# A heartbeat that is this old has stopped.
OUTAGE_SECONDS = 4
TABLES_AT_ONCE = 25
# A process that takes tables to check has them for this long.
_LEASE_SECONDS = 10


class DueClock(NamedTuple):
    table_id: str
    # When an outage began that this table has not yet been given back.
    outage: float | None


class ClockStore(Protocol):
    """One transaction. Processes take turns."""

    def heartbeats(self) -> dict[str, float]: ...

    def beat(self, process: str, at: float) -> None: ...

    def forget(self, processes: Sequence[str]) -> None: ...

    def note_outage(self, since: float) -> None:
        """On every clock, which is then due at once. An earlier outage that is noted stays."""

    def take_due(self, until: float, lease: float, most: int) -> list[DueClock]:
        """Those that are due by ``until``, which are next due at ``lease``."""

    def put_back(self, lease: float, due: Mapping[str, float | None]) -> None:
        """When each is next due, if at all. One that has changed since its lease is left alone."""


class ClockStores(Protocol):
    def any_running(self) -> bool: ...

    def last_failure(self) -> float:
        """When this process last failed to read or write anything."""

    def writing(self) -> AbstractContextManager[ClockStore]: ...


class MoveClocks:
    """``on_checked`` is given each table that was looked at, where a computer may have to move."""

    def __init__(
        self,
        stores: ClockStores,
        tables: Tables,
        clock: Clock,
        process: str,
        on_checked: Callable[[Table], object] = lambda _: None,
    ) -> None:
        self._stores = stores
        self._tables = tables
        self._clock = clock
        self._process = process
        self._on_checked = on_checked
        # When this process was last known to be working.
        self._last_beat: float | None = None
        self._is_beating = False

    def check(self) -> bool:
        """Whether more tables are due."""
        now = self._clock()
        # Moves may be failing though a heartbeat would not, as on a full disk.
        if now - self._stores.last_failure() < OUTAGE_SECONDS:
            return False
        if not self._stores.any_running():
            self._rest()
            self._last_beat = now
            return False
        lease = now + _LEASE_SECONDS
        with self._stores.writing() as store:
            until = self._beat(store, now)
            taken = store.take_due(until, lease, TABLES_AT_ONCE)
        self._last_beat, self._is_beating = now, True
        if taken:
            # Any that would make the next heartbeat late wait for their lease to end.
            in_time = takewhile(lambda _: self._clock() - now < OUTAGE_SECONDS / 2, taken)
            due = {each.table_id: self._check_table(each, until) for each in in_time}
            with self._stores.writing() as store:
                store.put_back(lease, due)
        return len(taken) == TABLES_AT_ONCE

    def _rest(self) -> None:
        """An idle server writes nothing, which the others must not take for an outage."""
        if self._is_beating:
            with self._stores.writing() as store:
                store.forget([self._process])
            self._is_beating = False

    def _beat(self, store: ClockStore, now: float) -> float:
        """The time up to which every process is known to have been taking moves."""
        beats = store.heartbeats()
        if self._last_beat is not None:
            beats[self._process] = self._last_beat
        # With no heartbeat at all, nobody knows how long the server was away.
        since = min(beats.values(), default=0)
        stopped = [process for process, at in beats.items() if now - at >= OUTAGE_SECONDS]
        if stopped or not beats:
            log.info("After an outage, the clocks are given back the time that it took")
            store.note_outage(since)
            store.forget(stopped)
        store.beat(self._process, now)
        return since

    def _check_table(self, due: DueClock, until: float) -> float | None:
        now = self._clock()
        try:
            table = self._tables.check_clock(due.table_id, until, due.outage)
        except NoTableError:
            return None
        self._on_checked(table)
        return next_check(table, now)
