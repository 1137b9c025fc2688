"""What to practise next, from the player's level and where their errors lie."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fifteentwo.coach.rating import Performance, Rating
from fifteentwo.engine.levels import LEVELS, NAMES, Level
from fifteentwo.i18n import Phrase, PluralPhrase
from fifteentwo.protocol.school import Drill
from fifteentwo.rules import DEFAULT_VARIANT, Rules
from fifteentwo.school.drills import DRILLS, drills_of
from fifteentwo.school.levels import level_of
from fifteentwo.school.pages import LESSONS, Lesson
from fifteentwo.school.progress import Study

GUIDED_DEAL = "deal"
RECENT_GAMES = 10
MOST_STEPS = 3

_PROMOTION_GAMES, _PROMOTION_WINS = 5, 3
_DRILL_OF: dict[Lesson, Drill] = {"counting": "count", "discarding": "discard", "play": "play"}
# Whoever plays at this level has no need to be sent to the lesson.
_KNOWN_AT: dict[Lesson, Level] = {
    "counting": "club",
    "discarding": "expert",
    "play": "expert",
    "endgame": "master",
}


@dataclass(frozen=True, slots=True)
class Step:
    """``subject`` is the lesson, the drill, or the level to play against."""

    kind: Literal["lesson", "drill", "daily", "game"]
    subject: str
    why: Phrase


class Played(NamedTuple):
    """``level`` is that of the one opponent, if it was a computer."""

    study: Study
    level: str | None


def next_steps(
    games: Sequence[Played], done: Set[str], due: Mapping[str, int], variant: str = DEFAULT_VARIANT
) -> list[Step]:
    """Most useful first. ``games`` is oldest first, and ``due`` counts mistakes by drill."""
    studies, rules = [game.study for game in games], Rules(variant=variant)
    recent, level = studies[-RECENT_GAMES:], level_of(studies)
    # The lessons teach the standard game, and their advice can be wrong in another.
    known = {*done, *_known(level), *_known(level_of(recent[-1:]))}
    known |= set() if rules.is_standard else {GUIDED_DEAL, *LESSONS}
    found = (*_weakness(recent, level, known), *_mistakes(recent, known, due))
    steps: dict[tuple[str, str], Step] = {}
    for step in (*found, *_course(bool(games), known)):
        if step.kind != "drill" or step.subject in drills_of(rules):
            steps.setdefault((step.kind, step.subject), step)
    if not steps and rules.is_standard:
        why = Phrase("Three deals a day keep your eye in, and only your choices count.")
        steps["daily", ""] = Step("daily", "", why)
    return [*list(steps.values())[: MOST_STEPS - 1], _next_game(games, level)]


def _known(level: Performance | None) -> Iterator[Lesson]:
    if level is not None:
        parts = {"discarding": level.discard, "play": level.play}
        for lesson, least in _KNOWN_AT.items():
            if (shown := parts.get(lesson, level)) and _reaches(shown, least):
                yield lesson


def _reaches(rating: Rating, level: Level) -> bool:
    return LEVELS.index(rating.level) >= LEVELS.index(level)


def _weakness(recent: list[Study], level: Performance | None, known: Set[str]) -> Iterator[Step]:
    """The part of the game that stands lowest on the ladder, unless it stands at the top."""
    if level is None or level.discard is None or level.play is None:
        return
    is_discard = level.discard.place <= level.play.place
    weaker = level.discard if is_discard else level.play
    if _reaches(weaker, LEVELS[-1]):
        return
    costs = [study.costs for study in recent if not study.in_points]
    to_the_score = sum(cost.get("score", 0) for cost in costs)
    if "endgame" not in known and to_the_score > sum(sum(cost.values()) for cost in costs) / 2:
        why = Phrase("Lately your costliest errors came from not playing to the score.")
        yield Step("lesson", "endgame", why)
    elif is_discard:
        why = Phrase(
            "Your discards have most room to grow: their level is “{level}”.",
            level=NAMES[weaker.level],
        )
        yield _work_on("discarding", known, why)
    else:
        why = Phrase(
            "Your cards in the play have most room to grow: their level is “{level}”.",
            level=NAMES[weaker.level],
        )
        yield _work_on("play", known, why)


def _mistakes(recent: list[Study], done: Set[str], due: Mapping[str, int]) -> Iterator[Step]:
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
    if lesson in done:
        return Step("drill", _DRILL_OF[lesson], why)
    return Step("lesson", lesson, why)


def _course(has_played: bool, done: Set[str]) -> Iterator[Step]:
    if not has_played and GUIDED_DEAL not in done:
        yield Step(
            "lesson", GUIDED_DEAL, Phrase("Start here: it teaches each rule as it comes up.")
        )
    if lesson := next((lesson for lesson in LESSONS if lesson not in done), None):
        yield Step("lesson", lesson, Phrase("This is your next lesson."))


def _next_game(games: Sequence[Played], rating: Rating | None) -> Step:
    """Against the level last played, or a higher one if the choices or the wins call for it."""
    level = next((game.level for game in reversed(games) if game.level), LEVELS[0])
    index = LEVELS.index(level)
    if rating is not None and LEVELS.index(rating.low) > index:
        why = Phrase(
            "Your choices put you at the level “{level}” or above. Move up!",
            level=NAMES[rating.low],
        )
        return Step("game", rating.low, why)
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
