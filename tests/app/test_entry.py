"""Real games are tapped in by someone who answers each question truthfully."""

import random

import pytest

from fifteentwo import CribbageError, Game, Rules, read_record, seeded_shuffle
from fifteentwo.app.entry import entry_json
from fifteentwo.i18n import translator
from fifteentwo.rules import Laid, Shown, StarterTurned
from fifteentwo.scoring import total

T = translator("en")
WORKED = "5H 5C 6D 7S JC KD 4D 7S 8H 6D 9H go 5H TS 5C QS"


def random_game(seed, rules, scores):
    rng, shuffle = random.Random(seed), seeded_shuffle(seed)
    game = Game.new(rules, dealer=seed % 2, scores=scores)
    while game.winner is None:
        move = game.draw(shuffle) or rng.choice(game.legal_actions(game.waiting_for[0]))
        game, _ = game.apply(move)
    return game


def deals_of(game):
    """By deal: the game as the starter is turned, and all that happened from then on."""
    deals = []
    for before, _, events in game.steps():
        if any(isinstance(event, StarterTurned) for event in events):
            deals.append((before, []))
        if deals:
            deals[-1][1].extend(events)
    return deals


def answers(dealt, events, suited, sees_all):
    """Takes each question, and gives what someone who was at the table would tap."""
    name = str if suited else lambda card: str(card)[0]
    laid = [event for event in events if isinstance(event, Laid)]
    shown = [event for event in events if isinstance(event, Shown)]
    unlaid = [card for card in dealt.hands[1] if card not in [each.card for each in laid]]
    told = {
        "you kept": [*dealt.hands[0]],
        "you threw": [*dealt.discards[0]],
        "the starter": [events[0].card],
        "they kept": unlaid * sees_all,
        "they threw": [*dealt.discards[1]] * sees_all,
        "the deck": [*dealt.crib_from_deck] * sees_all,
    }

    def answer(question):
        text = question["text"]
        if cards := [cards for words, cards in told.items() if words in text]:
            return name(cards[0].pop(0)) if cards[0] else "?"
        if question["pad"] == "points":
            seat = "crib" if "crib" in text else int("their" in text)
            return next(
                str(total(s.items)) for s in shown if seat == ("crib" if s.crib else s.seat)
            )
        if "Go" in text and not (laid and laid[0].seat == 1 and len(laid[0].pile) > 1):
            return "go"
        if not question["keys"]:
            return "next"
        assert laid[0].seat == (" you" not in text)
        return name(laid.pop(0).card)

    return answer


def tap_in(game, suited, sees_all):
    scores = "-".join(map(str, game.first_scores)) if game.from_scores else ""
    sent = {"variant": game.rules.variant, "dealer": game.first_dealer + 1, "scores": scores}
    tapped = []
    for dealt, events in deals_of(game):
        answer = answers(dealt, events, suited, sees_all)
        tapped.append([])
        while len((entry := entry_json({**sent, "deals": tapped}, T))["deals"]) == len(tapped):
            assert entry["accepted"] == len(tapped[-1])
            if not (question := entry["question"]):
                return entry
            tapped[-1].append(key := answer(question))
            assert key in [*question["keys"], *(word["key"] for word in question["words"])]
    raise AssertionError("The game did not end.")


@pytest.mark.parametrize("seed", range(8))
def test_a_game_that_is_tapped_in_has_its_true_play_and_score(seed):
    rules = Rules(variant=("standard", "five-card", "seven-card", "lowball")[seed // 2])
    scores = (rules.target - 22, rules.target - 19)
    game = random_game(seed, rules, scores)
    entry = tap_in(game, suited=seed % 2, sees_all=seed % 4 in (1, 2))
    again = read_record(entry["record"]).game
    assert (again.scores, again.winner) == (game.scores, game.winner)
    assert entry["deals"][-1]["scores"] == list(game.scores)
    plays = [
        [(e.seat, e.card.rank, e.count) for *_, es in each.steps() for e in es if type(e) is Laid]
        for each in (game, again)
    ]
    assert plays[0] == plays[1]


def test_three_for_last_is_pegged_only_at_the_start_of_a_game():
    sent = {"variant": "five-card", "deals": [[*"5567J"]]}
    assert entry_json(sent, T)["deals"][0]["scores"] == [0, 3]
    assert entry_json({**sent, "scores": "0-0"}, T)["deals"][0]["scores"] == [0, 0]


def test_the_worked_deal_with_an_unseen_throw_asks_for_the_crib():
    taps = [*WORKED.split(), "?"]
    entry = entry_json({"dealer": 2, "deals": [taps]}, T)
    assert entry["question"]["text"] == "What did the crib score?"
    assert "19" not in entry["question"]["keys"]
    entry = entry_json({"dealer": 2, "deals": [[*taps, "10"]], "opponent": ' A"da\n'}, T)
    assert entry["deals"][0]["scores"] == [17, 23]
    assert "throws ? ?" in entry["record"]
    assert read_record(entry["record"]).names == ("Me", 'A"da')


@pytest.mark.parametrize(
    ("taps", "accepted"),
    [
        ("5H 5H", 1),
        ("5H 6", 1),
        ("5 5 5 5 5", 4),
        ("5 5 6 7 J K 4 8", 7),
        ("5 5 6 7 J K 4 7 go", 8),
        # They said go at 22, so they hold no two.
        ("K 2 9 9 J K 4 K K 2 go 9 2", 12),
    ],
)
def test_a_tap_that_cannot_be_is_left_out_with_those_after_it(taps, accepted):
    entry = entry_json({"dealer": 2, "deals": [[*taps.split(), "A"]]}, T)
    assert entry["accepted"] == accepted


def test_a_deal_that_is_entered_again_comes_before_those_after_it():
    whole = [*WORKED.split(), "4C", "AD", "next"]
    assert len(entry_json({"dealer": 2, "deals": [whole, ["5"]]}, T)["deals"]) == 2
    entry = entry_json({"dealer": 2, "deals": [[], ["5"]]}, T)
    assert (len(entry["deals"]), entry["record"]) == (1, None)


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"deals": [[5]]}, "“deals”"),
        ({"dealer": True}, "“dealer”"),
        ({"dealer": 3}, "seat"),
        ({"variant": "captains"}, "3 players"),
        ({"scores": "130-4"}, "0 to 120"),
        ({"scoring": "money"}, "plain"),
        ({"opponent": "x" * 25}, "24 characters"),
    ],
)
def test_a_bad_entry_is_refused_with_its_cause(sent, cause):
    with pytest.raises(CribbageError, match=cause):
        entry_json(sent, T)
