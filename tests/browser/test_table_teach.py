"""Teach me, at the table."""

from playwright.sync_api import expect

from tests.browser.playing import CONFIRM, click, play_until, start_game
from tests.browser.visitors import assert_accessible


def test_teach_me_marks_a_throw_and_a_card_and_opens_into_the_figures(visit):
    page = start_game(visit)
    play_until(page, "discard")
    page.click(".teach-me")
    expect(page.locator(".table-hand .advised")).to_have_count(2)
    expect(page.locator(".teaching")).to_contain_text("Throw")
    expect(page.locator(".teaching")).to_be_in_viewport(ratio=1)
    assert len(page.locator(".teaching").inner_text()) < 90
    page.click(".teaching-more")
    expect(page.locator("dialog .option")).to_have_count(15)
    expect(page.locator("dialog thead")).to_contain_text("Net")
    expect(page.locator("dialog .board-advice")).to_contain_text("% to win")
    page.locator("dialog .option button").last.press("Enter")
    expect(page.locator("dialog .spread")).to_contain_text("46 possible starters")
    assert_accessible(page)
    page.keyboard.press("Escape")
    for n in (0, 1):
        click(page, ".table-hand .advised", n)
    click(page, CONFIRM)
    play_until(page, "play")
    expect(page.locator(".advised, .table-panel *")).to_have_count(0)
    page.click(".teach-me")
    expect(page.locator(".table-hand .advised")).to_have_count(1)
