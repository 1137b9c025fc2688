"""Seeded games between the computer's levels."""

import random
from functools import lru_cache

from fifteentwo import Discard, Game, Play, Rules, seeded_shuffle
from fifteentwo.engine import Engine, Stakes
from fifteentwo.engine.core import INSTALLED_TABLES
from fifteentwo.engine.stakes import PLAIN
from fifteentwo.rules import VARIANTS


class _CachingEngine(Engine):
    """The coach and the checks of its claims ask the same questions."""

    def __init__(self):
        super().__init__(INSTALLED_TABLES)
        self.opponent_hands = lru_cache(256)(super().opponent_hands)
        self._analyses = {}

    def analyse(self, view, stakes=PLAIN):
        if (view, stakes) not in self._analyses:
            self._analyses[view, stakes] = super().analyse(view, stakes)
        return self._analyses[view, stakes]


ENGINE = _CachingEngine()


def played(seed, levels=("casual", "club"), players=None, deals=None, **start):
    """A whole game, or its first deals. The levels take the seats in turn."""
    rules = Rules(players=players, **start.pop("rules", {}))
    shuffle, game = (
        seeded_shuffle(seed),
        Game.new(rules, **{"dealer": seed % rules.players} | start),
    )
    while game.winner is None and (game.waiting_for or game.hands[0] or game.deal != deals):
        seat = (*game.waiting_for, 0)[0]
        move = game.draw(shuffle) or ENGINE.choose(levels[seat % len(levels)], game.view(seat))
        game, _ = game.apply(move)
    return game


@lru_cache(4)
def some_deals(seed, deals=1):
    """Under any rules, and often near the finish or a skunk, where the score has most to say.

    These levels use no tables, so that the game stays the same when the engine changes.
    """
    rng = random.Random(seed)
    variant = rng.choice(("standard",) * 8 + tuple(VARIANTS))
    players = rng.choice((2, 2, 2, 2, 3, 4)) if variant == "standard" else None
    counting = rng.choice(("auto",) * 3 + VARIANTS[variant].countings[-1:])
    rules = {"variant": variant, "counting": counting}
    targets, most = Rules(players=players, **rules).targets, rng.choice((19 * deals, 70, 200))
    scores = [target - rng.randint(1, min(most, target)) for target in targets]
    if variant == "standard" and players == 2 and rng.random() < 0.25:
        scores = rng.sample([rng.randint(100, 118), rng.randint(70, 88)], 2)
    levels = rng.choices(("beginner", "casual", "club"), k=2)
    return played(seed, levels, players, deals=deals, scores=scores, rules=rules)


def some_stakes(seed):
    stakes = (Stakes("skunks"), Stakes("tournament"), Stakes("skunks", (1, 3)))
    return random.Random(seed).choice((PLAIN, PLAIN, *stakes))


def choices_in(game):
    """The view before each discard and card."""
    steps = game.steps()
    return [game.view(move.seat) for game, move, _ in steps if isinstance(move, Discard | Play)]
