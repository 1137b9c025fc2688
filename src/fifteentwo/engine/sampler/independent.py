"""Chances of winning, taking each side's scores to be independent of the others'."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import count

import numpy as np
from numpy.typing import NDArray

from fifteentwo.engine.sampler.playouts import Playouts, play_out
from fifteentwo.engine.sampler.sampling import fresh_deals
from fifteentwo.kernels.sampler.pegging import NOBODY
from fifteentwo.rules import Game, Rules, View

_SAMPLED_DEALS = 40_000
_NEGLIGIBLE = 1e-6

Odds = NDArray[np.float64]


@cache
def _sampled_gains(variant: str, players: int, dealer: int) -> list[list[Odds]]:
    rules = Rules(variant=variant, players=players)
    deals = fresh_deals(rules, dealer, _SAMPLED_DEALS)
    running = play_out(Game.new(rules, dealer=dealer), deals).running.astype(np.intp)
    return [[np.bincount(points) / len(points) for points in by_moment] for by_moment in running.T]


def _gains(rules: Rules, dealer: int, side: int) -> list[Odds]:
    """By moment of a deal: the chance of each number of points that the side has had from it.

    Dealers who see the sides seated alike share one sample.
    """

    def seen_by(seat: int) -> list[int]:
        sides = [rules.side_of(other) for other in rules.seats_after(seat)]
        return [sides.index(each) for each in sides]

    alike = next(seat for seat in range(rules.players) if seen_by(seat) == seen_by(dealer))
    seat = (rules.seats_of(side)[0] - dealer + alike) % rules.players
    return _sampled_gains(rules.variant, rules.players, alike)[rules.side_of(seat)]


def deal_means(rules: Rules, dealer: int) -> tuple[float, ...]:
    whole_deal = (_gains(rules, dealer, side)[-1] for side in range(rules.sides))
    return tuple(float(odds @ np.arange(len(odds))) for odds in whole_deal)


@lru_cache(maxsize=64)
def not_out_chances(rules: Rules, dealer: int) -> NDArray[np.float64]:
    """By side, points needed and moment to come: the chance of not having scored them yet."""

    def totals(side: int) -> Iterator[Odds]:
        last = np.eye(1, rules.target)[0]
        yield last
        for deal in count():
            so_far = last
            for gain in _gains(rules, (dealer + deal) % rules.players, side):
                yield (last := np.convolve(so_far, gain)[: rules.target])

    moments = []
    for by_side in zip(*map(totals, range(rules.sides)), strict=True):
        moments.append(by_side)
        if np.sum(by_side, axis=1).prod() <= _NEGLIGIBLE:
            break
    table = np.cumsum(np.pad(moments, ((0, 0), (0, 0), (1, 0))), axis=2)
    return np.ascontiguousarray(table.transpose(1, 2, 0))


def before_deal(
    rules: Rules, dealer: int, needs: NDArray[np.int64], line: int | None = None
) -> NDArray[np.float64]:
    """By row and side, the chance of going out first. `needs` go so too, and are at least 1.

    Given a `line`, it is the chance of doing so while some other side is still short of that hole.
    """
    # Many rows are the same, and each distinct one is worked out once.
    keys = needs @ (rules.target + 1) ** np.arange(rules.sides, dtype=np.int64)
    _, firsts, rows = np.unique(keys, return_index=True, return_inverse=True)
    needs, sides = needs[firsts], np.arange(rules.sides)
    table = not_out_chances(rules, dealer)
    undecided = table[sides, needs.max(axis=0)].prod(axis=0)
    table = table[:, :, : 1 + np.count_nonzero(undecided > _NEGLIGIBLE)]
    short = table[sides[:, None], needs.T]
    chances = _going_out(short, short)
    whole = chances.sum(axis=0)
    if line is not None:
        to_line = np.maximum(needs - np.array(rules.targets) + line, 0)
        chances -= _going_out(short, short - table[sides[:, None], to_line.T])
    return np.asarray(chances / whole).T[rows]


def _going_out(short: NDArray[np.float64], rivals: NDArray[np.float64]) -> NDArray[np.float64]:
    """By side and row: the chance of going out at a moment when all the `rivals` events hold."""
    # Sides that go out at the same moment share the win.
    rivals = (rivals[..., 1:] + rivals[..., :-1]) / 2
    out = short[..., :-1] - short[..., 1:]
    for step in range(1, len(short)):
        out *= np.roll(rivals, step, axis=0)
    return np.asarray(out.sum(axis=2))


def after_deal(
    now: View | Game, playouts: Playouts, line: int | None = None
) -> NDArray[np.float64]:
    """By playout and side, the chance of winning: 0 or 1 if the game ends in this deal.

    Given a skunk `line`, it is the chance of winning with a loser short of that hole.
    """
    assert now.dealer is not None
    rules, finishers = now.rules, playouts.early_finishers
    needs = np.array(now.board.needs, np.int64) - playouts.running
    # Only one side scores at each moment of the show, so it is clear which goes out first.
    out = (needs <= 0).reshape(len(needs), -1)
    goes_on = ~out.any(axis=1)
    moments, show_finishers = np.divmod(out.argmax(axis=1), rules.sides)
    in_show = finishers == NOBODY
    chances = np.eye(rules.sides)[np.where(in_show, show_finishers, finishers)]
    if line is not None:
        shown = playouts.running[np.arange(len(needs)), moments]
        scores = np.array(now.scores) + np.where(in_show[:, None], shown, playouts.early_points)
        chances *= scores.min(axis=1, keepdims=True) < line
    if goes_on.any():
        dealer = rules.seats_after(now.dealer)[0]
        chances[goes_on] = before_deal(rules, dealer, needs[goes_on, -1], line)
    return winning(rules, chances)


def winning(rules: Rules, out_first: NDArray[np.float64]) -> NDArray[np.float64]:
    """The sides' chances of winning, from those of going out first."""
    return (1 - out_first) / (rules.sides - 1) if rules.finisher_loses else out_first
