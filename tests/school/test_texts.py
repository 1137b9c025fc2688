"""The guides and lessons tell the truth, and the same truth in every language."""

import re

import pytest

from fifteentwo import score_hand
from fifteentwo.cards import DECK, without
from fifteentwo.engine import installed_engine
from fifteentwo.i18n import LANGUAGES, translator
from fifteentwo.school.choices import can_go_wrong, view_at
from fifteentwo.school.examples import (
    PlayExample,
    ShowExample,
    printed_cards,
    read_example,
)
from fifteentwo.school.pages import GUIDES, LESSONS, VARIANT_GUIDES, page, parsed
from fifteentwo.school.practice import PRACTICE
from fifteentwo.scoring import score_play, score_ranks, total

TEXTS = (*GUIDES, *VARIANT_GUIDES, *LESSONS)


def examples(name, language="en"):
    fences = (token for token in parsed(name, language) if token.type == "fence")
    return [read_example(fence.info, fence.content, translator(language)) for fence in fences]


def all_examples(kind):
    return [example for name in TEXTS for example in examples(name) if isinstance(example, kind)]


def table_rows(language):
    """Each table of the scoring guide, as its rows of example and points."""
    tables = []
    for token in parsed("scoring", language):
        if token.type == "tbody_open":
            tables.append([])
        elif token.type == "inline" and tables and token.level == 4:
            tables[-1].append(token.content)
    # What follows a table's own rows is the heading row of the next.
    rows = [zip(cells[1::3], cells[2::3], strict=True) for cells in tables]
    return [[(ex.strip("`"), int(n)) for ex, n in table if ex.startswith("`")] for table in rows]


def outline(name, language):
    """All that a translation has to keep: blocks, cards, links, emphasis and figures."""
    t = translator(language)
    for token in parsed(name, language):
        yield token.type, token.tag
        if token.type == "fence":
            yield read_example(token.info, token.content, t)
        children = token.children or []
        cards = (c.content.replace("+", "") for c in children if c.type == "code_inline")
        yield [printed_cards(text, t) for text in cards]
        yield [child.attrs["href"] for child in children if child.type == "link_open"]
        yield sum(child.type == "strong_open" for child in children)
        yield sorted(re.findall(r"\d+", " ".join(c.content for c in children if c.type == "text")))


@pytest.mark.parametrize("example", all_examples(ShowExample), ids=str)
def test_a_counted_hand_scores_what_the_text_says(example):
    assert total(example.hand.items) == example.points


@pytest.mark.parametrize("example", all_examples(PlayExample), ids=str)
def test_a_count_in_the_play_scores_what_the_text_says(example):
    piles = (example.cards[: laid + 1] for laid in range(len(example.cards)))
    assert tuple(total(score_play(pile)) for pile in piles) == example.points


def points_in_the_show(text, t):
    held, _, turned = text.partition("+")
    cards = printed_cards(held, t)
    if not turned:
        return total(score_ranks(cards))
    [starter] = printed_cards(turned, t)
    hand = (*cards, *without(DECK, (*cards, starter)))[:4]
    return total(item for item in score_hand(hand, starter) if item.kind in ("flush", "nobs"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_table_of_points_agrees_with_the_rules(language):
    t = translator(language)
    play, show, multiple_runs = table_rows(language)
    assert (len(play), len(show), len(multiple_runs)) == (10, 10, 4)
    assert [(text, total(score_play(printed_cards(text, t)))) for text, _ in play] == play
    rows = show + multiple_runs
    assert [(text, points_in_the_show(text, t)) for text, _ in rows] == rows


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("language", ["pt", "it"])
def test_a_translation_keeps_the_structure_and_the_examples(name, language):
    assert list(outline(name, language)) == list(outline(name, "en"))
    assert page(name, language)["summary"] != page(name, "en")["summary"]


@pytest.mark.parametrize("name", TEXTS)
def test_a_page_has_working_links_and_nothing_that_the_security_policy_forbids(name):
    html = "".join(section["html"] for section in page(name, "en")["sections"])
    assert set(re.findall(r'href="/learn/([\w-]+)"', html)) <= set(TEXTS)
    assert html.count("href=") == html.count('href="/learn/')
    assert html.count("data-example=") == len(examples(name)) > 0
    assert "style=" not in html


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_lesson_ends_in_practice_that_can_be_failed(lesson):
    assert len(PRACTICE[lesson]) >= 3
    for drill, text in PRACTICE[lesson]:
        if drill != "count":
            assert view_at(text).phase.value == drill
            assert can_go_wrong(installed_engine(), view_at(text)), text
