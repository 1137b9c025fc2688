import subprocess
import sys

PROGRAM = """
import sys
for package in ("alembic", "babel", "fastapi", "pydantic", "sqlalchemy", "sqlite3", "starlette"):
    sys.modules[package] = None

from fifteentwo.i18n import translator
from fifteentwo.table import profile_id
from fifteentwo.table.view_json import view_json
from tests.app.memory_store import MemoryStore
from tests.app.playing import new_app, new_secret, play, sit_down

app, secret, t = new_app(MemoryStore()), new_secret(), translator("pt")
table = play(app.tables, *sit_down(app.tables, "human", "club", profiles=[secret], target=61))
print(view_json(table, 0, t, 0)["status"])
print(app.course.contents(profile_id(secret), t)["guides"][0]["name"])
print(app.drills.next(profile_id(secret), "count", True, t)["drill"])
print(app.progress.summary(profile_id(secret), t)["waiting"], "numba" in sys.modules)
"""


def test_a_game_and_the_school_run_with_no_database_or_web_framework(pytestconfig):
    ran = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=pytestconfig.rootpath, capture_output=True, text=True
    )
    assert ran.stdout.splitlines() == ["A partida terminou.", "rules", "count", "1 False"], (
        ran.stderr
    )
