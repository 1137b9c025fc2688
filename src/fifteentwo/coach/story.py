"""The story of the show: what the starter and the throws made, with luck kept apart from choice."""

from collections.abc import Mapping
from typing import NamedTuple

from fifteentwo.cards import Cards, without
from fifteentwo.coach.decision import cards_of
from fifteentwo.coach.verdict import SOUND, Verdict
from fifteentwo.i18n import Phrase
from fifteentwo.rules import Game, Rules, Shown
from fifteentwo.scoring import Items, score_hand, score_ranks, total

# Points above or below the mean that are worth a remark.
_NOTABLE = 2.5


class Remark(NamedTuple):
    """``seats`` are those whom it concerns."""

    phrase: Phrase
    seats: tuple[int, ...]


def show_story(shown: Shown, discards: Mapping[int, Verdict], game: Game) -> tuple[Remark, ...]:
    """``discards`` are this deal's verdicts, by seat. Without suits, only ranks score."""

    def items(cards: Cards) -> Items:
        if game.suited:
            return score_hand(cards, shown.starter, crib=shown.crib)
        return score_ranks((*cards, shown.starter))

    verdict, found = discards.get(shown.seat), items(shown.cards)
    # A record may state other points than the cards that it names can show.
    if verdict is None or shown.unknown or total(shown.items or found) != total(found):
        return ()
    if shown.crib:
        is_told = len(discards) == game.rules.players and not game.rules.finisher_loses
        return tuple(_crib(found, shown.seat, discards)) if is_told else ()
    keeps = (without(verdict.view.hand, cards_of(option.action)) for option in verdict.options)
    scores = {keep: total(items(keep)) for keep in keeps}
    told = None if game.rules.finisher_loses else _hindsight(total(found), scores, verdict)
    told = told or _starter(total(found), verdict, game.rules)
    return (Remark(told, (shown.seat,)),) if told else ()


def _starter(score: int, verdict: Verdict, rules: Rules) -> Phrase | None:
    mean, keep = verdict.chosen.hand, without(verdict.view.hand, cards_of(verdict.chosen.action))
    if abs(score - mean) < _NOTABLE:
        return None
    if (score > mean) != rules.finisher_loses:
        return Phrase("A lucky starter: {keep} averages {mean:.1f}.", keep=keep, mean=mean)
    return Phrase("An unlucky starter: {keep} averages {mean:.1f}.", keep=keep, mean=mean)


def _hindsight(score: int, scores: Mapping[Cards, int], verdict: Verdict) -> Phrase | None:
    """``scores`` has what each keep would have made of this starter, the best keep first."""
    keep = max(scores, key=scores.__getitem__) if verdict.grade in SOUND else next(iter(scores))
    other = scores[keep]
    if verdict.grade in SOUND and other >= score + 2 * _NOTABLE:
        return Phrase(
            "Keeping {keep} would have scored {other}, but nobody could know the starter.",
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


def _crib(items: Items, dealer: int, discards: Mapping[int, Verdict]) -> list[Remark]:
    rules, score = discards[dealer].view.rules, total(items)
    own = discards[dealer].chosen
    if score <= own.crib - 2 * _NOTABLE:
        phrase = Phrase(
            "A poor crib: with {thrown} in it, it averages {mean:.1f}.",
            thrown=cards_of(own.action),
            mean=own.crib,
        )
        return [Remark(phrase, (dealer,))]
    if score < 3 * _NOTABLE:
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
        return [Remark(paid, (seat,))] if score >= discards[seat].chosen.crib else []
    made = Phrase("The gift of {thrown} had a part in {part}.", thrown=thrown, part=part)
    why = _luck_or_error(score, discards[seat])
    return [Remark(made, (seat, dealer)), *([Remark(why, (seat,))] if why else [])]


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
