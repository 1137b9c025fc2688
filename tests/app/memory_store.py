"""A store in dictionaries, which shows that the application needs no database."""

import threading
from collections import defaultdict
from contextlib import contextmanager

from fifteentwo.app.store import ConflictError, HeldSeat


class MemoryStore:
    def __init__(self):
        self.rows, self._tables, self._seats = defaultdict(list), {}, {}
        self._games, self._learning = {}, {}
        self._lock = threading.RLock()

    def current_game(self, table_id):
        known = table_id in self._tables
        return self.rows_since(table_id, self._tables[table_id].opening) if known else []

    def rows_since(self, table_id, version):
        return [row for row in self.rows[table_id] if row.version >= version]

    def has_request(self, table_id, request):
        return any(row.request == request for row in self.rows[table_id])

    def append(self, additions):
        with self._lock:
            changed = {row.table_id: list(self.rows[row.table_id]) for row, _ in additions}
            for row, previous_at in additions:
                rows = changed[row.table_id]
                last = (rows[-1].version, rows[-1].at) if rows else (0, None)
                repeated = row.request and self.has_request(row.table_id, row.request)
                if repeated or last != (row.version - 1, previous_at):
                    raise ConflictError
                rows.append(row)
            self.rows.update(changed)

    def update(self, update):
        table_id = update.additions[0].row.table_id
        with self._lock:
            self.append(update.additions)
            self._tables[table_id] = update
            self._seats |= {(table_id, seat): profile for seat, profile in update.seats.items()}
            if update.game:
                self._games[table_id, update.game.number] = update.game

    def delete_table(self, table_id):
        del self.rows[table_id], self._tables[table_id]
        self._seats = {key: who for key, who in self._seats.items() if key[0] != table_id}

    def finished_game(self, table_id, number):
        return self._games.get((table_id, number))

    def finished_games(self, profile):
        seats = {held.table_id: held.seat for held in self.held_seats(profile)}
        return [(game, seats[key[0]]) for key, game in self._games.items() if key[0] in seats]

    def held_seats(self, profile):
        held = [
            HeldSeat(table_id, seat, self._tables[table_id].finished, self.rows[table_id][-1].at)
            for (table_id, seat), holder in self._seats.items()
            if holder == profile
        ]
        return sorted(held, key=lambda each: -each.updated)

    def profiles_at(self, table_id):
        return {who for key, who in self._seats.items() if key[0] == table_id and who}

    def delete_profile(self, profile):
        self._seats = {key: who for key, who in self._seats.items() if who != profile}
        self._learning.pop(profile, None)

    @contextmanager
    def learning(self, profile, *, write=False):
        yield self._learning.setdefault(profile, MemoryLearning())


class MemoryLearning:
    def __init__(self):
        self._done, self._results, self._mistakes, self._studies = set(), {}, {}, {}

    def lessons_done(self):
        return set(self._done)

    def finish_lesson(self, lesson):
        self._done.add(lesson)

    def results(self):
        return dict(self._results)

    def add_result(self, drill, solved):
        tried_before, solved_before = self._results.get(drill, (0, 0))
        self._results[drill] = (tried_before + 1, solved_before + solved)

    def mistakes(self):
        return sorted(self._mistakes.values(), key=lambda each: (each.due, each.position))

    def put_mistake(self, mistake):
        known = self._mistakes.get(mistake.position, mistake)
        self._mistakes[mistake.position] = known._replace(streak=mistake.streak, due=mistake.due)

    def drop_mistake(self, position):
        self._mistakes.pop(position, None)

    def studies(self):
        return dict(self._studies)

    def put_study(self, game, findings):
        is_first = game not in self._studies
        self._studies[game] = findings
        return is_first
