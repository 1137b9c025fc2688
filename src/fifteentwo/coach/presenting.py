"""A review put into one reader's words, as plain data for the page, the terminal and the report."""

from collections.abc import Sequence

from fifteentwo.cards import codes
from fifteentwo.coach import deal_text, overview
from fifteentwo.coach.board_chart import board_chart
from fifteentwo.coach.moments import OPENERS, Moment
from fifteentwo.coach.reader import Reader
from fifteentwo.coach.reviewing import DealReview, Review
from fifteentwo.coach.to_json import verdict_json
from fifteentwo.coach.verdict import SOUND, Verdict
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.narration import find_near_misses, narrate
from fifteentwo.protocol import coach as protocol
from fifteentwo.rules import CountEnded, Dealt, Discarded, Event, Pegged, Shown
from fifteentwo.scoring import score_hand


def present(
    review: Review,
    names: Sequence[str],
    t: Translator,
    seat: int | None = None,
    own_seat: int | None = None,
) -> protocol.ReviewText:
    """The figures, the reasons and the costliest choices are those of ``seat``.

    That seat is called "you", unless the reader is known to have sat in ``own_seat``.
    """
    reader = Reader(review.rules, names, t, seat, seat if own_seat is None else own_seat)
    scores, steps = review.record.game.first_scores, []
    for moment in review.moments:
        pegs = (event.board.scores for event in moment.events[::-1] if isinstance(event, Pegged))
        scores = next(pegs, scores)
        steps.append(_step(moment, scores, reader.at(moment)))
    return {
        "side": reader.side + 1,
        "unit": review.unit,
        "result": overview.result(review, reader),
        "summary": overview.summary(review, reader),
        "turning_points": overview.turning_points(review, reader),
        "costliest": review.costliest(seat),
        "performance": overview.performances(review, reader),
        "chart": _chart_title(review, reader),
        "board": board_chart(review, reader),
        "breakdown": overview.breakdown(review.account(reader.side), reader),
        "sides": [_side(review, reader, side) for side in range(review.rules.sides)],
        "deals": [_deal(review, reader, deal) for deal in review.deals],
        "steps": steps,
    }


def _side(review: Review, reader: Reader, side: int) -> protocol.Side:
    found = review.side(side)
    return {
        "name": reader.side_name(side),
        "deals": found.deals,
        "starters": found.starters,
        "loss": found.loss,
        "grades": found.grades,
    }


def _chart_title(review: Review, reader: Reader) -> str:
    if review.unit == "chance":
        you, other = Phrase("Your chance of winning"), Phrase("{name}'s chance of winning")
    else:
        you, other = Phrase("Your lead in points"), Phrase("The lead of {name}, in points")
    return reader.of_side(reader.side, you, other)


def _deal(review: Review, reader: Reader, deal: DealReview) -> protocol.Deal:
    after = deal.moments[-1].changes[-1].game
    return {
        "number": deal.number,
        "dealer": deal.dealer + 1,
        "points": [
            {"play": n["play"], "hand": n["hand"], "crib": n["crib"], "muggins": n["muggins"]}
            for n in deal.points(review.rules)
        ],
        "scores": [after.scores[side] for side in reader.sides],
        "lines": deal_text.deal_lines(deal, reader),
        "summary": deal_text.deal_summary(review, reader, deal),
    }


def _step(moment: Moment, scores: tuple[int, ...], reader: Reader) -> protocol.ReviewStep:
    opening, chance = moment.opening, moment.chance
    verdict = moment.verdict if moment.verdict and moment.verdict.is_real else None
    said = [_say(event, moment, reader) for event in moment.events]
    dealt = opening.hands if isinstance(opening, Dealt) else ()
    return {
        "deal": moment.deal,
        "kind": OPENERS[type(opening)],
        "actions": len(moment.game.history),
        "hands": [[str(card) for card in hand if card is not None] for hand in dealt],
        "unseen": codes(moment.game.unknown),
        "text": " ".join(filter(None, said)),
        "move": deal_text.move_text(moment, reader) if verdict else "",
        "story": [*_near_misses(moment, reader), *deal_text.story(moment, reader)],
        "aside": _aside(verdict, reader),
        "scores": list(scores),
        "lead": _lead(scores, reader),
        "chance": None if chance is None else round(1 - chance if reader.side else chance, 4),
        "verdict": _verdict(verdict, reader) if verdict else None,
    }


def _lead(scores: tuple[int, ...], reader: Reader) -> int:
    """Over the best of the others. Where targets differ, each score is scaled to the reader's."""
    rules, own = reader.rules, reader.side
    scaled = [score * rules.targets[own] / rules.targets[side] for side, score in enumerate(scores)]
    lead = round(scaled.pop(own) - max(scaled))
    return -lead if rules.finisher_loses else lead


def _verdict(verdict: Verdict, reader: Reader) -> protocol.Verdict:
    """Only the reader's errors can be tried again, so only they need a reason for every option."""
    has_reasons = deal_text.needs_reasons(verdict, reader)
    sent = verdict_json(verdict, reader.t, explained=has_reasons and verdict.grade not in SOUND)
    if not has_reasons:
        sent["reasons"] = []
    return sent


def _aside(verdict: Verdict | None, reader: Reader) -> str:
    """Reasons speak to whoever chose, which must be said where "you" is someone else."""
    if not (verdict and deal_text.needs_reasons(verdict, reader)):
        return ""
    chooser = verdict.chosen.action.seat
    return (
        "" if reader.you in (None, chooser) else reader.t("To {name}:", name=reader.names[chooser])
    )


def _near_misses(moment: Moment, reader: Reader) -> list[str]:
    """Only for a crib: in every hand they would be too many."""
    event = moment.opening
    if not (isinstance(event, Shown) and event.crib) or event.unknown:
        return []
    kinds = ("run", "flush", "nobs") if moment.game.suited else ("run",)
    items = score_hand(event.cards, event.starter, crib=True)
    misses = find_near_misses(event.cards, event.starter, items, reader.t)
    return [miss.text for miss in misses if miss.kind in kinds]


def _say(event: Event, moment: Moment, reader: Reader) -> str:
    if isinstance(event, Discarded):
        return deal_text.discard_text(moment, reader)
    if isinstance(event, CountEnded):
        return ""
    return narrate(event, reader.names, reader.t, seat=reader.you, suited=moment.game.suited).text
