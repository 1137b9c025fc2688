"""The serverless site's size, start, speed and memory: `make site`, `python -m benchmarks.site`."""

import json
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from signal import SIGCONT, SIGSTOP
from threading import Event, Thread

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.playing import play_until
from tests.site import decisions
from tests.site.host import SITE, Host
from tests.site.visiting import launch_phone, run_python, start_game, worker_of

STOCK_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => window.at = performance.now();
</script>"""
STOCK_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'
# Taps Play and the cut as soon as each is there, and notes when the hand has been dealt.
TAP_TO_THE_DEAL = """new MutationObserver(() => {
    const next = document.querySelector(".home-start .primary, [data-asks=cut] .primary");
    if (next && !next.tapped) setTimeout(() => next.click());
    if (next) next.tapped = true;
    if (document.querySelector("[data-asks=discard]")) window.at ??= performance.now();
}).observe(document, { childList: true, subtree: true, attributes: true });"""


def megabytes(sent):
    return f"{sum(size for _, size in sent) / 1e6:.1f} MB"


def renderers():
    children = psutil.Process().children(recursive=True)
    return [each for each in children if "--type=renderer" in " ".join(each.cmdline())]


@contextmanager
def slowed(times):
    """Chromium's own throttling spares workers, so its processes are paused most of the time."""
    done = Event()

    def signal_all(processes, signal):
        for process in processes:
            with suppress(psutil.Error):
                process.send_signal(signal)

    def pause():
        while not done.is_set():
            processes = [p for p in psutil.Process().children(True) if "chrom" in p.name()]
            for _ in range(5):
                signal_all(processes, SIGSTOP)
                time.sleep(0.01 * (times - 1))
                signal_all(processes, SIGCONT)
                time.sleep(0.01)

    pausing = Thread(target=pause if times > 1 else None)
    pausing.start()
    yield
    done.set()
    pausing.join()


def downloads(phone, host):
    """The engine's pieces are withheld until the deal, to show that it does without them."""
    worker = next(SITE.glob("app/*/js/worker.js")).read_text()
    later = worker[worker.index("library:[") :]
    host.cuts = lambda path: path.startswith("pieces/") and path.removeprefix("pieces/") in later
    page = phone.open()
    page.wait_for_selector(".home-start .primary")
    drawn = page.evaluate("performance.now()")
    start_game(page, 0)
    play_until(page, "discard")
    print(f"Before the first deal: {megabytes({(p, n) for p, n in host.sent if not host.cuts(p)})}")
    front = page.evaluate(
        """(drawn) => ["navigation", "resource"]
            .flatMap((kind) => performance.getEntriesByType(kind))
            .filter((entry) => entry.startTime < drawn + 500 && !/worker|pyodide/.test(entry.name))
            .map((entry) => entry.encodedBodySize + 300)""",
        drawn,
    )
    print(
        f"The front page, with the table's code: {sum(front) / 1000:.0f} KB in {len(front)} files"
    )
    page.close()
    host.cuts = lambda path: False
    phone.install().close()
    print(f"In all: {megabytes(dict(host.sent).items())}")


def seconds_until_noted(context, url, script=""):
    page = context.new_page()
    page.add_init_script(script)
    page.goto(url)
    seconds = page.wait_for_function("() => window.at", polling=500).json_value() / 1000
    page.close()
    return seconds


def starts(phone, stock_url, rounds):
    for times in (1, 4):
        with slowed(times):
            pairs = [
                (
                    seconds_until_noted(phone.context, phone.url, TAP_TO_THE_DEAL),
                    seconds_until_noted(phone.context, stock_url),
                )
                for _ in range(rounds + 1)
            ]
        own, stock = map(statistics.median, zip(*pairs[1:], strict=True))
        print(
            f"Slowed {times}×: the first deal after {own:.2f} s; "
            f"a stock Pyodide starts in {stock:.2f} s; ratio {own / stock:.2f}"
        )


def speed_and_memory(phone, games):
    page = phone.open()
    run_python(page, f"{Path(decisions.__file__).read_text()}\ntimings(99)")
    decisions.timings(99)
    in_browser, native = [], []
    for seed in range(games):
        in_browser += json.loads(run_python(page, f"timings({seed})"))
        native += json.loads(decisions.timings(seed))
    there, here = (1000 * statistics.mean(times) for times in (in_browser, native))
    print(f"A master's decision: {there:.1f} ms; natively {here:.1f} ms; ratio {there / here:.1f}")
    page.close()

    page = phone.open()
    start_game(page, 1)
    play_until(page, "over")
    page.click(".ending a[href^='#/review']")
    page.wait_for_selector(".review")
    python = worker_of(page).evaluate("pyodide._module.HEAP8.length")
    tab = max(process.memory_full_info().uss for process in renderers())
    print(f"After a game and its review: Python {python / 1e6:.0f} MB; the tab {tab / 1e6:.0f} MB")


def main(rounds=5):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright, Host() as host:
        stock = Path(scratch, "stock")
        stock.mkdir()
        for file in (SITE.parent / "node_modules" / "pyodide").iterdir():
            (stock / file.name).symlink_to(file)
        (stock / "index.html").write_text(STOCK_PAGE)
        (stock / "worker.js").write_text(STOCK_WORKER)
        phone = launch_phone(playwright, Path(scratch, "browser"), host.url, "pt-PT")
        downloads(phone, host)
        with Host(stock) as stock_host:
            starts(phone, stock_host.url, rounds)
        speed_and_memory(phone, rounds)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
