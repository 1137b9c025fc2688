"""Every sentence of the coach has a check, passes it, and fails it once it is made false."""

from collections import defaultdict
from itertools import combinations, combinations_with_replacement, product
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from fifteentwo import Game, Resign, coach
from fifteentwo.coach.position_query import read_position
from fifteentwo.coach.reasons.crib import gift
from fifteentwo.i18n import translator
from scripts.sentences import sentences
from tests.coach import claims
from tests.coach.claims.board import GAINS
from tests.coach.claims.play import GO_CLAUSE
from tests.coach.claims.reading import CHECKS, CLAUSES, check, match, read_field
from tests.coach.claims.story import SHARES
from tests.coach.played import ENGINE, one_deal
from tests.games import cards

# Between them, these make the coach say every sentence and clause. The numbers seed `one_deal`.
POSITIONS = [
    "hand=2C-3H-4S-9C-9H-JH&crib=theirs&me=118&them=61",
    "hand=2H-3D-4C-5S-6C-8C&thrown=2H-8C&starter=TS&crib=theirs&me=107&them=105",
    "hand=2H-4H-6S-8C-JC-QS&crib=mine&me=117&them=117",
    "hand=2H-4S-7D-TS-JH-KD&crib=mine&me=104&them=116",
    "hand=2S-3H-4S-7C-7H-9S&thrown=7C-7H&starter=3D&play=4C&crib=mine&me=118&them=74",
    "hand=2S-3S-4S-7H-8C-8H&crib=theirs&me=42&them=79",
    "hand=2S-3S-5D-5S-KC-KS&crib=theirs&me=71&them=65",
    "hand=2S-3S-6C-7D-8D-TD&crib=mine&me=115&them=112",
    "hand=3C-5C-5D-7H-9C-TD&thrown=3C-7H&starter=8D&play=8C&crib=mine&me=28&them=2",
    "hand=4C-4S-5S-7D-8H-TD&thrown=5S-TD&starter=JS&play=AH-7D-9H&crib=mine&me=110&them=117",
    "hand=4C-5D-6H-7H-QC-QS&thrown=7H-QC&starter=TD&crib=theirs&me=104&them=115",
    "hand=4C-6C-7D-8D-QH-KD&thrown=QH-KD&starter=TD&play=5C-6C-7S&crib=mine&me=50&them=98",
    "hand=5S-8S-9S-TC-TH-QC&crib=mine&me=14&them=99",
    "hand=AC-3C-4S-5C-9S-TC&thrown=4S-9S&starter=2H&play=TC-8H&crib=theirs&me=84&them=112",
    "hand=AC-AH-AS-2H-TD-JS&crib=theirs&me=94&them=100",
    "hand=AD-4D-8C-8H-TH-JS&thrown=8C-JS&starter=3D&play=KH&crib=mine&me=48&them=32",
    "hand=AH-3S-4C-7S-8D-KS&crib=mine&me=120&them=114",
    "hand=AS-2C-4H-6C-8D-TS&crib=theirs&me=106&them=103",
    "hand=AS-2D-4H-TC-TS-KS&thrown=2D-KS&starter=8H&play=4H-QC&crib=theirs&me=119&them=107",
    "hand=AS-2D-9D-TS-JS-QD&thrown=AS-2D&starter=KS&play=4D&crib=mine&me=52&them=61",
    "hand=AS-4C-5S-7D-8S-KD&thrown=7D-8S&starter=3C&play=TD&crib=mine&me=106&them=112",
    "hand=2S-3S-7C-8D-QH-KH&thrown=2S-3S&starter=9C&play=KS-QH-5C-AD-2D&crib=mine&me=0&them=1",
]
DEALS_TO_ADVISE = [116, 120, 122]
DEALS_TO_REVIEW = [104, 120, 136, 140, 153, 185, 194, 226, 327, 383]

# Sentences that are no claim about the cards. Those on a review have tests in test_review.py.
NOT_CLAIMS = {
    "That move cannot be made here.",
    "None: every choice was sound.",
    "Any suits shown are stand-ins.",
}


def messages(*patterns):
    paths = {path for pattern in patterns for path in Path(coach.__file__).parent.glob(pattern)}
    paths = (path for path in paths if path.stem not in ("position_query", "limits", "headers"))
    ids = [message.id for path in paths for message in sentences(path)]
    return {text for each in ids for text in ([each] if isinstance(each, str) else each)}


