"""The cards of the play as columns print them, with gos, bars and running counts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fifteentwo.cards import SUITS, Card, Cards, count_of
from fifteentwo.errors import NotationError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.notation.reading import resolve
from fifteentwo.notation.spelling import Group, Reading, TypedCard, first_reading
from fifteentwo.notation.tokens import BAR, SLASH, STARTER_WORD, normalise
from fifteentwo.scoring import COUNT_LIMIT, score_play, total

# A bracket after the first card, as in "(14-3)" or "[15 for 2]". From 11 up it may hold anything.
_RUNNING_COUNT = re.compile(
    r"(?<=.)[(\[] ?(?:(?!10)[1-9]\d\b[^()\[\]]*|\d\d?(?:[-–—/:,= ]+(?:(?:for|por|per) )?\d\d?)? ?)"
    r"[)\]]",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True, slots=True)
class TypedPlay:
    """``starts`` holds the place in ``cards`` of each card that starts a new count."""

    cards: Group
    starts: tuple[int, ...]
    notes: tuple[Phrase, ...]


def without_running_counts(text: str) -> str:
    return _RUNNING_COUNT.sub(" ", normalise(text))


def read_play(text: str, language: str = "en", pile: Cards = ()) -> TypedPlay:
    """Cards in the order laid, after those in ``pile``.

    >>> play = read_play("K Q 9 (29-1) go 6 8 (15)")
    >>> len(play.cards), play.starts, str(play.notes[0])
    (5, (3,), '“(15)” was skipped: the cards make the count 14 there.')
    """
    text = normalise(text)
    brackets = _RUNNING_COUNT.findall(text)
    # With the typed slashes gone, a slash can mark the place of each bracket.
    marked = SLASH.join(part.replace(SLASH, " ") for part in _RUNNING_COUNT.split(text))
    reading = _reading(marked, language)
    starts = _starts(reading, pile)
    notes = tuple(_disagreements(reading, brackets, starts, pile))
    if notes and all(number <= 10 for bracket in brackets for number in _numbers(bracket)):
        # Some writers put the opponent's cards in brackets.
        reading = _reading(text, language)
        note = Phrase("The numbers in brackets are not the count, so they were read as cards.")
        return TypedPlay(reading.cards, _starts(reading, pile), (note,))
    return TypedPlay(reading.cards, starts, notes)


def _reading(text: str, language: str) -> Reading:
    reading = first_reading(text, language)
    if reading.places(STARTER_WORD):
        raise NotationError("starter", Phrase("The starter is not laid in the play: leave it out."))
    return reading


def _numbers(bracket: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]+", bracket)]


def _starts(reading: Reading, pile: Cards) -> tuple[int, ...]:
    between = set(range(1, len(reading.cards)))
    bars = between.intersection(reading.places(BAR))
    if bars == between:
        # A bar between every two cards is only a separator.
        bars = set()
    starts, count = [], count_of(pile)
    for place, card in enumerate(reading.cards):
        value = Card(len(SUITS) * card.rank).value
        if place in bars or count + value > COUNT_LIMIT:
            starts.append(place)
            count = 0
        count += value
    return tuple(starts)


def _disagreements(
    reading: Reading, brackets: list[str], starts: Sequence[int], pile: Cards
) -> Iterator[Phrase]:
    before = [TypedCard(card.rank, None, "") for card in pile]
    for end, bracket in zip(reading.places(SLASH), brackets, strict=True):
        start = max((start for start in starts if start < end), default=None)
        typed = (*before, *reading.cards[:end]) if start is None else reading.cards[start:end]
        cards = resolve([card._replace(suit=None) for card in typed]).cards
        count, points = count_of(cards), total(score_play(cards))
        # The last card of a count may have its point for the go written in, or not.
        go = count < COUNT_LIMIT and end in (*starts, len(reading.cards))
        said_count, *said_points = _numbers(bracket)
        text = quotable(bracket)
        if said_count != count:
            yield Phrase(
                "“{text}” was skipped: the cards make the count {n} there.", text=text, n=count
            )
        elif len(said_points) == 1 and said_points[0] not in (points, points + go):
            yield Phrase(
                "“{text}” was skipped: that card scores {n}, leaving out the go.",
                text=text,
                n=points,
            )
