"""Counted hands and the counting drill as JSON, in one reader's language."""

from fifteentwo.cards import codes
from fifteentwo.i18n import Translator
from fifteentwo.narration import count_aloud, item_name, near_misses
from fifteentwo.protocol import school as protocol
from fifteentwo.school.counting import Count, Hand
from fifteentwo.scoring import Items, total


def exercise(hand: Hand) -> protocol.CountExercise:
    cards, starter = codes(hand.cards), str(hand.starter)
    return protocol.CountExercise(
        drill="count", position=hand.position, cards=cards, starter=starter, crib=hand.crib
    )


def counted(hand: Hand, t: Translator) -> protocol.Counted:
    scored = hand.items
    return {
        "cards": codes(hand.cards),
        "starter": str(hand.starter),
        "crib": hand.crib,
        "points": total(scored),
        "calls": [call.as_json() for call in count_aloud(scored, t)],
        "notes": list(near_misses(hand.cards, hand.starter, scored, t)),
    }


def so_far(count: Count, t: Translator) -> protocol.Count:
    return {"found": items(count.found, t), "total": total(count.found), "remark": count.remark}


def items(scored: Items, t: Translator) -> list[protocol.Item]:
    return [
        {"name": item_name(item, t), "cards": codes(item.cards), "points": item.points}
        for item in scored
    ]
