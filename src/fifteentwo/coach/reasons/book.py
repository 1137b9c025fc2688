"""The rules that every book teaches for the standard game, for when the best move breaks one."""

from collections.abc import Callable
from typing import NamedTuple

from fifteentwo.coach import words
from fifteentwo.coach.decision import Decision, cards_of
from fifteentwo.coach.reasons import pegging
from fifteentwo.coach.reasons.contrast import Contrast, Reason
from fifteentwo.coach.reasons.rivals import immediate_points
from fifteentwo.engine import Option
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Phase, View

_FIVE, _TEN_SHORT_OF_31 = 5, 21
# A hand of random cards holds a ten-card far more often than this.
_UNLIKELY = 0.35


class BrokenRule(NamedTuple):
    """``rival`` is the best option that keeps the rule."""

    phrase: Phrase
    rival: Option

    def preface(self, reason: Reason) -> Reason:
        return Reason("book", reason.theme, self.phrase)


def _gives_a_five(view: View, option: Option) -> bool:
    is_gift = view.phase is Phase.DISCARD and not view.own_crib
    return is_gift and any(card.value == _FIVE for card in cards_of(option.action))


def _makes_count(view: View, option: Option, count: int) -> bool:
    """Without scoring, and while somebody could answer."""
    return (
        view.phase is Phase.PLAY
        and view.count + cards_of(option.action)[0].value == count
        and sum(view.held) > len(view.hand)
        and not view.gone
        and not immediate_points(view, option)
    )


def _scores_nothing(view: View, option: Option) -> bool:
    return view.phase is Phase.PLAY and not immediate_points(view, option)


_RULES: tuple[tuple[Phrase, Callable[[View, Option], bool]], ...] = (
    (Phrase("The book says to take the points, but this is an exception."), _scores_nothing),
    (Phrase("The book says never to give them a 5, but this is an exception."), _gives_a_five),
    (
        Phrase("The book says never to lead a 5, but this is an exception."),
        lambda view, option: not view.pile and _makes_count(view, option, _FIVE),
    ),
    (
        Phrase("The book says never to make the count 5 or 21, but this is an exception."),
        lambda view, option: any(_makes_count(view, option, n) for n in (_FIVE, _TEN_SHORT_OF_31)),
    ),
)


def broken_rule(
    decision: Decision, option: Option, rival: Option | None = None
) -> BrokenRule | None:
    """A rule that this option breaks and the rival keeps or, with no rival, some option keeps."""
    view, others = decision.view, [rival] if rival else decision.analysis.options
    for phrase, breaks in _RULES if view.rules.is_standard else ():
        if breaks(view, option) and (kept := [o for o in others if not breaks(view, o)]):
            return BrokenRule(phrase, kept[0])
    return None


def excuses(contrast: Contrast) -> list[Reason]:
    """Why a card that invites a ten-card costs less than the book fears."""
    view, lookahead = contrast.view, contrast.lookahead
    if not any(_makes_count(view, contrast.better, n) for n in (_FIVE, _TEN_SHORT_OF_31)):
        return []
    if lookahead.replier is None:
        return []
    card, odds = contrast.laid[0], lookahead.holdings.any_of(words.TEN_CARDS)
    if odds < _UNLIKELY:
        phrase = Phrase(
            "Here they hold a card worth ten only {odds}% of the time.", odds=words.percent(odds)
        )
        return [Reason("few-tens", "safety", phrase)]
    if not view.pile and any(other.value == card.value for other in contrast.kept[0]):
        phrase = Phrase("You hold more than one 5, so you may have to lead one later anyway.")
        return [Reason("two-fives", "safety", phrase)]
    answer = pegging.best_answer(contrast, 0.0)
    return [answer] if answer else []
