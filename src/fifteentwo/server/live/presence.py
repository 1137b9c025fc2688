"""Who is at each table, across all the server processes."""

import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from fifteentwo.protocol import server as protocol
from fifteentwo.storage import Database, changes, presence
from fifteentwo.storage.presence import SPECTATORS, Sighting
from fifteentwo.table import Table

# A process renews its lines this often, and is taken for dead after missing two turns.
RENEW_SECONDS = 8
LAPSE_SECONDS = 20
_KEEP_SECONDS = 86_400

Spot = tuple[str, int]


@dataclass(frozen=True, slots=True)
class Presence:
    connected: tuple[int, ...]
    gone: tuple[int, ...]
    spectators: int

    def as_json(self, warming: bool) -> protocol.Presence:
        return {
            "connected": [seat + 1 for seat in self.connected],
            "gone": [seat + 1 for seat in self.gone],
            "spectators": self.spectators,
            "warming": warming,
        }


def presence_at(table: Table, sightings: Collection[Sighting], away_seconds: float) -> Presence:
    now, lines = time.time(), Counter[int]()
    last_seen: dict[int, float] = {}
    for _, seat, _, count, seen in sightings:
        lines[seat] += count if now - seen < LAPSE_SECONDS else 0
        last_seen[seat] = max(seen, last_seen.get(seat, 0))
    connected = tuple(
        seat for seat, player in enumerate(table.players) if player.key and lines[seat]
    )
    gone = tuple(
        seat
        for seat in table.people
        if not lines[seat] and now - max(last_seen.get(seat, 0), table.active[seat]) > away_seconds
    )
    return Presence(connected, gone, lines[SPECTATORS])


class PresenceStore:
    """What this process tells the others, and hears from them. Its methods block."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._server = secrets.token_hex(8)

    def report(self, lines: Mapping[Spot, int]) -> None:
        with self._database.write() as connection:
            presence.report(connection, self._server, lines, time.time())
            changes.announce_company(connection, {table for table, _ in lines})

    def renew(self) -> None:
        with self._database.write() as connection:
            presence.renew(connection, self._server, time.time())

    def purge(self) -> None:
        with self._database.write() as connection:
            presence.purge(connection, time.time() - _KEEP_SECONDS)

    def sightings(self, tables: Collection[str]) -> Mapping[str, list[Sighting]]:
        by_table = defaultdict(list)
        with self._database.read() as connection:
            for sighting in presence.sightings(connection, tables):
                by_table[sighting.table_id].append(sighting)
        return by_table
