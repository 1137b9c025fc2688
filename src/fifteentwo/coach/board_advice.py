"""How the game stands on the board, and so whether to attack or defend."""

from dataclasses import dataclass

from fifteentwo.coach import chances, words
from fifteentwo.engine import Option
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.coach import Lead, Stance
from fifteentwo.rules import View

_CLEAR_CHANCE, _CLEAR_LEAD = 0.06, 6
# One side's points must be worth this many times the other's to call for a stance.
_CLEAR_TILT = 1.2
_NUDGE = 3
_MEAN_HAND, _IN_PEGGING_RANGE = 8, 6

_STANCES: dict[Stance, Phrase] = {
    "attack": Phrase("Attack: a point for you is worth more here than one kept from them."),
    "balance": Phrase("Play for points: yours and theirs weigh about the same here."),
    "defend": Phrase("Defend: a point kept from them is worth more here than one for you."),
}


@dataclass(frozen=True, slots=True)
class BoardAdvice:
    lead: Lead
    stance: Stance
    phrases: tuple[Phrase, ...]


def board_advice(view: View, best: Option, urged: Stance | None = None) -> BoardAdvice:
    """A stance ``urged`` by a reason stands, since that comes from searching these cards."""
    scores = list(view.scores)
    own = scores.pop(view.rules.side_of(best.action.seat))
    if best.win is None:
        usual = _by_holes(own - max(scores))
        if urged and urged != usual.stance:
            return BoardAdvice(usual.lead, urged, (_STANCES[urged],))
        return usual
    lead = lead_of(best.win)
    crib = Phrase("your crib") if view.dealer == view.seat else Phrase("their crib")
    values = {"own": own, "theirs": scores[0], "crib": crib, "odds": words.percent(best.win)}
    told = {
        "ahead": Phrase(
            "At {own} to {theirs}, with these cards and {crib}, you are ahead: {odds}% to win.",
            **values,
        ),
        "level": Phrase(
            "At {own} to {theirs}, with these cards and {crib}, it is close: {odds}% to win.",
            **values,
        ),
        "behind": Phrase(
            "At {own} to {theirs}, with these cards and {crib}, you are behind: {odds}% to win.",
            **values,
        ),
    }
    stance = urged or _stance(view, best, own, scores[0])
    return BoardAdvice(lead, stance, (told[lead], _STANCES[stance]))


def lead_of(win: float) -> Lead:
    return _lead(win - 0.5, _CLEAR_CHANCE)


def _lead(margin: float, clear: float) -> Lead:
    return "ahead" if margin >= clear else "behind" if margin <= -clear else "level"


def _stance(view: View, best: Option, own: int, theirs: int) -> Stance:
    """Compare what a few holes more are worth to each side, where this deal should leave them."""
    dealer, target = view.dealer == view.seat, view.rules.target
    own_end = own + best.pegs + best.hand + best.crib * dealer
    their_end = theirs + best.opponent_pegs + _MEAN_HAND + best.crib * (not dealer)
    if max(own_end, their_end) >= target - _NUDGE:
        return _last_deal_stance(target - own, own_end - target, their_end - target, dealer)

    def chance(more: int, their_more: int) -> float:
        ends = [(round(own_end) + more, round(their_end) + their_more + n) for n in range(-4, 5, 2)]
        holes = [tuple(min(max(hole, 0), target - 1) for hole in end) for end in ends]
        return sum(chances.before_deal(scores, not dealer, target) for scores in holes)

    gained, saved = chance(_NUDGE, 0) - chance(-_NUDGE, 0), chance(0, -_NUDGE) - chance(0, _NUDGE)
    if gained > _CLEAR_TILT * saved:
        return "attack"
    return "defend" if saved > _CLEAR_TILT * gained else "balance"


def _last_deal_stance(need: int, spare: float, their_spare: float, dealer: bool) -> Stance:
    """``spare`` is how far past the finish a side should get. The pone's hand is counted first."""
    if dealer:
        pegs_must_win = need <= _IN_PEGGING_RANGE or their_spare > _MEAN_HAND
        hands_in_doubt = their_spare < -_MEAN_HAND and spare < _MEAN_HAND
        return "attack" if pegs_must_win or hands_in_doubt else "defend"
    out_of_reach = spare < -_MEAN_HAND and their_spare < _MEAN_HAND
    return "defend" if spare >= _NUDGE or out_of_reach else "attack"


def _by_holes(margin: int) -> BoardAdvice:
    """With three or four players the engine knows only points, so the pegs decide."""
    lead, gap = _lead(margin, _CLEAR_LEAD), words.points(abs(margin))
    if lead == "ahead":
        told = Phrase("You lead by {gap}, so take fewer risks.", gap=gap)
        return BoardAdvice(lead, "defend", (told,))
    if lead == "behind":
        told = Phrase("You trail the leader by {gap}, so take more risks.", gap=gap)
        return BoardAdvice(lead, "attack", (told,))
    return BoardAdvice(lead, "balance", (Phrase("The game is close, so play for points."),))
