"""Ratings, blocks and a new private link, as a player meets them."""

import pytest
from playwright.sync_api import expect

from tests.app.playing import new_secret
from tests.browser.layout import assert_good_layout
from tests.browser.navigation import profile
from tests.browser.playing import asked
from tests.browser.visitors import assert_accessible


def rated_table(server, api_table, secret):
    table = api_table("Ana", None, secret=secret)
    table.tokens[2] = server.app.tables.join(table.table, "<i>Rui</i>", new_secret()).token
    table.play_until("discard")
    return table


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def test_a_rated_game_a_block_and_a_report(server, api_table):
    own = new_secret()
    table = rated_table(server, api_table, own)
    page = table.visit(1, {"profile": own})
    table.post(2, "phrases", phrase="hello")
    press(page, "People and phrases")
    expect(page.locator(".sheet .rated")).to_have_text("This game is rated.")
    press(page, "Block or report")
    with page.expect_response("**/blocks"):
        page.get_by_role("switch").check()
    page.select_option(".sheet select", "name")
    assert_accessible(page)
    press(page, "Send the report")
    expect(page.locator(".toast")).to_have_text("Your report has been sent.")
    page.keyboard.press("Escape")
    table.post(2, "phrases", phrase="hello")
    table.post(2, "resign")
    expect(page.locator(".ending .rated")).to_have_text("Your rating is now 1515 (+15).")
    expect(page.locator(".log [data-kind=said]")).to_have_count(1)

    page.goto("/progress")
    expect(page.locator(".ratings")).to_contain_text("1515")
    press(page, "Appear on the leaderboard")
    page.fill(".sheet input", "Ana")
    press(page, "Show my rating")
    expect(page.get_by_role("button", name="Take “Ana” off the leaderboard")).to_be_visible()
    press(page, "Blocked players")
    expect(page.locator(".blocked")).to_contain_text("<i>Rui</i>")
    press(page, "Unblock")
    expect(page.locator(".sheet")).to_contain_text("You have blocked nobody")


def test_a_new_link_survives_a_lost_reply_and_ends_the_old_one(server, visit, api_table):
    visit.tolerate("ERR_FAILED", "401")
    old = new_secret()
    table = rated_table(server, api_table, old)
    other_device = table.visit(1, {"profile": old})
    assert asked(other_device) == "discard"
    page = visit("/progress", stored={"profile": old})
    replies = []
    page.route("**/profile/link", lambda route: replies.append(route.fetch()))
    press(page, "Replace my private link")
    press(page, "Replace it")
    expect(other_device.locator(".sheet")).to_contain_text("Your private link was replaced")
    expect(other_device.locator(".table-hand [data-card]")).to_have_count(0)
    page.wait_for_function("localStorage['fifteentwo.new-link']")
    assert profile(page) == old
    page.goto("/favicon.svg")
    page.unroute_all(behavior="ignoreErrors")

    page.goto(table.url)
    assert asked(page) == "discard"
    new = profile(page)
    assert len({old, new, profile(other_device)}) == 3
    for secret, outcome in [(old, ".toast:has-text('has been replaced')"), (new, ".menu.panel")]:
        other_device.goto(f"/progress#profile={secret}")
        press(other_device, "Use it")
        expect(other_device.locator(outcome).first).to_be_visible()
    other_device.wait_for_function(
        "secret => localStorage['fifteentwo.profile'] == secret", arg=new
    )


@pytest.mark.long
def test_the_layout_of_the_leaderboard_and_of_blocking(server, visit, api_table):
    own = new_secret()
    for _ in range(10):
        table = rated_table(server, api_table, own)
        table.post(2, "resign")
    body, headers = {"name": "Maria da Conceição Silva"}, {"X-Profile": own}
    server.http.put("/api/profile/listing", json=body, headers=headers).raise_for_status()
    page = table.visit(1, {"profile": own}, lang="it")
    press(page, "Blocca o segnala")
    page.get_by_role("switch").check()
    assert_good_layout(page, "block")
    page.goto("/progress")
    page.wait_for_selector(".ratings")
    assert_good_layout(page, "ratings")
    press(page, "Giocatori bloccati")
    page.wait_for_selector(".blocked")
    assert_good_layout(page, "blocked")
    page.goto("/leaderboard")
    expect(page.locator(".leaders [aria-current]")).to_contain_text(body["name"])
    assert_good_layout(page, "leaderboard")
