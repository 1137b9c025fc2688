"""Who a caller is at a night: its organiser, a player, both or neither."""

from collections.abc import Collection
from typing import NamedTuple, NoReturn

from fifteentwo.errors import CribbageError, IllegalActionError
from fifteentwo.i18n import Phrase
from fifteentwo.rules.transition import replaced
from fifteentwo.table.keys import Credentials, digest, seat_token
from fifteentwo.tournament.names import check_distinct, read_entrant
from fifteentwo.tournament.night import Night


class Role(NamedTuple):
    """``person`` is 0, or 1 for the second of a pair."""

    is_organiser: bool
    player: int | None = None
    person: int = 0

    def check_organiser(self) -> None:
        if not self.is_organiser:
            self._refuse(Phrase("Only the organiser can do that."))

    def one_of(self, players: Collection[int]) -> int:
        if self.player is None or self.player not in players:
            self._refuse(Phrase("Only a player in that game can do that."))
        return self.player

    def _refuse(self, phrase: Phrase) -> NoReturn:
        is_known = self.is_organiser or self.player
        raise CribbageError("not-allowed" if is_known else "no-key", phrase)


def organiser_token(night_id: str, secret: str) -> str:
    """Apart from the player's, so that an organiser who also plays can hand on just this one."""
    return seat_token(f"{night_id}/organiser", secret)


def player_token(night_id: str, secret: str) -> str:
    return seat_token(f"{night_id}/player", secret)


def role_of(night_id: str, night: Night, caller: Credentials) -> Role:
    tokens = [caller.token] if caller.token else []
    if caller.secret:
        tokens += [organiser_token(night_id, caller.secret), player_token(night_id, caller.secret)]
    keys = set(map(digest, tokens))
    claims = (
        (player, person)
        for player, entrant in enumerate(night.entrants, 1)
        for person, key in enumerate(entrant.keys)
        if key in keys
    )
    return Role(night.organiser in keys, *next(claims, (None, 0)))


def claim(night: Night, player: int, person: int, key: str) -> Night:
    """The first to ask has the name. One key has one name, so any other of its own is freed."""
    _check_person(night, player, person)
    entrant = night.entrant(player)
    if entrant.keys[person] not in ("", key):
        phrase = Phrase(
            "“{name}” has been chosen on another device. The organiser can free the name.",
            name=entrant.people[person],
        )
        raise IllegalActionError("claimed", phrase)
    for number, each in enumerate(night.entrants, 1):
        if key in each.keys:
            night = with_key(night, number, each.keys.index(key), "")
    return with_key(night, player, person, key)


def with_key(night: Night, player: int, person: int, key: str) -> Night:
    _check_person(night, player, person)
    entrant = night.entrant(player)
    return night.with_entrant(player, entrant._replace(keys=replaced(entrant.keys, person, key)))


def rename(night: Night, player: int, name: str) -> Night:
    people = read_entrant(name, night.pairs)
    renamed = night.with_entrant(player, night.entrant(player)._replace(people=people))
    check_distinct([each.people for each in renamed.entrants])
    return renamed


def _check_person(night: Night, player: int, person: int) -> None:
    if person not in range(len(night.entrant(player).people)):
        raise CribbageError("no-player", Phrase("“person” is 1, or 2 for the second of a pair."))
