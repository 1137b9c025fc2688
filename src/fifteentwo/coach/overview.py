"""What a review says of the whole game: the result, luck and skill, and the turning points."""

from collections.abc import Iterator

from fifteentwo.coach import words
from fifteentwo.coach.account import LUCK, Account, Cause
from fifteentwo.coach.deal_text import against_par, deal_summary
from fifteentwo.coach.headers import stand_ins, withdrawals
from fifteentwo.coach.rating import Rating
from fifteentwo.coach.reader import Reader
from fifteentwo.coach.reviewing import DealReview, Review
from fifteentwo.engine.levels import LEVELS
from fifteentwo.engine.levels import NAMES as LEVEL_NAMES
from fifteentwo.i18n import Phrase
from fifteentwo.narration import narrate
from fifteentwo.protocol import coach as protocol
from fifteentwo.rules import StarterTurned

_TURNING_POINTS = 2
# Worth a remark, in the chance of winning and in points.
_NOTABLE_CHANCE, _NOTABLE_POINTS, _NOTABLE_DEAL = 0.15, 4, 8
_NO_LOSS = 0.001

_LUCK = {
    "cards": Phrase("the cards dealt"),
    "crib": Phrase("how the throws met in the crib"),
    "starter": Phrase("the turn of the starter"),
    "play": Phrase("how the hands met in the play"),
}
_ACTS = {
    "choices": (Phrase("your choices"), Phrase("{name}'s choices")),
    "unclaimed": (
        Phrase("points that you left unclaimed"),
        Phrase("points that {name} left unclaimed"),
    ),
    "resigning": (Phrase("your resignation"), Phrase("{name}'s resignation")),
    "time": (Phrase("your loss on time"), Phrase("{name}'s loss on time")),
}
_OTHERS = {
    "skunks": Phrase("the part of those costs that was in skunks"),
    "unseen": Phrase("the luck of deals with cards never seen"),
}


def result(review: Review, reader: Reader) -> str:
    game, t = review.record.game, reader.t
    if game.ending is None:
        return t("The record stops at {score}.", score="–".join(map(str, game.scores)))
    at_end = reader.at(review.moments[-1]) if review.moments else reader
    told = narrate(game.ending, at_end.names, t, seat=at_end.you).text
    if reader.you in withdrawals(review.record):
        return f"{t('You resigned, and a computer played on.')} {told}"
    return told


def summary(review: Review, reader: Reader) -> list[str]:
    if not review.moments:
        return [reader.t("No cards were dealt, so there is nothing to review.")]
    said = list(_luck(review, reader))
    for seat in range(review.rules.players) if reader.seat is None else [reader.seat]:
        said += _skill(review, reader, seat)
    for side in reader.sides:
        if overlooked := review.side(side).overlooked:
            you = Phrase("Your short counts gave up {points}.")
            other = Phrase("The short counts of {name} gave up {points}.")
            said.append(reader.of_side(side, you, other, points=words.points(overlooked)))
    return [*said, *map(reader.t, _notes(review, reader))]


def _notes(review: Review, reader: Reader) -> Iterator[Phrase]:
    record, stakes = review.record, review.stakes
    if review.unit == "points":
        yield words.ESTIMATES
    elif stakes.needs:
        yield Phrase("Choices are judged by the chance of winning the match.")
    elif stakes.scoring != "plain":
        yield Phrase("Choices are judged by game points, skunks included.")
    for seat in sorted(stand_ins(record) - set(withdrawals(record))):
        if seat in range(review.rules.players):
            yield Phrase("A computer made some of the moves of {name}.", name=reader.names[seat])
    if review.has_unseen_cards:
        yield Phrase("Choices among cards that were never seen are left out.")
    yield from record.notes
    if not record.suited:
        yield Phrase("Any suits shown are stand-ins.")


def _luck(review: Review, reader: Reader) -> Iterator[str]:
    if review.has_unseen_cards or not any(
        isinstance(m.opening, StarterTurned) for m in review.moments
    ):
        return
    if (account := review.account(0)) is None:
        yield _luck_in_points(review, reader)
    elif abs(account.luck) < _NOTABLE_CHANCE:
        yield reader.t("The luck was about even.")
    else:
        side = int(account.luck < 0)
        changes = account.of_side(side).changes
        most = max(LUCK, key=lambda kind: changes.get(Cause(kind), 0))
        you = Phrase("The luck was with you, above all in {cause}.")
        other = Phrase("The luck was with {name}, above all in {cause}.")
        yield reader.of_side(side, you, other, cause=_LUCK[most])


def _luck_in_points(review: Review, reader: Reader) -> str:
    rules = review.rules
    sides = [review.side(side) for side in range(rules.sides)]
    points = [(side.deals or 0) + (side.starters or 0) for side in sides]
    order = sorted(range(len(points)), key=points.__getitem__)
    last, second, first = order[0], order[-2], order[-1]
    lead, lag = round(points[first] - points[second]), round(points[second] - points[last])
    if lead + lag < _NOTABLE_POINTS:
        return reader.t("The cards fell about evenly.")
    if lead >= lag:
        you = Phrase("The cards favoured you, by about {lead}.")
        other = Phrase("The cards favoured {name}, by about {lead}.")
        return reader.of_side(first, you, other, lead=words.points(lead))
    you = Phrase("The cards were hardest on you, by about {lag}.")
    other = Phrase("The cards were hardest on {name}, by about {lag}.")
    return reader.of_side(last, you, other, lag=words.points(lag))


