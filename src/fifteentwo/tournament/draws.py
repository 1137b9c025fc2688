"""The rotation: drawing it, and drawing what is left of it again when people come and go."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random

from fifteentwo.errors import CribbageError, IllegalActionError
from fifteentwo.i18n import Phrase, PluralPhrase, Translator
from fifteentwo.tournament import matching
from fifteentwo.tournament.matching import BYE, Draw
from fifteentwo.tournament.names import MOST_ENTRANTS, check_distinct, read_entrant
from fifteentwo.tournament.night import Bye, Entrant, Night, Pair, Pairing

MOST_ROUNDS = 50
_NAMES_IN_A_NOTE = 8


def first_draw(night: Night) -> Night:
    _check_rounds(night.rounds)
    return _with_draw(night, [], [], matching.circle(night.present, night.rounds))


def next_round(night: Night) -> int:
    """The first round that, as far as the scores tell, has not begun."""
    begun = {each.round for each in night.rotation if each.scores or each.online}
    first = night.current_round or night.rounds + 1
    return next(number for number in count(first) if number not in begun)


def add_player(night: Night, name: str, from_round: int | None) -> Night:
    _check_no_knockout(night)
    if len(night.entrants) >= MOST_ENTRANTS:
        phrase = Phrase("A night can have up to {most} players or pairs.", most=MOST_ENTRANTS)
        raise CribbageError("players", phrase)
    first = _first_to_play(night, from_round)
    late = Entrant.unclaimed(read_entrant(name, night.pairs))._replace(first_round=first)
    check_distinct([each.people for each in (*night.entrants, late)])
    return _redraw(replace(night, entrants=(*night.entrants, late)), first)


def set_left(night: Night, player: int, left: bool, from_round: int | None) -> Night:
    """A leaver keeps the scores that they have, and any game before ``from_round``."""
    entrant = night.entrant(player)
    if entrant.left == left:
        return night
    first = next_round(night)
    if from_round is not None and not night.knockout:
        first = _first_to_play(night, from_round)
    elif left:
        unplayed = (each for each in night.rotation if player in each.players and not each.scores)
        first = min([first, *(each.round for each in unplayed)])
    if entrant.last_round is not None and first > entrant.last_round + 1:
        entrant = entrant._replace(first_round=first)
    changed = night.with_entrant(player, entrant._replace(last_round=first - 1 if left else None))
    if night.knockout:
        return changed
    if len(changed.present) < 2:
        raise IllegalActionError("players", Phrase("At least two must stay to play."))
    return _redraw(changed, first)


def set_rounds(night: Night, rounds: int) -> Night:
    _check_rounds(rounds)
    if rounds == night.rounds:
        return night
    _check_no_knockout(night)
    last_played = max((each.round for each in night.rotation if each.scores), default=0)
    if rounds < last_played:
        phrase = Phrase("Round {round} has a score, so it cannot be dropped.", round=last_played)
        raise IllegalActionError("rounds", phrase)
    changed = replace(
        night,
        rounds=rounds,
        pairings=tuple(each for each in night.pairings if each.round <= rounds),
        byes=tuple(each for each in night.byes if each.round <= rounds),
    )
    if rounds < night.rounds:
        return changed
    # The next round may be under way, with no score yet.
    return _redraw(changed, min(next_round(night), night.rounds) + 1)


def notes(night: Night, t: Translator) -> Iterator[str]:
    """What is uneven in the rotation, for the organiser to hear before agreeing to it."""
    present = night.present
    byes = Counter(each.player for each in night.byes)
    fewest = min(byes[player] for player in present) if present else 0
    if extra := [night.entrant(player).name for player in present if byes[player] > fewest]:
        if len(extra) > _NAMES_IN_A_NOTE:
            extra[_NAMES_IN_A_NOTE - 1 :] = [t("{n} others", n=len(extra) - _NAMES_IN_A_NOTE + 1)]
        yield t(
            "The byes fall unevenly, and a bye scores no points. These sit out more often than "
            "the rest: {names}.",
            names=t.join(extra),
        )
        if len(present) % 2 and len(present) == len(night.entrants) <= MOST_ROUNDS:
            evened = first_draw(replace(night, pairings=(), byes=()))
            if evened.byes == night.byes:
                yield t("With {n} rounds, everyone would sit out once.", n=len(present))
    if repeats := _repeats(night, night.rounds):
        yield t(
            PluralPhrase(
                "In {n} game, the opponents meet again.",
                "In {n} games, the opponents meet again.",
                repeats,
            )
        )


def _redraw(night: Night, first: int) -> Night:
    """Rounds that have begun keep their games. So does the next, unless that costs a repeat."""
    rng, begun_before = Random(len(night.pairings)), next_round(night)
    drawn = _redraw_keeping(night, first, max(begun_before, first + 1), rng)
    if begun_before <= first and any(_faults(drawn)):
        return min(drawn, _redraw_keeping(night, first, first, rng), key=_faults)
    return drawn


def _redraw_keeping(night: Night, first: int, kept_before: int, rng: Random) -> Night:
    def stays(pairing: Pairing) -> bool:
        if pairing.round < first or pairing.scores:
            return True
        is_fixed = pairing.round < kept_before or pairing.online is not None
        return is_fixed and all(night.entrant(n).plays_in(pairing.round) for n in pairing.players)

    kept = list(filter(stays, night.pairings))
    byes = [each for each in night.byes if each.round < first]
    busy = {(each.round, player) for each in kept for player in each.players}
    free = {
        number: [
            player
            for player, entrant in enumerate(night.entrants, 1)
            if entrant.plays_in(number) and (number, player) not in busy
        ]
        for number in range(first, night.rounds + 1)
    }
    liked: Draw = {}
    for number, pair in _games(night.pairings, night.byes):
        liked.setdefault(number, []).append(pair)
    settled = [pair for _, pair in _games(kept, byes)]
    return _with_draw(night, kept, byes, matching.complete(free, settled, liked, rng))


def _games(
    pairings: tuple[Pairing, ...] | list[Pairing], byes: tuple[Bye, ...] | list[Bye]
) -> list[tuple[int, Pair]]:
    played = [(each.round, each.players) for each in pairings]
    return played + [(each.round, (BYE, each.player)) for each in byes]


def _with_draw(night: Night, kept: list[Pairing], byes: list[Bye], draw: Draw) -> Night:
    """A game that was in the draw already stays at its table."""
    known = {(each.round, each.players): each for each in night.pairings}
    pairings, byes = list(kept), list(byes)
    for number, games in draw.items():
        pairings += [known[number, pair] for pair in games if (number, pair) in known]
        taken = {each.table for each in pairings if each.round == number}
        for pair in games:
            if pair[0] == BYE:
                byes.append(Bye(number, pair[1]))
            elif (number, pair) not in known:
                table = next(table for table in count(1) if table not in taken)
                taken.add(table)
                pairings.append(Pairing(number, pair, table))
    return replace(night.with_pairings(pairings), byes=tuple(sorted(byes)))


def _faults(night: Night) -> tuple[int, ...]:
    """The byes that come out of turn, and then the repeats up to each round."""
    byes, early = Counter[int](), 0
    for _, player in night.byes:
        early += byes[player] > min(byes[other] for other in night.present)
        byes[player] += 1
    return early, *(_repeats(night, last) for last in range(1, night.rounds + 1))


def _repeats(night: Night, last_round: int) -> int:
    games = [each.players for each in night.pairings if each.round <= last_round]
    return len(games) - len(set(games))


def _first_to_play(night: Night, from_round: int | None) -> int:
    first = next_round(night) if from_round is None else from_round
    if night.current_round is None or (from_round is None and first > night.rounds):
        phrase = Phrase("Every round has begun. Add a round first.")
        raise IllegalActionError("rounds", phrase)
    if not night.current_round <= first <= night.rounds:
        phrase = Phrase(
            "Choose a round from {first} to {last}.", first=night.current_round, last=night.rounds
        )
        raise CribbageError("round", phrase)
    return first


def _check_rounds(rounds: int) -> None:
    if not 1 <= rounds <= MOST_ROUNDS:
        phrase = Phrase("A night has from 1 to {most} rounds.", most=MOST_ROUNDS)
        raise CribbageError("rounds", phrase)


def _check_no_knockout(night: Night) -> None:
    if night.knockout:
        phrase = Phrase("The knockout has been drawn, so the rotation can no longer change.")
        raise IllegalActionError("knockout", phrase)
