"""The review of a game, and the form that takes its record."""

import re

import pytest
from playwright.sync_api import expect

from fifteentwo import Record, write_record
from tests.browser.navigation import from_front_page, layout_checks
from tests.browser.playing import cards_in, click, play_until
from tests.browser.visitors import DESKTOP, assert_accessible
from tests.coach.played import played
from tests.games import WORKED_DEAL

FIVES_THROWN = WORKED_DEAL.replace("throws JC KD", "throws 5H 5C").split("Play:")[0]


def review(page, text):
    page.fill("textarea", text)
    page.click("form .primary")
    page.wait_for_selector(".replay")
    return page


def test_the_replay_steps_through_with_all_cards_face_up(visit):
    page = review(from_front_page(visit, "/review", size=DESKTOP), WORKED_DEAL)
    assert len(cards_in(page, ".replay .table")) == 12
    page.click(".replay-next")
    expect(page.locator(".replay-comment")).to_contain_text("You keep")
    expect(page.locator(".replay .card.selected")).to_have_count(2)
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".replay-comment")).to_contain_text("fifteen for two")
    expect(page).to_have_url(re.compile("step=5"))
    page.reload()
    expect(page.locator(".replay-comment")).to_contain_text("Ada lays")
    chart = page.locator(".chart input")
    chart.click(position={"x": chart.bounding_box()["width"] - 2, "y": 20})
    expect(page.locator(".replay-comment")).to_contain_text("an unlucky throw, not a bad one")
    assert_accessible(page)
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save the review").click()
    page.goto(saving.value.path().rename(f"{saving.value.path()}.html").as_uri())
    expect(page.locator("main")).to_contain_text("an unlucky throw, not a bad one")
    assert_accessible(page)


def test_the_costliest_choice_can_be_tried_again(visit):
    page = review(from_front_page(visit, "/review", settings={"theme": "dark"}), FIVES_THROWN)
    page.click(".costliest summary")
    expect(page.locator(".costliest .grade")).to_contain_text("Blunder")
    assert_accessible(page)
    page.locator(".costliest").get_by_role("button", name="Try it again").click()
    for card in ("5C", "6D"):
        click(page, f"dialog [data-card='{card}']")
    expect(page.locator(".retry-answer")).to_contain_text("something better")
    for card in ("JC", "KD"):
        click(page, f"dialog [data-card='{card}']")
    expect(page.locator(".retry-answer .grade")).to_contain_text("Best")
    assert_accessible(page)
    page.keyboard.press("Escape")
    page.locator(".costliest").get_by_role("button", name="Play on from here").click()
    expect(page.locator(".table-hand [data-card='5C']")).to_be_visible()
    expect(page.locator(".table-hand .card")).to_have_count(6)


def test_typed_text_outlasts_refusals_files_the_example_and_a_reload(visit, tmp_path):
    visit.tolerate("400")
    broken = WORKED_DEAL.replace("Starter: 4D", "Starter: 5H").replace("Ada", "João")
    (saved := tmp_path / "game.txt").write_text(broken, encoding="utf-16", newline="\r\n")
    (large := tmp_path / "large.txt").write_text("#" * 1_000_001)
    page = from_front_page(visit, "/review")
    box, typed = page.locator("textarea"), "Deal 1\nHand 1: 5H"
    box.fill(typed)
    page.get_by_role("button", name="Try the example").click()
    page.wait_for_selector(".replay")
    page.go_back()
    page.set_input_files("input[type=file]", large)
    expect(page.get_by_role("alert")).to_contain_text("1 MB")
    page.set_input_files("input[type=file]", saved)
    expect(page.get_by_role("alert")).to_contain_text("Line 9: 5♥")
    expect(box).to_have_value(typed)
    assert_accessible(page)

    page.get_by_role("button", name="Replace my text with the file").click()
    assert box.evaluate("b => b.value.slice(b.selectionStart, b.selectionEnd)") == "Starter: 5H"
    page.reload()
    expect(box).to_have_value(broken)


def test_a_resigned_game_is_put_in_true_words_from_either_seat(api_table):
    table = api_table("Ana", "Rui")
    table.post(1, "resign")
    for seat in (1, 2):
        table.post(seat, "rematch")
    table.play_until("discard")
    table.post(1, "resign")
    page = table.visit(1)
    play_until(page)
    page.click(".ending a[href^='/review/']")
    main = page.locator("main")
    expect(page.get_by_role("radio", name="Ana (you)")).to_be_checked()
    expect(main).to_contain_text("there was no choice to judge")
    page.get_by_role("radio", name="Rui", exact=True).check()
    expect(main).to_contain_text("Rui’s costliest choices")
    expect(page.locator(".review-heading h2")).to_contain_text("Rui wins")
    expect(main).not_to_contain_text(re.compile("You win|[Yy]our chance"))

    page.goto(f"/review/{table.table}/1")
    expect(main).to_contain_text("No cards were dealt")
    expect(main).not_to_contain_text(re.compile("Well played|Deal 0"))


@pytest.mark.parametrize(
    ("lang", "players", "summary"),
    [("pt", 2, "escolhas"), ("it", 3, "stime"), ("en", 4, "estimates in points")],
)
@pytest.mark.long
def test_every_screen_fits(visit, lang, players, summary):
    game = played(2, ("beginner",), players, rules={"target": 61}, scores=(55,) * (2 + players % 2))
    names = ("Massimiliano", "Ana Maria", "Margarida", "Rui")[:players]
    headers = "".join(f'[Player{n} "{name}"]\n' for n, name in enumerate(names, 1))
    page = from_front_page(visit, "/review", lang=lang)
    with layout_checks(page, "review") as check:
        check("form", "textarea")
        review(page, headers + write_record(Record(game)))
        expect(page.locator(".review-heading")).to_contain_text(summary, ignore_case=True)
        page.locator(".deal-details li .icon-button").nth(1).click()
        expect(page.locator(".replay .table")).to_be_in_viewport(ratio=0.9)
        page.click(".replay-comment summary")
        expect(page.locator(".replay .option")).to_have_count(15 if players == 2 else 5)
        page.locator(".costliest summary").first.click()
        check("game", ".costliest details[open]")
        page.locator(".costliest button").first.click()
        page.click(".sheet-actions button")
        check("retry", ".retry-answer .grade")
    page.keyboard.press("Escape")
    page.locator(".replay").evaluate("it => scrollBy(0, it.getBoundingClientRect().top - 520)")
    page.locator(".replay-next").dispatch_event("click")
    expect(page.locator(".replay .table")).to_be_in_viewport(ratio=0.9)
    page.locator(".chart input").press("End")
    end = "^(0|100)%$" if players == 2 else r"\d$"
    expect(page.locator(".chart figcaption strong")).to_have_text(re.compile(end))
