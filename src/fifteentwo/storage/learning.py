"""One profile's lessons, drill results, mistakes and studied games."""

from typing import Any

from sqlalchemy import Connection, delete, select, update

from fifteentwo.app.links import replaced_link
from fifteentwo.app.store import GameKey, StoredMistake
from fifteentwo.storage.database import upsert
from fifteentwo.storage.learning_schema import drill_results, lessons_done, mistakes, studies
from fifteentwo.storage.schema import profiles, seats


def add_profile(connection: Connection, profile: str) -> None:
    """Before any write for a profile. Raises if its link has been replaced."""
    if lock_profile(connection, profile):
        raise replaced_link()


def lock_profile(connection: Connection, profile: str) -> str | None:
    """Until the transaction ends, it can neither expire nor be replaced. Gives its successor."""
    used = upsert(connection, profiles).on_conflict_do_update(
        index_elements=["id"], set_={"expiry_check": 0}
    )
    successor: str | None = connection.scalar(
        used.returning(profiles.c.replaced_by), {"id": profile}
    )
    return successor


class SqlLearningStore:
    """See ``app.store.LearningStore`` for what each method promises."""

    def __init__(self, connection: Connection, profile: str) -> None:
        self._connection = connection
        self._profile = profile
        self._own = {"profile": profile}

    def lessons_done(self) -> set[str]:
        return set(self._connection.scalars(select(lessons_done.c.lesson).filter_by(**self._own)))

    def finish_lesson(self, *lessons: str) -> None:
        add_profile(self._connection, self._profile)
        insert = upsert(self._connection, lessons_done).on_conflict_do_nothing()
        self._connection.execute(insert, [{**self._own, "lesson": each} for each in lessons])

    def results(self) -> dict[str, tuple[int, int]]:
        rows = self._connection.execute(select(drill_results).filter_by(**self._own))
        return {row.drill: (row.tried, row.solved) for row in rows}

    def add_result(self, drill: str, solved: int, tried: int = 1) -> None:
        add_profile(self._connection, self._profile)
        so_far = drill_results.c
        insert = upsert(self._connection, drill_results).on_conflict_do_update(
            index_elements=["profile", "drill"],
            set_={"tried": so_far.tried + tried, "solved": so_far.solved + int(solved)},
        )
        row = {**self._own, "drill": drill, "tried": tried, "solved": int(solved)}
        self._connection.execute(insert, row)

    def mistakes(self) -> list[StoredMistake]:
        query = select(*mistakes.c[StoredMistake._fields]).filter_by(**self._own)
        rows = self._connection.execute(query.order_by(mistakes.c.due, mistakes.c.position))
        return [StoredMistake(*row) for row in rows]

    def put_mistake(self, mistake: StoredMistake) -> None:
        insert = upsert(self._connection, mistakes).on_conflict_do_update(
            index_elements=["profile", "position"],
            set_={"streak": mistake.streak, "due": mistake.due},
        )
        self._connection.execute(insert, {**self._own, **mistake._asdict()})

    def drop_mistake(self, position: str) -> None:
        self._connection.execute(delete(mistakes).filter_by(**self._own, position=position))

    def studies(self) -> dict[GameKey, dict[str, Any]]:
        rows = self._connection.execute(select(studies).filter_by(**self._own))
        return {(row.table_id, row.number): row.findings for row in rows}

    def put_study(self, game: GameKey, findings: dict[str, Any]) -> bool:
        table, number = game
        if not self._connection.execute(select(seats).filter_by(**self._own, table_id=table)).all():
            return False
        key = {**self._own, "table_id": table, "number": number}
        insert = upsert(self._connection, studies).on_conflict_do_nothing()
        if self._connection.scalar(
            insert.returning(studies.c.number), key | {"findings": findings}
        ):
            return True
        self._connection.execute(update(studies).filter_by(**key).values(findings=findings))
        return False
