"""The guides, the lessons and the guided deal."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from fifteentwo.app.store import Store
from fifteentwo.cards import codes
from fifteentwo.i18n import Translator
from fifteentwo.protocol import school as protocol
from fifteentwo.rules import Game
from fifteentwo.school import teacher
from fifteentwo.school.guided_deal import LEARNER, guided_game
from fifteentwo.school.next_steps import GUIDED_DEAL
from fifteentwo.school.pages import GUIDES, LESSONS, VARIANT_GUIDES, Guide, Lesson, page
from fifteentwo.school.practice import PRACTICE
from fifteentwo.table import transition
from fifteentwo.table.moves import read_move
from fifteentwo.table.settings import Player
from fifteentwo.table.view_json import view_json


class Course:
    def __init__(self, store: Store) -> None:
        self._store = store

    def contents(self, profile: str, t: Translator) -> protocol.Course:
        """What there is to read, and which lessons the profile has finished."""
        with self._store.learning(profile) as learning:
            done = learning.lessons_done()
        return {
            "lessons": [_heading(name, t) for name in LESSONS],
            "guides": [_heading(name, t) for name in GUIDES],
            "done": sorted(done & {GUIDED_DEAL, *LESSONS}),
        }

    def guides(self, t: Translator) -> list[protocol.Text]:
        return [page(name, t.language) for name in (*GUIDES, *VARIANT_GUIDES)]

    def lesson(self, name: Lesson, t: Translator) -> protocol.Lesson:
        later = LESSONS[LESSONS.index(name) + 1 :]
        return {
            **page(name, t.language),
            "practice": [{"drill": drill, "position": text} for drill, text in PRACTICE[name]],
            "next": _heading(later[0], t) if later else None,
        }

    def finish_lesson(self, profile: str, name: Literal[Lesson, "deal"]) -> None:
        with self._store.learning(profile, write=True) as learning:
            learning.finish_lesson(name)

    def guided_deal(
        self, cut: bool, actions: Iterable[Mapping[str, Any]], t: Translator
    ) -> protocol.GuidedDeal:
        """The guided deal after the learner's actions so far. Nothing is stored."""
        moves = [read_move(LEARNER, action) for action in actions]
        game = guided_game(moves) if cut or moves else Game.new()
        table = transition.of_game(game, [Player(name=""), Player(name="Ada")])
        view = view_json(table, LEARNER, t, 0)
        # The first event only opens the table.
        said = zip(view["events"][1:], teacher.commentary(game), strict=True)
        return {
            "view": view,
            "remarks": {event["n"]: [_remark(each, t) for each in made] for event, made in said},
            "prompt": _remark(teacher.prompt(game), t),
        }


def _heading(name: Guide | Lesson, t: Translator) -> protocol.Heading:
    text = page(name, t.language)
    return {"name": name, "title": text["title"], "summary": text["summary"]}


def _remark(remark: teacher.Remark, t: Translator) -> protocol.Remark:
    return {"text": t(remark.phrase), "cards": codes(remark.cards), "take_back": remark.take_back}
