"""Which games count for ratings, and how one ended."""

from typing import NamedTuple

from fifteentwo.i18n import Phrase
from fifteentwo.rules import Rules
from fifteentwo.table.state import Table


class RatedResult(NamedTuple):
    """``sides`` holds the seats of the table's first game. ``places`` is by side, 0 the best."""

    table_id: str
    number: int
    variant: str
    sides: list[list[int]]
    places: list[int]


def has_ratings(rules: Rules) -> bool:
    """The model takes sides of equal players to have equal chances."""
    return not rules.has_captain


def why_unrated(table: Table) -> Phrase | None:
    """None if the game counts, as long as each seat also has a profile of its own."""
    settings = table.settings
    faults = (
        (table.practice or table.given, Phrase("Practice is not rated.")),
        (
            any(player.level for player in table.players),
            Phrase("A game with a computer is not rated."),
        ),
        (settings.shared, Phrase("A game on one device is not rated.")),
        (table.teach, Phrase("A game with Teach me is not rated.")),
        (table.same_cards, Phrase("A game on the same cards again is not rated.")),
        (not has_ratings(table.game.rules), Phrase("A game of one against two is not rated.")),
        (table.replaced, Phrase("A game in which a computer stood in is not rated.")),
        (
            table.stage == "over" and not table.game.deal,
            Phrase("A game that ended before the first deal is not rated."),
        ),
    )
    return next((phrase for applies, phrase in faults if applies), None)


def rated_result(table: Table) -> RatedResult | None:
    """For a game that has just ended. Losers share a place, above any who gave up."""
    if why_unrated(table):
        return None
    game, rules = table.game, table.game.rules
    gave_up = None if game.resigned is None else rules.side_of(game.resigned)
    sides = range(rules.sides)
    return RatedResult(
        table_id=table.id,
        number=table.number,
        variant=rules.variant,
        sides=[list(map(table.first_seat, rules.seats_of(side))) for side in sides],
        places=[(side != game.winner) + (side == gave_up) for side in sides],
    )
