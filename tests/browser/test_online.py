"""Friends at one table: opening it, joining, watching, talking and playing again."""

from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.friends import join, link_of, open_table, play_together, resign
from tests.browser.playing import asked, cards_in, play_until
from tests.browser.stacked import ApiTable
from tests.browser.threaded_server import ThreadedServer
from tests.browser.visitors import DESKTOP, SIDEWAYS, assert_accessible
from tests.databases import fresh_postgres
from tests.serving import wait_for

FAIR = ".fair-deal[data-outcome=fair]"
HTTPS_ONLY = (
    "[isSecureContext, navigator.clipboard, crypto.subtle, crypto.randomUUID].some(Boolean)"
)


def final_scores(page):
    return [int(figure) for figure in page.locator(".ending .total td").all_text_contents()]


def hands_dealt(pages):
    play_together(pages, until="discard")
    assert [asked(page) for page in pages] == ["discard"] * len(pages)
    return [cards_in(page, ".table-hand") for page in pages]


def test_two_friends_play_over_plain_http_each_in_their_language(visit, server):
    home = f"http://cribbage.test:{server.port}"
    ana = open_table(visit, "Ana", rules=["61"], at=home, lang="pt")
    assert ana.evaluate(HTTPS_ONLY) is False
    link = link_of(ana)
    assert link == ana.url
    code = ana.request.post(f"{server.url}/api/qr", data={"text": link}).text()
    assert unquote(ana.get_attribute(".share img", "src")).endswith(code)
    assert ana.locator(".share img").evaluate("img => img.decode().then(() => img.naturalWidth)")
    assert_accessible(ana)

    ana.click(".share .primary")
    expect(ana.locator(".toast")).to_have_text("Link copiado")
    ana.evaluate("document.body.prepend(document.createElement('textarea'))")
    ana.press("textarea", "ControlOrMeta+V")
    expect(ana.locator("textarea")).to_have_value(link)
    ana.locator("textarea").evaluate("box => box.remove()")

    rui = join(visit, link, "Rui", lang="it", size=SIDEWAYS)
    ana.click(".people-button")
    ana.get_by_role("button", name="Boa sorte!").click()
    expect(rui.locator(".speech")).to_have_text("Buona fortuna!")
    first_hands = hands_dealt([ana, rui])
    expect(ana.get_by_role("button", name="Ensina-me")).to_have_count(0)

    # Rui lingers over the first hand of the show, and Ana goes on to the next deal.
    play_together([ana, rui], until="continue")
    assert play_until(ana, "discard") == "discard"
    assert asked(rui) == "continue"

    ana.click(".table-lead button")
    ana.locator(".menu-item").last.click()
    ana.click(".sheet .danger")
    ana.wait_for_selector(".ending")
    play_together([ana, rui])
    assert final_scores(ana) == final_scores(rui)
    for page in (ana, rui):
        expect(page.locator(FAIR)).to_be_visible()

    ana.locator(".rematch button").last.click()
    expect(ana.locator(".rematch p")).to_contain_text("Rui")
    expect(rui.locator(".rematch p")).to_contain_text("Ana")
    rui.click(".rematch .primary")
    for page in (ana, rui):
        page.wait_for_selector(".ending", state="detached")
    assert hands_dealt([ana, rui]) == first_hands[::-1]


def test_four_people_play_through_two_servers_on_one_postgresql(visit, tmp_path):
    with (
        fresh_postgres() as url,
        ThreadedServer(tmp_path, url, seed=1) as one,
        ThreadedServer(tmp_path, url, seed=2) as two,
    ):
        table = ApiTable(one, visit, "Ana", None, None, None, target=61, scores=(57, 57))
        ana, eva = table.visit(1), visit(table.url.replace(one.url, two.url))
        eva.fill(".lobby input", "Eva")
        eva.locator(".roster li", has_text="Partner: Ana").get_by_role("button").click()
        expect(ana.locator(".roster li").nth(2)).to_contain_text("EvaConnected")
        table.join("Rui", 2)
        table.join("Leo", 4)

        def move_for_the_others():
            for seat in (2, 4):
                for action in table.view(seat)["actions"][:1]:
                    table.move(seat, **action)

        play_together([ana, eva], meanwhile=move_for_the_others)
        view = table.view(2)
        assert max(view["scores"]) == 61
        for page in (ana, eva):
            assert final_scores(page) == view["scores"]
            assert (page.text_content(".ending h2") == "You win!") == (view["winner"] == 1)
            expect(page.locator(FAIR)).to_be_visible()
        visit.close()


