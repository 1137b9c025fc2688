"""A page enables the stylesheets of several folders together, so no two may define one class."""

import re
from collections import defaultdict
from pathlib import Path

import fifteentwo

CSS = Path(fifteentwo.__file__).parent / "web" / "css"


def defined_classes(css):
    """Those that some selector styles with no other class to narrow it down."""
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL).replace(":has(", " has(")
    for selectors in re.findall(r"(?:^|[{}])\s*([^{}@\s][^{}]*)(?=\{)", css):
        for selector in re.sub(r"\([^()]*(\([^()]*\)[^()]*)*\)", "", selectors).split(","):
            if found := re.fullmatch(r"\w*\.([\w-]+)(:[\w:-]+)*", selector.strip()):
                yield found[1]


def clashes(stylesheets):
    """A stylesheet belongs to the folder that its name begins with."""
    folders = defaultdict(set)
    for name, css in stylesheets.items():
        for defined in defined_classes(css):
            folders[defined].add(name.split("-")[0])
    return {defined: names for defined, names in folders.items() if len(names) > 1}


def test_no_two_folders_define_the_same_class():
    stylesheets = {path.stem: path.read_text(encoding="utf-8") for path in CSS.glob("*.css")}
    assert len(stylesheets) > 10
    assert clashes(stylesheets) == {}


def test_a_clash_is_found_and_a_narrowed_use_is_not_one():
    stylesheets = {
        "table-seats": ".hand, .place { top: 0 }",
        "table": ".hand { top: 0 }",
        "kitchen": ".pad .hand { top: 0 } @media (width: 0) { li.place:not(.a, .b) { top: 0 } }",
    }
    assert clashes(stylesheets) == {"place": {"table", "kitchen"}}
