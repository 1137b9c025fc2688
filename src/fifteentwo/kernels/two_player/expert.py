"""The expert, who plays from tables alone, and whole deals and games between two of them.

A deal is 13 cards: the pone's six, the dealer's six and the starter. Once a seat has discarded,
its throw is the last two of its six.
"""

from typing import NamedTuple

import numpy as np

from fifteentwo.kernels.jit import helper, in_place, widen
from fifteentwo.kernels.ranksets import JACK
from fifteentwo.kernels.two_player.blueprint import Blueprint, card_weight, need_of_mover, pegged
from fifteentwo.kernels.two_player.graph import END, GO, MOVER, follow
from fifteentwo.kernels.two_player.hands import (
    DEALER,
    FINISH,
    HEELS,
    JOIN,
    KEEP_SHOW,
    PONE,
    RANK_IN,
    REST,
    Floats,
    Ints,
)

STARTER = 12
_ORDERS = np.array(
    [[*(p for p in range(6) if p not in (a, b)), a, b] for b in range(6) for a in range(b)]
)
_CRIB = (4, 5, 10, 11)


class Styles(NamedTuple):
    """A style is a set of worths for discards, shared by similar scores. Worths are in points."""

    # By seat, the pone's score and the dealer's score.
    at: Ints
    # By seat and style; then by whether the keep is a flush, and the keep; or by the throw.
    keeps: Floats
    throws: Floats


class InPlay(NamedTuple):
    """Where the play stands, with what each seat still holds."""

    node: int
    pone_size: int
    pone_hand: int
    dealer_size: int
    dealer_hand: int


@helper
def _keep(a: int, b: int, c: int, d: int) -> int:
    return widen(JOIN[3, JOIN[2, JOIN[1, a >> 2, b >> 2], c >> 2], d >> 2])


@helper
def _suited(a: int, b: int, c: int, d: int) -> bool:
    return not (a ^ b | a ^ c | a ^ d) & 3


@in_place
def show_points(deal: Ints, places: tuple[int, int, int, int], crib: bool) -> int:
    a, b, c, d = deal[places[0]], deal[places[1]], deal[places[2]], deal[places[3]]
    starter = deal[STARTER]
    nobs = 4 * JACK + (starter & 3)
    points: int = KEEP_SHOW[_keep(a, b, c, d), starter >> 2] + (nobs in (a, b, c, d))
    if _suited(a, b, c, d):
        points += 5 if a & 3 == starter & 3 else 0 if crib else 4
    return points


@in_place
def discard(styles: Styles, deal: Ints, seat: int, pone: int, dealer: int) -> None:
    """Move the seat's best throw to the end of its six cards."""
    style, first = styles.at[seat, pone, dealer], 6 * seat
    best, most = 0, -np.inf
    for split in range(len(_ORDERS)):
        a, b = deal[first + _ORDERS[split, 0]], deal[first + _ORDERS[split, 1]]
        c, d = deal[first + _ORDERS[split, 2]], deal[first + _ORDERS[split, 3]]
        e, f = deal[first + _ORDERS[split, 4]], deal[first + _ORDERS[split, 5]]
        worth = styles.keeps[seat, style, int(_suited(a, b, c, d)), _keep(a, b, c, d)]
        worth += styles.throws[seat, style, JOIN[1, e >> 2, f >> 2]]
        if worth > most:
            best, most = split, worth
    for place in (5, 4):
        thrown = first + _ORDERS[best, place]
        deal[thrown], deal[first + place] = deal[first + place], deal[thrown]


@in_place
def best_slot(
    blueprint: Blueprint, node: int, size: int, hand: int, show: int, pone: int, dealer: int
) -> int:
    """The slot of the card to lay, or -1 for go."""
    lean = blueprint.leans[blueprint.edges[node, MOVER], pone, dealer, show]
    need = need_of_mover(blueprint, node, pone, dealer)
    best, most = -1, -1.0
    for slot in range(size):
        weight = card_weight(blueprint, node, size, hand, slot, lean, need)
        if weight > most:
            best, most = slot, weight
    return best


