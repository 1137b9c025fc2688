"""What each side scores when deals are played to their end."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import JACK, count_of
from fifteentwo.engine.club import point_sign
from fifteentwo.engine.sampler import policy
from fifteentwo.engine.sampler.sampling import CRIB, STARTER, Deals
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.sampler.pegging import NO_RANK, NOBODY, peg_out
from fifteentwo.kernels.sampler.show import count_rows
from fifteentwo.rules import Game, Phase, View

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
    # The side that goes out before the show, or NOBODY; and by side, all that was scored by then.
    early_finishers: NDArray[np.int64]
    early_points: NDArray[np.int64]


def play_out(now: View | Game, deals: Deals, first: NDArray[np.int64] | None = None) -> Playouts:
    """Finish each deal from the public position `now`.

    `first` gives, by deal, the place of the card that the seat on turn must lay.
    """
    rules, dealer, count = now.rules, now.dealer, len(deals)
    assert dealer is not None
    order, needs = rules.seats_after(dealer), np.array(now.board.needs, np.int64)
    heels, finishers = np.zeros((count, rules.sides), np.int64), np.full(count, NOBODY, np.int64)
    if now.phase is not Phase.PLAY:
        side = rules.side_of(dealer)
        heels[:, side] = _HEELS * (deals[:, CRIB, STARTER] >> 2 == JACK)
        finishers[heels[:, side] >= needs[side]] = side

    ranks = (deals[:, :CRIB, : rules.cards_kept] >> 2).astype(np.int8)
    for seat in order:
        ranks[:, seat, : sum(by == seat for by, _ in now.plays)] = NO_RANK
    turn = now.waiting_for[0] if now.phase is Phase.PLAY else order[0]
    left = rules.cards_kept * rules.players - len(now.plays)
    scored, early_points = heels.copy(), heels.copy()
    peg_out(
        ranks,
        np.full(count, -1, np.int64) if first is None else first,
        (policy.packed(now.pile), count_of(now.pile), turn, left),
        (point_sign(rules), int(rules.one_count)),
        np.array(rules.seating, np.int64),
        needs,
        policy.reply_points(),
        scored,
        finishers,
        early_points,
    )

    hands = _count(deals, 0, rules.players, rules.cards_kept)
    crib = _count(deals, rules.players, 1, rules.crib_size)[:, 0]
    running = np.repeat(scored[:, None], rules.players + 2, axis=1)
    shows = [*((seat, hands[:, seat]) for seat in order), (dealer, crib)]
    for moment, (seat, points) in enumerate(shows, 1):
        running[:, moment:, rules.side_of(seat)] += points[:, None]
    return Playouts(scored - heels, hands, crib, running, finishers, early_points)


def _count(deals: Deals, first: int, rows: int, size: int) -> NDArray[np.uint8]:
    points = np.empty((len(deals), rows), np.uint8)
    count_rows(deals, first, size, ranksets.ADD, ranksets.show(size + 1), points)
    return points
