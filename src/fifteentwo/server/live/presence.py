"""Who is at each table, across all the server processes."""

import time
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from fifteentwo.protocol import server as protocol
from fifteentwo.storage.presence import SPECTATORS, PresenceRow
from fifteentwo.table import Table

# A process renews its rows this often, and is taken for dead after missing two renewals.
RENEW_SECONDS = 8
_EXPIRY_SECONDS = 20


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


def presence_at(table: Table, rows: Collection[PresenceRow], away_seconds: float) -> Presence:
    now, counts = time.time(), Counter[int]()
    last_seen: dict[int, float] = {}
    for _, first_seat, count, seen in rows:
        seat = SPECTATORS if first_seat == SPECTATORS else table.seat_at(first_seat)
        counts[seat] += count if now - seen < _EXPIRY_SECONDS else 0
        last_seen[seat] = max(seen, last_seen.get(seat, 0))
    if table.settings.shared:
        present = any(counts[seat] for seat in range(len(table.players)))
        return Presence(table.people if present else (), (), counts[SPECTATORS])
    connected = tuple(
        seat for seat, player in enumerate(table.players) if player.key and counts[seat]
    )
    gone = tuple(
        seat
        for seat in table.people
        if not counts[seat] and now - max(last_seen.get(seat, 0), table.active[seat]) > away_seconds
    )
    return Presence(connected, gone, counts[SPECTATORS])
