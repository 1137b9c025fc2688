"""The story of the show: what the starter and the throws made, with luck kept apart from choice."""

from collections.abc import Mapping

from fifteentwo.cards import Cards, without
from fifteentwo.coach.decision import cards_of
from fifteentwo.coach.verdict import SOUND, Verdict
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Shown
from fifteentwo.scoring import Items, score_hand, score_ranks, total

# Points above or below the mean that are worth a remark.
_NOTABLE = 2.5


def show_story(shown: Shown, discards: Mapping[int, Verdict], suited: bool) -> tuple[Phrase, ...]:
    """``discards`` are this deal's verdicts, by seat. Without suits, only ranks score."""

    def items(cards: Cards) -> Items:
        if suited:
            return score_hand(cards, shown.starter, crib=shown.crib)
        return score_ranks((*cards, shown.starter))

    if shown.crib:
        phrases = _crib(items(shown.cards), shown.seat, discards)
    else:
        verdict = discards[shown.seat]
        keeps = (without(verdict.view.hand, cards_of(option.action)) for option in verdict.options)
        scores = {keep: total(items(keep)) for keep in keeps}
        score = total(items(shown.cards))
        phrases = [_starter(score, verdict), _hindsight(score, scores, verdict)]
    return tuple(filter(None, phrases))


def _starter(score: int, verdict: Verdict) -> Phrase | None:
    mean = verdict.chosen.hand
    if score >= mean + _NOTABLE:
        return Phrase("A lucky starter: these four cards average {mean:.1f}.", mean=mean)
    if score <= mean - _NOTABLE:
        return Phrase("An unlucky starter: these four cards average {mean:.1f}.", mean=mean)
    return None


def _hindsight(score: int, scores: Mapping[Cards, int], verdict: Verdict) -> Phrase | None:
    """``scores`` has what each keep would have made of this starter, the best keep first."""
    keep = max(scores, key=scores.__getitem__) if verdict.grade in SOUND else next(iter(scores))
    other = scores[keep]
    if verdict.grade in SOUND and other >= score + 2 * _NOTABLE:
        return Phrase(
            "Keeping {keep} would have scored {other}, but nobody could know the starter: the "
            "choice was sound.",
            keep=keep,
            other=other,
        )
    if verdict.grade in SOUND or verdict.best.hand <= verdict.chosen.hand or abs(other - score) < 2:
        return None
    if other > score:
        return Phrase("The better keep, {keep}, would have scored {other}.", keep=keep, other=other)
    return Phrase(
        "The better keep, {keep}, would have scored only {other} this time: a lucky escape.",
        keep=keep,
        other=other,
    )


def _share(items: Items, thrown: Cards) -> int:
    return total(item for item in items if set(item.cards) & set(thrown))


def _crib(items: Items, dealer: int, discards: Mapping[int, Verdict]) -> list[Phrase | None]:
    rules, score = discards[dealer].view.rules, total(items)
    own = discards[dealer].chosen
    if score <= own.crib - _NOTABLE:
        phrase = Phrase(
            "An unlucky crib: with {thrown} in it, it averages {mean:.1f}.",
            thrown=cards_of(own.action),
            mean=own.crib,
        )
        return [phrase]
    if score < 2 * _NOTABLE:
        return []
    shares = {seat: _share(items, cards_of(v.chosen.action)) for seat, v in discards.items()}
    givers = [seat for seat in shares if rules.side_of(seat) != rules.side_of(dealer)]
    # The story is the gift whenever it made most of the crib: that is the throw one regrets.
    giver = max(givers, key=shares.__getitem__)
    seat = giver if 2 * shares[giver] > score else max(shares, key=shares.__getitem__)
    thrown = cards_of(discards[seat].chosen.action)
    if not shares[seat]:
        return []
    part = Phrase("{share} of these {score} points", share=shares[seat], score=score)
    if shares[seat] == score:
        part = Phrase("all {score} points", score=score)
    if seat not in givers:
        paid = Phrase(
            "Throwing {thrown} paid off, with a part in {part}.", thrown=thrown, part=part
        )
        return [paid] if score >= discards[seat].chosen.crib else []
    made = Phrase("The gift of {thrown} had a part in {part}.", thrown=thrown, part=part)
    return [made, _luck_or_error(score, discards[seat])]


def _luck_or_error(score: int, verdict: Verdict) -> Phrase | None:
    chosen, best = verdict.chosen, verdict.best
    if verdict.grade not in SOUND and chosen.crib > best.crib + 0.5:
        return Phrase(
            "That was not luck alone: this throw gives a crib {mean:.1f} on average, and {best} "
            "only {best_mean:.1f}.",
            mean=chosen.crib,
            best=cards_of(best.action),
            best_mean=best.crib,
        )
    if score < chosen.crib + _NOTABLE:
        return None
    if verdict.grade in SOUND:
        return Phrase(
            "It was an unlucky throw, not a bad one: it gives a crib {mean:.1f} on average.",
            mean=chosen.crib,
        )
    return Phrase(
        "The throw was mostly unlucky: it gives a crib {mean:.1f} on average.", mean=chosen.crib
    )
