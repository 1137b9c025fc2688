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
    # They all look to a later count, or to the last cards of the hand.
    if not theirs or view.rules.one_count:
        return
    room, highest = COUNT_LIMIT - view.count - card.value, _highest_count(view)
    may_not_fit = highest > COUNT_LIMIT
    may_lay_last = theirs < len(view.hand) or (other.value <= room and highest + _TEN > COUNT_LIMIT)
    # The next two need one opponent, who may hold anything and has a card for each turn.
    is_open = view.rules.players == 2 and max(view.floors) == 1 and theirs > len(kept)
    # The other cards all fit in this count, with one of theirs after each, and then the 5 does not.
    may_open = is_open and may_not_fit and count_of(kept) + len(kept) <= room + card.value
    # A run takes their reply, then one kept card, one of theirs and the other kept card.
    close = [two for two in _close(kept) if other in two and 3 * two[1].value + 2 <= room]
    mates = [mate for mate in kept if mate != other]
    if twins := [mate for mate in mates if mate.rank == other.rank]:
        phrase = Phrase(
            "{card} keeps {cards} together: a pair in hand may peg later on.",
            card=card,
            cards=tuple(sorted((other, twins[0]))),
        )
        yield Reason("keeps-together", "pegging", phrase, RULE_OF_THUMB)
    elif (
        card.value == _FIVE and all(left.value != _FIVE for left in kept) and may_open and view.pile
    ):
        phrase = Phrase(
            "Lay {card} now: left in hand, a 5 may have to open a count and invite fifteen.",
            card=card,
        )
        yield Reason("sheds-five", "safety", phrase, RULE_OF_THUMB)
    elif other.value < card.value and other.value < _FIVE and may_lay_last:
        phrase = Phrase(
            "{card} saves {other} for later, when a low card may win the go or make 31.",
            card=card,
            other=other,
        )
        yield Reason("saves-low", "go", phrase, RULE_OF_THUMB)
    elif is_open and close and len(_close(kept)) > len(_close(other_kept)):
        phrase = Phrase(
            "{card} keeps {cards} together: cards close in rank can make a run later on.",
            card=card,
            cards=close[0],
        )
        yield Reason("keeps-together", "pegging", phrase, RULE_OF_THUMB)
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
