"""A club night, run and played from phones."""

import csv
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.friends import resign
from tests.browser.layout import Screen, layout_faults
from tests.browser.navigation import from_front_page, layout_checks
from tests.browser.visitors import assert_accessible
from tests.tables import ok

PASTED = """Cribbage on Tuesday:
1. \u2060Ana
2. Rui ✅
3. Eva
4. Ivo
5. =Lia
6. Conceição Albuquerque
7. <b>Zé</b>
"""
NAMES = ["Ana", "Rui", "Eva", "Ivo", "=Lia", "Conceição Albuquerque", "<b>Zé</b>"]
TELEVISION = Screen(1280, 720)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def tab(page, value):
    page.check(f".club-tabs [value={value}]")


def type_score(page, **scores):
    for name, score in scores.items():
        page.get_by_label(name, exact=True).fill(str(score))
    page.click(".sheet [type=submit]")


def enter_score(page, game, **scores):
    page.locator(".club-games button", has_text=game).click()
    type_score(page, **scores)
    page.wait_for_selector(".sheet", state="detached")


def arrive(visit, link, name):
    page = visit(link)
    page.locator(".club-names button", has_text=name).click()
    page.wait_for_selector(".club-next")
    return page


def look_again(page):
    """As when a phone is picked up, which spares the wait for its next look."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def rows(page, label):
    found = page.locator(f"[aria-label='{label}'] tbody tr")
    return found.evaluate_all("rows => rows.map(row => [...row.cells].map(c => c.innerText))")


def test_a_whole_night_for_seven(visit, server):
    visit.tolerate("status of 400")
    boss = from_front_page(visit, "/friends", f"http://cribbage.test:{server.port}")
    boss.get_by_role("link", name="Run a club night").click()
    boss.fill(".club-new textarea", PASTED)
    boss.get_by_label("Rounds").fill("3")
    expect(boss.locator(".club-warning").first).to_contain_text("The byes fall unevenly")
    expect(boss.locator(".club-read li")).to_have_text(NAMES)
    boss.get_by_label("Rounds").fill("7")
    expect(boss.locator(".club-warning")).to_have_count(0)
    press(boss, "Draw the rounds")
    press(boss, "QR code")
    expect(boss.get_by_alt_text("The link as a QR code")).to_be_visible()
    link = urlsplit(boss.input_value(".share input")).path
    press(boss, "Close")
    api = f"/api/tournaments/{link.rpartition('/')[2]}"

    # Round 1: Ana and Conceição play with real cards, Eva and Ivo online, and Zé sits out.
    ana, rui = arrive(visit, link, "Ana"), arrive(visit, link, "Rui")
    other = arrive(visit, link, "Conceição")
    expect(ana.locator(".club-next")).to_contain_text("Round 1Table 1against Conceição")
    press(ana, "Enter the score")
    type_score(ana, Ana=119, **{NAMES[5]: 88})
    expect(ana.locator(".sheet [role=alert]")).to_contain_text("Nobody has reached 121")
    type_score(ana, Ana="")
    expect(other.locator(".club-last")).to_contain_text("Ana 121, Conceição Albuquerque 88")
    press(other, "Dispute it")
    press(boss, "Settle it")
    type_score(boss, **{NAMES[5]: 98})
    expect(other.locator(".club-last")).to_contain_text("98Entered by the organiser.")

    rui.get_by_role("link", name="Use the board").click()
    press(rui, "Set out the board")
    for _ in range(5):
        press(rui, "More points for Rui")
        press(rui, "Peg 29 for Rui")
    press(rui, "Send the score")
    expect(rui.locator(".club-last")).to_contain_text("Rui 121, =Lia 0")

    eva, ivo = arrive(visit, link, "Eva"), arrive(visit, link, "Ivo")
    press(ivo, "Play online")
    expect(ivo.locator(".lobby")).to_contain_text("The others join from the club night’s page.")
    expect(ivo.locator(".share, .roster button")).to_have_count(0)
    press(eva, "Go to the online table")
    ivo.wait_for_selector(".table")
    resign(ivo)
    eva.get_by_role("link", name="Back to the club night").click()
    expect(eva.locator(".club-last")).to_contain_text("Eva 121, Ivo 0From the online table.")
    expect(boss.locator(".club-progress")).to_have_text("Round 2 of 7")

    # Rounds 2 to 7: whoever was listed first wins by 20.
    enter_score(boss, "<b>Zé</b>", **{NAMES[4]: 121, NAMES[6]: 101})
    token = boss.evaluate(f"localStorage['fifteentwo.token.{api.rpartition('/')[2]}']")
    night = ok(server.http.get(api))
    for game in (game for games in night["rounds"] for game in games if not game["scores"]):
        result = {"round": game["round"], "players": game["players"], "scores": [121, 101]}
        headers = {"Authorization": f"Bearer {token}"}
        ok(server.http.post(f"{api}/results", json=result, headers=headers))
    look_again(ana)
    expect(ana.locator(".club-totals")).to_have_text(
        "Place 1 of 7. Game points: 12. Wins: 6. Spread: +123."
    )
    card = rows(ana, "Scorecard: Ana")
    assert sorted(row[1].split("\n")[0] for row in card) == sorted([*NAMES[1:], "Bye"])

    tab(boss, "organise")
    press(boss, "Draw a knockout")
    expect(boss.locator(".club-outcome")).to_have_text("These go on, best first: Ana and Rui.")
    boss.click(".sheet [type=submit]")
    tab(boss, "games")
    for number in (1, 2):
        enter_score(boss, f"Game {number}", Ana=110)
    expect(boss.locator(".club-progress")).to_have_text("Winner of the knockout: Rui")

    tab(boss, "standings")
    final = [["Ana", "12"], ["Rui", "11"], ["Eva", "9"], ["Ivo", "6"], ["=Lia", "4"]]
    assert [row[1:3] for row in rows(boss, "Standings")][:5] == final
    with boss.expect_download() as saved:
        boss.get_by_role("link", name="Download CSV").click()
    table = csv.DictReader(saved.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [row["name"] for row in table] == [*NAMES[:4], "'=Lia", *NAMES[5:]]
    boss.get_by_role("link", name="Season").click()
    expect(boss.locator("tbody tr").nth(1)).to_contain_text("Rui1 night, 1 knockout won11")
    boss.get_by_role("link", name="next night").click()
    expect(boss.locator(".club-read li")).to_have_text(NAMES)


@pytest.fixture
def night(server):
    """The organiser's link to a night of thirty, one game of which is over."""
    players = [*NAMES, *(f"Sócio {n}" for n in range(23))]
    body = {"name": "Terça", "players": players, "rounds": 3}
    ticket = ok(server.http.post("/api/tournaments", json=body))
    result = {"round": 1, "players": [6, 25], "scores": [121, 88]}
    headers = {"Authorization": f"Bearer {ticket['token']}"}
    path = f"/api/tournaments/{ticket['tournament']}"
    ok(server.http.post(f"{path}/results", json=result, headers=headers))
    return f"/club/{ticket['tournament']}#organiser={ticket['token']}"


