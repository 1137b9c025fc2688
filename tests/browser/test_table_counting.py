"""Counting aloud, own counting and muggins."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import CONFIRM, asked, cards_in, click, pegs, scores
from tests.browser.stacked import WORKED_HANDS, WORKED_PLAY

# A voice that says each call only when the test lets it.
STEPPED_VOICE = """async () => {
    const { changeSettings } = await import("/js/core/settings.js");
    changeSettings({ sound: true });
    window.said = [];
    speechSynthesis.speak = (words) => said.push(words);
}"""

# As on an iPhone: nothing is said until something has been said in answer to a tap.
VOICE_THAT_NEEDS_A_TAP = """() => {
    window.said = [];
    let allowed = false;
    speechSynthesis.speak = (words) => {
        allowed ||= ["click", "settingschange"].includes(window.event?.type);
        if (allowed) said.push(words.text);
        words.onend?.();
    };
}"""

# Nothing scores in this play but the go and the last card.
TWO_POINT_HANDS = ("7C 8D 2H KS 3D 4S", "9H 6S TD AH JS 5C", "QC")
LOW_SCORING_PLAY = "KS *9H 2H *6S *AH 7C *TD 8D"


def finish_saying(page, words):
    page.wait_for_function("words => said.at(-1)?.text === words", arg=words)
    page.evaluate("said.at(-1).onend()")


def lit(page):
    return set(page.locator(".card.lit").evaluate_all("all => all.map(c => c.dataset.card)"))


@pytest.mark.parametrize("on_already", [True, False])
def test_a_tap_enables_a_voice_that_needs_one(stacked, on_already):
    table = stacked(*WORKED_HANDS, settings={"sound": on_already, "pace": "fast"})
    page = table.page
    page.reload()
    page.evaluate(VOICE_THAT_NEEDS_A_TAP)
    if not on_already:
        page.get_by_role("button", name="Speak the calls aloud").click()
    table.discard().play("7S")
    page.wait_for_function("() => said.includes('seven')")


def test_the_show_is_spoken_while_cards_light_and_the_peg_moves(stacked):
    table = stacked(*WORKED_HANDS).discard().play("7S *8H 6D *9H 5H *TS 5C")
    page = table.page
    expect(page.locator(".tally")).to_have_text("Count20")
    page.clock.install(time=0)
    page.clock.pause_at(60_000)
    page.evaluate(STEPPED_VOICE)
    table.play("*QS")
    for words in ("thirty", "one for last card"):
        page.wait_for_selector(f".calls .saying:text-is('{words}')")
        finish_saying(page, words)

    steps = [("fifteen two", 3, 5), ("fifteen four", 3, 7)]
    for words, cards, hole in [*steps, ("and a double run of four is fourteen", 5, 17)]:
        expect(page.locator(".calls .saying")).to_have_text(words)
        assert {"4D", "6D"} <= lit(page)
        assert (len(lit(page)), pegs(page, 1)) == (cards, [3, hole])
        finish_saying(page, words)
    assert asked(page) == "continue"
    assert page.evaluate("said[0].lang") == "en-GB"

    page.clock.run_for(600_000)
    expect(page.locator(".tally")).to_have_text("Your hand14")
    expect(page.locator(CONFIRM)).to_have_text("Continue")


def test_a_count_can_be_skipped_and_opened_again(stacked):
    table = stacked(*WORKED_HANDS).discard().play(WORKED_PLAY)
    page = table.page
    assert asked(page) == "continue"
    page.clock.install(time=0)
    page.clock.pause_at(60_000)
    page.evaluate(STEPPED_VOICE)
    click(page, CONFIRM)
    page.get_by_role("button", name="Skip").click()
    assert asked(page) == "continue"
    assert scores(page) == [17, 13]

    page.locator(".table-moves").get_by_role("button", name="Count it again").click()
    expect(page.locator(".calls .saying")).to_have_text("a run of three is three")
    assert (lit(page), scores(page)) == ({"8H", "9H", "TS"}, [17, 13])

    page.get_by_role("button", name="Log").click()
    page.clock.run_for(400)  # a sheet takes no tap just after it has opened
    page.locator(".log").get_by_role("button", name="Count it again").first.click()
    sheet = page.get_by_role("dialog", name="Your hand")
    expect(sheet.locator(".calls .saying")).to_have_text("fifteen two")
    assert cards_in(page, ".count-aloud .apart") == ["4D"]


def test_near_misses_are_explained(stacked):
    table = stacked("AS KC QD JC 2H 4H", "9S 9D 6C 6D 8H QH", "KS").discard()
    page = table.play("KC *9S QD AS *6C JC *9D *6D").page
    expect(page.locator(".caption")).to_contain_text("Q-K-A is no run")
    expect(page.locator(".caption")).to_contain_text("No nobs")
    for _ in range(2):
        click(page, CONFIRM)
    expect(page.locator(".tally")).to_have_text("Rui's crib0")
    expect(page.locator(".caption")).to_contain_text("No flush: in the crib")


def test_a_wrong_claim_is_corrected_at_once_and_a_typing_error_costs_nothing(stacked):
    table = stacked(*TWO_POINT_HANDS, rules={"counting": "own"}).discard()
    page = table.play(LOW_SCORING_PLAY, claims=True).page
    expect(page.locator(".tally")).to_have_text("Your hand?")
    before, box = scores(page), page.get_by_label("Points to claim")
    for typed in ("help", "", "abc", "99", "-1", "2.5"):
        box.fill(typed)
        box.press("Enter")
        assert asked(page) == "claim"
    expect(page.locator(".table-status")).to_contain_text("Type a number from 0 to")
    assert cards_in(page, ".pile") == ["2H", "7C", "8D", "KS"]

    box.fill(" 6 ")
    box.press("Enter")
    expect(page.locator(".caption")).to_contain_text("6 claimed, but the true count is 2.")
    assert asked(page) == "continue"
    assert scores(page) == [before[0] + 2, before[1]]


def test_muggins_is_called_by_either_side(stacked):
    table = stacked(*TWO_POINT_HANDS, rules={"counting": "muggins"}).discard()
    page = table.play(LOW_SCORING_PLAY, claims=True).page
    expect(page.locator(".tally")).to_have_text("Your hand?")
    ana, rui = scores(page)
    for step in ("Two points more", "One point less", "Claim 1"):
        page.get_by_role("button", name=step).click()
    table.rui(kind="muggins", call=True)
    expect(page.locator(".caption")).to_contain_text("Muggins for one")
    expect(page.locator(".calls")).to_have_text("fifteen two")
    click(page, CONFIRM)

    table.rui(kind="claim", points=0)
    page.get_by_role("button", name="Muggins!").click()
    assert asked(page) == "continue"
    assert scores(page) == [ana + 1 + 2, rui + 1]
