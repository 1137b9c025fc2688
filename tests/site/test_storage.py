"""A move is stored before it is shown, and nothing that was shown is lost."""

from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    CONFIRM,
    HAND,
    PLAYABLE,
    answer,
    asked,
    cards_in,
    play_until,
    scores,
)
from tests.browser.threaded_server import ThreadedServer
from tests.site.visiting import start_game, worker_of

TAP_AT = "(button, at) => void setTimeout(() => button.click(), at - Date.now())"
FULL = """IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {
    apply(put, store, args) {
        if (self.isBroken) throw new DOMException("", "QuotaExceededError");
        return put.apply(store, args);
    },
})"""
REFUSED = """for (const [kind, name] of [[IDBDatabase, "transaction"], [IDBFactory, "open"]]) {
    const usual = kind.prototype[name];
    kind.prototype[name] = function (...args) {
        if (self.isBroken && (name === "open" || args[1] === "readwrite")) {
            throw new DOMException("", "SecurityError");
        }
        return usual.apply(this, args);
    };
}"""


def in_the_play(phone, seed):
    start_game(page := phone.open(), seed)
    play_until(page, "play")
    return page


def position(page):
    assert asked(page)
    return cards_in(page, ".table-hand"), scores(page)


def from_the_list(phone):
    page = phone.open()
    page.click(".home-games a")
    return page


def test_a_closed_tab_and_a_killed_browser_lose_nothing(phone, phones, tmp_path):
    page = in_the_play(phone, "killed")
    before = position(page)
    page.close()
    page = from_the_list(phone)
    assert position(page) == before

    answer(page, "play")
    expect(page.locator(HAND)).to_have_count(3)
    held = cards_in(page, ".table-hand")
    children = psutil.Process().children(recursive=True)
    processes = [each for each in children if f"--user-data-dir={tmp_path}" in str(each.cmdline())]
    for process in {*processes, *processes[0].children(recursive=True)}:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    assert position(from_the_list(phones()))[0] == held


def test_two_tabs_follow_each_other_and_cannot_both_have_the_turn(phone):
    first = in_the_play(phone, "two tabs")
    second = from_the_list(phone)
    assert position(second) == position(first)
    answer(first, "play")
    expect(second.locator(HAND)).to_have_count(3)
    assert play_until(second, "discard") == play_until(first, "discard") == "discard"
    assert position(first) == position(second)

    for n, page in enumerate((first, second)):
        for card in (2 * n, 2 * n + 1):
            page.locator(HAND).nth(card).click()
    at = first.evaluate("Date.now() + 1000")
    for page in (first, second):
        page.locator(CONFIRM).evaluate(TAP_AT, at)
    for page in (first, second):
        expect(page.locator(PLAYABLE).first).to_be_visible()
        expect(page.locator(HAND)).to_have_count(4)
    assert position(first) == position(second) == position(from_the_list(phone))


@pytest.mark.parametrize(
    ("fault", "said"), [(FULL, "no room"), (REFUSED, "does not let")], ids=["full", "refused"]
)
def test_a_move_that_cannot_be_stored_is_not_shown_and_can_be_made_again(phone, fault, said):
    page = in_the_play(phone, "not stored")
    before = position(page)
    worker_of(page).evaluate(f"() => {{ {fault}; self.isBroken = true; }}")
    answer(page, "play")
    expect(page.get_by_text(said).first).to_be_visible()
    assert position(page) == position(from_the_list(phone)) == before

    worker_of(page).evaluate("self.isBroken = false")
    page.bring_to_front()
    answer(page, "play")
    expect(page.locator(HAND)).to_have_count(3)
    assert position(from_the_list(phone))[0] == cards_in(page, ".table-hand")


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_a_game(phone):
    phone.context.add_init_script(
        "(navigator.storage ?? {}).persist = async () => (window.asked = true)"
    )
    page = phone.install()
    assert page.evaluate("window.asked") is None
    start_game(page, "kept")
    assert page.evaluate("window.asked") is True


def test_a_profile_moves_to_a_server_and_back(phone, tmp_path):
    def export(page):
        with page.expect_download() as saving:
            page.get_by_role("button", name="Export my profile").click()
        return saving.value.path()

    def import_(page, file, said):
        with page.expect_file_chooser() as choosing:
            page.get_by_role("button", name="Import a profile").click()
        choosing.value.set_files(file)
        expect(page.locator(".toast")).to_contain_text(said)

    before = position(in_the_play(phone, "moved"))
    on_site = phone.open("/progress")
    with ThreadedServer(tmp_path) as server:
        (on_server := phone.context.new_page()).goto(f"{server.url}/progress")
        import_(on_server, file := export(on_site), "1 game under way")
        import_(on_server, file, "here already")
        on_server.goto(server.url)
        on_server.click(".home-games a")
        assert position(on_server) == before
        play_until(on_server, "over")
        on_server.goto(f"{server.url}/progress")
        import_(on_site, file := export(on_server), "1 finished game was added")
        on_server.close()
    import_(on_site, file, "here already")
    on_site.locator("main a[href^='#/review/']").first.click()
    expect(on_site.locator("main")).to_contain_text("121–")
