"""What a card pegs now, sets up for later, or does for the go."""

from collections import defaultdict
from collections.abc import Iterator

from fifteentwo.cards import Card, Cards, count_of, without
from fifteentwo.coach import words
from fifteentwo.coach.lookahead import Reply, fitting
from fifteentwo.coach.reasons.contrast import Contrast, Reason
from fifteentwo.i18n import Phrase
from fifteentwo.scoring import COUNT_LIMIT, score_play, total

_TEN = 10
# A go is a point for one side that the other would have had about half the time.
_GO = 1.5


def scoring_reasons(contrast: Contrast) -> Iterator[Reason]:
    mine, other = contrast.prospects
    if total(mine.items) > other.points:
        made = words.all_pegged(mine.items)
        values = {"card": mine.card, "made": made, "points": total(mine.items), "other": other.card}
        if other.points:
            phrase = Phrase(
                "{card} makes {made} for {points}, while {other} pegs only {fewer}.",
                fewer=other.points,
                **values,
            )
        else:
            phrase = Phrase("{card} makes {made} for {points}; {other} pegs nothing.", **values)
        yield Reason("pegs", "pegging", phrase, mine.points - other.points)


def _replies(contrast: Contrast, card: Card) -> list[Reply]:
    """The replies that are possible, and after which the game goes on."""
    their_need = contrast.decision.their_need
    replies = contrast.lookahead.prospect(card).replies
    return [reply for reply in replies if reply.chance and total(reply.items) < their_need]


def _answer_points(replies: list[Reply]) -> float:
    return sum(reply.chance * total(reply.answer_items) for reply in replies)


def answer_reasons(contrast: Contrast) -> Iterator[Reason]:
    mine, other = (_replies(contrast, card) for card in contrast.laid)
    # An answer is no gain where it only wins back the extra points that the card invites.
    risk, other_risk = (sum(r.chance * total(r.items) for r in each) for each in (mine, other))
    gain = _answer_points(mine) - _answer_points(other) - max(risk - other_risk, 0)
    if gain > 0 and (reason := best_answer(contrast, gain)):
        yield reason


def best_answer(contrast: Contrast, gain: float) -> Reason | None:
    """The reply and answer that bring the better card most."""
    lines = defaultdict(list)
    for reply in _replies(contrast, contrast.laid[0]):
        if reply.answer_items:
            made = words.all_pegged(reply.items) if reply.items else None
            answer = words.all_pegged(reply.answer_items)
            lines[made, reply.answer, answer, total(reply.answer_items)].append(reply)
    if not lines:
        return None
    line = max(lines, key=lambda line: _answer_points(lines[line]))
    values = {
        "card": contrast.laid[0],
        "ranks": words.any_rank(reply.card.rank for reply in lines[line]),
        "answer": line[1],
        "answer_made": line[2],
        "points": line[3],
    }
    if line[0]:
        phrase = Phrase(
            "{card} keeps an answer in reserve: if they make {made} with {ranks}, {answer} makes "
            "{answer_made} for {points}.",
            made=line[0],
            **values,
        )

    else:
        phrase = Phrase(
            "If they follow {card} with {ranks}, you have {answer} to make {answer_made} for "
            "{points}.",
            **values,
        )
    return Reason("answer", "pegging", phrase, gain)


def _lay_alone(pile: Cards, hand: Cards) -> tuple[int, Cards]:
    """The most that a hand makes in this count with nobody else laying, and the order."""
    lines = []
    for card in fitting(pile, hand):
        later, order = _lay_alone((*pile, card), without(hand, [card]))
        lines.append((total(score_play((*pile, card))) + later, (card, *order)))
    return max(lines, default=(0, ()))


def _with_go(points: int, count: int) -> object:
    """The points of the cards that end a count, and the one for laying last."""
    if count == COUNT_LIMIT:
        return points
    return Phrase("{points}, and 1 more for laying last", points=points)


