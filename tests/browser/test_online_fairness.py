"""The page's own check of the deal: it agrees with an honest server, and catches a cheating one."""

import hashlib

from playwright.sync_api import expect

from tests.browser.friends import resign
from tests.browser.playing import answer, asked, play_until
from tests.browser.visitors import assert_accessible
from tests.serving import wait_for

# Checks the finished game on the page, after each change to what the server told it.
CHECK = """async (changes) => {
    const { checkDeal } = await import("/js/online/fair-check.js");
    const { storedInputs } = await import("/js/api/shuffle-inputs.js");
    const { request } = await import("/js/api/request.js");
    const table = location.pathname.split("/")[2];
    const original = await request(`/api/tables/${table}?after=0`, { table });
    return changes.map((change) => {
        const view = structuredClone(original);
        const first = (kind) => view.events.find((event) => event.kind === kind);
        const own = first("dealt").hands[0];
        const starter = first("starter").card;
        CHANGES[change]({ view, first, own, starter });
        return checkDeal(view, view.events, storedInputs(table, 1)).outcome;
    });
}"""
CHEATS = {
    "": "fair",
    "view.fairness.seed += '0'": "wrong-seed",
    "view.fairness.entropy[0] = '00'": "wrong-entropy",
    "view.fairness.entropy[1] = '00'": "wrong-entropy",
    "view.fairness.entropy.push('')": "wrong-entropy",
    "first('cut').cards.reverse()": "wrong-card",
    "own[0] = starter": "wrong-card",
    "first('starter').card = own[0]": "wrong-card",
    "first('laid').card = starter": "wrong-card",
    "first('shown').cards[0] = starter": "wrong-card",
    "view.events.find((event) => event.crib === true).cards[0] = starter": "wrong-card",
    "view.events.splice(view.events.indexOf(first('dealt')), 0, first('dealt'))": "wrong-card",
}


def test_the_pages_hash_is_sha256_at_every_length(visit):
    texts = ["é" * (length % 2) + "x" * length for length in range(200)]
    hashes = visit("/").evaluate(
        "async texts => texts.map((await import('/js/online/shuffle.js')).commitmentOf)", texts
    )
    assert hashes == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_each_way_of_cheating_is_caught(api_table):
    table = api_table("Ana", "club", "club")
    page = table.visit(1)
    play_until(page, "discard")
    table.play_until("play")
    table.play_until("discard")
    table.post(1, "resign")
    changes = ", ".join(f"({{ view, first, own, starter }}) => {{ {cheat} }}" for cheat in CHEATS)
    outcomes = page.evaluate(CHECK.replace("CHANGES", f"[{changes}]"), list(range(len(CHEATS))))
    assert dict(zip(CHEATS, outcomes, strict=True)) == CHEATS


def test_the_check_trusts_only_the_hash_that_was_kept_before_the_deal(api_table):
    page = api_table("Ana", "club").visit(1)
    play_until(page, "discard")
    answer(page, "discard")
    page.get_by_role("button", name="Take back").click()
    play_until(page, "play")
    resign(page)
    page.get_by_role("button", name="Fair deal, checked on this device").click()
    commitment, _, seed = page.locator(".fair-steps code").all_text_contents()
    assert hashlib.sha256(seed.encode()).hexdigest() == commitment
    assert_accessible(page)

    # As if the server had shown another hash then, and been consistent with its new one since.
    page.evaluate(
        """hash => Object.keys(localStorage).forEach(key => {
            localStorage[key] = localStorage[key].replace(hash, "0".repeat(64));
        })""",
        commitment,
    )
    page.reload()
    page.get_by_role("button", name="This deal failed the check").click()
    expect(page.locator(".fair-result")).to_contain_text("not the one that was promised")


def outcome(page):
    return page.get_attribute(".fair-deal", "data-outcome")


def test_an_honest_rematch_never_fails_in_a_second_tab_or_on_a_second_device(visit, api_table):
    visit.tolerate("status of 409")
    table = api_table("Ana", "Rui")
    table.play_until("discard")
    table.post(2, "resign")
    phone, laptop = table.visit(1), table.visit(1)
    tab = phone.context.new_page()
    tab.goto(table.url)
    pages = [phone, tab, laptop]
    held = []
    # The laptop sends its randomness too, and the server gets it last.
    laptop.route("**/actions?*", lambda route: held.append(route))
    for same_cards in (False, True):
        assert [asked(page) for page in pages] == ["over"] * 3
        for seat in (1, 2):
            table.post(seat, "rematch", same_cards=same_cards)
        wait_for(lambda: laptop.evaluate("true") and held, "the laptop's randomness")
        table.move(2, kind="ready")
        phone.wait_for_selector("[data-asks=discard]")
        with laptop.expect_response("**/actions?*"):
            held.pop().continue_()
        for page in pages:
            page.wait_for_selector("[data-asks=discard]")
            assert page.locator(".toast").count() == 0
        table.post(2, "resign")
        assert [outcome(page) for page in pages] == ["fair", "fair", "consistent"]


def test_a_game_on_given_cards_does_not_fail_for_want_of_the_pages_randomness(api_table):
    table = api_table("Ana", "club", seed="7")
    page = table.visit(1)
    play_until(page, "discard")
    table.post(1, "resign")
    assert outcome(page) == "consistent"
