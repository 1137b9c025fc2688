"""A game with its headers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from fifteentwo.i18n import Phrase
from fifteentwo.rules import Deal, Game

# A record is written in the first of these that can hold it, so that older readers open it.
FORMATS = ("1", "2")

# These are read into the game, and written from it.
RULE_HEADERS = ("Format", "Variant", "Players", "Target", "Counting", "Scores")


@dataclass(frozen=True, slots=True)
class Record:
    """``headers`` holds all that is not a rule: "Player1", "Date", or any other word.

    ``notes`` says what the reader skipped or could not count; ``str(note)`` is a sentence.
    """

    game: Game
    headers: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[Phrase, ...] = field(default=(), compare=False)

    def header(self, name: str) -> str | None:
        """A header's value, in whatever letter case its name was typed."""
        found = (value for key, value in self.headers.items() if key.lower() == name.lower())
        return next(found, None)

    @property
    def suited(self) -> bool:
        """False if any deal was given in ranks alone."""
        return all(action.suited for action in self.game.history if isinstance(action, Deal))

    @property
    def names(self) -> tuple[str | None, ...]:
        """By seat; None where the record gives no name."""
        seats = range(1, self.game.rules.players + 1)
        return tuple(self.header(f"Player{seat}") or None for seat in seats)
