"""A two-player position as the query of an address, or as typed into the analysis form.

``hand`` is the six cards dealt. In the play, ``thrown`` and ``starter`` are given too, and
``play`` is every card laid so far, in order; if the throw is not known, ``hand`` is the four kept.
``crib`` is "mine" or "theirs".
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlencode

from fifteentwo.cards import COPIES_OF_RANK, Card, Cards, codes, without
from fifteentwo.errors import CribbageError, IllegalActionError, NotationError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.notation import TypedCard, pick_cards, read_cards, read_play, stand_in
from fifteentwo.rules import Rules, View, position
from fifteentwo.rules.position import ME, OPPONENT
from fifteentwo.rules.ruleset import KEEP_SIZE

Plays = tuple[tuple[int, Card], ...]

_RULES = Rules()


class TypedPosition(NamedTuple):
    """``suited`` is false for a hand in ranks alone. ``notes`` say what was skipped or doubted."""

    view: View
    suited: bool
    notes: tuple[Phrase, ...] = ()


def write_position(view: View) -> str:
    assert view.seat is not None
    cards = {
        "hand": sorted((*view.keep, *view.discards)),
        "thrown": list(view.discards),
        "starter": [view.starter] if view.starter else [],
        "play": [card for _, card in view.plays],
    }
    fields = {
        **{name: "-".join(codes(held)) for name, held in cards.items() if held},
        "crib": "mine" if view.dealer == view.seat else "theirs",
        "me": str(view.scores[view.seat]),
        "them": str(view.scores[1 - view.seat]),
        **({} if view.rules.target == _RULES.target else {"target": str(view.rules.target)}),
    }
    return urlencode(fields)


def read_position(fields: Mapping[str, str], language: str = "en") -> View:
    """The view of seat 0. Ranks typed without suits get stand-in suits that make no flush.

    >>> view = read_position({"hand": "5h 5c 6d 7s jc kd", "me": "95"})
    >>> write_position(view)
    'hand=5C-5H-6D-7S-JC-KD&crib=theirs&me=95&them=0'
    """
    return read_typed_position(fields, language).view


def read_typed_position(fields: Mapping[str, str], language: str) -> TypedPosition:
    text = {name: fields.get(name, "").strip() for name in ("hand", "thrown", "starter", "play")}
    only_keep = (
        text["starter"]
        and not text["thrown"]
        and len(read_cards(text["hand"], language).cards) == KEEP_SIZE
    )
    typed = read_cards(text["hand"], language, count=KEEP_SIZE if only_keep else _RULES.cards_dealt)
    dealt = typed.cards
    dealer = _own_crib(fields.get("crib") or "theirs")
    scores = [_number(fields.get(name) or "0") for name in ("me", "them")]
    target = _number(fields.get("target") or str(_RULES.target))
    if not (text["thrown"] or text["starter"] or text["play"]):
        view = position(hand=dealt, dealer=dealer, scores=scores, target=target)
        return TypedPosition(view, typed.suited)
    if not (only_keep or (text["thrown"] and text["starter"])):
        phrase = Phrase(
            "A position in the play needs the starter, and either the two cards thrown or a hand "
            "of only the four kept."
        )
        raise NotationError("no-starter", phrase)
    thrown = () if only_keep else pick_cards(text["thrown"], dealt, language, suits_matter=False)
    keep = without(dealt, thrown)
    turned = read_cards(text["starter"], language, count=1)
    starter = turned.cards[0] if turned.suited else stand_in(turned.cards[0].rank, dealt)

    def view_after(plays: Plays) -> View:
        return position(
            hand=without(keep, (card for seat, card in plays if seat == ME)),
            discards=thrown,
            starter=starter,
            plays=plays,
            dealer=dealer,
            scores=scores,
            target=target,
        )

    laid = read_play(text["play"], language)
    if len(laid.cards) >= 2 * KEEP_SIZE:
        raise NotationError("card-count", Phrase("After eight cards the play is over."))
    first, *others = _orders(laid.cards, keep, (*dealt, starter))
    views = []
    for plays in (first, *others):
        with suppress(IllegalActionError):
            views.append(view_after(plays))
    if len(views) > 1:
        phrase = Phrase("It is not clear who laid which card. Give the cards their suits.")
        raise NotationError("no-suit", phrase)
    # With no order that works, the likeliest one is refused with its cause.
    view = views[0] if views else view_after(_likeliest((first, *others), dealer))
    return TypedPosition(view, typed.suited, laid.notes)


def _orders(laid: Sequence[TypedCard], keep: Cards, seen: Cards) -> Iterator[Plays]:
    """Every way in which the cards laid could be shared between the two players."""
    if not laid:
        yield ()
        return
    rank, suit, _ = laid[0]
    if suit is None:
        own = [card for card in keep if card.rank == rank][:1]
        unseen = sum(card.rank == rank for card in seen) < COPIES_OF_RANK
        cards = [*own, stand_in(rank, seen)] if unseen or not own else own
    else:
        cards = [Card(4 * rank + suit)]
    for card in cards:
        for later in _orders(laid[1:], without(keep, [card]), tuple({*seen, card})):
            yield ((ME if card in keep else OPPONENT, card), *later)


def _likeliest(orders: Sequence[Plays], dealer: bool) -> Plays:
    def out_of_turn(plays: Plays) -> list[bool]:
        return [seat != (turn + dealer) % 2 for turn, (seat, _) in enumerate(plays)]

    return min(orders, key=out_of_turn)


def _own_crib(text: str) -> bool:
    if text.lower() not in ("mine", "theirs"):
        phrase = Phrase("The crib is “mine” or “theirs”, not “{text}”.", text=quotable(text))
        raise CribbageError("crib", phrase)
    return text.lower() == "mine"


def _number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        phrase = Phrase("“{text}” is not a score.", text=quotable(text))
        raise CribbageError("scores", phrase) from None
