"""Reporting, disputing and correcting scores, and the knockout that follows from them."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from fifteentwo.errors import CribbageError, IllegalActionError
from fifteentwo.i18n import Phrase, PluralPhrase
from fifteentwo.tournament.knockout import knockout_games
from fifteentwo.tournament.night import ORGANISER, Knockout, Night, Pair, Pairing
from fifteentwo.tournament.standings import night_totals, ranked

BEST_OF = (1, 3, 5)


class GameName(NamedTuple):
    """How a request names a game. The players may come in either order."""

    round: int
    players: Sequence[int]
    game: int = 1


def find(night: Night, name: GameName) -> Pairing:
    if len(name.players) != 2 or len(set(name.players)) != 2:
        raise CribbageError("no-pairing", Phrase("A game is between two players or two pairs."))
    one, other = (night.entrant(player).name for player in name.players)
    games = [*night.rotation, *knockout_games(night)]
    theirs = [each for each in games if each.key[:2] == (name.round, frozenset(name.players))]
    if found := next((each for each in theirs if each.game == name.game), None):
        return found
    if theirs:
        phrase = Phrase("That match has no game {game} to play.", game=name.game)
    else:
        phrase = Phrase(
            "{one} and {other} do not meet in round {round}.",
            one=one,
            other=other,
            round=name.round,
        )
    raise CribbageError("no-pairing", phrase)


def report(night: Night, name: GameName, scores: Sequence[int] | None, by: int) -> Night:
    """The same score again changes nothing. Only the organiser can change one, or clear it."""
    pairing = find(night, name)
    checked = None if scores is None else _checked(night, scores)
    if checked and name.players[0] != pairing.players[0]:
        checked = (checked[1], checked[0])
    if by != ORGANISER and pairing.scores and checked != pairing.scores:
        one, other = (night.entrant(player).name for player in pairing.players)
        phrase = Phrase(
            "This game already has a score: {one} {first}, {other} {second}. If it is wrong, "
            "dispute it, and the organiser will correct it.",
            one=one,
            first=pairing.scores[0],
            other=other,
            second=pairing.scores[1],
        )
        raise IllegalActionError("reported", phrase)
    if checked == pairing.scores and not (by == ORGANISER and pairing.disputer):
        return night
    return with_score(night, pairing, checked, by if checked else None)


def with_score(night: Night, pairing: Pairing, scores: Pair | None, by: int | None) -> Night:
    """An online table is forgotten, so that its result can never replace a correction."""
    scored = pairing._replace(scores=scores, reporter=by, disputer=None, online=None)
    return within_bracket(night.with_pairing(scored))


def dispute(night: Night, name: GameName, by: int, disputed: bool) -> Night:
    pairing = find(night, name)
    if not pairing.scores:
        raise IllegalActionError("no-score", Phrase("That game has no score yet."))
    if disputed:
        return night.with_pairing(pairing._replace(disputer=pairing.disputer or by))
    if pairing.disputer not in (None, by):
        phrase = Phrase("Only whoever disputed a score, or the organiser, can end the dispute.")
        raise IllegalActionError("disputed", phrase)
    return night.with_pairing(pairing._replace(disputer=None))


def usual_knockout_size(night: Night) -> int:
    return max(2, ceil(len(night.present) / 4))


def start_knockout(night: Night, size: int | None, best_of: int) -> Night:
    size = usual_knockout_size(night) if size is None else size
    if night.knockout:
        if (len(night.knockout.seeds), night.knockout.best_of) == (size, best_of):
            return night
        raise IllegalActionError("knockout", Phrase("The knockout has been drawn already."))
    if best_of not in BEST_OF:
        raise CribbageError("knockout", Phrase("A knockout match is the best of 1, 3 or 5 games."))
    if not 2 <= size <= len(night.present):
        phrase = Phrase("From 2 to {most} can go on to the knockout.", most=len(night.present))
        raise CribbageError("knockout", phrase)
    if unsettled := sum(not each.scores or bool(each.disputer) for each in night.rotation):
        phrase = PluralPhrase(
            "{n} game has no score or is disputed. Settle it before the knockout.",
            "{n} games have no score or are disputed. Settle them before the knockout.",
            unsettled,
        )
        raise IllegalActionError("unsettled", phrase)
    order = [player for _, player in ranked(night_totals(night)) if player in night.present]
    return replace(night, knockout=Knockout(tuple(order[:size]), best_of))


def cancel_knockout(night: Night) -> Night:
    return replace(night, knockout=None, pairings=tuple(night.rotation))


def within_bracket(night: Night) -> Night:
    """Drops the knockout games that are no longer to be played, unless one has a score."""
    due = {each.key for each in knockout_games(night)}
    gone = [each for each in night.pairings if each.round > night.rounds and each.key not in due]
    if any(each.scores for each in gone):
        phrase = Phrase("A later game of the knockout depends on this. Clear its score first.")
        raise IllegalActionError("later-game", phrase)
    return replace(night, pairings=tuple(each for each in night.pairings if each not in gone))


def _checked(night: Night, scores: Sequence[int]) -> Pair:
    target = night.target
    if len(scores) != 2:
        phrase = Phrase("Give two scores, one for each side.")
    elif min(scores) < 0:
        phrase = Phrase("A score cannot be below 0.")
    elif min(scores) >= target:
        phrase = Phrase(
            "Only one side can reach {target}: the game ends as soon as it does.", target=target
        )
    elif max(scores) > target:
        phrase = Phrase(
            "The game ends at {target}, and points beyond it do not count. Write {target}.",
            target=target,
        )
    elif max(scores) < target:
        phrase = Phrase("Nobody has reached {target}, so that game is not over.", target=target)
    else:
        return scores[0], scores[1]
    raise CribbageError("impossible-score", phrase)
