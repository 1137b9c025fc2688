"""The database of each stored format opens whole. These fixtures are never written again."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, func, insert, select, table

from fifteentwo.fairness import verify
from fifteentwo.records import read_record
from fifteentwo.storage import Database, open_database
from fifteentwo.storage.expiry import Expiry
from fifteentwo.storage.location import database_url
from fifteentwo.storage.migrate import upgrade
from tests.databases import fresh_database
from tests.serving import app_client
from tests.tables import Guest, finish, ok

RELEASES = sorted((Path(__file__).parents[1] / "fixtures/databases").glob("*.sqlite"))
FAR_FUTURE = 2**33
NEW_SECRET = "d4" * 24


def copy_rows(file, url):
    """Into PostgreSQL as that release would have made it."""
    source, target, tables = (
        Database(database_url(str(file))),
        Database(database_url(url)),
        MetaData(),
    )
    with closing(source), closing(target), source.read() as old:
        upgrade(target, old.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
        tables.reflect(old)
        with target.write() as new:
            for each in tables.sorted_tables:
                rows = old.execute(select(each)).mappings().all()
                if rows and each.name != "alembic_version":
                    new.execute(insert(each), rows)


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_game_is_where_it_was_left_and_plays_on(release, kind, tmp_path):
    """Also after expiry has had its turn, and under a new private link."""
    expected = json.loads(release.with_suffix(".json").read_text(encoding="utf-8"))
    file = shutil.copy(release, tmp_path / "games.sqlite")
    with fresh_database(kind, tmp_path) as url:
        if kind == "postgresql":
            copy_rows(file, url)
        with closing(open_database(url)) as database, database.read() as connection:
            for name, rows in expected["rows"].items():
                assert connection.scalar(select(func.count()).select_from(table(name))) == rows
        with app_client(tmp_path, url) as client:
            profile = {"X-Profile": expected["profile"]}
            progress = ok(client.get("/api/school/progress", headers=profile))
            expiry = Expiry(client.app.state.services.database, lambda: FAR_FUTURE)
            filling = [k for k in expected["tables"].values() if k["view"]["phase"] == "seating"]
            for kept in filling:
                check_table(Guest(client, kept["view"]["table"], **profile), **kept)
            while expiry.step():
                pass
            assert +expiry.deleted == {"tables": len(filling)}
            ok(client.post("/api/profile/link", json={"secret": NEW_SECRET}, headers=profile))
            profile = {"X-Profile": NEW_SECRET}
            assert ok(client.get("/api/school/progress", headers=profile)) == progress
            for path, text in expected.get("replies", {}).items():
                assert client.get(path, headers=profile).text == text
            for kept in expected["tables"].values():
                if kept not in filling:
                    # The new key is one more entry.
                    kept["view"]["version"] += 1
                    check_table(Guest(client, kept["view"]["table"], **profile), **kept)


def check_table(guest, view, records):
    now = guest.view(after=0)
    assert {key: now[key] for key in view} == view
    for number, text in enumerate(records, 1):
        assert guest.get("/record", game=number).text == text
        assert verify(read_record(text)).fault is None
    if now["can_take_back"]:
        assert finish([guest])["fairness"]["commitment"] == view["fairness"]["commitment"]
