"""The guides, the guided deal and the lessons, as a learner meets them."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    CONFIRM,
    HAND,
    answer,
    asked,
    cards_in,
    click,
    play_until,
    scores,
    start_game,
)
from tests.browser.visitors import PHONE, SIDEWAYS, assert_accessible

ADVISED = f"{HAND}.advised"
CLIPPED = """() => {
    const words = document.querySelector(".table-messages:has(.teacher)");
    return words && words.scrollHeight > words.clientHeight + 1 ? words.textContent : null;
}"""


def follow_the_teacher(page, until="finished"):
    while (question := asked(page)) != until:
        assert page.evaluate(CLIPPED) is None
        if question in ("discard", "play"):
            for n in range(page.locator(ADVISED).count()):
                click(page, ADVISED, n)
        if question != "play":
            click(page, CONFIRM)


@pytest.mark.parametrize(("lang", "size"), [("pt", PHONE), ("it", SIDEWAYS)])
def test_a_newcomer_takes_the_guided_deal_and_goes_on_to_a_game(visit, lang, size):
    page = visit("/", lang=lang, size=size)
    page.click("a[href='/learn/deal']")
    follow_the_teacher(page, until="discard")
    assert_accessible(page)
    with page.expect_response("**/lessons/deal/done"):
        follow_the_teacher(page)
    assert scores(page) == [17, 23]
    click(page, CONFIRM)
    page.wait_for_url("**/t/*")
    page.goto("/learn")
    expect(page.locator(".link-card.done")).to_have_attribute("href", "/learn/deal")


def test_the_guided_deal_survives_other_choices_a_change_of_mind_and_a_reload(visit):
    page = visit("/learn/deal")
    follow_the_teacher(page, until="discard")
    answer(page, "discard")
    expect(page.locator(".teacher")).to_contain_text("a five is a gift")
    page.get_by_role("button", name="Choose again").click()
    expect(page.locator(HAND)).to_have_count(6)
    answer(page, asked(page))
    play_until(page, "play")
    page.reload()
    assert asked(page) == "play"
    assert cards_in(page, ".table-hand") == ["6D", "7S", "JC", "KD"]
    play_until(page, "finished")
    mine, hers = scores(page)
    expect(page.locator(".teacher")).to_contain_text(f"you have {mine} and Ada has {hers}")


def test_the_guides_open_over_a_game_and_leave_it_as_it_was(visit):
    page = start_game(visit, lang="pt")
    play_until(page, "discard")
    hand, address = cards_in(page, ".table-hand"), page.url
    page.get_by_role("button", name="Regras e pontos").click()
    page.get_by_role("link", name="guia de pontuação").click()
    row = page.get_by_role("row", name="Nobs")
    expect(row.locator(".card-chip").first).to_contain_text("V♦")
    assert_accessible(page)
    page.get_by_role("radio", name="Dúvidas").click()
    page.get_by_text("D-R-A é uma sequência?").click()
    assert cards_in(page, "details[open]") == ["AH", "7S", "QC", "KD", "9D"]
    page.keyboard.press("Escape")
    assert (page.url, asked(page), cards_in(page, ".table-hand")) == (address, "discard", hand)


def test_a_lesson_ends_in_practice_and_is_then_ticked_off(visit):
    page = visit("/learn", lang="it")
    page.click("a[href='/learn/counting']")
    for _ in range(4):
        expect(page.locator(".example").first).to_be_visible()
        page.click(".step-buttons .primary")
    page.reload()
    with page.expect_response("**/lessons/counting/done"):
        for number in range(1, 5):
            expect(page.locator("h2")).to_have_text(f"Esercizio {number} di 4")
            page.get_by_role("button", name="Non c'è altro").click()
            page.click(".step-buttons .primary")
    expect(page.locator(".link-card.next")).to_have_attribute("href", "/learn/discarding")
    page.get_by_role("link", name="Indietro").click()
    expect(page.locator(".link-card.done")).to_have_attribute("href", "/learn/counting")
    assert_accessible(page)
