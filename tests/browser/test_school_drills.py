"""The drills and the progress page."""

import time
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from fifteentwo import read_record
from fifteentwo.school.counting import Hand
from tests.app.playing import new_secret
from tests.browser.navigation import from_front_page, layout_checks
from tests.browser.playing import cards_in, click
from tests.browser.stacked import ApiTable
from tests.browser.visitors import assert_accessible

# A game is studied at the lowest priority, by a process that may first have to compile the engine.
STUDY_MS = 300_000

ANSWER = ".exercise-table .primary"
CHOICES = ".exercise-table .card[role=button]:not([aria-disabled])"


@pytest.fixture(scope="module")
def played_badly(shared_server):
    """A profile that threw its lowest cards through a game, and resigned it on the same cards."""
    shared_server.reseed(__name__)
    secret = new_secret()
    table = ApiTable(shared_server, None, "Ana", "beginner", target=61, secret=secret)
    view = table.play_until("over")
    table.post(1, "rematch", same_cards=True)
    table.post(1, "resign")
    return secret, view


def test_counting_by_keyboard_and_then_by_touch(visit):
    page = from_front_page(visit, "/drills")
    page.click("a[href='/drills/count']")
    exercise = page.locator(".exercise")
    first = exercise.get_attribute("data-position")
    for item in Hand.read(first).items:
        for card in item.cards:
            page.press(f"[data-card='{card}']", "Space")
        page.press(f"button[value={item.kind}]", "Enter")
    page.press(ANSWER, "Enter")
    expect(page.locator(".result.right")).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")

    expect(exercise).not_to_have_attribute("data-position", first)
    click(page, ".exercise-table .card")
    page.get_by_role("button", name="Fifteen").click()
    expect(page.locator(".exercise-status")).to_have_text("A fifteen takes two cards or more.")
    page.click(ANSWER)
    expect(page.locator(".result.wrong")).to_contain_text("It will come back")
    expect(page.locator(".drill-tally")).to_have_text("1 right out of 2")


def test_games_show_in_progress_and_their_mistakes_come_back_in_the_drills(visit, played_badly):
    visit.tolerate("429")
    secret, view = played_badly
    page, asked_at = visit("/", stored={"profile": secret}), []

    def refuse_once(route):
        asked_at.append(time.monotonic())
        if len(asked_at) > 1:
            return route.continue_()
        refusal = {"code": "too-often", "detail": "Wait."}
        return route.fulfill(status=429, headers={"Retry-After": "1"}, json=refusal)

    page.route("**/progress/study", refuse_once)
    page.click("a[href='/progress']")
    review, games = f"/review/{view['table']}/1", page.locator(".past-games a")
    expect(games).to_have_count(2, timeout=STUDY_MS)
    assert asked_at[1] - asked_at[0] >= 1
    expect(page.locator(".tiles dd").first).to_have_text("1")
    expect(page.locator(".totals")).to_contain_text("leave out 1 game below")
    expect(games.first).to_contain_text("same cards")
    expect(games.last).to_contain_text("–".join(map(str, view["scores"])))
    expect(games.last).to_have_attribute("href", review)
    expect(page.locator(".level-dots a")).to_have_attribute("href", review)
    expect(page.get_by_role("row", name="Crib")).to_contain_text("4.7")
    assert_accessible(page)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Export all my games").click()
    with ZipFile(saved.value.path()) as archive:
        record, _ = [read_record(archive.read(name)) for name in sorted(archive.namelist())]
    assert list(record.game.scores) == view["scores"]

    level = page.inner_text(".level-name strong")
    expect(games.last).to_contain_text(f"your level: {level}")
    expect(page.locator(".gauge")).to_have_count(3)

    page.goto("/drills/discard")
    expect(page.locator(".again")).to_have_text("From one of your games")
    dealt = [set(map(str, a.hands[0])) for a in record.game.history if hasattr(a, "hands")]
    assert set(cards_in(page, ".exercise-table")) in dealt
    click(page, ".exercise-table .card", 0)
    click(page, ".exercise-table .card", 1)
    page.click(ANSWER)
    expect(page.locator(f".result.wrong a[href='{review}']")).to_be_visible()


def test_with_no_games_progress_offers_no_export(visit):
    page = from_front_page(visit, "/progress")
    expect(page.get_by_text("Finish a game, and")).to_be_visible()
    expect(page.get_by_role("button", name="Carry it to another device")).to_be_visible()
    expect(page.get_by_role("button", name="Export all my games")).to_have_count(0)


@pytest.mark.parametrize(("lang", "theme"), [("en", "light"), ("pt", "light"), ("it", "dark")])
@pytest.mark.long
def test_every_screen_fits(visit, played_badly, lang, theme):
    how = {"lang": lang, "settings": {"theme": theme}, "stored": {"profile": played_badly[0]}}
    page = from_front_page(visit, "/progress", **how)
    with layout_checks(page, "drills") as check:
        expect(page.locator(".past-games a")).to_have_count(2, timeout=STUDY_MS)
        check("progress", ".level-chart")
        page.go_back()
        page.click("a[href='/drills']")
        check("list", ".link-card")
        page.click("a[href='/drills/count']")
        check("count", ".combinations")
        page.click(ANSWER)
        check("count-result", ".result")
        page.go_back()
        page.click("a[href='/drills/play']")
        expect(page.locator(ANSWER)).to_be_disabled()
        click(page, CHOICES)
        check("play", ANSWER)
        page.click(ANSWER)
        check("play-result", ".result .grade")
    expect(page.locator(".exercise-table .card.advised")).to_have_count(1)
    if theme == "dark":
        assert_accessible(page)