def _skill(review: Review, reader: Reader, seat: int) -> Iterator[str]:
    if (rating := review.performance(seat)) is None:
        return
    loss = rating.error_rate * rating.decisions
    if review.unit == "points":
        you = Phrase("Your choices cost about {loss:.1f} points.")
        other = Phrase("{name}'s choices cost about {loss:.1f} points.")
    elif loss < _NO_LOSS:
        you = Phrase("Your choices gave nothing away.")
        other = Phrase("{name}'s choices gave nothing away.")
    else:
        you = Phrase("Your choices cost {loss:.1%} of a win.")
        other = Phrase("{name}'s choices cost {loss:.1%} of a win.")
    yield reader.of_seat(seat, you, other, loss=loss)
    level, low, high = (LEVEL_NAMES[name] for name in (rating.level, rating.low, rating.high))
    if (rating.low, rating.high) == (LEVELS[0], LEVELS[-1]):
        return
    ranged = Phrase("{level} (anywhere from {low} to {high})", level=level, low=low, high=high)
    yield reader.t("Level: {level}.", level=level if low == high else ranged)


def performances(review: Review, reader: Reader) -> list[protocol.SeatPerformance]:
    def sent(rating: Rating | None) -> protocol.GameRating | None:
        if rating is None:
            return None
        return {
            "decisions": rating.decisions,
            "error_rate": round(rating.error_rate, 6),
            "level": rating.level,
            "low": rating.low,
            "high": rating.high,
            "name": reader.t(LEVEL_NAMES[rating.level]),
        }

    found = [review.performance(seat) for seat in range(review.rules.players)]
    return [
        {
            "name": name,
            "all": sent(rating),
            "discard": sent(rating and rating.discard),
            "play": sent(rating and rating.play),
        }
        for name, rating in zip(reader.names, found, strict=True)
    ]


def turning_points(review: Review, reader: Reader) -> list[protocol.TurningPoint]:
    """The deals that moved the game most, in order."""
    if len(review.deals) < 2:
        return []
    sizes = {deal.number: _size(review, reader, deal) for deal in review.deals}
    largest = sorted(sizes, key=lambda number: -sizes[number])[:_TURNING_POINTS]
    return [
        {"deal": deal.number, "step": deal.first, "text": _turn(review, reader, deal)}
        for deal in review.deals
        if deal.number in largest and sizes[deal.number] >= 1
    ]


def _size(review: Review, reader: Reader, deal: DealReview) -> float:
    """From 1, it is worth a remark."""
    if deal.account:
        return abs(deal.account.end - deal.account.start) / _NOTABLE_CHANCE
    over = against_par(review, deal)
    return (max(over) - min(over)) / _NOTABLE_DEAL if over else 0


def _turn(review: Review, reader: Reader, deal: DealReview) -> str:
    if deal.account is None:
        return deal_summary(review, reader, deal)
    account = deal.account.of_side(reader.side)
    sign = 1 if account.end > account.start else -1
    cause = max(account.changes, key=lambda cause: sign * account.changes[cause])
    values = {"before": words.percent(account.start), "after": words.percent(account.end)}
    you = Phrase("Your chance went from {before}% to {after}%.")
    other = Phrase("{name}'s chance went from {before}% to {after}%.")
    said = reader.of_side(reader.side, you, other, **values)
    if cause.kind in _OTHERS:
        return said
    return f"{said} {reader.t('Main cause: {cause}.', cause=_name(cause, reader))}"


def _name(cause: Cause, reader: Reader) -> str:
    if cause.side is None:
        return reader.t((_LUCK | _OTHERS)[cause.kind])
    return reader.of_side(cause.side, *_ACTS[cause.kind])


def breakdown(account: Account | None, reader: Reader) -> list[protocol.BreakdownRow]:
    if account is None:
        return []
    t, changes = reader.t, account.changes
    causes = [Cause(kind) for kind in LUCK if Cause(kind) in changes]
    choices = [Cause("choices", side) for side in reader.sides if Cause("choices", side) in changes]
    rest = [c for c in changes if c not in (*causes, *choices) and abs(changes[c]) > 1e-9]
    rest.sort(key=lambda cause: cause.kind != "skunks")
    labels = {cause: t("Luck: {cause}", cause=_name(cause, reader)) for cause in causes}
    labels |= {cause: _capitalised(_name(cause, reader), reader) for cause in (*choices, *rest)}
    rows = [
        (t("Before the first deal"), account.start, False),
        *((label, changes[cause], True) for cause, label in labels.items()),
        (t("At the end"), account.end, False),
    ]
    return [{"label": row[0], "chance": row[1], "is_change": row[2]} for row in rows]


def _capitalised(text: str, reader: Reader) -> str:
    """A name stays as its owner wrote it."""
    is_name = any(text.startswith(f"{name}'") for name in reader.names)
    return text if is_name else text[:1].upper() + text[1:]
