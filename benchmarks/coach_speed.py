"""The processor time to review a whole game and to give advice, with the engine loaded.

python -m benchmarks.coach_speed [--games N]
"""

import argparse
import json
import time
from statistics import median

from fifteentwo import Record, write_record
from fifteentwo.coach import advise, to_json
from fifteentwo.engine import installed_engine, warm_up
from fifteentwo.i18n import translator
from tests.app.memory_store import MemoryStore
from tests.app.playing import new_app
from tests.coach.played import played

T = translator("pt")


def seconds(job, *args):
    start = time.process_time()
    json.dumps(job(*args))
    return time.process_time() - start


def teach_me(view):
    return to_json.advice_json(advise(installed_engine(), view), T)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=12)
    games = parser.parse_args().games
    warm_up()
    review = new_app(MemoryStore()).coaching.review
    for players in (2, 3, 4):
        found = [played(seed, ("beginner", "club"), players) for seed in range(games)]
        reviews = [seconds(review, write_record(Record(g)), 1, None, T) for g in found]
        steps = played(games, players=players).steps()
        views = [game.view(seat) for game, _, _ in steps for seat in game.waiting_for[:1]]
        advice = [1000 * seconds(teach_me, view) for view in views]
        print(
            f"{players} players: a review {median(reviews):.2f} s (slowest {max(reviews):.2f}), "
            f"Teach me {median(advice):.0f} ms (slowest {max(advice):.0f})"
        )


if __name__ == "__main__":
    main()
