"""The page's API client, when the network misbehaves."""

from playwright.sync_api import expect

from tests.app.playing import new_secret
from tests.browser.playing import answer, asked, cards_in, play_until, start_game

STORED_PROFILE = "localStorage.getItem('fifteentwo.profile')"


def test_a_move_whose_reply_is_lost_is_sent_again_and_made_once(visit):
    visit.tolerate("ERR_FAILED")
    page = start_game(visit)
    play_until(page, "play")
    sent = []

    def lose_the_first_reply(route):
        sent.append(route.request.post_data)
        reply = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=reply)

    page.route("**/actions?*", lose_the_first_reply)
    with page.expect_response("**/actions?*") as second:
        answer(page, "play")
    assert sent[0] == sent[1]
    assert len(second.value.json()["hand"]) == 3
    expect(page.locator(".table-hand .card[data-card]")).to_have_count(3)


def test_a_game_goes_on_where_websockets_are_barred(visit):
    page = visit("/")
    page.route_web_socket("**/live", lambda socket: socket.close())
    page.reload()
    page.click(".home-start .primary")
    assert asked(page) == "cut"
    assert play_until(page, "play") == "play"
    assert len(cards_in(page, ".table-hand")) == 4


def test_only_a_new_browser_on_the_servers_own_computer_takes_its_profile(visit, server):
    secret, own = new_secret(), new_secret()
    elsewhere = server.url.replace("127.0.0.1", "localhost")
    for address, stored, taken in [
        (server.url, {}, True),
        (server.url, {"profile": own}, False),
        (elsewhere, {}, False),
    ]:
        page = visit(f"{address}/#own={secret}", stored=stored)
        page.wait_for_selector(".home-start")
        assert (page.evaluate(STORED_PROFILE) == secret) is taken
        assert secret not in page.url


def test_a_game_is_still_there_after_the_browser_empties_its_storage(visit):
    page = start_game(visit)
    play_until(page, "discard")
    hand, table = cards_in(page, ".table-hand"), page.url
    page.evaluate("localStorage.clear()")
    page.goto("/")
    page.click(".home-waiting a")
    assert (asked(page), page.url) == ("discard", table)
    assert cards_in(page, ".table-hand") == hand
