"""Several people who pass one phone round, and the forms that choose a variant."""

from playwright.sync_api import expect

from fifteentwo.cards import Card, codes
from fifteentwo.i18n import translator
from fifteentwo.rules import Cut
from tests.browser.layout import SCREENS
from tests.browser.navigation import from_front_page, layout_checks
from tests.browser.playing import CONFIRM, HAND, answer, asked, cards_in, click, scores
from tests.browser.visitors import assert_accessible

SMALLEST = (SCREENS[0], SCREENS[-1])


def assert_hidden(page, cards):
    """Nowhere in the document, which includes the log and what a screen reader was told."""
    assert asked(page) == "look"
    html = page.content()
    assert [c for c in cards if f'"{c}"' in html or translator("en").card(Card(c)) in html] == []


def test_each_hand_is_hidden_until_its_owner_asks(visit, server):
    page = from_front_page(visit, "/together")
    with layout_checks(page, "together") as check:
        page.get_by_label("Your name").fill("Ana")
        page.get_by_label("Kind of cribbage").select_option("captains")
        page.get_by_label("On your left: Their name").fill("Rui")
        page.get_by_role("combobox", name="On your right").select_option("beginner")
        page.get_by_label("Allow Teach me").check()
        check("form", ".friends")
        page.get_by_role("button", name="Start the game").click()
        assert asked(page) == "cut"
        click(page, CONFIRM)
        check("pass", "[data-asks=look]", ignore=[".plate"], screens=SMALLEST)
    assert_accessible(page)
    game = server.app.tables.read(page.url.rpartition("/")[2]).game
    cut = {str(card) for each in game.history if isinstance(each, Cut) for card in each.cards}
    ana, rui = (codes(hand) for hand in game.hands[:2])
    secret = set(ana + rui) - cut
    assert_hidden(page, secret)

    def ask_for(name):
        page.get_by_role("button", name="Someone else’s cards").click()
        page.get_by_role("dialog").get_by_role("button", name=name).click()
        page.wait_for_selector("[data-asks=discard]")
        return set(cards_in(page, ".table-hand"))

    assert ask_for("Rui") == set(rui)
    page.get_by_role("button", name="Teach me").click()
    expect(page.locator(f"{HAND}.advised")).to_have_count(1)
    page.get_by_role("button", name="Hide my cards").click()
    assert_hidden(page, secret)

    assert ask_for("Rui") == set(rui)
    page.reload()
    assert_hidden(page, secret)

    assert ask_for("Ana") == set(ana)
    page.get_by_role("button", name="Log").click()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("dialog")).to_have_count(0)
    assert_hidden(page, secret)

    ask_for("Ana")
    page.go_back()
    page.locator(".home-games a", has_text="On this device, with Rui").click()
    assert_hidden(page, secret)

    ask_for("Ana")
    answer(page, "discard")
    page.wait_for_selector("[data-asks=look]")
    assert_hidden(page, secret)
    expect(page.locator(".table-status")).to_have_text("Pass the device to Rui.")


def test_a_shared_game_is_played_to_its_end_and_again(api_table):
    table = api_table("Ana", None, shared=True, variant="five-card", scores=[60, 60])
    page = table.visit(1)
    while (question := asked(page)) != "over":
        answer(page, question)
        if question == "look":
            page.wait_for_selector(f"{HAND}[data-card]")
    expect(page.locator(".fair-deal")).to_have_attribute("data-outcome", "fair")
    page.get_by_role("button", name="Rematch").click()
    page.wait_for_selector("[data-asks=look]")


def test_a_variant_is_chosen_read_about_and_practised_from_a_score(visit):
    page = visit("/")
    with layout_checks(page, "variants") as check:
        page.get_by_role("button", name="Game options").click()
        page.get_by_label("Kind of cribbage").select_option("seven-card")
        expect(page.get_by_label("Four, in pairs")).to_have_count(0)
        page.get_by_role("link", name="Read the rules").click()
        check("rules", "text=The best hand scores 46.", screens=SMALLEST)
        page.go_back()
        expect(page.get_by_role("button", name="Play the standard game")).to_be_visible()
        page.get_by_role("button", name="Game options").click()
        page.get_by_text("Practise from a score").click()
        page.get_by_label("Your score").fill("170")
        page.get_by_label("You lead").check()
        check("options", "dialog form")
    page.get_by_role("button", name="Play from this score").click()
    assert asked(page) == "discard"
    assert (scores(page), len(cards_in(page, ".table-hand"))) == ([170, 0], 7)
    page.get_by_role("button", name="Rules and scoring").click()
    expect(page.get_by_role("dialog")).to_contain_text("The best hand scores 46.")
