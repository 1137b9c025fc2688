"""What a seat can infer about the opponent's keep, and about the crib."""

from collections.abc import Sequence

import numpy as np

from fifteentwo.cards import JACK, Card
from fifteentwo.engine.two_player.position import GraphPosition, Step, role
from fifteentwo.engine.two_player.tables import Tables
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.two_player.graph import MOVER
from fifteentwo.kernels.two_player.hands import HANDS, JOIN, KEEP_SHOW, SHOWS, THROWS, Floats, Ints
from fifteentwo.kernels.two_player.inference import weigh_hands
from fifteentwo.rules import View
from fifteentwo.rules.ruleset import KEEP_SIZE
from fifteentwo.scoring import FLUSH_POINTS

# In sixtieths, added to every card's chance: no move, however odd, rules a hand out. Near the
# finish the blueprint predicts less well. Both were set by how well they predict strong engines.
_SMOOTHING, _SMOOTHING_NEAR_FINISH = 1.2, 4.0
_CRIB_FLUSH = FLUSH_POINTS + 1
_LOW, _HIGH = ranksets.RANKS[2].T
# By one throw and the other: the crib's four ranks.
_CRIBS = JOIN[3, JOIN[2, np.arange(THROWS)[:, None], _LOW], _HIGH]
_THROWN_JACKS = ranksets.COUNTS[2][:, JACK]


class Opponent:
    """Every hand that the opponent might hold now, by rank, with its chance.

    The evidence is the cards in sight, the score at which it discarded, the suits that it has
    shown, and each card and go that it has chosen.
    """

    def __init__(self, tables: Tables, view: View, now: GraphPosition) -> None:
        self.seat = 1 - role(view, view.seat)
        self.laid = [card for seat, card in view.plays if seat != view.seat]
        self.size = KEEP_SIZE - len(self.laid)
        self.smoothing = _SMOOTHING_NEAR_FINISH if now.near_finish else _SMOOTHING
        self.unseen = np.zeros((13, 4), np.int64)
        self.unseen.flat[list(view.unseen)] = 1
        self.unseen_ranks = self.unseen.sum(axis=1)
        style = tables.styles.at[self.seat, *now.dealt_at]
        keeps, weights = self._weigh(tables, view, now, tables.keep_habits[self.seat, style])
        either = weights[0] + weights[1]
        self.hands = np.flatnonzero(either)
        self.keeps = keeps[self.hands]
        self.chances: Floats = either[self.hands] / either.sum()
        self.flushes: Floats = weights[1, self.hands] / either[self.hands]
        throws = tables.unlifted_throws[self.seat, style] * ranksets.ways(2, self.unseen_ranks)
        throws *= np.einsum("k,kt", self.chances, tables.throw_lifts[self.seat, self.keeps])
        self.throws: Floats = throws / throws.sum()
        self._still_in_deck = tables.still_in_deck[self.seat]

    def _weigh(
        self, tables: Tables, view: View, now: GraphPosition, habits: Floats
    ) -> tuple[Ints, Floats]:
        keeps = np.arange(HANDS[self.size], dtype=np.int16)
        for size, card in enumerate(self.laid, self.size):
            keeps = JOIN[size, keeps, card.rank]
        edges = tables.blueprint.edges
        moves = [step for step in now.steps if edges.item(step.node, MOVER) == self.seat]
        suits = [suit for suit in range(4) if all(card.suit == suit for card in self.laid)]
        weights = np.empty((2, len(keeps)))
        weigh_hands(
            tables.blueprint,
            np.array(moves, np.int64).reshape(-1, len(Step._fields)),
            self.size,
            keeps,
            KEEP_SHOW[keeps, view.starter.rank if view.starter else 0],
            habits,
            self.unseen_ranks,
            np.ascontiguousarray(self.unseen.T[suits]),
            self.smoothing,
            weights,
        )
        return keeps, weights

    def nobs(self, starter: Card) -> Floats:
        """By hand: the chance that the keep has the jack of the starter's suit."""
        if Card(4 * JACK + starter.suit) in self.laid:
            return np.ones(len(self.hands))
        jacks = ranksets.COUNTS[self.size][self.hands, JACK]
        return np.asarray(jacks * self._jack_matches()[starter.suit])

    def _jack_matches(self) -> Floats:
        """By suit: the chance that a hidden jack is of it."""
        return np.asarray(self.unseen[JACK] / max(self.unseen_ranks[JACK], 1))

    def crib_odds(self, throws: Sequence[Sequence[Card]], starters: Ints) -> Floats:
        """By own throw and the starter's rank, the odds of each score in the crib.

        `starters[rank, suit]` marks the cards that could be the starter, or the one that is.
        """
        ranks = np.flatnonzero(starters.any(axis=1))
        suits = starters[ranks] / starters[ranks].sum(axis=1, keepdims=True)
        weights = np.repeat(self.throws[:, None], len(ranks), axis=1)
        if starters.sum() > 1:
            weights *= np.maximum(self.unseen_ranks[ranks] - ranksets.COUNTS[2][:, ranks], 0)
        if not self.laid:
            weights *= self._still_in_deck[:, ranks]
        weights /= weights.sum(axis=0)
        pairs = np.array(throws)
        points = KEEP_SHOW[_CRIBS[JOIN[1, pairs[:, 0] >> 2, pairs[:, 1] >> 2]]][:, :, ranks]
        odds = tally(points.transpose(0, 2, 1), weights.T)
        own_jacks = ((pairs >> 2 == JACK) * suits[:, pairs & 3]).sum(axis=2).T
        their_jacks = _THROWN_JACKS @ weights * (suits @ self._jack_matches()) * (ranks != JACK)
        suited = pairs[:, 0] & 3 == pairs[:, 1] & 3
        two_more = (self.unseen.sum(axis=0) - 1) / self.unseen.sum()
        flushes = (suits * two_more**2)[:, pairs[:, 0] & 3].T * suited[:, None]
        return with_extra(with_extra(odds, 1, own_jacks + their_jacks), _CRIB_FLUSH, flushes)


def tally(points: Ints, weights: Floats) -> Floats:
    """Distributions of scores: the last axis of `points` is summed up, by its `weights`."""
    rows = np.arange(0, points[..., 0].size * SHOWS, SHOWS).reshape(*points.shape[:-1], 1)
    spread = np.broadcast_to(weights, points.shape).ravel()
    sums = np.bincount((rows + points).ravel(), spread, rows.size * SHOWS)
    return sums.reshape(*points.shape[:-1], SHOWS).astype(np.float64, copy=False)


def with_extra(odds: Floats, points: int, chances: Floats) -> Floats:
    """Distributions of scores, once some more points are added with these chances."""
    moved = odds[..., :-points] * chances[..., None]
    raised = odds.copy()
    raised[..., :-points] -= moved
    raised[..., points:] += moved
    return raised
