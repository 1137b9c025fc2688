"""A review as one self-contained page, with no script and nothing to fetch."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from fifteentwo.cards import Card
from fifteentwo.coach.presenting import present
from fifteentwo.coach.reviewing import Review
from fifteentwo.coach.verdict import GRADE_NAMES, SOUND
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.narration import seat_names
from fifteentwo.protocol.coach import GameRating, ReviewStep, Unit, Verdict

_CARD = re.compile(r"(?:10|[2-9AJQKVDR])([♣♦♥♠])")
_LEAST_LEAD = 10

LABELS = {
    "title": Phrase("The review"),
    "turning_points": Phrase("Turning points"),
    "board": Phrase("Board position"),
    "board_key": Phrase(
        "The chance of winning before a deal, from under 10% (top left) to over 90% (bottom "
        "right). Numbers are this game's deals."
    ),
    "par_key": Phrase("Dashed lines are the par holes."),
    "level": Phrase("Level, and mean cost of a choice"),
    "all": Phrase("All choices"),
    "discard": Phrase("Discards"),
    "play": Phrase("The play"),
    "costliest": Phrase("The costliest choices"),
    "no_errors": Phrase("None: every choice was sound."),
    "luck": Phrase("Luck and skill"),
    "deals": Phrase("Points from the deals"),
    "starters": Phrase("Points from the starters"),
    "loss": Phrase("Cost of the choices"),
}


def write_report(
    review: Review, t: Translator, seat: int | None = None, own_seat: int | None = None
) -> str:
    names = seat_names(review.record.names, t)
    text = present(review, names, t, seat, own_seat)
    pages = Environment(
        loader=PackageLoader("fifteentwo.coach"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {
        "drawn": _with_cards_drawn,
        "figure": lambda value, form: "?" if value is None else _figure(value, form, t),
    }
    return pages.get_template("report.html").render(
        text,
        language=t.language,
        names=names,
        label={name: t(phrase) for name, phrase in (LABELS | GRADE_NAMES).items()},
        deal_name=lambda number: t("Deal {deal}", deal=number),
        judgement=lambda verdict: judgement(verdict, t),
        rating=lambda rating: rating_text(rating, review.unit, t),
        line=_chart(text["steps"]),
        sound=SOUND,
        has_choices=any(seat in (None, verdict.view.seat) for verdict in review.verdicts),
    )


def judgement(verdict: Verdict, t: Translator) -> str:
    """What follows a grade: the better move, if there was one, and what was given up."""
    chosen = next(option for option in verdict["options"] if option["cards"] == verdict["chosen"])
    if chosen["as_good"]:
        return ""
    best, loss = [*map(Card, verdict["best"])], float(verdict["loss"])
    if chosen["win"] is None:
        gain = t("by about {loss:.1f} points", loss=loss)
    elif verdict["played_for"] == "game":
        gain = t("+{loss:.1%} to win", loss=loss)
    else:
        gain = t("by {loss:.1%} of a win, skunks included", loss=loss)
    if verdict["kind"] == "discard":
        return t("Better: throw {best} ({gain}).", best=best, gain=gain)
    return t("Better: lay {best} ({gain}).", best=best, gain=gain)


def rating_text(rating: GameRating | None, unit: Unit, t: Translator) -> str:
    if rating is None:
        return "–"
    cost = _figure(rating["error_rate"], ".2%" if unit == "chance" else ".2f", t)
    return f"{rating['name']}, {cost}"


def _figure(value: float, form: str, t: Translator) -> str:
    return t.format_field(float(value), form).replace("-", "−")


def _with_cards_drawn(text: str) -> Markup:
    def draw(card: re.Match[str]) -> str:
        return f'<b class="card{" red" * (card[1] in "♦♥")}">{card[0]}\ufe0e</b>'

    return Markup(_CARD.sub(draw, str(escape(text))))


def _chart(steps: list[ReviewStep]) -> list[tuple[float, float]]:
    """Each step's place on the chart, in hundredths from the top left."""
    reach = max([_LEAST_LEAD, *(abs(step["lead"]) for step in steps)])
    heights = [
        0.5 + step["lead"] / (2 * reach) if step["chance"] is None else step["chance"]
        for step in steps
    ]
    last = max(len(steps) - 1, 1)
    return [(round(100 * n / last, 2), round(100 * (1 - y), 2)) for n, y in enumerate(heights)]
