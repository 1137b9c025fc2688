"""The decks, large print, the offer of the voice, and the settings that save taps."""

from playwright.sync_api import expect

from tests.browser.playing import CONFIRM, HAND, asked, cards_in, click, scores, start_game
from tests.browser.stacked import WORKED_HANDS
from tests.browser.visitors import assert_accessible

FEWER_TAPS = {"autoPlay": True, "autoThrow": True, "autoContinue": True}
RELEASED = {"theme": "dark", "pace": "instant", "sound": False, "fourColours": True, "name": "Ana"}

# For each rank: its pips, and whether every shape has a twin when the card is turned round.
CLASSIC_SPADES = """async () => {
    const { playingCard } = await import("/js/widgets/card.js");
    return [..."A23456789TJQK"].map((rank) => {
        const card = document.querySelector("main").appendChild(playingCard(`${rank}S`));
        const { x, y, width, height } = card.getBoundingClientRect();
        const centres = [...card.querySelectorAll("path")].map((shape) => {
            const box = shape.getBoundingClientRect();
            return [box.x - x + (box.width - width) / 2, box.y - y + (box.height - height) / 2];
        });
        const hasTwin = ([a, b]) => centres.some(([c, d]) => Math.hypot(a + c, b + d) < width / 80);
        return [card.querySelectorAll(".pip").length, centres.every(hasTwin)];
    });
}"""


def test_the_classic_deck_has_true_pips_and_two_ends(visit):
    page = visit("/")
    page.wait_for_selector(".home-start")
    pips, is_double_ended = zip(*page.evaluate(CLASSIC_SPADES), strict=True)
    assert pips == (*range(1, 11), 0, 0, 0)
    assert is_double_ended == tuple(rank != "7" for rank in "A23456789TJQK")


def test_released_settings_open_and_the_deck_and_print_change_in_mid_game(stacked):
    page = stacked(*WORKED_HANDS, settings=RELEASED).page
    assert asked(page) == "discard"
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    seven = page.locator(f"{HAND}[data-card='7S']")
    expect(seven.locator(".pip")).to_have_count(7)
    parts = [seven.locator(".index"), page.locator(".board text").first, page.locator(".name").last]
    before = [part.bounding_box()["height"] for part in parts]

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("Simple").check()
    expect(seven.locator(".pip")).to_have_count(1)
    page.get_by_label("Large print").check()
    assert_accessible(page)
    page.reload()
    assert asked(page) == "discard"
    growth = [part.bounding_box()["height"] / was for part, was in zip(parts, before, strict=True)]
    assert min(growth) > 1.2, growth
    assert page.evaluate("document.documentElement.scrollHeight === innerHeight")


def test_the_voice_is_offered_once_and_holds_up_a_cut_that_would_make_itself(visit):
    page = start_game(visit, settings={"autoPlay": True})
    page.evaluate("() => { window.said = []; speechSynthesis.speak = (s) => said.push(s.text); }")
    page.get_by_role("button", name="Turn the voice on").click()
    assert page.evaluate("said.at(-1)").startswith("Fifteen two")
    expect(page.locator(".voice-offer")).to_have_count(0)
    expect(page.get_by_role("button", name="Speak the calls aloud", pressed=True)).to_be_visible()
    assert asked(page) == "cut"


def test_a_cut_with_no_answer_leaves_the_voice_off_and_the_next_cut_makes_itself(visit):
    page = start_game(visit, settings={"autoPlay": True})
    expect(page.locator(".voice-offer")).to_be_visible()
    click(page, CONFIRM)
    page.wait_for_selector("[data-asks=discard]")
    page.goto("/")
    page.click(".home-start .primary")
    page.wait_for_selector("[data-asks=discard]")
    expect(page.get_by_role("button", name="Speak the calls aloud", pressed=False)).to_be_visible()


def test_a_deal_takes_only_the_taps_that_are_choices(stacked):
    table = stacked(*WORKED_HANDS, settings=FEWER_TAPS)
    page = table.page
    page.clock.install(time=0)
    page.clock.pause_at(60_000)
    table.tap("JC")
    table.tap("KD")
    table.rui(kind="discard", cards=["4C", "AD"])
    # Only the two fives are left after these, so neither needs a tap.
    table.play("7S *8H 6D *9H *TS *QS")
    tally = page.locator(".tally")
    expect(tally).to_have_text("Your hand14")
    assert asked(page) == "continue"

    page.get_by_role("button", name="Log").click()
    page.clock.run_for(10_000)
    expect(tally).to_have_text("Your hand14")
    page.get_by_role("button", name="Close").click()
    for heading in ("Rui's hand3", "Rui's crib10"):
        page.clock.run_for(900)
        expect(tally).to_have_text(heading)
    page.get_by_role("button", name="Count it again").last.click()
    page.clock.run_for(10_000)
    expect(tally).to_have_text("Rui's crib10")
    assert scores(page) == [17, 23]


def test_a_forced_card_that_is_taken_back_stays_in_the_hand(stacked):
    hands = ("5H 5C 5D 5S JC KD", "8H 9H TS QS 4C AD", "4D")
    page = stacked(*hands, level="club", settings={"autoPlay": True}).discard().page
    assert page.wait_for_selector("[data-asks=continue]")
    page.get_by_role("button", name="Take back your last move").click()
    expect(page.locator(".table-title")).to_contain_text("Practice")
    page.wait_for_selector("[data-asks=play]", state="attached")
    page.clock.install(time=0)
    page.clock.run_for(5000)
    assert (asked(page), len(cards_in(page, ".table-hand"))) == ("play", 1)
