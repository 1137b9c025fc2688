"""The daily deal, the table of throws, and a game that is tapped in."""

from playwright.sync_api import expect

from tests.app.playing import new_secret
from tests.browser.navigation import from_front_page, layout_checks
from tests.browser.playing import click
from tests.browser.visitors import assert_accessible

ANSWER = ".exercise-table .primary"
CHOICES = ".exercise-table .card[role=button]:not([aria-disabled])"


def test_the_daily_deal_is_played_once_and_gives_a_line_to_share(visit):
    secret = new_secret()
    page = from_front_page(visit, "/daily", lang="pt", stored={"profile": secret})
    with layout_checks(page, "daily") as check:
        click(page, CHOICES, 0)
        click(page, CHOICES, 1)
        with page.expect_response("**/api/school/daily/*") as answered:
            page.click(ANSWER)
        page.press(".step-buttons .primary", "Enter")
        expect(page.locator(".exercise-table .facts")).to_be_visible()
        reply = answered.value
        while asked := reply.json()["daily"]["question"]:
            task = asked["exercise"]
            cards = [card for card in task["hand"] if card not in task["unplayable"]]
            move = {"deal": asked["deal"], "turn": asked["turn"], "cards": cards[: task["pick"]]}
            headers = {"X-Profile": secret, "Accept-Language": "pt"}
            reply = page.request.post(reply.url, data=move, headers=headers)
        line = reply.json()["daily"]["score"]["share"]
        page.reload()
        check("score", ".daily-score")
    expect(page.locator(".daily-line")).to_have_text(line)
    expect(page.locator(".daily-score")).to_contain_text("A tua série: 1 dia.")
    assert_accessible(page)


def test_a_tapped_throw_is_read_out_for_both_cribs(visit):
    page = from_front_page(visit, "/learn", lang="it")
    page.click("a[href='/learn/throws']")
    fives = page.locator(".throws tbody tr").nth(4).locator("td").nth(4)
    fives.click()
    own = fives.inner_text()
    page.check("[value=theirs]")
    expect(page.locator(".throw-value")).to_contain_text(f"5-5: {own} nel tuo crib")
    expect(page.locator(".throw-value")).to_contain_text(f"{fives.inner_text()} in quello")
    expect(page.get_by_text("Valgono di più: 5\u20115")).to_be_visible()
    with layout_checks(page, "throws") as check:
        check("table", ".throws")


def tap(page, keys):
    for key in keys.split():
        page.click(f".entry[aria-busy=false] :is([data-key='{key}'], button[data-card='{key}'])")


def test_last_nights_game_survives_a_slip_and_a_reload_and_is_reviewed(visit):
    page = from_front_page(visit, "/review")
    page.click("a[href='/last-night']")
    title, asked = page.locator("h2.entry-title"), page.locator(".entry-question")
    with layout_checks(page, "entry") as check:
        page.get_by_role("radio", name="Opponent").check()
        tap(page, "5 5 6 7 J K 4 7 9")
        page.get_by_role("button", name="Undo").click()
        tap(page, "8")
        page.reload()
        expect(asked).to_have_text("The count is 15. Tap the card that you laid.")
        tap(page, "6 9")
        check("go", "[data-key=go]")
        tap(page, "go 5 T 5 Q ?")
        tap(page, "3 10 next")
        page.get_by_label("I remember the suits").check()
        tap(page, "AC 2C")
        check("suits", ".entry-facts >> text=2")
    expect(title).to_contain_text("You 17, them 23")
    assert_accessible(page)

    page.click(".entry-done summary")
    page.get_by_role("button", name="Enter this deal again").click()
    expect(title).to_contain_text("Deal 1")
    page.get_by_role("button", name="Undo").click()
    expect(title).to_contain_text("Deal 2")
    page.get_by_role("button", name="Review it so far").click()
    expect(page.get_by_text("17–23").first).to_be_visible()
