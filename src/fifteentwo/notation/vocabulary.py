"""The words and letters that the reader knows, in lower case and without accents."""

from collections.abc import Iterable

from fifteentwo.cards import RANKS, SUIT_SYMBOLS


def _numbered(names: str) -> dict[str, int]:
    """Numbers the groups from 0. A slash joins the words of one group, and "-" is an empty one."""
    groups = enumerate(names.split())
    return {name: n for n, group in groups for name in group.split("/") if name != "-"}


def either(names: Iterable[str]) -> str:
    """A regular expression for any one of the names."""
    return f"(?:{'|'.join(sorted(names, key=len, reverse=True))})"


INDICES = _numbered(" ".join(RANKS.lower())) | {"1": 0, "10": 9, "0": 9}
PORTUGUESE_FACES = {"v": 10, "d": 11, "r": 12}

SYMBOLS = _numbered(" ".join(SUIT_SYMBOLS))
OTHER_SYMBOLS = str.maketrans("♧♢♡♤❤", "♣♦♥♠♥")
SUIT_LETTERS = {"en": _numbered("c d h s"), "pt": _numbered("p o c e"), "it": _numbered("f q c p")}
SUIT_WORDS = (
    _numbered("clubs/club diamonds/diamond hearts/heart spades/spade")
    | _numbered("paus ouros copas espadas")
    | _numbered("fiori quadri cuori picche")
)

RANK_WORDS = {
    "en": _numbered(
        "ace two/deuce three/trey four five six seven eight nine ten jack/knave queen king"
    ),
    "pt": _numbered(
        "as dois/duque tres/terno quatro/quadra cinco/quina seis/sena sete oito nove dez "
        "valete dama/rainha rei"
    ),
    "it": _numbered(
        "asso due tre quattro cinque sei sette otto nove dieci jack/fante regina/donna re"
    ),
}
ALL_RANK_WORDS = {word: rank for known in RANK_WORDS.values() for word, rank in known.items()}
ALL_RANKS = INDICES | PORTUGUESE_FACES | ALL_RANK_WORDS

PLURALS = (
    {word + "s": rank for word, rank in RANK_WORDS["en"].items() if word != "six"}
    | {"sixes": 5}
    | _numbered(
        "ases duques ternos quatros/quadras cincos/quinas senas setes oitos noves - "
        "valetes damas/rainhas reis"
    )
    | _numbered("assi - - - - - - - - - fanti regine/donne -")
)
# How many cards of one rank.
QUANTITIES = _numbered("- - two/dois/duas/due three/tres/tre four/quatro/quattro")
SETS = _numbered("- - pair/par/coppia trio/tris")

OF = ("of", "de", "di")
AND = ("and", "plus", "mais", "piu")
ARTICLES = ("an", "one", "um", "uma", "un", "uno", "una")
# These are suit letters or cards as well, so they are words only in text that has no other reading.
WORDS_LIKE_CARDS = {"pt": ("e", "o"), "it": ("e", "ed")}
GO = ("go", "passo", "last card", "ultima carta")
FILLERS = ("hand", "mao", "mano", "the", "my", "is", "was", "il", "la", "lo")
# Only in a sentence with one of these is "a 3" a three.
ENGLISH = ("and", "plus", "an", "of", "the", "my", "hand", "with", "cut", "starter")
CRIB = "crib"
STARTER = (
    *("cut", "cut card", "starter", "starter card", "with", "turn up", "turned up"),
    *("corte", "carta de partida", "partida", "com"),
    *("taglio", "carta di partenza", "partenza", "con"),
)

JOKERS = ("joker", "jolly", "curinga", "knight", "cavaleiro", "cavallo", "cavaliere")
