"""The replies that a card invites, and what the opponent's cards and gos say of them."""

from collections import defaultdict
from collections.abc import Iterator

from fifteentwo.cards import Cards
from fifteentwo.coach import words
from fifteentwo.coach.lookahead import Prospect, Reply
from fifteentwo.coach.reasons.contrast import Contrast, Reason
from fifteentwo.i18n import Phrase, PluralPhrase
from fifteentwo.scoring import total

_FIFTEEN, _PAIR = Phrase("fifteen"), Phrase("a pair")
# How far the engine's odds must stray from those of random cards to be remarked on.
_CLEAR_GAP = 0.15


def _threats(prospect: Prospect) -> dict[Phrase, list[Reply]]:
    """The scoring replies, by what they make. One that makes two things stands under each."""
    found = defaultdict(list)
    for reply in prospect.replies:
        for item in reply.items:
            found[words.pegged(item)].append(reply)
    return found


def _cost(replies: list[Reply]) -> float:
    return sum(reply.chance * total(reply.items) for reply in replies)


def _risk(prospect: Prospect) -> float:
    return _cost(list(prospect.replies))


def _laid_by_replier(contrast: Contrast) -> Cards:
    return tuple(card for seat, card in contrast.view.plays if seat == contrast.lookahead.replier)


def safety_reasons(contrast: Contrast) -> Iterator[Reason]:
    safe, risky = contrast.prospects
    gain = _risk(risky) - _risk(safe)
    if gain <= 0:
        return
    mine, theirs = _threats(safe), _threats(risky)
    made = max(theirs, key=lambda made: _cost(theirs[made]) - _cost(mine[made]))
    invited = {reply.card.rank for reply in theirs[made] if reply.chance}
    allowed = {reply.card.rank for reply in mine[made]}
    if allowed:
        found = _less_likely(contrast, made, allowed, invited)
    else:
        found = _invitation(contrast, made, invited)
    if found:
        yield Reason(found[0], "safety", found[1], gain)


def _invitation(contrast: Contrast, made: Phrase, invited: set[int]) -> tuple[str, Phrase] | None:
    """Only the worse card lets the opponent make this."""
    lookahead, (safe, risky) = contrast.lookahead, contrast.prospects
    odds = lookahead.holdings.any_of(invited)
    values = {
        "card": safe.card,
        "other": risky.card,
        "ranks": words.any_rank(invited),
        "odds": words.percent(odds),
    }
    if made == _FIFTEEN and safe.count == 15:
        return None
    if (laid := _laid_by_replier(contrast)) and odds > lookahead.at_random.any_of(
        invited
    ) + _CLEAR_GAP:
        return "denies", Phrase(
            "A good player who has laid {laid} often holds {ranks} ({odds}%), and would make "
            "{made} on {other}, but not on {card}.",
            laid=laid,
            made=made,
            **values,
        )
    if made == _FIFTEEN and safe.count < 5:
        return "below-five", Phrase(
            "{card} keeps fifteen out of reach; {other} would let them make it with {ranks}, which "
            "they hold {odds}% of the time.",
            **values,
        )
    if made == _FIFTEEN and safe.count > 15:
        return "past-fifteen", Phrase(
            "{card} takes the count past fifteen; {other} would let them make it with {ranks}, "
            "which they hold {odds}% of the time.",
            **values,
        )
    if made == _PAIR and safe.count + safe.card.value > 31:
        return "no-room-to-pair", Phrase(
            "{card} leaves no room under 31 for a pair; {other} would let them make one with "
            "{ranks}, which they hold {odds}% of the time.",
            **values,
        )
    return "denies", Phrase(
        "{other} would let them make {made} with {ranks}, which they hold {odds}% of the time; "
        "{card} does not.",
        made=made,
        **values,
    )


def _less_likely(
    contrast: Contrast, made: Phrase, allowed: set[int], invited: set[int]
) -> tuple[str, Phrase] | None:
    """Either card lets the opponent make this, but not with the same odds."""
    view, (card, other) = contrast.view, contrast.laid
    seat = contrast.lookahead.replier
    assert seat is not None
    odds, other_odds = (contrast.lookahead.holdings.any_of(ranks) for ranks in (allowed, invited))
    allowed = {rank for rank in allowed if rank + 1 >= view.floors[seat]}
    if not allowed:
        return "denies", Phrase(
            "Their go showed that they hold nothing below {floor}, so they cannot make {made} on "
            "{card}, as they might on {other}.",
            floor=view.floors[seat],
            made=made,
            card=card,
            other=other,
        )
    if words.percent(other_odds) <= words.percent(odds):
        return None
    values = {
        "card": card,
        "other": other,
        "made": made,
        "ranks": words.any_rank(allowed),
        "other_ranks": words.any_rank(invited),
        "odds": words.percent(odds),
        "other_odds": words.percent(other_odds),
    }
    blind, laid = contrast.lookahead.at_random, _laid_by_replier(contrast)
    if laid and other_odds - odds > blind.any_of(invited) - blind.any_of(allowed) + _CLEAR_GAP:
        return "less-likely", Phrase(
            "A good player who has laid {laid} more often holds {other_ranks} ({other_odds}%) than "
            "{ranks} ({odds}%), so {other} invites {made} more than {card} does.",
            laid=laid,
            **values,
        )
    left, other_left = (sum(c.rank == r.rank for c in view.unseen) for r in (card, other))
    if made == _PAIR and left < other_left:
        return "scarce", PluralPhrase(
            "Only {n} card that you have not seen can pair {card}, against {more} for {other}.",
            "Only {n} cards that you have not seen can pair {card}, against {more} for {other}.",
            left,
            card=card,
            other=other,
            more=other_left,
        )
    return "less-likely", Phrase(
        "{other} would let them make {made} with {other_ranks}, which they hold {other_odds}% of "
        "the time; after {card} it takes {ranks} ({odds}%).",
        **values,
    )
