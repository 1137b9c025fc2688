"""The table of chances as bands of a chart, with the par holes and a game's path."""

from fifteentwo.coach.par import contour, par_holes
from fifteentwo.coach.reader import Reader
from fifteentwo.coach.reviewing import Review
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.coach import BoardChart, BoardView

LEVELS = (0.1, 0.3, 0.5, 0.7, 0.9)


def board_chart(review: Review, reader: Reader) -> BoardChart | None:
    if review.unit != "chance" or not review.deals:
        return None
    side, deals = reader.side, review.deals
    scores = [(deal.moments[0].game.scores, deal) for deal in deals]
    you, other = Phrase("Your score"), Phrase("{name}'s score")
    return {
        "target": review.rules.target,
        "levels": list(LEVELS),
        "across": reader.of_side(side, you, other),
        "up": reader.of_side(1 - side, you, other),
        "views": [_view(review, reader, dealer) for dealer in (side, 1 - side)],
        "path": [
            {
                "deal": deal.number,
                "step": deal.first,
                "own": start[side],
                "theirs": start[1 - side],
                "view": int(deal.dealer != side),
            }
            for start, deal in scores
        ],
        "end": [review.record.game.scores[each] for each in reader.sides],
    }


def _view(review: Review, reader: Reader, dealer: int) -> BoardView:
    engine, target, deals = review.engine, review.rules.target, dealer == reader.side
    return {
        "title": reader.of_side(dealer, Phrase("When you deal"), Phrase("When {name} deals")),
        "bands": [contour(engine, target, deals, level) for level in LEVELS],
        "own_par": par_holes(engine, target, deals),
        "their_par": par_holes(engine, target, not deals),
    }
