"""The opponent's possible hands, as the search takes them.

A candidate is one hand in one case of its suits, with those starters beside which it would play
alike. Light candidates are thinned out: one in so many stands for them all, at their joint weight.
"""

from typing import NamedTuple

from fifteentwo.kernels.jit import in_place
from fifteentwo.kernels.two_player.hands import SHOWS, Floats, Ints, lowest_bit
from fifteentwo.kernels.two_player.inference import CASES, KEPT, show_of

# The columns of a candidate, after one for each starter: its starters as bits, the show that it
# plays by, and its hand.
STARTERS, LIKELY_SHOW, HAND, COLUMNS = 13, 14, 15, 16
# The column of its weight, after its shares.
WEIGHT = 15


class Candidates(NamedTuple):
    # By candidate and starter: what it counts, and that starter's part of its weight.
    shows: Ints
    shares: Floats


@in_place
def gather(
    keeps: Ints,
    weights: Floats,
    starters: Ints,
    copies: Ints,
    classes: Ints,
    floor: float,
    owed: Floats,
    found: Candidates,
) -> int:
    """Fill `found`, with no candidate lighter than `floor`, and count them.

    `copies` is how many cards of each starter's rank are unseen, or empty once it is cut.
    `classes[show]` is equal for shows that are played alike. `owed[case, class]` starts as zeros.
    """
    count, every = 0, 0.0
    for starter in range(len(copies)):
        every += copies[starter]
    for hand in range(len(keeps)):
        keep = keeps[hand]
        for case in range(CASES):
            if not weights[hand, case]:
                continue
            waiting = (1 << len(starters)) - 1
            while waiting:
                group, members, mass, mean, rest = -1, 0, 0.0, 0.0, waiting
                while rest:
                    starter = lowest_bit(rest)
                    rest &= rest - 1
                    show = show_of(keep, case, starters[starter])
                    group = classes[show] if group < 0 else group
                    if classes[show] == group:
                        waiting ^= 1 << starter
                        share = 1.0
                        if len(copies):
                            share = (copies[starter] - KEPT[keep, starters[starter]]) / every
                        found.shows[count, starter], found.shares[count, starter] = show, share
                        members |= (share > 0) << starter
                        mass, mean = mass + share, mean + share * show
                weight = weights[hand, case] * mass
                if weight < floor:
                    owed[case, group] += weight
                    weight = floor if owed[case, group] >= floor / 2 else 0.0
                    owed[case, group] -= weight
                if weight > 0:
                    for starter in range(len(starters)):
                        found.shares[count, starter] /= mass if members >> starter & 1 else 1
                    # A little under the mean, as a few lucky starters pull that up.
                    found.shows[count, LIKELY_SHOW] = min(int(mean / mass + 0.25), SHOWS - 1)
                    found.shows[count, STARTERS], found.shows[count, HAND] = members, hand
                    found.shares[count, WEIGHT] = weight
                    count += 1
    return count
