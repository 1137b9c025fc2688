"""Teach me, the analysis of any position, and reviews."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from fifteentwo.protocol.coach import Advice
from fifteentwo.protocol.review import PositionAdvice, Review
from fifteentwo.server.http.deps import AnalysisQueue, Caller, Reader, ReviewQueue, TheApp

router = APIRouter(prefix="/api", tags=["coach"])

Seat = Annotated[int | None, Query(description="The seat to review, from 1.")]
OwnSeat = Annotated[int | None, Query(description="The seat that is called “you”, from 1.")]

_RECORD_BODY = {
    "requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}
}


class Position(BaseModel):
    """A two-player position. Cards are in English letters or symbols, unless ``typed`` is set."""

    hand: str = Field(description="The six cards dealt.", examples=["5H-5C-6D-7S-JC-KD"])
    crib: str = Field("theirs", description="“mine” or “theirs”.")
    me: str = "0"
    them: str = "0"
    target: str = "121"
    thrown: str = ""
    starter: str = ""
    play: str = Field("", description="Every card laid so far, in order.")
    typed: bool = Field(False, description="Read the cards as typed in the reader's language.")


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
