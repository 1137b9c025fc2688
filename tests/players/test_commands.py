"""The commands for whoever runs a server, beside a process that has the tables cached."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from sqlalchemy import make_url

from fifteentwo.fairness import verify
from fifteentwo.records import read_record
from fifteentwo.table import profile_id
from fifteentwo.table.names import names
from tests.app.playing import dealt, play
from tests.databases import fresh_database, postgres_programs
from tests.players.process import EN, Process, secrets
from tests.tables import refusal

RELEASED = Path(__file__).parents[1] / "fixtures/databases/1.0.0.sqlite"


@pytest.fixture
def run(fifteentwo, url):
    def run(*words, status=0):
        done, out, err = fifteentwo(*words, "--database", url)
        assert done == status, err
        return err if status else out

    return run


def recorded(process, secret):
    games = process.store.finished_games(profile_id(secret))
    return [tuple(read_record(game.record).names) for game, _ in games]


def test_a_report_is_shown_as_text_and_leads_to_the_player(here, run):
    ana, rui = secrets(2)
    table, keys = here.deal(ana, rui)
    note = "rude\x1b[2J\nReport \u202eforged"
    for reason in ("other", "name"):
        here.blocks.report(table, keys[0], profile_id(ana), 1, reason, note)
    [report] = [
        r for r in json.loads(run("reports", "--json"))["reports"] if r["table"] == table.id
    ]
    assert (report["name"], report["reason"]) == ("Rui", "name")
    assert "  > rude�[2J Report �forged\n" in run("reports")
    assert run("players", report["player"]) == f"{table.id}:2  Rui\n"
    assert "no report “nothing”" in run("reports", "--close", report["id"], "nothing", status=2)
    assert report["id"] not in run("reports", "--close", report["id"])


def test_renaming_a_player_reaches_everywhere_that_the_name_is_shown(here, run):
    ana, rui, new = secrets(3)
    finished, keys = here.win(ana, rui)
    playing, playing_keys = here.deal(rui, ana)
    here.app.progress.study_more(profile_id(ana))
    here.blocks.block(finished, keys[0], profile_id(ana), 1, EN)
    here.ratings.join_leaderboard(profile_id(rui), "Rui")
    night = here.night(ana)
    here.visit(night, rui).claim(2, 0)
    name = 'Zé "\\1" ]'
    run("rename", f"https://example.org/t/{finished.id}:2", name)
    here.resign(playing_keys[0])
    assert recorded(here, ana) == [("Ana", name), (name, "Rui")]
    assert verify(read_record(here.tables.finished_game(finished).record)).fault is None
    assert names(here.tables.read(finished.id), EN) == ("Ana", name)
    with here.store.learning(profile_id(ana)) as learning:
        assert [study["names"] for study in learning.studies().values()] == [["Ana", name]]
    assert here.blocks.of_profile(profile_id(ana))[0]["name"] == name
    assert f"{profile_id(rui)[:16]}  {name}\n" in run("players")
    assert f"{night['tournament']}:2  {name}\n" in run("players", night["tournament"])
    here.links.replace(rui, new)
    run("rename", profile_id(rui)[:16], "Eva")
    assert names(here.tables.read(playing.id), EN) == ("Eva", "Rui")
    assert ":2  Eva 2\n" in run("players", night["tournament"])


def test_a_seat_is_renamed_in_each_game_though_the_captain_has_changed(here, run):
    [ana] = secrets(1)
    table, keys = here.deal(ana, None, None, variant="captains")
    for _ in range(2):
        play(here.tables, table, {table.seat_of(key): key for key in keys.values()}, until=dealt)
        for key in keys.values():
            if here.tables.read(table.id).stage != "over":
                here.resign(key)
        table = [here.tables.rematch(key) for key in keys.values()][-1]
    run("rename", f"{table.id}:2", "Guest")
    assert recorded(here, ana) == [("Ana", "Guest", "Eva"), ("Guest", "Eva", "Ana")]
    assert names(here.tables.read(table.id), EN) == ("Eva", "Ana", "Guest")


@pytest.mark.parametrize("has_profile", [True, False])
def test_a_removed_player_loses_the_seat_and_others_keep_their_games(here, run, has_profile):
    ana, rui = secrets(2)
    table, keys = here.win(ana, rui if has_profile else None)
    here.blocks.report(table, keys[0], profile_id(ana), 1, "name", "")
    assert "“Rui”. To do it, add --yes." in run("remove", f"{table.id}:2", status=2)
    assert recorded(here, ana) == [("Ana", "Rui")]
    run("remove", f"{table.id}:2", "--yes")
    assert recorded(here, ana) == [("Ana", "Removed player")]
    assert refusal(here.tables.rematch, keys[1]) == "not-your-seat"
    assert (recorded(here, rui), here.rating(rui).games) == ([], 0)
    assert here.blocks.reports_of(profile_id(ana)) == []


def test_a_table_and_a_night_are_removed(here, run):
    ana, rui = secrets(2)
    table, keys = here.deal(ana, rui)
    assert "A table has no name" in run("rename", table.id, "X", status=2)
    assert "cannot be empty" in run("rename", f"{table.id}:1", " ", status=2)
    assert "There is no player" in run("rename", f"{table.id}:3", "X", status=2)
    run("remove", table.id, "--yes")
    assert refusal(here.resign, keys[0]) == "no-table"
    night = here.night(ana)
    run("rename", night["tournament"], "Friday")
    assert here.visit(night).view()["name"] == "Friday"
    run("remove", night["tournament"], "--yes")
    assert refusal(here.visit(night).view) == "no-tournament"
    assert "“�[0m”" in run("remove", "\x1b[0m", status=2)


def test_a_backup_is_private_and_restores_whole(here, run, url, tmp_path, monkeypatch):
    ana, rui = secrets(2)
    here.win(ana, rui)
    table, keys = here.deal(ana, rui)
    file, kind = tmp_path / "o'clock.backup", make_url(url).get_backend_name()
    if kind == "postgresql":
        monkeypatch.setenv("PATH", str(postgres_programs()), prepend=os.pathsep)
    with here.database.write() as uncommitted:
        uncommitted.exec_driver_sql("DELETE FROM ratings")
        run("backup", file)
        uncommitted.exec_driver_sql("ROLLBACK")
        uncommitted.exec_driver_sql("BEGIN")
    assert [(path, path.stat().st_mode & 0o777) for path in tmp_path.iterdir()] == [(file, 0o600)]
    assert "exists already" in run("backup", file, status=2)
    with fresh_database(kind, tmp_path) as restored:
        if kind == "postgresql":
            subprocess.run(["pg_restore", "--dbname", restored, file], check=True)
        with Process(restored if kind == "postgresql" else str(file)) as copy:
            assert copy.tables.read(table.id).game == table.game
            copy.resign(keys[1])
            assert copy.rating(ana).games == 2


def test_no_command_makes_or_migrates_a_database(fifteentwo, tmp_path):
    missing, old = tmp_path / "typo.sqlite", tmp_path / "old.sqlite"
    assert fifteentwo("backup", tmp_path / "copy", "--database", missing)[0] == 2
    assert list(tmp_path.iterdir()) == []
    old.write_bytes(RELEASED.read_bytes())
    assert fifteentwo("backup", tmp_path / "copy", "--database", old)[0] == 0
    for file in (old, tmp_path / "copy"):
        assert "earlier release" in fifteentwo("reports", "--database", file)[2]
