"""A club night's games that are played online: seating the players, and taking the score."""

from contextlib import suppress

from fifteentwo.app.stored_nights import StoredNights
from fifteentwo.app.table_store import NoTableError
from fifteentwo.app.tables import Tables, Ticket
from fifteentwo.app.tournament_store import TournamentStore
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase
from fifteentwo.records import read_record
from fifteentwo.table import HUMAN, Credentials, Settings
from fifteentwo.table.names import NAME_LENGTH
from fifteentwo.tournament import results
from fifteentwo.tournament.night import Night, OnlineTable, Pair, Pairing
from fifteentwo.tournament.people import role_of
from fifteentwo.tournament.results import GameName
from fifteentwo.tournament.to_json import StoredNight


class TournamentTables:
    def __init__(self, nights: StoredNights, store: TournamentStore, tables: Tables) -> None:
        self._nights = nights
        self._store = store
        self._tables = tables

    def read(self, night_id: str) -> StoredNight:
        """The night, with the score of each online game that has ended since it was last read.

        Taking scores here, and not as a game ends, means that no crash can lose one.
        """
        stored = self._nights.read(night_id)
        playing = [each.online.id for each in stored.night.pairings if each.online]
        if not playing or not (finished := self._store.finished_tables(playing)):
            return stored
        found = {table_id: self._scores(table_id) for table_id in finished}

        def take_scores(night: Night) -> Night:
            for pairing in night.pairings:
                if pairing.online and pairing.online.id in found:
                    scores = found[pairing.online.id]
                    if scores and pairing.online.opener != pairing.players[0]:
                        scores = (scores[1], scores[0])
                    night = results.with_score(night, pairing, scores, None)
            return night

        return self._nights.change(night_id, take_scores)

    def sit(self, night_id: str, name: GameName, caller: Credentials, language: str) -> Ticket:
        """Seats the caller at the game's table, which the first to ask opens."""
        night = self.read(night_id).night
        role = role_of(night_id, night, caller)
        player, pairing = role.one_of(name.players), _unscored(night, name)
        called = night.entrant(player).people[role.person][:NAME_LENGTH]
        if pairing.online:
            # The table is gone if all who sat down have left again.
            with suppress(NoTableError):
                return self._join(pairing.online, player, called, caller)
        settings = Settings(
            seats=(HUMAN,) * night.rules.players,
            variant=night.variant,
            target=night.target,
            language=language,
            seconds_per_move=night.seconds_per_move,
        )
        ticket = self._tables.open(settings, called, caller.secret)
        opened, standing = OnlineTable(ticket.key.table, player), None

        def note_table(newest: Night) -> Night:
            now = _unscored(newest, name)
            if now.online not in (None, pairing.online):
                return newest
            return newest.with_pairing(now._replace(online=opened))

        try:
            standing = results.find(self._nights.change(night_id, note_table).night, name).online
        finally:
            if standing != opened:
                self._tables.leave(ticket.key)
        assert standing
        return ticket if standing == opened else self._join(standing, player, called, caller)

    def _join(self, online: OnlineTable, player: int, called: str, caller: Credentials) -> Ticket:
        table = self._tables.read(online.id)
        seats = table.game.rules.seats_of(int(player != online.opener))
        free = next((seat for seat in seats if table.players[seat].free), seats[0])
        return self._tables.join(online.id, called, caller.secret, free)

    def _scores(self, table_id: str) -> Pair | None:
        """By side. None if a computer played a part, or the game can no longer be read."""
        try:
            finished = self._tables.finished_game(self._tables.read(table_id), 1)
        except NoTableError:
            return None
        if any(finished.levels) or any(finished.practice):
            return None
        game = read_record(finished.record).game
        # After a resignation or a loss on time nobody has finished, so one side is moved there.
        finisher = int((game.winner == 1) != game.rules.finisher_loses)
        scores = list(game.scores)
        scores[finisher] = game.rules.target
        return scores[0], scores[1]


def _unscored(night: Night, name: GameName) -> Pairing:
    pairing = results.find(night, name)
    if pairing.scores:
        raise IllegalActionError("reported", Phrase("That game has a score already."))
    return pairing
