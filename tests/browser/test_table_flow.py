"""A game goes on through reloads, outages, refusals and presses that are repeated."""

from playwright.sync_api import expect

from tests.browser.playing import CONFIRM, HAND, asked, cards_in, click, pegs, scores
from tests.browser.stacked import WORKED_HANDS, WORKED_PLAY


def on_screen(page):
    return {
        "asked": asked(page),
        "scores": scores(page),
        "pegs": [pegs(page, 1), pegs(page, 2)],
        "cards": [cards_in(page, part) for part in (".table-hand", ".pile", ".starter")],
        "text": page.locator(".tally, .caption, .table-status, .crib-corner").all_text_contents(),
        "log": page.locator(".log li").all_text_contents(),
    }


def survives_reload(page):
    before = on_screen(page)
    page.reload()
    assert on_screen(page) == before
    return before


def test_a_reload_returns_to_the_same_place(stacked):
    table = stacked(*WORKED_HANDS).discard()
    page = table.page
    assert survives_reload(page)["cards"] == [["5C", "5H", "6D", "7S"], [], ["4D"]]

    table.play("7S *8H")
    expect(page.locator(".tally")).to_have_text("Count15")
    assert survives_reload(page)["scores"] == [0, 2]

    table.play("6D *9H 5H *TS 5C *QS")
    assert asked(page) == "continue"
    assert cards_in(page, ".pile") == ["5C", "5H", "6D", "7S"]
    expect(page.locator(".corner:has(.starter) small")).to_be_visible()
    starter, first = (
        page.locator(f".table-middle [data-card='{card}']").bounding_box() for card in ("4D", "5C")
    )
    assert starter["y"] + starter["height"] < first["y"], "the starter is set apart"
    for heading, after in [
        ("Your hand14", [17, 10]),
        ("Rui's hand3", [17, 13]),
        ("Rui's crib10", [17, 23]),
    ]:
        expect(page.locator(".tally")).to_have_text(heading)
        assert survives_reload(page)["scores"] == after
        click(page, CONFIRM)
    assert survives_reload(page)["asked"] == "discard"
    expect(page.locator(".log [data-kind=cut]")).to_have_count(1)


def test_one_plays_on_when_the_opponent_has_none(stacked):
    table = stacked("AC 2C 3C 4C 7H 8S", "KD QD JD TD 6H 9S", "7S").discard()
    table.play("AC *KD 2C *QD 3C")
    page = table.page
    expect(page.locator("[data-seat='2'] .plate-go")).to_be_visible()
    expect(page.locator(".caption")).to_contain_text("Rui cannot lay a card without passing 31")
    table.play("4C *JD *TD")
    assert asked(page) == "continue"
    expect(page.locator(".log [data-kind=laid]")).to_have_count(8)
    expect(page.locator(".log")).to_contain_text("Nobody else has cards left, so Rui plays on")


def test_the_back_peg_jumps_and_the_pegs_agree_with_the_score(stacked):
    table = stacked("6C 4H KS KH 2S 3S", "5D QS QH JH 8C 9C", "AS", scores=[58, 59]).discard()
    page = table.page
    back_peg = page.wait_for_selector(".board .side-1 .peg[data-hole='0']")
    table.play("6C *5D 4H")
    expect(page.locator(".calls")).to_contain_text("fifteen for two")
    expect(page.locator(".calls")).to_contain_text("a run of three is five")
    expect(page.locator(".board .figure")).to_have_text(["63", "59"])
    assert pegs(page, 1) == [58, 63]
    assert back_peg.get_attribute("data-hole") == "63"
    table.play("*QS")
    assert survives_reload(page)["pegs"][0] == [58, 63]


def test_pegs_either_side_of_the_double_skunk_line_survive_a_reload(stacked):
    table = stacked(*WORKED_HANDS, scores=[60, 61])
    assert survives_reload(table.page)["pegs"] == [[0, 60], [0, 61]]


def test_enter_pressed_twice_at_a_pause_answers_it_once(stacked):
    page = stacked(*WORKED_HANDS).discard().play(WORKED_PLAY).page
    expect(page.locator(CONFIRM)).to_be_focused()
    page.clock.install(time=0)
    page.clock.pause_at(60_000)
    for heading in ("Rui's hand3", "Rui's crib10", "Count0"):
        page.keyboard.press("Enter")
        expect(page.locator(".tally")).to_have_text(heading)
        page.keyboard.press("Enter")
        expect(page.locator(".tally")).to_have_text(heading)
        page.clock.run_for(1000)
    assert asked(page) == "discard"
    expect(page.locator(HAND)).to_have_count(6)
    expect(page.locator(".card.selected")).to_have_count(0)


def test_an_outage_loses_neither_moves_nor_the_seat(stacked, visit):
    visit.tolerate("ERR_INTERNET_DISCONNECTED", "WebSocket")
    table = stacked("9C 4H 2S 3S 7D 7H", "KD 8S QH JH 6C 6S", "AS").discard().play("9C *KD 4H")
    page = table.page
    expect(page.locator(".tally")).to_have_text("Count23")
    page.context.set_offline(True)
    table.play("*8S")
    expect(page.locator(".connection-notice")).to_contain_text("offline")
    page.context.set_offline(False)

    assert asked(page) == "play"
    assert scores(page) == [0, 2]
    expect(page.locator(".tally")).to_have_text("Count0")
    expect(page.locator("[data-seat='1'] .plate")).to_contain_class("turn")


def test_the_ending_appears_after_going_offline_at_the_last_count(stacked, visit):
    visit.tolerate("ERR_INTERNET_DISCONNECTED", "WebSocket")
    table = stacked(*WORKED_HANDS, scores=[110, 50], fresh=True)
    page = table.discard().play(WORKED_PLAY).page
    assert asked(page) == "continue"
    page.context.set_offline(True)
    click(page, CONFIRM)
    expect(page.locator(".ending h2")).to_have_text("You win!")


def test_a_move_that_is_refused_can_be_made_again(stacked, visit):
    visit.tolerate("409")
    table = stacked(*WORKED_HANDS).discard()
    refusal = {"code": "busy", "detail": "Not just now."}
    table.page.route("**/actions*", lambda route: route.fulfill(status=409, json=refusal), times=1)
    table.tap("7S")
    expect(table.page.locator(".toast")).to_have_text("Not just now.")
    table.tap("7S")
    expect(table.page.locator(".tally")).to_have_text("Count7")


def test_a_mis_tap_is_taken_back_and_the_game_marked_as_practice(stacked):
    table = stacked(*WORKED_HANDS, level="club").discard()
    page = table.page
    table.tap("5H")
    expect(page.locator(".pile .card")).to_have_count(2)
    page.get_by_role("button", name="Take back your last move").click()
    expect(page.locator(".table-title")).to_contain_text("Practice")
    now = survives_reload(page)
    assert now["cards"] == [["5C", "5H", "6D", "7S"], [], ["4D"]]
    assert now["scores"] == [0, 0]


def test_the_opponents_discard_leaves_the_cards_picked_so_far(stacked):
    table = stacked(*WORKED_HANDS)
    table.tap("KD")
    table.rui(kind="discard", cards=["4C", "AD"])
    expect(table.page.locator(".crib .card")).to_have_count(2)
    expect(table.page.locator(".card.selected")).to_have_attribute("data-card", "KD")
