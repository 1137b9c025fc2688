"""Own counting in a record. A claim is written down only if it was wrong, or not yet made."""

import re
from collections.abc import Callable, Iterator

from fifteentwo.cards import RANKS, without
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.notation import read_cards
from fifteentwo.records.lines import RecordLine
from fifteentwo.records.text import on_line, refusal
from fifteentwo.rules import Action, Claim, Game, Muggins, Phase
from fifteentwo.scoring import total

UNDECIDED = "?"

# Applies an action to the game that is being read, and returns the game after it.
Apply = Callable[[Action], Game]

_CLAIM = re.compile(r"(\d{1,3}|\?)(?:[\s,;]*muggins\s*(?:by\s*)?(\d|\?))?", re.IGNORECASE)


def subjects(game: Game) -> list[str]:
    """The ways in which a Claim line may name what is being counted. The first is written."""
    counted = game.counting
    assert counted is not None
    if counted.source != "play":
        return ["crib" if counted.source == "crib" else f"hand {counted.seat + 1}"]
    card = counted.cards[-1]
    keeps = (without(game.keep(seat), game.unknown) for seat in range(game.rules.players))
    kept = [other.rank for keep in keeps for other in keep]
    by_code = [str(card)] if game.suited else []
    by_rank = [RANKS[card.rank]] if kept.count(card.rank) == 1 else []
    return [*by_code, *by_rank, f"card {len(game.plays)}"]


class Claims:
    """The Claim lines of one deal, applied as the game reaches them."""

    def __init__(self, lines: list[RecordLine]) -> None:
        self._waiting: dict[str, RecordLine] = {}
        for line in lines:
            with on_line(line.number):
                if self._waiting.setdefault(_subject(line.subject), line) is not line:
                    raise CribbageError("claim", Phrase("These points were claimed already."))

    def settle(self, game: Game, apply: Apply) -> None:
        """Makes every claim that is due, up to the first that is undecided."""
        while game.phase is Phase.CLAIM:
            assert game.counting is not None
            named = [name for name in subjects(game) if name in self._waiting]
            if not named:
                game = apply(Claim(game.counting.seat, total(game.counting.items)))
                continue
            line = self._waiting.pop(named[0])
            with on_line(line.number):
                game, decided = _apply_claim(game, line.rest, apply)
            if not decided:
                break

    def require_all_used(self) -> None:
        if line := next(iter(self._waiting.values()), None):
            phrase = Phrase(
                "Nothing was there to claim. Claims need the header {example}, and a card or "
                "hand that was counted in this deal. Name a card by its place in the play, as in "
                "“{by_place}”, if its rank alone is not enough.",
                example='[Counting "own"]',
                by_place="Claim card 3",
            )
            raise refusal(line.number, "claim", phrase)


def _subject(text: str) -> str:
    words = re.sub("^(hand|card)", r"\1 ", text.lower()).split()
    if words[:1] in (["hand"], ["crib"], ["card"]):
        return " ".join(words)
    typed = read_cards(text, count=1)
    return typed.codes(typed.cards)[0]


def _apply_claim(game: Game, text: str, apply: Apply) -> tuple[Game, bool]:
    found = _CLAIM.fullmatch(text)
    if not found:
        phrase = Phrase(
            "“{text}” is not a claim. One looks like this: {example}",
            text=quotable(text),
            example="Claim hand 1: 6 muggins 2",
        )
        raise CribbageError("claim", phrase)
    points, caller = found.groups()
    if points == UNDECIDED:
        return game, False
    game = apply(Claim(game.waiting_for[0], int(points)))
    if caller == UNDECIDED:
        return game, game.phase is not Phase.MUGGINS
    if caller and game.phase not in (Phase.MUGGINS, Phase.OVER):
        raise CribbageError("claim", Phrase("Muggins could not be called on this claim."))
    for call in _calls(game, caller):
        game = apply(call)
    return game, True


def _calls(game: Game, caller: str | None) -> Iterator[Muggins]:
    if game.phase is Phase.MUGGINS and caller:
        yield Muggins(int(caller) - 1)
    elif game.phase is Phase.MUGGINS:
        yield from (Muggins(seat, call=False) for seat in game.waiting_for)
