"""The club player: mean points, one card ahead in the play, ignoring the score."""

from collections import Counter
from functools import lru_cache

from fifteentwo.cards import Card, without
from fifteentwo.engine.means import Unseen
from fifteentwo.rules import Discard, Move, Play, View
from fifteentwo.scoring import COUNT_LIMIT, score_play, total

# Other things being equal, the high card goes first: low ones are wanted for the go.
_HIGH_FIRST = 0.01


def choose(view: View) -> Move:
    if discards := [move for move in view.actions if isinstance(move, Discard)]:
        unseen = Unseen(view.unseen)
        return max(discards, key=lambda move: _discard_worth(view, move, unseen))
    plays = [move for move in view.actions if isinstance(move, Play)]
    copies = Counter(card.rank for card in view.unseen)
    return max(plays, key=lambda move: _play_worth(view, move, copies))


def crib_sign(view: View) -> int:
    """1 if the crib scores for this seat's side, else -1."""
    assert view.seat is not None
    assert view.dealer is not None
    return 1 if view.rules.side_of(view.seat) == view.rules.side_of(view.dealer) else -1


def _discard_worth(view: View, move: Discard, unseen: Unseen) -> float:
    hand = unseen.hand_mean(without(view.hand, move.cards))
    return hand + crib_sign(view) * unseen.crib_mean(move.cards)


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
