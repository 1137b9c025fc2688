"""Nights for tests, and scores for their games."""

from fifteentwo.tournament import results
from fifteentwo.tournament.night import ORGANISER
from fifteentwo.tournament.setup import NightRequest, new_night


def night_of(players, rounds, **options):
    names = [f"P{n}" for n in range(1, players + 1)]
    return new_night(NightRequest(names, rounds=rounds, **options), "")


def scored(night, pairing, scores):
    name = results.GameName(pairing.round, pairing.players, pairing.game)
    return results.report(night, name, scores, ORGANISER)


def played_to(night, last_round):
    """The lower number wins each game."""
    return night.with_pairings(
        [
            each._replace(scores=(121, 100)) if each.round <= last_round else each
            for each in night.pairings
        ]
    )
