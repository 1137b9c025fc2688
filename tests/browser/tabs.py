"""Browser tabs that are emptied and used again: a new one costs four times as much to load."""

import json
from contextlib import suppress

from playwright.sync_api import Error

PATIENCE_MS = 60_000

_MOST_IDLE = 6
# Playwright cannot undo these, so a tab on which one was called is not used again.
_LASTING = {
    "page": ("add_init_script", "route_web_socket", "on", "once", "emulate_media"),
    "context": ("add_init_script", "route_web_socket", "on", "once", "grant_permissions"),
    "clock": ("install", "pause_at", "run_for", "fast_forward", "set_fixed_time"),
}
# Each page load takes the next seed from a cookie, which outlives a test that empties the storage.
_SEEDED_RANDOM = """{
    const seed = Number(/seed=(\\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
    document.cookie = `seed=${seed}; path=/`;
    const streams = {};
    const next = (stream) => {
        streams[stream] = (streams[stream] ?? 0) + 1;
        let x = seed;
        for (const part of [0, stream, streams[stream], 0]) {
            x = Math.imul(x ^ (x >>> 15) ^ part, 0x2c1b3c6d) + 1;
        }
        return (x >>> 0) / 2 ** 32;
    };
    Math.random = () => next(0);
    // A stream for each length, so that a page's entropy does not depend on how many ids it drew.
    crypto.getRandomValues = (bytes) => {
        bytes.forEach((_, n) => { bytes[n] = 256 * next(bytes.length); });
        return bytes;
    };
}"""


class Tab:
    """A page in a browser context of its own. It gathers errors, and breaches of the CSP."""

    def __init__(self, browser, options):
        self.options = options
        self.errors = []
        self._sessions = []
        self._is_changed = False
        self.context = context = browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._note)
        context.on("weberror", lambda raised: self.errors.append(raised.error.stack or "error"))
        context.add_init_script(f"if (location.host) {_SEEDED_RANDOM}")
        self.page = context.new_page()
        self._devtools = context.new_cdp_session(self.page)
        owners = self.page, context, context.clock
        for owner, names in zip(owners, _LASTING.values(), strict=True):
            for name in names:
                _observe(owner, name, lambda _: setattr(self, "_is_changed", True))
        _observe(context, "new_cdp_session", self._sessions.append)

    def open(self, address, size, stored, seed):
        origin, page = self.options["base_url"], self.page
        self.context.add_cookies([{"name": "seed", "value": str(seed), "url": origin}])
        if page.viewport_size != size:
            page.set_viewport_size(size)
        if page.url == "about:blank":
            page.goto("/favicon.svg")
        texts = {k: v if isinstance(v, str) else json.dumps(v) for k, v in stored.items()}
        page.evaluate(
            """texts => {
                localStorage.clear();
                sessionStorage.clear();
                for (const key in texts) localStorage.setItem(`fifteentwo.${key}`, texts[key]);
            }""",
            texts,
        )
        self.errors.clear()
        page.goto(address)

    def reset(self):
        """Says whether it can be used again."""
        page, context, origin = self.page, self.context, self.options["base_url"]
        if self._is_changed or page.is_closed() or not page.url.startswith(origin):
            return False
        try:
            for other in context.pages[1:]:
                other.close()
            for routed in (page, context):
                routed.unroute_all(behavior="ignoreErrors")
            context.set_offline(False)
            page.goto("/favicon.svg")
            page.mouse.move(0, 0)
            self._devtools.send("Page.resetNavigationHistory")
            context.clear_cookies()
        except Error:
            return False
        while self._sessions:
            with suppress(Error):
                self._sessions.pop().detach()
        return True

    def _note(self, message):
        # The browser asks for an icon for the image that an idle tab shows.
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            self.errors.append(f"{message.text} ({message.location['url']})")


class Tabs:
    def __init__(self, browser):
        self._browser = browser
        self._idle = []

    def take(self, options, *, fresh):
        alike = [tab for tab in self._idle if tab.options == options]
        if fresh or not alike:
            return Tab(self._browser, options)
        self._idle.remove(alike[-1])
        return alike[-1]

    def give_back(self, tab, *, reusable):
        if reusable and tab.reset():
            self._idle.append(tab)
        else:
            tab.context.close()
        if len(self._idle) > _MOST_IDLE:
            self._idle.pop(0).context.close()


def _observe(owner, name, on_result):
    method = getattr(owner, name)

    def observed(*args, **options):
        result = method(*args, **options)
        on_result(result)
        return result

    setattr(owner, name, observed)
