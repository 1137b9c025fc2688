"""Advice and verdicts as JSON, in one reader's language."""

from fifteentwo.cards import codes, without
from fifteentwo.coach.board_advice import describe_board
from fifteentwo.coach.decision import as_good, cards_of
from fifteentwo.coach.position_query import can_write, write_position
from fifteentwo.coach.reasons.keep import by_starter
from fifteentwo.coach.verdict import Advice, Verdict, grade
from fifteentwo.engine import Option
from fifteentwo.i18n import Translator
from fifteentwo.protocol import coach as protocol
from fifteentwo.rules import Phase


def advice_json(advice: Advice, t: Translator, *, explained: bool = True) -> protocol.Advice:
    """If ``explained``, every option comes with reasons of its own and its spread of scores."""
    view = advice.view
    seat = advice.best.action.seat
    side = view.rules.side_of(seat)
    return {
        "kind": "discard" if view.phase is Phase.DISCARD else "play",
        "seat": seat + 1,
        "hand": codes(view.hand),
        "starter": str(view.starter) if view.starter else None,
        "earlier": codes(card for _, card in view.plays[: len(view.plays) - len(view.pile)]),
        "pile": codes(view.pile),
        "count": view.count,
        "scores": [*view.scores[side:], *view.scores[:side]],
        "own_crib": view.own_crib,
        "best": codes(cards_of(advice.best.action)),
        "reasons": [t(reason.phrase) for reason in advice.reasons],
        "brief": t(advice.brief),
        "played_for": _played_for(advice),
        "points_lose": view.rules.finisher_loses,
        "board_advice": _board_json(advice, t, explained),
        "options": [_option_json(advice, option, t, explained) for option in advice.options],
        "position": write_position(view, advice.decision.stakes) if can_write(view.rules) else None,
    }


def _played_for(advice: Advice) -> protocol.PlayedFor:
    stakes = advice.decision.stakes
    if advice.decision.is_estimate or stakes.scoring == "plain":
        return "game"
    return "match" if stakes.needs else "game-points"


def verdict_json(verdict: Verdict, t: Translator, *, explained: bool = True) -> protocol.Verdict:
    return {
        **advice_json(verdict, t, explained=explained),
        "deal": verdict.view.deal,
        "chosen": codes(cards_of(verdict.chosen.action)),
        "loss": round(verdict.loss, 6),
        "grade": verdict.grade,
        "theme": verdict.theme,
    }


def _board_json(advice: Advice, t: Translator, explained: bool) -> protocol.BoardAdvice:
    phrases = describe_board(advice.decision, with_stance=explained)
    return {
        "lead": advice.decision.lead,
        "stance": advice.decision.stance if explained else None,
        "text": " ".join(map(t, phrases)),
    }


def _rounded(figure: float | None) -> float | None:
    return None if figure is None else round(figure, 6)


def _option_json(advice: Advice, option: Option, t: Translator, explained: bool) -> protocol.Option:
    view, cards = advice.view, cards_of(option.action)
    keep = without(view.hand, cards)
    sent: protocol.Option = {
        "cards": codes(cards),
        "keep": codes(keep),
        "hand": round(option.hand, 4),
        "crib": round(option.crib, 4),
        "play": round(option.play, 4),
        "pegs": round(option.pegs, 4),
        "opponent_pegs": round(option.opponent_pegs, 4),
        "points": round(option.points, 4),
        "error": round(option.error, 4),
        "win": _rounded(option.win),
        "skunk": _rounded(option.skunk),
        "skunked": _rounded(option.skunked),
        "equity": _rounded(option.equity),
        "match_win": _rounded(option.match_win),
        "loss": round(advice.analysis.loss(option.action), 6),
        "grade": grade(advice.analysis, option),
        "as_good": as_good(advice.best, option),
    }
    if explained:
        scores = by_starter(keep, view.unseen) if view.phase is Phase.DISCARD else {}
        sent["reasons"] = [t(each.phrase) for each in advice.verdict(option).reasons]
        sent["spread"] = [
            {"score": score, "starters": codes(card for card in scores if scores[card] == score)}
            for score in sorted(set(scores.values()))
        ]
    return sent
