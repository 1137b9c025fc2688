"""Checks every sentence that the coach says of many games, and counts the generic reasons.

python -m benchmarks.coach_reasons [--games N] [--deals N] [--seed N]
"""

import argparse
from collections import Counter, defaultdict
from statistics import fmean

from fifteentwo import Discard, Play
from fifteentwo.coach import advise
from fifteentwo.coach.reasons.contrast import RULE_OF_THUMB
from tests.coach import claims
from tests.coach.claims.reading import CHECKS, check, match, read_ranks
from tests.coach.played import ENGINE, one_deal, played
from tests.coach.second_scorer import ranks

PAIRINGS = (("beginner", "master"), ("casual", "expert"), ("club", "master"), ("master", "master"))
ONLY_THE_SCORE = ("attack", "defend", "enough", "short")


def nature(reasons):
    first = reasons[0]
    if first.kind in ("all-equal", "same-rank", "decided", "equal"):
        return "the options are equal"
    if first.kind == "generic" or first.kind in ONLY_THE_SCORE:
        return "generic"
    return "a rule of thumb" if first.weight == RULE_OF_THUMB else "measured"


class Audit:
    def __init__(self):
        self.said, self.false, self.natures = Counter(), 0, Counter()
        # By fifth of the scale: the odds given that a rank is held, and 100 if it was.
        self.odds = defaultdict(list)

    def add_game(self, game):
        for at, sentence in claims.said_in_review(ENGINE, game, 0):
            self._check(at, sentence)
        for before, move, _ in game.steps():
            if isinstance(move, Discard | Play):
                self._add_choice(before, before.view(move.seat))

    def _add_choice(self, game, view):
        if len(view.actions) > 1:
            self.natures[nature(advise(ENGINE, view).reasons)] += 1
        odds = set()
        for at, sentence in claims.said_of_position(ENGINE, view):
            fields = self._check(at, sentence)
            if "hold" in sentence and {"ranks", "odds"} <= set(fields):
                held = read_ranks(fields["ranks"]) & set(ranks(game.hands[at.next]))
                odds.add((int(fields["odds"]), 100 * bool(held)))
        for given, held in odds:
            self.odds[min(given // 20, 4)].append((given, held))

    def _check(self, at, sentence):
        message, fields = match(sentence)
        self.said[message] += 1
        try:
            check(at, message, fields)
        except AssertionError:
            self.false += 1
            print("FALSE:", sentence, flush=True)
        return fields


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=20, help="whole games for two")
    parser.add_argument("--deals", type=int, default=300, help="single deals, under all rules")
    parser.add_argument("--seed", type=int, default=0)
    args, audit = parser.parse_args(), Audit()
    for seed in range(args.seed, args.seed + args.games):
        audit.add_game(played(seed, PAIRINGS[seed // 2 % len(PAIRINGS)]))
    for seed in range(args.seed + args.games, args.seed + args.games + args.deals):
        audit.add_game(one_deal(seed))
    choices = audit.natures.total()
    kinds = f"{len(audit.said)} of the {len(CHECKS)} kinds"
    print(f"{choices} choices, {audit.said.total()} sentences of {kinds}, {audit.false} false")
    shares = (f"{what} {n / choices:.1%}" for what, n in audit.natures.most_common())
    print("Teach me's first reason:", ", ".join(shares))
    print("Odds that were given for a reply, and how often the opponent did hold it:")
    for _, pairs in sorted(audit.odds.items()):
        given, held = map(fmean, zip(*pairs, strict=True))
        print(f"  {given:.0f}% given, {held:.0f}% held, in {len(pairs)} claims")
    raise SystemExit(bool(audit.false))


if __name__ == "__main__":
    main()
