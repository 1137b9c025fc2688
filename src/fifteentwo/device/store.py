"""The application's store, as JSON texts under keys. The browser keeps them in IndexedDB.

| Key | Holds |
|---|---|
| `table/ID` | the version that opened its current game, its journal, and the profile in each seat |
| `seat/PROFILE/ID` | the seat, whether the table is finished, and when it last changed |
| `game/ID/NUMBER` | a finished game |
| `lessons/PROFILE`, `results/PROFILE`, `mistakes/PROFILE` | what the profile has learnt |
| `study/PROFILE/ID/NUMBER` | what the coach found in a game |

Whoever supplies the texts makes the writes of one request durable together.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

from fifteentwo.app.store import (
    Addition,
    ConflictError,
    GameKey,
    HeldSeat,
    JournalRow,
    StoredMistake,
    TableUpdate,
)
from fifteentwo.table import FinishedGame


class Texts(Protocol):
    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys_under(self, prefix: str) -> Iterable[str]: ...


class TextsInMemory:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def read(self, key: str) -> str | None:
        return self.texts.get(key)

    def write(self, key: str, text: str) -> None:
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)

    def keys_under(self, prefix: str) -> Iterable[str]:
        return [key for key in self.texts if key.startswith(prefix)]


class _Values:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts

    def get(self, key: str, default: Any = None) -> Any:
        return json.loads(text) if (text := self._texts.read(key)) else default

    def put(self, key: str, value: object) -> None:
        self._texts.write(key, json.dumps(value, separators=(",", ":")))

    def under(self, prefix: str) -> list[tuple[str, Any]]:
        """Each key without the prefix, and its value."""
        return [(key[len(prefix) :], self.get(key)) for key in self._texts.keys_under(prefix)]

    def remove(self, *keys: str, under: Iterable[str] = ()) -> None:
        for key in (*keys, *(key for prefix in under for key in self._texts.keys_under(prefix))):
            self._texts.remove(key)


class KeyValueStore:
    """See ``app.store.Store`` for what each method promises. It is for one thread."""

    def __init__(self, texts: Texts) -> None:
        self._values = _Values(texts)

    def current_game(self, table_id: str) -> list[JournalRow]:
        table = self._table(table_id)
        return _rows(table_id, table, table["opening"])

    def rows_since(self, table_id: str, version: int) -> list[JournalRow]:
        return _rows(table_id, self._table(table_id), version)

    def has_request(self, table_id: str, request: str) -> bool:
        return any(row.request == request for row in self.rows_since(table_id, 0))

    def append(self, additions: Sequence[Addition]) -> None:
        for table_id, table in self._extended(additions).items():
            self._put_table(table_id, table)

    def update(self, update: TableUpdate) -> None:
        [(table_id, table)] = self._extended(update.additions).items()
        for seat, profile in update.seats.items():
            if former := table["seats"].pop(str(seat), None):
                self._values.remove(f"seat/{former}/{table_id}")
            if profile:
                table["seats"][str(seat)] = profile
        # Every move rewrites the journal, so only the game before this one is kept with it.
        rows = [row for row in table["rows"] if row[0] >= table["opening"]]
        if update.opening != table["opening"]:
            table["rows"] = rows
        self._put_table(table_id, table | {"opening": update.opening, "finished": update.finished})
        for game in update.games:
            self._values.put(f"game/{table_id}/{game.number}", game._asdict())

    def delete_table(self, table_id: str) -> None:
        seats = (f"seat/{profile}/{table_id}" for profile in self.profiles_at(table_id))
        self._values.remove(f"table/{table_id}", *seats, under=[f"game/{table_id}/"])

    def finished_game(self, table_id: str, number: int) -> FinishedGame | None:
        fields = self._values.get(f"game/{table_id}/{number}")
        return FinishedGame(**fields) if fields else None

    def finished_games(self, profile: str) -> list[tuple[FinishedGame, int]]:
        seats = {held.table_id: held.seat for held in self.held_seats(profile)}
        games = (FinishedGame(**fields) for _, fields in self._values.under("game/"))
        own = [(game, seats[game.table_id]) for game in games if game.table_id in seats]
        return sorted(own, key=lambda each: (each[0].finished, each[0].number))

    def held_seats(self, profile: str) -> list[HeldSeat]:
        held = (HeldSeat(key, *fields) for key, fields in self._values.under(f"seat/{profile}/"))
        return sorted(held, key=lambda each: -each.updated)

    def profiles_at(self, table_id: str) -> set[str]:
        return set(self._table(table_id)["seats"].values())

    def delete_profile(self, profile: str) -> None:
        for held in self.held_seats(profile):
            table = self._table(held.table_id)
            table["seats"].pop(str(held.seat), None)
            self._put_table(held.table_id, table)
        learnt = (f"{kind}/{profile}" for kind in ("lessons", "results", "mistakes"))
        self._values.remove(*learnt, under=[f"seat/{profile}/", f"study/{profile}/"])

    @contextmanager
    def learning(self, profile: str, *, write: bool = False) -> Iterator["_Learning"]:
        yield _Learning(self._values, profile)

    def _table(self, table_id: str) -> dict[str, Any]:
        empty = {"opening": 1, "finished": False, "seats": {}, "rows": []}
        table: dict[str, Any] = self._values.get(f"table/{table_id}", empty)
        return table

    def _extended(self, additions: Sequence[Addition]) -> dict[str, dict[str, Any]]:
        """The tables with these rows added, not yet written."""
        tables = {row.table_id: self._table(row.table_id) for row, _ in additions}
        for row, previous_at in additions:
            rows = tables[row.table_id]["rows"]
            last = tuple(rows[-1][:2]) if rows else (0, None)
            is_repeated = row.request and any(request == row.request for _, _, request, _ in rows)
            if is_repeated or last != (row.version - 1, previous_at):
                raise ConflictError
            rows.append(row[1:])
        return tables

    def _put_table(self, table_id: str, table: dict[str, Any]) -> None:
        self._values.put(f"table/{table_id}", table)
        for seat, profile in table["seats"].items():
            held = int(seat), table["finished"], table["rows"][-1][1]
            self._values.put(f"seat/{profile}/{table_id}", held)


def _rows(table_id: str, table: dict[str, Any], version: int) -> list[JournalRow]:
    return [JournalRow(table_id, *row) for row in table["rows"] if row[0] >= version]


class _Learning:
    """See ``app.store.LearningStore`` for what each method promises."""

    def __init__(self, values: _Values, profile: str) -> None:
        self._values = values
        self._profile = profile

    def lessons_done(self) -> set[str]:
        return set(self._get("lessons", []))

    def finish_lesson(self, *lessons: str) -> None:
        self._put("lessons", sorted(self.lessons_done().union(lessons)))

    def results(self) -> dict[str, tuple[int, int]]:
        return {drill: (n[0], n[1]) for drill, n in self._get("results", {}).items()}

    def add_result(self, drill: str, solved: int, tried: int = 1) -> None:
        results = self.results()
        tried_before, solved_before = results.get(drill, (0, 0))
        self._put("results", results | {drill: (tried_before + tried, solved_before + solved)})

    def mistakes(self) -> list[StoredMistake]:
        stored = (StoredMistake(key, *rest) for key, rest in self._get("mistakes", {}).items())
        return sorted(stored, key=lambda each: (each.due, each.position))

    def put_mistake(self, mistake: StoredMistake) -> None:
        stored = self._get("mistakes", {})
        known = StoredMistake(mistake.position, *stored.get(mistake.position, mistake[1:]))
        renewed = known._replace(streak=mistake.streak, due=mistake.due)
        self._put("mistakes", stored | {mistake.position: renewed[1:]})

    def drop_mistake(self, position: str) -> None:
        stored = self._get("mistakes", {})
        stored.pop(position, None)
        self._put("mistakes", stored)

    def studies(self) -> dict[GameKey, dict[str, Any]]:
        found = self._values.under(f"study/{self._profile}/")
        return {(key.split("/")[0], int(key.split("/")[1])): findings for key, findings in found}

    def put_study(self, game: GameKey, findings: dict[str, Any]) -> bool:
        if not self._values.get(f"seat/{self._profile}/{game[0]}"):
            return False
        key = f"study/{self._profile}/{game[0]}/{game[1]}"
        is_first = self._values.get(key) is None
        self._values.put(key, findings)
        return is_first

    def _get(self, kind: str, default: object) -> Any:
        return self._values.get(f"{kind}/{self._profile}", default)

    def _put(self, kind: str, value: object) -> None:
        self._values.put(f"{kind}/{self._profile}", value)
