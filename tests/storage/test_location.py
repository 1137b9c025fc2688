"""The ways to name a database."""

from contextlib import closing

import pytest
from sqlalchemy import make_url

from fifteentwo.errors import CribbageError
from fifteentwo.storage import open_database
from tests.databases import fresh_postgres


@pytest.fixture(scope="module")
def postgres():
    with fresh_postgres() as url:
        yield make_url(url)


@pytest.mark.parametrize(
    "form",
    [
        "postgres://{user}@{host}:{port}/{name}",
        "postgresql+psycopg2://{user}@{host}:{port}/{name}",
        "postgresql://{user}@{host}:{port},{host}:{port}/{name}?target_session_attrs=read-write",
        "postgresql://{user}@{socket}:{port},{host}:{port}/{name}",
        "postgresql:///{name}?host={host}&port={port}&user={user}",
        "host={host} port = {port} dbname='{name}' user={user}",
        "user={user} host={host},{host} port={port} dbname={name}",
    ],
)
def test_libpqs_forms_reach_the_database(postgres, form, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PGPASSWORD", postgres.password or "")
    text = form.format(
        user=postgres.username,
        host=postgres.host,
        port=postgres.port or 5432,
        name=postgres.database,
        socket=str(tmp_path).replace("/", "%2F"),
    )
    with closing(open_database(text)) as database, database.read() as connection:
        assert connection.exec_driver_sql("SELECT current_database()").scalar() == postgres.database
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "form",
    [
        "host={folder} dbname=d password=s3cret",
        "host={folder} password=one s3cret",
        "host={folder} password='s3cret",
        "host={folder};password=s3cret",
        "Host={folder};Database=d;Password=s3cret",
        "postgresql://ana:s3cret@{encoded}/d",
        "postgresql://ana:s3cret%zz@{encoded}/d",
        "postgresql://ana:one@s3cret@{encoded}/d",
        "postgresql://ana:s3cret/two@{encoded}/d",
        "postgresql://ana:s3cret@/d?host={folder}&nonsense=1",
        "postgresql://ana:s3cret@/d?host={folder}&port=x",
        "mysql://ana:s3cret@/d",
    ],
)
def test_a_refusal_never_repeats_the_password(form, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CribbageError) as refusal:
        open_database(form.format(folder=tmp_path, encoded=str(tmp_path).replace("/", "%2F")))
    assert "s3cret" not in str(refusal.value)
    assert not list(tmp_path.iterdir())
