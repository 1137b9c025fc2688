"""Each option is played out in the same sampled deals, and the results are compared."""

import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fifteentwo.cards import without
from fifteentwo.engine.analysis import Analysis, Option
from fifteentwo.engine.means import Unseen
from fifteentwo.engine.multiplayer import independent, policy, sampling
from fifteentwo.engine.multiplayer.playouts import play_out
from fifteentwo.engine.multiplayer.sampling import CRIB, STARTER, Deals, HiddenCards
from fifteentwo.kernels import ranksets
from fifteentwo.rules import Discard, Play, View
from fifteentwo.rules.ruleset import CRIB_SIZE, KEEP_SIZE
from fifteentwo.scoring import score_play, total

# Once a side is this near the finish, options are ranked by the chance of winning.
_ENDGAME = 35
# That chance is reported in points, at about what one is worth late in a close game.
_WIN_PER_POINT = 0.03
# Between options that win equally often, points decide. Going out at once beats all such ties.
_TIE_BREAK = 0.01
_GOING_OUT = 0.2

Grid = NDArray[np.float64]  # By option and deal.
Means = NDArray[np.float64]  # By option.


def evaluate(view: View, count: int) -> Analysis:
    """The analysis of a discard or a card, from `count` deals."""
    rules, seat = view.rules, view.seat
    assert seat is not None
    assert view.dealer is not None
    moves = [move for move in view.actions if isinstance(move, Discard | Play)]
    others, side = sampling.infer_others(view), rules.side_of(seat)
    played = play_out(view, *_after_each(view, moves, others, count))

    def grid(values: NDArray[np.generic]) -> Grid:
        return values.reshape(len(moves), count).astype(np.float64)

    pegs = grid(played.pegs[:, side])
    opponents = (grid(played.pegs.sum(axis=1)) - pegs) / (rules.sides - 1)
    hands, cribs = grid(played.hands[:, seat]), grid(played.crib)
    hand, crib = (hands.mean(1), cribs.mean(1)) if view.starter else _mean_show(view, others)
    share = policy.crib_share(rules, seat, view.dealer)
    show = (hand + share * crib)[:, None]
    worths = points = show + pegs - opponents
    if rules.target - max(view.scores) <= _ENDGAME:
        wins = grid(independent.after_deal(view, played)[:, side])
        wins = _less_luck(wins, hands + share * cribs - show)
        sure = np.array([[_GOING_OUT * _goes_out(view, move)] for move in moves])
        worths = wins / _WIN_PER_POINT + _TIE_BREAK * points + sure
    figures = {
        "hand": hand,
        "crib": crib,
        "pegs": pegs.mean(axis=1),
        "opponent_pegs": opponents.mean(axis=1),
    }
    return _ranked(moves, figures, points, worths)


def _ranked(
    moves: Sequence[Discard | Play], figures: dict[str, Means], points: Grid, worths: Grid
) -> Analysis:
    ranking = np.argsort(-worths.mean(axis=1), kind="stable")
    gaps = worths - worths[ranking[0]]
    figures = figures | {
        "points": points.mean(axis=1),
        "endgame": (gaps - (points - points[ranking[0]])).mean(axis=1),
        "error": gaps.std(axis=1) / gaps.shape[1] ** 0.5,
    }
    return Analysis(
        tuple(
            Option(action=moves[n], win=None, **{k: float(row[n]) for k, row in figures.items()})
            for n in ranking
        )
    )


def _after_each(
    view: View, moves: Sequence[Discard | Play], others: Sequence[HiddenCards], count: int
) -> tuple[Deals, NDArray[np.int64] | None]:
    """The same deals once for each move, and the place of the card that is to be laid."""
    seat, known = moves[0].seat, sampling.blank(view.rules.players)
    # Before the discard the last card stands in the crib, until each move puts its own there.
    cards = [*(card for by, card in view.plays if by == seat), *view.hand, *view.discards]
    known[seat, :KEEP_SIZE], known[CRIB, seat] = cards[:KEEP_SIZE], cards[KEEP_SIZE]
    if view.starter:
        known[CRIB, STARTER] = view.starter
    seed = zlib.crc32(bytes([*cards, *(card for _, card in view.plays)]))
    deals = np.stack([sampling.sample(known, view.unseen, others, count, seed)] * len(moves))
    for after, move in zip(deals, moves, strict=True):
        if isinstance(move, Discard):
            after[:, seat, :KEEP_SIZE] = without(view.hand, move.cards)
            after[:, CRIB, seat] = move.cards[0]
    places = [cards.index(move.card) for move in moves if isinstance(move, Play)]
    return np.concatenate(deals), np.repeat(places, count) if places else None


def _mean_show(view: View, others: Sequence[HiddenCards]) -> tuple[Means, Means]:
    """For each discard, the mean hand and crib, taking the other throws to be independent."""
    unseen = Unseen(view.unseen)
    by_draw = [other.throw_weights(unseen.ranks) for other in others]
    by_draw += [np.ones(13)] * (CRIB_SIZE - len(others))  # The starter, and any card dealt in.
    odds: NDArray[Any] = np.ones(1)
    for size, by_rank in enumerate(by_draw):
        draws = odds[:, None] * by_rank * np.maximum(unseen.ranks - ranksets.COUNTS[size], 0)
        odds = np.bincount(ranksets.ADD[size, : len(odds)].ravel(), draws.ravel())
    throws = [move.cards for move in view.actions if isinstance(move, Discard)]
    hand = [unseen.hand_mean(without(view.hand, thrown)) for thrown in throws]
    crib = [unseen.crib_mean(thrown, odds / odds.sum()) for thrown in throws]
    return np.array(hand), np.array(crib)


def _less_luck(wins: Grid, luck: Grid) -> Grid:
    """Take out what is owed to sampled shows that ran above or below their known mean."""
    luck = luck - luck.mean(axis=0)
    slope = ((wins - wins.mean(axis=0)) * luck).sum() / ((luck * luck).sum() + 1)
    return np.asarray(wins - slope * luck)


def _goes_out(view: View, move: Discard | Play) -> bool:
    need = view.rules.target - view.scores[view.rules.side_of(move.seat)]
    return isinstance(move, Play) and total(score_play((*view.pile, move.card))) >= need
