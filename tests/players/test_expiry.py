import pytest
from sqlalchemy import select

from fifteentwo.storage.expiry import NIGHT_SECONDS, PROFILE_SECONDS, TABLE_SECONDS, Expiry
from fifteentwo.storage.schema import profiles
from fifteentwo.table import Settings, profile_id
from fifteentwo.tournament.results import GameName
from tests.app.playing import sit_down
from tests.players.process import secrets
from tests.tables import refusal

FOR_TWO = Settings(seats=("human", "human"))


def expire(process, after=0):
    process.clock.now += after
    expiry = Expiry(process.database, process.clock)
    while expiry.step():
        pass


def is_stored(process, secret):
    with process.database.read() as connection:
        return bool(connection.scalar(select(profiles).filter_by(id=profile_id(secret))))


def test_a_table_with_no_deal_goes_a_month_after_its_last_change_and_no_game_does(here):
    ana, rui, eva = secrets(3)
    lobby, late = (here.tables.open(FOR_TWO, "", ana).key.table for _ in range(2))
    uncut = sit_down(here.tables, "human", "club")[0].id
    finished, keys = here.win(ana, rui)
    rematch = [here.tables.rematch(key) for key in keys.values()][-1]
    assert rematch.stage == "cut"
    here.app.transfer.add(here.app.transfer.export(profile_id(ana)), eva, "en")
    [imported] = here.store.held_seats(profile_id(eva))
    games = [finished.id, here.deal(ana, rui)[0].id, here.deal(None, None)[0].id, imported.table_id]
    expire(here, TABLE_SECONDS - 60)
    here.tables.join(late, "", rui)
    assert len(here.store.versions([lobby, late, uncut, *games])) == 7
    expire(here, 120)
    assert here.store.versions([lobby, late, uncut, *games]).keys() == {late, *games}
    assert refusal(here.tables.join, lobby) == "no-table"
    expire(here, 100 * TABLE_SECONDS)
    assert here.store.versions([late, *games]).keys() == set(games)


def test_someone_who_sits_down_at_the_last_moment_keeps_the_table(here, there, monkeypatch):
    table = here.tables.open(FOR_TWO).key.table
    there.clock.now += TABLE_SECONDS + 60
    is_empty = Expiry._is_empty

    def join_meanwhile(self, table_id):
        found = is_empty(self, table_id)
        if table_id == table:
            there.tables.join(table)
        return found

    monkeypatch.setattr(Expiry, "_is_empty", join_meanwhile)
    expire(here, TABLE_SECONDS + 60)
    assert here.tables.read(table).stage == "cut"


def test_only_a_profile_that_holds_nothing_goes(here):
    visitor, learner, old, new, rui, organiser = people = secrets(6)
    here.tables.open(FOR_TWO, "", visitor)
    here.app.course.finish_lesson(profile_id(learner), "counting")
    here.win(old, rui)
    here.links.replace(old, new)
    here.night(organiser)
    expire(here)
    expire(here, PROFILE_SECONDS - 60)
    assert all(is_stored(here, each) for each in people)
    expire(here, 120)
    assert [each for each in people if not is_stored(here, each)] == [visitor]
    here.app.profiles.delete(profile_id(new))
    expire(here, PROFILE_SECONDS + 60)
    assert not is_stored(here, old)


@pytest.mark.parametrize("play", [None, "score", "online"])
def test_a_night_goes_only_if_it_never_had_a_game(here, play):
    [organiser] = secrets(1)
    visit = here.visit(here.night(organiser), organiser)
    players = tuple(visit.view()["rounds"][0][0]["players"])
    if play == "score":
        visit.report(GameName(1, players), [121, 88])
    if play == "online":
        visit.claim(players[0], 0)
        visit.sit(GameName(1, players))
    expire(here, NIGHT_SECONDS - 60)
    assert visit.view()["name"] == "Tuesday"
    expire(here, 120)
    assert visit.view()["name"] == "Tuesday" if play else refusal(visit.view) == "no-tournament"
