import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fifteentwo import DECK, Card, NotationError, Play, parse_cards, score_hand
from fifteentwo.i18n import LANGUAGES, translator
from fifteentwo.narration import card_name
from fifteentwo.notation import pick_cards, read_cards, read_hand, read_play, read_scores
from fifteentwo.notation import vocabulary as words
from fifteentwo.terminal.answers import read_move
from tests.games import in_the_play


def coded(text):
    return tuple(Card(code) for code in text.split())


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        ("en", "5H td 10s 0C 1d", "5H TD TS TC AD"),
        ("en", "h5 ♣5 s10", "5H 5C TS"),
        ("en", "5♥ 6♡ 7♥\ufe0f 8❤\ufe0f 9♤ T♧ J♢", "5H 6H 7H 8H 9S TC JD"),
        ("en", "5♥\ufe0e♥\ufe0e6♣\ufe0e♣\ufe0e7♦\ufe0e♦\ufe0eJ♠\ufe0e♠\ufe0e", "5H 6C 7D JS"),
        ("en", "🂵🃕🃆🂧 🂽🃞🂡🃋", "5H 5C 6D 7S QH KC AS JD"),
        ("en", "5h,5c;6d-7s\u00a08s–9s", "5H 5C 6D 7S 8S 9S"),
        ("en", "5h5c10d1s", "5H 5C TD AS"),
        ("en", "5 ♥ 10 ♣", "5H TC"),
        ("en", "５Ｈ\u200b [6c] “7d”.", "5H 6C 7D"),
        ("en", "V♣ D♠ R♦", "JC QS KD"),
        ("it", "V♣ D♠ R♦", "JC QS KD"),
        ("en", "King of Diamonds, 5 of hearts and ten clubs", "KD 5H TC"),
        ("pt", "dama de espadas, ás de ouros, as de paus, TRÊS de copas", "QS AD AC 3H"),
        ("it", "re di cuori, asso di picche", "KH AS"),
        ("pt", "Vp De Ro 5c", "JC QS KD 5H"),
        ("it", "Jf Qq Kp 5c", "JC QD KS 5H"),
        ("pt", "5C 6C", "5H 6H"),
        ("pt", "5H 5C 6D", "5H 5C 6D"),
        ("pt", "5C 6D 7D", "5C 6D 7D"),
        ("pt", "AS 5C", "AS 5C"),
        ("it", "5C 6S", "5C 6S"),
        ("en", "king h, k of d, 6 of ♦s, knave c, FOUR_OF_SPADES", "KH KD 6D JC 4S"),
        ("en", "KingOfHearts 5hearts spade ace king ♣ ten♦", "KH 5H AS KC TD"),
        ("en", "a king of hearts, a 2 of clubs and an ace of spades", "KH 2C AS"),
        ("en", "my hand is 5h 6h and a 5c", "5H 6H 5C"),
        ("en", "a d and 9 h", "AD 9H"),
        ("en", "8's", "8S"),
        ("en", "Cut: 4D Hand: 5H 5C 6D 7S", "5H 5C 6D 7S 4D"),
        ("pt", "rei c, r de o, a dama de paus, 5 de e", "KH KD QC 5S"),
        ("pt", "5 e 6 e", "5S 6S"),
        ("pt", "5e e 6e", "5S 6S"),
        ("it", "re c, k di q, 5 di f", "KH KD 5C"),
    ],
)
def test_the_ways_to_type_cards(language, text, meant):
    assert parse_cards(text, language) == coded(meant)


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_we_print_or_say_reads_back(language):
    t = translator(language)
    for card in DECK:
        assert parse_cards(t.card(card), language) == (card,)
        assert parse_cards(card_name(card, t), language) == (card,)


