"""Rules of thumb on the cards that are left, each given only where it can still come true."""

from collections.abc import Iterator
from itertools import combinations

from fifteentwo.cards import Cards, count_of
from fifteentwo.coach.reasons.contrast import RULE_OF_THUMB, Contrast, Reason
from fifteentwo.i18n import Phrase
from fifteentwo.rules import View
from fifteentwo.scoring import COUNT_LIMIT

_FIVE, _TEN = 5, 10


def reasons(contrast: Contrast) -> Iterator[Reason]:
    (card, other), (kept, other_kept) = contrast.laid, contrast.kept
    view = contrast.view
    theirs = sum(view.held) - len(view.hand)
    if not theirs:
        return
    may_not_fit = _highest_count(view) > COUNT_LIMIT
    # A run takes their reply, then one kept card, one of theirs and the other kept card.
    room = COUNT_LIMIT - view.count - card.value
    may_run = view.rules.players == 2 and theirs > 1 and max(view.floors) == 1
    close = [pair for pair in _close(kept) if other in pair and 3 * pair[1].value + 2 <= room]
    mates = [mate for mate in kept if mate != other]
    if twins := [mate for mate in mates if mate.rank == other.rank]:
        phrase = Phrase(
            "{card} keeps {cards} together: a pair in hand may peg later on.",
            card=card,
            cards=tuple(sorted((other, twins[0]))),
        )
        yield Reason("keeps-pair", "pegging", phrase, RULE_OF_THUMB)
    elif (
        card.value == _FIVE
        and _FIVE not in (left.value for left in kept)
        and view.pile
        and may_not_fit
        and theirs >= len(view.hand)
    ):
        phrase = Phrase(
            "Lay {card} now: left in hand, a 5 may have to open a count and invite fifteen.",
            card=card,
        )
        yield Reason("sheds-five", "safety", phrase, RULE_OF_THUMB)
    elif other.value < card.value and other.value < _FIVE:
        phrase = Phrase(
            "{card} saves {other} for later, when a low card may win the go or make 31.",
            card=card,
            other=other,
        )
        yield Reason("saves-low", "go", phrase, RULE_OF_THUMB)
    elif may_run and close and len(_close(kept)) > len(_close(other_kept)):
        phrase = Phrase(
            "{card} keeps {cards} together: cards close in rank can make a run later on.",
            card=card,
            cards=close[0],
        )
        yield Reason("keeps-close", "pegging", phrase, RULE_OF_THUMB)
    elif len({c.rank for c in kept}) > len({c.rank for c in other_kept}):
        phrase = Phrase(
            "{card} leaves you {cards}: different ranks give you a choice of answers.",
            card=card,
            cards=kept,
        )
        yield Reason("keeps-choice", "pegging", phrase, RULE_OF_THUMB)
    elif other.value < card.value and may_not_fit:
        phrase = Phrase(
            "Lay {card} while there is room: {other} is lower, and will fit under 31 more easily.",
            card=card,
            other=other,
        )
        yield Reason("high-first", "go", phrase, RULE_OF_THUMB)


def _highest_count(view: View) -> int:
    """With this seat's last card, if every card laid between its own were worth ten."""
    between = (min(held, len(view.hand) - 1) for s, held in enumerate(view.held) if s != view.seat)
    return view.count + count_of(view.hand) + _TEN * sum(between)


def _close(hand: Cards) -> list[Cards]:
    return [pair for pair in combinations(hand, 2) if 0 < pair[1].rank - pair[0].rank <= 2]
