"""What a best response gains in a deal against the tables' strategy, in chances of winning.

    python -m benchmarks.best_response [--hands N] [--seed N]

The strategy is `expert`'s, with the network and, as in the first release, without it. For each
sampled hand, the response is searched against every keep of the opponent and every starter, with
nothing pruned. What the strategy itself makes of that hand, by self-play, is taken off.
"""

import argparse
from functools import cache

import numpy as np

from fifteentwo import DECK, position
from fifteentwo.engine import Stakes
from fifteentwo.engine.core import INSTALLED_TABLES
from fifteentwo.engine.two_player import master, tables
from fifteentwo.engine.two_player.discarding import Discards, split_up
from fifteentwo.engine.two_player.lookahead import Breadth
from fifteentwo.engine.two_player.payoffs import payoffs_for
from fifteentwo.kernels.two_player.hands import DEALER, KEEP_WAYS, KEEPS, PONE, SHOWS, THROWS
from fifteentwo.kernels.two_player.styles import fill_worths
from fifteentwo.training import discards
from fifteentwo.training.scores import deal_results, shuffled_deals

SCORES = ((100, 100), (110, 105), (112, 116), (116, 116), (118, 118))
# By the leader's score: the parts into which a game's deals are sorted.
BANDS = ((0, 94), (95, 105), (106, 120))
# Discards that the engine lists further than this behind its best are not searched.
CLOSE = 0.03
SELF_PLAY = 2500


class Known(tables.Tables):
    """Tables whose opponent plays just as `expert` does, with no allowance for any other."""

    def __init__(self, *parts):
        super().__init__(*parts)
        self.model = self.blueprint

    @cache  # noqa: B019
    def habits(self, seat, dealt_at):
        keeps, throws = np.empty((2, KEEPS)), np.empty(THROWS)
        fill_worths(self.styles, seat, *dealt_at, keeps, throws)
        plain, flush = keeps[:, discards.KEPT] + throws[discards.THROWN]
        best, dealt = plain.max(axis=1, keepdims=True), discards.DEALT[:, None].repeat(15, axis=1)
        made = dealt * (plain == best) / (plain == best).sum(axis=1, keepdims=True)
        kept = [discards.keep_chances(splits) for splits in (made, dealt * (flush >= best))]
        kept = np.array(kept) / discards.keep_chances(dealt)
        thrown = discards.throw_chances(made) / discards.throw_chances(dealt)
        return kept, thrown / ((kept[0] * KEEP_WAYS) @ self.throw_lifts[seat])


def best_response(known, seat, scores, hand):
    view = position(hand=hand, dealer=seat == DEALER, scores=scores[:: -1 if seat else 1])
    options = master.analyse(known, view).options
    close = [one.action.cards for one in options if one.win >= options[0].win - CLOSE][:6]
    splits = list({split.kind: split for split in split_up(view.hand, close)}.values())
    found = Discards(known, view, splits, payoffs_for(known, view, Stakes()).worths)
    found.opponent.seen = found.opponent.seen._replace(smoothing=0.0)
    # Each count of its hand is a class of its own, and it lays its likeliest card only.
    need = 121 - scores[1 - seat]
    exact = Breadth(0.0, np.inf, lacks=tuple(range(max(need - SHOWS, 0), need)), making_up=0.0)
    outcomes = np.empty((*found.shows.shape, 8))
    found.search(np.arange(len(splits)), exact, outcomes)
    return found.mean(outcomes)[:, 3 * seat : 3 * seat + 3].sum(axis=1).max()


def gain(known, seat, scores, rng):
    """For one random hand, in percentage points."""
    deck = rng.permutation(52).astype(np.uint8)
    rest = rng.permuted(np.tile(deck[6:], (SELF_PLAY, 1)), axis=1)
    own = np.tile(deck[:6], (SELF_PLAY, 1))
    deals = np.hstack([rest[:, :6], own, rest[:, 6:7]] if seat else [own, rest[:, :7]])
    pone_wins = known.after[PONE, *deal_results(known, deals, *scores).T].mean()
    best = best_response(known, seat, scores, [DECK[card] for card in deck[:6]])
    return 100 * (best - (1 - pone_wins if seat else pone_wins))


def deals_of_games(known, games, rng):
    for _ in range(games):
        pone = dealer = 0
        while max(pone, dealer) < 121:
            yield pone, dealer
            dealer, pone = deal_results(known, shuffled_deals(1, rng), pone, dealer)[0].tolist()


def mean_gain(known, scores, seed):
    """Over both seats, with a hand each at each of these scores; and the 95% margin."""
    rng = np.random.default_rng(seed)
    gains = [(gain(known, PONE, at, rng) + gain(known, DEALER, at, rng)) / 2 for at in scores]
    return np.mean(gains), 1.96 * np.std(gains, ddof=1) / len(gains) ** 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=30, help="for each seat and row")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    play, scores = tables.read_play(INSTALLED_TABLES), tables.read_scores(INSTALLED_TABLES)
    finishes = {
        "with the network": tables.read_finish(INSTALLED_TABLES),
        "without it": tables.without_network(scores.wins),
    }
    versions = {name: Known(play, scores, finish) for name, finish in finishes.items()}
    games, rng = 1000, np.random.default_rng(args.seed)
    dealt = list(deals_of_games(versions["with the network"], games, rng))
    for name, known in versions.items():
        print(name)
        for row, at in enumerate(SCORES):
            mean, margin = mean_gain(known, [at] * args.hands, (args.seed, row))
            print(f"  pone {at[0]}, dealer {at[1]}: {mean:.2f} ± {margin:.2f}", flush=True)
        whole = variance = 0.0
        for low, high in BANDS:
            band = [at for at in dealt if low <= max(at) <= high]
            often, sample = len(band) / games, band[:: len(band) // args.hands][: args.hands]
            mean, margin = mean_gain(known, sample, (args.seed, 10 + low))
            whole, variance = whole + often * mean, variance + (often * margin) ** 2
            print(
                f"  leader at {low} to {high}, {often:.2f} deals a game: {mean:.2f} ± {margin:.2f}"
            )
        print(f"  a whole game: {whole:.2f} ± {variance**0.5:.2f}", flush=True)


if __name__ == "__main__":
    main()
