"""What a secure address adds; to a browser, loopback is as secure as HTTPS."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

import fifteentwo
from tests.browser.proxy import Proxy
from tests.browser.test_kitchen import FIRST_RELEASE, expect_scores, peg, set_out
from tests.serving import Server, wait_for

SAVED = """async () => navigator.serviceWorker.controller
    && (await caches.match("/js/kitchen/page.js"))?.text()"""
# A headless browser has no screen to keep awake. This counts the locks held, and like Safari it
# refuses until it is told that there has been a tap.
COUNT_LOCKS = """() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
        if (!window.isAllowed) throw new DOMException("No recent tap", "NotAllowedError");
        window.locks += 1;
        return { released: false, release: () => { window.locks -= 1; } };
    };
}"""


def test_the_browser_finds_the_site_installable(visit):
    page = visit("/")
    tools = page.context.new_cdp_session(page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    obstacles = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    for icon in page.request.get("/manifest.webmanifest").json()["icons"]:
        assert page.request.get(icon["src"]).headers["content-type"].startswith(icon["type"])


def test_the_screen_stays_awake_while_the_board_is_shown(visit):
    page = visit("/", stored={"kitchen": FIRST_RELEASE})
    page.evaluate(COUNT_LOCKS)
    page.click("a[href='/kitchen']")
    expect_scores(page, 14, 2)
    page.evaluate("window.isAllowed = true")
    peg(page, "Ana", 1, 2)
    expect_scores(page, 17, 2)
    assert page.evaluate("locks") == 1
    page.get_by_role("link", name="Back").click()
    wait_for(lambda: page.evaluate("locks") == 0, "its release")


def test_the_saved_page_opens_with_the_server_away_and_is_never_stale(visit, tmp_path):
    visit.tolerate("ERR_|WebSocket")
    release = shutil.copytree(Path(fifteentwo.__file__).parent, tmp_path / "site/fifteentwo")
    env = {"PYTHONPATH": str(release.parent)}
    with Server(tmp_path, env=env) as server, Proxy(server.port) as proxy:
        page = set_out(visit, "Ana", "Rui", origin=proxy.url, service_workers="allow")
        peg(page, "Ana", 2)
        expect_scores(page, 2, 0)
        wait_for(lambda: page.evaluate(SAVED), "the saved copy")
        server.kill()
        # Back takes the page from the browser's own cache, and only the listing fails.
        page.goto("about:blank")
        page.go_back()
        expect_scores(page, 2, 0)
        assert page.evaluate(SAVED)

        proxy.hang()
        page.reload()
        peg(page, "Rui", 3)
        expect_scores(page, 2, 3)
        proxy.restore()

        with (release / "web/js/kitchen/page.js").open("a") as code:
            code.write('document.body.dataset.release = "next";')
        server.start()
        page.reload()
        expect(page.locator("body")).to_have_attribute("data-release", "next")
        expect_scores(page, 2, 3)

        wait_for(lambda: "next" in (page.evaluate(SAVED) or ""), "the new saved copy")
        assert len(page.evaluate("caches.keys()")) == 1
        server.kill()
        page.reload()
        expect(page.locator("body")).to_have_attribute("data-release", "next")
