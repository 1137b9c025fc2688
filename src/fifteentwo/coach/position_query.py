"""A position as the query of an address, or as typed into the analysis form or a command.

docs/learning.md lists the fields.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, cast
from urllib.parse import urlencode

from fifteentwo.cards import DECK, Card, Cards, codes, without
from fifteentwo.coach.typed_play import Plays, Sharing
from fifteentwo.engine.stakes import PLAIN, Stakes
from fifteentwo.errors import CribbageError, IllegalActionError, NotationError, quotable
from fifteentwo.i18n import Phrase, PluralPhrase
from fifteentwo.notation import TypedCard, TypedCards, pick_cards, read_cards, read_play, stand_in
from fifteentwo.rules import DEFAULT_VARIANT, MatchScoring, Phase, Rules, View, position
from fifteentwo.rules.legality import check_seat

# With three at the table, a list of low cards can be shared out in thousands of ways.
_MOST_ORDERS = 200
_LONGEST_MATCH = 99


class TypedPosition(NamedTuple):
    """``suited`` is false for a hand in ranks alone. ``notes`` say what was skipped or doubted."""

    view: View
    suited: bool
    notes: tuple[Phrase, ...] = ()
    stakes: Stakes = PLAIN


def can_write(rules: Rules) -> bool:
    """A query holds any variant, with its usual number of players."""
    return rules.players == Rules(variant=rules.variant).players


def write_position(view: View, stakes: Stakes = PLAIN) -> str:
    assert view.seat is not None
    assert view.dealer is not None
    rules, side = view.rules, view.rules.side_of(view.seat)
    cards = {
        "hand": sorted((*view.keep, *view.discards)),
        "thrown": list(view.discards),
        "starter": [] if view.starter is None else [view.starter],
        "play": [card for _, card in view.plays],
    }
    fields: dict[str, object] = {name: "-".join(codes(held)) for name, held in cards.items()}
    if view.phase is Phase.PLAY and not (cards["thrown"] or cards["starter"] or cards["play"]):
        fields["part"] = "play"
    if rules.players == 2:
        fields["crib"] = "mine" if view.own_crib else "theirs"
    else:
        by = "-".join(str(seat + 1) for seat, _ in view.plays)
        fields |= {"by": by, "seat": view.seat + 1, "dealer": view.dealer + 1}
    fields |= {"me": view.scores[side], "them": view.scores[1 - side]}
    if rules.target != Rules(variant=rules.variant).target:
        fields["target"] = rules.target
    if rules.variant != DEFAULT_VARIANT:
        fields["variant"] = rules.variant
    if stakes != PLAIN:
        fields["scoring"] = stakes.scoring
    if stakes.needs:
        fields["needs"] = f"{stakes.needs[side]}-{stakes.needs[1 - side]}"
    return urlencode({name: value for name, value in fields.items() if value != ""})


def read_position(fields: Mapping[str, str], language: str = "en") -> View:
    """Ranks typed without suits get stand-in suits that make no flush.

    >>> view = read_position({"hand": "5h 5c 6d 7s jc kd", "me": "95"})
    >>> write_position(view)
    'hand=5C-5H-6D-7S-JC-KD&crib=theirs&me=95&them=0'
    """
    return read_typed_position(fields, language).view


def read_typed_position(fields: Mapping[str, str], language: str) -> TypedPosition:
    text = {name: value.strip() for name, value in fields.items()}
    table = _Table.read(text)
    stakes = _stakes(text, table.rules.side_of(table.seat))
    if _is_in_play(text):
        return _in_play(text, table, language)._replace(stakes=stakes)
    typed = read_cards(text.get("hand", ""), language, count=table.rules.cards_dealt)
    return TypedPosition(table.view(typed.cards), typed.suited, stakes=stakes)


def assumptions(view: View) -> list[Phrase]:
    """What the figures of a position in the play are averaged over."""
    if view.phase is not Phase.PLAY or (view.discards and view.starter is not None):
        return []
    if view.discards:
        return [Phrase("The starter is not known, so the figures are a mean over all of them.")]
    if view.starter is not None:
        return [Phrase("Your throw is not known, so the figures are a mean over all of them.")]
    return [Phrase("Your throw and the starter are not known, so the figures are a mean.")]


class _Table(NamedTuple):
    """All of a position but its cards. The seat's own score comes first."""

    rules: Rules
    seat: int
    dealer: int
    scores: list[int]

    @classmethod
    def read(cls, text: Mapping[str, str]) -> "_Table":
        target = _score(text["target"]) if text.get("target") else None
        rules = Rules(variant=text.get("variant") or DEFAULT_VARIANT, target=target)
        seat = _seat(text.get("seat") or "1", rules) if rules.players > 2 else 0
        if rules.players > 2 and text.get("dealer"):
            dealer = _seat(text["dealer"], rules)
        else:
            dealer = seat if _own_crib(text.get("crib") or "theirs") else seat - 1
        scores = [_score(text.get(name) or "0") for name in ("me", "them")]
        return cls(rules, seat, dealer % rules.players, scores)

    def view(
        self, hand: Cards, thrown: Cards = (), starter: Card | None = None, plays: Plays = ()
    ) -> View:
        rules = self.rules
        leader = plays[0][0] if plays else self.seat
        if starter is not None and leader != rules.seats_after(self.dealer)[0]:
            if plays:
                phrase = Phrase("{card} is out of turn.", card=plays[0][1])
            else:
                phrase = Phrase("It is not your turn to lay a card in this position.")
            raise IllegalActionError("not-your-turn", phrase)
        view = position(
            hand=hand,
            dealer=self.dealer == self.seat,
            scores=self.scores,
            discards=thrown,
            starter=starter,
            plays=plays,
            target=rules.target,
            variant=rules.variant,
            seat=self.seat,
        )
        return replace(view, dealer=self.dealer)


