"""How the game stands on the board, and so whether to attack or defend."""

from dataclasses import replace

from fifteentwo.coach import words
from fifteentwo.engine import Engine, Option
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.coach import Lead, Stance
from fifteentwo.rules import View
from fifteentwo.scoring import score_hand, total

_CLEAR_CHANCE, _CLEAR_LEAD = 0.06, 6
# Each side is given a fifteen's points, to see which side's move the chance of winning more.
_TRIAL_POINTS = 2
# To call for a stance, one side's must move it this many times as far, and this much further.
_CLEAR_RATIO, _CLEAR_GAP = 1.25, 0.005
_PEGGING_RANGE = 6

_STANCES: dict[Stance, Phrase] = {
    "attack": Phrase("Attack: points for you are worth more here than points kept from them."),
    "balance": Phrase("Play for points: yours and theirs weigh about the same here."),
    "defend": Phrase("Defend: points kept from them are worth more here than points for you."),
}
_RULES_OF_THUMB: dict[Stance, Phrase] = {
    "attack": Phrase("Take some risks to score."),
    "balance": Phrase("Play for points."),
    "defend": Phrase("Take few risks."),
}


def lead_of(view: View, best: Option) -> Lead:
    """By the chance of winning or, where that is not known, by the pegs."""
    if best.win is None:
        return _lead(_margin(view), _CLEAR_LEAD)
    return _lead(best.win - 0.5, _CLEAR_CHANCE)


def stance_of(engine: Engine, view: View, best: Option) -> Stance:
    """With two players this costs two more analyses."""
    if best.win is None:
        short = short_after_hand(view)
        if short is not None and short <= _PEGGING_RANGE:
            return "attack" if short > 0 else "defend"
        by_lead: dict[Lead, Stance] = {"ahead": "defend", "level": "balance", "behind": "attack"}
        return by_lead[lead_of(view, best)]
    seat = best.action.seat
    gained = _chance_after_pegging(engine, view, seat) - best.win
    lost = best.win - _chance_after_pegging(engine, view, 1 - seat)
    if gained > max(_CLEAR_RATIO * lost, lost + _CLEAR_GAP):
        return "attack"
    return "defend" if lost > max(_CLEAR_RATIO * gained, gained + _CLEAR_GAP) else "balance"


def needs(view: View) -> tuple[int, int]:
    """The points that this side needs to win, and that the nearest other side does."""
    assert view.seat is not None
    left = [view.rules.target - score for score in view.scores]
    return left.pop(view.rules.side_of(view.seat)), min(left)


def counts_first(view: View) -> bool:
    assert view.dealer is not None
    return view.rules.seats_after(view.dealer)[0] == view.seat


def short_after_hand(view: View) -> int | None:
    """In the play, how far from the finish the hand that is counted first will leave its side."""
    if view.starter is None or not counts_first(view):
        return None
    return needs(view)[0] - total(score_hand(view.keep, view.starter))


def describe_lead(view: View, best: Option) -> Phrase:
    if best.win is None:
        if not (margin := _margin(view)):
            return Phrase("You share the lead.")
        if margin > 0:
            return Phrase("You lead by {gap}.", gap=words.points(margin))
        return Phrase("You trail the leader by {gap}.", gap=words.points(-margin))
    seat = best.action.seat
    outlooks = {
        "ahead": Phrase("the odds are with you"),
        "level": Phrase("it is close"),
        "behind": Phrase("the odds are against you"),
    }
    return Phrase(
        "At {own} to {theirs}, with these cards and {crib}, {outlook}: {odds}% to win.",
        own=view.scores[seat],
        theirs=view.scores[1 - seat],
        crib=Phrase("your crib") if view.dealer == seat else Phrase("their crib"),
        outlook=outlooks[lead_of(view, best)],
        odds=words.percent(best.win),
    )


def describe_stance(stance: Stance, best: Option) -> Phrase:
    return (_RULES_OF_THUMB if best.win is None else _STANCES)[stance]


def _margin(view: View) -> int:
    need, their_need = needs(view)
    return their_need - need


def _lead(margin: float, clear: float) -> Lead:
    return "ahead" if margin >= clear else "behind" if margin <= -clear else "level"


def _chance_after_pegging(engine: Engine, view: View, side: int) -> float:
    board = view.board.peg(side, _TRIAL_POINTS)
    if board.winner is not None:
        return float(side == view.seat)
    win = engine.analyse(replace(view, board=board)).best.win
    assert win is not None
    return win
