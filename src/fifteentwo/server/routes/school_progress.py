"""A profile's games, added up."""

import time
from collections import Counter
from dataclasses import asdict

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool

from fifteentwo.engine.levels import NAMES
from fifteentwo.host import FinishedGame, Host
from fifteentwo.i18n import Translator
from fifteentwo.rules import Rules
from fifteentwo.school.next_steps import Played, Step, next_steps
from fifteentwo.school.pages import LESSONS, page
from fifteentwo.school.progress import Mistake, Study, error_cost, totals
from fifteentwo.school.wire import Json
from fifteentwo.server.http.deps import Analyst, Db, Profile, Reader, TheHost
from fifteentwo.server.routes import school_jobs as jobs
from fifteentwo.storage import Database
from fifteentwo.storage.learning import Notebook, StoredMistake

router = APIRouter(prefix="/api/school/progress", tags=["school"])

GAMES_A_REQUEST = 4


@router.get("")
def progress(profile: Profile, host: TheHost, db: Db, t: Reader) -> Json:
    """All that the studied games show. ``waiting`` counts the games not studied yet."""
    finished = host.finished_games(profile)
    with db.read() as connection:
        notebook = Notebook(connection, profile)
        findings, done = notebook.studies(), notebook.lessons_done()
        due = Counter(mistake.drill for mistake in notebook.due(time.time()))
    studied = [
        (game, Study(**found))
        for game in finished
        if (found := findings.get((game.table, game.game)))
    ]
    counted = [Played(found, _level_against(game)) for game, found in studied if _counts(game)]
    return {
        **asdict(totals([played.study for played in counted])),
        "waiting": len(finished) - len(studied),
        "history": [_game_json(game, found, t) for game, found in studied],
        "next": [_step_json(step, t) for step in next_steps(counted, done, due)],
    }


@router.post("/study")
async def study_games(profile: Profile, host: TheHost, db: Db, analyse: Analyst) -> Json:
    """Has the coach go through a few more games, latest first, and keeps their mistakes."""
    waiting = await run_in_threadpool(_unstudied, host, profile)
    for game in waiting[:GAMES_A_REQUEST]:
        assert game.seat is not None
        found, mistakes = await analyse.slowly(jobs.study, game.text, game.seat)
        await run_in_threadpool(_keep, db, profile, game, found, mistakes)
    studied = min(len(waiting), GAMES_A_REQUEST)
    return {"studied": studied, "waiting": len(waiting) - studied}


def _unstudied(host: Host, profile: str) -> list[FinishedGame]:
    with host.database.read() as connection:
        studied = Notebook(connection, profile).studies()
    games = reversed(host.finished_games(profile))
    return [game for game in games if (game.table, game.game) not in studied]


def _keep(
    db: Database, profile: str, game: FinishedGame, found: Study, mistakes: list[Mistake]
) -> None:
    key, due = (game.table, game.game), game.finished.timestamp()
    with db.write() as connection:
        notebook = Notebook(connection, profile)
        if notebook.add_study(key, asdict(found)):
            notebook.keep_mistakes(
                StoredMistake(position, drill, 0, due, *key) for drill, position in mistakes
            )


def _counts(game: FinishedGame) -> bool:
    """After a take-back, or on the same cards again, the player has seen what was to come."""
    return not (game.practice or game.same_cards)


def _level_against(game: FinishedGame) -> str | None:
    return next(filter(None, game.levels), None) if len(game.levels) == 2 else None


def _game_json(game: FinishedGame, found: Study, t: Translator) -> Json:
    assert game.seat is not None
    rules = Rules(players=len(found.names))
    rivals = [
        s for s in rules.seats_after(game.seat) if rules.side_of(s) != rules.side_of(game.seat)
    ]
    levels = [game.levels[seat] for seat in rivals]
    return {
        "table": game.table,
        "game": game.game,
        "finished": game.finished.isoformat(timespec="seconds"),
        "players": rules.players,
        "against": [
            t(NAMES[level]) if level else found.names[seat]
            for seat, level in zip(rivals, levels, strict=True)
        ],
        "scores": [found.scores[seat] for seat in (game.seat, *rivals)][: rules.sides],
        "won": found.won,
        "skunk": found.skunk,
        "resigned": found.resigned,
        "practice": game.practice,
        "same_cards": game.same_cards,
        "errors": found.errors,
        "cost": error_cost(found) if _counts(game) else None,
    }


def _step_json(step: Step, t: Translator) -> Json:
    """The page has its own names for the drills and the guided deal."""
    names: dict[tuple[str, str], str] = {("game", level): t(name) for level, name in NAMES.items()}
    names |= {("lesson", lesson): page(lesson, t.language).title for lesson in LESSONS}
    name = names.get((step.kind, step.subject))
    return {"kind": step.kind, "subject": step.subject, "name": name, "why": t(step.why)}
