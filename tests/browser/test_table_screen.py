"""What the table shows, and moves by mouse, touch and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import CONFIRM, HAND, asked, cards_in, play_until, start_game
from tests.browser.stacked import WORKED_HANDS
from tests.browser.visitors import DESKTOP, PHONE, SIDEWAYS, assert_accessible

WATCH_THE_PILE = """async () => {
    (await import("/js/core/settings.js")).changeSettings({ pace: "fast" });
    const pile = document.querySelector(".pile");
    window.hasMoved = new Promise((answer) => {
        const look = () => answer(pile.querySelector(".card").getAnimations().length > 0);
        new MutationObserver(look).observe(pile, { childList: true });
    });
}"""


def at_each_size(page, *sizes):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_selector(".board.upright" if width > height else ".board:not(.upright)")
        yield width, height


def test_who_leads_and_whose_crib_are_in_view(stacked):
    page = stacked(*WORKED_HANDS, scores=[59, 62]).discard().page
    assert asked(page) == "play"
    expect(page.locator(".board .figure")).to_have_text(["59", "62"])
    expect(page.locator(".crib-corner")).to_have_text("Rui's crib")
    holes = page.locator(".board .holes").first.get_attribute("d").count("M")
    assert holes == 2 * (120 + 2)
    parts = (".figure", ".arrow", ".skunk", ".finish", ".crib-corner", ".tally", ".plate.turn")
    for _ in at_each_size(page, PHONE, SIDEWAYS, DESKTOP):
        for part in parts:
            expect(page.locator(part).first).to_be_in_viewport(ratio=0.95)


def test_the_partner_is_named_and_their_crib_is_ours(api_table):
    table = api_table("Ana", "Rui", "Eva", "Leo")
    dealer = table.play_until("discard")["dealer"]
    page = table.visit((dealer + 1) % 4 + 1)
    partner = page.get_by_text("Your partner").filter(visible=True)
    expect(partner).to_have_count(1)
    expect(page.locator(f"[data-seat='{dealer}']").locator(partner)).to_be_in_viewport(ratio=1)
    expect(page.locator(".crib-corner")).to_have_text("Our crib")


def test_a_card_that_cannot_be_laid_looks_it_and_says_why(stacked):
    table = stacked("7C 2S KH 3D 4S 4H", "TD 8S 9H 9D 6C 6S", "AS").discard().play("7C *TD 2S *8S")
    page = table.page
    expect(page.locator(".tally")).to_have_text("Count27")
    king = page.get_by_role("button", name="king of hearts")
    expect(king).to_be_disabled()
    expect(king).to_contain_class("unplayable")
    expect(king).to_have_accessible_description(re.compile("31"))
    king.click(force=True)
    expect(page.locator(".table-status")).to_contain_text("31")
    expect(page.locator("#announcer")).to_contain_text("Rui lays")
    assert cards_in(page, ".table-hand") == ["3D", "KH"]
    assert_accessible(page)


def drag(page, card, rise):
    box = page.locator(f"{HAND}[role=button][data-card='{card}']").bounding_box()
    page.mouse.move(box["x"] + 12, box["y"] + 40)
    page.mouse.down()
    page.mouse.move(box["x"] + 30, box["y"] + 40 - rise, steps=3)
    page.mouse.up()


def test_cards_can_be_dragged_and_a_discard_is_still_confirmed(stacked):
    page = stacked(*WORKED_HANDS, level="club").page
    assert asked(page) == "discard"
    for card in ("JC", "KD"):
        drag(page, card, 150)
    expect(page.locator(".table-hand .selected")).to_have_count(2)
    page.click(CONFIRM)
    assert asked(page) == "play"
    drag(page, "5H", 10)
    drag(page, "7S", 150)
    expect(page.locator(".pile .card").first).to_have_attribute("data-card", "7S")
    assert "5H" in cards_in(page, ".table-hand")


def test_a_finger_taps_and_drags_cards(stacked):
    page = stacked(*WORKED_HANDS, level="club", has_touch=True, is_mobile=True).page
    screen = page.context.new_cdp_session(page)

    def touch(card, rise):
        box = page.locator(f"{HAND}[role=button][data-card='{card}']").bounding_box()
        for kind, part in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            point = {"x": box["x"] + 12, "y": box["y"] + 40 - part * rise}
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    assert asked(page) == "discard"
    touch("JC", rise=4)
    expect(page.locator(".table-hand .selected")).to_have_count(1)
    touch("KD", rise=150)
    expect(page.locator(".table-hand .selected")).to_have_count(2)
    page.tap(CONFIRM)
    assert asked(page) == "play"
    touch("7S", rise=150)
    expect(page.locator(".pile .card").first).to_have_attribute("data-card", "7S")


def test_the_keys_reach_the_hand_after_teach_me_the_help_and_take_back(stacked):
    page = stacked(*WORKED_HANDS, level="club").page
    picked = page.locator(".table-hand .selected")
    page.click(".teach-me")
    page.keyboard.press("5")
    expect(picked).to_have_attribute("data-card", "JC")

    page.get_by_role("button", name="Rules and scoring").click()
    page.wait_for_selector("dialog .prose")
    page.keyboard.press("1")
    expect(picked).to_have_count(1)
    page.get_by_role("button", name="Close").click()
    page.keyboard.press("6")
    page.click(CONFIRM)

    assert asked(page) == "play"
    page.keyboard.press("1")
    expect(page.locator(".pile .card")).to_have_count(2)
    page.get_by_role("button", name="Take back your last move").click()
    expect(page.locator(".table-hand [role=button]")).to_have_count(4)
    page.keyboard.press("4")
    expect(page.locator(".pile .card").first).to_have_attribute("data-card", "7S")


def test_back_closes_the_log_whose_suits_are_text_and_not_emoji(visit):
    page = start_game(visit)
    play_until(page, "play")
    for _ in range(2):
        page.get_by_role("button", name="Log").dblclick()
        expect(page.locator("dialog .log")).to_contain_text(re.compile("You throw .*[♣♦♥♠]"))
        assert not re.search("[♣♦♥♠](?!\ufe0e)", page.text_content("body"))
        page.go_back()
        expect(page.locator("dialog")).to_have_count(0)
        assert asked(page) == "play"


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_move_unless_motion_is_reduced(stacked, motion, moves):
    table = stacked(*WORKED_HANDS, reduced_motion=motion).discard()
    table.page.evaluate(WATCH_THE_PILE)
    table.tap("7S")
    assert table.page.evaluate("hasMoved") == moves
