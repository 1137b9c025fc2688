import re
from collections import Counter
from pathlib import Path

from fifteentwo.cards import DECK, codes
from fifteentwo.fairness import checkable_shuffle, commitment
from fifteentwo.fairness.shuffle import number_below

SEED = "0" * 64


def test_the_shuffle_never_changes():
    deck = checkable_shuffle(SEED, ["ana", ""])("deal 1")
    assert " ".join(codes(deck[:13])) == "8D JC AS 7H AD 5H 6S QC JS 3D 6H QS 8C"
    assert commitment(SEED) == "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55"


def test_the_program_in_the_manual_is_the_same_shuffle():
    manual = (Path(__file__).parents[2] / "docs/fairness.md").read_text(encoding="utf-8")
    program = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], program)
    for label in (f"deal {number}" for number in range(50)):
        ours = checkable_shuffle(SEED, ["a", "", "c"])(label)
        assert program["deck"](SEED, ["a", "", "c"], label) == codes(ours)


def test_every_number_under_a_bound_comes_from_equally_many_bytes():
    for bound in range(2, 53):
        draws = Counter()
        for byte in range(256):
            stream = iter([byte, 0])
            number = number_below(bound, stream)
            draws[number] += len(list(stream))
        assert set(draws.items()) == {(number, 256 // bound) for number in range(bound)}


def test_every_card_is_as_likely_in_every_place():
    decks = [checkable_shuffle(SEED, [str(n)])("deal 1") for n in range(2600)]
    assert all(sorted(deck) == list(DECK) for deck in decks)
    seen = Counter(pair for deck in decks for pair in enumerate(deck))
    chi_square = sum((seen[place, card] - 50) ** 2 / 50 for place in range(52) for card in DECK)
    # Its mean is 52 × 51 = 2,652, give or take 74.
    assert 2350 < chi_square < 2950


def test_the_seed_each_seat_and_the_label_all_change_the_deck():
    inputs = [
        (SEED, ["a", "b"], "deal 1"),
        ("1" * 64, ["a", "b"], "deal 1"),
        (SEED, ["b", "a"], "deal 1"),
        (SEED, ["ab", ""], "deal 1"),
        (SEED, ["a", "b"], "deal 2"),
        (SEED, ["a", "b"], "cut 1"),
    ]
    decks = {checkable_shuffle(seed, entropy)(label) for seed, entropy, label in inputs}
    assert len(decks) == len(inputs)
