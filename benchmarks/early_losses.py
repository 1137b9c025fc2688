"""What narrowing the search costs before hole 95, beside another version's choices.

    python -m benchmarks.early_losses OTHER_CHECKOUT/src [--games N] [--seed N]

Each choice is judged by this version's search, made some thirty times wider. Whole games would
need millions of deals to show differences of this size.
"""

import numpy as np

from benchmarks.analyst import Analyst
from benchmarks.decision_speed import arguments, positions
from fifteentwo import Discard, position
from fifteentwo.engine import analyse
from fifteentwo.engine.two_player import discarding, playing
from fifteentwo.engine.two_player.lookahead import Breadth


def losses(analysts, asked):
    """In percentage points, for each analyst's choice."""
    options = analyse(position(**asked)).options
    moves = [one.action for one in options]
    cards = [list(move.cards) if isinstance(move, Discard) else [move.card] for move in moves]
    chosen = (options[cards.index(analyst(**asked)[1][0][0])] for analyst in analysts)
    return [100 * (options[0].win - option.win) for option in chosen]


def main():
    args = arguments(__doc__)
    analysts, wide = (Analyst(), Analyst(args.other)), Breadth(5e-5, 5e-5)
    playing.BREADTHS.update(dict.fromkeys(playing.BREADTHS, wide))
    discarding.MID_GAME, discarding.SHORT_LIST = wide, (3.0, 4)
    games = []
    for number in range(args.games):
        early = (one for one in positions(f"{args.seed}/{number}") if max(one["scores"]) < 95)
        # One seat's share of the game's choices.
        ours, theirs = np.sum([losses(analysts, one) for one in early], axis=0) / 2
        games.append((ours, theirs, ours - theirs))
    margins = 1.96 * np.std(games, 0, ddof=1) / len(games) ** 0.5
    names = ("this version", "the other", "the difference")
    for name, mean, margin in zip(names, np.mean(games, 0), margins, strict=True):
        print(f"{name}: {mean:.3f} ± {margin:.3f} percentage points a game")


if __name__ == "__main__":
    main()
