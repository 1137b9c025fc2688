"""Positions and games that, between them, make the coach say every sentence and clause.

`python -m benchmarks.coach_reasons --cover` chooses them.
"""

import json
from pathlib import Path
from urllib.parse import parse_qsl

from fifteentwo import Rules, read_record
from fifteentwo.coach.position_query import read_typed_position
from tests.coach import claims
from tests.coach.played import ENGINE, choices_in, some_deals, some_stakes
from tests.games import random_game

FILE = Path(__file__).with_name("samples.json")


def samples():
    return [tuple(sample) for sample in json.loads(FILE.read_text())]


def said_of(sample):
    """A query, a record, a random game, or a seed of `some_deals` with a choice or two seats."""
    match sample:
        case (query,):
            typed = read_typed_position(dict(parse_qsl(query)), "en")
            return claims.said_of_position(ENGINE, typed.view, typed.stakes)
        case ("record", text):
            return claims.said_in_review(ENGINE, read_record(text).game, 1)
        case ("random", seed):
            *_, game = random_game(Rules(target=61), seed)
            return claims.said_in_review(ENGINE, game, 0)
        case (seed, number):
            view = choices_in(some_deals(seed))[number]
            return claims.said_of_position(ENGINE, view, some_stakes(seed))
    seed, seat, you = sample
    return claims.said_in_review(ENGINE, some_deals(seed, 1 + seed % 2), seat, you)
