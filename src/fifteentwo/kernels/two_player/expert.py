"""The expert, who plays from tables alone, and whole deals and games between two of them.

A deal is 13 cards: the pone's six, the dealer's six and the starter. Once a seat has discarded,
its throw is the last two of its six.
"""

from typing import NamedTuple

import numpy as np

from fifteentwo.kernels.jit import helper, in_place, widen
from fifteentwo.kernels.lanes import lane
from fifteentwo.kernels.ranksets import JACK
from fifteentwo.kernels.two_player.blueprint import Blueprint, Turn, card_chances, pegged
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
from fifteentwo.kernels.two_player.network import situate
from fifteentwo.kernels.two_player.styles import (
    Styles,
    chooser_at,
    keep_worth,
    situation_of,
    throw_worth,
)

STARTER, SPLITS = 12, 15
_ORDERS = np.array(
    [[*(p for p in range(6) if p not in (a, b)), a, b] for b in range(6) for a in range(b)],
    np.uint8,
)
_CRIB = (4, 5, 10, 11)


class InPlay(NamedTuple):
    """Where the play stands, with what each seat still holds and has scored."""

    node: int
    pone_size: int
    pone_hand: int
    dealer_size: int
    dealer_hand: int
    pone: int
    dealer: int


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


@helper
def split_of(deal: Ints, seat: int, split: int) -> tuple[int, int, int]:
    """One way to split a seat's six cards: whether the keep is a flush, the keep, and the throw."""
    first = 6 * seat
    a, b = deal[first + _ORDERS[split, 0]], deal[first + _ORDERS[split, 1]]
    c, d = deal[first + _ORDERS[split, 2]], deal[first + _ORDERS[split, 3]]
    e, f = deal[first + _ORDERS[split, 4]], deal[first + _ORDERS[split, 5]]
    return int(_suited(a, b, c, d)), _keep(a, b, c, d), widen(JOIN[1, e >> 2, f >> 2])


@helper
def make_split(deal: Ints, seat: int, split: int) -> None:
    """Move the throw to the end of the seat's six cards."""
    for place in (5, 4):
        thrown, end = 6 * seat + _ORDERS[split, place], 6 * seat + place
        deal[thrown], deal[end] = deal[end], deal[thrown]


@in_place
def discard(styles: Styles, deal: Ints, seat: int, pone: int, dealer: int) -> None:
    """Make the seat's best throw."""
    chooser, best, most = chooser_at(styles, seat, pone, dealer), 0, -np.inf
    situation = situate(styles.weights, situation_of(chooser))
    for split in range(SPLITS):
        flush, keep, throw = split_of(deal, seat, split)
        worth = keep_worth(styles, chooser, situation, flush, keep)
        worth += throw_worth(styles, chooser, situation, throw)
        if worth > most:
            best, most = split, worth
    make_split(deal, seat, best)


@in_place
def best_slot(blueprint: Blueprint, turn: Turn, late: bool) -> int:
    """The slot of the card to lay, or -1 for go."""
    chances, best, most = card_chances(blueprint, turn, late)[0], -1, 0.0
    for slot in range(turn.size):
        if lane(chances, slot) > most:
            best, most = slot, lane(chances, slot)
    return best


@helper
def turn_of(edges: Ints, play: InPlay, shows: tuple[int, int]) -> Turn:
    if edges[play.node, MOVER] == PONE:
        return Turn(play.node, play.pone_size, play.pone_hand, shows[PONE], play.pone, play.dealer)
    return Turn(
        play.node, play.dealer_size, play.dealer_hand, shows[DEALER], play.pone, play.dealer
    )


@helper
def lay(edges: Ints, play: InPlay, slot: int) -> InPlay:
    """The play once the mover has laid a slot, or said go for -1."""
    node, pone_size, pone_hand, dealer_size, dealer_hand, pone, dealer = play
    move = GO
    if slot >= 0 and edges[node, MOVER] == PONE:
        move = widen(RANK_IN[pone_size, pone_hand, slot])
        pone_size, pone_hand = pone_size - 1, widen(REST[pone_size, pone_hand, slot])
    elif slot >= 0:
        move = widen(RANK_IN[dealer_size, dealer_hand, slot])
        dealer_size, dealer_hand = dealer_size - 1, widen(REST[dealer_size, dealer_hand, slot])
    node, gain = follow(edges[node, move])
    pone, dealer = pegged(gain, pone, dealer)
    return InPlay(node, pone_size, pone_hand, dealer_size, dealer_hand, pone, dealer)


