"""Reading ratings, and the leaderboard. The store changes them, as it stores each rated game."""

from typing import NamedTuple, Protocol

from fifteentwo.app.rating_model import PROVISIONAL_GAMES, Rating
from fifteentwo.app.store import GameKey
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.protocol import players as protocol
from fifteentwo.rules import DEFAULT_VARIANT, VARIANTS, Rules
from fifteentwo.table import SeatKey, Table
from fifteentwo.table.names import clean_name
from fifteentwo.table.rated import has_ratings, why_unrated

LEADERS_SHOWN = 100

_NO_PROFILE = Phrase("A game is rated only if each player has a profile of their own.")
_TOO_EARLY = Phrase("This game was played before there were ratings.")


class RatingChange(NamedTuple):
    before: float
    after: float


class Listed(NamedTuple):
    profile: str
    name: str
    rating: Rating


class RatingStore(Protocol):
    """Seats are those of the table's first game."""

    def of_profile(self, profile: str) -> dict[str, Rating]:
        """By variant, where it has a rated game."""

    def at_table(self, table_id: str, variant: str) -> dict[int, tuple[str, Rating]]:
        """By seat, its profile and that one's rating. A seat may have no profile."""

    def changes(self, table_id: str, number: int) -> dict[int, RatingChange]:
        """By seat. There are none if the game was not rated."""

    def history(self, profile: str) -> list[tuple[GameKey, RatingChange]]: ...

    def listed_name(self, profile: str) -> str | None: ...

    def list_as(self, profile: str, name: str | None) -> None: ...

    def leaders(self, variant: str, most: int) -> list[Listed]:
        """The highest first, of those that are listed and not provisional."""


class Ratings:
    def __init__(self, store: RatingStore) -> None:
        self._store = store

    def rating(self, profile: str, variant: str = DEFAULT_VARIANT) -> Rating:
        return self._store.of_profile(profile).get(variant, Rating())

    def own(self, profile: str, t: Translator) -> protocol.OwnRatings:
        """The variant that was played most comes first."""
        played = sorted(self._store.of_profile(profile).items(), key=lambda each: -each[1].games)
        return {
            "ratings": [_rating_json(variant, rating, t) for variant, rating in played],
            "listed_as": self._store.listed_name(profile),
            "games_to_be_listed": PROVISIONAL_GAMES,
        }

    def history(self, profile: str) -> list[protocol.RatingStep]:
        return [
            {"table": table, "game": number, "before": round(before), "after": round(after)}
            for (table, number), (before, after) in self._store.history(profile)
        ]

    def join_leaderboard(self, profile: str, name: str) -> None:
        if not (name := clean_name(name)):
            raise CribbageError("name", Phrase("Give a name to show on the leaderboard."))
        self._store.list_as(profile, name)

    def leave_leaderboard(self, profile: str) -> None:
        self._store.list_as(profile, None)

    def leaderboard(self, variant: str, reader: str | None, t: Translator) -> protocol.Leaderboard:
        rules = Rules(variant=variant)
        listed = self._store.leaders(rules.variant, LEADERS_SHOWN)
        shown = [round(each.rating.value) for each in listed]
        leaders = [
            protocol.Leader(
                place=shown.index(value) + 1,
                name=name,
                rating=value,
                games=rating.games,
                you=profile == reader,
            )
            for (profile, name, rating), value in zip(listed, shown, strict=True)
        ]
        return {
            "variant": rules.variant,
            "variants": [
                {"name": each.variant, "title": t(each.title)}
                for each in (Rules(variant=name) for name in VARIANTS)
                if has_ratings(each)
            ],
            "games_to_be_listed": PROVISIONAL_GAMES,
            "leaders": leaders,
        }

    def at_table(self, table: Table, key: SeatKey | None, t: Translator) -> protocol.TableRating:
        """Whether the table's current game is rated, and what it has done to each rating."""
        if reason := why_unrated(table):
            return {"game": table.number, "rated": False, "reason": t(reason), "seats": []}
        seated = self._store.at_table(table.id, table.settings.variant)
        profiles = {profile for profile, _ in seated.values()}
        has_profiles = len(profiles) == sum(not player.free for player in table.players)
        is_over = table.stage == "over"
        changes = self._store.changes(table.id, table.number) if is_over else {}
        rated = bool(changes) if is_over else has_profiles
        seats = [
            _seat_json(table.seat_at(seat), rating, changes.get(seat))
            for seat, (_, rating) in sorted(seated.items())
        ]
        return {
            "game": table.number,
            "rated": rated,
            "reason": None if rated else t(_TOO_EARLY if has_profiles else _NO_PROFILE),
            "seats": seats if key and rated else [],
        }


def _rating_json(variant: str, rating: Rating, t: Translator) -> protocol.VariantRating:
    return {
        "variant": variant,
        "variant_name": t(Rules(variant=variant).title),
        "rating": round(rating.value),
        "margin": round(1.96 * rating.deviation),
        "games": rating.games,
        "provisional": rating.is_provisional,
    }


def _seat_json(seat: int, rating: Rating, change: RatingChange | None) -> protocol.SeatRating:
    return {
        "seat": seat + 1,
        "rating": round(change.after if change else rating.value),
        "provisional": rating.is_provisional,
        "change": round(change.after) - round(change.before) if change else None,
    }
