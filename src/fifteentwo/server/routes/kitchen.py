"""With real cards. The page keeps what was tapped, and nothing is stored here."""

from fastapi import APIRouter
from pydantic import BaseModel

from fifteentwo.cards import Card
from fifteentwo.narration import count_aloud, near_misses
from fifteentwo.scoring import total
from fifteentwo.server.http.deps import Reader
from fifteentwo.server.routes.kitchen_tally import FiveCards, Tally, TappedGame, tally

router = APIRouter(prefix="/api")


class SpokenCall(BaseModel):
    text: str
    cards: list[str]
    total: int


class SpokenCount(BaseModel):
    points: int
    calls: list[SpokenCall]
    notes: list[str]


@router.post("/kitchen/board")
def board(game: TappedGame) -> Tally:
    """The pegs, the dealer and the match score after a list of taps."""
    return tally(game)


@router.post("/kitchen/count")
def count(five: FiveCards, t: Reader) -> SpokenCount:
    """Four cards and the starter, counted aloud."""
    items = five.items()
    calls = count_aloud(items, t)
    notes = near_misses(tuple(map(Card, five.cards)), Card(five.starter), items, t)
    return SpokenCount(
        points=total(items),
        calls=[SpokenCall(**call.as_json()) for call in calls],
        notes=list(notes),
    )
