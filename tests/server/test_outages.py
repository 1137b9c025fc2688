"""A database that is away or full, as a client sees it."""

from sqlalchemy import event

from tests.databases import fresh_postgres, private_postgres
from tests.serving import app_client, wait_for
from tests.tables import guests, ok, refused


def test_a_full_disk_is_told_and_the_move_can_be_sent_again(tmp_path, caplog):
    with app_client(tmp_path, phrases_per_minute=1000) as client:
        ana, _ = guests(client, "human", "human")
        engine, max_pages = client.app.state.services.database.engine, [1]

        @event.listens_for(engine, "checkout")
        def limit_the_file(connection, *_):
            connection.execute(f"PRAGMA max_page_count = {max_pages[0]}")

        replies = (ana.post("phrases", id=str(n), phrase="hello") for n in range(1000))
        failed, reply = next(each for each in enumerate(replies) if each[1].status_code != 200)
        assert refused(reply) == (503, "database-full")
        assert reply.headers["retry-after"]
        assert refused(client.post("/api/tables", json={"seats": ["human"] * 2}))[0] == 503
        assert refused(client.get("/healthz")) == (503, "database-full")
        max_pages[0] = 10_000
        ok(client.get("/healthz"))
        ok(ana.post("phrases", id=str(failed), phrase="hello"))
        assert sum(event["kind"] == "said" for event in ana.view(after=0)["events"]) == failed + 1
    assert set(caplog.messages) == {"The database failed: database or disk is full"}


def test_play_goes_on_after_postgresql_restarts(tmp_path):
    postgres = private_postgres()
    with fresh_postgres(postgres) as url, app_client(tmp_path, url) as client:
        [ana] = guests(client, "human", "club")
        throw = ana.move()["actions"][0]
        postgres.stop()
        try:
            assert refused(ana.post("actions", id="throw", action=throw)) == (503, "database-away")
            assert client.get("/healthz").status_code == 503
            assert client.get("/").status_code == 200
        finally:
            postgres.start()
        wait_for(lambda: client.get("/healthz").status_code == 200)
        assert ok(ana.post("actions", id="throw", action=throw))["discards"] == throw["cards"]
        assert wait_for(lambda: ana.view()["starter"])
