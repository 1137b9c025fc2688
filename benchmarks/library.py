"""The speed of scoring and of the rules, beside another checkout of the project.

python -m benchmarks.library --beside PATH/src

Each round is a fresh process for each checkout, with the same fresh seed and empty caches.
"""

import argparse
import json
import os
import random
import secrets
import subprocess
import sys
import time
from statistics import median

import fifteentwo
from fifteentwo import DECK, Game, score_hand, seeded_shuffle, total

HANDS = 50_000
GAMES = 80


def timed(work):
    start = time.process_time()
    answer = work()
    return time.process_time() - start, answer


def random_game(seed, moves_of):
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
    return game.scores


def measure(seed):
    """For each job: the microseconds that one takes, and a digest of the answers."""
    chooser, found = random.Random(seed), {}
    hands = [(tuple(five[:4]), five[4]) for five in (chooser.sample(DECK, 5) for _ in range(HANDS))]
    seconds, points = timed(lambda: [len(score_hand(hand, starter)) for hand, starter in hands])
    totals = [total(score_hand(hand, starter)) for hand, starter in hands[:2000]]
    found["score_hand"] = seconds / HANDS, hash((*points, *totals))
    # A checkout without `hand_points` gets its totals from `score_hand`.
    if hand_points := getattr(fifteentwo, "hand_points", None):
        seconds, points = timed(lambda: [hand_points(hand, starter) for hand, starter in hands])
        totals = points[:2000]
    found["hand_points"] = seconds / HANDS, hash(tuple(totals))
    seeds = range(seed, seed + GAMES)
    for name, moves_of in {
        "a random game": Game.legal_actions,
        "the same, through views": lambda game, seat: game.view(seat).actions,
    }.items():
        seconds, games = timed(lambda of=moves_of: [random_game(each, of) for each in seeds])
        found[name] = seconds / GAMES, hash(tuple(game.scores for game in games))
    seconds, scores = timed(lambda: [replayed(game.history) for game in games])
    found["the same, Game.apply alone"] = seconds / GAMES, hash(tuple(scores))
    return {name: (seconds * 1e6, digest) for name, (seconds, digest) in found.items()}


def in_a_process(source, seed):
    command = [sys.executable, "-P", __file__, "--seed", str(seed)]
    environment = os.environ | {"PYTHONPATH": source}
    return json.loads(subprocess.check_output(command, env=environment))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", help="the other checkout's src folder")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", type=int, help="measure once in this process, and print JSON")
    args = parser.parse_args()
    if args.seed is not None:
        print(json.dumps(measure(args.seed)))
        return
    own = os.path.dirname(fifteentwo.__path__[0])
    seeds = [secrets.randbits(30) for _ in range(args.rounds)]
    rounds = [(in_a_process(own, s), in_a_process(args.beside or own, s)) for s in seeds]
    for name in rounds[0][0]:
        assert all(here[name][1] == there[name][1] for here, there in rounds), f"{name} differs"
        here, there = (median(pair[side][name][0] for pair in rounds) for side in (0, 1))
        ratios = sorted(other[name][0] / ours[name][0] for ours, other in rounds)
        print(
            f"{name}: {here:.2f} µs, beside {there:.2f} µs: {median(ratios):.1f} times as fast "
            f"({ratios[0]:.1f} to {ratios[-1]:.1f})"
        )


if __name__ == "__main__":
    main()
