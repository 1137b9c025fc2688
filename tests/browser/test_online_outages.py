"""Whatever interrupts a game between people, each comes back to their seat with nothing missed."""

from playwright.sync_api import expect

from tests.browser.layout import assert_good_layout
from tests.browser.playing import PLAYABLE, answer, asked, cards_in, click, play_until, scores
from tests.browser.stacked import ApiTable
from tests.browser.threaded_server import ThreadedServer
from tests.serving import Server, wait_for

NO_NETWORK = "ERR_INTERNET_DISCONNECTED|ERR_CONNECTION_|ERR_EMPTY_RESPONSE|WebSocket"


def leader_and_other(table):
    """The two seats, at the start of the play."""
    [leader] = table.play_until("play")["waiting_for"]
    return leader, 3 - leader


def lay_a_card(page):
    assert asked(page) == "play"
    card = page.locator(PLAYABLE).first.get_attribute("data-card")
    answer(page, "play")
    expect_laid(page, card)
    return card


def expect_laid(page, *cards):
    wait_for(lambda: cards_in(page, ".pile")[-len(cards) :] == list(cards), f"{cards} on the pile")


def test_going_offline_in_mid_play_loses_no_move_and_misses_none(visit, api_table):
    visit.tolerate(NO_NETWORK)
    table = api_table("Ana", "Rui")
    leader, other = map(table.visit, leader_and_other(table))
    assert asked(leader) == "play"
    other.wait_for_selector(".people-button")
    hand = cards_in(leader, ".table-hand")
    for page in (leader, other):
        page.context.set_offline(True)
    click(leader, PLAYABLE)
    expect(other.locator(".connection-notice")).to_have_text("You are offline. Your game is safe.")
    expect(leader.locator(".toast")).to_contain_text("cannot be reached")

    leader.context.set_offline(False)
    assert (asked(leader), cards_in(leader, ".table-hand")) == ("play", hand)
    first = lay_a_card(leader)
    assert cards_in(other, ".pile") == []

    other.context.set_offline(False)
    expect_laid(other, first)
    expect(other.locator(".connection-notice[data-state=lost]")).to_have_count(0)
    expect_laid(leader, first, lay_a_card(other))
    wait_for(lambda: scores(leader) == scores(other), "the scores to agree")


def test_a_second_tab_shares_the_seat_and_a_killed_server_resumes(visit, tmp_path):
    visit.tolerate(NO_NETWORK)
    with Server(tmp_path) as server, server.client() as client:
        opening = {"name": "Ana", "seats": ["human", "club"]}
        ticket = client.post("/api/tables", json=opening).json()
        stored = {f"token.{ticket['table']}": ticket["token"]}
        page = visit(f"{server.url}/t/{ticket['table']}", stored=stored)
        play_until(page, "discard")
        hand = cards_in(page, ".table-hand")
        server.kill()
        expect(page.locator(".connection-notice")).to_have_text("Reconnecting… Your game is safe.")
        server.start()
        expect(page.locator(".connection-notice[data-state=lost]")).to_have_count(0)

        tab = page.context.new_page()
        tab.goto(page.url)
        assert (asked(tab), cards_in(tab, ".table-hand")) == ("discard", hand)
        answer(tab, "discard")
        assert asked(tab) == "play"
        expect(page.locator(".table-hand .card[data-card]")).to_have_count(4)
        visit.close()


def test_a_computer_stands_in_where_websockets_are_barred_and_reports_its_moves(visit, tmp_path):
    with ThreadedServer(tmp_path, away_seconds=1) as server:
        table = ApiTable(server, visit, "Ana", "Rui")
        absent, present = leader_and_other(table)
        hand = table.view(absent)["hand"]
        page = table.visit(present, address=f"{server.url}/favicon.svg")
        page.route_web_socket("**/live", lambda socket: socket.close())
        page.goto(table.url)
        expect(page.locator(".presence")).to_have_attribute("data-presence", "away")
        page.wait_for_selector(".stand-in-offer p")
        assert_good_layout(page, "offer", in_view=[".stand-in-offer button"], ignore=[".table"])
        page.get_by_role("button", name="Keep waiting").click()
        expect(page.locator(".stand-in-offer")).to_be_empty()
        page.click(".people-button")
        page.get_by_role("button", name="Let a computer play").click()
        page.keyboard.press("Escape")
        expect(page.locator(".presence")).to_have_attribute("data-presence", "stand-in")
        assert asked(page) == "play"
        [laid] = cards_in(page, ".pile")

        back = table.visit(absent)
        expect(back.locator(".sheet")).to_contain_text("Your seat is yours again")
        expect(back.locator(".sheet li")).to_have_count(1)
        assert laid[0].replace("T", "10") in back.text_content(".sheet li")
        back.keyboard.press("Escape")
        for each in (page, back):
            expect(each.locator(".presence")).to_have_attribute("data-presence", "here")
        lay_a_card(page)
        asked(back)
        assert set(cards_in(back, ".table-hand")) == set(hand) - {laid}
        assert back.locator(".sheet").count() == 0

        back.goto("/favicon.svg")
        page.get_by_role("button", name="Let a computer play").click()
        table.post(present, "resign")
        page.click(".rematch .primary")
        name = ("Ana", "Rui")[absent - 1]
        expect(page.locator(".rematch p")).to_have_text(f"Waiting for {name} to agree…")
        expect(page.locator(".stand-in-offer")).to_be_empty()
        back.goto(table.url)
        expect(back.locator(".sheet")).to_contain_text("the game has ended")
        visit.close()
