"""The club player: mean points, one card ahead in the play, ignoring the score."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import TYPE_CHECKING

from fifteentwo.cards import Card, without
from fifteentwo.rules import Discard, Move, Play, Rules, View
from fifteentwo.scoring import COUNT_LIMIT, score_play, total

if TYPE_CHECKING:
    from fifteentwo.engine.means import Unseen

# Other things being equal, the high card goes first: low ones are wanted for the go.
_HIGH_FIRST = 0.01


def choose(view: View) -> Move:
    sign = point_sign(view.rules)
    if discards := [move for move in view.actions if isinstance(move, Discard)]:
        unseen = unseen_by(view)
        return max(discards, key=lambda move: sign * _discard_worth(view, move, unseen))
    plays = [move for move in view.actions if isinstance(move, Play)]
    copies = Counter(card.rank for card in view.unseen)
    return max(plays, key=lambda move: sign * _play_worth(view, move, copies))


def point_sign(rules: Rules) -> int:
    """1 if points are wanted, and -1 if the side that reaches the finish loses."""
    return -1 if rules.finisher_loses else 1


def crib_sign(view: View) -> int:
    """1 if the crib scores for this seat's side, else -1."""
    return 1 if view.own_crib else -1


def unseen_by(view: View) -> Unseen:
    """NumPy is imported only now, so that a game against the beginner never waits for it."""
    from fifteentwo.engine.means import Unseen

    return Unseen(view.unseen)


def _discard_worth(view: View, move: Discard, unseen: Unseen) -> float:
    hand = unseen.hand_mean(without(view.hand, move.cards))
    return hand + crib_sign(view) * unseen.crib_mean(move.cards, size=view.rules.crib_size)


def _play_worth(view: View, move: Play, copies: Counter[int]) -> float:
    pile = tuple(card.rank for card in (*view.pile, move.card))
    rules = view.rules
    opponents = (
        view.held[seat]
        for seat in rules.seats_after(move.seat)
        if view.held[seat] and rules.side_of(seat) != rules.side_of(move.seat)
    )
    replies = sum(n * _pegs((*pile, rank)) for rank, n in copies.items())
    mean_reply = replies * next(opponents, 0) / copies.total()
    return _pegs(pile) - mean_reply + _HIGH_FIRST * move.card.value


@lru_cache(maxsize=1 << 15)
def _pegs(ranks: tuple[int, ...]) -> int:
    """What the last of these ranks scores; nothing if it cannot be laid."""
    pile = [Card(4 * rank + ranks[:place].count(rank)) for place, rank in enumerate(ranks)]
    return total(score_play(pile)) if sum(card.value for card in pile) <= COUNT_LIMIT else 0
