"""Every sentence of the coach has a check, passes it, and fails it once it is made false."""

from collections import defaultdict
from itertools import chain, combinations, combinations_with_replacement, product
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from fifteentwo import Card, Game, Resign, coach
from fifteentwo.coach.position_query import read_position
from fifteentwo.coach.reasons.crib import gift
from fifteentwo.i18n import translator
from scripts.sentences import sentences
from tests.coach import claims
from tests.coach.claims.board import PLACES, SEATS
from tests.coach.claims.overview import LEVELS
from tests.coach.claims.play import GO_CLAUSE
from tests.coach.claims.reading import CHECKS, CLAUSES, check, match, read_field
from tests.coach.claims.rivals import GAINS
from tests.coach.claims.story import SHARES
from tests.coach.played import ENGINE
from tests.coach.samples import said_of, samples
from tests.games import cards

# Sentences that are no claim about the cards. Those on a review have tests in test_review.py.
NOT_CLAIMS = {
    "That move cannot be made here.",
    "None: every choice was sound.",
    "Any suits shown are stand-ins.",
    "You resigned, and a computer played on.",
    "A computer made some of the moves of {name}.",
    "Choices are judged by the chance of winning the match.",
    "Choices are judged by game points, skunks included.",
    "Choices among cards that were never seen are left out.",
    "Dashed lines are the par holes.",
    "The chance of winning before a deal, from under 10% (top left) to over 90% (bottom right). "
    "Numbers are this game's deals.",
}


OTHER_WORDS = {
    "level": LEVELS,
    "cause": ("the cards dealt", "the turn of the starter", "how the throws met in the crib"),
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
    assert clauses == checked | {*SHARES, *PLACES, *SEATS, GO_CLAUSE, "fifteen", "a pair"}


@pytest.fixture(scope="module")
def said():
    """By message: each place where it was said, and its fields."""
    found = defaultdict(list)
    undealt = claims.said_in_review(ENGINE, Game.new().apply(Resign(0))[0], 0)
    for at, sentence in chain(undealt, *map(said_of, samples())):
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
    others |= set(OTHER_WORDS.get(name, ()))
    if isinstance(value, tuple):
        others.add(translator("en").format_field([Card((card + 4) % 52) for card in value], ""))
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
        own = [place for place, _ in said[message]]
        others = (other for uses in said.values() for other, _ in uses)
        places = (other for other in others if any(is_alike(other, place) for place in own))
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
        if phrase := gift(rich, poor, 0.5, 4):
            assert CLAUSES["gift"][phrase.text](rich, poor, 4), (rich, poor, phrase)


def test_the_reason_that_was_reported_false_is_true_now():
    query = "hand=3D-6D-7H-9H-9S-KC&thrown=3D-KC&starter=JH&play=2C-9H-TS&crib=mine&me=48&them=35"
    view = read_position(dict(parse_qsl(query)))
    sentences = [text for _, text in claims.said_of_position(ENGINE, view)]
    assert not any("still play" in text or "still fits" in text for text in sentences)
    false = "If they lay an ace, you can still play after 9♠, but must say go after 6♦."
    assert not holds(claims.Position(ENGINE, view), *match(false))
