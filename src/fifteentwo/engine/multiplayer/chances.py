"""Chances of winning with three or four players and all cards face up, to measure luck by."""

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import DECK, Card, without
from fifteentwo.engine.multiplayer import independent, policy, sampling
from fifteentwo.engine.multiplayer.playouts import play_out
from fifteentwo.engine.multiplayer.sampling import CRIB, STARTER
from fifteentwo.kernels import ranksets
from fifteentwo.rules import Game, Phase
from fifteentwo.rules.ruleset import CRIB_SIZE, KEEP_SIZE


def chances_face_up(game: Game) -> NDArray[np.float64]:
    """Each side's chance of winning, at any time from before a deal until its first lead."""
    rules = game.rules
    assert game.dealer is not None
    if game.winner is not None:
        return np.asarray(np.eye(rules.sides)[game.winner])
    if game.phase is Phase.DEAL:
        return np.asarray(
            independent.before_deal(rules, game.dealer, rules.target - np.array([game.scores]))[0]
        )
    known = sampling.blank(rules.players)
    for seat in range(rules.players):
        thrown = game.discards[seat] or (_likeliest_throw(game, seat),)
        known[seat, :KEEP_SIZE], known[CRIB, seat] = without(game.hands[seat], thrown), thrown[0]
    known[CRIB, rules.players : CRIB_SIZE] = game.crib_from_deck
    starters = (game.starter,) if game.starter else game.undealt(DECK)
    deals = np.repeat(known[None], len(starters), axis=0)
    deals[:, :, STARTER] = np.array(starters)[:, None]
    return np.asarray(independent.after_deal(game, play_out(game, deals)).mean(axis=0))


def _likeliest_throw(game: Game, seat: int) -> Card:
    assert game.dealer is not None
    hand, chances = (
        game.hands[seat],
        policy.throw_chances(policy.crib_share(game.rules, seat, game.dealer)),
    )
    return max(
        hand, key=lambda card: chances[ranksets.index(c.rank for c in hand if c != card), card.rank]
    )