@pytest.mark.parametrize(
    ("language", "text", "ranks"),
    [
        ("en", "5-5-6-7-4", "55674"),
        ("en", "55674", "55674"),
        ("en", "10 10 j q 1", "TTJQA"),
        ("en", "5510JQ", "55TJQ"),
        ("en", "five five jack queen ace", "55JQA"),
        ("pt", "5-5-V-R-D", "55JKQ"),
        ("pt", "5 D 6 D 7", "5Q6Q7"),
        ("it", "5 Q 6 Q 7", "5Q6Q7"),
        ("it", "55JQK", "55JQK"),
    ],
)
def test_ranks_alone_get_no_suits_that_score(language, text, ranks):
    typed = read_hand(text, language)
    assert not typed.suited
    assert "".join(typed.codes(typed.cards)) == ranks
    kinds = {item.kind for item in score_hand(typed.cards[:4], typed.cards[4])}
    assert not kinds & {"flush", "nobs"}


@pytest.mark.parametrize(
    ("language", "text", "ranks"),
    [
        ("en", "3 4 5 and a 3", "3453"),
        ("en", "a 3, a 4, a 5 and an 8", "3458"),
        ("en", "A five a six a seven and an eight with a nine", "56789"),
        ("en", "5-5-5-J with a 5 cut", "555J5"),
        ("en", "5 5 5 J with a cut of 5", "555J5"),
        ("en", "a 2 3 4 and 5", "A2345"),
        ("en", "a five six seven eight", "A5678"),
        ("en", "5 5 a 4 cut 5", "55A45"),
        ("en", "a 2 a 3 cut 5", "A2A35"),
        ("en", "5 5 and A 4", "55A4"),
        ("en", "5 5 4 and a", "554A"),
        ("en", "two 8's and an ace", "88A"),
        ("en", "two 8s, 2 sevens and an ace", "8877A"),
        ("en", "a pair of 8’s and three kings", "88KKK"),
        ("en", "two three four", "234"),
        ("pt", "3 4 5 e um 3", "3453"),
        ("pt", "a 2 e 3", "A23"),
        ("pt", "duas damas, dois dez e o rei", "QQTTK"),
        ("pt", "um par de reis e três cincos", "KK555"),
        ("pt", "Mão: 5-5-5-V e a carta de partida é 5", "555J5"),
        ("it", "due re e un asso", "KKA"),
        ("it", "tre cinque, due re", "555KK"),
        ("it", "tre quattro cinque sei", "3456"),
        ("it", "una coppia di otto e l'asso", "88A"),
        ("it", "5 5 5 J con il 5", "555J5"),
    ],
)
def test_a_sentence_has_articles_and_quantities_that_are_not_cards(language, text, ranks):
    typed = read_hand(text, language)
    assert "".join(typed.codes(typed.cards)) == ranks
    assert (typed.starter is not None) == (len(ranks) == 5)


@pytest.mark.parametrize(
    "text",
    [
        *("5h 5c 6d 7s / 4d", "5h5c6d7s+4d", "4d | 5h 5c 6d 7s", "5h/5c/6d/7s/4d"),
        *("5h 5c 6d 7s 4d", "5h 5c 6d 7s (4d)", "5h 5c 6d 7s starter: 4d", "5h 5c 6d 7s, 4d cut"),
        *("Hand: 5h 5c 6d 7s Cut = 4d", "CUT CARD 4d, hand 5h 5c 6d 7s", "4d cut, 5h/5c/6d/7s"),
        *("corte 4 d mão 5 h 5 c 6 d 7 s", "carta di partenza: 4d; mano: 5h 5c 6d 7s"),
    ],
)
def test_the_starter_is_last_or_set_off(text):
    assert read_hand(text).cards == coded("5H 5C 6D 7S 4D")