@in_place
def peg_out(
    blueprint: Blueprint, play: InPlay, shows: tuple[int, int], pone: int, dealer: int
) -> tuple[int, int]:
    """The scores when the play is over, or the game is."""
    node, pone_size, pone_hand, dealer_size, dealer_hand = play
    while node != END and max(pone, dealer) < FINISH:
        mover = blueprint.edges[node, MOVER]
        size, hand = (dealer_size, dealer_hand) if mover else (pone_size, pone_hand)
        slot = best_slot(blueprint, node, size, hand, shows[mover], pone, dealer)
        node, gain = follow(blueprint.edges[node, RANK_IN[size, hand, slot] if slot >= 0 else GO])
        pone, dealer = pegged(gain, pone, dealer)
        if slot >= 0 and mover:
            dealer_size, dealer_hand = size - 1, REST[size, hand, slot]
        elif slot >= 0:
            pone_size, pone_hand = size - 1, REST[size, hand, slot]
    return pone, dealer


@in_place
def finish_deal(
    blueprint: Blueprint, deal: Ints, play: InPlay, pone: int, dealer: int
) -> tuple[int, int]:
    """The scores after the rest of the play and the show. Nothing counts once a seat is out."""
    shows = show_points(deal, (0, 1, 2, 3), False), show_points(deal, (6, 7, 8, 9), False)
    pone, dealer = peg_out(blueprint, play, shows, pone, dealer)
    if dealer < FINISH:
        pone += shows[PONE]
    if pone < FINISH:
        dealer += shows[DEALER] + show_points(deal, _CRIB, True)
    return min(pone, FINISH), min(dealer, FINISH)


@helper
def _from_starter(blueprint: Blueprint, deal: Ints, pone: int, dealer: int) -> tuple[int, int]:
    pone_keep = _keep(deal[0], deal[1], deal[2], deal[3])
    dealer_keep = _keep(deal[6], deal[7], deal[8], deal[9])
    play = InPlay(len(blueprint.edges) - 1, 4, pone_keep, 4, dealer_keep)
    return finish_deal(blueprint, deal, play, pone, dealer + HEELS * (deal[STARTER] >> 2 == JACK))


@in_place
def try_starters(
    blueprint: Blueprint, deal: Ints, starters: Ints, pone: int, dealer: int, scores: Ints
) -> None:
    """Fill `scores` with how a deal whose discards are made would end, for each starter."""
    for row, starter in enumerate(starters):
        deal[STARTER] = starter
        scores[row, PONE], scores[row, DEALER] = _from_starter(blueprint, deal, pone, dealer)


@in_place
def play_deals(
    blueprint: Blueprint, styles: Styles, deals: Ints, pone: int, dealer: int, scores: Ints
) -> None:
    """Fill `scores` with how each deal ends, all from the same score."""
    for row in range(len(deals)):
        deal = deals[row]  # Unlike a loop over the rows, this is known to be contiguous.
        for seat in range(2):
            discard(styles, deal, seat, pone, dealer)
        scores[row, PONE], scores[row, DEALER] = _from_starter(blueprint, deal, pone, dealer)


@in_place
def play_games(
    blueprint: Blueprint, styles: Styles, deck: Ints, games: int, rng: np.random.Generator
) -> int:
    """Play whole games, shuffling `deck` for each deal, and count the first dealer's wins."""
    wins = 0
    for _ in range(games):
        pone = dealer = deals = 0
        while max(pone, dealer) < FINISH:
            for place in range(STARTER + 1):
                other = place + int(rng.random() * (len(deck) - place))
                deck[place], deck[other] = deck[other], deck[place]
            for seat in range(2):
                discard(styles, deck, seat, pone, dealer)
            dealer, pone = _from_starter(blueprint, deck, pone, dealer)
            deals += 1
        wins += (pone >= FINISH) == deals % 2
    return wins


@in_place
def tally_pegs(blueprint: Blueprint, weights: Floats, odds: Floats) -> None:
    """Play each pone's keep against each dealer's, adding `weights` to both keeps' `odds`."""
    root, most = len(blueprint.edges) - 1, odds.shape[-1] - 1
    for first in range(len(weights)):
        for second in range(len(weights)):
            if weights[first, second] > 0:
                pone, dealer = peg_out(blueprint, InPlay(root, 4, first, 4, second), (0, 0), 0, 0)
                pone, dealer = min(pone, most), min(dealer, most)
                odds[PONE, first, pone, dealer] += weights[first, second]
                odds[DEALER, second, dealer, pone] += weights[first, second]
