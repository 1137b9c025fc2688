"""The daily deal as JSON, in one reader's language."""

from collections.abc import Sequence
from datetime import date

from fifteentwo.cards import codes
from fifteentwo.coach import GRADES, Verdict, cost_of_choices
from fifteentwo.coach.decision import cards_of
from fifteentwo.coach.position_query import write_position
from fifteentwo.coach.rating import PARTS, performance
from fifteentwo.i18n import Translator
from fifteentwo.protocol import daily as protocol
from fifteentwo.rules import Phase
from fifteentwo.school.choices import exercise_json
from fifteentwo.school.daily import PLAYER, PlayedDeal
from fifteentwo.school.levels import rating_json

# By grade.
_SQUARES = "🟩🟩🟨🟧🟥"


def day_json(
    day: date, deals: Sequence[PlayedDeal], streak: int, t: Translator
) -> protocol.DailyDeal:
    """``streak`` includes the day if these deals finish it."""
    question = next(
        (_question(n, deal, t) for n, deal in enumerate(deals, 1) if deal.asks is not None), None
    )
    return {
        "day": day.isoformat(),
        "deals": [_deal(deal) for deal in deals],
        "question": question,
        "streak": streak,
        "score": None if question else _score(day, deals, streak, t),
    }


def _question(number: int, deal: PlayedDeal, t: Translator) -> protocol.DailyQuestion:
    assert deal.asks is not None
    exercise = exercise_json(write_position(deal.asks), t)
    return {"deal": number, "turn": len(deal.verdicts), "exercise": exercise}


def _deal(deal: PlayedDeal) -> protocol.DailyHand:
    game = deal.game
    points = [now - before for now, before in zip(game.scores, game.first_scores, strict=True)]
    return {
        "choices": [_choice(verdict) for verdict in deal.verdicts],
        "plays": [{"own": laid.seat == PLAYER, "card": str(laid.card)} for laid in deal.laid],
        "points": None if deal.asks else points,
    }


def _choice(verdict: Verdict) -> protocol.DailyChoice:
    return {
        "kind": "discard" if verdict.view.phase is Phase.DISCARD else "play",
        "chosen": codes(cards_of(verdict.chosen.action)),
        "grade": verdict.grade,
        "loss": round(verdict.loss, 6),
        "position": write_position(verdict.view),
    }


def _score(
    day: date, deals: Sequence[PlayedDeal], streak: int, t: Translator
) -> protocol.DailyScore:
    judged = [verdict for deal in deals for verdict in deal.verdicts]
    cost, rating = cost_of_choices(judged), performance(judged)
    assert rating is not None
    squares = " ".join("".join(_square(deal, part) for part in PARTS) for deal in deals)
    line = t(
        "fifteentwo, daily deal {day}: {squares} Errors cost {cost:.1%}.",
        day=day.isoformat(),
        squares=squares,
        cost=cost,
    )
    return {
        "cost": round(cost, 6),
        "rating": rating_json(rating, t),
        "share": f"{line} 🔥{streak}" if streak > 1 else line,
    }


def _square(deal: PlayedDeal, part: str) -> str:
    """One for the discard and one for all the play, so that not even their number tells a card."""
    grades = [GRADES.index(v.grade) for v in deal.verdicts if v.view.phase is Phase(part)]
    return _SQUARES[max(grades, default=0)]
