"""A first visit on a bad line, and a new release."""

import re
import shutil

from playwright.sync_api import expect

from tests.browser.playing import HAND, answer, cards_in, play_until
from tests.site.host import SITE
from tests.site.visiting import start_game


def pieces_of(part):
    worker = next(SITE.glob("app/*/js/worker.js")).read_text()
    return [
        f"pieces/{n}" for n in re.findall(r"\w+\.bin", re.search(rf"{part}:\[.*?\]", worker)[0])
    ]


def next_release(folder):
    """The same site, in which every file of the client and one piece have new names."""
    shutil.copytree(SITE, folder)
    [old], piece = (folder / "app").iterdir(), pieces_of("tables")[-1].removeprefix("pieces/")
    old.rename(old.with_name("second"))
    (folder / "pieces" / piece).rename(folder / "pieces" / "second.bin")
    for path in [folder / "index.html", *folder.rglob("*worker.js")]:
        path.write_text(path.read_text().replace(old.name, "second").replace(piece, "second.bin"))
    return folder


def releases_in(page):
    names = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    return {found[1] for name in names if (found := re.search(r"/app/(\w+)/", name))}


def test_a_game_begins_before_the_tables_and_a_cut_download_goes_on(phones, host):
    last = pieces_of("tables")[-1]
    host.cuts, phone = lambda path: path == last, phones()
    start_game(page := phone.open(), "cut")
    play_until(page, "discard")
    expect(page.locator(".connection-notice")).to_contain_text("The download has stopped")
    hand = cards_in(page, ".table-hand")
    page.close()

    host.sent.clear()
    page = phone.open()
    expect(page.locator("site-status")).to_contain_text("The download has stopped")
    expect(page.locator("site-status progress")).to_be_visible()
    page.click(".home-games a")
    host.cuts = lambda path: False
    play_until(page, "play")
    assert set(cards_in(page, ".table-hand")) < set(hand)
    page.evaluate("location.hash = '/'")
    expect(page.locator("site-status")).to_have_text("Ready to play offline")
    assert not {path for path, _ in host.sent} & set(pieces_of("snapshot"))


def test_a_new_release_waits_until_it_is_whole_and_takes_over_a_game(phone, host, tmp_path):
    start_game(playing := phone.open(), "upgrade")
    play_until(playing, "play")
    [old] = releases_in(playing)
    host.folder, host.cuts = next_release(tmp_path / "next"), lambda path: "second.bin" in path
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        return installing.state;
    }"""
    assert playing.evaluate(update) == "redundant"
    host.cuts = lambda path: False
    host.sent.clear()
    assert playing.evaluate(update) == "installed"
    assert {path for path, _ in host.sent if "pieces/" in path} == {"pieces/second.bin"}

    host.stop()
    answer(playing, "play")
    expect(playing.locator(HAND)).to_have_count(3)
    hand, front = cards_in(playing, ".table-hand"), phone.open()
    assert releases_in(front) == {old}
    with playing.expect_event("load"):
        front.get_by_role("button", name="Update to the new version").click()
    expect(front.locator("site-status")).to_have_text("Ready to play offline")
    expect(playing.locator(HAND)).to_have_count(3)
    assert cards_in(playing, ".table-hand") == hand
    assert play_until(playing, "discard") == "discard"
    assert releases_in(playing) == releases_in(front) == {"second"}