@helper
def is_over(play: InPlay) -> bool:
    return play.node == END or max(play.pone, play.dealer) >= FINISH


@in_place
def peg_out(
    blueprint: Blueprint, play: InPlay, shows: tuple[int, int], late: tuple[bool, bool]
) -> tuple[int, int]:
    """The scores when the play is over, or the game is."""
    edges = blueprint.edges
    while not is_over(play):
        turn, mover = turn_of(edges, play, shows), edges[play.node, MOVER]
        play = lay(edges, play, best_slot(blueprint, turn, late[mover]))
    return play.pone, play.dealer


@helper
def shows_of(deal: Ints) -> tuple[int, int]:
    return show_points(deal, (0, 1, 2, 3), False), show_points(deal, (6, 7, 8, 9), False)


@in_place
def finish_deal(
    blueprint: Blueprint, deal: Ints, play: InPlay, late: tuple[bool, bool]
) -> tuple[int, int]:
    """The scores after the rest of the play and the show. Nothing counts once a seat is out."""
    shows = shows_of(deal)
    pone, dealer = peg_out(blueprint, play, shows, late)
    if dealer < FINISH:
        pone += shows[PONE]
    if pone < FINISH:
        dealer += shows[DEALER] + show_points(deal, _CRIB, True)
    return min(pone, FINISH), min(dealer, FINISH)


@helper
def opening(edges: Ints, deal: Ints, pone: int, dealer: int) -> InPlay:
    """The play before its first card, with his heels pegged."""
    pone_keep = _keep(deal[0], deal[1], deal[2], deal[3])
    dealer_keep = _keep(deal[6], deal[7], deal[8], deal[9])
    dealer += HEELS * (deal[STARTER] >> 2 == JACK)
    return InPlay(widen(len(edges) - 1), 4, pone_keep, 4, dealer_keep, pone, dealer)


@helper
def _from_starter(
    blueprint: Blueprint, styles: Styles, deal: Ints, pone: int, dealer: int
) -> tuple[int, int]:
    late = styles.late[PONE, pone, dealer] > 0, styles.late[DEALER, pone, dealer] > 0
    return finish_deal(blueprint, deal, opening(blueprint.edges, deal, pone, dealer), late)


@helper
def shuffle(deck: Ints, rng: np.random.Generator) -> None:
    """Bring a new deal to the front of the deck."""
    for place in range(STARTER + 1):
        other = place + int(rng.random() * (len(deck) - place))
        deck[place], deck[other] = deck[other], deck[place]


@in_place
def try_starters(
    blueprint: Blueprint,
    styles: Styles,
    deal: Ints,
    starters: Ints,
    pone: int,
    dealer: int,
    scores: Ints,
) -> None:
    """Fill `scores` with how a deal whose discards are made would end, for each starter."""
    for row, starter in enumerate(starters):
        deal[STARTER] = starter
        scores[row, PONE], scores[row, DEALER] = _from_starter(
            blueprint, styles, deal, pone, dealer
        )


@in_place
def play_deals(
    blueprint: Blueprint, styles: Styles, deals: Ints, pone: int, dealer: int, scores: Ints
) -> None:
    """Fill `scores` with how each deal ends, all from the same score."""
    for row in range(len(deals)):
        deal = deals[row]  # Unlike a loop over the rows, this is known to be contiguous.
        for seat in range(2):
            discard(styles, deal, seat, pone, dealer)
        scores[row, PONE], scores[row, DEALER] = _from_starter(
            blueprint, styles, deal, pone, dealer
        )


@in_place
def play_games(
    blueprint: Blueprint, styles: Styles, deck: Ints, games: int, rng: np.random.Generator
) -> int:
    """Play whole games, shuffling `deck` for each deal, and count the first dealer's wins."""
    wins = 0
    for _ in range(games):
        pone = dealer = deals = 0
        while max(pone, dealer) < FINISH:
            shuffle(deck, rng)
            for seat in range(2):
                discard(styles, deck, seat, pone, dealer)
            dealer, pone = _from_starter(blueprint, styles, deck, pone, dealer)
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
                play = InPlay(root, 4, first, 4, second, 0, 0)
                pone, dealer = peg_out(blueprint, play, (0, 0), (False, False))
                pone, dealer = min(pone, most), min(dealer, most)
                odds[PONE, first, pone, dealer] += weights[first, second]
                odds[DEALER, second, dealer, pone] += weights[first, second]
