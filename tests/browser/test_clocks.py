"""Clocks and quick match, as the players see them."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.navigation import from_front_page, layout_checks
from tests.browser.playing import asked
from tests.browser.stacked import WORKED_HANDS, WORKED_PLAY
from tests.browser.threaded_server import ThreadedServer
from tests.browser.visitors import assert_accessible


def seek(visit, server, name, lang="en"):
    page = from_front_page(visit, "/friends", server.url, lang)
    page.click("a[href='/quick']")
    page.fill(".quick-form input", name)
    page.keyboard.press("Enter")
    return page


def test_a_quick_match_ends_on_time(visit, tmp_path):
    with ThreadedServer(tmp_path, quick_move_seconds=5, quick_wait_seconds=1) as server:
        ana = seek(visit, server, "Ana", "pt")
        expect(ana.locator(".quick-offer .button")).to_have_text("Jogar contra o computador")
        assert_accessible(ana)
        rui = seek(visit, server, "Rui", "it")
        # Ana cuts, and Rui never does.
        ana.click("[data-asks=cut] .primary")
        expect(ana.locator("[role=timer]")).to_have_attribute("aria-label", "O tempo de Rui")
        expect(rui.locator("#announcer")).to_contain_text("per giocare")
        expect(rui.locator(".ending header")).to_contain_text("Hai finito il tempo.")
        expect(ana.locator(".ending.won header")).to_contain_text("Rui ficou sem tempo.")

        ana.click(".ending a[href='/quick']")
        ana.click(".quick-form [type=submit]")
        ana.click(".quick-offer .button")
        expect(ana.locator(".level-face")).to_be_visible()
        visit.close()


def test_the_clock_waits_for_the_counting_and_then_cuts_it_short(stacked):
    table = stacked(*WORKED_HANDS, rules={"seconds_per_move": 300}).discard().play(WORKED_PLAY)
    page, timer = table.page, table.page.locator("[role=timer]")
    assert asked(page) == "continue"
    expect(timer).to_have_text("5:00")
    deadline = next(each["at"] for each in table.view(1)["deadlines"] if each["seat"] == 1)
    assert deadline > time.time() + 300
    page.evaluate("ms => { Date.now = () => ms }", 1000 * (deadline - 8))
    page.wait_for_selector("[data-asks=discard]")
    expect(timer).to_have_attribute("data-clock", "low")
    assert_accessible(page)


@pytest.mark.parametrize("language", ["en", "pt", "it"])
@pytest.mark.long
def test_every_screen_fits(visit, api_table, tmp_path, language):
    table = api_table("Maria", "Giovanni Battista", seconds_per_move=300, match_to=2)
    table.play_until("play")
    page = table.visit(1, settings={"language": language})
    with layout_checks(page, "clock") as check:
        check("play", "[data-clock]")
        table.post(2, "resign")
        table.post(2, "rematch")
        check("between-games", ".rematch p")
    with ThreadedServer(tmp_path, quick_wait_seconds=1) as server:
        page = seek(visit, server, "Maria", language)
        page.wait_for_selector(".quick-offer .button")
        assert layout_faults(page, "quick-wait") == []
        visit.close()
