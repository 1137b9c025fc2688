"""What people can say to each other. Only the key is stored, so each reads it in their language."""

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import Phrase

PHRASES = {
    "hello": Phrase("Hello!"),
    "good-luck": Phrase("Good luck!"),
    "well-played": Phrase("Well played!"),
    "nice-hand": Phrase("Nice hand!"),
    "ouch": Phrase("Ouch!"),
    "your-turn": Phrase("Your turn!"),
    "one-moment": Phrase("One moment…"),
    "must-go": Phrase("I have to go. See you later!"),
    "thanks": Phrase("Thanks!"),
    "good-game": Phrase("Good game!"),
}


def check_phrase(phrase: str) -> None:
    if phrase not in PHRASES:
        known = Phrase("Choose one of the set phrases: {phrases}.", phrases=", ".join(PHRASES))
        raise CribbageError("phrase", known)
