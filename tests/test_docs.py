"""The docs' examples run, and their links lead somewhere."""

import doctest
import os
import re
import runpy
import shlex
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from fifteentwo import View
from fifteentwo.cli.main import COMMANDS, parser_for
from fifteentwo.i18n import translator

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCES = sorted((ROOT / "src").rglob("*.py"))


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def blocks(page, *languages):
    return [token for token in tokens(page) if token.type == "fence" and token.info in languages]


def pages_with(*languages):
    found = [page for page in PAGES if blocks(page, *languages)]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


@pytest.fixture
def run(fifteentwo, tmp_path, monkeypatch):
    """Runs a command line in an empty folder, and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)

    def run(command):
        program, *words = shlex.split(command)
        if program == "fifteentwo" and not {"|", "<", ">", "&&"} & set(words):
            # In this process, so that the engine is loaded only once.
            status, out, err = fifteentwo(*words)
        else:
            done = subprocess.run(command, shell=True, capture_output=True, check=False)
            status, out, err = done.returncode, done.stdout.decode(), done.stderr.decode()
        assert status == 0, f"{command}\n{err}"
        return out

    return run


@pages_with("python", "console")
def test_the_examples_run(page, run, tmp_path, capsys):
    """A block that opens with `# NAME.EXT` is a file for later ones. Output shown is checked."""
    for block in blocks(page, "python", "console", "text"):
        if named := re.match(r"# ([\w-]+\.\w+)\n", block.content):
            (tmp_path / named[1]).write_text(block.content, encoding="utf-8")
        elif block.info == "python":
            (tmp_path / "example.py").write_text(block.content, encoding="utf-8")
            runpy.run_path(str(tmp_path / "example.py"), run_name="__main__")
            capsys.readouterr()
        elif block.info == "console":
            for example in re.split(r"^\$ ", block.content, flags=re.MULTILINE)[1:]:
                command, _, shown = example.partition("\n")
                printed = run(command)
                pattern = ".*".join(map(re.escape, (shown.strip() or "…").split("…")))
                assert re.fullmatch(pattern, printed.strip(), re.DOTALL), f"{command}\n{printed}"


def test_the_library_page_describes_every_field_of_a_view():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    table = page.partition("## What a seat sees")[2].partition("\n## ")[0]
    described = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (.*?) \|", table, re.MULTILINE)))
    assert sorted(described) == [name for name in dir(View) if not name.startswith("_")]


@pages_with("sh")
def test_commands_too_long_to_run_here_would_be_accepted(page):
    for block in blocks(page, "sh"):
        for line in block.content.replace("\\\n", " ").splitlines():
            words = shlex.split(line, comments=True)
            if len(words) > 1 and Path(words[0]).name == "fifteentwo":
                assert words[1] in COMMANDS
                parser_for(words[1], translator("en")).parse_in_any_order(words[2:])
            for script in re.findall(r"\b(?:benchmarks|scripts)[/.](\w+)", line):
                assert list(ROOT.glob(f"*/{script}.py")), line


def anchors(page):
    parsed = tokens(page)
    titles = (parsed[n + 1].content for n, t in enumerate(parsed) if t.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    for link in filter(None, (token.attrGet("href") or token.attrGet("src") for token in inline)):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


@pytest.mark.parametrize(
    "source", [path for path in SOURCES if ">>> " in path.read_text("utf-8")], ids=lambda p: p.stem
)
def test_the_docstrings_examples_run(source):
    name = ".".join(source.relative_to(ROOT / "src").with_suffix("").parts)
    outcome = doctest.testmod(import_module(name.removesuffix(".__init__")))
    assert outcome.attempted
    assert not outcome.failed
