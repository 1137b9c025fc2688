"""Browsers for tests and benchmarks, and the checks that suit any page."""

import random
import re

from axe_playwright_python.base import AXE_SCRIPT

from scripts.install_browser import system_chromium
from tests.browser.tabs import Tabs

PHONE = (360, 640)
UNDER_THE_BARS = (360, 550)  # what a browser leaves of that screen
LAPTOP = (1366, 625)
SIDEWAYS = (844, 340)
DESKTOP = (1440, 900)

_LOCALES = {"en": "en-GB", "pt": "pt-PT", "it": "it-IT"}
_RUN_AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations"""
_FLAGS = [
    # Drawing in software is cheaper than emulating a graphics card.
    "--disable-gpu",
    "--no-proxy-server",
    # Under this name loopback is no secure context, just as on a home network.
    "--host-resolver-rules=MAP cribbage.test 127.0.0.1",
    # A full Chromium would spend a second on each new visitor's address bar.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,PaintHolding,Translate",
]


def launch_chromium(playwright):
    """FIFTEENTWO_CHROMIUM, else one on the PATH, else Playwright's own. With none, this raises."""
    return playwright.chromium.launch(executable_path=system_chromium(), args=_FLAGS)


class Visitors:
    """Opens pages, each with storage of its own and with seeded randomness."""

    def __init__(self, browser, url, tabs=None, seed=""):
        self.url = url
        self._tabs = tabs or Tabs(browser)
        self._seeds = random.Random(seed)
        self._opened = []
        self._errors = []
        self._tolerated = []

    def __call__(
        self, address="/", *, size=PHONE, lang="en", settings=None, stored=None, **options
    ):
        """``settings`` and ``stored`` fill the page's storage; ``options`` go to the context.

        The tab may have scripts and styles in its cache, unless ``fresh`` is true.
        """
        address = address if "://" in address else self.url + address
        origin = re.match(r"\w+://[^/]+", address)[0]
        fresh = options.pop("fresh", False)
        defaults = {
            "base_url": origin,
            "locale": _LOCALES[lang],
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        tab = self._tabs.take(defaults | options, fresh=fresh)
        self._opened.append(tab)
        stored = {"settings": {"pace": "instant", **(settings or {})}, **(stored or {})}
        viewport = {"width": size[0], "height": size[1]}
        tab.open(address, viewport, stored, self._seeds.getrandbits(30))
        return tab.page

    def tolerate(self, *patterns):
        """For errors that the test brings about on purpose, such as a refusal or an outage."""
        self._tolerated += patterns

    @property
    def faults(self):
        errors = self._errors + [error for tab in self._opened for error in tab.errors]
        return [e for e in errors if not any(re.search(p, e) for p in self._tolerated)]

    def close(self):
        while self._opened:
            tab = self._opened.pop()
            self._errors += tab.errors
            is_local, workers = tab.options["base_url"] == self.url, tab.options["service_workers"]
            self._tabs.give_back(tab, reusable=is_local and workers == "block")


def assert_accessible(page):
    """axe-core finds nothing serious or critical on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    violations = page.evaluate(_RUN_AXE)
    serious = [
        (violation["id"], node["html"][:200], node["failureSummary"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert serious == []
