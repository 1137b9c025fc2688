"""What chance gave each side in points, at each deal and starter, against all that it might have.

Each figure is an outcome less the mean of the outcomes that were possible, so it averages zero.
"""

import random
from functools import cache
from itertools import combinations
from statistics import fmean

from fifteentwo.cards import DECK, JACK, Card, Cards, without
from fifteentwo.engine.means import Unseen
from fifteentwo.rules import Deal, Game, Rules, Starter
from fifteentwo.scoring import hand_points

# By the cards dealt, those kept, and whether points lose. See `benchmarks/coach_luck.py --means`.
MEAN_BEST_KEEP = {
    (6, 4, False): 8.294,
    (5, 4, False): 6.650,
    (5, 3, False): 5.01,
    (7, 5, False): 13.16,
    (6, 4, True): 2.43,
}
_HANDS_TO_SAMPLE = 500
HEELS = 2


def best_keep(rules: Rules, hand: Cards) -> float:
    """What the best keep of these cards averages in the show."""
    unseen, best = Unseen(without(DECK, hand)), min if rules.finisher_loses else max
    return best(unseen.hand_mean(keep) for keep in combinations(hand, rules.cards_kept))


@cache
def mean_best_keep(rules: Rules) -> float:
    """For a game that has not been measured, it is estimated now."""
    key, rng = (rules.cards_dealt, rules.cards_kept, rules.finisher_loses), random.Random(0)
    hands = (tuple(rng.sample(DECK, rules.cards_dealt)) for _ in range(_HANDS_TO_SAMPLE))
    return MEAN_BEST_KEEP.get(key) or fmean(best_keep(rules, hand) for hand in hands)


def luck_of(before: Game, action: Deal | Starter) -> tuple[float | None, ...]:
    """By side, and positive when it helps. None for a side with cards that were never seen."""
    rules, seats = before.rules, range(before.rules.players)
    if isinstance(action, Deal):
        by_seat = [
            best_keep(rules, hand) - mean_best_keep(rules)
            if set(hand).isdisjoint(action.unknown)
            else None
            for hand in action.hands
        ]
    else:
        by_seat = [_starter_luck(before, seat, action.card) for seat in seats]
    sides = ([by_seat[seat] for seat in rules.seats_of(side)] for side in range(rules.sides))
    sign = -1 if rules.finisher_loses else 1
    return tuple(None if None in side else sign * sum(filter(None, side)) for side in sides)


def _starter_luck(game: Game, seat: int, starter: Card) -> float | None:
    """The dealer has the crib and his heels too."""
    hand, deals = game.hands[seat], seat == game.dealer
    if not {*hand, *(game.crib if deals else ())}.isdisjoint(game.unknown):
        return None

    def points(card: Card) -> int:
        crib = hand_points(game.crib, card, crib=True) + HEELS * (card.rank == JACK)
        return hand_points(hand, card) + crib * deals

    return points(starter) - fmean(map(points, game.undealt(DECK)))
