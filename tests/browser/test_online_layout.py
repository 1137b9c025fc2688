"""The layout of the screens for playing with friends, and of the sheets that every page has."""

import pytest

from tests.browser.layout import layout_faults
from tests.browser.playing import asked

NAMES = ("Maria Madalena", "Giovanni Battista", "Konstantinos")


@pytest.mark.parametrize("language", ["en", "pt", "it"])
@pytest.mark.long
def test_every_screen_fits(visit, server, api_table, language):
    page = visit("/friends", settings={"language": language}, stored={"former-profile": '"x"'})
    faults = []

    def check(name, ready, **options):
        page.wait_for_selector(ready)
        faults.extend(layout_faults(page, name, **options))

    page.check(".friends fieldset input[value='4']")
    page.click(".friends summary")
    check("friends", ".friends")
    page.click(".top-bar button")
    check("menu", ".menu")
    page.click(".menu button")
    check("settings", ".sheet fieldset")

    table = api_table(NAMES[0], None, None, NAMES[1], counting="muggins", match_to=3)
    page.goto(table.url)
    check("invited", ".lobby form")
    page.fill(".lobby input", NAMES[2])
    page.keyboard.press("Enter")
    check("lobby", ".share")
    page.click(".roster button")
    asked(page)
    page.click(".people-button")
    page.click(".sheet summary")
    check("people", ".sheet .share")
    page.keyboard.press("Escape")

    page.goto("/progress#profile=" + "a1" * 24)
    check("private-link-question", ".sheet .danger", in_view=[".sheet .danger"])
    page.click(".sheet .danger")
    profile_items = page.locator("section:last-child .menu-item")
    # There is now a profile to switch back to.
    profile_items.nth(6).wait_for()
    profile_items.first.click()
    check("private-link", ".sheet .share")

    server.app.tables.stand_in(server.app.tables.read(table.table).key(0), 1, gone=[1])
    table.play_until("play")
    for seat in (1, 4):
        table.post(seat, "resign")
    page.goto(table.url)
    check("stand-in-report", ".stand-in-moves")
    page.keyboard.press("Escape")
    page.click(".table-lead button")
    page.locator(".menu-item").nth(3).click()
    check("fairness", ".fair-steps")
    assert not faults, "\n".join(faults)
