"""What a player types at a prompt: a word of command, or some or all of a move."""

import unicodedata
from collections import Counter
from enum import Enum

from fifteentwo.cards import JACK, Cards, without
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import LANGUAGES, Phrase, Translator, translator
from fifteentwo.narration import number_name
from fifteentwo.notation import pick_cards, without_running_counts
from fifteentwo.rules import Claim, Discard, Move, Muggins, Phase, Play, View
from fifteentwo.rules.legality import check_cards


class Word(Enum):
    """Each is understood in every language. The first of its spellings is the one shown."""

    TEACH = Phrase("teach hint teach-me")
    OPTIONS = Phrase("options why")
    BOARD = Phrase("board score")
    UNDO = Phrase("undo back")
    RULES = Phrase("rules")
    RESIGN = Phrase("resign")
    QUIT = Phrase("quit exit")
    HELP = Phrase("help ?")
    YES = Phrase("yes y")
    NO = Phrase("no n")
    AGAIN = Phrase("again rematch")
    SAVE = Phrase("save")

    def shown(self, t: Translator) -> str:
        return t(self.value).split()[0]


def _normalised(text: str) -> str:
    letters = unicodedata.normalize("NFKD", "-".join(text.casefold().split()))
    return "".join(char for char in letters if not unicodedata.combining(char)).strip(".!/")


def read_word(text: str) -> Word | None:
    for word in Word:
        spellings = " ".join(translator(language)(word.value) for language in LANGUAGES)
        if _normalised(text) in map(_normalised, spellings.split()):
            return word
    return None


def read_move(text: str, view: View, thrown: Cards, t: Translator) -> Move | Cards:
    """The move or, when a discard comes one card at a time, the cards thrown so far."""
    seat = view.actions[0].seat
    match view.phase:
        case Phase.DISCARD:
            thrown = _more_thrown(text, view, thrown, t)
            return Discard(seat, thrown) if len(thrown) == view.rules.cards_thrown else thrown
        case Phase.PLAY:
            if _normalised(text) == "go":
                raise CribbageError("go", Phrase("You can lay a card, so you must."))
            laid = without_running_counts(text)
            cards = pick_cards(laid, view.hand, t.language, suits_matter=False)
            check_cards(cards, 1)
            return Play(seat, cards[0])
        case Phase.CLAIM:
            return Claim(seat, _points(text, view.rules.highest_count, t))
    if _normalised(text) != "muggins" and read_word(text) not in (Word.YES, Word.NO):
        phrase = Phrase("Answer {yes} or {no}.", yes=Word.YES.shown(t), no=Word.NO.shown(t))
        raise CribbageError("yes-or-no", phrase)
    return Muggins(seat, call=read_word(text) is not Word.NO)


def _more_thrown(text: str, view: View, thrown: Cards, t: Translator) -> Cards:
    wanted = view.rules.cards_thrown
    # A whole throw typed after half of one starts afresh.
    if len(pick_cards(text, view.hand, t.language, suits_matter=False)) >= wanted:
        thrown = ()
    hand = without(view.hand, thrown)
    cards = pick_cards(text, hand, t.language, suits_matter=False)
    if {card.rank for card in cards} & _ranks_with_suits_that_matter(view):
        cards = pick_cards(text, hand, t.language, suits_matter=True)
    if len(cards) > wanted:
        check_cards(cards, wanted)
    return (*thrown, *cards)


def _ranks_with_suits_that_matter(view: View) -> set[int]:
    suits = Counter(card.suit for card in view.hand)
    return {JACK} | {card.rank for card in view.hand if suits[card.suit] >= view.rules.cards_kept}


def _points(text: str, most: int, t: Translator) -> int:
    for points in range(most + 1):
        if _normalised(text) in (str(points), _normalised(number_name(points, t))):
            return points
    phrase = Phrase(
        "“{text}” is not a number of points from 0 to {most}.", text=quotable(text), most=most
    )
    raise CribbageError("claim", phrase)
