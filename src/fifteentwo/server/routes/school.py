"""The guides, the lessons, the guided deal, the drills, the daily deal and progress."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel, Field, StrictInt

from fifteentwo.cards import Card
from fifteentwo.protocol import school as protocol
from fifteentwo.protocol.daily import DailyAnswer, DailyDeal
from fifteentwo.protocol.school import Drill
from fifteentwo.rules import DEFAULT_VARIANT
from fifteentwo.school import counting
from fifteentwo.school.pages import Lesson
from fifteentwo.server.http import bodies
from fifteentwo.server.http.deps import AnalysisQueue, Profile, Reader, ReviewQueue, TheApp

router = APIRouter(prefix="/api/school", tags=["school"])

Position = Annotated[str, Field(max_length=200, description="As the exercise gave it.")]
Variant = Annotated[str, Query(max_length=40)]
Day = Annotated[str, Path(max_length=40, description="The player's own date, as 2026-12-25.")]


class GuidedMoves(BaseModel):
    cut: bool = False
    moves: list[Annotated[bodies.Discard | bodies.Play, Field(discriminator="kind")]] = Field(
        default=[], max_length=5
    )


class Pick(BaseModel):
    kind: counting.Combination
    cards: list[bodies.CardCode] = Field(max_length=6)


class Picks(BaseModel):
    position: Position = Field(examples=["5C 5H 6D 7S 4D"])
    picks: list[Pick] = Field(max_length=200)

    def read(self) -> list[counting.Pick]:
        return [counting.Pick(pick.kind, frozenset(map(Card, pick.cards))) for pick in self.picks]


class Choice(BaseModel):
    position: Position = Field(examples=["hand=5C-5H-6D-7S-JC-KD&crib=theirs"])
    cards: list[bodies.CardCode] = Field(min_length=1, max_length=2)


class DailyMove(BaseModel):
    deal: StrictInt
    turn: StrictInt
    cards: list[bodies.CardCode] = Field(min_length=1, max_length=2)


@router.get("/guides")
def guides(t: Reader, app: TheApp) -> list[protocol.Text]:
    """The rules, the scoring guide and the common questions."""
    return app.course.guides(t)


@router.get("/course")
def course(profile: Profile, t: Reader, app: TheApp) -> protocol.Course:
    """What there is to read, and which lessons the profile has finished."""
    return app.course.contents(profile, t)


@router.get("/lessons/{name}")
def lesson(name: Lesson, t: Reader, app: TheApp) -> protocol.Lesson:
    """A lesson with its practice, and the heading of the one after it."""
    return app.course.lesson(name, t)


@router.put("/lessons/{name}/done", status_code=204)
def finish_lesson(name: Literal[Lesson, "deal"], profile: Profile, app: TheApp) -> None:
    app.course.finish_lesson(profile, name)


@router.post("/deal")
def guided_deal(body: GuidedMoves, t: Reader, app: TheApp) -> protocol.GuidedDeal:
    """The guided deal after the learner's moves so far. Nothing is stored."""
    return app.course.guided_deal(body.cut, [move.model_dump() for move in body.moves], t)


@router.get("/drills")
def results(profile: Profile, app: TheApp, variant: Variant = DEFAULT_VARIANT) -> protocol.Results:
    """By drill: the exercises tried and solved, and the mistakes that are due."""
    return app.drills.results(profile, variant)


@router.get("/drills/{drill}/next")
async def next_exercise(
    drill: Drill,
    profile: Profile,
    t: Reader,
    app: TheApp,
    queue: AnalysisQueue,
    fresh: bool = False,
    variant: Variant = DEFAULT_VARIANT,
) -> protocol.Exercise:
    """A mistake that is due, unless ``fresh`` is asked for; otherwise a new exercise."""
    return await queue.call(app.drills.next, profile, drill, fresh, t, variant)


@router.get("/drills/{drill}/exercise")
async def set_exercise(
    drill: Drill,
    position: Annotated[str, Query(max_length=200)],
    t: Reader,
    app: TheApp,
    queue: AnalysisQueue,
) -> protocol.Exercise:
    """One of a lesson's exercises."""
    return await queue.call(app.drills.exercise, drill, position, t)


@router.post("/drills/count/picks")
def count_so_far(body: Picks, t: Reader, app: TheApp) -> protocol.Count:
    """What the picks have found, and what was wrong with the last."""
    return app.drills.count_so_far(body.position, body.read(), t)


@router.post("/drills/count/answer")
def mark_count(body: Picks, profile: Profile, t: Reader, app: TheApp) -> protocol.CountAnswer:
    return app.drills.mark_count(profile, body.position, body.read(), t)


@router.post("/drills/choice/answer")
async def mark_choice(
    body: Choice, profile: Profile, t: Reader, app: TheApp, queue: AnalysisQueue
) -> protocol.ChoiceAnswer:
    cards = tuple(map(Card, body.cards))
    return await queue.call(app.drills.mark_choice, profile, body.position, cards, t)


@router.get("/daily/{day}")
async def daily(
    day: Day, profile: Profile, t: Reader, app: TheApp, queue: AnalysisQueue
) -> DailyDeal:
    """The day's deals, as far as the profile has played them."""
    return await queue.call(app.daily.state, profile, day, t)


@router.post("/daily/{day}")
async def daily_choice(
    day: Day, body: DailyMove, profile: Profile, t: Reader, app: TheApp, queue: AnalysisQueue
) -> DailyAnswer:
    """Answers one of the day's questions. The first answer stands."""
    return await queue.call(app.daily.choose, profile, day, body.deal, body.turn, body.cards, t)


@router.get("/throws")
async def throws(app: TheApp, queue: AnalysisQueue) -> protocol.ThrowValues:
    """What each throw is worth to either crib."""
    return await queue.call(app.coaching.throws)


@router.get("/progress")
def progress(profile: Profile, t: Reader, app: TheApp, variant: Variant = "") -> protocol.Progress:
    """All that the studied games of one variant show: by default, the one last played."""
    return app.progress.summary(profile, t, variant)


@router.post("/progress/study")
async def study_games(profile: Profile, app: TheApp, queue: ReviewQueue) -> protocol.Studied:
    """Has the coach go through a few more games, latest first, and keeps their mistakes."""
    return await queue.call(app.progress.study_more, profile)
