"""A check for every sentence that the coach can say, of what it tells someone who reads it.

The sentences are taken in English from the JSON that the page is sent.
"""

import re

from fifteentwo import Card, Record, score_hand
from fifteentwo.coach import advise, review
from fifteentwo.coach.presenting import present
from fifteentwo.coach.report import judgement
from fifteentwo.coach.to_json import advice_json, verdict_json
from fifteentwo.engine.stakes import PLAIN
from fifteentwo.i18n import translator
from fifteentwo.narration import near_misses
from tests.coach.claims import board, discard, lowball, overview, play, rivals, skunks  # noqa: F401
from tests.coach.claims.briefs import Glance
from tests.coach.claims.played import NAMES, Played
from tests.coach.claims.position import Position, moved
from tests.coach.claims.reading import match, read_field
from tests.coach.claims.story import Show

_T = translator("en")


def sentences(*texts):
    return [sentence for text in texts if text for sentence in re.split(r"(?<=\.) ", text)]


def said_of_position(engine, view, stakes=PLAIN):
    """Each sentence of the advice on every option, with what its check needs to know."""
    advice = advise(engine, view, stakes)
    sent, at = advice_json(advice, _T), Position(engine, view, stakes)
    at.banner = sent["board_advice"]["text"]
    for sentence in (*sent["reasons"], *sentences(at.banner)):
        yield at, sentence
    yield Glance(engine, view, stakes, sent["reasons"]), sent["brief"]
    for option in sent["options"][1:]:
        at = Position(engine, view, stakes, [*map(Card, option["cards"])], not option["as_good"])
        at.banner = sent["board_advice"]["text"]
        yield from ((at, sentence) for sentence in option["reasons"])
        glance = Glance(engine, view, stakes, option["reasons"], moved(at.chosen), at.is_error)
        yield glance, _T(advice.verdict(at.chosen).brief)
        if at.is_error and option is sent["options"][-1]:
            yield at, judgement(verdict_json(advice.verdict(at.chosen), _T, explained=False), _T)


def said_in_review(engine, game, seat, you=None):
    """Each sentence that the review of a seat adds to the narration and the verdicts."""
    you = seat if you is None else you
    sent = present(review(engine, Record(game)), NAMES[: game.rules.players], _T, seat, you)
    whole = Played(engine, game, seat, you)
    yield from ((whole, sentence) for sentence in sent["summary"])
    if game.winner is None:
        yield whole, sent["result"]
    for told in sent["deals"]:
        deal = Played(engine, game, seat, you, told["number"])
        steps = [step for step in sent["steps"] if step["deal"] == told["number"]]
        texts = [*steps[0]["story"], told["summary"], *(step["move"] for step in steps)]
        texts += [line["text"] for line in told["lines"]]
        texts += [turn["text"] for turn in sent["turning_points"] if turn["deal"] == told["number"]]
        yield from ((deal, sentence) for sentence in sentences(*texts))
        for index, step in enumerate(step for step in steps if step["kind"] == "show"):
            yield from _said_of_show(Show(deal, index), step["story"])


def _said_of_show(at, story):
    shown = at.shown
    items = score_hand(shown.cards, shown.starter, crib=shown.crib)
    for sentence in story:
        if sentence not in near_misses(shown.cards, shown.starter, items, _T):
            if thrown := match(sentence)[1].get("thrown"):
                at.named = read_field(thrown)
            yield at, sentence
