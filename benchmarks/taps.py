"""The taps of a deal, with and without "Fewer taps": `python -m benchmarks.taps [GAMES]`."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.playing import CONFIRM, HAND, PLAYABLE, asked, click, start_game
from tests.browser.threaded_server import ThreadedServer
from tests.browser.visitors import Visitors, launch_chromium

FEWER_TAPS = {"autoPlay": True, "autoThrow": True, "autoContinue": True}
COUNT_TAPS = "() => { window.taps = 0; addEventListener('click', () => { taps += 1; }, true); }"
WAITS_FOR_A_CHOICE = "[data-asks=discard], [data-asks=play], .ending"


def play_game(visit, settings):
    """Returns the taps and the deals of a game of two to 121, laying the lowest card."""
    page = start_game(visit, level="beginner", settings={"sound": False, **settings})
    page.evaluate(COUNT_TAPS)
    while True:
        if settings:
            page.wait_for_selector(WAITS_FOR_A_CHOICE, state="attached")
        question = asked(page)
        if question == "over":
            return page.evaluate("taps"), page.locator(".log [data-kind=dealt]").count()
        if question == "discard":
            click(page, HAND, 0)
            click(page, HAND, 1)
        if question == "play":
            click(page, PLAYABLE)
        elif not settings:
            click(page, CONFIRM)


def main(games=1):
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for name, settings in (("At first", {}), ("With fewer taps", FEWER_TAPS)):
            with tempfile.TemporaryDirectory() as folder, ThreadedServer(Path(folder)) as server:
                visit = Visitors(browser, server.url)
                played = [play_game(visit, settings) for _ in range(games)]
                visit.close()
            taps, deals = map(sum, zip(*played, strict=True))
            print(f"{name}: {taps / deals:.1f} taps a deal ({taps} in {deals} deals)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
