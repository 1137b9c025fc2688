"""Chances of winning with three or four players, taking each side's scores to be independent.

A side's role is how many seats it is to the dealer's left, partners sharing one.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from fifteentwo.engine.multiplayer.playouts import Playouts, play_out
from fifteentwo.engine.multiplayer.sampling import fresh_deals
from fifteentwo.kernels.multiplayer.pegging import NOBODY
from fifteentwo.rules import Game, Rules, View

_SAMPLED_DEALS = 40_000
_LONGEST_GAME = 20
_NEGLIGIBLE = 1e-6


@cache
def not_out_chances(players: int) -> NDArray[np.float64]:
    """By role, points needed and moment to come: the chance of not having scored them yet."""
    rules = Rules(players=players)
    running = play_out(Game.new(rules, dealer=0), fresh_deals(rules, _SAMPLED_DEALS)).running
    odds = [[np.bincount(points) / len(points) for points in by_moment] for by_moment in running.T]
    table = []
    for role in range(rules.sides):
        moments = [np.eye(rules.target)[0]]
        for deal in range(_LONGEST_GAME):
            so_far, gains = moments[-1], odds[(role - deal) % rules.sides]
            moments += [np.convolve(so_far, gain)[: rules.target] for gain in gains]
        table.append(np.cumsum(np.pad(moments, ((0, 0), (1, 0))), axis=1).T)
    return np.ascontiguousarray(table)


def before_deal(rules: Rules, dealer: int, needs: NDArray[np.int64]) -> NDArray[np.float64]:
    """By row and side, the chance of winning. `needs` are by row and side too, and at least 1."""
    roles = (np.arange(rules.sides) - dealer) % rules.sides
    table = not_out_chances(rules.players)
    undecided = table[roles, needs.max(axis=0)].prod(axis=0)
    short = table[:, :, : 1 + np.count_nonzero(undecided > _NEGLIGIBLE)][roles[:, None], needs.T]
    # Sides that go out at the same moment share the win.
    rivals = (short[..., 1:] + short[..., :-1]) / 2
    out = short[..., :-1] - short[..., 1:]
    for step in range(1, rules.sides):
        out *= np.roll(rivals, step, axis=0)
    chances = out.sum(axis=2)
    return np.asarray(chances / chances.sum(axis=0)).T


def after_deal(now: View | Game, playouts: Playouts) -> NDArray[np.float64]:
    """By playout and side, the chance of winning: 0 or 1 if the game ends in this deal."""
    assert now.dealer is not None
    rules, winners = now.rules, playouts.early_winners
    needs = rules.target - np.array(now.scores) - playouts.running
    # Only one side scores at each moment of the show, so it is clear which goes out first.
    out = (needs <= 0).reshape(len(needs), -1)
    goes_on = ~out.any(axis=1)
    winners = np.where(winners == NOBODY, out.argmax(axis=1) % rules.sides, winners)
    chances = np.eye(rules.sides)[winners]
    if goes_on.any():
        chances[goes_on] = before_deal(rules, now.dealer + 1, needs[goes_on, -1])
    return chances
