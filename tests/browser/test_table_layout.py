"""The layout check on every screen of a game, with long names and scores of three digits."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.app.playing import new_secret
from tests.browser.layout import SCREENS, Screen, assert_good_layout, layout_faults, text_size
from tests.browser.playing import CONFIRM, asked, click, open_from_list
from tests.browser.stacked import WORKED_HANDS
from tests.browser.visitors import UNDER_THE_BARS
from tests.serving import wait_for

NAMES = ("Ana", "Maria da Conceição", "Wolfgango Amedeo", "Massimiliana")
RULES = {"counting": "muggins", "teach": True, "match_to": 5}
GAMES = [(2, "en"), (3, "it"), (4, "pt")]
NORMAL_TEXT = [screen for screen in SCREENS if screen.text_percent == 100]
LARGE_TEXT = [screen for screen in SCREENS if screen.text_percent > 100]
CONTROLS = ".table-moves > *, .table-hand .card"
LAST_EVENT_SHOWN = """async () => (await import("/js/table/last-seen.js")).allLastSeen()[0].event"""

# Lists the scores whose tag touches a peg or another tag, with the other sides just behind, and
# the numbers that touch a lane.
CROWDED_SCORES = """async ([targets, upright, largePrint]) => {
    const { Board } = await import("/js/widgets/board.js");
    (await import("/js/core/settings.js")).changeSettings({ largePrint });
    const [names, target] = [targets.map(() => ""), Math.max(...targets)];
    const board = new Board({ names, targets, skunkLines: [target - 30], upright });
    document.querySelector("main").replaceChildren(board.element);
    const boxes = (selector) => [...board.element.querySelectorAll(selector)].map((part) => {
        const [box, matrix] = [part.getBBox(), part.getCTM()];
        const corner = new DOMPoint(box.x, box.y).matrixTransform(matrix);
        return new DOMRect(corner.x, corner.y, box.width * matrix.a, box.height * matrix.d);
    });
    const touch = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    const faults = [];
    for (let score = 4; score <= target; score += 3) {
        const holes = targets.map((end, n) => Math.min(score - n, end));
        board.show(holes.map((hole) => [Math.max(hole - 2, 0), hole]), { still: true });
        const tags = boxes(".figure rect");
        const others = [...tags, ...boxes(".peg-head")];
        if (tags.some((a) => others.some((b) => a !== b && touch(a, b)))) faults.push(score);
    }
    const lanes = [...board.element.querySelectorAll(".lane")];
    for (const label of board.element.querySelectorAll("svg > text")) {
        const { a: scale, e: x, f: y } = label.transform.baseVal.consolidate().matrix;
        const half = label.getBBox().width * scale / 2;
        const ends = [new DOMPoint(x - half, y), new DOMPoint(x + half, y)];
        if (lanes.some((lane) => ends.some((end) => lane.isPointInStroke(end)))) {
            faults.push(label.textContent);
        }
    }
    return faults;
}"""


def advance_to(table, page, kind, is_due=lambda view: True):
    """Everyone makes their first legal move, but never calls muggins, until Ana is asked this."""
    while True:
        view = table.view(1)
        if view["actions"] and view["actions"][0]["kind"] == kind and is_due(view):
            break
        seat = view["waiting_for"][0]
        actions = (view if seat == 1 else table.view(seat))["actions"]
        table.post(seat, "actions", action=next(a for a in actions if not a.get("call")))

    def has_caught_up():
        if asked(page) == "continue":
            click(page, CONFIRM)
        return page.evaluate(LAST_EVENT_SHOWN) == view["last_event"] and asked(page) == kind

    wait_for(has_caught_up, f"the page to ask for {kind}")


def prompt_faults(page, name, question=".table-status"):
    """The cards and buttons are always in view, and so is the question unless text is large."""
    return [
        *layout_faults(page, name, in_view=[CONTROLS, question], screens=NORMAL_TEXT),
        *layout_faults(page, name, in_view=[CONTROLS], screens=LARGE_TEXT),
    ]


def sheet_faults(page, name, opener, content):
    page.locator(opener).click()
    page.locator(f"dialog {content}").first.click(trial=name != "options")
    faults = layout_faults(page, name)
    page.keyboard.press("Escape")
    return faults


@pytest.mark.parametrize(("players", "language"), GAMES)
@pytest.mark.long
def test_every_prompt_and_sheet_of_a_deal(api_table, visit, players, language):
    secret, scores = new_secret(), [100, 101, 102][: 3 if players == 3 else 2]
    table = api_table(*NAMES[:players], scores=scores, secret=secret, **RULES)
    page = open_from_list(visit, secret, settings={"language": language})
    assert asked(page) == "cut"
    faults = prompt_faults(page, f"cut-{players}")

    advance_to(table, page, "discard")
    faults += prompt_faults(page, f"discard-{players}")
    page.click(".teach-me")
    page.wait_for_selector(".teaching-more")
    faults += prompt_faults(page, f"teach-{players}", ".teach-me")
    faults += sheet_faults(page, "options", ".teaching-more", ".option button")

    advance_to(table, page, "play", lambda view: len(view["plays"]) >= players)
    faults += prompt_faults(page, f"play-{players}")
    advance_to(table, page, "claim")
    faults += prompt_faults(page, f"claim-{players}")
    advance_to(table, page, "muggins", lambda view: view["count"] == 0)
    expect(page.locator(".table")).to_have_attribute("data-phase", "show")
    faults += prompt_faults(page, f"muggins-{players}")
    click(page, CONFIRM)
    assert asked(page) == "continue"
    faults += prompt_faults(page, f"show-{players}", ".tally")
    faults += sheet_faults(page, "log", ".log-button", ".log .button")
    faults += sheet_faults(page, "help", ".table-tools > :last-child", ".prose")
    faults += sheet_faults(page, "menu", ".table-lead button", ".menu-item")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("players", "language"), GAMES)
def test_the_front_page_the_options_and_the_ending(api_table, visit, players, language):
    secret, scores = new_secret(), [50, 120, 119][: 3 if players == 3 else 2]
    api_table(*NAMES[:players], scores=scores, secret=secret, **RULES).play_until("over")
    page = visit("/", stored={"profile": secret}, settings={"language": language})
    page.wait_for_selector(".home-games a")
    faults = layout_faults(page, "front")
    faults += sheet_faults(page, "setup", ".home-start .quiet:has(small)", ".options")
    page.click(".home-games a")
    expect(page.locator(".ending .total")).to_contain_text("121")
    faults += layout_faults(page, f"ending-{players}")
    assert not faults, "\n".join(faults)


def test_the_buttons_show_under_a_browsers_bars_and_large_text_scrolls_to_the_question(stacked):
    table = stacked(*WORKED_HANDS, settings={"language": "pt"})
    page = table.page
    assert asked(page) == "discard"
    screens = [Screen(*UNDER_THE_BARS), Screen(844, 340), Screen(1366, 625), Screen(768, 1024)]
    assert_good_layout(page, "other-sizes", in_view=[CONTROLS, ".table"], screens=screens)
    with text_size(page) as set_text_size:
        set_text_size(200)
        table.discard()
        assert asked(page) == "play"
        screens = [Screen(360, 640, 200)]
        assert_good_layout(page, "large", in_view=[CONTROLS, ".table-status"], screens=screens)


def test_no_score_touches_a_peg_and_no_number_a_lane(visit):
    page = visit("/")
    page.wait_for_selector(".home-start")
    boards = [[121] * 2, [121] * 3, [61] * 2, [181] * 2, [61, 121], [121] * 5]
    cases = product(boards, (False, True), (False, True))
    found = {str(case): page.evaluate(CROWDED_SCORES, case) for case in cases}
    assert not any(found.values()), "\n".join(f"{k}: {v}" for k, v in found.items() if v)
