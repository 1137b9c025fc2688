"""The rules of one game: a variant, its options, and all that follows from them."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import get_args

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase
from fifteentwo.rules.variants import (
    CRIB_SIZE,
    DEFAULT_VARIANT,
    KEEP_SIZE,
    VARIANTS,
    Counting,
    Variant,
    variant_named,
)

__all__ = [
    "CRIB_SIZE",
    "KEEP_SIZE",
    "MOST_PLAYERS",
    "USUAL_PLAYERS",
    "USUAL_TARGET",
    "Counting",
    "RealCardRules",
    "Rules",
]


MOST_PLAYERS = 4


class _Usual(int):
    """A default that reads as the standard game's number, and stands for the variant's own."""


USUAL_PLAYERS, USUAL_TARGET = _Usual(2), _Usual(121)


def _chosen(given: int | None, options: tuple[int, ...]) -> int:
    return options[0] if given is None or isinstance(given, _Usual) else given


@dataclass(frozen=True, init=False)
class Rules:
    """A variant, how many play it and how far, and who does the counting.

    ``players`` and ``target`` default to the variant's.

    >>> rules = Rules(variant="captains")
    >>> rules.players, rules.targets, rules.cards_dealt
    (3, (61, 121), 5)
    """

    players: int
    target: int
    counting: Counting
    variant: str

    def __init__(
        self,
        *,
        players: int | None = USUAL_PLAYERS,
        target: int | None = USUAL_TARGET,
        counting: Counting = "auto",
        variant: str = DEFAULT_VARIANT,
    ) -> None:
        chosen = variant_named(variant)
        vars(self).update(
            players=_chosen(players, chosen.players),
            target=_chosen(target, chosen.targets),
            counting=counting,
            variant=chosen.name,
        )
        self._check_players()
        self._check_options()

    def __getstate__(self) -> dict[str, object]:
        """Every view that goes to another process has its rules, so what is cached stays behind."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def _check_players(self) -> None:
        if self.players not in range(2, MOST_PLAYERS + 1):
            raise CribbageError("players", Phrase("Cribbage is for two, three or four players."))
        if self.players not in self._variant.players:
            phrase = Phrase(
                "The variant “{variant}” is for {n} players.",
                variant=self.title,
                n="/".join(map(str, self._variant.players)),
            )
            raise CribbageError("players", phrase)

    def _check_options(self) -> None:
        if self.target not in self._variant.targets:
            phrase = Phrase(
                "The variant “{variant}” is played to {n}.",
                variant=self.title,
                n="/".join(map(str, self._variant.targets)),
            )
            usual = Phrase("A game is played to 121 or to 61.")
            raise CribbageError("target", usual if self.is_standard else phrase)
        if self.counting not in get_args(Counting):
            raise CribbageError("counting", Phrase("Counting is one of auto, own and muggins."))
        if self.counting not in self._variant.countings:
            phrase = Phrase(
                "In the variant “{variant}” the game does the counting.", variant=self.title
            )
            raise CribbageError("counting", phrase)

    @cached_property
    def _variant(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def title(self) -> Phrase:
        return self._variant.title

    @property
    def summary(self) -> Phrase:
        return self._variant.summary

    @property
    def is_standard(self) -> bool:
        """Whether this is the standard game, for any number of players and to either target."""
        return self.variant == DEFAULT_VARIANT

    @property
    def cards_kept(self) -> int:
        return self._variant.cards_kept

    @property
    def crib_size(self) -> int:
        return self._variant.crib_size

    @cached_property
    def cards_thrown(self) -> int:
        return self.crib_size // self.players

    @cached_property
    def cards_dealt(self) -> int:
        return self.cards_kept + self.cards_thrown

    @cached_property
    def crib_from_deck(self) -> int:
        return self.crib_size - self.players * self.cards_thrown

    @property
    def highest_count(self) -> int:
        """The most that one hand or crib can score, and so the highest claim."""
        return self._variant.highest_count

    @cached_property
    def for_last(self) -> int:
        """What the first pone pegs before the first deal."""
        return self._variant.for_last

    @cached_property
    def one_count(self) -> bool:
        """Whether the play ends at the first go or 31."""
        return self._variant.one_count

    @property
    def finisher_loses(self) -> bool:
        return self._variant.finisher_loses

    @property
    def has_captain(self) -> bool:
        """Whether seat 0 plays alone against the others."""
        return self._variant.captain_target is not None

    @cached_property
    def seating(self) -> tuple[int, ...]:
        """Each seat's side."""
        if self.has_captain:
            return (0,) + (1,) * (self.players - 1)
        return tuple(seat % self.sides for seat in range(self.players))

    @cached_property
    def sides(self) -> int:
        return 2 if self.has_captain or self.players % 2 == 0 else self.players

    @cached_property
    def targets(self) -> tuple[int, ...]:
        """Each side's last hole. ``target`` is the farthest."""
        return (self._variant.captain_target or self.target, *[self.target] * (self.sides - 1))

    @cached_property
    def skunk_lines(self) -> tuple[int, ...]:
        """The scores that a loser must reach to escape a skunk, then a double skunk."""
        return dict(self._variant.lengths)[self.target]

    def side_of(self, seat: int) -> int:
        return self.seating[seat]

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(seat for seat, own in enumerate(self.seating) if own == side)

    def seats_after(self, seat: int) -> tuple[int, ...]:
        """Every seat, clockwise from the left of this one, which comes last."""
        return self._rounds[seat % self.players]

    @cached_property
    def _rounds(self) -> tuple[tuple[int, ...], ...]:
        seats = tuple(range(self.players))
        return tuple(seats[seat + 1 :] + seats[: seat + 1] for seat in seats)


@dataclass(frozen=True, init=False)
class RealCardRules(Rules):
    """For a ``Board`` or a ``Match`` beside real cards, which five or six can play too.

    Five play singly. Six play as three ``teams`` of two, or two of three.
    """

    teams: int | None

    def __init__(
        self,
        *,
        players: int | None = None,
        target: int | None = None,
        counting: Counting = "auto",
        variant: str = DEFAULT_VARIANT,
        teams: int | None = None,
    ) -> None:
        vars(self).update(teams=teams)
        super().__init__(players=players, target=target, counting=counting, variant=variant)

    def _check_players(self) -> None:
        if self.players not in range(2, 7):
            raise CribbageError("players", Phrase("With real cards, two to six can play."))
        if self.players <= MOST_PLAYERS:
            super()._check_players()
        elif not self.is_standard:
            raise CribbageError("players", Phrase("Five or six play the standard game."))
        if self.players == 6 and self.teams not in (None, 2, 3):
            raise CribbageError("teams", Phrase("Six play as three pairs, or as two threes."))

    @cached_property
    def sides(self) -> int:
        return (self.teams or 3) if self.players == 6 else super().sides
