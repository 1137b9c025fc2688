"""What to practise next, from what the player has done and where their errors lie."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fifteentwo.engine.levels import LEVELS, NAMES
from fifteentwo.i18n import Phrase, PluralPhrase
from fifteentwo.protocol.school import Drill
from fifteentwo.school.drills import DRILLS
from fifteentwo.school.pages import LESSONS, Lesson
from fifteentwo.school.progress import Study, is_for_two

GUIDED_DEAL = "deal"
RECENT_GAMES = 10
MOST_STEPS = 3

# Less than this chance of winning a game is no weakness to speak of.
_WEAKNESS = 0.02
_PROMOTION_GAMES, _PROMOTION_WINS = 5, 3

_LESSON_OF: dict[str, Lesson] = {
    "hand": "discarding",
    "crib": "discarding",
    "pegging": "play",
    "safety": "play",
    "go": "play",
    "score": "endgame",
}
_DRILL_OF: dict[Lesson, Drill] = {"counting": "count", "discarding": "discard", "play": "play"}
_WEAKNESSES = {
    "discarding": Phrase("Lately your discards have cost you most."),
    "play": Phrase("Lately your choices in the play have cost you most."),
    "endgame": Phrase("Lately your costliest errors came from not playing to the score."),
}


@dataclass(frozen=True, slots=True)
class Step:
    """``subject`` is the lesson, the drill, or the level to play against."""

    kind: Literal["lesson", "drill", "game"]
    subject: str
    why: Phrase


class Played(NamedTuple):
    """``level`` is that of the one opponent, if it was a computer."""

    study: Study
    level: str | None


def next_steps(games: Sequence[Played], done: Set[str], due: Mapping[str, int]) -> list[Step]:
    """Most useful first. ``games`` is oldest first, and ``due`` counts mistakes by drill."""
    recent = [game.study for game in games[-RECENT_GAMES:]]
    steps: dict[tuple[str, str], Step] = {}
    for step in (*_from_errors(recent, done, due), *_course(bool(games), done)):
        steps.setdefault((step.kind, step.subject), step)
    return [*list(steps.values())[: MOST_STEPS - 1], _next_game(games)]


def _from_errors(recent: list[Study], done: Set[str], due: Mapping[str, int]) -> Iterator[Step]:
    costs = defaultdict[Lesson, float](float)
    for_two = list(filter(is_for_two, recent))
    for study in for_two:
        for theme, cost in study.costs.items():
            costs[_LESSON_OF[theme]] += cost / len(for_two)
    if costs and costs[worst := max(costs, key=costs.__getitem__)] >= _WEAKNESS:
        yield _work_on(worst, done, _WEAKNESSES[worst])
    drill = max(DRILLS, key=lambda drill: due.get(drill, 0))
    if n := due.get(drill):
        why = PluralPhrase(
            "{n} of your mistakes is ready to be tried again.",
            "{n} of your mistakes are ready to be tried again.",
            n,
        )
        yield Step("drill", drill, why)
    if n := sum(study.miscounts for study in recent):
        why = PluralPhrase(
            "You miscounted {n} hand in your latest games.",
            "You miscounted {n} hands in your latest games.",
            n,
        )
        yield _work_on("counting", done, why)


def _work_on(lesson: Lesson, done: Set[str], why: Phrase) -> Step:
    if lesson in done and lesson in _DRILL_OF:
        return Step("drill", _DRILL_OF[lesson], why)
    return Step("lesson", lesson, why)


def _course(has_played: bool, done: Set[str]) -> Iterator[Step]:
    if not has_played and GUIDED_DEAL not in done:
        yield Step(
            "lesson", GUIDED_DEAL, Phrase("Start here: it teaches each rule as it comes up.")
        )
    if lesson := next((lesson for lesson in LESSONS if lesson not in done), None):
        yield Step("lesson", lesson, Phrase("This is your next lesson."))


def _next_game(games: Sequence[Played]) -> Step:
    """Against the level last played, or the next one up after enough wins."""
    level = next((game.level for game in reversed(games) if game.level), LEVELS[0])
    index = LEVELS.index(level)
    results = [game.study.won for game in games if game.level == level][-_PROMOTION_GAMES:]
    if sum(results) >= _PROMOTION_WINS and index + 1 < len(LEVELS):
        why = Phrase(
            "You won {wins} of your last {games} games at the level “{level}”. Move up!",
            wins=sum(results),
            games=len(results),
            level=NAMES[LEVELS[index]],
        )
        return Step("game", LEVELS[index + 1], why)
    return Step("game", level, Phrase("Nothing teaches like a game, and its review afterwards."))
