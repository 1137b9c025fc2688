"""The guides, the guided deal and the lessons, as a learner meets them."""

import pytest
from playwright.sync_api import expect

from tests.browser.navigation import double_tap, from_front_page, layout_checks
from tests.browser.playing import (
    CONFIRM,
    HAND,
    answer,
    asked,
    cards_in,
    click,
    play_until,
    scores,
)
from tests.browser.visitors import assert_accessible

ADVISED = f"{HAND}.advised"
FORWARD = ".step-buttons .primary"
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


def test_a_newcomer_takes_the_guided_deal_and_goes_on_to_a_game(visit):
    page = from_front_page(visit, "/learn/deal", lang="pt")
    follow_the_teacher(page, until="discard")
    assert_accessible(page)
    with page.expect_response("**/lessons/deal/done"):
        follow_the_teacher(page)
    assert scores(page) == [17, 23]
    click(page, CONFIRM)
    page.wait_for_url("**/t/*")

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

    page.goto("/learn")
    expect(page.locator(".link-card.done")).to_have_attribute("href", "/learn/deal")


def test_the_guided_deal_survives_other_choices_a_change_of_mind_and_a_reload(visit):
    page = from_front_page(visit, "/learn/deal")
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


def test_a_lesson_follows_back_and_is_finished_only_by_reaching_its_end(visit):
    page = visit("/learn/play?step=99", lang="it")
    expect(page.locator("progress")).to_have_attribute("value", "0")
    page.get_by_role("link", name="Indietro").click()
    page.click("a[href='/learn/counting']")
    bar = page.locator("progress")
    double_tap(page, page.locator(FORWARD))
    expect(bar).to_have_attribute("value", "1")
    page.press(FORWARD, "Enter")
    expect(bar).to_have_attribute("value", "2")
    page.go_back()
    for step in range(1, 4):
        expect(bar).to_have_attribute("value", str(step))
        expect(page.locator(".example").first).to_be_visible()
        page.press(FORWARD, "Enter")
    for number in range(1, 5):
        expect(page.locator("h2")).to_have_text(f"Esercizio {number} di 4")
        if number == 1:
            page.reload()
        page.get_by_role("button", name="Non c'è altro").press("Enter")
        page.press(FORWARD, "Enter")
    expect(page.locator(".link-card.next")).to_have_attribute("href", "/learn/discarding")
    page.get_by_role("link", name="Indietro").click()
    expect(page.locator(".link-card.done")).to_have_attribute("href", "/learn/counting")
    assert_accessible(page)


@pytest.mark.parametrize("lang", ["en", "pt", "it"])
@pytest.mark.long
def test_every_screen_fits(visit, lang):
    page = from_front_page(visit, "/learn", lang=lang)
    with layout_checks(page, "learn") as check:
        check("course", ".link-card")
        page.click("a[href='/learn/discarding']")
        check("lesson", ".example")
        page.go_back()
        page.click("a[href='/learn/rules']")
        check("rules", ".guide section")
        page.check("[value=scoring]")
        check("scoring", ".guide table")
        page.check("[value=questions]")
        page.locator(".guide details").evaluate_all("all => all.forEach(each => each.open = true)")
        check("questions", ".guide details")
        page.go_back()
        page.click("a[href='/learn/deal']")
        follow_the_teacher(page, until="discard")
        check("deal-discard", ".teacher", in_view=[".table-hand", ".table-moves"])
        answer(page, "discard")
        check("deal-remark", ".table-moves .button + .button", in_view=[CONFIRM])
