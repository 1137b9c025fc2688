"""Checks every sentence that the coach says of many games, and counts the generic reasons.

python -m benchmarks.coach_reasons [--games N] [--deals N] [--seed N] [--cover]

With --cover it checks nothing, and renews tests/coach/samples.json: a few of its samples and of the
new deals, which between them make the coach say all that it said of any.
"""

import argparse
import json
from collections import Counter, defaultdict
from statistics import fmean

from fifteentwo import Discard, Play
from fifteentwo.coach import advise
from fifteentwo.coach.reasons.contrast import RULE_OF_THUMB
from fifteentwo.engine.stakes import PLAIN
from tests.coach import claims
from tests.coach.claims.reading import CHECKS, CLAUSES, check, match, read_ranks
from tests.coach.played import ENGINE, choices_in, played, some_deals, some_stakes
from tests.coach.samples import FILE, said_of, samples
from tests.coach.second_scorer import ranks

PAIRINGS = (("beginner", "master"), ("casual", "expert"), ("club", "master"), ("master", "master"))
GENERIC = ("generic", "pegs-more", "pegs-less", "gives-less", "gives-more")
ONLY_THE_SCORE = ("attack", "defend", "enough", "short")


def nature(reasons):
    first = next(reason for reason in reasons if reason.kind != "book")
    if first.kind in ("all-equal", "same-rank", "decided", "equal"):
        return "the options are equal"
    if first.kind in GENERIC or first.kind in ONLY_THE_SCORE:
        return "generic"
    return "a rule of thumb" if first.weight == RULE_OF_THUMB else "measured"


class Audit:
    def __init__(self):
        self.said, self.false = Counter(), 0
        self.natures, self.stances = Counter(), Counter()
        # By fifth of the scale: the odds given that a rank is held, and 100 if it was.
        self.odds = defaultdict(list)

    def add_review(self, game, seat, you):
        for at, sentence in claims.said_in_review(ENGINE, game, seat, you):
            self._check(at, sentence)

    def add_choices(self, game, stakes):
        choices = ((g, move) for g, move, _ in game.steps() if isinstance(move, Discard | Play))
        for before, move in choices:
            self._add_choice(before, before.view(move.seat), stakes)

    def _add_choice(self, game, view, stakes):
        if len(view.actions) > 1:
            advice = advise(ENGINE, view, stakes)
            self.natures[nature(advice.reasons)] += 1
            if advice.decision.race and advice.decision.stance_by_holes != "balance":
                self.stances[advice.decision.stance != "balance"] += 1
        odds = set()
        for at, sentence in claims.said_of_position(ENGINE, view, stakes):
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


def cover(seeds):
    candidates = samples()
    for seed in seeds:
        candidates += [(seed, number) for number in range(len(choices_in(some_deals(seed))))]
        candidates.append((seed, *seats(seed)))
    said = defaultdict(set)
    for sample in candidates:
        for message, fields in (match(sentence) for _, sentence in said_of(sample)):
            said[sample] |= {message, *(fields[name] for name in CLAUSES if name in fields)}
    left, found = set().union(*said.values()), []
    print("Never said:", *sorted(set(CHECKS) - left), sep="\n  ")
    while left:
        found.append(max(said, key=lambda sample: len(said[sample] & left)))
        left -= said[found[-1]]
    FILE.write_text("[\n" + ",\n".join(sorted(map(json.dumps, found))) + "\n]\n")


def seats(seed):
    """The seat that is reviewed, and the one that is "you"."""
    return seed // 2 % 2, seed // 4 % 2


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=20, help="whole games for two")
    parser.add_argument("--deals", type=int, default=300, help="single deals, under all rules")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cover", action="store_true", help="choose the tests' samples")
    args = parser.parse_args()
    audit, seeds = Audit(), range(args.seed + args.games, args.seed + args.games + args.deals)
    if args.cover:
        cover(seeds)
        return
    for seed in range(args.seed, args.seed + args.games):
        game = played(seed, PAIRINGS[seed // 2 % len(PAIRINGS)])
        audit.add_review(game, 0, 0)
        audit.add_choices(game, PLAIN)
    for seed in seeds:
        audit.add_review(some_deals(seed, 1 + seed % 2), *seats(seed))
        audit.add_choices(some_deals(seed), some_stakes(seed))
    choices = audit.natures.total()
    kinds = f"{len(audit.said)} of the {len(CHECKS)} kinds"
    print(f"{choices} choices, {audit.said.total()} sentences of {kinds}, {audit.false} false")
    shares = (f"{what} {n / choices:.1%}" for what, n in audit.natures.most_common())
    print("Teach me's first reason:", ", ".join(shares))
    print(f"The engine bore out {audit.stances[True]} of {audit.stances.total()} orders by holes")
    print("Odds that were given for a reply, and how often the opponent did hold it:")
    for _, pairs in sorted(audit.odds.items()):
        given, held = map(fmean, zip(*pairs, strict=True))
        print(f"  {given:.0f}% given, {held:.0f}% held, in {len(pairs)} claims")
    raise SystemExit(bool(audit.false))


if __name__ == "__main__":
    main()
