import json
import re

import pytest

from fifteentwo.cards import DECK, codes
from fifteentwo.errors import CribbageError
from fifteentwo.fairness import checkable_shuffle, commitment, proof_headers, verify
from fifteentwo.records import Record, read_record, write_record
from fifteentwo.rules import Game, Rules
from tests.games import RECORDS


@pytest.fixture(scope="module")
def text():
    """Three players, so that a card goes from the deck to the crib. The third is a computer."""
    seed, entropy = "5" * 64, ["entropy-0", "entropy-1", ""]
    game, shuffle = Game.new(Rules(players=3)), checkable_shuffle(seed, entropy)
    while not (game.deal == 2 and game.plays):
        game, _ = game.advance(shuffle)
        game, _ = game.apply(game.legal_actions(game.waiting_for[0])[0])
    headers = {"Player2": "Rui", "Level3": "club", **proof_headers(seed, entropy)}
    return write_record(Record(game, headers))


@pytest.fixture
def check(fifteentwo, tmp_path):
    def run(text, *flags):
        (tmp_path / "game.txt").write_text(text, encoding="utf-8")
        return fifteentwo("verify", tmp_path / "game.txt", *flags)

    return run


def passes(text):
    try:
        return verify(read_record(text)).fault is None
    except CribbageError:
        return False


def test_a_true_record_passes_however_it_was_saved(check, text):
    status, out, _ = check("\ufeffOur game\r\n" + text.replace("\n", "\r\n"))
    assert status == 0
    assert "2 deals" in out
    assert "Randomness added by Rui: entropy-1" in out
    assert json.loads(check(text, "--json")[1])["fair"] is True


def test_any_one_card_changed_fails(text):
    spare = next(card for card in codes(DECK) if card not in text)
    cards = list(re.finditer(r"\b[A2-9TJQK][CDHS]\b", text))
    assert len(cards) > 50
    assert not any(passes(text[: at.start()] + spare + text[at.end() :]) for at in cards)


def test_a_card_changed_throughout_is_named(check, text):
    card = re.search(r"Starter: (..)", text)[1]
    spare = next(other for other in codes(DECK) if other not in text and other[0] != "J")
    status, out, _ = check(text.replace(f"Starter: {card}", f"Starter: {spare}", 1))
    assert status == 1
    assert "Deal 1, the starter" in out


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('[Seed "', '[Seed "0', "not the one that the commitment promised"),
        ("entropy-0", "entropy-9", "but the seed gives"),
        ("[Seed", '[Entropy3 "x"]\n[Seed', "computer's seat added randomness"),
    ],
)
def test_a_changed_proof_fails(check, text, old, new, why):
    status, out, _ = check(text.replace(old, new), "--json")
    assert status == 1
    assert why in json.loads(out)["fault"]


def test_the_hash_that_was_kept_is_compared(check, text):
    kept = read_record(text).header("Commitment")
    assert check(text, "--commitment", kept.upper())[0] == 0
    assert check(text, "--commitment", commitment("another"))[0] == 1


def test_a_record_without_a_seed_cannot_be_checked(fifteentwo):
    status, out, error = fifteentwo("verify", RECORDS / "worked-deal.txt")
    assert (status, out) == (2, "")
    assert "no Seed" in error
