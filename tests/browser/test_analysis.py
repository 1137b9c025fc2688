"""The analysis of a position that is typed or picked."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.navigation import from_front_page, layout_checks
from tests.browser.visitors import assert_accessible


def test_a_picked_position_is_analysed_and_no_edit_leaves_its_answer_behind(visit):
    page = from_front_page(visit, "/analysis")
    options, boxes = page.locator(".option"), page.locator(".card-field input")
    page.get_by_label("A card in the play").check()
    for n, picked in enumerate(["5H 5C 6D 7S JC KD", "JC KD", "4D", "7S 8H"]):
        page.locator(".card-field button").nth(n).click()
        for card in picked.split():
            page.click(f"dialog button[data-card='{card}']")
    page.get_by_role("button", name="Done").click()
    expect(page.locator(".situation")).to_contain_text("The count is 15")
    expect(options).to_have_count(3)
    expect(page).to_have_url(re.compile("play=7S-8H"))

    boxes.last.fill("7s 8h (16)")
    expect(options).to_have_count(0)
    page.reload()
    expect(boxes.last).to_have_value("7s 8h (16)")
    boxes.last.press("Enter")
    expect(options).to_have_count(3)
    expect(page.locator(".analysis-result")).to_contain_text(re.compile("16.*15|15.*16"))

    page.get_by_role("button", name="Deal me a hand").click()
    expect(options).to_have_count(0)
    expect(page).not_to_have_url(re.compile("7S-8H"))

    boxes.first.fill("5h 5c")
    page.locator(".card-field button").first.click()
    page.click("dialog button[data-card='6D']")
    expect(boxes.first).to_have_value("5h 5c 6♦")


def test_a_slow_answer_is_announced_and_does_not_overwrite_what_is_typed_meanwhile(visit):
    page, held = from_front_page(visit, "/analysis"), []
    box = page.locator(".card-field input").first
    page.route("**/api/analysis?*", lambda route: held.append(route))
    page.get_by_role("button", name="Deal me a hand").click()
    expect(page.locator(".position > p[role=status]")).to_have_text("One moment…")
    with page.expect_event("requestfailed", lambda request: "/api/analysis" in request.url):
        box.fill("A 2 3")
    expect(page.locator(".position > p[role=status]")).to_have_count(0)
    expect(box).to_have_value("A 2 3")


@pytest.mark.parametrize(
    ("lang", "typed", "written"),
    [
        ("en", "5h 5c 6d 7s jc kd", "5♣ 5♥ 6♦ 7♠ J♣ K♦"),
        ("pt", "5c 5p 6o 7e Vp Ro", "5♣ 5♥ 6♦ 7♠ V♣ R♦"),
        ("it", "5c 5f 6q 7p Jf Kq", "5♣ 5♥ 6♦ 7♠ J♣ K♦"),
    ],
)
@pytest.mark.long
def test_typed_cards_are_read_and_every_screen_fits(visit, lang, typed, written):
    visit.tolerate("400")
    page = from_front_page(visit, "/analysis", lang=lang)
    box = page.locator(".card-field input").first
    with layout_checks(page, "analysis") as check:
        page.check("[value=play]")
        box.fill(typed[:-3])
        box.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("6")
        check("refusal", ".position")
        page.locator(".card-field button").first.click()
        check("picker", ".card-picker")
        page.keyboard.press("Escape")
        page.check("[value=discard]")
        box.fill(typed)
        box.press("Enter")
        expect(page.locator(".option")).to_have_count(15)
        expect(box).to_have_value(written)
        # The address reads the same in every language.
        expect(page).to_have_url(re.compile("hand=5C-5H-6D-7S-JC-KD&"))
        page.reload()
        check("answer", ".spread")
    if lang == "en":
        assert_accessible(page)


def test_a_variant_is_analysed_with_no_throw_or_starter_and_played_on(visit):
    page = from_front_page(visit, "/analysis")
    page.click(".position-rules summary")
    page.select_option(".position-rules select", "five-card")
    page.get_by_label("A card in the play").check()
    page.locator(".card-field input").first.fill("4h 6c kd")
    page.get_by_label("Skunks count").check()
    page.get_by_role("button", name="Analyse").click()
    expect(page.locator(".option")).to_have_count(3)
    expect(page.locator(".analysis-result")).to_contain_text("the starter are not known")
    page.reload()
    expect(page.locator(".position-rules summary")).to_have_text("Five-card · Skunks count")
    page.get_by_role("button", name="Play on from here").click()
    expect(page).to_have_url(re.compile("/t/"))
    expect(page.locator(".card[data-card='KD']")).to_be_visible()

    page.go_back()
    page.get_by_label("Your score").fill("55")
    with page.expect_request("**/api/tables") as opened:
        page.get_by_role("button", name="Play from this score").click()
    assert opened.value.response().ok
    assert {"scores": [55, 0], "dealer": 2}.items() <= opened.value.post_data_json.items()
