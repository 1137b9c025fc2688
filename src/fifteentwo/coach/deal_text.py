"""One deal of a review in a few lines: the throws, the play, the show, and how it met par."""

from collections.abc import Iterator, Sequence

from fifteentwo.cards import without
from fifteentwo.coach import words
from fifteentwo.coach.moments import Moment
from fifteentwo.coach.par import DEALER_POINTS, PONE_POINTS
from fifteentwo.coach.reader import Reader
from fifteentwo.coach.reviewing import DealReview, Review
from fifteentwo.coach.verdict import SOUND, Verdict
from fifteentwo.i18n import Phrase
from fifteentwo.protocol.coach import DealLine
from fifteentwo.rules import CountEnded, Dealt, Discarded, Laid, Pegged, Shown, StarterTurned

# Luck worth a remark, in points.
_NOTABLE = 3


def against_par(review: Review, deal: DealReview) -> list[int]:
    """By side, its points less the usual ones. Empty for a deal that was cut short."""
    if not deal.is_whole:
        return []
    pars: Sequence[float]
    if review.unit == "chance":
        pars = [DEALER_POINTS if side == deal.dealer else PONE_POINTS for side in (0, 1)]
    else:
        pars = review.engine.deal_means(review.rules, deal.dealer)
    return [made - round(par) for made, par in zip(_made(review, deal), pars, strict=True)]


def _made(review: Review, deal: DealReview) -> list[int]:
    """By side. Points for last belong to no deal."""
    made = [0] * review.rules.sides
    for event in deal.pegged:
        made[review.rules.side_of(event.seat)] += event.points * (event.source != "for-last")
    return made


def deal_summary(review: Review, reader: Reader, deal: DealReview) -> str:
    over, made, said = against_par(review, deal), _made(review, deal), []
    for side in reader.sides if over else ():
        gap = Phrase("{n} over par", n=over[side])
        if over[side] < 0:
            gap = Phrase("{n} under par", n=-over[side])
        if side == review.rules.side_of(deal.dealer):
            you = Phrase("You made {points} with the crib, {gap}.")
            other = Phrase("{name} made {points} with the crib, {gap}.")
        else:
            you, other = Phrase("You made {points}, {gap}."), Phrase("{name} made {points}, {gap}.")
        values = {"points": made[side], "gap": gap if over[side] else Phrase("just par")}
        said.append(reader.at(deal.moments[-1]).of_side(side, you, other, **values))
    return " ".join(said)


def needs_reasons(verdict: Verdict, reader: Reader) -> bool:
    """The reader's errors and less obvious choices; with no reader's seat, anyone's errors."""
    if reader.seat is None:
        return verdict.grade not in SOUND
    return verdict.view.seat == reader.seat and verdict.is_real and not verdict.is_obvious


def move_text(moment: Moment, reader: Reader) -> str:
    """A choice in a few words."""
    event = moment.opening
    if isinstance(event, Discarded):
        you, other = Phrase("You throw {thrown}."), Phrase("{name} throws {thrown}.")
        return reader.of_seat(event.seat, you, other, thrown=moment.game.discards[event.seat])
    assert isinstance(event, Laid)
    if count := event.count - event.card.value:
        you, other = Phrase("You lay {card} on {count}."), Phrase("{name} lays {card} on {count}.")
    else:
        you, other = Phrase("You lead {card}."), Phrase("{name} leads {card}.")
    return reader.of_seat(event.seat, you, other, card=event.card, count=count)


def discard_text(moment: Moment, reader: Reader) -> str:
    assert isinstance(moment.opening, Discarded)
    seat, game = moment.opening.seat, moment.game
    keep = game.keep(seat)
    known = without(keep, game.unknown)
    you = Phrase("You keep {keep} and throw {thrown}.")
    other = Phrase("{name} keeps {keep} and throws {thrown}.")
    return reader.of_seat(
        seat, you, other, keep=(*known, *without(keep, known)), thrown=game.discards[seat]
    )


def story(moment: Moment, reader: Reader) -> list[str]:
    """The luck of the reader's own cards, and of the crib."""
    event, rules = moment.opening, reader.rules
    if isinstance(event, Shown):
        # A count that ends the game was enough, lucky or not.
        if any(isinstance(e, Pegged) and e.board.winner is not None for e in moment.events):
            return []
        told = (remark for remark in moment.story if reader.seat in (None, *remark.seats))
        return [reader.t(r.phrase) for r in told if event.crib or reader.seat is not None]
    if not isinstance(event, Dealt) or reader.seat is None:
        return []
    luck = moment.luck[rules.side_of(reader.seat)] or 0
    if luck >= _NOTABLE:
        you = Phrase("Good cards for you: about {gap} better than average.")
        other = Phrase("Good cards for {name}: about {gap} better than average.")
    elif luck <= -_NOTABLE:
        you = Phrase("Poor cards for you: about {gap} worse than average.")
        other = Phrase("Poor cards for {name}: about {gap} worse than average.")
    else:
        return []
    return [reader.of_side(reader.side, you, other, gap=words.points(round(abs(luck))))]


def deal_lines(deal: DealReview, reader: Reader) -> list[DealLine]:
    """A card has a line of its own only if there is something to say of it."""
    return list(_lines(dict(enumerate(deal.moments, deal.first)), reader))


def _lines(moments: dict[int, Moment], reader: Reader) -> Iterator[DealLine]:
    shows = {step: m for step, m in moments.items() if isinstance(m.opening, Shown)}
    for step, moment in moments.items():
        at, verdict = reader.at(moment), moment.verdict
        judged = bool(verdict and (verdict.grade not in SOUND or needs_reasons(verdict, reader)))
        match moment.opening:
            case Discarded():
                yield _line(step, discard_text(moment, at), judged=judged)
            case StarterTurned():
                yield _line(step, _the_play(list(moments.values()), moment, at))
            case Laid() if judged:
                yield _line(step, move_text(moment, at), judged=True)
            case Shown() if step == min(shows):
                told = [line for show in shows.values() for line in story(show, reader.at(show))]
                yield _line(step, _the_show(list(shows.values()), at), story=told)


def _line(
    step: int, text: str, *, judged: bool = False, story: list[str] | None = None
) -> DealLine:
    return {"step": step, "text": text, "judged": judged, "story": story or []}


def _the_play(moments: list[Moment], turned: Moment, reader: Reader) -> str:
    """Each card with the points that it pegged, and a stroke between counts."""
    t, parts = reader.t, []
    for moment in moments:
        if isinstance(moment.opening, Laid):
            pegs = [e for e in moment.events if isinstance(e, Pegged) and e.part == "play"]
            points = sum(event.points for event in pegs)
            parts.append(t.card(moment.opening.card) + (f"\xa0(+{points})" if points else ""))
            parts += [
                "/" for e in moment.events if isinstance(e, CountEnded) and e.leader is not None
            ]
    starter = t("Starter: {card}.", card=turned.game.starter)
    return f"{starter} {t('The play: {cards}.', cards=' '.join(parts))}" if parts else starter


def _the_show(shows: list[Moment], reader: Reader) -> str:
    parts = []
    for moment in shows:
        shown = moment.opening
        assert isinstance(shown, Shown)
        pegs = [e for e in moment.events if isinstance(e, Pegged) and e.source != "muggins"]
        points = sum(event.points for event in pegs)
        if shown.crib:
            parts.append(reader.t("the crib +{points}", points=points))
        else:
            you, other = Phrase("you +{points}"), Phrase("{name} +{points}")
            parts.append(reader.of_seat(shown.seat, you, other, points=points))
    return reader.t("The show: {counts}.", counts=", ".join(parts))
