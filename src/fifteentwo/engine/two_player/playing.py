"""The choice of a card: each is searched to the end of the deal."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np

from fifteentwo.cards import Cards, without
from fifteentwo.engine.two_player import lookahead
from fifteentwo.engine.two_player.expert import own_show
from fifteentwo.engine.two_player.lookahead import ANY_STANCE, USUAL_STANCES, Breadth, Question
from fifteentwo.engine.two_player.opponent import Opponent
from fifteentwo.engine.two_player.payoffs import Figures
from fifteentwo.engine.two_player.position import GraphPosition, graph_position, hand_number, role
from fifteentwo.engine.two_player.tables import Tables
from fifteentwo.kernels.two_player.hands import Floats
from fifteentwo.rules import Play, View
from fifteentwo.scoring import score_play, total

# By the cards in hand, the searcher's and the opponent's together.
BREADTHS = {
    8: Breadth(1e-3, 1.3e-3, USUAL_STANCES),
    7: Breadth(1e-3, 1.3e-3, ANY_STANCE),
    6: Breadth(1e-3, 1e-3),
}
LATE_BREADTHS = {8: Breadth(2e-4, 4e-5), 7: Breadth(1e-4, 1e-5)}
_EVERYTHING = Breadth(0.0, 0.0)


def evaluate_plays(
    tables: Tables, view: View, worths: Floats, breadths: dict[int, Breadth] | None = None
) -> Figures:
    if view.starter is None:
        return _over_starters(tables, view, worths)
    edges, starter = tables.blueprint.edges, np.array([view.starter.rank], np.int64)
    now = graph_position(edges, view, view.hand)
    opponent, show = Opponent(tables, view, now), own_show(view)
    if view.discards:
        crib = opponent.crib_odds([view.discards], starter)[0]
    else:
        throws, chances = _own_throws(tables, view, now)
        crib = chances[None] @ opponent.crib_odds(throws, starter)[:, 0]
    moves = [move for move in view.actions if isinstance(move, Play)]
    by_rank = {move.card >> 2: move.card for move in moves}
    starts = [
        (edges.item(now.node, rank), 0, hand_number(without(view.hand, [card])))
        for rank, card in by_rank.items()
    ]
    question = Question(
        now.scores,
        starter,
        np.array([[show]], np.uint8),
        crib,
        len(view.hand) - 1,
        np.array(starts, np.int64),
    )
    breadths = breadths or (LATE_BREADTHS if now.near_finish or opponent.seen.late else BREADTHS)
    outcomes = lookahead.outcomes(
        opponent, worths, question, breadths.get(sum(view.held), _EVERYTHING)
    )
    ranks, zeros = list(by_rank), np.zeros(len(moves))
    rows = [ranks.index(move.card >> 2) for move in moves]
    return Figures(
        moves, zeros + show, crib.repeat(len(moves), 0), outcomes.take(rows, 0)[:, 0], zeros
    )


def wins_at_once(view: View, move: Play) -> bool:
    return view.scores[move.seat] + total(score_play((*view.pile, move.card))) >= view.rules.target


def with_each_starter(view: View) -> Iterator[tuple[View, int]]:
    """A view for each kind of starter that is possible, and how many there are of that kind."""
    alike: dict[tuple[int, int], list[View]] = {}
    for starter in view.unseen:
        known = replace(view, starter=starter)
        alike.setdefault((starter.rank, own_show(known)), []).append(known)
    return ((views[0], len(views)) for views in alike.values())


def _over_starters(tables: Tables, view: View, worths: Floats) -> Figures:
    views, counts = zip(*with_each_starter(view), strict=True)
    moves, *columns = zip(*(evaluate_plays(tables, known, worths) for known in views), strict=True)
    return Figures(moves[0], *(np.average(column, 0, counts) for column in columns))


def _own_throws(tables: Tables, view: View, now: GraphPosition) -> tuple[list[Cards], Floats]:
    """Each pair of unseen cards, with the chance that the seat threw it."""
    seat, pairs = role(view, view.seat), list[Cards](combinations(view.unseen, 2))
    by_ranks = (
        tables.habits(seat, now.dealt_at)[1] * tables.throw_lifts[seat, hand_number(view.keep)]
    )
    weights = by_ranks[[hand_number(pair) for pair in pairs]]
    return pairs, weights / weights.sum()
