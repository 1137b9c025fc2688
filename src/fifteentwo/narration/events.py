"""One sentence for each event, addressed to the seat that reads it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from fifteentwo.cards import Card, Cards, without
from fifteentwo.frozen import quick_init
from fifteentwo.i18n import Phrase, PluralPhrase, Translator
from fifteentwo.narration.calls import Call, as_sentence, call_play, count_aloud, spoken
from fifteentwo.narration.names import side_name
from fifteentwo.narration.near_misses import find_near_misses, round_the_corner
from fifteentwo.narration.words import as_known, number_name
from fifteentwo.rules import (
    CardsCut,
    Claimed,
    CountEnded,
    Dealt,
    Discarded,
    Event,
    GameEnded,
    Laid,
    MugginsPassed,
    Pegged,
    SaidGo,
    Shown,
    StarterTurned,
)
from fifteentwo.scoring import Items

_WHY_PEGGED = {
    "heels": Phrase("A jack as starter gives the dealer 2."),
    "for-last": Phrase("Once a game, this makes up for the other player having the first crib."),
}


@quick_init
@dataclass(frozen=True, slots=True)
class EventText:
    """``text`` is the whole of it, for a log; ``calls`` is what is said aloud, step by step."""

    text: str
    calls: tuple[Call, ...] = ()
    notes: tuple[str, ...] = ()


def narrate(
    event: Event,
    names: Sequence[str],
    t: Translator,
    *,
    seat: int | None = None,
    suited: bool = True,
) -> EventText:
    """``names`` go by seat, and ``seat`` is called "you". No sentence names a hidden card.

    ``suited`` is false in a deal whose suits are stand-ins, and then none is named.
    """
    return _Narrator(names, as_known(t, suited), seat, suited).narrate(event)


# The same for everyone at a table who reads that language.
@lru_cache(maxsize=64)
def _count(hand: Cards, starter: Card, items: Items, t: Translator, suited: bool) -> EventText:
    calls = count_aloud(items, t)
    is_stated = any(item.kind == "stated" for item in items)
    misses = [] if is_stated else find_near_misses(hand, starter, items, t)
    notes = tuple(miss.text for miss in misses if suited or miss.kind == "run")
    return EventText(as_sentence(calls), calls, notes)


@quick_init
@dataclass(frozen=True, slots=True)
class _Narrator:
    names: Sequence[str]
    t: Translator
    reader: int | None
    suited: bool

    def narrate(self, event: Event) -> EventText:
        match event:
            case Laid():
                return self._laid(event)
            case Pegged():
                return self._pegged(event)
            case Shown():
                return self._shown(event)
            case Claimed():
                return self._claimed(event)
            case SaidGo(seat):
                text = self._for_seat(
                    seat,
                    Phrase("You cannot lay a card without passing 31: go."),
                    Phrase("{name} cannot lay a card without passing 31: go."),
                )
                return EventText(text, (Call(self.t("go"), (), 0),))
            case GameEnded():
                return EventText(" ".join(self._ending(event)))
        return EventText(self._without_calls(event))

    def _for_seat(self, seat: int, you: Phrase, other: Phrase, /, **values: object) -> str:
        return self.t(you if seat == self.reader else other, name=self.names[seat], **values)

    def _without_calls(self, event: Event) -> str:
        match event:
            case CardsCut():
                return self._cut(event)
            case Dealt(deal, dealer):
                you = Phrase("Deal {deal}. You deal, so the crib is yours.")
                other = Phrase("Deal {deal}. {name} deals and has the crib.")
                return self._for_seat(dealer, you, other, deal=deal)
            case Discarded(seat, cards):
                you = Phrase("You throw {cards} to the crib.")
                if None in cards:
                    you = Phrase("You throw to the crib.")
                other = Phrase("{name} throws to the crib.")
                return self._for_seat(seat, you, other, cards=self.t.join(filter(None, cards)))
            case StarterTurned(card):
                return self.t("The starter is {card}.", card=card)
            case CountEnded(leader) if leader is not None:
                you = Phrase("The count starts again, and you lead.")
                return self._for_seat(
                    leader, you, Phrase("The count starts again, and {name} leads.")
                )
            case MugginsPassed(seat):
                you = Phrase("You do not call muggins.")
                return self._for_seat(seat, you, Phrase("{name} does not call muggins."))
        return ""

    def _cut(self, event: CardsCut) -> str:
        you, other = Phrase("You cut {card}."), Phrase("{name} cuts {card}.")
        cuts = [self._for_seat(seat, you, other, card=card) for seat, card in event.cuts]
        if event.dealer is None:
            return " ".join([*cuts, self.t("The lowest cards tie, so they are cut again.")])
        you = Phrase("The lowest card deals: that is you.")
        other = Phrase("The lowest card deals: that is {name}.")
        return " ".join([*cuts, self._for_seat(event.dealer, you, other)])

    def _laid(self, event: Laid) -> EventText:
        calls = call_play(event.pile, event.items or (), self.t)
        you, other = Phrase("You lay {card}: {calls}."), Phrase("{name} lays {card}: {calls}.")
        text = self._for_seat(event.seat, you, other, card=event.card, calls=spoken(calls))
        notes = round_the_corner(event.pile[-3:], self.t) if event.items is not None else ()
        if event.again == "go":
            you = Phrase("After a go you play on alone, for as long as you can.")
            other = Phrase("After a go {name} plays on alone, for as long as a card fits.")
        elif event.again == "out":
            you = Phrase("Nobody else has cards left, so you play on alone.")
            other = Phrase("Nobody else has cards left, so {name} plays on alone.")
        else:
            return EventText(text, calls, notes)
        return EventText(text, calls, (self._for_seat(event.seat, you, other), *notes))

    def _shown(self, event: Shown) -> EventText:
        if event.crib:
            you = Phrase("Your crib is {cards}, with the starter {starter}.")
            other = Phrase("{name}'s crib is {cards}, with the starter {starter}.")
        else:
            you = Phrase("Your hand is {cards}, with the starter {starter}.")
            other = Phrase("{name}'s hand is {cards}, with the starter {starter}.")
        cards = (*without(event.cards, event.unknown), *"?" * len(event.unknown))
        text = self._for_seat(event.seat, you, other, cards=cards, starter=event.starter)
        if event.items is None:
            return EventText(text)
        return self._counted(text, event.cards, event.starter, event.items)

    def _counted(self, opening: str, hand: Cards, starter: Card, items: Items) -> EventText:
        count = _count(hand, starter, items, self.t, self.suited)
        return EventText(f"{opening} {count.text}", count.calls, count.notes)

    def _claimed(self, event: Claimed) -> EventText:
        worth = event.actual
        if event.claimed == worth:
            you = Phrase("You claim {claimed}, which is right.")
            other = Phrase("{name} claims {claimed}, which is right.")
        else:
            you = Phrase("You claim {claimed}, but the true count is {worth}.")
            other = Phrase("{name} claims {claimed}, but the true count is {worth}.")
        text = self._for_seat(event.seat, you, other, claimed=event.claimed, worth=worth)
        if event.source != "play":
            return self._counted(text, event.cards[:-1], event.cards[-1], event.items)
        if not event.items:
            return EventText(text, (), round_the_corner(event.cards[-3:], self.t))
        calls = call_play(event.cards, event.items, self.t)
        return EventText(f"{text} {as_sentence(calls)}", calls)

    def _pegged(self, event: Pegged) -> EventText:
        board, t = event.board, self.t
        text = self._for_seat(
            event.seat,
            Phrase("You peg {points}, to {score}."),
            Phrase("{name} pegs {points}, to {score}."),
            points=event.points,
            score=board.scores[board.rules.side_of(event.seat)],
        )
        if event.source == "muggins":
            call = Call(t("muggins for {n}", n=number_name(event.points, t)), (), event.points)
        elif event.source == "for-last":
            call = Call(t("{n} for last", n=number_name(event.points, t)), (), event.points)
        elif event.source in ("go", "heels"):
            [item] = event.items
            words = {
                "go": t("one for the go"),
                "last-card": t("one for last card"),
                "heels": t("two for his heels"),
            }
            call = Call(words[item.kind], item.cards, event.points)
        else:
            return EventText(text)
        notes = (t(_WHY_PEGGED[event.source]),) if event.source in _WHY_PEGGED else ()
        return EventText(f"{as_sentence([call])} {text}", (call,), notes)

    def _ending(self, event: GameEnded) -> list[str]:
        t, rules, said = self.t, event.rules, []
        own = None if self.reader is None else rules.side_of(self.reader)
        if event.resigned is not None and event.timed_out:
            you, other = Phrase("You run out of time."), Phrase("{name} runs out of time.")
            said.append(self._for_seat(event.resigned, you, other))
        elif event.resigned is not None:
            said.append(
                self._for_seat(event.resigned, Phrase("You resign."), Phrase("{name} resigns."))
            )
        elif rules.finisher_loses:
            loser = next(s for s, end in enumerate(rules.targets) if event.scores[s] == end)
            you = Phrase("You have reached {target}, and in this game that loses.")
            other = Phrase("{name} has reached {target}, and in this game that loses.")
            seat = rules.seats_of(loser)[0]
            said.append(self._for_seat(seat, you, other, target=rules.targets[loser]))
        others = (score for side, score in enumerate(event.scores) if side != event.winner)
        score = "–".join(map(str, (event.scores[event.winner], *sorted(others, reverse=True))))
        winners = [self.names[seat] for seat in rules.seats_of(event.winner)]
        if own == event.winner:
            said.append(t("You win, {score}.", score=score))
        else:
            wins = PluralPhrase("{name} wins, {score}.", "{name} win, {score}.", len(winners))
            said.append(t(wins, name=t.join(winners), score=score))
        for side, depth in enumerate(event.skunks):
            if depth:
                skunk = t("a skunk") if depth == 1 else t("a double skunk")
                name = side_name(side, rules, self.names, t)
                if own == side:
                    said.append(t("That is {skunk} against you.", skunk=skunk))
                else:
                    said.append(t("That is {skunk} against {name}.", skunk=skunk, name=name))
        return said
