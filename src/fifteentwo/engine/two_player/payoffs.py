"""What each outcome is worth at the stakes, and the options that follow from outcomes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter, mul
from typing import NamedTuple

import numpy as np

from fifteentwo.engine.analysis import Option
from fifteentwo.engine.stakes import PLAIN, Stakes
from fifteentwo.engine.two_player.position import role
from fifteentwo.engine.two_player.tables import Tables
from fifteentwo.kernels.two_player.hands import DEALER, SHOWS, Floats
from fifteentwo.rules import Discard, Play, Rules, View

# Figures that agree to this many places are equal: the search adds up 32-bit floats.
PLACES = 6
# Chances of winning are given to this many places. A smaller gap is a tie, which skunks decide.
WIN_PLACES = 4
_TIE = 10**-WIN_PLACES
_SCALES = [10.0**places for places in range(PLACES + 1)]
_POINTS = np.arange(SHOWS, dtype=np.float64)
# By seat: the lanes of an outcome, with the seat's own results and pegs first.
_OWN_FIRST = ((0, 1, 2, 3, 4, 5, 6, 7), (3, 4, 5, 0, 1, 2, 7, 6))
# Between lines of equal worth, skunks decide, and then points.
_TIE_BREAK = np.array([0, 5e-5, 5e-5, 0, -5e-5, -5e-5, 1e-6, -1e-6])


def rounded(figure: float, places: int) -> float:
    """Several times faster than `round` is with places."""
    scale = _SCALES[places]
    return round(figure * scale) / scale


class Figures(NamedTuple):
    """By move: the own hand's mean, the crib's odds, the outcome, and the standard error."""

    moves: Sequence[Discard | Play]
    hands: Floats
    cribs: Floats
    outcomes: Floats
    errors: Floats


class Payoffs:
    """One seat's stakes, as what each of the six results brings it."""

    def __init__(
        self, stakes: Stakes, rules: Rules, side: int, seat: int, opening: tuple[float, ...]
    ) -> None:
        own = stakes.worths(side, rules, opening)
        self._seat, self._own_first = seat, itemgetter(*_OWN_FIRST[seat])
        self._worths = None if own == PLAIN.worths(side, rules) else own
        self._game_points = None if stakes.scoring == "plain" else stakes.net_points(rules)
        self._match = stakes.match_chances(side, rules, opening)
        # For the kernels, whose lanes have the pone's results first.
        self.worths = np.array(self._own_first(np.add((*own, 0, 0), _TIE_BREAK)), np.float32)

    def options(self, figures: Figures) -> Iterator[Option]:
        moves, hands, cribs, outcomes, errors = figures
        own = list(map(self._own_first, outcomes.tolist()))
        losses = [outcome[3] + outcome[4] + outcome[5] for outcome in own]
        # Moves that tie for the best share one chance. Nothing ties with a sure win.
        if not self._worths and (least := min(losses)):
            most = max([loss for loss in losses if loss < least + _TIE])
            losses = [loss if loss > most else most for loss in losses]
        shows = zip(hands.tolist(), (cribs * _POINTS).sum(1).tolist(), cribs.tolist(), strict=True)
        return map(self._option, moves, shows, own, losses, errors.tolist())

    def _option(
        self,
        move: Discard | Play,
        shows: tuple[float, float, list[float]],
        outcome: Sequence[float],
        loss: float,
        error: float,
    ) -> Option:
        (hand, crib, crib_odds), pegs, opponent_pegs = shows, outcome[6], outcome[7]
        shown = hand + (crib if self._seat == DEALER else -crib)
        # Only a sure win is given as 1.
        win = rounded(max(1 - max(loss, _TIE), 0.0), WIN_PLACES) if loss else 1.0
        game_points = self._game_points
        return Option(
            action=move,
            hand=hand,
            crib=crib,
            crib_odds=tuple(crib_odds),
            pegs=rounded(pegs, PLACES),
            opponent_pegs=rounded(opponent_pegs, PLACES),
            points=rounded(shown + pegs - opponent_pegs, PLACES),
            win=win,
            error=error,
            skunk=min(rounded(outcome[1] + outcome[2], WIN_PLACES), win),
            skunked=rounded(min(outcome[4] + outcome[5], 1 - win), WIN_PLACES),
            skunk_worth=_mean(outcome, self._worths) - win if self._worths else 0.0,
            equity=_mean(outcome, game_points) if game_points else rounded(2 * win - 1, PLACES),
            match_win=_mean(outcome, self._match) if self._match else None,
        )


def _mean(outcome: Sequence[float], by_result: Sequence[float]) -> float:
    return rounded(float(sum(map(mul, outcome, by_result))), PLACES)


_remembered = lru_cache(32)(Payoffs)


def payoffs_for(tables: Tables, view: View, stakes: Stakes) -> Payoffs:
    assert view.seat is not None
    opening = tables.opening(view.rules.target)
    return _remembered(stakes, view.rules, view.seat, role(view, view.seat), opening)
