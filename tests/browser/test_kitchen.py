"""With real cards, as a family uses it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fifteentwo import Rules
from tests.browser.layout import SCREENS, assert_good_layout
from tests.browser.navigation import double_tap, from_front_page, layout_checks
from tests.browser.playing import pegs
from tests.browser.visitors import assert_accessible

FIRST_RELEASE = (Path(__file__).parents[1] / "fixtures/kitchen-1.json").read_text()
USUAL_TEXT = [screen for screen in SCREENS if screen.text_percent == 100]
LARGE_TEXT = [screen for screen in SCREENS if screen not in USUAL_TEXT]
# Taps a key every millisecond or so, starting at a time that two tabs share.
TAP_QUICKLY = """([side, start]) => void setTimeout(async () => {
    for (let n = 0; n < 20; n++) {
        document.querySelector(`.pad.side-${side} .peg-key`).click();
        await new Promise((resolve) => setTimeout(resolve));
    }
}, start - Date.now())"""


def set_out(visit, *names, variant="standard", **how):
    page = from_front_page(visit, "/kitchen", **how)
    page.select_option("form select", variant)
    if variant == "standard":
        page.check(f".seatings input[value='{len(names)}']")
    for seat, name in enumerate(names):
        page.locator(".seat-names input").nth(seat).fill(name)
    page.click("[type=submit]")
    page.wait_for_selector(".pad")
    return page


def released_board(visit):
    """The board that the first release stored: Ana has 14, and Player 2 has 2."""
    page = from_front_page(visit, "/kitchen", stored={"kitchen": FIRST_RELEASE})
    expect_scores(page, 14, 2)
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def peg(page, name, *scores):
    for points in scores:
        if points > 8:
            press(page, f"More points for {name}")
        press(page, f"Peg {points} for {name}")


def tap_in(page, cards):
    press(page, "Count cards")
    for card in cards.split():
        page.click(f".card-picker [data-card='{card}']")


def expect_scores(page, *scores):
    expect(page.locator(".pad-score")).to_have_text([str(score) for score in scores])


def test_a_game_over_plain_http_from_the_first_peg_to_the_next_game(visit, server):
    page = set_out(visit, "Ana", "Rui", origin=f"http://cribbage.test:{server.port}")
    assert page.evaluate("isSecureContext") is False
    press(page, "More points for Ana")
    double_tap(page, page.get_by_role("button", name="Peg 29 for Ana"))
    peg(page, "Ana", 29, 5)
    peg(page, "Rui", 29, 29, 4, 3)
    press(page, "Undo")
    double_tap(page, page.get_by_role("button", name="Next deal"))
    for _ in ("as tapped", "as reloaded"):
        expect(page.locator(".kitchen-status")).to_contain_text("Rui deals.")
        expect_scores(page, 63, 62)
        assert (pegs(page, 1), pegs(page, 2)) == ([58, 63], [58, 62])
        page.reload()

    peg(page, "Ana", 29, 29)
    expect(page.locator(".kitchen-result > :is(h2, p)")).to_have_text(
        ["Ana wins the game!", "A skunk against Rui.", "Rui deals next."]
    )
    assert_accessible(page)
    double_tap(page, page.get_by_role("button", name="Next game"))
    expect_scores(page, 0, 0)
    expect(page.locator(".pad-facts")).to_have_text(["2 games", "Crib0 games"])
    press(page, "Undo")
    press(page, "Undo")
    expect_scores(page, 92, 62)


def test_five_cards_settle_an_argument(visit):
    page = set_out(visit, "Ana", "Rui")
    tap_in(page, "5H 5C 6D 7S 4D")
    expect(page.locator(".calls")).to_contain_text("a double run of four is fourteen")
    assert_accessible(page)
    press(page, "Peg 14 for Rui")

    tap_in(page, "2H 4H 8H QH")
    expect(page.locator("dialog")).to_contain_text("Now the starter.")
    page.get_by_role("button", name="Same starter").click()
    expect(page.locator(".count-total")).to_have_text("6 points")
    page.get_by_label("The crib").check()
    expect(page.locator(".notes")).to_contain_text("No flush")
    press(page, "Peg 2 for Ana")
    expect_scores(page, 2, 14)
    expect(page.locator(".kitchen-status")).to_have_text("2 in the crib for Ana. Rui deals.")
    with page.expect_response("**/api/kitchen/board"):
        press(page, "Next deal")
    expect(page.locator(".kitchen-status")).to_have_text("Next deal. Rui deals.")

    tap_in(page, "AC 2C 3C 3C 4C 5C")
    expect(page.locator(".count-slots .card")).to_have_count(4)
    expect(page.get_by_role("button", name="Same starter")).to_have_count(0)
    assert_accessible(page)

    # The stylesheets of these two pages once both defined the same class.
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    page.go_back()
    page.click("a[href='/friends']")
    page.fill(".friends input[required]", "Ana")
    page.keyboard.press("Enter")
    page.wait_for_selector(".lobby")
    assert_good_layout(page, "friends-after-kitchen", screens=SCREENS[-1:])


def test_taps_made_with_no_network_are_kept_and_pegged_later(visit):
    visit.tolerate("ERR_INTERNET_DISCONNECTED")
    page = released_board(visit)
    peg(page, "Ana", 4)
    expect_scores(page, 18, 2)
    page.context.set_offline(True)
    press(page, "Undo")
    peg(page, "Ana", 3, 5)
    tap_in(page, "5H 5C 6D 7S 4D")
    expect(page.get_by_role("alert")).to_contain_text("You can peg these cards now")
    press(page, "Peg for Player 2")
    expect_scores(page, 22, "2+?")
    assert pegs(page, 1) == [17, 22]
    expect(page.locator(".connection-notice")).to_contain_text("offline")

    context = page.context
    page.close()
    context.set_offline(False)
    page = context.new_page()
    page.goto("/kitchen")
    expect_scores(page, 22, 16)


def test_on_a_line_that_hangs_the_board_says_so_then_catches_up_and_stops_at_the_win(visit):
    page, held = released_board(visit), []
    page.route("**/api/kitchen/board", lambda route: held.append(route))
    peg(page, "Ana", 29, 29)
    peg(page, "Player 2", 1)
    expect_scores(page, 61, 3)
    expect(page.locator(".kitchen-status")).to_contain_text("The result will follow.")
    expect(page.locator(".connection-notice")).to_contain_text("Reconnecting")
    page.unroute("**/api/kitchen/board")
    expect(page.locator(".kitchen-result")).to_contain_text("Ana wins the match!")
    expect(page.locator(".kitchen-result")).to_contain_text("1 tap after the win does not count.")
    expect_scores(page, 61, 2)


def test_a_five_card_board_is_set_out_and_pegged_with_no_network_and_counts_both_sizes(visit):
    visit.tolerate("ERR_INTERNET_DISCONNECTED")
    page = from_front_page(visit, "/kitchen")
    page.select_option("form select", "five-card")
    page.context.set_offline(True)
    press(page, "Set out the board")
    expect(page.locator(".kitchen-status")).to_have_text("Player 2 has 3 for last. Player 1 deals.")
    peg(page, "Player 2", 2)
    expect_scores(page, 0, 5)
    assert pegs(page, 2) == [3, 5]

    page.context.set_offline(False)
    tap_in(page, "2H 4H 8H KS")
    expect(page.locator(".count-total")).to_have_text("3 points")
    page.get_by_label("The crib").click()
    page.click(".card-picker [data-card='3H']")
    press(page, "Peg 7 for Player 1")
    expect(page.locator(".kitchen-status")).to_contain_text("Player 2 deals.")
    expect_scores(page, 7, 5)


def test_the_captain_needs_61_and_the_next_person_is_captain_next(visit):
    page = set_out(visit, "Ana", "Rui", "Eva", variant="captains")
    peg(page, "Rui and Eva", 29, 29, 8)
    peg(page, "Ana", 29, 29, 3)
    expect(page.locator(".kitchen-result > :is(h2, p)")).to_have_text(
        ["Ana wins the game!", "Rui is captain next.", "Rui deals next."]
    )
    press(page, "Next game")
    expect(page.locator(".pad h2")).to_have_text(["Rui", "Ana and Eva"])
    expect(page.locator(".pad-facts small")).to_have_text(["0 games", "1 and 0 games"])


def test_the_reply_that_the_release_kept_is_drawn_while_no_other_comes(visit):
    game = json.loads(FIRST_RELEASE)["games"][1]
    tally = {"sides": [1, 2], "pegs": [[0, 14], [0, 2]], "skunk_lines": [31], "dealer": 1}
    tally |= {"pegged": [2, 14, 0], "winner": None, "skunks": [0, 0], "games": [2, 0]}
    answer = {"game": 2, "taps": game["taps"], "tally": tally}
    page = visit("/", stored={"kitchen": FIRST_RELEASE, "kitchen-answer": answer})
    page.route("**/api/kitchen/board", lambda _: None)
    page.click("a[href='/kitchen']")
    peg(page, "Ana", 29)
    expect_scores(page, 43, 2)
    page.unroute("**/api/kitchen/board")


def test_two_tabs_share_taps_and_names_and_a_new_match_asks_first(visit):
    page = released_board(visit)
    expect(page.locator(".pad-facts")).to_have_text(["Crib2 of 3 games", "0 of 3 games"])
    press(page, "Score sheet")
    expect(page.locator(".score-sheet b")).to_have_text(["14", "2"])
    tab = page.context.new_page()
    tab.goto("/kitchen")
    page.get_by_role("link", name="Change the names").click()
    page.get_by_role("textbox", name="Player 2").fill("Rui")
    press(page, "Done")
    for each in (page, tab):
        expect(each.locator(".pad h2")).to_have_text(["Ana", "Rui"])

    start = page.evaluate("Date.now() + 300")
    page.evaluate(TAP_QUICKLY, [1, start])
    tab.evaluate(TAP_QUICKLY, [2, start])
    for each in (page, tab):
        expect_scores(each, 34, 22)

    press(page, "Score sheet")
    page.get_by_role("link", name="Start a new match").click()
    page.get_by_label("Four, in pairs").check()
    assert_accessible(page)
    press(page, "Set out the board")
    press(page, "Cancel")
    tab.reload()
    expect_scores(tab, 34, 22)
    press(page, "Set out the board")
    press(page, "Clear the board")
    expect(tab.locator(".pad h2")).to_have_text(["Ana and Player 3", "Rui and Player 4"])
    expect_scores(tab, 0, 0)


@pytest.mark.parametrize(
    ("lang", "variant", "names"),
    [
        ("en", "seven-card", ["Ana", "Massimiliano"]),
        ("pt", "standard", ["Ana", "Rui", "Margarida", "Eva", "Tomás"]),
        ("it", "standard", ["Anna", "Giovanni", "Margherita", "Luca", "Pia", "Ugo"]),
    ],
)
@pytest.mark.long
def test_every_screen_fits(visit, lang, variant, names):
    rules = Rules(variant=variant)
    taps = [{"kind": "peg", "side": 2, "points": 29}] * (rules.target // 29)
    setup = {"variant": variant, "players": len(names), "teams": 3 if len(names) == 6 else None}
    setup |= {"target": rules.target, "match_to": 7, "match_scoring": "skunks"}
    games = [{"dealer": 2, "games": None, "taps": taps}]
    match = {"version": 1, "names": names, "setup": setup, "games": games}
    page = from_front_page(visit, "/kitchen", lang=lang, stored={"kitchen": match})
    with layout_checks(page, "kitchen") as check:
        page.click(".side-2 .more")
        check("points", ".all-points", in_view=[".all-points"], screens=USUAL_TEXT)
        check("points", ".all-points", screens=LARGE_TEXT)
        page.keyboard.press("Escape")
        check("board", ".pad", in_view=[".pad", ".kitchen-tools"], screens=USUAL_TEXT)
        check("board", ".pad", screens=LARGE_TEXT)
        page.click(".kitchen-tools .primary")
        for card in ("2H", "4H", "8H", "QH", "3H")[: rules.cards_kept]:
            page.click(f".card-picker [data-card='{card}']")
        check("picker", ".card-picker")
        page.click(".card-picker [data-card='4D']")
        check("count", ".calls", in_view=[".peg-for"])
        page.click(".peg-for.side-2")
        check("result", ".kitchen-result h2")
        page.click(".top-bar h1 + button")
        check("score-sheet", ".score-sheet")
        page.click("a[href='/kitchen?names']")
        check("names", ".seat-names")
        page.go_back()
        page.click(".top-bar h1 + button")
        page.click("a[href='/kitchen?new']")
        page.click("summary")
        check("setup", "details[open]")
        page.click("[type=submit]")
        check("question", "dialog")
