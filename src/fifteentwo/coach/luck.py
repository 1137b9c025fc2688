"""What chance gave each side, measured at each deal and starter against all that it might have.

Each figure is an outcome less the mean of the outcomes that were possible, so it averages zero.
This needs NumPy, so it is imported on first use.
"""

from itertools import combinations

from fifteentwo.cards import DECK, JACK, Card, Cards, without
from fifteentwo.engine.means import Unseen
from fifteentwo.rules import Deal, Game, Starter
from fifteentwo.rules.ruleset import KEEP_SIZE
from fifteentwo.scoring import score_hand, total

# By the number of cards dealt; `benchmarks/coach_luck.py --means` measures them.
MEAN_BEST_KEEP = {6: 8.294, 5: 6.650}
_HEELS = 2


def best_keep(hand: Cards) -> float:
    """The most that four of these cards average in the show."""
    unseen = Unseen(without(DECK, hand))
    return max(unseen.hand_mean(keep) for keep in combinations(hand, KEEP_SIZE))


def luck_of(before: Game, action: Deal | Starter) -> tuple[float, ...]:
    """In points, by side."""
    rules = before.rules
    if isinstance(action, Deal):
        by_seat = [best_keep(hand) - MEAN_BEST_KEEP[rules.cards_dealt] for hand in action.hands]
    else:
        shown, means = _show(before, action.card), _mean_show(before)
        by_seat = [points - mean for points, mean in zip(shown, means, strict=True)]
    return tuple(sum(by_seat[side :: rules.sides]) for side in range(rules.sides))


def _mean_show(game: Game) -> list[float]:
    """By seat, what the possible starters bring on average. The dealer has crib and heels too."""
    assert game.dealer is not None
    starters = Unseen(game.undealt(DECK))
    points = [starters.hand_mean(hand) for hand in game.hands]
    heels = _HEELS * len(starters.jacks) / starters.size
    points[game.dealer] += starters.crib_mean(game.crib) + heels
    return points


def _show(game: Game, starter: Card) -> list[int]:
    assert game.dealer is not None
    points = [total(score_hand(hand, starter)) for hand in game.hands]
    heels = _HEELS * (starter.rank == JACK)
    points[game.dealer] += total(score_hand(game.crib, starter, crib=True)) + heels
    return points
