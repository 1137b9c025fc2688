"""The page's API client, when the network misbehaves."""

from playwright.sync_api import expect

from tests.browser.playing import PLAYABLE, answer, asked, cards_in, click
from tests.browser.proxy import Proxy

NOTICE = ".connection-notice"


def test_a_move_whose_reply_is_lost_is_sent_again_and_made_once(visit, api_table):
    visit.tolerate("ERR_FAILED")
    table = api_table("Ana", "club")
    table.play_until("play")
    page = table.visit(1)
    assert asked(page) == "play"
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


def pass_seconds(page, seconds):
    for _ in range(seconds):
        page.clock.run_for(1000)


def test_a_hanging_connection_is_reported_in_seconds_and_frees_the_hand(visit, server, api_table):
    visit.tolerate("ERR_|WebSocket")
    table = api_table("Ana", "club")
    table.play_until("play")
    with Proxy(server.port) as proxy:
        page = table.visit(1, address=f"{proxy.url}/favicon.svg")
        page.clock.install(time=0)
        page.goto(f"/t/{table.table}")
        assert asked(page) == "play"
        hand = cards_in(page, ".table-hand")
        page.wait_for_selector(PLAYABLE)
        proxy.hang()
        click(page, PLAYABLE)
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
        pass_seconds(page, 3)
        assert page.locator(NOTICE).count() == 1
        pass_seconds(page, 4)
        assert "cannot be reached" in page.text_content(".toast")
        assert page.text_content(NOTICE) == "Reconnecting… Your game is safe."
        assert (asked(page), cards_in(page, ".table-hand")) == ("play", hand)

        proxy.restore()
        page.clock.resume()
        expect(page.locator(f"{NOTICE}[data-state=lost]")).to_have_count(0)
        answer(page, "play")
        expect(page.locator(".table-hand .card[data-card]")).to_have_count(3)


def test_slow_work_is_waited_for_while_the_server_answers_and_a_refusal_says_when_to_retry(visit):
    visit.tolerate("status of 429")
    page, held = visit("/friends"), []
    page.wait_for_selector(".friends")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.route("**/api/slow", lambda route: held.append(route))
    page.evaluate(
        """async () => {
            const { request } = await import("/js/api/request.js");
            window.outcome = request("/api/slow").catch((e) => [e.status, e.retryAfter]);
        }"""
    )
    for _ in range(5):
        with page.expect_request_finished(lambda request: request.url.endswith("/choices")):
            page.clock.run_for(3000)
    assert page.text_content(NOTICE) == "Waiting for the server…"
    held[0].fulfill(status=429, headers={"Retry-After": "7"}, json={"code": "busy", "detail": ""})
    assert page.evaluate("outcome") == [429, 7]
    assert page.locator(NOTICE).count() == 0


def test_a_page_that_failed_to_load_opens_at_the_next_try(visit):
    visit.tolerate("ERR_FAILED|Failed to fetch|did not load")
    page = visit("/friends")
    for path, file in [("/kitchen", "js/kitchen/setup.js"), ("/analysis", "css/analysis.css")]:
        page.route(f"**/{file}", lambda route: route.abort())
        page.get_by_role("button", name="Menu").click()
        page.click(f".menu a[href='{path}']")
        expect(page.locator("h1")).to_have_text("This page could not be opened")
        page.unroute(f"**/{file}")
        page.get_by_role("button", name="Try again").click()
        page.wait_for_selector(".top-bar")
        assert page.url.endswith(path)


def test_translations_that_cannot_be_loaded_are_reported_in_their_language(visit):
    visit.tolerate("ERR_FAILED")
    page = visit("/favicon.svg", settings={"language": "pt"})
    page.route("**/catalogues/*", lambda route: route.abort())
    page.goto("/friends")
    expect(page.locator(".toast")).to_contain_text("Não foi possível carregar o português")
    expect(page.locator("h1")).to_have_text("Play with friends")