def test_a_latecomer_watches_and_sees_only_public_cards(visit, api_table):
    table = api_table("Ana", "club", "Rui")
    table.play_until("discard")
    ana, guest = table.visit(1), visit(table.url, size=DESKTOP)
    expect(guest.locator(".toast")).to_contain_text("you are watching")
    expect(guest.locator(".table .card:not([data-card])")).not_to_have_count(0)
    assert cards_in(guest, ".table") == []

    guest.click(".people-button")
    expect(guest.locator(".phrases")).to_have_count(0)
    ana.click(".people-button")
    expect(ana.locator(".sheet")).to_contain_text("1 person is watching.")
    assert_accessible(ana)

    table.post(3, "resign")
    expect(ana.locator(".roster li").last).to_contain_text("Resigned; a computer is playing")
    table.post(1, "resign")
    expect(guest.locator(".fair-deal")).to_have_attribute("data-outcome", "consistent")
    expect(guest.locator(".rematch button")).to_have_count(0)


def test_whoever_takes_the_last_seat_is_not_told_that_they_are_watching(visit, api_table):
    table = api_table("Ana", None)
    guest, held = visit(table.url), []
    # The game's start reaches the socket well before the reply that gives the seat.
    guest.route("**/seats", lambda route: held.append((route, route.fetch())))
    guest.fill(".lobby input", "Rui")
    guest.keyboard.press("Enter")
    wait_for(lambda: guest.evaluate("true") and held, "the request for the seat")
    table.move(1, kind="cut")
    guest.evaluate("fetch('/api/choices').then(() => new Promise(requestAnimationFrame))")
    held[0][0].fulfill(response=held[0][1])
    assert asked(guest) == "cut"
    guest.wait_for_selector(".people-button")
    assert guest.locator(".toast").count() == 0


def test_the_rules_are_shown_before_joining_and_a_match_goes_on(visit):
    ana = open_table(visit, "Ana", rules=["teach", "3", "tournament", "muggins"])
    link = link_of(ana)
    guest = visit(link)
    expect(guest.locator(".table-rules li")).to_have_text(
        ["Game to 121", "Match to 3", "Tournament scoring", "Muggins", "Teach me is on"]
    )
    assert_accessible(guest)

    guest.fill(".lobby input", "Rui")
    guest.keyboard.press("Enter")
    assert asked(guest) == "cut"
    resign(guest)
    expect(guest.locator(".rematch button")).to_have_text(["Next game"])
    for page in (ana, guest):
        page.click(".rematch .primary")
    guest.wait_for_selector(".ending", state="detached")
    expect(guest.locator(".table")).to_contain_text("Match 2–0")


def test_a_free_seat_goes_to_a_computer_or_is_given_up_and_any_name_stays_text(visit):
    name = "<b>" + "W" * 21
    ana = open_table(visit, name, others=["human", "human"])
    expect(ana.locator(".lobby .notice")).to_contain_text("only on this computer")
    rui = join(visit, link_of(ana), "Rui")
    expect(rui.locator(".roster strong").first).to_have_text(name)
    assert rui.evaluate("document.documentElement.scrollWidth <= innerWidth")
    expect(ana.locator(".lobby h2")).to_have_text("Waiting for 1 more player")
    rui.get_by_role("button", name="Leave this table").click()
    rui.wait_for_selector(".home")
    for free in (2, 1):
        expect(ana.locator(".roster button")).to_have_count(free)
        ana.locator(".roster button").first.click()
    assert asked(ana) == "cut"
