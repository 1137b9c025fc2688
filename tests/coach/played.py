"""Seeded games between the computer's levels."""

from fifteentwo import Game, Rules, seeded_shuffle
from fifteentwo.engine import installed_engine

ENGINE = installed_engine()


def played(seed, levels=("casual", "club"), players=2, **start):
    """A whole game. The levels take the seats in turn."""
    rules = Rules(players=players, **start.pop("rules", {}))
    shuffle = seeded_shuffle(seed)
    game, _ = Game.new(rules, dealer=seed % players, **start).advance(shuffle)
    while game.winner is None:
        seat = game.waiting_for[0]
        game, _ = game.apply(ENGINE.choose(levels[seat % len(levels)], game.view(seat)))
        game, _ = game.advance(shuffle)
    return game
