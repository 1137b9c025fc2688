"""The choice of a card: each is searched to the end of the deal."""

import numpy as np

from fifteentwo.cards import Card, without
from fifteentwo.engine.analysis import Option
from fifteentwo.engine.two_player import lookahead
from fifteentwo.engine.two_player.expert import own_show
from fifteentwo.engine.two_player.lookahead import ANY_STANCE, EVERY_CARD, Breadth
from fifteentwo.engine.two_player.opponent import Opponent
from fifteentwo.engine.two_player.position import hand_number, role, standing
from fifteentwo.kernels.graph import unpack
from fifteentwo.kernels.hands import KEEP_SHOW, SHOWS, Floats
from fifteentwo.kernels.prospects import fill_prospects
from fifteentwo.kernels.search import Outcome, search
from fifteentwo.kernels.tables import Tables
from fifteentwo.rules import Play, View
from fifteentwo.rules.ruleset import HAND_SIZE

# By the cards in hand, the searcher's and the opponent's together.
_BREADTHS = {
    8: Breadth(3e-4, ANY_STANCE),
    7: Breadth(3e-4, ANY_STANCE),
    6: Breadth(2e-4, EVERY_CARD),
}
_BREADTHS_NEAR_FINISH = {8: Breadth(5e-5, EVERY_CARD), 7: Breadth(1e-5, EVERY_CARD)}
_EVERYTHING = Breadth(0.0, EVERY_CARD)


def weigh_plays(tables: Tables, view: View) -> list[Option]:
    assert view.starter is not None
    edges = tables.blueprint.edges
    seat, now = role(view, view.seat), standing(edges, view, view.hand)
    opponent = Opponent(tables, view, now)
    hand = own_show(view)
    starter = np.zeros((13, 4), np.int64)
    starter.flat[view.starter] = 1
    crib = opponent.crib_odds([view.discards], starter)[0, 0]
    breadths = _BREADTHS_NEAR_FINISH if now.near_finish else _BREADTHS
    task = lookahead.prepare(
        tables,
        opponent,
        now.scores,
        _guesses(opponent, view.starter),
        _prospects(tables, seat, now.scores, hand, crib),
        breadths.get(sum(view.held), _EVERYTHING),
    )

    def outcome(card: Card) -> Outcome:
        (node, gain), rest = unpack(edges.item(now.node, card.rank)), without(view.hand, [card])
        return search(task, node, 0, 1, len(rest), hand_number(rest), opponent.size, abs(gain), 0)

    moves = [move for move in view.actions if isinstance(move, Play)]
    by_rank = {move.card.rank: move.card for move in moves}
    outcomes = {rank: outcome(card) for rank, card in by_rank.items()}
    crib_mean = float(crib @ np.arange(SHOWS))
    return [
        lookahead.option(move, seat, float(hand), crib_mean, outcomes[move.card.rank], 0.0)
        for move in moves
    ]


def _guesses(opponent: Opponent, starter: Card) -> lookahead.Guesses:
    """Each hand counts by its ranks, in four cases: with or without a flush, and nobs."""
    by_rank = KEEP_SHOW[opponent.keeps, starter.rank]
    flush = HAND_SIZE + any(card.suit == starter.suit for card in opponent.laid)
    nobs, flushes = opponent.nobs(starter), opponent.flushes
    shares = [
        (1 - nobs) * (1 - flushes),
        nobs * (1 - flushes),
        (1 - nobs) * flushes,
        nobs * flushes,
    ]
    shows = by_rank[:, None] + np.array([0, 1, flush, flush + 1])
    return lookahead.Guesses(opponent.chances, by_rank, shows, np.transpose(shares))


def _prospects(
    tables: Tables, seat: int, scores: tuple[int, int], hand: int, crib: Floats
) -> Floats:
    prospects, sure = np.empty((4, *lookahead.PROSPECTS)), np.ones(1)
    own, other = scores[seat] + hand, scores[1 - seat]
    fill_prospects(tables.after, seat, own, other, sure, sure, crib, prospects[0])
    prospects[1:] = prospects[0]
    return prospects
