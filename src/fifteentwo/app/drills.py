"""The drills: setting an exercise, marking it, and bringing mistakes back."""

from collections import Counter
from collections.abc import Iterable

from fifteentwo.app.dependencies import Clock, EngineRunner, Randomness
from fifteentwo.app.store import LearningStore, Store, StoredMistake
from fifteentwo.cards import Cards
from fifteentwo.engine import Engine
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Translator, translator
from fifteentwo.protocol import school as protocol
from fifteentwo.protocol.coach import Verdict
from fifteentwo.protocol.school import Drill
from fifteentwo.rules import DEFAULT_VARIANT, Rules
from fifteentwo.school import choices, count_json, counting
from fifteentwo.school.drills import drills_of, fresh_hand
from fifteentwo.school.repetition import Schedule, after_answer

MISTAKES_KEPT = 300


class Drills:
    """Each variant has its own exercises, results and mistakes."""

    def __init__(
        self, store: Store, engine: EngineRunner, clock: Clock, randomness: Randomness
    ) -> None:
        self._store = store
        self._engine = engine
        self._clock = clock
        self._randomness = randomness

    def results(self, profile: str, variant: str = DEFAULT_VARIANT) -> protocol.Results:
        """Of each drill that the variant has."""
        rules = Rules(variant=variant)
        with self._store.learning(profile) as learning:
            so_far = learning.results()
            due = Counter(m.drill for m in due_mistakes(learning, self._clock(), rules.variant))
        results: protocol.Results = {}
        for drill in drills_of(rules):
            tried, solved = so_far.get(_result_name(drill, rules.variant), (0, 0))
            results[drill] = {"tried": tried, "solved": solved, "due": due[drill]}
        return results

    def next(
        self, profile: str, drill: Drill, fresh: bool, t: Translator, variant: str = DEFAULT_VARIANT
    ) -> protocol.Exercise:
        """A mistake that is due, unless ``fresh`` is asked for; otherwise a new exercise."""
        variant = Rules(variant=variant).variant
        with self._store.learning(profile) as learning:
            due = [] if fresh else due_mistakes(learning, self._clock(), variant)
        mistake = next((each for each in due if each.drill == drill and _can_be_set(each)), None)
        exercise = self.exercise(drill, mistake.position if mistake else None, t, variant)
        if mistake:
            exercise["again"] = {"table": mistake.table_id, "game": mistake.number}
        return exercise

    def exercise(
        self, drill: Drill, position: str | None, t: Translator, variant: str = DEFAULT_VARIANT
    ) -> protocol.Exercise:
        """With no position, a new one. Counting needs no engine, so it never waits for one."""
        seed = self._randomness.rng.getrandbits(64)
        if drill != "count":
            asked = variant, drill, position, seed, t.language
            return self._engine.run("analysis", _exercise, *asked)
        if position:
            return count_json.exercise(counting.Hand.read(position))
        return count_json.exercise(fresh_hand(Rules(variant=variant), seed))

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
        mark = self._mark(profile, verdict["kind"], choices.as_stored(position), right)
        return {**mark, "verdict": verdict}

    def _mark(self, profile: str, drill: Drill, position: str, right: bool) -> protocol.Mark:
        """Stores the answer, and says whether the exercise will come back or is now learnt."""
        with self._store.learning(profile, write=True) as learning:
            learning.add_result(_result_name(drill, counting.variant_of(position)), right)
            same = (mistake for mistake in learning.mistakes() if mistake.position == position)
            before = next((Schedule(mistake.streak, mistake.due) for mistake in same), None)
            if after := after_answer(before, right, self._clock()):
                keep_mistakes(learning, [StoredMistake(position, drill, *after)])
            else:
                learning.drop_mistake(position)
        return {"right": right, "comes_back": bool(after), "learnt": bool(before and not after)}


def _can_be_set(mistake: StoredMistake) -> bool:
    """An import can bring any text, and one that does not read must not block its drill."""
    try:
        (counting.Hand.read if mistake.drill == "count" else choices.view_at)(mistake.position)
    except CribbageError:
        return False
    return True


def _result_name(drill: Drill, variant: str) -> str:
    return drill if variant == DEFAULT_VARIANT else f"{drill} {variant}"


def due_mistakes(learning: LearningStore, now: float, variant: str) -> list[StoredMistake]:
    due = (mistake for mistake in learning.mistakes() if mistake.due <= now)
    return [mistake for mistake in due if counting.variant_of(mistake.position) == variant]


def keep_mistakes(learning: LearningStore, made: Iterable[StoredMistake]) -> None:
    for mistake in made:
        learning.put_mistake(mistake)
    for oldest in learning.mistakes()[:-MISTAKES_KEPT]:
        learning.drop_mistake(oldest.position)


def _exercise(
    engine: Engine, variant: str, drill: Drill, position: str | None, seed: int, language: str
) -> protocol.ChoiceExercise:
    position = position or choices.fresh_position(engine, Rules(variant=variant), drill, seed)
    return choices.exercise_json(position, translator(language))


def _judge(engine: Engine, position: str, cards: Cards, language: str) -> tuple[Verdict, bool]:
    return choices.judge_answer(engine, position, cards, translator(language))
