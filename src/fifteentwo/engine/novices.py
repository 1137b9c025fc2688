"""Players who err as people do: they overlook points and follow rules of thumb."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from fifteentwo.cards import Cards, count_of, without
from fifteentwo.engine.club import crib_sign, point_sign, unseen_by
from fifteentwo.rules import Claim, Discard, Move, Muggins, Play, View
from fifteentwo.scoring import Item, Items, score_play, score_ranks, total

_FIVE = 5
# Discards this close may be confused. It is less than a fifteen or a pair in plain sight.
_DISCARD_NOISE = 1.9
# From these counts any ten-card makes 15 or 31.
_RISKY_COUNTS = (5, 21)


@dataclass(frozen=True, slots=True)
class Novice:
    """``miss_rate`` is the chance of overlooking one thing that is easy to miss.

    An ``experienced`` player thinks of the starter, of whose crib it is and of the next card.
    """

    miss_rate: float
    experienced: bool

    def choose(self, view: View) -> Move:
        # Seeded by the view, so that the same position always gets the same move.
        rng = random.Random(repr((view.hand, view.plays, view.scores, len(view.shown))))
        match view.actions[0]:
            case Claim(seat):
                return Claim(seat, self._claim(view, rng))
            case Muggins(seat):
                return Muggins(seat, rng.random() >= self.miss_rate)
        if discards := [move for move in view.actions if isinstance(move, Discard)]:
            worths = dict(zip(discards, self._discard_worths(view, discards, rng), strict=True))
            return max(discards, key=worths.__getitem__)
        plays = [move for move in view.actions if isinstance(move, Play)]
        return max(plays, key=lambda move: self._play_worth(view, move, rng))

    def _claim(self, view: View, rng: random.Random) -> int:
        assert view.counting is not None
        items = view.counting.items
        hard = [item for item in items if _easy_to_miss(item)]
        missed = rng.choice(hard).points if hard and rng.random() < self.miss_rate else 0
        return total(items) - missed

    def _play_worth(self, view: View, move: Play, rng: random.Random) -> float:
        pile = (*view.pile, move.card)
        risk = self.experienced and count_of(pile) in _RISKY_COUNTS
        points = self._notice(score_play(pile), rng) - risk
        return point_sign(view.rules) * points + rng.random() / 2

    def _discard_worths(
        self, view: View, moves: list[Discard], rng: random.Random
    ) -> Iterator[float]:
        unseen = unseen_by(view) if self.experienced else None
        for move in moves:
            keep = without(view.hand, move.cards)
            if unseen:
                points = unseen.hand_mean(keep) + crib_sign(view) * _crib_help(move.cards)
            else:
                points = self._notice(score_ranks(keep), rng)
            yield point_sign(view.rules) * points + rng.uniform(0, _DISCARD_NOISE)

    def _notice(self, items: Items, rng: random.Random) -> int:
        return total(i for i in items if not (_easy_to_miss(i) and rng.random() < self.miss_rate))


def _easy_to_miss(item: Item) -> bool:
    """Nobs, a fifteen of several cards, or a run laid out of order."""
    if item.kind == "run":
        return list(item.cards) not in (sorted(item.cards), sorted(item.cards, reverse=True))
    return item.kind == "nobs" or (item.kind == "fifteen" and len(item.cards) > 2)


def _crib_help(thrown: Cards) -> float:
    """The rule of thumb for a crib: fives, pairs and fifteens help it."""
    return total(score_ranks(thrown)) / 2 + sum(card.value == _FIVE for card in thrown)


BEGINNER = Novice(miss_rate=0.3, experienced=False)
CASUAL = Novice(miss_rate=0.15, experienced=True)
