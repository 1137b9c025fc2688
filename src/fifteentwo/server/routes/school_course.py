"""The guides, the lessons and the guided deal."""

from dataclasses import asdict
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from fifteentwo.cards import codes
from fifteentwo.host.course import retold
from fifteentwo.host.moves import read_move
from fifteentwo.host.settings import Player
from fifteentwo.i18n import Translator
from fifteentwo.rules import Game
from fifteentwo.school import teacher
from fifteentwo.school.guided_deal import LEARNER, guided_game
from fifteentwo.school.pages import GUIDES, LESSONS, Guide, Lesson, page
from fifteentwo.school.practice import PRACTICE
from fifteentwo.school.wire import Json
from fifteentwo.server.http import bodies
from fifteentwo.server.http.deps import Db, Profile, Reader
from fifteentwo.server.wire_view import view_json
from fifteentwo.storage.learning import Notebook

router = APIRouter(prefix="/api/school", tags=["school"])


class GuidedMoves(BaseModel):
    cut: bool = False
    moves: list[Annotated[bodies.Discard | bodies.Play, Field(discriminator="kind")]] = Field(
        default=[], max_length=5
    )


@router.get("/guides")
def guides(t: Reader) -> list[Json]:
    """The rules, the scoring guide and the common questions."""
    return [asdict(page(name, t.language)) for name in GUIDES]


@router.get("/course")
def course(profile: Profile, db: Db, t: Reader) -> Json:
    """What there is to read, and which lessons the profile has finished."""
    with db.read() as connection:
        done = Notebook(connection, profile).lessons_done()
    return {
        "lessons": [_heading(name, t) for name in LESSONS],
        "guides": [_heading(name, t) for name in GUIDES],
        "done": sorted(done),
    }


@router.get("/lessons/{name}")
def lesson(name: Lesson, t: Reader) -> Json:
    """A lesson with its practice, and the heading of the one after it."""
    later = LESSONS[LESSONS.index(name) + 1 :]
    return {
        **asdict(page(name, t.language)),
        "practice": [{"drill": drill, "position": position} for drill, position in PRACTICE[name]],
        "next": _heading(later[0], t) if later else None,
    }


@router.put("/lessons/{name}/done", status_code=204)
def finish_lesson(name: Literal[Lesson, "deal"], profile: Profile, db: Db) -> None:
    with db.write() as connection:
        Notebook(connection, profile).finish_lesson(name)


@router.post("/deal")
def guided_deal(body: GuidedMoves, t: Reader) -> Json:
    """The guided deal after the learner's moves so far. Nothing is stored."""
    moves = [read_move(LEARNER, move.model_dump()) for move in body.moves]
    game = guided_game(moves) if body.cut or moves else Game.new()
    table = retold(game, [Player(name=""), Player(name="Ada")])
    view = view_json(table, LEARNER, t, 0)
    # The first event only opens the table.
    said = zip(view["events"][1:], teacher.commentary(game), strict=True)
    return {
        "view": view,
        "remarks": {e["n"]: [_remark_json(remark, t) for remark in remarks] for e, remarks in said},
        "prompt": _remark_json(teacher.prompt(game), t),
    }


def _heading(name: Guide | Lesson, t: Translator) -> Json:
    text = page(name, t.language)
    return {"name": name, "title": text.title, "summary": text.summary}


def _remark_json(remark: teacher.Remark, t: Translator) -> Json:
    return {"text": t(remark.phrase), "cards": codes(remark.cards), "take_back": remark.take_back}
