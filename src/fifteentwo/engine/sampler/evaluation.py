"""Each option is played out in the same sampled deals, and the results are compared."""

import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import without
from fifteentwo.engine.analysis import Analysis, Option
from fifteentwo.engine.club import point_sign
from fifteentwo.engine.means import Unseen
from fifteentwo.engine.sampler import independent, policy, sampling
from fifteentwo.engine.sampler.playouts import Playouts, play_out
from fifteentwo.engine.sampler.sampling import CRIB, STARTER, Deals, HiddenCards
from fifteentwo.engine.stakes import PLAIN, Stakes
from fifteentwo.kernels import ranksets
from fifteentwo.rules import Discard, Phase, Play, View
from fifteentwo.scoring import score_play, total

# Once a side is this near the finish, options are ranked by the chance of winning. So they
# always are if the sides' targets differ, since a point is then worth more to one than to another.
_ENDGAME = 35
# That chance is reported in points, at about what one is worth late in a close game.
_WIN_PER_POINT = 0.03
# Between options that win equally often, points decide. Going out at once beats all such ties.
_TIE_BREAK = 0.01
_GOING_OUT = 0.2

Grid = NDArray[np.float64]  # By option and deal.
Means = NDArray[np.float64]  # By option.


def evaluate(view: View, count: int, stakes: Stakes = PLAIN) -> Analysis:
    """The analysis of a discard or a card, from `count` deals."""
    rules, seat = view.rules, view.seat
    assert seat is not None
    moves = [move for move in view.actions if isinstance(move, Discard | Play)]
    others, side = sampling.infer_others(view), rules.side_of(seat)
    played = play_out(view, *_after_each(view, moves, others, count))

    def grid(values: NDArray[np.generic]) -> Grid:
        return values.reshape(len(moves), count).astype(np.float64)

    pegs = grid(played.pegs[:, side])
    opponents = (grid(played.pegs.sum(axis=1)) - pegs) / (rules.sides - 1)
    hands, cribs = grid(played.hands[:, seat]), grid(played.crib)
    in_play = view.phase is Phase.PLAY
    hand, crib = (hands.mean(1), cribs.mean(1)) if in_play else _mean_show(view, others)
    share, sign = policy.crib_share(rules, view.own_crib), point_sign(rules)
    show = (hand + share * crib)[:, None]
    worths = points = sign * (show + pegs - opponents)
    if min(view.board.needs) <= _ENDGAME or len(set(rules.targets)) > 1:
        wins = grid(_result_worths(view, side, played, stakes))
        wins = _less_luck(wins, hands + share * cribs - show)
        sure = np.array([[sign * _GOING_OUT * _goes_out(view, move)] for move in moves])
        worths = wins / _WIN_PER_POINT + _TIE_BREAK * points + sure
    figures = {
        "hand": hand,
        "crib": crib,
        "pegs": pegs.mean(axis=1),
        "opponent_pegs": opponents.mean(axis=1),
    }
    odds = [() if in_play else _crib_odds(*pair) for pair in zip(cribs, crib, strict=True)]
    return _ranked(moves, figures, odds, points, worths)


def _result_worths(view: View, side: int, played: Playouts, stakes: Stakes) -> NDArray[np.float64]:
    """By playout: the chance of winning, and what skunks either way add to it at these stakes."""
    worths = independent.after_deal(view, played)[:, side]
    by_result = stakes.worths(side, view.rules)
    # With three sides, a loser gives up game points to only one of its two opponents.
    opponents = view.rules.sides - 1
    scale = 2 / (1 + 1 / opponents)
    for depth, line in enumerate(view.rules.skunk_lines):
        gain, loss = (by_result[n + 1] - by_result[n] for n in (depth, depth + 3))
        if gain or loss:
            skunks = independent.after_deal(view, played, line)
            own = skunks[:, side]
            worths = worths + scale * (gain * own + loss * (skunks.sum(axis=1) - own) / opponents)
    return worths


