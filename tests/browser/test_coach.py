import re

import pytest
from playwright.sync_api import expect

from fifteentwo import Record, write_record
from tests.browser.playing import cards_in, click, play_until, start_game
from tests.browser.visitors import DESKTOP, SIDEWAYS, assert_accessible, enlarge_text
from tests.coach.played import played
from tests.games import WORKED_DEAL

FIVES_THROWN = WORKED_DEAL.replace("throws JC KD", "throws 5H 5C").split("Play:")[0]


def reviewed(visit, text, **how):
    page = visit("/review", **how)
    page.fill("textarea", text)
    page.click("form .primary")
    page.wait_for_selector(".replay")
    return page


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_finished_game_leads_to_its_review(visit):
    page = start_game(visit, rules={"target": 61}, lang="pt")
    play_until(page)
    page.click(".ending a[href^='/review/']")
    expect(page.locator(".review-heading")).to_contain_text("as tuas escolhas", ignore_case=True)
    expect(page.get_by_role("radio", name="Jogador 1 (tu)")).to_be_checked()
    page.locator(".replay").evaluate("it => scrollBy(0, it.getBoundingClientRect().top - 520)")
    page.locator(".replay-next").dispatch_event("click")
    expect(page.locator(".replay .table")).to_be_in_viewport(ratio=0.9)
    page.locator(".chart input").press("End")
    expect(page.locator(".chart figcaption strong")).to_have_text(re.compile("^(0|100)%$"))
    assert_fits(page)


def test_the_replay_steps_through_with_all_cards_face_up(visit):
    page = reviewed(visit, WORKED_DEAL, size=DESKTOP)
    assert len(cards_in(page, ".replay .table")) == 12
    page.click(".replay-next")
    expect(page.locator(".replay-comment")).to_contain_text("You keep")
    expect(page.locator(".replay .card.selected")).to_have_count(2)
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".replay-comment")).to_contain_text("fifteen for two")
    expect(page).to_have_url(re.compile("step=5"))
    page.reload()
    expect(page.locator(".replay-comment")).to_contain_text("To Ada:")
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
    page = reviewed(visit, FIVES_THROWN, settings={"theme": "dark"})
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


@pytest.mark.parametrize(("players", "size"), [(3, SIDEWAYS), (4, (360, 640))])
def test_games_of_three_and_four_are_reviewed_in_points(visit, players, size):
    game = played(1, players=players, rules={"target": 61})
    page = reviewed(visit, write_record(Record(game)), size=size, lang="it")
    expect(page.locator(".review-heading")).to_contain_text("stime")
    page.locator(".deal-details summary").first.click()
    page.locator(".deal-details li .icon-button").nth(1).click()
    page.click(".replay-comment summary")
    expect(page.locator(".replay .option")).to_have_count(5)
    enlarge_text(page)
    assert_fits(page)


def test_a_broken_record_is_refused_and_stays_in_the_box(visit, tmp_path):
    visit.tolerate("400")
    broken = WORKED_DEAL.replace("Starter: 4D", "Starter: 5H").replace("Ada", "João")
    (saved := tmp_path / "game.txt").write_text(broken, encoding="utf-16")
    page = visit("/review")
    page.set_input_files("input[type=file]", saved)
    expect(page.get_by_role("alert")).to_contain_text("Line 9: 5♥")
    box = page.locator("textarea")
    assert box.evaluate("b => b.value.slice(b.selectionStart, b.selectionEnd)") == "Starter: 5H"
    saved.write_text("#" * 1_000_001)
    page.set_input_files("input[type=file]", saved)
    expect(page.get_by_role("alert")).to_contain_text("1 MB")
    page.reload()
    expect(box).to_have_value(broken)
    assert_accessible(page)


def test_a_typed_position_is_analysed_and_its_address_reads_in_any_language(visit):
    visit.tolerate("400")
    page = visit("/analysis", lang="pt")
    box = page.locator(".card-field input").first
    box.fill("5c 5p 6o 7e Vp")
    box.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("6 cartas")
    box.fill("5c 5p 6o 7e Vp Ro")
    box.press("Enter")
    expect(page.locator(".option")).to_have_count(15)
    expect(box).to_have_value("5♣ 5♥ 6♦ 7♠ V♣ R♦")
    assert_fits(page)
    assert_accessible(page)
    other = visit(page.url, size=DESKTOP)
    expect(other.locator(".analysis-result h2")).to_contain_text(re.compile("Throw J♣.*K♦"))
    expect(other.locator(".spread")).to_be_visible()


@pytest.mark.parametrize("lang", ["en", "pt", "it"])
def test_a_slow_analysis_says_so_and_then_fits_a_phone(visit, lang):
    page, held = visit("/", lang=lang), []
    page.route("**/api/analysis?*", lambda route: held.append(route))
    page.goto("/analysis?hand=5C-5H-6D-7S-JC-KD")
    expect(page.locator(".position > p[role=status]")).to_contain_text("…")
    held[0].continue_()
    expect(page.locator(".option")).to_have_count(15)
    expect(page.locator(".position > p[role=status]")).to_have_count(0)
    assert page.locator(".choices").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_a_position_in_the_play_is_picked_card_by_card(visit):
    page = visit("/analysis")
    page.get_by_label("A card in the play").check()
    for n, picked in enumerate(["5H 5C 6D 7S JC KD", "JC KD", "4D", "7S 8H"]):
        page.locator(".card-field button").nth(n).click()
        for card in picked.split():
            page.click(f"dialog button[data-card='{card}']")
    page.get_by_role("button", name="Done").click()
    expect(page.locator(".situation")).to_contain_text("The count is 15")
    expect(page.locator(".option")).to_have_count(3)
    assert "play=7S-8H" in page.url
