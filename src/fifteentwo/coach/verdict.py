"""Advice before a choice, and the verdict after it. Both see only the seat's view."""

from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from fifteentwo.coach import reasons
from fifteentwo.coach.board_advice import BoardAdvice, board_advice
from fifteentwo.coach.reasons import Reason
from fifteentwo.coach.reasons.score import URGES
from fifteentwo.engine import Analysis, Option, analyse
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.coach import Grade, Theme
from fifteentwo.rules import Discard, Game, Move, Play, View

GRADES: tuple[Grade, ...] = get_args(Grade)
SOUND: tuple[Grade, ...] = ("best", "good")
GRADE_NAMES: dict[Grade, Phrase] = {
    "best": Phrase("Best"),
    "good": Phrase("Good"),
    "inaccuracy": Phrase("Inaccuracy"),
    "mistake": Phrase("Mistake"),
    "blunder": Phrase("Blunder"),
}
# The least loss for an inaccuracy, a mistake and a blunder; docs/coach.md says how they were set.
CHANCE_THRESHOLDS = (0.006, 0.02, 0.05)
POINT_THRESHOLDS = (0.3, 1.0, 2.5)


@dataclass(frozen=True)
class Advice:
    """Every option of one decision, and what to say of the best."""

    view: View
    analysis: Analysis

    @property
    def options(self) -> tuple[Option, ...]:
        return self.analysis.options

    @property
    def best(self) -> Option:
        return self.analysis.best

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        return reasons.for_choice(self.view, self.analysis, self.best)

    @cached_property
    def board_advice(self) -> BoardAdvice:
        urged = next((URGES[each.kind] for each in self.reasons if each.kind in URGES), None)
        return board_advice(self.view, self.best, urged)

    def verdict(self, chosen: Option) -> "Verdict":
        return Verdict(self.view, self.analysis, chosen)


@dataclass(frozen=True)
class Verdict(Advice):
    """One choice, judged."""

    chosen: Option

    @property
    def loss(self) -> float:
        """The chance of winning given up or, with three or four players, the points."""
        return self.analysis.loss(self.chosen.action)

    @property
    def grade(self) -> Grade:
        return grade(self.analysis, self.chosen)

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        sound = reasons.as_good(self.best, self.chosen)
        explain = reasons.for_choice if sound else reasons.for_error
        return explain(self.view, self.analysis, self.chosen)

    @property
    def is_real(self) -> bool:
        """False for a choice among cards of one rank, where nothing can go wrong."""
        return (
            len({reasons.cards_of(o.action)[0].rank for o in self.options}) > 1
            or not self.view.starter
        )

    @property
    def theme(self) -> Theme:
        """What the choice turned on."""
        return self.reasons[0].theme


def grade(analysis: Analysis, option: Option) -> Grade:
    loss = analysis.loss(option.action)
    if reasons.as_good(analysis.best, option):
        return "best" if loss < 1e-9 else "good"
    thresholds = POINT_THRESHOLDS if option.win is None else CHANCE_THRESHOLDS
    if reasons.within_noise(analysis.best, option):
        return "good" if loss < thresholds[1] else "inaccuracy"
    return GRADES[1 + sum(loss >= least for least in thresholds)]


def advise(view: View) -> Advice:
    return Advice(view, analyse(view))


def judge(view: View, move: Move) -> Verdict:
    analysis = analyse(view)
    if move not in view.actions:
        raise IllegalActionError("not-an-option", Phrase("That move cannot be made here."))
    return Verdict(view, analysis, analysis.option(move))


def judge_if_free(game: Game, move: object) -> Verdict | None:
    """The verdict on a discard, or on a card that was not forced."""
    if isinstance(move, Discard | Play) and len(game.legal_actions(move.seat)) > 1:
        return judge(game.view(move.seat), move)
    return None


def verdicts(game: Game, seat: int | None = None) -> list[Verdict]:
    """Every real choice in a game, or only one seat's."""
    found = (
        judge_if_free(before, action)
        for before, action, _ in game.steps()
        if isinstance(action, Move) and seat in (None, action.seat)
    )
    return [verdict for verdict in found if verdict]
