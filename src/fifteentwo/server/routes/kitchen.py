"""With real cards. The page keeps what was tapped, and nothing is stored here."""

from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import SkipValidation

from fifteentwo import scorekeeper
from fifteentwo.protocol.scorekeeper import (
    BoardChoices,
    CardsToCount,
    SpokenCount,
    Tally,
    TappedGame,
)
from fifteentwo.server.http.deps import Reader

router = APIRouter(prefix="/api")


@router.get("/kitchen/choices")
def board_choices(t: Reader) -> BoardChoices:
    """The variants and seatings that can be played, each with its empty board."""
    return scorekeeper.choices(t)


# The scorekeeper checks its requests and stops at the first fault. Pydantic would list them all,
# which takes seconds for a long list of bad items.


@router.post("/kitchen/board")
def board(game: Annotated[TappedGame, SkipValidation, Body()]) -> Tally:
    """The pegs, the dealer and the match score after a list of taps."""
    return scorekeeper.tally(game)


@router.post("/kitchen/count")
def count(cards: Annotated[CardsToCount, SkipValidation, Body()], t: Reader) -> SpokenCount:
    """A hand or a crib, and the starter, counted aloud."""
    return scorekeeper.count(cards, t)
