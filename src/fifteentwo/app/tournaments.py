"""All that can be done at a club night. It needs a server, so it is no part of ``App``."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from fifteentwo.app.dependencies import Clock, Randomness
from fifteentwo.app.stored_nights import StoredNights
from fifteentwo.app.tables import Tables
from fifteentwo.app.tournament_store import TournamentStore
from fifteentwo.app.tournament_tables import TournamentTables
from fifteentwo.errors import CribbageError, IllegalActionError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.protocol import tournaments as protocol
from fifteentwo.protocol.tables import Ticket
from fifteentwo.table.keys import TABLE_ID, Credentials, digest
from fifteentwo.tournament import draws, people, results
from fifteentwo.tournament.night import ORGANISER, Night
from fifteentwo.tournament.people import Role
from fifteentwo.tournament.results import GameName
from fifteentwo.tournament.setup import NightRequest, new_night
from fifteentwo.tournament.to_json import StoredNight, night_json, season_json

NIGHTS_IN_A_SEASON = 100

# A whole room asks for the same version.
_public_json = lru_cache(maxsize=32)(night_json)


class Tournaments:
    def __init__(
        self, store: TournamentStore, tables: Tables, clock: Clock, randomness: Randomness
    ) -> None:
        self._store = store
        self._randomness = randomness
        self._nights = StoredNights(store, clock)
        self._online = TournamentTables(self._nights, store, tables)

    def preview(self, request: NightRequest, t: Translator) -> protocol.NightPreview:
        night = new_night(request, "")
        names = [each.name for each in night.entrants]
        return {"players": names, "rounds": night.rounds, "notes": list(draws.notes(night, t))}

    def create(
        self, request: NightRequest, caller: Credentials, t: Translator, follows: str | None = None
    ) -> protocol.NightTicket:
        """``follows`` is a night of the caller's, whose season this one joins."""
        night_id, secret = self._randomness.table_id(), caller.secret
        token = people.organiser_token(night_id, secret) if secret else self._randomness.token()
        night = new_night(request, digest(token))
        season = self._season_of(follows, caller) if follows else self._randomness.table_id()
        self._nights.create(night_id, season, night)
        try:
            self._nights.note_key(night_id, night.organiser, caller)
        except CribbageError:
            self._store.delete(night_id)
            raise
        return {"tournament": night_id, "token": token, "notes": list(draws.notes(night, t))}

    def visit(self, night_id: str, caller: Credentials, t: Translator) -> "Visit":
        return Visit(night_id, caller, t, self._nights, self._online, self._randomness)

    def delete(self, night_id: str, caller: Credentials) -> None:
        people.role_of(night_id, self._nights.read(night_id).night, caller).check_organiser()
        self._store.delete(night_id)

    def season(self, season: str) -> protocol.Season:
        if ids := TABLE_ID.fullmatch(season) and self._store.in_season(season):
            return season_json([self._online.read(night_id) for night_id in ids])
        raise CribbageError("no-tournament", Phrase("There is no such season."))

    def _season_of(self, night_id: str, caller: Credentials) -> str:
        earlier = self._nights.read(night_id)
        people.role_of(night_id, earlier.night, caller).check_organiser()
        if len(self._store.in_season(earlier.season)) >= NIGHTS_IN_A_SEASON:
            phrase = Phrase("A season can have up to {most} nights.", most=NIGHTS_IN_A_SEASON)
            raise IllegalActionError("season", phrase)
        return earlier.season


class Visit:
    """One caller at one night. With ``preview``, a change is shown and not stored."""

    def __init__(
        self,
        night_id: str,
        caller: Credentials,
        t: Translator,
        nights: StoredNights,
        online: TournamentTables,
        randomness: Randomness,
    ) -> None:
        self._id = night_id
        self._caller = caller
        self._t = t
        self._nights = nights
        self._online = online
        self._randomness = randomness

    def view(self) -> protocol.Tournament:
        return self._json(self._online.read(self._id))

    def report(self, name: GameName, scores: Sequence[int] | None) -> protocol.Tournament:
        def decide(night: Night, role: Role) -> Night:
            if scores is None:
                role.check_organiser()
            by = ORGANISER if role.is_organiser else role.one_of(name.players)
            return results.report(night, name, scores, by)

        return self._change(decide)

    def dispute(self, name: GameName, disputed: bool) -> protocol.Tournament:
        return self._change(
            lambda night, role: results.dispute(night, name, role.one_of(name.players), disputed)
        )

    def sit(self, name: GameName) -> Ticket:
        return self._online.sit(self._id, name, self._caller, self._t.language).as_json()

    def claim(self, player: int, person: int) -> protocol.PlayerTicket:
        secret = self._caller.secret
        token = people.player_token(self._id, secret) if secret else self._randomness.token()
        self._nights.read(self._id)
        self._nights.note_key(self._id, digest(token), self._caller)
        self._change(lambda night, _: people.claim(night, player, person, digest(token)))
        return {"player": player, "token": token}

    def free_name(self, player: int, person: int) -> protocol.Tournament:
        def decide(night: Night, role: Role) -> Night:
            if (role.player, role.person) != (player, person):
                role.check_organiser()
            return people.with_key(night, player, person, "")

        return self._change(decide)

    def add_player(self, name: str, from_round: int | None, preview: bool) -> protocol.Tournament:
        return self._organise(lambda night: draws.add_player(night, name, from_round), preview)

    def change_player(
        self,
        player: int,
        name: str | None,
        left: bool | None,
        from_round: int | None,
        preview: bool,
    ) -> protocol.Tournament:
        def decide(night: Night) -> Night:
            if name is not None:
                night = people.rename(night, player, name)
            if left is not None:
                night = results.within_bracket(draws.set_left(night, player, left, from_round))
            return night

        return self._organise(decide, preview)

    def set_rounds(self, rounds: int, preview: bool) -> protocol.Tournament:
        return self._organise(lambda night: draws.set_rounds(night, rounds), preview)

    def start_knockout(self, size: int | None, best_of: int, preview: bool) -> protocol.Tournament:
        return self._organise(lambda night: results.start_knockout(night, size, best_of), preview)

    def cancel_knockout(self) -> protocol.Tournament:
        return self._organise(results.cancel_knockout, False)

    def _organise(self, change: Callable[[Night], Night], preview: bool) -> protocol.Tournament:
        def decide(night: Night, role: Role) -> Night:
            role.check_organiser()
            return change(night)

        return self._change(decide, preview)

    def _change(
        self, decide: Callable[[Night, Role], Night], preview: bool = False
    ) -> protocol.Tournament:
        def as_caller(night: Night) -> Night:
            return decide(night, people.role_of(self._id, night, self._caller))

        stored = self._online.read(self._id)
        if preview:
            return self._json(stored._replace(night=as_caller(stored.night)))
        return self._json(self._nights.change(self._id, as_caller))

    def _json(self, stored: StoredNight) -> protocol.Tournament:
        is_organiser, player, person = people.role_of(self._id, stored.night, self._caller)
        you = protocol.NightReader(
            organiser=is_organiser, player=player, person=player and person + 1
        )
        return {**_public_json(stored, self._t), "you": you}
