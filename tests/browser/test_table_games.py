"""Whole games, from the front page to the ending."""

import pytest
from playwright.sync_api import expect

from fifteentwo.records import read_record
from tests.app.playing import new_secret
from tests.browser.playing import (
    CONFIRM,
    PLAYABLE,
    answer,
    asked,
    open_from_list,
    pegs,
    play_until,
    scores,
    start_game,
)
from tests.browser.visitors import DESKTOP, SIDEWAYS, assert_accessible


def downloaded_game(page):
    with page.expect_download() as download:
        page.click(".ending-next > .row button")
    return read_record(download.value.path().read_bytes()).game


def assert_ending_matches_the_record(page, players, target):
    game = downloaded_game(page)
    assert (game.rules.players, max(game.scores)) == (players, target)
    assert scores(page) == [game.scores[game.rules.side_of(seat)] for seat in range(players)]
    for side, holes in enumerate(game.board.pegs, 1):
        assert pegs(page, side) == list(holes)
    expect(page.locator(".ending .total td")).to_have_text([str(n) for n in game.scores])
    expect(page.locator(".ending.won")).to_have_count(int(game.winner == 0))


def test_a_whole_game_by_clicking(visit):
    page = start_game(visit, rules={"target": 61}, settings={"language": "pt"})
    for phase in ("discard", "continue", "over"):
        assert play_until(page, phase) == phase
        assert_accessible(page)
    assert_ending_matches_the_record(page, 2, 61)


@pytest.mark.parametrize(
    ("players", "start", "size", "settings"),
    [(3, [108] * 3, SIDEWAYS, {"language": "it", "theme": "dark"}), (4, [105] * 2, DESKTOP, {})],
)
def test_the_last_deals_of_three_and_four(api_table, visit, players, start, size, settings):
    secret = new_secret()
    api_table("Ana", *["club"] * (players - 1), scores=start, secret=secret)
    page = open_from_list(visit, secret, size=size, settings=settings)
    for phase in ("continue", "over"):
        assert play_until(page, phase) == phase
        assert_accessible(page)
    assert_ending_matches_the_record(page, players, 121)


def press_until_answered(page, question):
    """A second Enter within a moment is ignored, so a quick player presses again."""
    prompt = page.query_selector(f"[data-asks={question}] .primary")
    while prompt.evaluate("button => button === document.activeElement"):
        page.keyboard.press("Enter")
        page.clock.run_for(500)


def test_from_the_front_page_to_the_ending_by_keyboard_alone(api_table, visit):
    secret = new_secret()
    api_table("Ana", "club", scores=[104, 104], secret=secret)
    page = visit("/", size=DESKTOP, stored={"profile": secret})
    game = page.wait_for_selector(".home-games a")
    while not game.evaluate("link => link === document.activeElement"):
        page.keyboard.press("Tab")
    page.clock.install()
    page.keyboard.press("Enter")

    answered = set()
    while (question := asked(page)) != "over":
        answered.add(question)
        if question == "play":
            page.keyboard.press("ArrowRight")
            while not page.locator(f"{PLAYABLE}:focus").count():
                page.keyboard.press("ArrowRight")
            page.keyboard.press("Enter")
            continue
        if question == "discard":
            for key in ("ArrowLeft", "Space", "1"):
                page.keyboard.press(key)
        expect(page.locator(CONFIRM)).to_be_focused()
        press_until_answered(page, question)

    assert answered == {"cut", "discard", "play", "continue"}
    assert max(scores(page)) == 121
    expect(page.locator(".ending h2")).to_be_focused()


def test_a_skunk_counts_double_in_a_match_and_the_next_game_follows(stacked):
    hands = ("5H 5C 6D 7S JC KD", "8H 9H TS QS 4C AD", "JD")
    table = stacked(*hands, scores=[90, 119], level="club", rules={"match_to": 3}).discard()
    page = table.page
    expect(page.locator(".ending h2")).to_have_text("Veteran wins")
    expect(page.locator(".ending")).to_contain_text("A skunk: the loser did not reach 91.")
    expect(page.locator(".ending .match td")).to_have_text(["0", "2"])

    page.get_by_role("button", name="Next game").click()
    page.wait_for_selector("[data-asks=discard]")
    expect(page.locator(".table-title")).to_contain_text("Match 0–2")
    expect(page.locator(".crib-corner")).to_have_text("Your crib")
    expect(page.locator(".ending")).to_have_count(0)


def test_resigning_is_confirmed_and_ends_the_game_at_once(visit):
    page = start_game(visit)
    answer(page, asked(page))
    for choice in ("Cancel", "Resign"):
        assert asked(page) == "discard"
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="Resign").click()
        page.locator(".sheet-actions").get_by_role("button", name=choice).click()
    expect(page.locator(".ending")).to_contain_text("You resigned.")


def test_one_of_three_resigns_and_watches_the_others_play_on(api_table):
    table = api_table("Ana", "Rui", "Eva", scores=[120, 0, 0])
    table.play_until("discard")
    page = table.visit(1)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Resign").click()
    expect(page.locator("dialog")).to_contain_text("A computer takes your seat")
    page.click(".sheet .danger")
    expect(page.locator(".table-title")).to_contain_text("Watching")
    expect(page.locator(".table-hand [role=button], .ending")).to_have_count(0)

    table.play_until("over", seats=[2, 3])
    assert play_until(page) == "over"
    expect(page.locator(".ending h2")).to_have_text("Ana wins")
    expect(page.locator(".ending")).to_contain_text("You resigned, and a computer played on")
