"""A phone with the serverless site, for tests and benchmarks."""

import json
import random

from scripts.install_browser import system_chromium
from tests.browser.visitors import PHONE

PATIENCE_MS = 180_000

_SEED_CRYPTO = """(state) => {
    crypto.getRandomValues = (array) => {
        const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
        bytes.set(bytes.map(() => (state = (state * 48271) % 2147483647) >> 8));
        return array;
    };
}"""
_STORE_ONCE = """for (const [key, value] of Object.entries(%s)) {
    if (origin !== "null") localStorage[`fifteentwo.${key}`] ??= JSON.stringify(value);
}"""


def launch_phone(playwright, folder, url, locale="en-GB"):
    """Starts a browser on a folder of its own, which holds all that it stores."""
    context = playwright.chromium.launch_persistent_context(
        folder,
        executable_path=system_chromium(),
        args=["--disable-gpu", "--no-proxy-server"],
        viewport={"width": PHONE[0], "height": PHONE[1]},
        locale=locale,
        reduced_motion="reduce",
    )
    return Phone(context, url)


class Phone:
    """One browser's storage. ``faults`` has its pages' errors, and ``requests`` their addresses."""

    def __init__(self, context, url):
        self.context, self.url, self.faults, self.requests = context, url, [], []
        stored = {"settings": {"pace": "instant"}, "setup": {"level": "master"}}
        context.add_init_script(_STORE_ONCE % json.dumps(stored))
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("console", self._note)
        context.on("request", lambda request: self.requests.append(request.url))

    def open(self, address=""):
        page = self.context.new_page()
        page.goto(self.url + (address and f"#{address}"))
        return page

    def install(self):
        """The front page, once it says that the site works offline."""
        page = self.open()
        page.wait_for_selector("site-status[data-state=ready]")
        return page

    def _note(self, message):
        # Python writes its warnings to the console too. A failed request is the tests' own doing.
        if message.type in ("error", "warning") and "net::ERR" not in message.text:
            self.faults.append(message.text)


def worker_of(page):
    def is_python(worker):
        return worker.url.endswith("/worker.js")

    return next(filter(is_python, page.workers), None) or page.wait_for_event("worker", is_python)


def seed_randomness(page, seed):
    for n, scope in enumerate((page, worker_of(page))):
        scope.evaluate(_SEED_CRYPTO, random.Random(f"{seed}/{n}").randrange(1, 2**31 - 1))


def start_game(page, seed):
    """Taps Play on the front page."""
    seed_randomness(page, seed)
    page.click(".home-start .primary")
    page.wait_for_selector(".table")


def run_python(page, source):
    """In the page's worker, with the engine installed. Gives the value of the last expression."""
    return worker_of(page).evaluate(
        """async (source) => {
            while (!self.install) await new Promise((resolve) => setTimeout(resolve, 50));
            for (const part of ["library", "tables"]) await install(part);
            return pyodide.runPython(source);
        }""",
        source,
    )
