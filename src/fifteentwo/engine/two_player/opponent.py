"""What a seat can infer about the opponent's keep, and about the crib."""

from collections.abc import Sequence

import numpy as np

from fifteentwo.cards import Card
from fifteentwo.engine.two_player.position import GraphPosition, Step, role
from fifteentwo.engine.two_player.tables import Tables
from fifteentwo.kernels.two_player import inference
from fifteentwo.kernels.two_player.graph import MOVER
from fifteentwo.kernels.two_player.hands import HANDS, SHOWS, THROWS, Floats, Ints
from fifteentwo.rules import View
from fifteentwo.rules.ruleset import KEEP_SIZE

# Added to every legal card's chance. Both were set by how well they predict strong engines.
_SMOOTHING, _LATE_SMOOTHING = 0.02, 0.01


class Opponent:
    """Every hand that the opponent might hold now, by rank, with its chance.

    The evidence is the cards in sight, the score at which it discarded, the suits that it has
    shown, and each card and go that it has chosen.
    """

    def __init__(self, tables: Tables, view: View, now: GraphPosition) -> None:
        self.tables, self.seat = tables, 1 - role(view, view.seat)
        laid = [int(card) for seat, card in view.plays if seat != view.seat]
        self.size = KEEP_SIZE - len(laid)
        unseen, copies = bytearray([1]) * 52, bytearray([4]) * 13
        for card in (*view.hand, *view.discards, *[card for _, card in view.plays], view.starter):
            if card is not None:
                unseen[13 * (card & 3) + (card >> 2)] = 0
                copies[card >> 2] -= 1
        edges, late = tables.blueprint.edges, tables.is_late(self.seat, now.dealt_at)
        moves = [n for step in now.steps if edges.item(step.node, MOVER) == self.seat for n in step]
        self.seen = inference.Evidence(
            unseen=np.frombuffer(unseen, np.int8).reshape(4, 13),
            unseen_ranks=np.frombuffer(copies, np.int8),
            laid=np.array(laid, np.int64),
            moves=np.array(moves, np.int64).reshape(-1, len(Step._fields)),
            starter=-1 if view.starter is None else int(view.starter),
            late=late,
            smoothing=_LATE_SMOOTHING if late else _SMOOTHING,
        )
        keep_habits, self._throw_habits = tables.habits(self.seat, now.dealt_at)
        # By hand: the keep that it implies, and its chance in each case of its suits.
        self.keeps = np.empty(HANDS[self.size], np.int16)
        self.weights = np.empty((len(self.keeps), inference.CASES))
        inference.weigh_hands(tables.model, self.seen, keep_habits, self.keeps, self.weights)

    def crib_odds(self, own_throws: Sequence[Sequence[Card]], starters: Ints) -> Floats:
        """By own throw and the starter's rank, the odds of each score in the crib."""
        throws, odds = np.zeros(THROWS), np.zeros((len(own_throws), len(starters), SHOWS))
        lifts, unseen = self.tables.throw_lifts[self.seat], self.seen.unseen_ranks
        inference.weigh_throws(self.keeps, self.weights, lifts, self._throw_habits, unseen, throws)
        still_in_deck, own = self.tables.still_in_deck[self.seat], np.array(own_throws, np.int64)
        inference.tally_cribs(self.seen, throws, still_in_deck, own, starters, odds)
        return odds

    def show_odds(self, starters: Ints) -> Floats:
        """Before the cut, by the starter's rank: the odds of each score in its hand."""
        odds = np.zeros((len(starters), SHOWS))
        inference.tally_shows(self.weights, self.seen.unseen_ranks, starters, odds)
        return np.asarray(odds / odds.sum(axis=1, keepdims=True), np.float32)
