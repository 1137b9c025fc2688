"""The layout check for every screen: nothing is cut, covered, broken in mid-word or out of reach,
and no pip or face on a card is half hidden.

Set FIFTEENTWO_SCREENSHOTS to a folder to keep a picture of each screen at each size.
"""

import os
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

_FIND_FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_FONT_PX = 16
# Gives the setting as it was. A page that is not the product's has none.
_SET_LARGE_PRINT = """async (largePrint) => {
    const main = document.querySelector("script[type=module]");
    if (!main) return false;
    const { changeSettings, settings } = await import(new URL("core/settings.js", main.src));
    const before = settings.largePrint;
    if (before !== largePrint) changeSettings({ largePrint });
    return before;
}"""


class Screen(NamedTuple):
    width: int
    height: int
    text_percent: int = 100
    large_print: bool = False

    def __str__(self):
        return f"{self.width}x{self.height}-{self.text_percent}{'-large' * self.large_print}"


# Each differs in size from the last: a change of font alone does not tell matchMedia's listeners.
SCREENS = (
    Screen(320, 568),
    Screen(640, 360, 200),
    Screen(360, 640, 200),
    Screen(640, 360),
    Screen(360, 640, large_print=True),
)


@contextmanager
def text_size(page):
    """Gives a function that sets the size of text, in percent, until the block ends.

    It is the browser's own setting, which moves media queries in em as a style would not.
    """
    session = page.context.new_cdp_session(page)

    def set_size(percent):
        session.send("Page.setFontSizes", {"fontSizes": {"standard": _FONT_PX * percent // 100}})

    yield set_size
    set_size(100)
    session.detach()


def layout_faults(page, name, *, in_view=(), ignore=(), screens=SCREENS):
    """Resizes the page in place to each screen and back, and lists what is wrong.

    ``name`` names the screenshots. What the selectors in ``in_view`` match must show with no
    scrolling; what those in ``ignore`` match is not checked. Only the topmost dialog is checked,
    if one is open. Only a person's name, marked ``translate="no"``, may end in an ellipsis.
    """
    before, faults = page.viewport_size, []
    was_large, is_large = page.evaluate(_SET_LARGE_PRINT, False), False
    with text_size(page) as set_text_size:
        for screen in screens:
            if screen.large_print != is_large:
                is_large = screen.large_print
                page.evaluate(_SET_LARGE_PRINT, is_large)
            set_text_size(screen.text_percent)
            page.set_viewport_size({"width": screen.width, "height": screen.height})
            large_text = is_large or screen.text_percent > 100
            options = {"inView": in_view, "ignore": ignore, "largeText": large_text}
            found = page.evaluate(_FIND_FAULTS, options)
            faults += [f"{name} at {screen}: {fault}" for fault in found]
            if folder := os.environ.get("FIFTEENTWO_SCREENSHOTS"):
                language = page.get_attribute("html", "lang")
                page.screenshot(path=Path(folder, f"{name}-{language}-{screen}.png"))
    page.evaluate(_SET_LARGE_PRINT, was_large)
    page.set_viewport_size(before)
    return faults


def assert_good_layout(page, name, **options):
    """Fails with the list that ``layout_faults`` gives, unless it is empty."""
    faults = layout_faults(page, name, **options)
    assert not faults, "\n".join(faults)