def test_no_sentence_or_clause_goes_without_a_check():
    said = {
        message.replace("{part}", share).replace("({gain})", f"({gain})")
        for message in messages("**/*.py") - NOT_CLAIMS
        for share in SHARES
        for gain in GAINS
        if message.endswith(".")
    }
    assert said == set(CHECKS)
    clauses = {m for m in messages("reasons/*.py", "board_advice.py", "story.py") if m[-1] != "."}
    checked = {clause for table in CLAUSES.values() for clause in table}
    assert clauses == checked | {*SHARES, GO_CLAUSE, "fifteen", "a pair"}


@pytest.fixture(scope="module")
def said():
    """By message: each place where it was said, and its fields."""
    found = defaultdict(list)
    views = [read_position(dict(parse_qsl(query))) for query in POSITIONS]
    reviewed = [*map(one_deal, DEALS_TO_REVIEW), Game.new().apply(Resign(0))[0]]
    for at, sentence in (
        *(each for view in views for each in claims.said_of_position(ENGINE, view)),
        *(each for n in DEALS_TO_ADVISE for each in claims.said_of_choices(ENGINE, one_deal(n))),
        *(
            e
            for game in reviewed
            for you in (0, 1)
            for e in claims.said_in_review(ENGINE, game, you)
        ),
    ):
        message, fields = match(sentence)
        found[message].append((at, fields))
    return found


def holds(at, message, fields):
    try:
        check(at, message, fields)
    except AssertionError:
        return False
    return True


def wrong_values(said, at, name, text):
    """Others of the same sort: a figure a little off, other cards of the hand, other words."""
    value = read_field(text)
    if isinstance(value, float):
        return [f"{value + step:g}" for step in ((0.2,) if "." in text else (1, -1))]
    others = {f[n] for uses in said.values() for _, f in uses for n in f if name.startswith(n)}
    if isinstance(value, tuple) and hasattr(at, "view"):
        others = [
            translator("en").format_field(c, "") for c in combinations(at.view.hand, len(value))
        ] + sorted(others)
    else:
        others = sorted(others)
    return (other for other in others if other != text and is_like(read_field(other), value))


def is_like(value, other):
    return type(value) is type(other) and (not isinstance(value, tuple) or len(value) == len(other))


@pytest.mark.parametrize("message", CHECKS, ids=lambda message: message[:60])
def test_a_sentence_is_true_and_its_check_can_fail(said, message):
    assert said[message], "Add a position in which this is said."
    for at, fields in said[message]:
        check(at, message, fields)
    at, fields = said[message][0]
    for name in fields:
        assert any(
            not holds(at, message, fields | {name: wrong})
            for at, fields in said[message]
            for wrong in wrong_values(said, at, name, fields[name])
        ), name
    if not fields:
        places = (other for uses in said.values() for other, _ in uses if is_alike(other, at))
        assert any(not holds(other, message, {}) for other in places)


def is_alike(place, other):
    """Of one kind, with the same figures to hand."""
    return type(place) is type(other) and getattr(place, "players", 0) == getattr(
        other, "players", 0
    )


@pytest.mark.parametrize(("field", "clause"), [(f, c) for f in CLAUSES for c in CLAUSES[f]])
def test_a_clause_is_said_and_its_check_can_fail(said, field, clause):
    uses = [(at, m, fields) for m in said for at, fields in said[m] if field in fields]
    assert any(fields[field] == clause for *_, fields in uses)
    assert any(not holds(at, m, fields | {field: clause}) for at, m, fields in uses)


def test_what_is_said_of_a_throw_is_true_for_any_two_ranks():
    throws = [cards(f"{a}C {b}D") for a, b in combinations_with_replacement("A23456789TJQK", 2)]
    for rich, poor in product(throws[::3], repeat=2):
        if phrase := gift(rich, poor, 0.5):
            assert CLAUSES["gift"][phrase.text](rich, poor), (rich, poor, phrase)


def test_the_reason_that_was_reported_false_is_true_now():
    query = "hand=3D-6D-7H-9H-9S-KC&thrown=3D-KC&starter=JH&play=2C-9H-TS&crib=mine&me=48&them=35"
    view = read_position(dict(parse_qsl(query)))
    sentences = [text for _, text in claims.said_of_position(ENGINE, view)]
    assert not any("still play" in text or "still fits" in text for text in sentences)
    false = "If they lay an ace, you can still play after 9♠, but must say go after 6♦."
    assert not holds(claims.Position(ENGINE, view), *match(false))