@pytest.mark.long
def test_people_come_and_go_on_screens_that_fit(visit, night):
    page = visit(night, lang="pt")
    with layout_checks(page, "club") as check:
        page.wait_for_selector(".club-games")
        assert "#" not in page.url
        tab(page, "player")
        page.locator(".club-names button", has_text="Conceição").click()
        check("player", ".club-next")
        assert_accessible(page)
        tab(page, "organise")
        page.locator(".club-links button").first.click()
        page.fill(".sheet input", "Tó")
        check("latecomer", ".club-outcome .club-warning")
        page.click(".sheet [type=submit]")
        page.locator(".club-players button", has_text="Ivo").click()
        press(page, "Sai mais cedo")
        expect(page.locator(".club-outcome")).to_contain_text("As folgas não calham por igual")
        page.click(".sheet [type=submit]")
        expect(page.locator(".club-players button", has_text="Ivo")).to_contain_text("Já saiu")
        tab(page, "games")
        page.select_option("select", "2")
        expect(page.locator(".club-games")).to_contain_text("Tó")
        expect(page.locator(".club-games")).not_to_contain_text("Ivo")
        tab(page, "standings")
        check("standings", ".club-figures")
    page.click("[href$='/screen']")
    page.wait_for_selector(".club-screen tbody tr")
    whole = (".club-screen tbody tr", ".club-screen .club-game")
    assert layout_faults(page, "club-screen", in_view=whole, screens=[TELEVISION]) == []

    page.go_back()
    tab(page, "standings")
    page.click("[href$='/print']")
    expect(page.locator(".club-print-cards section")).to_have_count(31)
    page.emulate_media(media="print")
    expect(page.locator(".top-bar")).to_be_hidden()
    expect(page.locator(".club-print-rounds h2")).to_have_text([re.compile("Ronda")] * 3)
    page.emulate_media(media="screen")
