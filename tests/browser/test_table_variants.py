"""What the other cribbages need of the table."""

from playwright.sync_api import expect

from tests.browser.layout import Screen, assert_good_layout
from tests.browser.playing import CONFIRM, HAND, asked, cards_in, click, pegs, scores
from tests.browser.stacked import WORKED_HANDS

SMALL = [Screen(320, 568)]


def test_five_card_pegs_three_for_last_and_shows_the_cards_never_laid(stacked):
    table = stacked("KH QH 5H 2C 3C", "KS QS JS 2D 3D", "9C", rules={"variant": "five-card"})
    page = table.page
    assert asked(page) == "discard"
    assert (scores(page), pegs(page, 1)) == ([3, 0], [0, 3])
    expect(page.get_by_role("img", name="The board, to 61")).to_be_visible()

    table.discard().play("KH *QS QH")
    for shown, beside in [("5H QH KH", "QS"), ("JS QS KS", "KH QH 5H")]:
        assert asked(page) == "continue"
        assert cards_in(page, ".pile") == shown.split()
        assert cards_in(page, ".seat-cards") == beside.split()
        click(page, CONFIRM)
    expect(page.locator(".pile .card")).to_have_count(4)
    expect(page.locator(".seat-cards .card")).to_have_count(6)


def test_seven_cards_fit_a_small_phone_and_the_best_hand_can_be_claimed(stacked):
    hands = ("4H 4C 5H 5C 6D KD QC", "TS JS QS KS TD AC 2C", "9D 6S")
    table = stacked(*hands, rules={"variant": "seven-card", "counting": "own"})
    page = table.page
    assert asked(page) == "discard"
    assert_good_layout(page, "seven", in_view=[HAND, ".table-moves > *"], screens=SMALL)

    table.discard().play("4H *TS 4C *JS 5H *QS 5C *KS 6D *TD", claims=True)
    expect(page.locator(".tally")).to_have_text("Your hand?")
    page.get_by_label("Points to claim").fill("46")
    page.get_by_role("button", name="Claim 46").click()
    expect(page.locator(".caption")).to_contain_text("46 claimed, and that is right.")
    assert_good_layout(page, "forty-six", in_view=[".pile .card", ".starter .card"], screens=SMALL)


def test_in_lowball_the_ending_says_why_the_higher_score_lost(stacked):
    table = stacked(*WORKED_HANDS, scores=[60, 119], rules={"variant": "lowball"})
    page = table.discard().play("7S *8H").page
    expect(page.locator(".ending h2")).to_have_text("You win!")
    expect(page.locator(".ending")).to_contain_text("Rui reached 121 first")


def test_the_captain_has_a_finish_of_their_own(api_table):
    table = api_table("Ana", "Rui", "Eva", scores=[60, 0], variant="captains")
    table.play_until("over")
    page = table.visit(1)
    expect(page.locator(".ending h2")).to_have_text("You win!")
    expect(page.get_by_role("row", name="Needed").locator("td")).to_have_text(["61", "121"])
    own, other = (page.locator(".board .finish").nth(n).bounding_box() for n in (0, 1))
    peg = page.locator(".board .peg[data-hole='61'] .peg-head").bounding_box()
    assert abs(peg["x"] - own["x"]) + abs(peg["y"] - own["y"]) < 5 < abs(peg["x"] - other["x"])
