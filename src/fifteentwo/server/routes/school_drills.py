"""The drills: setting an exercise, marking it, and bringing mistakes back."""

import secrets
import time
from collections import Counter
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from fifteentwo.cards import Card
from fifteentwo.i18n import Translator
from fifteentwo.school import counting, wire
from fifteentwo.school.drills import DRILLS, Drill, fresh_hand
from fifteentwo.school.repetition import Schedule, after_answer
from fifteentwo.school.wire import Json
from fifteentwo.server.http.bodies import CardCode
from fifteentwo.server.http.deps import Analyst, Db, Profile, Reader
from fifteentwo.server.routes import school_jobs as jobs
from fifteentwo.storage import Database
from fifteentwo.storage.learning import Notebook, StoredMistake

router = APIRouter(prefix="/api/school/drills", tags=["school"])

Position = Annotated[str, Field(max_length=200, description="As the exercise gave it.")]


class Pick(BaseModel):
    kind: counting.Combination
    cards: list[CardCode] = Field(max_length=5)


class Picks(BaseModel):
    position: Position = Field(examples=["5C 5H 6D 7S 4D"])
    picks: list[Pick] = Field(max_length=200)

    def count(self, t: Translator) -> counting.Count:
        picks = (counting.Pick(pick.kind, frozenset(map(Card, pick.cards))) for pick in self.picks)
        return counting.count(counting.Hand.read(self.position), picks, t)


class Choice(BaseModel):
    position: Position = Field(examples=["hand=5C-5H-6D-7S-JC-KD&crib=theirs"])
    cards: list[CardCode] = Field(min_length=1, max_length=2)


@router.get("")
def results(profile: Profile, db: Db) -> Json:
    """By drill: the exercises tried and solved, and the mistakes that are due."""
    with db.read() as connection:
        notebook = Notebook(connection, profile)
        so_far = dict.fromkeys(DRILLS, (0, 0)) | notebook.results()
        due = Counter(mistake.drill for mistake in notebook.due(time.time()))
    return {
        drill: {"tried": tried, "solved": solved, "due": due[drill]}
        for drill, (tried, solved) in so_far.items()
    }


@router.get("/{drill}/next")
async def next_exercise(
    drill: Drill, profile: Profile, db: Db, t: Reader, analyse: Analyst, fresh: bool = False
) -> Json:
    """A mistake that is due, unless ``fresh`` is asked for; otherwise a new exercise."""
    if not fresh and (mistake := await run_in_threadpool(_first_due, db, profile, drill)):
        again = {"table": mistake.table_id, "game": mistake.number}
        return await _exercise(drill, mistake.position, t, analyse) | {"again": again}
    return await _exercise(drill, None, t, analyse)


@router.get("/{drill}/exercise")
async def set_exercise(
    drill: Drill, position: Annotated[str, Query(max_length=200)], t: Reader, analyse: Analyst
) -> Json:
    """One of a lesson's exercises."""
    return await _exercise(drill, position, t, analyse)


@router.post("/count/picks")
def count_so_far(body: Picks, t: Reader) -> Json:
    """What the picks have found, and what was wrong with the last."""
    return wire.count_json(body.count(t), t)


@router.post("/count/answer")
def mark_count(body: Picks, profile: Profile, db: Db, t: Reader) -> Json:
    return _noted(db, profile, wire.count_answer_json(body.count(t), t))


@router.post("/choice/answer")
async def mark_choice(body: Choice, profile: Profile, db: Db, t: Reader, analyse: Analyst) -> Json:
    cards = tuple(map(Card, body.cards))
    answer = await analyse(jobs.choice_answer, body.position, cards, t.language)
    return await run_in_threadpool(_noted, db, profile, answer)


async def _exercise(drill: Drill, position: str | None, t: Translator, analyse: Analyst) -> Json:
    """With no position, a new one. Counting needs no engine, so it never waits for one."""
    seed = secrets.randbits(64)
    if drill != "count":
        return await analyse(jobs.choice_exercise, drill, position, seed, t.language)
    hand = counting.Hand.read(position) if position else await run_in_threadpool(fresh_hand, seed)
    return wire.count_exercise_json(hand)


def _first_due(db: Database, profile: str, drill: Drill) -> StoredMistake | None:
    with db.read() as connection:
        mistakes = Notebook(connection, profile).due(time.time())
    return next((mistake for mistake in mistakes if mistake.drill == drill), None)


def _noted(db: Database, profile: str, answer: Json) -> Json:
    """Stores the answer, and adds to it whether the exercise will come back or is now learnt."""
    drill, position = answer["drill"], answer["position"]
    with db.write() as connection:
        notebook = Notebook(connection, profile)
        notebook.add_result(drill, answer["right"])
        kept = (Schedule(m.streak, m.due) for m in notebook.mistakes() if m.position == position)
        before = next(kept, None)
        if after := after_answer(before, answer["right"], time.time()):
            notebook.keep_mistakes([StoredMistake(position, drill, *after)])
        else:
            notebook.drop_mistake(position)
    return answer | {"comes_back": after is not None, "learnt": bool(before and not after)}
