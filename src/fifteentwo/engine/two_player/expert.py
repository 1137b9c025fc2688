"""The expert: every choice is looked up in the tables, with no search."""

import numpy as np

from fifteentwo.cards import Card, Cards
from fifteentwo.engine.two_player.position import GraphPosition, graph_position, hand_number, role
from fifteentwo.engine.two_player.tables import Tables
from fifteentwo.kernels.two_player import expert
from fifteentwo.kernels.two_player.blueprint import Turn
from fifteentwo.rules import Discard, Play, View
from fifteentwo.scoring import hand_points


def choose(tables: Tables, view: View) -> Discard | Play:
    assert view.seat is not None
    if view.starter is None:
        scores = graph_position(tables.blueprint.edges, view).scores
        return Discard(view.seat, throw(tables, view.hand, role(view, view.seat), scores))
    now = graph_position(tables.blueprint.edges, view, view.hand)
    late = tables.is_late(role(view, view.seat), now.dealt_at)
    slot = expert.best_slot(tables.blueprint, turn_at(view, now), late)
    return Play(view.seat, sorted(view.hand)[slot])


def turn_at(view: View, now: GraphPosition) -> Turn:
    return Turn(now.node, len(view.hand), hand_number(view.hand), own_show(view), *now.scores)


def own_show(view: View) -> int:
    """What the seat's keep counts with the starter."""
    assert view.starter is not None
    return hand_points(view.keep, view.starter)


def throw(tables: Tables, hand: Cards, seat: int, scores: tuple[int, int]) -> Cards:
    """What the pone or the dealer throws from these six cards."""
    deal = np.array(sorted(hand) * 2, np.uint8)
    expert.discard(tables.styles, deal, seat, *scores)
    return tuple(map(Card, deal[6 * seat + 4 : 6 * seat + 6].tolist()))
