"""The front page, the settings, and addresses that lead nowhere."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import asked, play_until
from tests.browser.stacked import WORKED_HANDS
from tests.browser.visitors import assert_accessible


@pytest.mark.parametrize(("lang", "play"), [("en", "Play"), ("pt", "Jogar"), ("it", "Gioca")])
def test_one_tap_starts_a_game_with_nothing_from_other_sites(visit, server, lang, play):
    page = visit("/", lang=lang)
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


@pytest.mark.parametrize("spoilt", ["{", "7", '{"language": "xx", "level": "god", "players": 9}'])
def test_spoilt_storage_does_not_bar_the_way_to_a_game(visit, spoilt):
    page = visit("/", stored=dict.fromkeys(("settings", "setup", "bookmarks"), spoilt))
    page.click(".home-start .primary")
    assert asked(page) == "cut"
