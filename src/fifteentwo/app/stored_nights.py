"""Club nights as the store has them. No process owns one: the store refuses a stale change."""

import threading
from collections import OrderedDict
from collections.abc import Callable

from fifteentwo.app.dependencies import Clock
from fifteentwo.app.store import BUSY, ConflictError, StorageError, retry_on_conflict
from fifteentwo.app.tournament_store import TournamentRow, TournamentStore
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.table.keys import TABLE_ID, Credentials
from fifteentwo.tournament.night import Night, read_night, write_night
from fifteentwo.tournament.to_json import StoredNight

NO_NIGHT = Phrase("There is no such club night. Check the link, or ask the organiser.")

_ATTEMPTS = 50
_CACHE_SIZE = 100
_LOCKS = 16
_LOCK_SECONDS = 5


class StoredNights:
    def __init__(self, store: TournamentStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._cache: OrderedDict[str, StoredNight] = OrderedDict()
        self._cache_lock = threading.Lock()
        # A whole room reports at once. Taking turns spares all but one of them a wasted attempt.
        self._write_locks = [threading.Lock() for _ in range(_LOCKS)]

    def create(self, night_id: str, season: str, night: Night) -> StoredNight:
        now = self._clock()
        stored = StoredNight(night_id, season, 1, now, now, night)
        self._store.add(_row(stored))
        return self._remember(stored)

    def note_key(self, night_id: str, key: str, caller: Credentials) -> None:
        """A key that follows from the caller's secret must change when that does."""
        if caller.secret:
            try:
                self._store.note_key(night_id, key, caller.profile)
            except ConflictError:
                raise CribbageError("no-tournament", NO_NIGHT) from None

    def read(self, night_id: str) -> StoredNight:
        known = self._cache.get(night_id)
        if known and self._store.last_change(night_id) == (known.version, known.updated):
            return known
        if row := TABLE_ID.fullmatch(night_id) and self._store.get(night_id):
            return self._remember(StoredNight(*row[:-1], read_night(row.state)))
        raise CribbageError("no-tournament", NO_NIGHT)

    def change(self, night_id: str, decide: Callable[[Night], Night]) -> StoredNight:
        """``decide`` gives the next night, or refuses. It may be called more than once."""
        lock = self._write_locks[hash(night_id) % _LOCKS]
        if not lock.acquire(timeout=_LOCK_SECONDS):
            raise StorageError("busy", BUSY)
        try:
            return retry_on_conflict(_ATTEMPTS, lambda: self._try_change(night_id, decide))
        finally:
            lock.release()

    def _try_change(self, night_id: str, decide: Callable[[Night], Night]) -> StoredNight:
        before = self.read(night_id)
        night = decide(before.night)
        if night == before.night:
            return before
        after = before._replace(version=before.version + 1, updated=self._clock(), night=night)
        self._store.replace(_row(after))
        return self._remember(after)

    def _remember(self, stored: StoredNight) -> StoredNight:
        with self._cache_lock:
            self._cache[stored.id] = stored
            self._cache.move_to_end(stored.id)
            if len(self._cache) > _CACHE_SIZE:
                self._cache.popitem(last=False)
        return stored


def _row(stored: StoredNight) -> TournamentRow:
    return TournamentRow(*stored[:-1], write_night(stored.night))
