"""A review put into one reader's words, as plain data for the page, the terminal and the report."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fifteentwo.cards import codes, without
from fifteentwo.coach import words
from fifteentwo.coach.moments import OPENERS, Moment
from fifteentwo.coach.reviewing import DealReview, Review
from fifteentwo.coach.to_json import verdict_json
from fifteentwo.coach.verdict import SOUND
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.narration import find_near_misses, narrate, side_name, without_suits
from fifteentwo.protocol import coach as protocol
from fifteentwo.rules import CountEnded, Dealt, Discarded, Event, GameEnded, Pegged, Shown
from fifteentwo.scoring import score_hand

_PARTS = {
    "play": Phrase("the play"),
    "hand": Phrase("the hand"),
    "crib": Phrase("the crib"),
    "muggins": Phrase("calls of muggins"),
}
# Luck worth a remark: points in one deal, and points between the sides over a game.
_NOTABLE_DEAL, _NOTABLE_GAME = 3, 4
_NO_LOSS, _NOTABLE_SWING = 0.001, 0.15


def present(
    review: Review,
    names: Sequence[str],
    t: Translator,
    seat: int | None = None,
    own_seat: int | None = None,
) -> protocol.ReviewText:
    """The figures and the costliest choices are those of ``seat``.

    That seat is called "you", unless the reader is known to have sat in ``own_seat``.
    """
    return _Presenter(review, names, t, seat, seat if own_seat is None else own_seat).whole()


@dataclass(frozen=True, slots=True)
class _Presenter:
    review: Review
    names: Sequence[str]
    t: Translator
    seat: int | None
    you: int | None

    @property
    def side(self) -> int:
        return self.review.rules.side_of(self.seat or 0)

    def whole(self) -> protocol.ReviewText:
        review = self.review
        scores = review.record.game.first_scores
        steps = []
        for moment in review.moments:
            scores = next(
                (e.board.scores for e in moment.events[::-1] if isinstance(e, Pegged)), scores
            )
            presenter = self if moment.suited else replace(self, t=without_suits(self.t))
            steps.append(presenter._step(moment, scores))
        return {
            "side": self.side + 1,
            "unit": review.unit,
            "result": self._result(),
            "summary": [*self._summary(), *self._notes()],
            "chart": self._chart_title(),
            "breakdown": self._breakdown(),
            "sides": [self._side(side) for side in range(review.rules.sides)],
            "costliest": review.costliest(self.seat),
            "deals": [self._deal(deal) for deal in review.deals],
            "steps": steps,
        }

    def _side(self, side: int) -> protocol.Side:
        found = self.review.side(side)
        return {
            "name": self._side_name(side),
            "deals": found.deals,
            "starters": found.starters,
            "loss": found.loss,
            "grades": found.grades,
        }

    def _side_name(self, side: int) -> str:
        return side_name(side, self.review.rules.sides, self.names, self.t)

    def _of(self, side: int, you: Phrase, other: Phrase, /, **values: object) -> str:
        own = self.you is not None and side == self.review.rules.side_of(self.you)
        return self.t(you if own else other, name=self._side_name(side), **values)

    def _result(self) -> str:
        game = self.review.record.game
        if game.winner is None:
            return self.t("The record stops at {score}.", score="–".join(map(str, game.scores)))
        end = GameEnded(game.winner, game.scores, game.skunks, game.resigned)
        return narrate(end, self.names, self.t, seat=self.you).text

    def _summary(self) -> list[str]:
        review, t = self.review, self.t
        if not review.moments:
            return [t("No cards were dealt, so there is nothing to review.")]
        sides = [review.side(side) for side in range(review.rules.sides)]
        said = self._luck([side.deals + side.starters for side in sides])
        for side in sorted(range(len(sides)), key=lambda side: side != self.side):
            if any(sides[side].grades.values()):
                said.append(self._cost(side, sides[side].loss))
            if overlooked := sides[side].overlooked:
                you = Phrase("Your short counts gave up {points}.")
                other = Phrase("The short counts of {name} gave up {points}.")
                said.append(self._of(side, you, other, points=words.points(overlooked)))
        if review.unit == "points":
            said.append(t("With three or four players, the figures are estimates in points."))
        return said

    def _notes(self) -> list[str]:
        notes = [*self.review.record.notes]
        if not self.review.record.suited:
            notes.append(Phrase("Any suits shown are stand-ins."))
        return [self.t(note) for note in notes]

    def _luck(self, points: list[float]) -> list[str]:
        order = sorted(range(len(points)), key=points.__getitem__)
        last, second, first = order[0], order[-2], order[-1]
        lead, lag = round(points[first] - points[second]), round(points[second] - points[last])
        if lead + lag < _NOTABLE_GAME:
            said = [self.t("The cards fell about evenly.")]
        elif lead >= lag:
            you = Phrase("The cards favoured you, by about {lead}.")
            other = Phrase("The cards favoured {name}, by about {lead}.")
            said = [self._of(first, you, other, lead=words.points(lead))]
        else:
            you = Phrase("The cards were hardest on you, by about {lag}.")
            other = Phrase("The cards were hardest on {name}, by about {lag}.")
            said = [self._of(last, you, other, lag=words.points(lag))]
        # Points count for more in a close game, so the chance of winning may tell another story.
        breakdown = self.review.breakdown(first)
        swing = breakdown.deals + breakdown.starters if breakdown else 0
        if abs(swing) >= _NOTABLE_SWING and (lead < _NOTABLE_GAME or swing < 0):
            you = Phrase("But when it mattered most, the luck was yours.")
            other = Phrase("But when it mattered most, the luck was with {name}.")
            said.append(self._of(first if swing > 0 else second, you, other))
        return said

    def _cost(self, side: int, loss: float) -> str:
        if self.review.unit == "points":
            you = Phrase("The choices on your side cost about {loss:.1f} points.")
            other = Phrase("The choices of {name} cost about {loss:.1f} points.")
        elif loss < _NO_LOSS:
            you = Phrase("Your choices gave nothing away.")
            other = Phrase("{name}'s choices gave nothing away.")
        else:
            you = Phrase("Added up, your choices cost {loss:.1%} of a win.")
            other = Phrase("{name}'s choices cost {loss:.1%} of a win.")
        return self._of(side, you, other, loss=loss)

    def _chart_title(self) -> str:
        if self.review.unit == "chance":
            you, other = Phrase("Your chance of winning"), Phrase("{name}'s chance of winning")
        else:
            you, other = Phrase("Your lead in points"), Phrase("The lead of {name}, in points")
        return self._of(self.side, you, other)

    def _breakdown(self) -> list[protocol.BreakdownRow]:
        breakdown, t = self.review.breakdown(self.side), self.t
        if breakdown is None:
            return []
        sides, resigned = (self.side, 1 - self.side), self.review.record.game.resigned
        choices = Phrase("Your choices"), Phrase("{name}'s choices")
        unclaimed = (
            Phrase("Points that you left unclaimed"),
            Phrase("Points that {name} left unclaimed"),
        )
        changes = [
            (t("The luck of the deals"), breakdown.deals),
            (t("The luck of the starters"), breakdown.starters),
            *((self._of(side, *choices), breakdown.choices[side]) for side in sides),
            *((self._of(s, *unclaimed), lost) for s in sides if (lost := breakdown.unclaimed[s])),
            (t("How choices met the hidden cards"), breakdown.unseen),
        ]
        if resigned is not None:
            resigning = Phrase("Your resignation"), Phrase("{name}'s resignation")
            changes.append((self._of(resigned, *resigning), breakdown.resigning))
        rows = [
            (t("Before the first deal"), breakdown.start, False),
            *((label, change, True) for label, change in changes),
            (t("At the end"), breakdown.end, False),
        ]
        return [{"label": row[0], "chance": row[1], "is_change": row[2]} for row in rows]

    def _deal(self, deal: DealReview) -> protocol.Deal:
        points = deal.points(self.review.rules)
        return {
            "number": deal.number,
            "dealer": deal.dealer + 1,
            "points": [
                {"play": n["play"], "hand": n["hand"], "crib": n["crib"], "muggins": n["muggins"]}
                for n in points
            ],
            "summary": self._deal_summary(deal),
        }

    def _deal_summary(self, deal: DealReview) -> str:
        points = deal.points(self.review.rules)
        *_, second, first = sorted(range(len(points)), key=lambda side: points[side].total())
        most, next_most = points[first].total(), points[second].total()
        if not deal.is_finished:
            return ""
        if all(side.total() == most for side in points):
            return self.t("This deal was level, at {score} each.", score=most)
        if most == next_most:
            names = self.t.join(map(self._side_name, sorted((first, second))))
            return self.t("{names} shared this deal, at {score} each.", names=names, score=most)
        won = [name for part, name in _PARTS.items() if points[first][part] > points[second][part]]
        return self._of(
            first,
            Phrase("This deal went to you, {most} to {next_most}, thanks to {parts}."),
            Phrase("This deal went to {name}, {most} to {next_most}, thanks to {parts}."),
            most=most,
            next_most=next_most,
            parts=words.all_of(won),
        )

    def _step(self, moment: Moment, scores: tuple[int, ...]) -> protocol.ReviewStep:
        opening, chance = moment.events[0], moment.chance
        verdict = moment.verdict if moment.verdict and moment.verdict.is_real else None
        others = [score for side, score in enumerate(scores) if side != self.side]
        said = [self._say(event, moment) for event in moment.events]
        notes = self._near_misses(opening, moment.suited)
        dealt = opening.hands if isinstance(opening, Dealt) else ()
        return {
            "deal": moment.deal,
            "kind": OPENERS[type(opening)],
            "hands": [codes(filter(None, hand)) for hand in dealt],
            "text": " ".join(filter(None, said)),
            "story": [*notes, *self._dealt_luck(moment), *map(self.t, moment.story)],
            "aside": self._aside(moment),
            "scores": list(scores),
            "lead": scores[self.side] - max(others),
            "chance": None if chance is None else round(1 - chance if self.side else chance, 4),
            # Only errors can be tried again, so only they need a reason for every option.
            "verdict": verdict_json(verdict, self.t, explained=verdict.grade not in SOUND)
            if verdict
            else None,
        }

    def _near_misses(self, event: Event, suited: bool) -> list[str]:
        """Only for a crib: in every hand they would be too many."""
        if not (isinstance(event, Shown) and event.crib):
            return []
        kinds = ("run", "flush", "nobs") if suited else ("run",)
        items = score_hand(event.cards, event.starter, crib=True)
        misses = find_near_misses(event.cards, event.starter, items, self.t)
        return [miss.text for miss in misses if miss.kind in kinds]

    def _aside(self, moment: Moment) -> str:
        """Reasons speak to whoever chose, which must be said where "you" is someone else."""
        chooser = moment.verdict.view.seat if moment.verdict else None
        if chooser is None or self.you in (None, chooser):
            return ""
        return self.t("To {name}:", name=self.names[chooser])

    def _say(self, event: Event, moment: Moment) -> str:
        if isinstance(event, Discarded) and moment.verdict:
            thrown = tuple(filter(None, event.cards))
            you = Phrase("You keep {keep} and throw {thrown}.")
            other = Phrase("{name} keeps {keep} and throws {thrown}.")
            return self.t(
                you if event.seat == self.you else other,
                name=self.names[event.seat],
                keep=without(moment.verdict.view.hand, thrown),
                thrown=thrown,
            )
        if isinstance(event, CountEnded):
            return ""
        return narrate(event, self.names, self.t, seat=self.you, suited=moment.suited).text

    def _dealt_luck(self, moment: Moment) -> list[str]:
        if not isinstance(moment.events[0], Dealt):
            return []
        said = []
        for side, luck in enumerate(moment.luck):
            if luck >= _NOTABLE_DEAL:
                you = Phrase("A good deal for you: about {gap} above the average.")
                other = Phrase("A good deal for {name}: about {gap} above the average.")
            elif luck <= -_NOTABLE_DEAL:
                you = Phrase("A poor deal for you: about {gap} below the average.")
                other = Phrase("A poor deal for {name}: about {gap} below the average.")
            else:
                continue
            said.append(self._of(side, you, other, gap=words.points(round(abs(luck)))))
        return said
