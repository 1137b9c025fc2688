"""Seeded games between the computer's levels."""

import random
from functools import lru_cache

from fifteentwo import Game, Rules, seeded_shuffle
from fifteentwo.engine import Engine
from fifteentwo.engine.core import INSTALLED_TABLES
from fifteentwo.engine.stakes import PLAIN


class _CachingEngine(Engine):
    """The coach and the checks of its claims ask the same questions."""

    def __init__(self):
        super().__init__(INSTALLED_TABLES)
        self.opponent_hands = lru_cache(16)(super().opponent_hands)
        self._analyses = {}

    def analyse(self, view, stakes=PLAIN):
        if (view, stakes) not in self._analyses:
            self._analyses[view, stakes] = super().analyse(view, stakes)
        return self._analyses[view, stakes]


ENGINE = _CachingEngine()


def played(seed, levels=("casual", "club"), players=2, deals=None, **start):
    """A whole game, or its first deals. The levels take the seats in turn."""
    rules = Rules(players=players, **start.pop("rules", {}))
    shuffle, game = seeded_shuffle(seed), Game.new(rules, **{"dealer": seed % players} | start)
    while game.winner is None and (game.waiting_for or game.hands[0] or game.deal != deals):
        seat = (*game.waiting_for, 0)[0]
        move = game.draw(shuffle) or ENGINE.choose(levels[seat % len(levels)], game.view(seat))
        game, _ = game.apply(move)
    return game


def one_deal(seed):
    """Under any rules, and half the time near the finish, where the score has most to say."""
    rng = random.Random(seed)
    players, lowest = rng.choice((2, 2, 2, 2, 3, 4)), rng.choice((0, 102))
    scores = [rng.randrange(lowest, 121) for _ in range(2 + players % 2)]
    levels = rng.choices(("beginner", "casual", "club", "expert"), k=2)
    rules = {"counting": rng.choice(("auto", "auto", "auto", "muggins"))}
    return played(seed, levels, players, deals=1, scores=scores, rules=rules)