@pytest.mark.parametrize(
    ("language", "text", "code", "named"),
    [
        ("en", "5h 6c 5♥ 7s 4d", "card-twice", "5♥"),
        ("en", "5 5 5 5 5", "fifth-of-a-rank", "“5”"),
        ("en", "5h 5c 6d 7s 🃏", "joker", "🃏"),
        ("en", "5h 5c 6d 7s 🂬", "joker", "🂬"),
        ("en", "5h 5c 6d 7s Joker", "joker", "Joker"),
        ("en", "5-5-x-x-4", "any-ten", "“x”"),
        ("en", "55XX4", "any-ten", "55XX4"),
        ("en", "5h 5c", "card-count", "5h 5c"),
        ("en", "5 5 5 cut J", "card-count", "this one has 3"),
        ("en", "5 5 cut 5 5 J", "starter", "one card"),
        ("en", "5 5 5 11", "ambiguous-rank", "Type J for one, or A A for two"),
        ("pt", "5-5-12-4", "ambiguous-rank", "Type Q for one, or A 2 for two"),
        ("en", "5h 5c 6d 7s 13 of hearts", "ambiguous-rank", "Type K for one, or A 3 for two"),
        ("en", "5h 5c 6d 7s 9X", "not-a-card", "X is no suit"),
        ("en", "5 5 6 9X", "any-ten", "9X"),
        ("en", "5h 5c 6d 7s Xh", "any-ten", "Xh"),
        ("it", "uno due tre quattro", "not-a-card", "uno"),
        ("en", "", "card-count", "5 cards"),
        ("en", "5h 5c 6 7s 4d", "no-suit", "“6”"),
        ("en", "5h 5c 6d / 7s 4d", "starter", "one card"),
        ("en", "5h 5c 6z 7s 4d", "not-a-card", "6z"),
        ("pt", "5H 5C 6z 7S 4D", "not-a-card", "6z"),
        ("en", "Vp De Ro 5c 5p", "other-language", "Portuguese"),
        ("pt", "Jf 2q Kp 5c 5p", "other-language", "Italian"),
        ("pt", "5h 5p 6o 7e 4o", "not-a-card", "5h"),
        ("en", "\x1b[31m5h", "not-a-card", "�"),
        ("en", "5h " * 200, "too-long", "500"),
    ],
)
def test_a_refusal_names_the_text_at_fault(language, text, code, named):
    with pytest.raises(NotationError) as refused:
        read_hand(text, language)
    assert refused.value.code == code
    assert named in str(refused.value)


def test_the_number_wanted_settles_an_italian_queen():
    assert read_cards("QQ", "it").cards == coded("QD")
    assert not read_cards("QQ", "it", count=2).suited


@pytest.mark.parametrize(
    ("language", "text", "suits_matter", "meant"),
    [
        ("en", "j k", True, "JC KD"),
        ("en", "5 5", True, "5C 5H"),
        ("en", "5 5h", True, "5H 5C"),
        ("en", "5h k", True, "5H KD"),
        ("en", "5", False, "5C"),
        ("pt", "v r", True, "JC KD"),
        ("pt", "5c", True, "5H"),
        ("pt", "Jc", True, "JC"),
        ("en", "a king", True, "KD"),
        ("en", "two 5s", True, "5C 5H"),
        ("pt", "6 e 7", True, "6D 7S"),
        ("it", "due cinque", True, "5C 5H"),
    ],
)
def test_at_a_prompt_a_rank_may_be_enough(language, text, suits_matter, meant):
    hand = coded("5C 5H 6D 7S JC KD")
    assert pick_cards(text, hand, language, suits_matter=suits_matter) == coded(meant)


@pytest.mark.parametrize(
    ("text", "code"),
    [("5", "which-suit"), ("9", "not-held"), ("6h", "not-held"), ("6d 6d", "card-twice")],
)
def test_at_a_prompt_a_slip_is_named(text, code):
    with pytest.raises(NotationError) as refused:
        pick_cards(text, coded("5C 5H 6D 7S JC KD"), "en", suits_matter=True)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "a king (10)"), ("en", "a king d [10-0]"), ("pt", "o rei"), ("it", "il re di quadri")],
)
def test_the_terminal_game_reads_a_card_to_lay_in_the_same_ways(language, text):
    view = in_the_play("AC 2C 3C KD", "8H 9H TS QS", starter="4D").view(0)
    assert read_move(text, view, (), translator(language)) == Play(0, "KD")


