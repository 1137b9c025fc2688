"""A browser never loses a profile: not to a private link, emptied storage or an upgrade."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.navigation import profile
from tests.browser.playing import asked, cards_in

OWN, SECOND, THIRD = "a1" * 24, "b2" * 24, "c3" * 24
RELEASE = Path(__file__).parents[1] / "fixtures" / "browser-storage-1.0.json"


def wait_for_profile(page, secret):
    """The server is asked before a switch, in case that link has been replaced."""
    page.wait_for_function("secret => localStorage['fifteentwo.profile'] == secret", arg=secret)


def accept_link(page, secret):
    page.goto(f"/progress#profile={secret}")
    page.get_by_role("button", name="Use it").click()
    wait_for_profile(page, secret)


def switches(page):
    return page.get_by_role("button", name="Switch to")


def test_a_cut_link_is_refused_and_every_earlier_profile_can_be_returned_to(visit):
    page = visit(f"/progress#profile={SECOND[:-1]}", stored={"profile": OWN})
    expect(page.locator(".toast")).to_contain_text("That link is incomplete")
    assert (profile(page), page.locator(".sheet").count()) == (OWN, 0)

    accept_link(page, SECOND)
    accept_link(page, THIRD)
    expect(switches(page)).to_have_count(2)
    switches(page).last.click()
    wait_for_profile(page, OWN)

    page.get_by_role("button", name="Delete my games and progress").click()
    page.click(".sheet .danger")
    expect(page.locator(".toast")).to_contain_text("have been deleted")
    expect(switches(page)).to_have_count(2)
    switches(page).last.click()
    wait_for_profile(page, SECOND)


def test_a_profile_made_from_a_cut_link_has_a_link_that_works(visit):
    page = visit("/progress", stored={"profile": OWN[:-1]})
    page.get_by_role("button", name="Carry it to another device").click()
    link = page.input_value(".share input")
    visit.close()
    other = visit(link)
    other.get_by_role("button", name="Use it").click()
    expect(switches(other)).to_have_count(1)
    assert profile(other) == OWN[:-1]


def test_only_a_new_browser_on_the_servers_own_computer_takes_its_profile(visit, server):
    elsewhere = server.url.replace("127.0.0.1", "localhost")
    for address, stored, taken in [
        (server.url, {}, True),
        (server.url, {"profile": OWN}, False),
        (elsewhere, {}, False),
    ]:
        page = visit(f"{address}/friends#own={SECOND}", stored=stored)
        page.wait_for_selector(".friends")
        assert (profile(page) == SECOND) is taken
        assert SECOND not in page.url
        visit.close()


def test_a_game_is_still_there_after_the_browser_empties_its_storage(visit, api_table):
    visit.tolerate("ERR_FAILED")
    table = api_table("Ana", "club", secret=OWN)
    hand = table.play_until("discard")["hand"]
    page = visit("/favicon.svg", stored={"profile": OWN})
    with page.expect_response(lambda reply: reply.request.method == "PUT"):
        page.goto("/friends")
    page.evaluate("localStorage.clear()")
    page.goto("/")
    page.click(".home-games a")
    assert (asked(page), page.url) == ("discard", table.url)
    assert set(cards_in(page, ".table-hand")) == set(hand)

    # The backup cannot be read at the first visit, which therefore makes a new profile.
    page.goto("/favicon.svg")
    page.evaluate("localStorage.clear()")
    page.route("**/profile/spare", lambda route: route.abort(), times=1)
    page.goto("/progress")
    page.get_by_role("button", name="Carry it to another device").wait_for()
    assert profile(page) != OWN
    page.reload()
    switches(page).click()
    wait_for_profile(page, OWN)


def test_what_release_1_0_stored_opens(visit, api_table):
    """The fixture is a dump of its storage. Its table's id, token and hash are swapped for ours."""
    dump = RELEASE.read_text(encoding="utf-8")
    old = {key.removeprefix("fifteentwo."): value for key, value in json.loads(dump).items()}
    [old_id] = [key.removeprefix("token.") for key in old if key.startswith("token.")]
    pledge = json.loads(old[f"pledge.{old_id}.1"])
    table = api_table("Ana", "club")
    table.move(1, kind="cut", entropy=pledge["entropy"])
    commitment = table.post(1, "resign")["fairness"]["commitment"]
    stored = {
        key.replace(old_id, table.table): value.replace(pledge["commitment"], commitment)
        for key, value in old.items()
    }

    page = visit(table.url, stored=stored | {f"token.{table.table}": table.tokens[1]})
    expect(page.locator(".fair-deal")).to_have_attribute("data-outcome", "fair")
    expect(page.locator(".rematch .primary")).to_be_visible()
    expect(page.locator("html.four-colours[lang=pt-PT][data-theme=dark]")).to_have_count(1)
    page.goto("/progress")
    assert profile(page) == old["profile"]
    page.locator(".menu-item", has_text="outro perfil").click()
    wait_for_profile(page, json.loads(old["former-profile"]))
