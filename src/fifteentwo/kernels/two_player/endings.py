"""The ends of the play in which nothing is hidden that could change a choice.

Either each seat holds one card, or only one seat holds any. The solver stops there, and reads the
pone's payoff for each pair of hands from a table.
"""

import numpy as np
from numba.np.unsafe.ndarray import to_fixed_tuple

from fifteentwo.kernels.jit import helper, in_place
from fifteentwo.kernels.two_player.graph import GO, ILLEGAL, MOVER, entry, follow
from fifteentwo.kernels.two_player.hands import DEALER, HANDS, PONE, RANK_IN, REST, Floats, Ints


@helper
def payoff(gain: int, stakes: Ints) -> int:
    """What points are worth to the pone, when each seat's own count for its stake."""
    stake: int = stakes[PONE] if gain > 0 else stakes[DEALER]
    return gain * stake


@helper
def _after(
    edge: int, pone: int, dealer: int, held: Ints, stakes: Ints, starts: Ints, table: Ints
) -> int:
    node, gain = follow(edge)
    rest: int = table[starts[node] + pone * HANDS[held[node, DEALER]] + dealer]
    return payoff(gain, stakes) + rest


@in_place
def solve_endings(
    edges: Ints, held: Ints, stakes: Ints, starts: Ints, table: Ints, worths: Floats
) -> None:
    """Fill `table` for each node with a start in it, and `worths` for each choice on the way."""
    for node in range(1, len(edges)):
        if starts[node] < 0:
            continue
        mover, dealer_hands = edges[node, MOVER], HANDS[held[node, DEALER]]
        size, sign = held[node, mover], 1 - 2 * mover
        for cell in range(HANDS[held[node, PONE]] * dealer_hands):
            pone, dealer = divmod(cell, dealer_hands)
            hand, best = dealer if mover else pone, -99
            for slot in range(size):
                rank, rest = RANK_IN[size, hand, slot], REST[size, hand, slot]
                if rank >= 0 and edges[node, rank] != ILLEGAL:
                    left = (pone, int(rest)) if mover else (int(rest), dealer)
                    worth = _after(edges[node, rank], left[0], left[1], held, stakes, starts, table)
                    best = max(best, sign * worth)
                    if size > 1:
                        worths[entry(edges, node, size, hand, slot)] = sign * worth
            if best == -99 and edges[node, GO] != ILLEGAL:
                best = sign * _after(edges[node, GO], pone, dealer, held, stakes, starts, table)
            table[starts[node] + cell] = sign * best


@helper
def ways(size: int, hand: int, unseen: Floats) -> float:
    """In how many ways the hand's cards can be drawn one after another."""
    product, rank, drawn = 1.0, 0, 0
    for slot in range(size):
        drawn += 1
        if RANK_IN[size, hand, slot] >= 0:
            rank, drawn = RANK_IN[size, hand, slot], 0
        product *= unseen[rank] - drawn
    return product


@helper
def value_alone(
    table: Ints,
    size: int,
    seat_holds: bool,
    sign: int,
    so_far: float,
    unseen: Floats,
    reach: Floats,
    values: Floats,
) -> None:
    """Values for the walking seat when only one seat has cards left."""
    total = 0.0
    for hand in range(HANDS[size]):
        value = ways(size, hand, unseen) * sign * (so_far + table[hand])
        if seat_holds:
            values[hand] = reach[0] * value
        else:
            total += reach[hand] * value
    if not seat_holds:
        values[0] = total


@helper
def _against(table: Ints, first: int, step: int, weights: tuple[np.float32, ...]) -> np.float32:
    total = np.float32(0)
    for other in range(13):
        total += weights[other] * np.float32(table[np.uint64(first + other * step)])
    return total


@helper
def value_last_cards(
    table: Ints, seat: int, so_far: float, unseen: Floats, reach: Floats, values: Floats
) -> None:
    """Values for `seat` when each seat has one card left. The solver's time is spent here."""
    mass = np.float32(0)
    for other in range(13):
        values[other] = reach[other] * unseen[other]
        mass += values[other]
    weights = to_fixed_tuple(values, 13)  # a tuple stays in the processor's registers
    for own in range(13):
        if seat == PONE:
            total = _against(table, 13 * own, 1, weights)
        else:
            total = _against(table, own, 13, weights)
        total += np.float32(so_far) * (mass - reach[own]) - reach[own] * table[14 * own]
        values[own] = unseen[own] * (total if seat == PONE else -total)
