"""One discard or card to choose, with all that the engine has to say of it."""

from dataclasses import replace
from functools import cached_property

from fifteentwo.cards import Cards
from fifteentwo.coach.lookahead import Lookahead
from fifteentwo.coach.race import Race, race_to
from fifteentwo.engine import Engine, Option, Stakes
from fifteentwo.protocol.coach import Lead, Stance
from fifteentwo.rules import Discard, Play, View
from fifteentwo.scoring import hand_points

# Gaps that no player would ever notice: three games in a thousand, a point in ten deals.
SAME_CHANCE, SAME_POINTS = 0.003, 0.1
_NOISY = 2
_CLEAR_CHANCE, _CLEAR_LEAD, _PEGGING_RANGE = 0.06, 6, 6
_DECIDED, _SKUNK_RACE, LIKELY_SKUNK = 0.02, 0.1, 0.05
# Each side is given a fifteen's points, to see which side's are worth more.
_TRIAL_POINTS, _CLEAR_GAP = 2, 0.001


class Decision:
    """Advice, and the verdicts on each option, share one of these so that nothing is done twice."""

    def __init__(self, engine: Engine, view: View, stakes: Stakes) -> None:
        assert view.seat is not None
        self._engine, self.view, self.stakes = engine, view, stakes
        self.analysis = engine.analyse(view, stakes)
        self.lookahead = Lookahead(engine, view)
        self.side = view.rules.side_of(view.seat)
        self.need, self.their_need = needs(view)

    @property
    def is_estimate(self) -> bool:
        """Whether the figures come from sampled deals, with no chance of winning."""
        return self.analysis.best.win is None

    @property
    def is_decided(self) -> bool:
        """Whether the game is all but won or lost, whichever option is chosen."""
        win, worst = self.analysis.best.win, self.analysis.options[-1]
        is_idle = self.analysis.loss(worst.action) < _NOISY * SAME_CHANCE
        return win is not None and min(win, 1 - win) < _DECIDED and is_idle

    @property
    def lead(self) -> Lead:
        """By the chance of winning or, where that is not known, by the pegs."""
        win, rules = self.analysis.best.win, self.view.rules
        if win is not None:
            return _lead(win - 0.5, _CLEAR_CHANCE)
        if len(set(rules.targets)) > 1:
            return "level"
        margin = self.their_need - self.need
        return _lead(-margin if rules.finisher_loses else margin, _CLEAR_LEAD)

    def to_skunk_line(self, side: int) -> int | None:
        """The holes that a side lacks, if some option may see it skunked, and that would count."""
        options = self.analysis.options
        chance = max((o.skunked if side == self.side else o.skunk) or 0 for o in options)
        if chance < LIKELY_SKUNK or not self.stakes.skunk_counts(1 - side):
            return None
        return self.view.rules.skunk_lines[0] - self.view.scores[side]

    @cached_property
    def skunk_race(self) -> tuple[int, int] | None:
        """Both needs, once the game is so lopsided that the loser's finish is the skunk line."""
        win = self.analysis.best.win
        if win is not None and win < _SKUNK_RACE and (own := self.to_skunk_line(self.side)):
            return own, self.their_need
        if win is not None and win > 1 - _SKUNK_RACE and (far := self.to_skunk_line(1 - self.side)):
            return self.need, far
        return None

    @cached_property
    def race(self) -> Race | None:
        if self.is_estimate or (self.is_decided and not self.skunk_race):
            return None
        goals = self.skunk_race or (self.need, self.their_need)
        return race_to(self._engine, self.view, self.analysis.best, *goals)

    @cached_property
    def stance_by_holes(self) -> Stance:
        """What the lesson says. No reason may go against it."""
        if not self.is_estimate:
            return self.race.stance if self.race else "balance"
        if not self.view.rules.is_standard:
            return "balance"
        short = short_after_hand(self.view)
        if short is not None and short <= _PEGGING_RANGE:
            return "attack" if short > 0 else "defend"
        by_lead: dict[Lead, Stance] = {"ahead": "defend", "level": "balance", "behind": "attack"}
        return by_lead[self.lead]

    @cached_property
    def stance(self) -> Stance:
        """The lesson's, if the engine bears it out with these cards. That costs two analyses."""
        if self.is_estimate or self.stance_by_holes == "balance":
            return self.stance_by_holes
        now = self.analysis.best.worth
        gained = self._worth_after_pegging(self.side) - now
        lost = now - self._worth_after_pegging(1 - self.side)
        margin = gained - lost if self.stance_by_holes == "attack" else lost - gained
        return self.stance_by_holes if margin > _CLEAR_GAP else "balance"

    def _worth_after_pegging(self, side: int) -> float:
        board, now = self.view.board.peg(side, _TRIAL_POINTS), self.analysis.best.worth
        if board.winner is not None:
            return max(now, 1) if side == self.side else min(now, 0)
        return self._engine.analyse(replace(self.view, board=board), self.stakes).best.worth


def needs(view: View) -> tuple[int, int]:
    """The holes that this side has left, and that the nearest other side has."""
    assert view.seat is not None
    left = list(view.board.needs)
    return left.pop(view.rules.side_of(view.seat)), min(left)


def counts_first(view: View) -> bool:
    assert view.dealer is not None
    return view.rules.seats_after(view.dealer)[0] == view.seat


def short_after_hand(view: View) -> int | None:
    """In the play, how far from the finish the hand that is counted first will leave its side."""
    if view.starter is None or not counts_first(view):
        return None
    return needs(view)[0] - hand_points(view.keep, view.starter)


def _lead(margin: float, clear: float) -> Lead:
    return "ahead" if margin >= clear else "behind" if margin <= -clear else "level"


def cards_of(move: Discard | Play) -> Cards:
    return move.cards if isinstance(move, Discard) else (move.card,)


def as_good(best: Option, option: Option) -> bool:
    """Whether an option is the best one's equal in practice, as far as the engine can tell."""
    gap, same = best.worth - option.worth, SAME_POINTS if best.win is None else SAME_CHANCE
    # The noise can be wide, and a wide gap is no evidence of equality.
    return gap <= same or gap <= min(_NOISY * same, 2 * max(best.error, option.error))
