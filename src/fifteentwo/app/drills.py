"""The drills: setting an exercise, marking it, and bringing mistakes back."""

from collections import Counter
from collections.abc import Iterable

from fifteentwo.app.dependencies import Clock, EngineRunner, Randomness
from fifteentwo.app.store import LearningStore, Store, StoredMistake
from fifteentwo.cards import Cards
from fifteentwo.engine import Engine
from fifteentwo.i18n import Translator, translator
from fifteentwo.protocol import school as protocol
from fifteentwo.protocol.coach import Verdict
from fifteentwo.protocol.school import Drill
from fifteentwo.school import choices, count_json, counting
from fifteentwo.school.drills import DRILLS, fresh_hand
from fifteentwo.school.repetition import Schedule, after_answer

MISTAKES_KEPT = 300


class Drills:
    def __init__(
        self, store: Store, engine: EngineRunner, clock: Clock, randomness: Randomness
    ) -> None:
        self._store = store
        self._engine = engine
        self._clock = clock
        self._randomness = randomness

    def results(self, profile: str) -> protocol.Results:
        with self._store.learning(profile) as learning:
            so_far = dict.fromkeys(DRILLS, (0, 0)) | learning.results()
            due = Counter(mistake.drill for mistake in due_mistakes(learning, self._clock()))
        return {
            drill: {"tried": so_far[drill][0], "solved": so_far[drill][1], "due": due[drill]}
            for drill in DRILLS
        }

    def next(self, profile: str, drill: Drill, fresh: bool, t: Translator) -> protocol.Exercise:
        """A mistake that is due, unless ``fresh`` is asked for; otherwise a new exercise."""
        with self._store.learning(profile) as learning:
            due = [] if fresh else due_mistakes(learning, self._clock())
        mistake = next((mistake for mistake in due if mistake.drill == drill), None)
        exercise = self.exercise(drill, mistake.position if mistake else None, t)
        if mistake:
            exercise["again"] = {"table": mistake.table_id, "game": mistake.number}
        return exercise

    def exercise(self, drill: Drill, position: str | None, t: Translator) -> protocol.Exercise:
        """With no position, a new one. Counting needs no engine, so it never waits for one."""
        seed = self._randomness.rng.getrandbits(64)
        if drill != "count":
            return self._engine.run("analysis", _exercise, drill, position, seed, t.language)
        return count_json.exercise(counting.Hand.read(position) if position else fresh_hand(seed))

    def count_so_far(
        self, position: str, picks: Iterable[counting.Pick], t: Translator
    ) -> protocol.Count:
        return count_json.so_far(counting.count(counting.Hand.read(position), picks, t), t)

    def mark_count(
        self, profile: str, position: str, picks: Iterable[counting.Pick], t: Translator
    ) -> protocol.CountAnswer:
        count = counting.count(counting.Hand.read(position), picks, t)
        return {
            **count_json.so_far(count, t),
            **self._mark(profile, "count", count.hand.position, count.right),
            "missed": count_json.items(count.missed, t),
            "counted": count_json.counted(count.hand, t),
        }

    def mark_choice(
        self, profile: str, position: str, cards: Cards, t: Translator
    ) -> protocol.ChoiceAnswer:
        verdict, right = self._engine.run("analysis", _judge, position, cards, t.language)
        mark = self._mark(profile, verdict["kind"], verdict["position"] or position, right)
        return {**mark, "verdict": verdict}

    def _mark(self, profile: str, drill: Drill, position: str, right: bool) -> protocol.Mark:
        """Stores the answer, and says whether the exercise will come back or is now learnt."""
        with self._store.learning(profile, write=True) as learning:
            learning.add_result(drill, right)
            same = (mistake for mistake in learning.mistakes() if mistake.position == position)
            before = next((Schedule(mistake.streak, mistake.due) for mistake in same), None)
            if after := after_answer(before, right, self._clock()):
                keep_mistakes(learning, [StoredMistake(position, drill, *after)])
            else:
                learning.drop_mistake(position)
        return {"right": right, "comes_back": bool(after), "learnt": bool(before and not after)}


def due_mistakes(learning: LearningStore, now: float) -> list[StoredMistake]:
    return [mistake for mistake in learning.mistakes() if mistake.due <= now]


def keep_mistakes(learning: LearningStore, made: Iterable[StoredMistake]) -> None:
    for mistake in made:
        learning.put_mistake(mistake)
    for oldest in learning.mistakes()[:-MISTAKES_KEPT]:
        learning.drop_mistake(oldest.position)


def _exercise(
    engine: Engine, drill: Drill, position: str | None, seed: int, language: str
) -> protocol.ChoiceExercise:
    position = position or choices.fresh_position(engine, drill, seed)
    return choices.exercise_json(position, translator(language))


def _judge(engine: Engine, position: str, cards: Cards, language: str) -> tuple[Verdict, bool]:
    return choices.judge_answer(engine, position, cards, translator(language))
