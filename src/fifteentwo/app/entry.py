"""Last night's game: taps in, and out come the next question, the deals so far and a record."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeVar, cast

from fifteentwo.coach.limits import MAX_REVIEWED_DEALS
from fifteentwo.engine import Stakes
from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase, Translator
from fifteentwo.narration import narrate, seat_names
from fifteentwo.notation import read_scores
from fifteentwo.protocol import entry as protocol
from fifteentwo.records import Record, write_record
from fifteentwo.rules import DEFAULT_VARIANT, Game, MatchScoring, Rules
from fifteentwo.school.entry_deal import GO, ME, NEXT, UNSEEN, EnteredDeal, Group, Question
from fifteentwo.table.names import clean_name

T = TypeVar("T")

MOST_TAPS = 40

_WORDS = {UNSEEN: Phrase("Not seen"), GO: Phrase("Go"), NEXT: Phrase("Next deal")}
_GROUPS: dict[Group, Phrase] = {
    "kept": Phrase("You kept"),
    "thrown": Phrase("You threw"),
    "starter": Phrase("Starter"),
    "their_kept": Phrase("They kept"),
    "their_thrown": Phrase("They threw"),
    "from_deck": Phrase("From the deck"),
}


def entry_json(sent: Mapping[str, Any], t: Translator) -> protocol.Entry:
    """It asks about the first deal that is not complete. Those after that one wait their turn."""
    start = _start(sent)
    deals = list(_entered(start, _taps(sent)))
    last = deals[-1]
    headers = _headers(sent, t)
    game = _to_review(last)
    ending = last.end and last.end.ending
    names = seat_names([headers["Player1"], headers["Player2"]], t)
    full = None if last.question else t("At most {n} deals can be entered.", n=MAX_REVIEWED_DEALS)
    return {
        "deals": [_deal_json(deal, t) for deal in deals],
        "accepted": last.accepted,
        "suited": last.suited,
        "question": _question_json(last.question, t) if last.question else None,
        "result": narrate(ending, names, t, seat=ME).text if ending else full,
        "record": write_record(Record(game, headers)) if game.deal else None,
    }


def _entered(start: Game, deals: list[tuple[str, ...]]) -> Iterator[EnteredDeal]:
    for taps in [*deals, ()][:MAX_REVIEWED_DEALS]:
        yield (deal := _enter(start, taps))
        if deal.question or deal.end is None or deal.end.winner is not None:
            return
        start = deal.end


# Every tap sends the whole game again, and only its last deal has changed.
@lru_cache(maxsize=256)
def _enter(start: Game, taps: tuple[str, ...]) -> EnteredDeal:
    deal = EnteredDeal(start, taps)
    deal.enter()
    return deal


def _to_review(deal: EnteredDeal) -> Game:
    """An unfinished deal is given up to the throw, which needs nothing that is still unknown."""
    return deal.end or deal.thrown or deal.start


def _so_far(deal: EnteredDeal) -> Game:
    return deal.end or deal.sure or deal.start


def _field(sent: Mapping[str, Any], name: str, kind: type[T], usual: T) -> T:
    value = sent.get(name)
    if value is None or type(value) is kind:
        return usual if value is None else value
    raise _malformed(name)


def _malformed(name: str) -> CribbageError:
    return CribbageError("entry", Phrase("The entry’s “{name}” cannot be read.", name=name))


def _start(sent: Mapping[str, Any]) -> Game:
    variant = _field(sent, "variant", str, DEFAULT_VARIANT)
    rules = Rules(variant=variant, players=2, target=_field(sent, "target", int, 0) or None)
    typed = _field(sent, "scores", str, "").strip()
    scores = read_scores(typed).scores if typed else None
    return Game.new(rules, dealer=_field(sent, "dealer", int, 1) - 1, scores=scores)


def _taps(sent: Mapping[str, Any]) -> list[tuple[str, ...]]:
    deals = _field(sent, "deals", list, [])
    if not all(isinstance(taps, list) and all(isinstance(t, str) for t in taps) for taps in deals):
        raise _malformed("deals")
    return [tuple(tap[:8] for tap in taps[:MOST_TAPS]) for taps in deals[:MAX_REVIEWED_DEALS]]


def _headers(sent: Mapping[str, Any], t: Translator) -> dict[str, str]:
    name = clean_name(_field(sent, "opponent", str, ""))
    stakes = Stakes(cast(MatchScoring, _field(sent, "scoring", str, "plain")))
    headers = {"Player1": t("Me"), "Player2": name or t("Opponent")}
    return headers | ({"MatchScoring": stakes.scoring} if stakes.skunk_counts(ME) else {})


def _question_json(question: Question, t: Translator) -> protocol.EntryQuestion:
    return {
        "text": t(question.text),
        "pad": question.pad,
        "keys": list(question.keys),
        "words": [{"key": word, "label": t(_WORDS[word])} for word in question.words],
    }


def _deal_json(deal: EnteredDeal, t: Translator) -> protocol.EntryDeal:
    game = _so_far(deal)
    return {
        "own_crib": deal.start.dealer == ME,
        "groups": [
            {"label": t(_GROUPS[name]), "cards": [deal.key(card) for card in cards]}
            for name, cards in deal.cards.items()
            if cards and (name != "their_kept" or deal.count is None)
        ],
        "plays": [{"own": seat == ME, "card": deal.key(card)} for seat, card in deal.plays],
        "count": deal.count,
        "scores": list(game.scores),
        "complete": deal.end is not None,
    }
