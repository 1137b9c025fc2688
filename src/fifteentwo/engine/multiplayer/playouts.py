"""What each side scores when deals are played to their end."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import JACK, count_of
from fifteentwo.engine.multiplayer import policy
from fifteentwo.engine.multiplayer.sampling import CRIB, STARTER, Deals
from fifteentwo.kernels import totals
from fifteentwo.kernels.multiplayer.pegging import NO_RANK, NOBODY, peg_out
from fifteentwo.rules import Game, View
from fifteentwo.rules.ruleset import KEEP_SIZE

_HEELS = 2


@dataclass(frozen=True, slots=True)
class Playouts:
    """All by deal. Points are counted in full, even past the end of the game."""

    # By side.
    pegs: NDArray[np.int64]
    # By seat.
    hands: NDArray[np.uint8]
    crib: NDArray[np.uint8]
    # By moment and side, all that has been scored: after the play, each hand, and the crib.
    running: NDArray[np.int64]
    # The side that goes out before the show, or NOBODY.
    early_winners: NDArray[np.int64]


def play_out(now: View | Game, deals: Deals, first: NDArray[np.int64] | None = None) -> Playouts:
    """Finish each deal from the public position `now`.

    `first` gives, by deal, the place of the card that the seat on turn must lay.
    """
    rules, dealer = now.rules, now.dealer
    assert dealer is not None
    order, needs = rules.seats_after(dealer), rules.target - np.array(now.scores)
    heels = np.zeros((len(deals), rules.sides), np.int64)
    if now.starter is None:
        heels[:, rules.side_of(dealer)] = _HEELS * (deals[:, CRIB, STARTER] >> 2 == JACK)
    winners = np.where((heels >= needs).any(axis=1), rules.side_of(dealer), NOBODY)

    ranks = (deals[:, :CRIB, :KEEP_SIZE] >> 2).astype(np.int8)
    for seat in order:
        ranks[:, seat, : sum(by == seat for by, _ in now.plays)] = NO_RANK
    turn = order[0] if now.starter is None else now.waiting_for[0]
    left = KEEP_SIZE * rules.players - len(now.plays)
    start = (policy.packed(now.pile), count_of(now.pile), turn, left)
    first = np.full(len(deals), -1) if first is None else first
    scored = heels.copy()
    peg_out(ranks, first, start, needs, policy.reply_points(), scored, winners)

    hands = totals.count(deals[:, :CRIB].reshape(-1, 5), crib=False).reshape(len(deals), -1)
    crib = totals.count(deals[:, CRIB], crib=True)
    running = np.repeat(scored[:, None], rules.players + 2, axis=1)
    shows = [*((seat, hands[:, seat]) for seat in order), (dealer, crib)]
    for moment, (seat, points) in enumerate(shows, 1):
        running[:, moment:, rules.side_of(seat)] += points[:, None]
    return Playouts(scored - heels, hands, crib, running, winners)
