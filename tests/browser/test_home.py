"""The front page, the settings, and addresses that lead nowhere."""

import re

import pytest
from playwright.sync_api import expect

from fifteentwo.table.keys import Credentials
from tests.app.playing import new_secret
from tests.browser.playing import CONFIRM, asked, click, play_until
from tests.browser.stacked import WORKED_HANDS, WORKED_PLAY
from tests.browser.visitors import assert_accessible


@pytest.mark.parametrize(("lang", "play"), [("en", "Play"), ("pt", "Jogar"), ("it", "Gioca")])
def test_one_tap_starts_a_game_with_nothing_from_other_sites(visit, server, lang, play):
    page = visit("/", lang=lang, fresh=lang == "en")
    expect(page.locator(".home-guided-deal")).to_have_attribute("href", "/learn/deal")
    page.get_by_role("button", name=play, exact=True).click()
    assert asked(page) == "cut"
    fetched = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert {address.startswith(server.url) for address in fetched} == {True}

    page.go_back()
    expect(page.locator(".home-games a")).to_have_count(1)


def test_the_options_shape_the_game_and_are_kept(visit):
    page = visit("/", settings={"theme": "dark"})
    expect(page.locator(".home-start small").first).to_have_text("Beginner")
    assert_accessible(page)
    page.get_by_role("button", name="Game options").click()
    for option in ("Casual", "Four, in pairs", "Short, to 61"):
        page.get_by_label(option).check()
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="Play").click()
    assert play_until(page, "discard") == "discard"
    expect(page.locator("[data-seat='3'] .plate")).to_contain_text("Your partner")
    expect(page.get_by_role("img", name="The board, to 61")).to_be_visible()

    page.goto("/")
    expect(page.locator(".home-start")).to_contain_text("4 players · Short, to 61")


def test_a_double_tap_on_game_options_on_a_slow_line_opens_one_sheet(visit):
    page, held = visit("/"), []
    expect(page.locator(".home-start small").first).to_have_text("Beginner")
    page.route("**/api/choices", lambda route: held.append(route))
    with page.expect_request("**/api/choices"):
        page.get_by_role("button", name="Game options").dblclick()
    expect(page.locator("dialog")).to_have_count(0)
    page.unroute("**/api/choices")
    expect(page.locator("dialog")).to_have_count(1)
    page.get_by_role("button", name="Close").click()
    expect(page.locator("dialog")).to_have_count(0)


def to_front_page(page):
    """Returns the games that the server lists there."""
    page.get_by_role("button", name="Menu").click()
    with page.expect_response(re.compile(r"/api/tables(\?|$)")) as listed:
        page.get_by_role("link", name="Front page").click()
    return listed.value.json()["tables"]


def test_a_game_waits_until_its_end_is_seen_and_tells_only_the_score_seen(stacked):
    secret = new_secret()
    how = {"rules": {"secret": secret}, "stored": {"profile": secret}}
    table = stacked(*WORKED_HANDS, scores=[90, 100], **how).discard().play(WORKED_PLAY)
    page = table.page
    expect(page.locator(".tally")).to_have_text("Your hand14")
    assert asked(page) == "continue"
    assert table.view(1)["scores"] == [107, 121]

    to_front_page(page)
    game = page.locator(".home-games a")
    expect(game).to_have_text(re.compile(r"^With RuiContinue .*107–110$"))
    game.click()
    for heading in ("Your hand14", "Rui's hand3", "Rui's crib10"):
        expect(page.locator(".tally")).to_have_text(heading)
        click(page, CONFIRM)
    expect(page.locator(".ending h2")).to_have_text("Rui wins")

    assert to_front_page(page) == []
    table.post(2, "rematch")
    expect(page.locator(".toast")).to_have_text("With Rui: Another game?")
    expect(game).to_have_text(re.compile(r"^With RuiAnother game\? .*107–121$"))
    game.click()
    expect(page.locator(".ending")).to_contain_text("Rui wants another game.")


def test_a_game_that_a_stand_in_finished_is_listed_until_it_is_opened(api_table, server, visit):
    secret = new_secret()
    table = api_table("Ana", "Rui", scores=[115, 115], secret=secret)
    table.play_until("discard")
    _, rui = server.app.tables.visit(table.table, Credentials(table.tokens[2]))
    server.app.tables.stand_in(rui, 0, gone=[0])
    table.play_until("over", seats=[2])

    page = visit("/", stored={"profile": secret})
    game = page.locator(".home-games a")
    expect(game).to_contain_text("A computer finished it for you")
    expect(page.locator(".home-games-score")).to_have_count(0)
    game.click()
    assert asked(page) == "over"
    page.get_by_role("button", name="Close").click()
    assert to_front_page(page) == []


def test_settings_apply_in_mid_game(stacked):
    page = stacked(*WORKED_HANDS).page
    king = page.locator(".table-hand [data-card='KD'] .index")
    expect(king).to_have_css("stroke", "rgb(200, 30, 43)")
    english = king.get_attribute("d")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Four-colour cards").check()
    assert_accessible(page)
    page.get_by_label("Português").click()

    expect(page.get_by_role("button", name="rei de ouros")).to_be_visible()
    expect(king).to_have_css("stroke", "rgb(21, 87, 201)")
    assert king.get_attribute("d") != english


@pytest.mark.parametrize("address", ["/nowhere", "/t/nosuchtable"])
def test_a_wrong_address_says_so_and_leads_home(visit, address):
    visit.tolerate("404")
    page = visit(address, lang="it")
    expect(page.locator("h1")).to_have_text("Impossibile aprire questa pagina")
    page.get_by_role("link", name="Pagina iniziale").click()
    expect(page.locator(".home-start .primary")).to_be_visible()


@pytest.mark.parametrize(
    "spoilt", ["{", "7", "[7, null]", '{"language": "xx", "level": "god", "players": 9}']
)
def test_spoilt_storage_does_not_prevent_a_game(visit, spoilt):
    page = visit("/", stored=dict.fromkeys(("settings", "setup", "bookmarks"), spoilt))
    page.click(".home-start .primary")
    assert asked(page) == "cut"
