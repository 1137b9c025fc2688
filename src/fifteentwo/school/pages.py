"""The guides and lessons: Markdown files, one a language, turned into sections of HTML.

Cards are left as marked elements, which the page draws with its own widgets.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from html import escape
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, get_args

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from fifteentwo.cards import codes
from fifteentwo.i18n import translator
from fifteentwo.protocol.school import Text
from fifteentwo.rules import DEFAULT_VARIANT, VARIANTS
from fifteentwo.school.examples import example_json, printed_cards, read_example

Guide = Literal["rules", "scoring", "questions"]
Lesson = Literal["counting", "discarding", "play", "endgame"]

GUIDES: tuple[Guide, ...] = get_args(Guide)
LESSONS: tuple[Lesson, ...] = get_args(Lesson)
# Each variant has a guide of its own name, which says how it differs from the standard game.
VARIANT_GUIDES = tuple(name for name in VARIANTS if name != DEFAULT_VARIANT)

_FOLDER = Path(__file__).parent / "texts"


class _Renderer(RendererHTML):
    def code_inline(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        groups = (printed_cards(group, env["t"]) for group in tokens[idx].content.split("+"))
        return " + ".join(f'<span data-cards="{" ".join(codes(g))}"></span>' for g in groups)

    def fence(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        example = read_example(tokens[idx].info, tokens[idx].content, env["t"])
        figure = json.dumps(example_json(example, env["t"]))
        return f'<figure data-example="{escape(figure)}"></figure>'

    def link_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        name = str(tokens[idx].attrs["href"]).removesuffix(".md")
        return f'<a href="/learn/{escape(name)}">'

    # Markdown aligns a column with a style attribute, which the content security policy forbids.
    def th_open(self, *_: Any) -> str:
        return '<th scope="col">'

    def td_open(self, *_: Any) -> str:
        return "<td>"


_MARKDOWN = MarkdownIt("commonmark", {"html": False}, renderer_cls=_Renderer).enable("table")


def parsed(name: str, language: str) -> list[Token]:
    return _MARKDOWN.parse((_FOLDER / language / f"{name}.md").read_text(encoding="utf-8"))


@cache
def page(name: str, language: str) -> Text:
    """A file holds a title, a summary of one plain paragraph, and then its sections."""
    (title, summary), *sections = _under_headings(parsed(name, language))
    env = {"t": translator(language)}
    return {
        "name": name,
        "title": title,
        "summary": summary[1].content,
        "sections": [
            {"title": heading, "html": _MARKDOWN.renderer.render(body, _MARKDOWN.options, env)}
            for heading, body in sections
        ],
    }


def _under_headings(tokens: list[Token]) -> Iterator[tuple[str, list[Token]]]:
    starts = [index for index, token in enumerate(tokens) if token.type == "heading_open"]
    for start, end in pairwise([*starts, len(tokens)]):
        _, heading, _, *body = tokens[start:end]
        yield heading.content, body
