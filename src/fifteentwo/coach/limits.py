"""The longest game that is reviewed on request, since a review's cost grows with its deals."""

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Game

MAX_REVIEWED_DEALS = 25


def check_reviewable(game: Game) -> None:
    if game.deal > MAX_REVIEWED_DEALS:
        phrase = Phrase(
            "This game has {deals} deals, and at most {most} are reviewed here. The command "
            "“fifteentwo review” takes a record of any length.",
            deals=game.deal,
            most=MAX_REVIEWED_DEALS,
        )
        raise CribbageError("too-long", phrase)
