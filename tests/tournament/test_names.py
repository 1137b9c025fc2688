import pytest

from fifteentwo.errors import CribbageError
from fifteentwo.tournament.names import read_list
from fifteentwo.tournament.setup import NightRequest, new_night

FOUR = ["Ana", "Rui Sá", "Eva", "Ivo"]


@pytest.mark.parametrize(
    "text",
    [
        "Ana\r\n\r\n  Rui   Sá \r\nEva\r\nIvo\r\n",
        "Ana, Rui Sá, Eva, Ivo",
        "Ana,Rui Sá;Eva e Ivo",
        "Tonight: Ana, Rui Sá, Eva, and Ivo.",
        "Ana,\nRui Sá,\nEva,\nIvo",
        "Ana, Rui Sá\nEva, Ivo",
        "Ana\tRui Sá\tEva\tIvo",
        "1. Ana\n2) Rui Sá\n3 - Eva\n4.Ivo\n5.\n6. ",
        "1 Ana\n2 Rui Sá\n3 Eva\n4 Ivo",
        "1. Ana 2. Rui Sá 3. Eva 4. Ivo",
        "Cribbage on Tuesday\n1. \u2060Ana ✅\n2. \u2060Rui Sá\n3. \u2060Eva 👍🏽\n4. \u2060Ivo",
        "*Quem vem:*\n- Ana\n• Rui Sa\u0301\n* Eva\n-Ivo",
        "\ufeffNome\nAna\nRui\u00a0Sá\nEva\nIvo",
        "#\tName\tSurname\tPhone\n1\tAna\t\t912 345 678\n2\tRui\tSá\t\n3\tEva\n4\tIvo\t\t5,00",
        'name,email\nAna,ana@example.org\n"Rui Sá",rui@example.org\nEva,\nIvo,ivo@example.org',
        'Ana <ana@example.org>, "Rui Sá" <rui@example.org>; Eva <e@example.org>, Ivo',
    ],
)
def test_a_list_is_read_however_it_is_written(text):
    assert read_list(text, pairs=False) == [(name,) for name in FOUR]


@pytest.mark.parametrize(
    "names",
    [
        ["Silva, Ana", "Sá, Rui", "Rossi, Eva", "Ivo"],
        ["Ana Costa e Silva", "Jean-Luc", "D'Angelo", "J. R. Smith Jr."],
        ["Player 1", "Player 2", "50 Cent", "李雷"],
        ["=1+1", "@ana", "-2+3", "<b>Rui</b>"],
    ],
)
def test_names_that_look_like_something_else_are_kept(names):
    assert read_list("\n".join(names), pairs=False) == [(name,) for name in names]


@pytest.mark.parametrize(
    "text",
    [
        "Ana & Rui Sá\nEva/Ivo",
        "1. Ana e Rui Sá\n2. Eva and Ivo",
        "Ana, Rui Sá\nEva\tIvo",
        "Ana + Rui Sá, Eva - Ivo",
        "Ana\nRui Sá\nEva\nIvo",
        "Ana, Rui Sá, Eva, Ivo",
    ],
)
def test_pairs_are_read(text):
    assert read_list(text, pairs=True) == [("Ana", "Rui Sá"), ("Eva", "Ivo")]


@pytest.mark.parametrize(
    ("players", "pairs", "cause"),
    [
        ("Ana Rui Eva Ivo", False, "the list has 1"),
        ([f"P{n}" for n in range(201)], False, "up to 200"),
        ("José\nRui\nEva\njose", False, "“jose” is on the list twice"),
        (["Ana", "Rui", "Eva", " "], False, "needs a name"),
        (["Ana", "Rui", "Eva", "I" * 41], False, "“I+…”: A name can have up to 40"),
        (["Ana", "Rui", "Eva", "I\x1bvo"], False, "control characters"),
        ("Ana & Rui\nEva & Ivo\nLia", True, "“Lia” has no partner"),
        ("Ana\nRui\nEva\nIvo\nLia", True, "“Lia” has no partner"),
        ("Ana & Rui & Lia\nEva & Ivo", True, "more than two names"),
        ("Ana & Rui\nEva & Ivo\nLia & Ana", True, "“Ana” is on the list twice"),
        ("a" * 20_001, False, "up to 20000 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_list_is_refused_with_the_cause(players, pairs, cause):
    with pytest.raises(CribbageError, match=cause):
        new_night(NightRequest(players, pairs=pairs), "")
