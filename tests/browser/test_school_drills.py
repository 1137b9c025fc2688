"""The drills and the progress page."""

import re
from zipfile import ZipFile

import httpx
from playwright.sync_api import expect

from fifteentwo import read_record
from fifteentwo.school.counting import Hand
from tests.app.playing import new_secret
from tests.browser.playing import cards_in, click
from tests.browser.visitors import assert_accessible, enlarge_text
from tests.serving import PATIENCE_SECONDS
from tests.tables import Guest, finish, ok

# A game is studied at the lowest priority, by a process that may first have to compile the engine.
STUDY_MS = 300_000

ANSWER = ".exercise-table .primary"


def played_badly(server):
    """The secret of a new profile that threw its lowest cards through a whole game."""
    secret = new_secret()
    with httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE_SECONDS) as client:
        options = {"seats": ["human", "beginner"]}
        ticket = ok(client.post("/api/tables", json=options, headers={"X-Profile": secret}))
        view = finish([Guest(client, ticket["table"], ticket["token"])])
    return secret, view


def test_counting_by_keyboard_and_then_by_touch(visit):
    page = visit("/drills/count")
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
    enlarge_text(page)
    click(page, ".exercise-table .card")
    page.get_by_role("button", name="Fifteen").click()
    expect(page.locator(".exercise-status")).to_have_text("A fifteen takes two cards or more.")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.click(ANSWER)
    expect(page.locator(".result.wrong")).to_contain_text("It will come back")
    expect(page.locator(".drill-tally")).to_have_text("1 right out of 2")


def test_choosing_a_card_gets_the_coachs_verdict(visit):
    page = visit("/drills/play", lang="it", settings={"theme": "dark"})
    expect(page.locator(ANSWER)).to_be_disabled()
    click(page, ".exercise-table .card[role=button]:not([aria-disabled])")
    assert_accessible(page)
    page.click(ANSWER)
    expect(page.locator(".result .grade")).to_be_visible()
    expect(page.locator(".exercise-table .card.advised")).to_have_count(1)
    assert_accessible(page)


def test_a_game_shows_in_progress_and_its_mistakes_come_back_in_the_drills(visit, server):
    secret, view = played_badly(server)
    page = visit("/progress", stored={"profile": secret})
    review = f"/review/{view['table']}/1"
    expect(page.locator(".tiles dd").first).to_have_text("1", timeout=STUDY_MS)
    expect(page.locator(".past-games a")).to_contain_text("–".join(map(str, view["scores"])))
    expect(page.locator(".past-games a")).to_have_attribute("href", review)
    expect(page.locator(".error-bars a")).to_have_attribute("href", review)
    expect(page.get_by_role("row", name="Crib")).to_contain_text("4.7")
    assert_accessible(page)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Export all my games").click()
    with ZipFile(saved.value.path()) as archive:
        [record] = [read_record(archive.read(name)) for name in archive.namelist()]
    assert list(record.game.scores) == view["scores"]

    page.goto("/drills/discard")
    expect(page.locator(".again")).to_have_text("From one of your games")
    dealt = [set(map(str, a.hands[0])) for a in record.game.history if hasattr(a, "hands")]
    assert set(cards_in(page, ".exercise-table")) in dealt
    click(page, ".exercise-table .card", 0)
    click(page, ".exercise-table .card", 1)
    page.click(ANSWER)
    expect(page.locator(f".result.wrong a[href='{review}']")).to_be_visible()


def test_the_private_link_carries_a_profile_which_can_then_be_deleted(visit, server):
    secret, _ = played_badly(server)
    page = visit("/progress", stored={"profile": secret})
    page.get_by_role("button", name="Carry it to another device").click()
    link = page.get_by_role("textbox", name="Your private link").input_value()

    other = visit(link)
    other.get_by_role("button", name="Use it").click()
    expect(other.locator(".past-games a")).to_have_count(1, timeout=STUDY_MS)
    expect(other).to_have_url(re.compile(r"/progress$"))
    other.evaluate("localStorage.clear()")
    other.reload()
    expect(other.locator(".past-games a")).to_have_count(1)
    other.get_by_role("button", name="Delete my games").click()
    other.get_by_role("button", name="Delete", exact=True).click()
    expect(other.locator(".toast")).to_contain_text("have been deleted")
    page.reload()
    expect(page.get_by_text("Finish a game, and")).to_be_visible()
