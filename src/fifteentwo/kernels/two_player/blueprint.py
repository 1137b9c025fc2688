"""How likely a good player is to lay each card, at a node and a score.

The blueprint is the stored solution of the play. It is solved for three stances: only the pone's
pegs count, both seats' do, or only the dealer's do. A lean is a mix of those stances. In a late
deal, the network corrects that mix for the holes that each seat needs.
"""

from typing import NamedTuple

import numpy as np

from fifteentwo.kernels.jit import helper, widen
from fifteentwo.kernels.lanes import NOTHING, UNIT, Lanes, at_least, load8, total
from fifteentwo.kernels.two_player import network
from fifteentwo.kernels.two_player.graph import ILLEGAL, MOVER, entry, follow
from fifteentwo.kernels.two_player.hands import FINISH, PONE, RANK_IN, Floats, Ints

# A lean runs from 0, where only the pone's pegs matter, to 8, where only the dealer's do.
EVEN, MOST_LEAN = 4, 8
# BLEND[lean, stance]: how the three solved stances are mixed for it.
BLEND = np.array(
    [np.maximum(EVEN - abs(lean - EVEN * np.arange(3)), 0) for lean in range(MOST_LEAN + 1)],
    np.int8,
)
STANCE_BITS = 4
# By a card's chance in the blueprint, in sixtieths: the logit that the network starts from.
PRIOR = (np.log(np.arange(61) + 3) / 2).round(4)
# Logits that were learnt to win are too sure to predict with, so chances come from this part.
_SHARPNESS = 0.22
# SLOTS[bits] has 1 in the lane of each slot whose bit is set.
SLOTS = (np.arange(16)[:, None] >> np.arange(8) & 1).astype(np.float32)


class Blueprint(NamedTuple):
    edges: Ints
    # By entry: the card's chance in each stance, in fifteenths.
    policy: Ints
    # By seat, the pone's score, the dealer's score, and what the seat's own hand will count.
    leans: Ints
    # For the network: what it is told of each node, and its weights.
    facts: Ints
    weights: Floats


class Turn(NamedTuple):
    """All that a seat's choice of card depends on."""

    node: int
    size: int
    hand: int
    # What its keep will count in the show.
    show: int
    pone: int
    dealer: int


@helper
def pegged(gain: int, pone: int, dealer: int) -> tuple[int, int]:
    """The two scores after an edge's points."""
    return pone + max(gain, 0), dealer - min(gain, 0)


@helper
def needs_of(edges: Ints, turn: Turn) -> tuple[int, int, int]:
    """The holes that the mover needs, those that the other does, and the mover's show."""
    pone, dealer = FINISH - turn.pone, FINISH - turn.dealer
    own, other = (pone, dealer) if edges[turn.node, MOVER] == PONE else (dealer, pone)
    return own, other, turn.show


@helper
def open_slots(edges: Ints, node: int, size: int, hand: int, need: int) -> tuple[int, int]:
    """As bits: the slots that can be laid, and those worth a thought: just one, if it wins."""
    legal = winning = 0
    for slot in range(size):
        rank = RANK_IN[size, hand, slot]
        if rank >= 0 and edges[node, rank] != ILLEGAL:
            legal |= 1 << slot
            winning |= (abs(follow(edges[node, rank])[1]) >= need) << slot
    return legal, winning & -winning or legal


@helper
def stances_of(blueprint: Blueprint, turn: Turn, slot: int) -> int:
    return widen(blueprint.policy[entry(blueprint.edges, turn.node, turn.size, turn.hand, slot)])


@helper
def sixtieths(stances: int, lean: int) -> int:
    chance = 0
    for stance in range(3):
        chance += BLEND[lean, stance] * (stances >> STANCE_BITS * stance & 15)
    return min(chance, 60)


@helper
def lean_of(blueprint: Blueprint, turn: Turn) -> int:
    seat = blueprint.edges[turn.node, MOVER]
    return widen(blueprint.leans[seat, turn.pone, turn.dealer, turn.show])


@helper
def situation_of(blueprint: Blueprint, turn: Turn) -> network.Rows:
    need, other, show = needs_of(blueprint.edges, turn)
    seat, fact = blueprint.edges[turn.node, MOVER], blueprint.facts[turn.node, 0]
    return network.play_situation(
        seat, turn.size, fact, need, other, show, lean_of(blueprint, turn)
    )


@helper
def features_of(blueprint: Blueprint, turn: Turn, slot: int) -> network.Features:
    return network.card_features(
        blueprint.edges,
        blueprint.facts,
        (turn.node, turn.size, turn.hand, slot),
        stances_of(blueprint, turn, slot),
        needs_of(blueprint.edges, turn),
    )


@helper
def card_logits(blueprint: Blueprint, turn: Turn, slots: int) -> tuple[Lanes, float]:
    """The network's logit for each of these slots, and the highest."""
    situation = network.situate(blueprint.weights, situation_of(blueprint, turn))
    logits, most, lean = load8(UNIT, NOTHING), -np.inf, lean_of(blueprint, turn)
    for slot in range(turn.size):
        if slots >> slot & 1:
            logit = network.logit(blueprint.weights, situation, features_of(blueprint, turn, slot))
            logit += PRIOR[sixtieths(stances_of(blueprint, turn, slot), lean)]
            logits += load8(UNIT, slot) * logit
            most = max(most, logit)
    return logits, most


@helper
def softmax(logits: Lanes, most: float, slots: int) -> Lanes:
    """Chances from logits. As in `network.exp`, a high power stands in for the exponential."""
    scaled = (logits + -most) * load8(SLOTS, slots) * (_SHARPNESS / 32) + 1.0
    chances = at_least(scaled, 0.5)  # type: ignore[arg-type]  # Lanes stay 32 bits wide.
    for _ in range(5):
        chances *= chances
    chances *= load8(SLOTS, slots)
    return chances * (1 / total(chances))


@helper
def card_chances(blueprint: Blueprint, turn: Turn, late: bool) -> tuple[Lanes, int]:
    """By slot, the chance of laying it; and the slots that can be laid, as bits. None means go."""
    need = needs_of(blueprint.edges, turn)[0]
    legal, slots = open_slots(blueprint.edges, turn.node, turn.size, turn.hand, need)
    if not slots & slots - 1:
        return load8(SLOTS, slots), legal
    if late:
        logits, most = card_logits(blueprint, turn, slots)
        return softmax(logits, most, slots), legal
    chances, lean = load8(SLOTS, slots) * 1e-3, lean_of(blueprint, turn)
    for slot in range(turn.size):
        if slots >> slot & 1:
            chances += load8(UNIT, slot) * sixtieths(stances_of(blueprint, turn, slot), lean)
    return chances * (1 / total(chances)), legal
