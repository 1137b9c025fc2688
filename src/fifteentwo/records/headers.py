"""The headers of a record, and the rule set and scores that they give."""

from dataclasses import replace
from itertools import dropwhile, takewhile
from typing import cast

from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase
from fifteentwo.notation import read_scores
from fifteentwo.records.hands import count_cards
from fifteentwo.records.lines import RecordLine, whole_number
from fifteentwo.records.record import FORMATS, RULE_HEADERS
from fifteentwo.records.text import on_line, refusal
from fifteentwo.rules import (
    DEFAULT_VARIANT,
    VARIANTS,
    Board,
    Counting,
    Rules,
    Variant,
    variant_named,
)

_PLAYERS = [f"Player{n}" for n in (1, 2, 3, 4)]
_KNOWN = {name.lower(): name for name in (*RULE_HEADERS, *_PLAYERS, "TimedOut")}


class Headers:
    def __init__(self, lines: list[RecordLine]) -> None:
        self._lines: dict[str, RecordLine] = {}
        for line in lines:
            if line.word == "header":
                self._add(line)
        if (version := self._lines.get("format")) and version.rest not in FORMATS:
            phrase = Phrase(
                "This record has format “{format}”. This version reads formats up to {known}.",
                format=quotable(version.rest),
                known=FORMATS[-1],
            )
            raise refusal(version.number, "format", phrase)
        self.notes: list[Phrase] = []
        self.others: dict[str, str] = {}
        variant = self._variant(version.rest if version else None)
        scores = self._lines.get("scores")
        with on_line(scores.number if scores else 0):
            self._scores = read_scores(scores.rest) if scores else None
            self.rules = self._rules(variant, lines)
            # None for a game from its start.
            self.scores = self._scores and Board.new(self.rules, self._scores.scores).scores
        # The side whose score has a star.
        self.dealing_side = self._scores.dealer if self._scores else None
        self.out_of_time = late.rest if (late := self._lines.get("timedout")) else None
        named = {_KNOWN.get(key, line.subject): line.rest for key, line in self._lines.items()}
        self.others |= {name: value for name, value in named.items() if name not in RULE_HEADERS}

    def _add(self, line: RecordLine) -> None:
        first = self._lines.setdefault(line.subject.lower(), line)
        if first.rest != line.rest:
            phrase = Phrase(
                "The header {name} has another value on line {line}.",
                name=quotable(line.subject),
                line=first.number,
            )
            raise refusal(line.number, "header-twice", phrase)

    def _variant(self, version: str | None) -> Variant:
        line = self._lines.get("variant")
        if line is None or not line.rest:
            return VARIANTS[DEFAULT_VARIANT]
        try:
            return variant_named(line.rest)
        except CribbageError as error:
            if version != FORMATS[0]:
                raise refusal(line.number, error.code, error.phrase) from error
            # Format 1 gave this header no meaning, and its records must still open.
            self.others["Variant"] = line.rest
            self.notes.append(Phrase("{cause} The standard rules were used.", cause=error.phrase))
            return VARIANTS[DEFAULT_VARIANT]

    def _rules(self, variant: Variant, lines: list[RecordLine]) -> Rules:
        rules = Rules(variant=variant.name)
        if rules.is_standard:
            rules = replace(rules, players=self._infer_players(rules, lines))
        for name in ("players", "target", "counting"):
            if line := self._lines.get(name):
                with on_line(line.number):
                    rules = _with_rule(rules, name, line.rest)
        return rules

    def _infer_players(self, usual: Rules, lines: list[RecordLine]) -> int:
        """The first deal shows how many play. If it is cut short, names and scores do."""
        deal = _first_deal(lines)
        hands = [line for line in deal if line.word == "hand"][:4]
        sizes = [count_cards(line.rest, usual) for line in hands]
        # The cards outweigh the seats' numbers, so that a wrong number is blamed on its own line.
        fewer = usual.cards_kept + 1
        if sizes.count(usual.cards_dealt) > len(sizes) / 2:
            return 2
        if fewer in sizes and len(hands) < 4 and any(line.word == "crib" for line in deal):
            return 3
        seats = [whole_number(line.subject) or 0 for line in hands]
        seats.append(sizes.count(fewer))
        if not any(line.word in ("starter", "play") for line in lines):
            seats.append(3 if set(sizes) == {fewer} else 2)
            seats += [seat for seat in (3, 4) if f"player{seat}" in self._lines]
            seats += [whole_number(line.rest) or 0 for line in lines if line.word == "dealer"]
            seats.append(min(len(self._scores.scores) if self._scores else 0, 3))
        return max(seat for seat in (2, *seats) if seat <= 4)


def _with_rule(rules: Rules, name: str, value: str) -> Rules:
    if name == "counting":
        return replace(rules, counting=cast(Counting, value.lower()))
    number = whole_number(value) or 0
    return replace(rules, players=number) if name == "players" else replace(rules, target=number)


def _first_deal(lines: list[RecordLine]) -> list[RecordLine]:
    """The lines from the first hand to the end of its deal."""
    from_hand = dropwhile(lambda line: line.word != "hand", lines)
    return list(takewhile(lambda line: line.word != "deal", from_hand))
