"""The layout check finds each kind of fault, and passes what is sound."""

import pytest

from tests.browser.layout import Screen, layout_faults

SMALL = [Screen(320, 568)]
ELLIPSIS = "overflow: hidden; white-space: nowrap; text-overflow: ellipsis"
SHADOWS = "background: linear-gradient(#fff, #fff) local"
TALL = "<p style='height: 900px'>Tall</p>"
CARD = """<div class='card' data-card='5H' style='position: relative; float: left; width: 60px;
    background: #fff; margin-right: {}px'><svg viewBox='0 0 100 140'>
    <circle class='{}' cx='50' cy='70' r='25'/></svg></div>"""

FAULTY = [
    ("half hidden", CARD.format(-30, "pip") * 2),
    ("half hidden", CARD.format(-25, "court") * 2),
    ("half hidden", f"<div style='width: 30px; overflow: hidden'>{CARD.format(0, 'pip')}</div>"),
    ("cut", "<p style='height: 1em; width: 4em; overflow: hidden'>one two three four</p>"),
    ("cut", "<button aria-label='Go' style='margin-left: -20px; width: 44px'></button>"),
    ("cut", "<p style='position: fixed; top: 560px'>Under the screen</p>"),
    ("shortened", f"<p translate='no' style='width: 2em; {ELLIPSIS}'>Anabela</p>"),
    ("shortened", f"<p style='width: 7em; {ELLIPSIS}'>A sentence is not a name</p>"),
    ("broken", "<p style='width: 0.7em; overflow-wrap: anywhere'>121</p>"),
    ("spills", "<p style='width: 1em; background: red'>121</p>"),
    ("covered", "<p>121</p><p style='position: fixed; inset: 0; background: red'></p>"),
    ("overlaps", "<p style='height: 0; margin: 0'>One</p><p style='margin: 0'>Two</p>"),
    ("out of reach", "<button>Go</button><p style='position: fixed; inset: -1em'></p>"),
    ("scrolls with no sign", f"<div style='height: 5em; overflow: auto'>{TALL}</div>"),
    ("scrolls sideways", "<div style='overflow: auto'><p style='width: 400px'>Wide</p></div>"),
    ("scrolls sideways", "<p style='width: 400px'>Wide</p>"),
]

SOUND = f"""
    <div style='display: flow-root'>{CARD.format(-10, "pip") * 2}</div>
    <p translate='no' style='width: 7em; {ELLIPSIS}'>Maria da Conceição Albuquerque</p>
    <div style='height: 5em; overflow: auto; {SHADOWS}'>{TALL}<button>Inside</button></div>
    <p style='overflow-wrap: anywhere'>{"0123456789" * 7}</p>
    <p style='font-size: 40px'>{"Taller than the screen. " * 20}</p><button>Below</button>
    <p style='position: sticky; bottom: 0; background: red'>A bar</p>"""


@pytest.fixture(scope="module")
def find(browser):
    page = browser.new_page()

    def find(html, **options):
        page.set_content(f"<!doctype html><body>{html}")
        return layout_faults(page, "sample", **{"screens": SMALL, **options})

    yield find
    page.close()


@pytest.mark.parametrize(("kind", "html"), FAULTY)
def test_each_kind_of_fault_is_found(find, kind, html):
    assert [fault.split(": ")[1] for fault in find(html)] == [kind]


def test_a_sound_page_passes_unless_what_must_be_in_view_is_not(find):
    assert find(SOUND) == []
    assert find(SOUND, in_view=["body > button", "h1"]) == [
        'sample at 320x568-100: not in view: "Below" (body > button)',
        "sample at 320x568-100: not in view: nothing matches h1",
    ]


def test_text_is_enlarged_and_put_back(find):
    html = "<p style='width: 100px; overflow-wrap: anywhere'>Cribbage</p>"
    assert "broken" in find(html, screens=[Screen(320, 568, 200)])[0]
    assert find(html) == []
