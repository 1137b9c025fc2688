"""Advice and verdicts as JSON, in one reader's language."""

from typing import Any

from fifteentwo.cards import codes, without
from fifteentwo.coach.position_query import write_position
from fifteentwo.coach.reasons import as_good, cards_of
from fifteentwo.coach.reasons.keep import by_starter
from fifteentwo.coach.verdict import Advice, Verdict, grade
from fifteentwo.engine import Option
from fifteentwo.i18n import Translator
from fifteentwo.rules import Phase

Json = dict[str, Any]


def advice_json(advice: Advice, t: Translator, *, explained: bool = True) -> Json:
    """If ``explained``, every option comes with reasons of its own and its spread of scores."""
    view, standing = advice.view, advice.standing
    assert view.dealer is not None
    seat = advice.best.action.seat
    side = view.rules.side_of(seat)
    return {
        "kind": view.phase.value,
        "seat": seat + 1,
        "hand": codes(view.hand),
        "starter": str(view.starter) if view.starter else None,
        "earlier": codes(card for _, card in view.plays[: len(view.plays) - len(view.pile)]),
        "pile": codes(view.pile),
        "count": view.count,
        "scores": [*view.scores[side:], *view.scores[:side]],
        "own_crib": side == view.rules.side_of(view.dealer),
        "best": codes(cards_of(advice.best.action)),
        "reasons": [t(reason.phrase) for reason in advice.reasons],
        "standing": {
            "place": standing.place,
            "stance": standing.stance,
            "text": " ".join(map(t, standing.phrases)),
        },
        "options": [
            _figures(advice, option) | (_explanation(advice, option, t) if explained else {})
            for option in advice.options
        ],
        "position": write_position(view) if view.rules.players == 2 else None,
    }


def verdict_json(verdict: Verdict, t: Translator, *, explained: bool = True) -> Json:
    return advice_json(verdict, t, explained=explained) | {
        "deal": verdict.view.deal,
        "chosen": codes(cards_of(verdict.chosen.action)),
        "loss": round(verdict.loss, 6),
        "grade": verdict.grade,
        "theme": verdict.theme,
    }


def _figures(advice: Advice, option: Option) -> Json:
    cards = cards_of(option.action)
    figures = ("hand", "crib", "play", "pegs", "opponent_pegs", "points", "error")
    return {
        "cards": codes(cards),
        "keep": codes(without(advice.view.hand, cards)),
        **{name: round(getattr(option, name), 4) for name in figures},
        "win": None if option.win is None else round(option.win, 6),
        "loss": round(advice.analysis.loss(option.action), 6),
        "grade": grade(advice.analysis, option),
        "as_good": as_good(advice.best, option),
    }


def _explanation(advice: Advice, option: Option, t: Translator) -> Json:
    reasons = Verdict(advice.view, advice.analysis, option).reasons
    return {"reasons": [t(reason.phrase) for reason in reasons], "spread": _spread(advice, option)}


def _spread(advice: Advice, option: Option) -> list[Json]:
    """For a discard, each score that the keep can make and the starters that make it."""
    view = advice.view
    if view.phase is not Phase.DISCARD:
        return []
    scores = by_starter(without(view.hand, cards_of(option.action)), view.unseen)
    return [
        {"score": score, "starters": codes(card for card in scores if scores[card] == score)}
        for score in sorted(set(scores.values()))
    ]
