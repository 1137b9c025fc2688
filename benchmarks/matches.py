"""`master` on duplicate deals, from the scores at which a difference can show.

    python -m benchmarks.matches late "ANOTHER ENGINE'S COMMAND LINE" [--boards N] [--seed N]
    python -m benchmarks.matches skunks [--boards N] [--seed N]

`late` draws both scores evenly from 100 to 120. An open game is one that either seat starts with
a chance of over 10%.

`skunks` sets `master` playing for game points against itself playing only to win. Experts play each
game until a seat is past hole 85 with a skunk in doubt; a game that never gets there is the
same for both, and counts as no gain.

Discards take most of the time, so a board deals three hands to each seat and plays all nine
meetings, each with a starter and later deals of its own. Intervals are over whole boards.
"""

import argparse
from contextlib import ExitStack, closing
from functools import lru_cache, partial
from itertools import product

import numpy as np

from fifteentwo import DECK, Deal, Game, Phase, Rules, Starter, seeded_shuffle
from fifteentwo.arena.external import ExternalEngine
from fifteentwo.cards import without
from fifteentwo.engine import Stakes, installed_engine
from fifteentwo.training.scores import deal_results, shuffled_deals

ENGINE = installed_engine()
HANDS = 3


def play(bots, scores, hands, starter, seed):
    """The finished game. Seat 1 deals first."""
    game, shuffle = Game.new(dealer=1, scores=scores).apply(Deal(hands))[0], seeded_shuffle(seed)
    first = game.deal
    while game.winner is None:
        cut = game.phase is Phase.STARTER and game.deal == first
        action = Starter(starter) if cut else game.draw(shuffle)
        if action is None:
            view = game.view(game.waiting_for[0])
            action = view.actions[0] if len(view.actions) == 1 else bots[view.seat](view)
        game, _ = game.apply(action)
    return game


def board(ours, theirs, scores, points, rng):
    """Our mean over its games, with each meeting played from both seats."""
    dealt = rng.permutation(52)[: 12 * HANDS].reshape(2, HANDS, 6)
    seats, results = [[tuple(DECK[card] for card in six) for six in own] for own in dealt], []
    for hands in product(*seats):
        starter, seed = without(DECK, sum(hands, ()))[rng.integers(40)], int(rng.integers(2**62))
        for seat, bots in enumerate([(ours, theirs), (theirs, ours)]):
            game = play(bots, scores, hands, starter, seed)
            results.append(points[max(game.board.skunks) + 3 * (game.winner != seat)])
    return np.mean(results)


def skunk_in_doubt(rng):
    """The scores, pone first, at which a game between experts is handed over; or None."""
    pone = dealer = 0
    while max(pone, dealer) < 121:
        skunk = ENGINE.tables.results[pone, dealer, [1, 2, 4, 5]].sum()
        if max(pone, dealer) > 85 and 0.15 < skunk < 0.85:
            return pone, dealer
        dealer, pone = deal_results(ENGINE.tables, shuffled_deals(1, rng), pone, dealer)[0].tolist()
    return None


def interval(results, form):
    margin = 1.96 * np.std(results, ddof=1) / len(results) ** 0.5
    return f"{np.mean(results):{form}} ± {margin:{form.lstrip('+')}} over {len(results)} boards"


def report(late, starts, results):
    played = [result for result, scores in zip(results, starts, strict=True) if scores]
    if late:
        chances = np.array([ENGINE.chance_before_deal(scores, False) for scores in starts])
        open_games = np.array(results)[np.abs(chances - 0.5) < 0.4]
        print(f"wins {interval(results, '.2%')}; in open games {interval(open_games, '.2%')}")
    else:
        print(f"game points {interval(results, '+.4f')}; if played {interval(played, '+.4f')}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=("late", "skunks"))
    parser.add_argument("command", nargs="?")
    parser.add_argument("--boards", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng, late, starts, results = np.random.default_rng(args.seed), args.kind == "late", [], []
    with ExitStack() as stack:
        ours = theirs = partial(ENGINE.choose, "master")
        if not late:
            ours = partial(ours, stakes=Stakes("skunks"))
            points = Stakes("skunks").net_points(Rules())
        else:
            theirs = stack.enter_context(closing(ExternalEngine(args.command, timeout=300)))
            points = (1, 1, 1, 0, 0, 0)
        bots = [lru_cache(512)(bot) for bot in (ours, theirs)]
        for number in range(1, args.boards + 1):
            scores = rng.integers(100, 121, 2).tolist() if late else skunk_in_doubt(rng)
            results.append(board(*bots, scores, points, rng) if scores else 0)
            starts.append(scores)
            if number % 50 == 0 or number == args.boards:
                report(late, starts, results)


if __name__ == "__main__":
    main()