def _ranked(
    moves: Sequence[Discard | Play],
    figures: dict[str, Means],
    crib_odds: Sequence[tuple[float, ...]],
    points: Grid,
    worths: Grid,
) -> Analysis:
    ranking = np.argsort(-worths.mean(axis=1), kind="stable")
    gaps = worths - worths[ranking[0]]
    figures = figures | {
        "points": points.mean(axis=1),
        "endgame": (gaps - (points - points[ranking[0]])).mean(axis=1),
        "error": gaps.std(axis=1) / gaps.shape[1] ** 0.5,
    }
    rows: list[dict[str, Any]] = [{k: float(row[n]) for k, row in figures.items()} for n in ranking]
    return Analysis(
        tuple(
            Option(action=moves[n], win=None, crib_odds=crib_odds[n], **row)
            for n, row in zip(ranking, rows, strict=True)
        )
    )


def _crib_odds(sampled: NDArray[np.float64], mean: float) -> tuple[float, ...]:
    """How often each score was sampled, tilted so that their mean is the calculated one."""
    odds = np.bincount(sampled.astype(np.intp)) / len(sampled)
    gaps = np.arange(len(odds)) - odds @ np.arange(len(odds))
    if variance := odds @ gaps**2:
        odds *= np.maximum(1 + gaps * (mean + gaps[0]) / variance, 0)
    return tuple((odds / odds.sum()).tolist())


def _after_each(
    view: View, moves: Sequence[Discard | Play], others: Sequence[HiddenCards], count: int
) -> tuple[Deals, NDArray[np.int64] | None]:
    """The same deals once for each move, and the place of the card that is to be laid."""
    rules, seat = view.rules, moves[0].seat
    assert view.dealer is not None
    # Before the discard the last cards stand in the crib, until each move puts its own there.
    cards = [*(card for by, card in view.plays if by == seat), *view.hand, *view.discards]
    known = sampling.blank(rules)
    sampling.put(rules, known, seat, cards[: rules.cards_kept], cards[rules.cards_kept :])
    if view.starter:
        known[CRIB, STARTER] = view.starter
    seed = zlib.crc32(bytes([*cards, *(card for _, card in view.plays)]))
    sampled = sampling.sample(rules, view.dealer, known, view.unseen, others, count, seed)
    deals = np.repeat(sampled[None], len(moves), axis=0)
    for after, move in zip(deals, moves, strict=True):
        if isinstance(move, Discard):
            sampling.put(rules, after, seat, without(view.hand, move.cards), move.cards)
    places = np.array([cards.index(m.card) for m in moves if isinstance(m, Play)], np.int64)
    return deals.reshape(-1, *known.shape), places.repeat(count) if len(places) else None


def _mean_show(view: View, others: Sequence[HiddenCards]) -> tuple[Means, Means]:
    """For each discard, the mean hand and crib, taking the other throws to be independent."""
    rules, unseen = view.rules, Unseen(view.unseen)
    # For each draw: how many cards, and by their ranks the weight of one given way to draw them.
    ways = np.maximum(ranksets.ways(rules.cards_thrown, unseen.ranks), 1)
    draws = [(rules.cards_thrown, other.throw_odds() / ways) for other in others]
    draws += [(1, np.ones(13))] * (rules.crib_from_deck + 1)  # Any card dealt in, and the starter.
    odds: NDArray[Any] = np.ones(1)
    drawn = 0
    for size, weights in draws:
        both = odds[:, None] * weights * ranksets.ways_after(drawn, size, unseen.ranks)
        odds, drawn = np.bincount(ranksets.joined(drawn, size).ravel(), both.ravel()), drawn + size
    throws = [move.cards for move in view.actions if isinstance(move, Discard)]
    hand = [unseen.hand_mean(without(view.hand, thrown)) for thrown in throws]
    crib = [unseen.crib_mean(thrown, odds / odds.sum(), rules.crib_size) for thrown in throws]
    return np.array(hand), np.array(crib)


def _less_luck(wins: Grid, luck: Grid) -> Grid:
    """Take out what is owed to sampled shows that ran above or below their known mean."""
    luck = luck - luck.mean(axis=0)
    slope = ((wins - wins.mean(axis=0)) * luck).sum() / ((luck * luck).sum() + 1)
    return np.asarray(wins - slope * luck)


def _goes_out(view: View, move: Discard | Play) -> bool:
    need = view.board.needs[view.rules.side_of(move.seat)]
    return isinstance(move, Play) and total(score_play((*view.pile, move.card))) >= need
