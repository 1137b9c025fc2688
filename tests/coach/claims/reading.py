"""Finds the check for an English sentence, and reads its cards and figures back out of it."""

import re
from collections import Counter
from functools import cache
from types import SimpleNamespace

# By message id, the function that raises AssertionError if the sentence is false.
CHECKS = {}
# By the name of a field, and then by message id, the checks of clauses that can fill that field.
CLAUSES = {}

_CARD = "(?:10|[2-9AJQK])[♣♦♥♠]"
_NUMBER = r"\+?\d+(?:\.\d)?%?"
_RANK_WORDS = {"ace": 0, "jack": 10, "queen": 11, "king": 12} | {
    str(n + 1): n for n in range(1, 10)
}
_HOW_MANY = {"a": 1, "two": 2, "three": 3, "four": 4}
_ATTACKING = ("a big hand", "you need to peg", "may win it", "pegs more in the play", "may bring")
_DEFENDING = ("the safer hand", "gives away less there", "is enough to win")


def claim(*messages):
    def register(function):
        CHECKS.update(dict.fromkeys(messages, function))
        return function

    return register


@cache
def _pattern(message):
    return re.compile(re.sub(r"\\{(\w+)(?::.*?)?\\}", r"(?P<\1>.+?)", re.escape(message)))


@cache
def match(sentence):
    """The message that a sentence was made from, and the text of each field."""
    fitting = [message for message in CHECKS if _pattern(message).fullmatch(sentence)]
    if not fitting:
        raise LookupError(f"There is no check for: {sentence}")
    message = max(fitting, key=lambda message: len(re.sub("{.*?}", "", message)))
    return message, _pattern(message).fullmatch(sentence).groupdict()


def check(context, message, fields):
    said = SimpleNamespace(
        message=message, **{name: read_field(text) for name, text in fields.items()}
    )
    CHECKS[message](context, said)
    # No reason may urge the opposite of the banner.
    banner = getattr(context, "banner", "")
    assert "defend" not in banner or not any(words in message for words in _ATTACKING)
    assert "attack" not in banner or not any(words in message for words in _DEFENDING)
    # And none that is for getting points may be said where points lose.
    is_lowball = getattr(context, "is_lowball", False)
    assert not is_lowball or CHECKS[message].__module__.split(".")[-1] not in ("discard", "play")


def read_field(text):
    """Cards become a tuple of numbers, a figure a number, and words stay as they are."""
    if re.fullmatch(f"{_CARD}((,| and)? {_CARD})*", text):
        names = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
        cards = re.findall(_CARD, text)
        return tuple(4 * names.index(card[:-1]) + "♣♦♥♠".index(card[-1]) for card in cards)
    if figure := re.fullmatch(f"({_NUMBER})( points?)?", text):
        return float(figure[1].rstrip("%"))
    return text


def about(said, figure, places=1):
    """Whether a figure rounds to the one that was said."""
    return abs(said - figure) <= 0.501 / 10**places


def is_percent(said, chance):
    """A chance is rounded, but never to 0 or 100 unless it is certain."""
    if min(chance, 1 - chance) < 1e-9:
        return said == round(100 * chance)
    return 0 < said < 100 and about(said, min(max(100 * chance, 1), 99), 0)


def read_list(text):
    return re.split(", | and | or ", text)


def read_ranks(text):
    """The ranks that "a 4, an 8 or a card worth ten" names."""
    found = set()
    for part in read_list(text):
        match part.split():
            case ["a", "card", "worth", "ten"]:
                found |= {9, 10, 11, 12}
            case ["anything", "from", _, low, "to", _, high]:
                found |= set(range(_RANK_WORDS[low], _RANK_WORDS[high] + 1))
            case words:
                found.add(_RANK_WORDS[words[1]])
    return found


def read_holding(text):
    """The combinations that "two fifteens and three of a kind" names."""
    found = Counter()
    for part in read_list(text):
        number, name = part.split(maxsplit=1)
        number = _HOW_MANY.get(number) or int(number)
        if name == "of a kind":
            found["pair"] += number * (number - 1) // 2
        else:
            found[name.removesuffix("s")] += number
    return found
