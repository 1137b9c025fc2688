"""What can be played with real cards. The page keeps this, to set out a board with no server."""

from collections.abc import Iterator

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.protocol.scorekeeper import BoardChoices, BoardSeating, BoardVariant, TappedGame
from fifteentwo.rules import VARIANTS, Variant
from fifteentwo.scorekeeper.tallying import tally

_CLOCKWISE = Phrase("Go round the table clockwise.")
# Players, teams, the name of that seating, and how to sit and deal.
_SEATINGS = (
    (2, None, Phrase("Two"), None),
    (3, None, Phrase("Three"), _CLOCKWISE),
    (
        4,
        None,
        Phrase("Four, in pairs"),
        Phrase("Go round the table clockwise. Partners sit opposite."),
    ),
    (
        5,
        None,
        Phrase("Five"),
        Phrase(
            "Go round the table clockwise. The dealer gets four cards and throws none; the others"
            " get five and throw one."
        ),
    ),
    (
        6,
        3,
        Phrase("Six, in pairs"),
        Phrase(
            "Go round the table clockwise. Partners sit opposite. The dealer and the dealer's"
            " partner get four cards and throw none; the others get five and throw one."
        ),
    ),
    (
        6,
        2,
        Phrase("Six, in threes"),
        Phrase(
            "Go round the table clockwise, with the teams in alternate seats. The dealer and one"
            " partner get four cards and throw none; the others get five and throw one."
        ),
    ),
)


def choices(t: Translator) -> BoardChoices:
    """Each variant, with the ways to seat it and an empty board for each length of game."""
    return BoardChoices(
        variants=[
            BoardVariant(
                variant=variant.name,
                name=t(variant.title),
                summary=t(variant.summary),
                seatings=list(_seatings(variant, t)),
            )
            for variant in VARIANTS.values()
        ]
    )


def _seatings(variant: Variant, t: Translator) -> Iterator[BoardSeating]:
    for players, teams, name, hint in _SEATINGS:
        game = TappedGame(variant=variant.name, players=players, teams=teams)
        try:
            boards = [tally({**game, "target": target}) for target in variant.targets]
        except CribbageError:  # The rules do not seat this variant so.
            continue
        yield BoardSeating(
            players=players,
            teams=teams,
            name=t(name),
            hint=t(hint) if hint else None,
            targets=list(variant.targets),
            boards=boards,
        )
