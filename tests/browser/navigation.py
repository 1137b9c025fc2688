"""Reaching a page, and tapping on it, as people do."""

from contextlib import contextmanager

from tests.browser.layout import layout_faults


def from_front_page(visit, path, origin="", lang="en", settings=None, **how):
    """A new visitor who has followed the front page's link to ``path``."""
    page = visit(f"{origin}/", settings={"language": lang, **(settings or {})}, **how)
    page.locator(f"a[href='{path}']").first.click()
    return page


def double_tap(page, target):
    """Two taps on one spot, whatever the first of them uncovers."""
    target.hover()
    box = target.bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@contextmanager
def layout_checks(page, area):
    """Gives ``check(name, selector to wait for)``. Fails at the end, with all the faults."""
    faults = []

    def check(name, ready, **options):
        page.wait_for_selector(ready)
        faults.extend(layout_faults(page, f"{area}-{name}", **options))

    yield check
    assert not faults, "\n".join(faults)


def profile(page):
    return page.evaluate("localStorage.getItem('fifteentwo.profile')")
