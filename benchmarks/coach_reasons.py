"""Checks every sentence that the coach says of many games, and counts the generic reasons.

python -m benchmarks.coach_reasons [--games N] [--deals N] [--seed N] [--cover]

With --cover it checks nothing, and renews tests/coach/samples.json: a few of its samples and of the
new deals, which between them make the coach say all that it said of any.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean

from fifteentwo import Discard, Play
from fifteentwo.coach import advise
from fifteentwo.coach.reasons.contrast import RULE_OF_THUMB
from fifteentwo.engine.stakes import PLAIN
from tests.coach import claims
from tests.coach.claims.reading import CHECKS, CLAUSES, check, match, read_ranks
from tests.coach.played import ENGINE, played, some_deals, some_stakes
from tests.coach.second_scorer import ranks

PAIRINGS = (("beginner", "master"), ("casual", "expert"), ("club", "master"), ("master", "master"))
GENERIC = ("generic", "pegs-more", "pegs-less", "gives-less", "gives-more")
ONLY_THE_SCORE = ("attack", "defend", "enough", "short")
SAMPLES = Path(claims.__file__).parents[1] / "samples.json"


def nature(reasons):
    first = next(reason for reason in reasons if reason.kind != "book")
    if first.kind in ("all-equal", "same-rank", "decided", "equal"):
        return "the options are equal"
    if first.kind in GENERIC or first.kind in ONLY_THE_SCORE:
        return "generic"
    return "a rule of thumb" if first.weight == RULE_OF_THUMB else "measured"


class Audit:
    def __init__(self, checks):
        self.checks = checks
        self.said, self.false = Counter(), 0
        self.natures, self.stances = Counter(), Counter()
        # By fifth of the scale: the odds given that a rank is held, and 100 if it was.
        self.odds = defaultdict(list)
        # By sample: the messages and clauses that were said of it.
        self.samples = defaultdict(set)

    def add_review(self, game, seat, you, seed=None):
        for at, sentence in claims.said_in_review(ENGINE, game, seat, you):
            self._check(at, sentence, ("reviews", seed, seat, you))

    def add_choices(self, game, stakes, seed=None):
        choices = ((g, move) for g, move, _ in game.steps() if isinstance(move, Discard | Play))
        for number, (before, move) in enumerate(choices):
            self._add_choice(before, before.view(move.seat), stakes, ("choices", seed, number))

    def _add_choice(self, game, view, stakes, sample):
        if self.checks and len(view.actions) > 1:
            advice = advise(ENGINE, view, stakes)
            self.natures[nature(advice.reasons)] += 1
            if advice.decision.race and advice.decision.stance_by_holes != "balance":
                self.stances[advice.decision.stance != "balance"] += 1
        odds = set()
        for at, sentence in claims.said_of_position(ENGINE, view, stakes):
            fields = self._check(at, sentence, sample)
            if "hold" in sentence and {"ranks", "odds"} <= set(fields):
                held = read_ranks(fields["ranks"]) & set(ranks(game.hands[at.next]))
                odds.add((int(fields["odds"]), 100 * bool(held)))
        for given, held in odds:
            self.odds[min(given // 20, 4)].append((given, held))

    def _check(self, at, sentence, sample):
        message, fields = match(sentence)
        self.said[message] += 1
        self.samples[sample] |= {message, *(fields[name] for name in CLAUSES if name in fields)}
        try:
            if self.checks:
                check(at, message, fields)
        except AssertionError:
            self.false += 1
            print("FALSE:", sample, sentence, flush=True)
        return fields

    def add_samples(self):
        samples = json.loads(SAMPLES.read_text())
        for seed in {seed for seed, _ in samples["choices"]}:
            self.add_choices(some_deals(seed), some_stakes(seed), seed)
        for seed, seat, you in samples["reviews"]:
            self.add_review(some_deals(seed, 1 + seed % 2), seat, you, seed)

    def cover(self):
        samples = {sample: said for sample, said in self.samples.items() if sample[1] is not None}
        left, found = set().union(*samples.values()), {"choices": [], "reviews": []}
        while left:
            sample = max(samples, key=lambda sample: len(samples[sample] & left))
            found[sample[0]].append(sample[1:])
            left -= samples[sample]
        SAMPLES.write_text(json.dumps({kind: sorted(found[kind]) for kind in found}) + "\n")
        print("Never said:", *sorted(set(CHECKS) - set(self.said)), sep="\n  ")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=20, help="whole games for two")
    parser.add_argument("--deals", type=int, default=300, help="single deals, under all rules")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cover", action="store_true", help="choose the tests' samples")
    args = parser.parse_args()
    audit = Audit(checks=not args.cover)
    if args.cover:
        audit.add_samples()
    for seed in range(args.seed, args.seed + args.games):
        game = played(seed, PAIRINGS[seed // 2 % len(PAIRINGS)])
        audit.add_review(game, 0, 0)
        audit.add_choices(game, PLAIN)
    for seed in range(args.seed + args.games, args.seed + args.games + args.deals):
        audit.add_review(some_deals(seed, 1 + seed % 2), seed // 2 % 2, seed // 4 % 2, seed)
        audit.add_choices(some_deals(seed), some_stakes(seed), seed)
    if args.cover:
        audit.cover()
        return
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
