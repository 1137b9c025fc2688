"""Teaching the network: to win, by self-play; or to predict the cards that a search lays.

In self-play, every move that the network might make at a choice is played out by two experts on
the same cards. The logits then move towards those outcomes, as a policy gradient.
"""

from typing import NamedTuple

import numpy as np

from fifteentwo.kernels.jit import helper, in_place
from fifteentwo.kernels.lanes import Lanes, lane, load32, store, total, where_positive
from fifteentwo.kernels.two_player import blueprint as cards
from fifteentwo.kernels.two_player import expert, network
from fifteentwo.kernels.two_player import styles as discards
from fifteentwo.kernels.two_player.expert import SPLITS, InPlay
from fifteentwo.kernels.two_player.graph import MOVER
from fifteentwo.kernels.two_player.hands import Floats, Ints

# A move whose share is below this is played out only now and then, and counts for more.
_RARE = 0.1
# The columns of `Lesson.moves`.
_LOGIT, _PRIOR, _SHARE, _PULL = range(4)
# The part of a style's worth that the discards are drawn back to.
_STYLE_PULL = 0.3


class Lesson(NamedTuple):
    blueprint: cards.Blueprint
    styles: discards.Styles
    # By the two scores after a deal: the pone's chance of winning.
    wins: Floats
    rate: float
    # By row of the weights: the sum of its squared gradients, which slows it (AdaGrad).
    squares: Floats
    # Working space: a deck, a deal, and by seat and move the four columns above.
    deck: Ints
    deal: Ints
    moves: Floats


@helper
def _nudge(s: Lesson, row: int, gradient: Lanes, square: float) -> None:
    s.squares[row] += square
    step = gradient * (s.rate / np.sqrt(s.squares[row]))
    store(s.styles.weights, row, load32(s.styles.weights, row) + step)


@helper
def _pull(
    s: Lesson, situation: tuple[Lanes, Lanes], features: network.Features, pull: float
) -> tuple[Lanes, Lanes]:
    """Raise one move's logit. Returns the gradients of the situation's two sums."""
    hidden = network.hidden(s.styles.weights, situation[0], features)
    gradient, (rows, scales) = where_positive(situation[1], hidden) * pull, features
    square = total(gradient * gradient)
    for place in range(len(rows)):
        _nudge(s, rows[place], gradient * scales[place], square * scales[place] ** 2)
    return gradient, hidden * pull


@helper
def _pull_situation(s: Lesson, rows: network.Rows, bias: Lanes, gate: Lanes) -> None:
    for row in rows:
        _nudge(s, row, bias, total(bias * bias))
        _nudge(s, row + 1, gate, total(gate * gate))


@helper
def _share_out(moves: Floats, rng: np.random.Generator) -> int:
    """Draw a move by the logits. Shares follow half the logits, so that weaker moves are tried."""
    most, shares, chances = -np.inf, 0.0, 0.0
    for move in range(len(moves)):
        most = max(most, moves[move, _LOGIT])
    for move in range(len(moves)):
        share = network.exp((moves[move, _LOGIT] - most) / 2)
        moves[move, _SHARE] = share
        shares, chances = shares + share, chances + share**2
    drawn, left = 0, rng.random() * chances
    for move in range(len(moves)):
        share = moves[move, _SHARE]
        if share and left >= 0:
            drawn, left = move, left - share**2
        share /= shares
        moves[move, _SHARE] = share if share >= _RARE else _RARE * (rng.random() * _RARE < share)
    return drawn


@helper
def _weigh_up(moves: Floats) -> None:
    """Turn each move's reward into its pull. Straying from the prior counts against a move."""
    mean = shares = 0.0
    for move in range(len(moves)):
        if moves[move, _SHARE]:
            moves[move, _PULL] -= moves[move, _LOGIT] - moves[move, _PRIOR]
            mean += moves[move, _SHARE] * moves[move, _PULL]
            shares += moves[move, _SHARE]
    for move in range(len(moves)):
        moves[move, _PULL] = moves[move, _SHARE] * (moves[move, _PULL] - mean / shares)


@helper
def _reward(s: Lesson, play: InPlay, seat: int, stake: float) -> float:
    pone, dealer = expert.finish_deal(s.blueprint, s.deal, play, (True, True))
    return float(s.wins[pone, dealer]) * stake * (1 - 2 * seat)


@helper
def _deal_out(s: Lesson, splits: tuple[int, int]) -> None:
    for place in range(len(s.deal)):
        s.deal[place] = s.deck[place]
    for seat in range(2):
        expert.make_split(s.deal, seat, splits[seat])


@in_place
def _draw_split(s: Lesson, chooser: discards.Chooser, rng: np.random.Generator) -> int:
    styles, moves, plain = (
        s.styles,
        s.moves[chooser.seat],
        discards.Chooser(chooser.seat, chooser.style, 0, 0, 0),
    )
    situation = network.situate(styles.weights, discards.situation_of(chooser))
    for split in range(SPLITS):
        flush, keep, throw = expert.split_of(s.deck, chooser.seat, split)
        for column, who in ((_LOGIT, chooser), (_PRIOR, plain)):
            moves[split, column] = discards.keep_worth(styles, who, situation, flush, keep)
            moves[split, column] += discards.throw_worth(styles, who, situation, throw)
        moves[split, _PRIOR] *= _STYLE_PULL
    return _share_out(moves, rng)