def _finishes(contrast: Contrast, card: Card) -> dict[tuple[Cards, object], dict[int, float]]:
    """The cards that could end the count after a reply, and what each reply makes them worth."""
    view, found = contrast.view, defaultdict[tuple[Cards, object], dict[int, float]](dict)
    for reply in _replies(contrast, card) if view.rules.players == 2 else ():
        pile = (*view.pile, card, reply.card)
        points, order = _lay_alone(pile, without(view.hand, [card]))
        later = points - total(reply.answer_items)
        if len(order) < 2 or later <= 0:
            continue
        fits = {other.rank for other in fitting((*pile, order[0]), view.unseen)}
        has_more = sum(view.held) - len(view.hand) > 1
        if not has_more or count_of((*pile, order[0])) + _TEN > COUNT_LIMIT:
            stuck = 1 - contrast.lookahead.holdings.any_of(fits - {reply.card.rank}) * has_more
            pegs = _with_go(points, count_of((*pile, *order)))
            found[order, pegs][reply.card.rank] = reply.chance * stuck * later
    return found


def finishing_reasons(contrast: Contrast) -> Iterator[Reason]:
    mine, other = (_finishes(contrast, card) for card in contrast.laid)
    gain, less = (sum(sum(line.values()) for line in lines.values()) for lines in (mine, other))
    if gain > less:
        order, pegs = max(mine, key=lambda line: sum(mine[line].values()))
        phrase = Phrase(
            "If they follow {card} with {ranks} and then cannot play, you lay {order} and peg "
            "{pegs}.",
            card=contrast.laid[0],
            ranks=words.any_rank(mine[order, pegs]),
            order=order,
            pegs=pegs,
        )
        yield Reason("finishes", "go", phrase, gain - less)


def go_reasons(contrast: Contrast) -> Iterator[Reason]:
    view, (kept, other_kept), (mine, other) = contrast.view, contrast.kept, contrast.prospects
    later, order = _lay_alone((*view.pile, mine.card), kept)
    other_later, _ = _lay_alone((*view.pile, other.card), other_kept)
    last_count = mine.count + count_of(order)
    if contrast.lookahead.replier is None:
        points, fewer = total(mine.items) + later, total(other.items) + other_later
        if order and points > fewer and not contrast.lookahead.followers:
            phrase = Phrase(
                "Nobody else can play in this count, so the order is yours: {order} pegs {pegs}.",
                order=(mine.card, *order),
                pegs=_with_go(points, last_count),
            )
            yield Reason("alone", "pegging", phrase, points - fewer)
        return
    if view.rules.players == 2 and later and mine.go * later > other.go * other_later:
        phrase = Phrase(
            "If they cannot follow {card} ({odds}%), you go on with {order} and peg {pegs}.",
            card=mine.card,
            odds=words.percent(mine.go),
            order=order,
            pegs=_with_go(later, last_count),
        )
        yield Reason("finishes", "go", phrase, mine.go * later - other.go * other_later)
    if mine.go > other.go and mine.count > other.count:
        phrase = Phrase(
            "{card} pushes the count to {count}, where they must say go {odds}% of the time.",
            card=mine.card,
            count=mine.count,
            odds=words.percent(mine.go),
        )
        yield Reason("forces-go", "go", phrase, _GO * (mine.go - other.go))
    if view.rules.players == 2:
        yield from _avoids_go(contrast)


def _avoids_go(contrast: Contrast) -> Iterator[Reason]:
    mine, other = (_replies(contrast, card) for card in contrast.laid)
    answered = {reply.card.rank for reply in mine if reply.answer is not None}
    risk, other_risk = (sum(r.chance for r in replies if r.forces_go) for replies in (mine, other))
    ranks = answered & {reply.card.rank for reply in other if reply.forces_go}
    if ranks and other_risk > risk:
        phrase = Phrase(
            "If they lay {ranks}, you can still play after {card}, but must say go after {other}.",
            ranks=words.any_rank(ranks),
            card=contrast.laid[0],
            other=contrast.laid[1],
        )
        yield Reason("avoids-go", "go", phrase, _GO * (other_risk - risk))
