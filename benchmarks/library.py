"""The speed of scoring and of the rules, beside another checkout of the project.

python -m benchmarks.library PATH/src

Each checkout runs in a process of its own, from empty caches. They take turns on small batches with
the same fresh seeds, so that both meet the same load, and their answers must agree.
"""

import os
import random
import secrets
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path

import fifteentwo
from fifteentwo import DECK, Game, score_hand, seeded_shuffle, total

# A checkout without `hand_points` has only `score_hand` to offer.
hand_points = getattr(fifteentwo, "hand_points", score_hand)

BATCHES = 20
HANDS = 2_500
GAMES = 5


def hands(seed):
    chooser = random.Random(seed)
    return [(five[:4], five[4]) for five in (chooser.sample(DECK, 5) for _ in range(HANDS))]


@cache
def fill_tables():
    if hand_points is not score_hand:
        for batch in range(60):
            for hand, starter in hands(f"other {batch}"):
                hand_points(hand, starter)


def hands_after_many(seed):
    fill_tables()
    return hands(seed)


def random_game(seed, moves_of=Game.legal_actions):
    chooser, shuffle = random.Random(seed), seeded_shuffle(seed)
    game, _ = Game.new().advance(shuffle)
    while game.winner is None:
        game, _ = game.apply(chooser.choice(moves_of(game, game.waiting_for[0])))
        game, _ = game.advance(shuffle)
    return game


def replayed(history):
    game = Game.new()
    for action in history:
        game, _ = game.apply(action)
    return game


def seeds(seed):
    return [(seed + each,) for each in range(GAMES)]


def histories(seed):
    return [(random_game(*each).history,) for each in seeds(seed)]


def scores(game):
    return game.scores


def points(answer):
    return answer if isinstance(answer, int) else total(answer)


# What is timed, the arguments for a batch of calls, and what of each answer is compared.
JOBS = {
    "score_hand": (score_hand, hands, points),
    "hand_points": (hand_points, hands, points),
    "hand_points, with its tables full": (hand_points, hands_after_many, points),
    "a random game": (random_game, seeds, scores),
    "a random game, through views": (
        partial(random_game, moves_of=lambda game, seat: game.view(seat).actions),
        seeds,
        scores,
    ),
    "a game's actions, through Game.apply alone": (replayed, histories, scores),
}


def serve():
    for line in sys.stdin:
        seed, _, name = line.strip().partition(" ")
        work, inputs, compared = JOBS[name]
        batch = inputs(int(seed))
        start = time.process_time()
        answers = [work(*arguments) for arguments in batch]
        seconds = time.process_time() - start
        print(seconds / len(batch), hash(tuple(map(compared, answers))), flush=True)


def worker(source):
    return subprocess.Popen(
        [sys.executable, "-P", __file__, "--worker"],
        env=os.environ | {"PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def ask(process, request):
    print(request, file=process.stdin, flush=True)
    seconds, digest = process.stdout.readline().split()
    return float(seconds), digest


def compare(other):
    sources = (Path(fifteentwo.__file__).parents[1], other)
    for name in JOBS:
        with ExitStack() as stack:
            workers = [stack.enter_context(worker(source)) for source in sources]
            ours = theirs = 0
            for _ in range(BATCHES):
                request = f"{secrets.randbits(30)} {name}"
                (own, answers), (beside, expected) = (ask(each, request) for each in workers)
                assert answers == expected, f"the answers differ: {request}"
                ours, theirs = ours + own * 1e6 / BATCHES, theirs + beside * 1e6 / BATCHES
        print(f"{name}: {ours:.2f} µs, beside {theirs:.2f}: {theirs / ours:.1f} times as fast")


if __name__ == "__main__":
    if sys.argv[1:] == ["--worker"]:
        serve()
    else:
        compare(sys.argv[1] if sys.argv[1:] else sys.exit(__doc__))
