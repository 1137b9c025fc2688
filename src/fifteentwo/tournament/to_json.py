"""A night and a season, as the routes give them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from fifteentwo.i18n import Translator
from fifteentwo.protocol import tournaments as protocol
from fifteentwo.tournament import draws
from fifteentwo.tournament.knockout import bracket
from fifteentwo.tournament.night import ORGANISER, Night, Pairing
from fifteentwo.tournament.results import usual_knockout_size
from fifteentwo.tournament.standings import game_totals, night_totals, ranked, season_standings


class StoredNight(NamedTuple):
    id: str
    season: str
    version: int
    created: float
    updated: float
    night: Night


def night_json(stored: StoredNight, t: Translator) -> protocol.Tournament:
    """As a spectator sees it."""
    night = stored.night
    rounds: list[list[protocol.NightGame]] = [[] for _ in range(night.rounds)]
    for pairing in night.rotation:
        rounds[pairing.round - 1].append(_game(night, pairing))
    upcoming = draws.next_round(night)
    return {
        "tournament": stored.id,
        "season": stored.season,
        "version": stored.version,
        "created": stored.created,
        "name": night.name,
        "pairs": night.pairs,
        "variant": night.variant,
        "seconds_per_move": night.seconds_per_move,
        "target": night.target,
        "players": [
            {
                "player": player,
                "name": each.name,
                "people": list(each.people),
                "left": each.left,
                "claimed": [bool(key) for key in each.keys],
            }
            for player, each in enumerate(night.entrants, 1)
        ],
        "rounds": rounds,
        "byes": [
            [each.player for each in night.byes if each.round == number]
            for number in range(1, night.rounds + 1)
        ],
        "current_round": night.current_round,
        "next_round": upcoming if upcoming <= night.rounds else None,
        "standings": standings_json(night),
        "knockout": _knockout(night),
        "knockout_size": usual_knockout_size(night),
        "notes": list(draws.notes(night, t)),
        "you": {"organiser": False, "player": None, "person": None},
    }


def standings_json(night: Night) -> list[protocol.NightStanding]:
    totals = night_totals(night)
    return [
        {
            "rank": rank,
            "player": player,
            "name": night.entrant(player).name,
            "points": totals[player].points,
            "wins": totals[player].wins,
            "spread": totals[player].spread,
            "games": totals[player].games,
        }
        for rank, player in ranked(totals)
    ]


def season_json(nights: Sequence[StoredNight]) -> protocol.Season:
    return {
        "season": nights[0].season,
        "nights": [
            {"tournament": each.id, "name": each.night.name, "created": each.created}
            for each in nights
        ],
        "standings": [
            {
                "rank": rank,
                "name": each.name,
                "points": each.totals.points,
                "wins": each.totals.wins,
                "spread": each.totals.spread,
                "games": each.totals.games,
                "nights": each.nights,
                "knockouts": each.knockouts,
            }
            for rank, each in season_standings(each.night for each in nights)
        ],
    }


def _game(night: Night, pairing: Pairing) -> protocol.NightGame:
    totals = game_totals(night, pairing.scores) if pairing.scores else None
    return {
        "round": pairing.round,
        "game": pairing.game,
        "table": pairing.table,
        "players": list(pairing.players),
        "scores": list(pairing.scores) if pairing.scores else None,
        "points": [each.points for each in totals] if totals else None,
        "spread": [each.spread for each in totals] if totals else None,
        "reported_by": _reporter(pairing) if totals else None,
        "disputed_by": pairing.disputer,
        "online": pairing.online is not None,
    }


def _reporter(pairing: Pairing) -> int | Literal["organiser", "online"]:
    return "organiser" if pairing.reporter == ORGANISER else pairing.reporter or "online"


def _knockout(night: Night) -> protocol.NightKnockout | None:
    if not night.knockout:
        return None
    rounds = bracket(night)
    return {
        "seeds": list(night.knockout.seeds),
        "best_of": night.knockout.best_of,
        "rounds": [
            [
                {
                    "players": list(match.players),
                    "wins": list(match.wins),
                    "winner": match.winner,
                    "games": [_game(night, game) for game in match.games],
                }
                for match in matches
            ]
            for matches in rounds
        ],
        "champion": rounds[-1][0].winner,
    }
