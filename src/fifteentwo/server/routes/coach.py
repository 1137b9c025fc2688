"""Teach me, the analysis of any position, and reviews."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from fifteentwo.server.http.deps import Analyst, Finished, Reader, TeachView
from fifteentwo.server.routes import coach_jobs as jobs
from fifteentwo.server.wire import Json

router = APIRouter(prefix="/api", tags=["coach"])

Seat = Annotated[int | None, Query(description="The seat that is called “you”, from 1.")]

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
async def advice(view: TeachView, t: Reader, analyse: Analyst) -> Json:
    """Teach me: the best choice for the caller's seat, why, and every option with its figures."""
    return await analyse(jobs.advice, view, t.language)


@router.get("/analysis")
async def analysis(position: Annotated[Position, Query()], t: Reader, analyse: Analyst) -> Json:
    """The same for any position."""
    fields = position.model_dump(exclude={"typed"})
    return await analyse(jobs.analysis, fields, t.language if position.typed else "en", t.language)


@router.get("/tables/{table}/review")
async def table_review(finished: Finished, t: Reader, analyse: Analyst, seat: Seat = None) -> Json:
    """The review of a finished game: the latest, unless ``game`` gives its number."""
    own = None if finished.seat is None else finished.seat + 1
    told = await analyse.slowly(
        jobs.review, finished.text, own if seat is None else seat, t.language
    )
    return told | {"own_seat": own}


@router.post("/review", openapi_extra=_RECORD_BODY)
async def record_review(request: Request, t: Reader, analyse: Analyst, seat: Seat = None) -> Json:
    """The review of the game record that is the body."""
    return await analyse.slowly(jobs.review, await request.body(), seat, t.language)


@router.post("/review/report", response_class=HTMLResponse, openapi_extra=_RECORD_BODY)
async def report(request: Request, t: Reader, analyse: Analyst, seat: Seat = None) -> HTMLResponse:
    """The same as one self-contained page, to be saved."""
    page = await analyse.slowly(jobs.report, await request.body(), seat, t.language)
    return HTMLResponse(page, headers={"Content-Disposition": 'attachment; filename="review.html"'})
