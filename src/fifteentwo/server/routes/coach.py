"""Teach me, the analysis of any position, and reviews."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field, StrictInt

from fifteentwo.protocol.coach import Advice
from fifteentwo.protocol.entry import Entry
from fifteentwo.protocol.review import PositionAdvice, Review
from fifteentwo.server.http.deps import AnalysisQueue, Caller, Reader, ReviewQueue, TheApp

router = APIRouter(prefix="/api", tags=["coach"])

Seat = Annotated[int | None, Query(description="The seat to review, from 1.")]
OwnSeat = Annotated[int | None, Query(description="The seat that is called “you”, from 1.")]

_RECORD_BODY = {
    "requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}
}


class Position(BaseModel):
    """A position. Cards are in English letters or symbols, unless ``typed`` is set."""

    hand: str = Field(
        description="The cards dealt; in the play, those kept or those still held will do.",
        examples=["5H-5C-6D-7S-JC-KD"],
    )
    part: str = Field("", description="“play” asks for a lead with no throw or starter known.")
    crib: str = Field("theirs", description="“mine” or “theirs”.")
    me: str = "0"
    them: str = "0"
    target: str = ""
    variant: str = ""
    scoring: str = Field("plain", description="“plain”, “skunks” or “tournament”.")
    needs: str = Field("", description="In a match, the game points that each lacks, as in 3-2.")
    thrown: str = ""
    starter: str = ""
    play: str = Field("", description="Every card laid so far, in order.")
    seat: str = Field("", description="With three players: the seat that chooses.")
    dealer: str = Field("", description="With three players: the dealer's seat.")
    by: str = Field("", description="With three players: each laid card's seat, as in 2-3-1.")
    typed: bool = Field(False, description="Read the cards as typed in the reader's language.")


class Taps(BaseModel):
    """A game for two as it was tapped. Seat 1 is the caller's."""

    variant: str | None = None
    target: StrictInt | None = None
    scoring: str | None = None
    dealer: StrictInt | None = None
    scores: str | None = Field(None, description="Where it began, if not at the start: 95-110.")
    opponent: str | None = None
    deals: list[list[str]] = Field([], examples=[[["5H", "5C", "6D"]]])


@router.post("/entry")
def entry(body: Taps, t: Reader, app: TheApp) -> Entry:
    """What to tap next, the deals so far, and their record."""
    return app.coaching.entry(body.model_dump(), t)


@router.get("/tables/{table}/advice")
async def advice(
    table: str, caller: Caller, t: Reader, app: TheApp, queue: AnalysisQueue
) -> Advice:
    """Teach me: the best choice for the caller's seat, why, and every option with its figures."""
    return await queue.call(app.coaching.advice, table, caller, t)


@router.get("/analysis")
async def analysis(
    position: Annotated[Position, Query()], t: Reader, app: TheApp, queue: AnalysisQueue
) -> PositionAdvice:
    """The same for any position."""
    fields = position.model_dump(exclude={"typed"})
    return await queue.call(app.coaching.analysis, fields, position.typed, t)


@router.get("/tables/{table}/review")
async def table_review(
    table: str,
    caller: Caller,
    t: Reader,
    app: TheApp,
    queue: ReviewQueue,
    game: int | None = None,
    seat: Seat = None,
) -> Review:
    """The review of a finished game: the latest, unless ``game`` gives its number."""
    return await queue.call(app.coaching.table_review, table, caller, game, seat, t)


@router.post("/review", openapi_extra=_RECORD_BODY)
async def record_review(
    request: Request,
    t: Reader,
    app: TheApp,
    queue: ReviewQueue,
    seat: Seat = None,
    own_seat: OwnSeat = None,
) -> Review:
    """The review of the game record that is the body."""
    return await queue.call(app.coaching.review, await request.body(), seat, own_seat, t)


@router.post("/review/report", response_class=HTMLResponse, openapi_extra=_RECORD_BODY)
async def report(
    request: Request,
    t: Reader,
    app: TheApp,
    queue: ReviewQueue,
    seat: Seat = None,
    own_seat: OwnSeat = None,
) -> HTMLResponse:
    """The same as one self-contained page, to be saved."""
    page = await queue.call(app.coaching.report, await request.body(), seat, own_seat, t)
    return HTMLResponse(page, headers={"Content-Disposition": 'attachment; filename="review.html"'})
