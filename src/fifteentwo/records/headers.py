"""The headers of a record, and the rule set and scores that they give."""

from dataclasses import replace
from itertools import dropwhile, takewhile
from typing import cast

from fifteentwo.errors import quotable
from fifteentwo.i18n import Phrase
from fifteentwo.notation import read_scores
from fifteentwo.records.hands import count_cards
from fifteentwo.records.lines import RecordLine, whole_number
from fifteentwo.records.record import FORMAT, RULE_HEADERS
from fifteentwo.records.text import on_line, refusal
from fifteentwo.rules import Board, Counting, Rules

_KNOWN = {name.lower(): name for name in (*RULE_HEADERS, *(f"Player{n}" for n in (1, 2, 3, 4)))}


class Headers:
    def __init__(self, lines: list[RecordLine]) -> None:
        self._lines: dict[str, RecordLine] = {}
        for line in lines:
            if line.word == "header":
                self._add(line)
        if (version := self._lines.get("format")) and version.rest != FORMAT:
            phrase = Phrase(
                "This record has format “{format}”. This version reads format {known}.",
                format=quotable(version.rest),
                known=FORMAT,
            )
            raise refusal(version.number, "format", phrase)
        scores = self._lines.get("scores")
        with on_line(scores.number if scores else 0):
            self._scores = read_scores(scores.rest) if scores else None
            self.rules = self._rules(lines)
            self.scores = Board.new(self.rules, self._scores and self._scores.scores).scores
        # The side whose score has a star.
        self.dealing_side = self._scores.dealer if self._scores else None
        named = {_KNOWN.get(key, line.subject): line.rest for key, line in self._lines.items()}
        self.others = {name: value for name, value in named.items() if name not in RULE_HEADERS}

    def _add(self, line: RecordLine) -> None:
        first = self._lines.setdefault(line.subject.lower(), line)
        if first.rest != line.rest:
            phrase = Phrase(
                "The header {name} has another value on line {line}.",
                name=quotable(line.subject),
                line=first.number,
            )
            raise refusal(line.number, "header-twice", phrase)

    def _rules(self, lines: list[RecordLine]) -> Rules:
        rules = Rules(players=self._infer_players(lines))
        for name in ("players", "target", "counting"):
            if line := self._lines.get(name):
                with on_line(line.number):
                    rules = _with_rule(rules, name, line.rest)
        return rules

    def _infer_players(self, lines: list[RecordLine]) -> int:
        """The first deal shows how many play. If it is cut short, names and scores do."""
        deal = _first_deal(lines)
        hands = [line for line in deal if line.word == "hand"][:4]
        sizes = [count_cards(line.rest) for line in hands]
        # The cards outweigh the seats' numbers, so that a wrong number is blamed on its own line.
        if sizes.count(6) > len(sizes) / 2:
            return 2
        if 5 in sizes and len(hands) < 4 and any(line.word == "crib" for line in deal):
            return 3
        seats = [whole_number(line.subject) or 0 for line in hands]
        seats.append(sizes.count(5))
        if not any(line.word in ("starter", "play") for line in lines):
            seats.append(3 if set(sizes) == {5} else 2)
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