@in_place
def _learn_discard(
    s: Lesson, seat: int, splits: tuple[int, int], pone: int, dealer: int, stake: float
) -> None:
    moves, chooser = s.moves[seat], discards.chooser_at(s.styles, seat, pone, dealer)
    for split in range(SPLITS):
        if moves[split, _SHARE]:
            _deal_out(s, (splits[0], split) if seat else (split, splits[1]))
            play = expert.opening(s.blueprint.edges, s.deal, pone, dealer)
            moves[split, _PULL] = _reward(s, play, seat, stake)
    _weigh_up(moves)
    rows = discards.situation_of(chooser)
    situation = network.situate(s.styles.weights, rows)
    bias = gate = situation[0] * 0
    for split in range(SPLITS):
        pull = moves[split, _PULL]
        if pull:
            flush, keep, throw = expert.split_of(s.deck, seat, split)
            kept = _pull(s, situation, discards.keep_features(s.styles, chooser, flush, keep), pull)
            thrown = _pull(s, situation, discards.throw_features(s.styles, chooser, throw), pull)
            bias, gate = bias + kept[0] + thrown[0], gate + kept[1] + thrown[1]
    _pull_situation(s, rows, bias, gate)


@helper
def _pull_cards(s: Lesson, turn: cards.Turn, moves: Floats) -> None:
    rows = cards.situation_of(s.blueprint, turn)
    situation = network.situate(s.styles.weights, rows)
    bias = gate = situation[0] * 0
    for slot in range(turn.size):
        pull = moves[slot, _PULL]
        if pull:
            card = _pull(s, situation, cards.features_of(s.blueprint, turn, slot), pull)
            bias, gate = bias + card[0], gate + card[1]
    _pull_situation(s, rows, bias, gate)


@in_place
def _learn_card(s: Lesson, play: InPlay, stake: float, rng: np.random.Generator) -> int:
    """Returns the slot that is then laid, or -1 for go."""
    blueprint, edges = s.blueprint, s.blueprint.edges
    turn = expert.turn_of(edges, play, expert.shows_of(s.deal))
    slots = cards.open_slots(
        edges, turn.node, turn.size, turn.hand, cards.needs_of(edges, turn)[0]
    )[1]
    if not slots & slots - 1:
        return expert.best_slot(blueprint, turn, True)
    logits, moves = cards.card_logits(blueprint, turn, slots)[0], s.moves[0, : turn.size]
    for slot in range(turn.size):
        chance = cards.sixtieths(
            cards.stances_of(blueprint, turn, slot), cards.lean_of(blueprint, turn)
        )
        moves[slot, _LOGIT] = lane(logits, slot) if slots >> slot & 1 else -1e9
        moves[slot, _PRIOR] = cards.PRIOR[chance]
    drawn, seat = _share_out(moves, rng), edges[turn.node, MOVER]
    for slot in range(turn.size):
        if moves[slot, _SHARE]:
            moves[slot, _PULL] = _reward(s, expert.lay(edges, play, slot), seat, stake)
    _weigh_up(moves)
    _pull_cards(s, turn, moves)
    return drawn


@in_place
def learn(s: Lesson, scores: Ints, stakes: Floats, rng: np.random.Generator) -> None:
    """Learn from one deal at each of these scores. A win there is worth its stake, in logits."""
    for row in range(len(scores)):
        pone, dealer, stake = scores[row, 0], scores[row, 1], stakes[row]
        expert.shuffle(s.deck, rng)
        splits = (
            _draw_split(s, discards.chooser_at(s.styles, 0, pone, dealer), rng),
            _draw_split(s, discards.chooser_at(s.styles, 1, pone, dealer), rng),
        )
        for seat in range(2):
            _learn_discard(s, seat, splits, pone, dealer, stake)
        _deal_out(s, splits)
        play = expert.opening(s.blueprint.edges, s.deal, pone, dealer)
        while not expert.is_over(play):
            play = expert.lay(s.blueprint.edges, play, _learn_card(s, play, stake, rng))


@in_place
def imitate(s: Lesson, turns: Ints, laid: Floats, counts: Floats, blueprint_share: float) -> None:
    """Move the chances at each turn towards `laid[turn, slot]`, mixed with the blueprint's."""
    moves = s.moves[0]
    for row in range(len(turns)):
        at = turns[row]
        turn = cards.Turn(at[0], at[1], at[2], at[3], at[4], at[5])
        chances = cards.card_chances(s.blueprint, turn, True)[0]
        usual = cards.card_chances(s.blueprint, turn, False)[0]
        for slot in range(turn.size):
            wanted = laid[row, slot] + blueprint_share * (lane(usual, slot) - laid[row, slot])
            moves[slot, _PULL] = counts[row] * (wanted - lane(chances, slot))
        _pull_cards(s, turn, moves)
