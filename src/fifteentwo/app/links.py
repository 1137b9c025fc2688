"""Replacing a profile's private link. All that followed from the old secret follows the new."""

from dataclasses import dataclass, field
from typing import Protocol

from fifteentwo.app.store import retry_on_conflict
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.profile import Replaced
from fifteentwo.table.entries import Rekeyed
from fifteentwo.table.keys import digest, profile_id, seat_token
from fifteentwo.tournament.people import organiser_token, player_token

_ATTEMPTS = 10


def replaced_link() -> CribbageError:
    phrase = Phrase("That private link has been replaced. Open the new one to get the games back.")
    return CribbageError("link-replaced", phrase)


def secret_in_use() -> CribbageError:
    return CribbageError("profile", Phrase("The new secret must be one that was never used."))


@dataclass(frozen=True, slots=True)
class Replacement:
    old_secret: str = field(repr=False)
    new_secret: str = field(repr=False)

    @property
    def profiles(self) -> tuple[str, str]:
        return profile_id(self.old_secret), profile_id(self.new_secret)

    def at_table(self, table_id: str) -> Rekeyed:
        old, new = (seat_token(table_id, each) for each in (self.old_secret, self.new_secret))
        return Rekeyed(digest(old), digest(new))

    def at_night(self, night_id: str) -> dict[str, str]:
        """By the hash of each old token, that of the new one."""
        return {
            digest(token(night_id, self.old_secret)): digest(token(night_id, self.new_secret))
            for token in (organiser_token, player_token)
        }


class LinkStore(Protocol):
    def successor(self, profile: str) -> str | None:
        """The profile that took its place, if its link was replaced."""

    def replace(self, replacement: Replacement) -> None:
        """Whole or not at all. Raises ConflictError if a table or a night changes meanwhile."""

    def night_keys(self, profile: str) -> list[tuple[str, str]]:
        """Each night, with the hash of a token that the profile has there."""


class Links:
    def __init__(self, store: LinkStore) -> None:
        self._store = store

    def check(self, profile: str) -> None:
        if self._store.successor(profile):
            raise replaced_link()

    def has_replaced(self, new_secret: str, old_secret: str) -> bool:
        return self._store.successor(digest(old_secret)) == digest(new_secret)

    def replace(self, old_secret: str, new_secret: str) -> Replaced:
        """The caller makes the new secret, and so has it even if the reply is lost.

        The same call again changes nothing, and gives the same answer.
        """
        replacement = Replacement(old_secret, new_secret)
        old, new = replacement.profiles
        if old == new:
            raise secret_in_use()
        retry_on_conflict(_ATTEMPTS, lambda: self._store.replace(replacement))
        keys = self._store.night_keys(new)
        tokens = ((night, key, organiser_token(night, new_secret)) for night, key in keys)
        return {"nights": {night: token for night, key, token in tokens if digest(token) == key}}
