"""Advice before a choice, and the verdict after it. Both see only the seat's view."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import get_args

from fifteentwo.coach import reasons
from fifteentwo.coach.board_advice import describe_board
from fifteentwo.coach.decision import Decision, as_good, cards_of
from fifteentwo.coach.headers import not_chosen, stakes_of
from fifteentwo.coach.reasons import Reason
from fifteentwo.engine import Analysis, Engine, Option, Stakes
from fifteentwo.engine.stakes import PLAIN
from fifteentwo.errors import IllegalActionError
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.coach import Grade, Theme
from fifteentwo.records import Record
from fifteentwo.rules import Discard, Game, Move, Phase, Play, View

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

    decision: Decision

    @property
    def view(self) -> View:
        return self.decision.view

    @property
    def analysis(self) -> Analysis:
        return self.decision.analysis

    @property
    def options(self) -> tuple[Option, ...]:
        return self.analysis.options

    @property
    def best(self) -> Option:
        return self.analysis.best

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        return reasons.for_choice(self.decision, self.best)

    @property
    def brief(self) -> Phrase:
        """The main reason, in a few words."""
        return reasons.brief(self.reasons)

    @property
    def board_advice(self) -> tuple[Phrase, ...]:
        """How the game stands, and whether to attack or defend."""
        return describe_board(self.decision)

    def verdict(self, chosen: Option) -> "Verdict":
        return Verdict(self.decision, chosen)


@dataclass(frozen=True)
class Verdict(Advice):
    """One choice, judged."""

    chosen: Option

    @property
    def loss(self) -> float:
        """The cost of the choice: a share of a win or, where figures are estimates, points."""
        return self.analysis.loss(self.chosen.action)

    @property
    def grade(self) -> Grade:
        return grade(self.analysis, self.chosen)

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        explain = reasons.for_choice if as_good(self.best, self.chosen) else reasons.for_error
        return explain(self.decision, self.chosen)

    @property
    def is_real(self) -> bool:
        """False for a choice among cards of one rank, where nothing can go wrong."""
        ranks = {cards_of(option.action)[0].rank for option in self.options}
        return len(ranks) > 1 or self.view.phase is Phase.DISCARD

    @property
    def is_obvious(self) -> bool:
        """A sound choice that anybody would have made, which needs no reason."""
        return self.grade in SOUND and reasons.is_obvious(self.decision, self.chosen)

    @property
    def theme(self) -> Theme:
        """What the choice turned on."""
        return self.reasons[0].theme


def grade(analysis: Analysis, option: Option) -> Grade:
    loss = analysis.loss(option.action)
    if as_good(analysis.best, option):
        return "best" if loss < 1e-9 else "good"
    thresholds = POINT_THRESHOLDS if option.win is None else CHANCE_THRESHOLDS
    return GRADES[1 + sum(loss >= least for least in thresholds)]


def advise(engine: Engine, view: View, stakes: Stakes = PLAIN) -> Advice:
    return Advice(Decision(engine, view, stakes))


def judge(engine: Engine, view: View, move: Move, stakes: Stakes = PLAIN) -> Verdict:
    advice = advise(engine, view, stakes)
    if move not in view.actions:
        raise IllegalActionError("not-an-option", Phrase("That move cannot be made here."))
    return advice.verdict(advice.analysis.option(move))


def judge_if_free(
    engine: Engine, game: Game, move: object, stakes: Stakes = PLAIN
) -> Verdict | None:
    """The verdict on a discard, or on a card that was not forced, if the seat's cards are known."""
    if not isinstance(move, Discard | Play) or len(game.legal_actions(move.seat)) < 2:
        return None
    view = game.view(move.seat)
    if game.is_known(move.seat):
        return judge(engine, view, move, stakes)
    if isinstance(move, Play) and game.keep_is_known(move.seat):
        return judge(engine, replace(view, discards=()), move, stakes)
    return None


def verdicts(
    engine: Engine, game: Game, seat: int | None = None, stakes: Stakes = PLAIN
) -> list[Verdict]:
    """Every choice in a game that was not forced, or only one seat's."""
    found = (
        judge_if_free(engine, before, action, stakes)
        for before, action, _ in game.steps()
        if isinstance(action, Move) and seat in (None, action.seat)
    )
    return [verdict for verdict in found if verdict]


def record_verdicts(engine: Engine, record: Record, seat: int | None = None) -> list[Verdict]:
    """The same for a record, at its own stakes, and without the moves that nobody chose."""
    stakes, skipped = stakes_of(record), not_chosen(record)
    found = (
        judge_if_free(engine, before, action, stakes)
        for place, (before, action, _) in enumerate(record.game.steps())
        if isinstance(action, Move) and seat in (None, action.seat) and place not in skipped
    )
    return [verdict for verdict in found if verdict]


def cost_of_choices(judged: Iterable[Verdict]) -> float:
    """Every loss added up, those of sound choices too."""
    return sum((verdict.loss for verdict in judged), 0.0)
