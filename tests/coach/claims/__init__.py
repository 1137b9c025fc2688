"""A check for every sentence that the coach can say, of what it tells someone who reads it.

The sentences are taken in English from the JSON that the page is sent.
"""

import re

from fifteentwo import Card, Discard, Play, Record, score_hand
from fifteentwo.coach import advise, review
from fifteentwo.coach.presenting import present
from fifteentwo.coach.report import judgement
from fifteentwo.coach.to_json import advice_json, verdict_json
from fifteentwo.i18n import translator
from fifteentwo.narration import near_misses
from tests.coach.claims import board, discard, play  # noqa: F401
from tests.coach.claims.position import Position
from tests.coach.claims.reading import match, read_field
from tests.coach.claims.story import NAMES, Played, Show

_T = translator("en")


def said_of_position(engine, view):
    """Each sentence of the advice on every option, with what its check needs to know."""
    advice = advise(engine, view)
    sent, at = advice_json(advice, _T), Position(engine, view)
    for sentence in (*sent["reasons"], *re.split(r"(?<=\.) ", sent["board_advice"]["text"])):
        yield at, sentence
    for option in sent["options"][1:]:
        at = Position(engine, view, [*map(Card, option["cards"])], not option["as_good"])
        yield from ((at, sentence) for sentence in option["reasons"])
        if at.is_error and option is sent["options"][-1]:
            yield at, judgement(verdict_json(advice.verdict(at.chosen), _T, explained=False), _T)


def said_of_choices(engine, game):
    for before, move, _ in game.steps():
        if isinstance(move, Discard | Play):
            yield from said_of_position(engine, before.view(move.seat))


def said_in_review(engine, game, you):
    """Each sentence that the review adds to the narration and the verdicts."""
    sent = present(review(engine, Record(game)), NAMES[: game.rules.players], _T, you)
    whole = Played(engine, game, you)
    yield from ((whole, sentence) for sentence in sent["summary"])
    if game.winner is None:
        yield whole, sent["result"]
    for summary in sent["deals"]:
        deal = Played(engine, game, you, summary["number"])
        steps = [step for step in sent["steps"] if step["deal"] == summary["number"]]
        discards = [step["text"] for step in steps if step["kind"] == "discard"]
        for sentence in filter(None, (*steps[0]["story"], *discards, summary["summary"])):
            yield deal, sentence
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
