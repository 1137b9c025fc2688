"""Two players' board position in holes, by the rule that the endgame lesson teaches.

The par holes of the two seats alternate up the board. One side is past the highest that either has
reached, and the other is short of the next. The smaller of those gaps is the one in doubt.
"""

from typing import NamedTuple

from fifteentwo.coach.par import HAND_POINTS, par_needs
from fifteentwo.engine import Engine, Option
from fifteentwo.protocol.coach import Stance
from fifteentwo.rules import View
from fifteentwo.scoring import hand_points

ALIKE = 3


class Place(NamedTuple):
    """Where this deal should leave a side and its par, both as holes to go. Par 0 is the finish."""

    need: int
    par: int
    deals_next: bool

    @property
    def past(self) -> int:
        return self.par - self.need


class Race(NamedTuple):
    own: Place
    theirs: Place
    stance: Stance

    @property
    def is_last_deal(self) -> bool:
        """Whether the question is if the pone counts out now."""
        return not (self.own.par and self.theirs.par)

    @property
    def pone_is_out(self) -> bool:
        return not (self.own.par or self.theirs.par)


def sure_hand(view: View, best: Option) -> int:
    """The least that the hand will count, after the best option."""
    keep = tuple(card for card in view.keep if card not in getattr(best.action, "cards", ()))
    starters = (view.starter,) if view.starter else view.unseen
    return min(hand_points(keep, starter) for starter in starters)


def race_to(engine: Engine, view: View, best: Option, need: int, their_need: int) -> Race | None:
    """None while it is too early for either side to have reached a par hole."""
    is_pone = not view.own_crib
    own = round(need - best.hand - best.pegs - best.crib * view.own_crib)
    theirs = round(their_need - HAND_POINTS - best.opponent_pegs - best.crib * is_pone)
    # Both are by whether the side deals next.
    left, pars = {is_pone: own, not is_pone: theirs}, par_needs(engine)
    holes = sorted([*((n, True) for n in (0, *pars.dealer)), *((n, False) for n in pars.pone)])
    reached = [n for n, (par, deals) in enumerate(holes) if left[deals] <= par < view.rules.target]
    if not reached:
        return None
    par, deals = holes[reached[0]]
    leader = Place(left[deals], par, deals)
    chaser = Place(left[not deals], holes[reached[0] - 1][0] if par else 0, not deals)
    leads = deals == is_pone
    stance: Stance = "balance"
    if not par and is_pone:
        stance = "defend" if sure_hand(view, best) >= need else "attack"
    elif not par:
        # The dealer's hand comes too late, so its gap is from pegging out.
        stance = "attack" if need - best.pegs <= leader.past else "defend"
    elif abs(leader.past + chaser.past) > ALIKE:
        stance = "attack" if (leader.past < -chaser.past) == leads else "defend"
    return Race(leader, chaser, stance) if leads else Race(chaser, leader, stance)