@pytest.mark.parametrize(
    ("text", "ranks", "starts", "note"),
    [
        ("7 7 (14-3)", "77", (), None),
        ("4 8 (12)", "48", (), None),
        ("4 (4) 3 [7] 8 (15 for 2)", "438", (), None),
        ("7H 8C (15-2, and a run next) 6D (21/3)", "786", (), None),
        ("K Q 9 (29-1) Go! 6 8 (14) last card", "KQ968", (3,), None),
        ("K Q 5 | 4", "KQ54", (3,), None),
        ("7|8|6|9", "7869", (), None),
        ("7/8/6/9/5", "78695", (4,), None),
        ("K Q J A 2", "KQJA2", (4,), None),
        ("4 8 (13)", "48", (), "“(13)” was skipped: the cards make the count 12"),
        ("K Q 9 4 (33)", "KQ94", (3,), "the count 4 there"),
        ("7 7 (14-3) 2", "772", (), "that card scores 2"),
        ("K Q J A (31-3)", "KQJA", (), "that card scores 2"),
        ("7 (8) 6 (9)", "7869", (), "read as cards"),
    ],
)
def test_the_play_as_columns_print_it(text, ranks, starts, note):
    play = read_play(text)
    assert ("".join(card.text[0] for card in play.cards), play.starts) == (ranks, starts)
    assert [note in str(said) for said in play.notes] == ([True] if note else [])


@pytest.mark.parametrize(
    ("text", "dealer"),
    [
        *((text, None) for text in ("94-86", "94–86", "94:86", "94 - 86", "94, 86", "94 to 86")),
        *((text, None) for text in ("94 a 86", "94x86", "９４－８６", " 94 86 ")),
        *((text, 0) for text in ("94*-86", "*94–86", "(94*-86)", "94* 86")),
        *((text, 1) for text in ("94-86*", "94-*86")),
    ],
)
def test_scores_as_columns_print_them(text, dealer):
    assert read_scores(text) == ((94, 86), dealer)


@pytest.mark.parametrize("text", ["94*-86*", "-5,3", "5,-3", "5 -3", "9.4", "ten", "1 " * 60])
def test_what_is_not_scores_is_refused(text):
    with pytest.raises(NotationError, match="does not read as scores"):
        read_scores(text)


PARTS = [
    *words.ALL_RANKS,
    *words.PLURALS,
    *words.SUIT_WORDS,
    *words.STARTER,
    *words.ARTICLES,
    *("a", "A", "and", "of", "de", "e", "o", "two", "due", "pair", "go", "crib", "8s", "8's"),
    *("(15-2)", "(4)", "(31)", "11", *"xİıſ\u212a٣🂵🂬"),
    *"chspfq♥♣/|,-()*",
]


@settings(max_examples=200)
@given(
    st.text(max_size=30)
    | st.builds(str.join, st.sampled_from(["", " "]), st.lists(st.sampled_from(PARTS), max_size=8)),
    st.sampled_from(LANGUAGES),
)
def test_any_text_is_read_or_refused_in_words_that_are_safe_to_print(text, language):
    try:
        cards = read_hand(text, language).cards
        is_sound = 3 <= len(set(cards)) == len(cards) <= 5
    except NotationError as refusal:
        is_sound = not re.search(r"[\x00-\x1f\x7f-\x9f]", refusal.say(language))
    assert is_sound
    with suppress(NotationError):
        play = read_play(text, language)
        assert set(play.starts) <= set(range(1, len(play.cards)))
    with suppress(NotationError):
        assert all(score >= 0 for score in read_scores(text).scores)