def _is_in_play(text: Mapping[str, str]) -> bool:
    return text.get("part") == "play" or any(map(text.get, ("thrown", "starter", "play")))


def _in_play(text: Mapping[str, str], table: _Table, language: str) -> TypedPosition:
    rules = table.rules
    typed, thrown = _own_cards(text.get("hand", ""), _known(text, "thrown"), rules, language)
    hand = without(typed.cards, thrown)
    seen, starter = (*hand, *thrown), None
    if _known(text, "starter"):
        [starter] = _more_cards(text["starter"], 1, seen, typed.suited, language)
        seen += (starter,)
    read = read_play(text.get("play", ""), language)
    laid = [card if typed.suited else card._replace(suit=None) for card in read.cards]
    if len(laid) >= (most := rules.players * rules.cards_kept):
        raise NotationError("card-count", Phrase("After {n} cards the play is over.", n=most))
    by = [_seat(seat, rules) for seat in text.get("by", "").split("-")[: len(laid)] if seat]
    sharing = Sharing(rules, table.seat, table.dealer, hand, seen, by)
    view, *others = _views(table, sharing, laid, thrown, starter)
    notes = read.notes
    if others:
        notes += (_doubt(view),)
    return TypedPosition(view, typed.suited, notes)


def _known(text: Mapping[str, str], name: str) -> str:
    """Question marks are as good as nothing."""
    return text[name] if text.get(name, "").strip("?-, ") else ""


def _own_cards(hand: str, thrown: str, rules: Rules, language: str) -> tuple[TypedCards, Cards]:
    """The hand as it was typed, which may or may not include the throw; and the throw."""
    typed = read_cards(hand, language)
    if not typed.cards:
        read_cards(hand, language, count=rules.cards_kept)
    if len(typed.cards) <= rules.cards_kept:
        count = rules.cards_thrown if thrown else 0
        return typed, _more_cards(thrown, count, typed.cards, typed.suited, language)
    typed = read_cards(hand, language, count=rules.cards_dealt)
    if not thrown:
        phrase = Phrase(
            "In the play, give the cards thrown too, or a hand of only the {n} kept.",
            n=rules.cards_kept,
        )
        raise NotationError("no-throw", phrase)
    picked = pick_cards(thrown, typed.cards, language, suits_matter=False)
    if len(picked) != rules.cards_thrown:
        read_cards(thrown, language, count=rules.cards_thrown)
    return typed, picked


def _more_cards(text: str, count: int, seen: Cards, suited: bool, language: str) -> Cards:
    typed = read_cards(text, language, count=count)
    if suited and typed.suited:
        return typed.cards
    found: Cards = ()
    for card in typed.cards:
        found += (stand_in(card.rank, (*seen, *found), found),)
    return found


def _views(
    table: _Table, sharing: Sharing, laid: Sequence[TypedCard], thrown: Cards, starter: Card | None
) -> list[View]:
    """The likeliest reading that the rules pass, and one more if there is one."""
    views, refusals = list[View](), list[IllegalActionError]()
    for plays in islice(sharing.orders(laid), _MOST_ORDERS):
        cards = [card for _, card in plays]
        # The rules need some starter. The lowest card leaves the highest to explain any go.
        turned = without(DECK, (*sharing.seen, *cards))[0] if starter is None else starter
        held = without(sharing.hand, [card for seat, card in plays if seat == table.seat])
        try:
            views.append(replace(table.view(held, thrown, turned, plays), starter=starter))
        except IllegalActionError as refusal:
            refusals.append(refusal)
        if len(views) > 1:
            break
    if views:
        return views
    if refusals:
        raise refusals[0]
    phrase = PluralPhrase(
        "You hold {n} card of the {kept} kept, which does not fit the cards laid. Give every card "
        "laid in this deal, by everyone, in order.",
        "You hold {n} cards of the {kept} kept, which does not fit the cards laid. Give every card "
        "laid in this deal, by everyone, in order.",
        len(sharing.hand),
        kept=table.rules.cards_kept,
    )
    raise NotationError("card-count", phrase)


def _doubt(view: View) -> Phrase:
    if view.rules.players > 2:
        return Phrase(
            "It is not clear who laid which card, so nobody was taken to have said go early."
        )
    return Phrase(
        "It is not clear who laid which card. These were taken as yours: {cards}.",
        cards=[card for seat, card in view.plays if seat == view.seat],
    )


def _stakes(text: Mapping[str, str], side: int) -> Stakes:
    scoring = cast(MatchScoring, text.get("scoring", "").lower() or PLAIN.scoring)
    if not text.get("needs") or scoring == PLAIN.scoring:
        return Stakes(scoring)
    needs = tuple(map(_score, text["needs"].split("-", 1)))
    if max(needs) > _LONGEST_MATCH:
        phrase = Phrase("“{text}” is not a score.", text=quotable(text["needs"]))
        raise CribbageError("match-length", phrase)
    return Stakes(scoring, needs[::-1] if side else needs)


def _own_crib(text: str) -> bool:
    if text.lower() not in ("mine", "theirs"):
        phrase = Phrase("The crib is “mine” or “theirs”, not “{text}”.", text=quotable(text))
        raise CribbageError("crib", phrase)
    return text.lower() == "mine"


def _seat(text: str, rules: Rules) -> int:
    try:
        seat = int(text) - 1
    except ValueError:
        phrase = Phrase("“{text}” is not the number of a seat.", text=quotable(text))
        raise CribbageError("no-such-seat", phrase) from None
    check_seat(rules.players, seat)
    return seat


def _score(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        phrase = Phrase("“{text}” is not a score.", text=quotable(text))
        raise CribbageError("scores", phrase) from None
