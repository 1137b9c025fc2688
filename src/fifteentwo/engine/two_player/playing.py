"""The choice of a card: each is searched to the end of the deal."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from fifteentwo.cards import Card, Cards, without
from fifteentwo.engine.analysis import Option
from fifteentwo.engine.two_player import lookahead
from fifteentwo.engine.two_player.expert import own_show
from fifteentwo.engine.two_player.lookahead import ANY_STANCE, EVERY_CARD, Breadth
from fifteentwo.engine.two_player.opponent import Opponent
from fifteentwo.engine.two_player.position import GraphPosition, graph_position, hand_number, role
from fifteentwo.engine.two_player.tables import Tables
from fifteentwo.kernels.two_player.graph import unpack
from fifteentwo.kernels.two_player.hands import KEEP_SHOW, Floats
from fifteentwo.kernels.two_player.search import Outcome, search
from fifteentwo.kernels.two_player.win_grid import fill_win_grid, scratch
from fifteentwo.rules import Play, View
from fifteentwo.scoring import FLUSH_POINTS

# By the cards in hand, the searcher's and the opponent's together.
_BREADTHS = {
    8: Breadth(3e-4, ANY_STANCE),
    7: Breadth(3e-4, ANY_STANCE),
    6: Breadth(2e-4, EVERY_CARD),
}
_BREADTHS_NEAR_FINISH = {8: Breadth(5e-5, EVERY_CARD), 7: Breadth(1e-5, EVERY_CARD)}
_EVERYTHING = Breadth(0.0, EVERY_CARD)


def evaluate_plays(tables: Tables, view: View) -> list[Option]:
    if view.starter is None:
        return _over_starters(tables, view)
    edges = tables.blueprint.edges
    seat, now = role(view, view.seat), graph_position(edges, view, view.hand)
    opponent = Opponent(tables, view, now)
    hand = own_show(view)
    starter = np.zeros((13, 4), np.int64)
    starter.flat[view.starter] = 1
    throws, chances = _own_throws(tables, view, now)
    crib = chances @ opponent.crib_odds(throws, starter)[:, 0]
    breadths = _BREADTHS_NEAR_FINISH if now.near_finish else _BREADTHS
    task = lookahead.prepare(
        tables,
        opponent,
        now.scores,
        _candidates(opponent, view.starter),
        _win_grid(tables, seat, now.scores, hand, crib),
        breadths.get(sum(view.held), _EVERYTHING),
    )

    def outcome(card: Card) -> Outcome:
        (node, gain), rest = unpack(edges.item(now.node, card.rank)), without(view.hand, [card])
        return search(task, node, 0, 1, len(rest), hand_number(rest), opponent.size, abs(gain), 0)

    moves = [move for move in view.actions if isinstance(move, Play)]
    by_rank = {move.card.rank: move.card for move in moves}
    outcomes = {rank: outcome(card) for rank, card in by_rank.items()}
    return [
        lookahead.option(move, seat, float(hand), crib, outcomes[move.card.rank], 0.0)
        for move in moves
    ]


def _over_starters(tables: Tables, view: View) -> list[Option]:
    """The mean of each card's figures over every starter that is possible."""
    alike: dict[tuple[int, int], list[View]] = {}
    for starter in view.unseen:
        known = replace(view, starter=starter)
        alike.setdefault((starter.rank, own_show(known)), []).append(known)
    weights = [len(views) for views in alike.values()]
    seat, means = role(view, view.seat), []
    for cases in zip(*(evaluate_plays(tables, views[0]) for views in alike.values()), strict=True):
        rows = [(one.hand, one.worth, one.pegs, one.opponent_pegs) for one in cases]
        hand, *outcome = np.average(rows, 0, weights).tolist()
        crib = np.average([one.crib_odds for one in cases], 0, weights)
        means.append(lookahead.option(cases[0].action, seat, hand, crib, tuple(outcome), 0.0))
    return means


def _own_throws(tables: Tables, view: View, now: GraphPosition) -> tuple[list[Cards], Floats]:
    """What the seat threw. If that is unknown, each pair of unseen cards, with its chance."""
    if view.discards:
        return [view.discards], np.ones(1)
    seat, pairs = role(view, view.seat), list[Cards](combinations(view.unseen, 2))
    by_ranks = tables.unlifted_throws[seat, tables.styles.at[seat, *now.dealt_at]]
    by_ranks = by_ranks * tables.throw_lifts[seat, hand_number(view.keep)]
    weights = by_ranks[[hand_number(pair) for pair in pairs]]
    return pairs, weights / weights.sum()


def _candidates(opponent: Opponent, starter: Card) -> lookahead.Candidates:
    """Each hand counts by its ranks, in four cases: with or without a flush, and nobs."""
    by_rank = KEEP_SHOW[opponent.keeps, starter.rank]
    flush = FLUSH_POINTS + any(card.suit == starter.suit for card in opponent.laid)
    nobs, flushes = opponent.nobs(starter), opponent.flushes
    shares = [
        (1 - nobs) * (1 - flushes),
        nobs * (1 - flushes),
        (1 - nobs) * flushes,
        nobs * flushes,
    ]
    shows = by_rank[:, None] + np.array([0, 1, flush, flush + 1])
    return lookahead.Candidates(opponent.chances, by_rank, shows, np.transpose(shares))


def _win_grid(
    tables: Tables, seat: int, scores: tuple[int, int], hand: int, crib: Floats
) -> Floats:
    win_grid, sure = np.empty((4, *lookahead.WIN_GRID_SHAPE)), np.ones(1)
    own, other = scores[seat] + hand, scores[1 - seat]
    fill_win_grid(tables.after, seat, own, other, sure, sure, crib, win_grid[0], scratch())
    win_grid[1:] = win_grid[0]
    return win_grid
