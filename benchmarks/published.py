"""The expert's self-play and our crib tables, beside figures that others have published.

    python -m benchmarks.published [CRIB_TABLES]

CRIB_TABLES is a text file with Michael Schell's mean cribs by the two cards thrown: thirteen rows
such as "A 5.38 4.23 ..." for one's own crib, then thirteen for the opponent's.
"""

import argparse
import re
from itertools import combinations
from pathlib import Path

import numpy as np

from fifteentwo import DECK, batch, position
from fifteentwo.cards import RANKS
from fifteentwo.engine import analyse
from fifteentwo.engine.core import installed_engine
from fifteentwo.kernels import ranksets
from fifteentwo.kernels.two_player import expert
from fifteentwo.kernels.two_player.expert import STARTER
from fifteentwo.kernels.two_player.hands import DEALER, PONE

DEALS = 500_000
ANALYSED = 500
GAMES = 200_000
# Points a deal between good players: Chambers, for the American Cribbage Congress.
MEANS = {
    "dealer's play": 3.5,
    "dealer's hand": 8.0,
    "crib": 4.7,
    "pone's play": 2.0,
    "pone's hand": 8.1,
}
FIRST_DEALER = "55.5% to 56% (Cribbage Pro's games; Colvert)"


def self_play(rng):
    """First deals of a game, with each throw last of its six cards, and the scores after them."""
    installed = installed_engine().tables
    decks = rng.permuted(np.tile(np.arange(52, dtype=np.uint8), (DEALS, 1)), axis=1)
    deals, scores = decks[:, : STARTER + 1].copy(), np.zeros((DEALS, 2), np.int64)
    expert.play_deals(installed.blueprint, installed.styles, deals, 0, 0, scores)
    return deals, scores


def compare_means(deals, scores):
    """His heels counts with the play."""
    pone, dealer = (batch.score(deals[:, [*range(n, n + 4), STARTER]]) for n in (0, 6))
    crib = batch.score(deals[:, [4, 5, 10, 11, STARTER]], crib=True)
    points = scores[:, DEALER] - dealer - crib, dealer, crib, scores[:, PONE] - pone, pone
    for (name, theirs), ours in zip(MEANS.items(), points, strict=True):
        print(
            f"{name}: {ours.mean():.2f} ± {1.96 * ours.std() / DEALS**0.5:.2f}, published {theirs}"
        )


def compare_first_dealer(rng):
    installed, deck = installed_engine().tables, np.arange(52, dtype=np.uint8)
    rate = expert.play_games(installed.blueprint, installed.styles, deck, GAMES, rng) / GAMES
    margin = 1.96 * (rate * (1 - rate) / GAMES) ** 0.5
    print(f"the first dealer wins: {rate:.1%} ± {100 * margin:.1f}, published {FIRST_DEALER}")


def by_throw(cards, points):
    throws = ranksets.ADD[1, cards[:, 0] >> 2, cards[:, 1] >> 2]
    return np.bincount(throws, points) / np.bincount(throws)


def played_cribs(deals, seat):
    """The mean crib when any two of a seat's six cards join the expert's throw."""
    theirs = [10 - 6 * seat, 11 - 6 * seat, STARTER]
    pairs = combinations(range(6 * seat, 6 * seat + 6), 2)
    cribs = np.concatenate([deals[:, [*pair, *theirs]] for pair in pairs])
    return by_throw(cribs, batch.score(cribs, crib=True))


def analysed_cribs(deals, seat):
    """The same, as the analysis predicts it."""
    hands = ([DECK[card] for card in deal[:6]] for deal in deals[:ANALYSED])
    views = (position(hand=hand, dealer=seat == DEALER) for hand in hands)
    options = [option for view in views for option in analyse(view).options]
    return by_throw(np.array([o.action.cards for o in options]), [o.crib for o in options])


def compare_cribs(deals, text):
    rows = re.findall(rf"^[{RANKS}]((?: +\d\.\d\d){{13}})\s*$", text, re.MULTILINE)
    published = np.array([row.split() for row in rows], float).reshape(2, 13, 13)
    pairs = ranksets.RANKS[2]
    for whose, seat, theirs in zip(("own", "opponent's"), (DEALER, PONE), published, strict=True):
        for how, cribs in (("played", played_cribs), ("analysed", analysed_cribs)):
            gaps = cribs(deals, seat) - theirs[*pairs.T]
            worst = np.abs(gaps).argmax()
            print(
                f"{whose} crib, as {how}: off by {np.abs(gaps).mean():.3f} a cell, and at most by"
                f" {gaps[worst]:+.2f}, for {'-'.join(RANKS[rank] for rank in pairs[worst])}"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crib_tables", nargs="?", type=Path)
    path = parser.parse_args().crib_tables
    rng = np.random.default_rng(121)
    deals, scores = self_play(rng)
    compare_means(deals, scores)
    compare_first_dealer(rng)
    if path:
        compare_cribs(deals, path.read_text(encoding="utf-8"))


if __name__ == "__main__":
    main()
