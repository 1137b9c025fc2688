"""Someone who has opened the site once, with its host stopped and the phone in flight mode."""

import re

import pytest
from playwright.sync_api import expect

from fifteentwo.i18n import LANGUAGES
from tests.browser.playing import cards_in, play_until, scores
from tests.browser.test_school import FORWARD, follow_the_teacher
from tests.browser.visitors import assert_accessible
from tests.site.visiting import seed_randomness, start_game


@pytest.fixture
def page(phone, host):
    host.stop()
    phone.context.set_offline(True)
    page = phone.install()
    yield page
    assert [url for url in phone.requests if not url.startswith((host.url, "blob:"))] == []


def go(page, address):
    """By way of the front page, as a reader would."""
    page.evaluate("location.hash = '/'")
    page.locator(f".home a[href='#{address}']").first.click()


def test_a_whole_game_against_the_master_with_its_review_and_progress(page):
    expect(page.locator("a[href$='/friends']")).to_have_count(0)
    assert_accessible(page)
    start_game(page, "whole game")
    play_until(page, "discard")
    page.click(".teach-me")
    expect(page.locator(".table-hand .advised")).to_have_count(2)
    play_until(page, "over")
    final = scores(page)
    assert max(final) == 121
    expect(page.locator(".fair-deal")).to_have_attribute("data-outcome", "fair")
    page.click(".ending a[href^='#/review']")
    expect(page.locator("main")).to_contain_text(f"{max(final)}–{min(final)}")
    go(page, "/progress")
    expect(page.locator("main a[href^='#/review/']").first).to_be_visible()
    expect(page.locator("main")).to_contain_text(f"{final[0]}–{final[1]}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_learning_analysis_and_the_board_for_real_cards(page, language):
    page.click(f".home-languages [lang={language}]")
    expect(page.locator("html")).to_have_attribute("lang", re.compile(language))
    page.wait_for_selector("site-status[data-state=ready]")
    go(page, "/learn/deal")
    follow_the_teacher(page)
    assert scores(page) == [17, 23]

    go(page, "/learn")
    page.click("a[href='#/learn/counting']")
    page.click(FORWARD)
    page.go_back()
    go(page, "/drills")
    page.click("a[href^='#/drills/count']")
    page.click(".exercise-table .primary")
    expect(page.locator(".result")).to_be_visible()

    go(page, "/daily")
    expect(page.locator(".exercise-table .card")).to_have_count(6)

    go(page, "/analysis")
    page.locator(".card-field input").first.fill("5♥ 5♣ 6♦ 7♠ 10♣ 2♦")
    page.keyboard.press("Enter")
    expect(page.locator(".option")).to_have_count(15)
    page.reload()
    expect(page.locator(".option")).to_have_count(15)

    go(page, "/kitchen")
    page.click("[type=submit]")
    page.locator(".pad.side-1 .peg-key").nth(1).click()
    page.reload()
    expect(page.locator(".pad-score")).to_have_text(["2", "0"])
    said = {"en": "deals", "pt": "dá", "it": "mazziere|distribuisce|dà"}[language]
    expect(page.locator(".kitchen-status")).to_contain_text(re.compile(said))


def test_two_people_share_the_phone_for_a_variant(page):
    seed_randomness(page, "shared")
    go(page, "/together")
    page.get_by_label("Your name").fill("Ana")
    page.get_by_label("Their name").fill("Rui")
    page.get_by_label("Kind of cribbage").select_option("five-card")
    page.get_by_role("button", name="Start the game").click()
    assert play_until(page, "look") == "look"
    assert cards_in(page, ".table-hand") == []
    assert play_until(page, "discard") == "discard"
    assert len(cards_in(page, ".table-hand")) == 5
    assert play_until(page, "play") == "play"
    assert len(cards_in(page, ".table-hand")) == 3
