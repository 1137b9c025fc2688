"""Game points, games won and spread: of one game, a night or a season."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from fifteentwo.rules.match import GAME_POINTS
from fifteentwo.tournament.knockout import champion
from fifteentwo.tournament.names import identity
from fifteentwo.tournament.night import Night, Pair

K = TypeVar("K")


class Totals(NamedTuple):
    """The first three, in this order, decide the rank."""

    points: int = 0
    wins: int = 0
    spread: int = 0
    games: int = 0

    def plus(self, other: "Totals") -> "Totals":
        return Totals(*(own + more for own, more in zip(self, other, strict=True)))


class SeasonTotals(NamedTuple):
    name: str
    totals: Totals
    nights: int
    knockouts: int


def game_totals(night: Night, scores: Pair) -> tuple[Totals, Totals]:
    board, margin = night.board(scores), abs(scores[0] - scores[1])
    won = Totals(GAME_POINTS["tournament"][max(board.skunks)], 1, margin, 1)
    lost = Totals(0, 0, -margin, 1)
    return (won, lost) if board.winner == 0 else (lost, won)


def night_totals(night: Night) -> dict[int, Totals]:
    """By player, over the rotation. A disputed score counts until it is corrected."""
    totals = dict.fromkeys(range(1, len(night.entrants) + 1), Totals())
    for pairing in night.rotation:
        if pairing.scores:
            gains = game_totals(night, pairing.scores)
            for player, gain in zip(pairing.players, gains, strict=True):
                totals[player] = totals[player].plus(gain)
    return totals


def ranked(totals: Mapping[K, Totals]) -> list[tuple[int, K]]:
    """Best first, each with a rank. Equals share one, and stay in the order given."""
    order = sorted(totals, key=lambda key: totals[key][:3], reverse=True)
    ranks: dict[Sequence[int], int] = {}
    return [(ranks.setdefault(totals[key][:3], n), key) for n, key in enumerate(order, 1)]


def season_standings(nights: Iterable[Night]) -> list[tuple[int, SeasonTotals]]:
    """A player is known by name, and is shown as the latest night spells it."""
    found: dict[frozenset[str], SeasonTotals] = {}
    for night in nights:
        winner = champion(night)
        for player, totals in night_totals(night).items():
            entrant = night.entrant(player)
            if totals.games:
                key = identity(entrant.people)
                _, before, played, won = found.get(key, SeasonTotals("", Totals(), 0, 0))
                won += player == winner
                found[key] = SeasonTotals(entrant.name, before.plus(totals), played + 1, won)
    return [(rank, found[key]) for rank, key in ranked({k: v.totals for k, v in found.items()})]
