"""Own counting and muggins."""

import pytest

from fifteentwo import Claim, Claimed, Muggins, Phase, Shown, total
from fifteentwo.i18n import translator
from fifteentwo.narration import narrate
from tests.games import cards, in_the_play, lay


def after_fifteen(counting, *others, **start):
    keeps = ("7C 8D 2H KS", "8H 9H TS QS", *others)
    game, _ = lay(in_the_play(*keeps, starter="QC", rules={"counting": counting}, **start), "7C")
    game, _ = game.apply(Claim(0, 0))
    return lay(game, "8H")


def test_a_card_is_not_scored_or_explained_until_it_is_claimed():
    game, [laid] = after_fifteen("own")
    assert (game.phase, game.waiting_for, game.scores) == (Phase.CLAIM, (1,), (0, 0))
    assert laid.items is None


def test_own_counting_corrects_without_penalty():
    game, _ = after_fifteen("own")
    for claim in (0, 2, 9):
        after, _ = game.apply(Claim(1, claim))
        assert (after.scores, after.phase) == ((0, 2), Phase.PLAY)


def test_muggins_gives_overlooked_points_to_the_caller():
    game, _ = after_fifteen("muggins")[0].apply(Claim(1, 0))
    assert (game.phase, game.waiting_for, game.overlooked) == (Phase.MUGGINS, (0,), 2)
    assert game.apply(Muggins(0))[0].scores == (2, 0)
    assert game.apply(Muggins(0, call=False))[0].scores == (0, 0)


def test_an_overclaim_under_muggins_is_only_corrected():
    game, _ = after_fifteen("muggins")[0].apply(Claim(1, 6))
    assert (game.scores, game.phase) == ((0, 2), Phase.PLAY)


def test_a_partner_cannot_call_muggins_and_the_first_caller_takes_it():
    game, _ = after_fifteen("muggins", "9C 9D TC TD", "KC KD JC JD")[0].apply(Claim(1, 0))
    assert game.waiting_for == (2, 0)
    game, _ = game.apply(Muggins(2, call=False))
    assert game.waiting_for == (0,)
    assert game.apply(Muggins(0))[0].scores == (2, 0)


def test_muggins_can_win():
    game, _ = after_fifteen("muggins", scores=(119, 0))[0].apply(Claim(1, 0))
    assert game.apply(Muggins(0))[0].winner == 0


def test_his_heels_needs_no_claim():
    game = in_the_play("7C 8D 2H KS", "8H 9H TS QS", starter="JC", rules={"counting": "muggins"})
    assert (game.scores, game.phase) == ((0, 2), Phase.PLAY)


def test_a_wrong_claim_for_a_hand_is_corrected_before_the_next_is_shown():
    game, _ = after_fifteen("own")
    for card in ("KS", "2H", "9H", "8D", "TS", "QS"):
        game, _ = lay(game.apply(Claim(game.waiting_for[0], 0))[0], card)
    game, _ = game.apply(Claim(game.waiting_for[0], 0))
    assert game.counting.cards == cards("2H 7C 8D KS QC")
    _, [claimed, pegged, shown] = game.apply(Claim(0, 6))
    assert isinstance(claimed, Claimed)
    assert (claimed.claimed, total(claimed.items), pegged.points) == (6, 2, 2)
    assert isinstance(shown, Shown)


def after_claims(counting, laid):
    """The game with the last of these cards still to be claimed, and the others claimed rightly."""
    game = in_the_play("KC 9C 8C 7C", "QD 9D 7D 2D", starter="AS", rules={"counting": counting})
    for card in laid.split():
        if game.counting:
            game, _ = game.apply(Claim(game.counting.seat, total(game.counting.items)))
        game, _ = lay(game, card)
    return game


@pytest.mark.parametrize("counting", ["own", "muggins"])
@pytest.mark.parametrize(
    ("laid", "claim", "said", "pegged"),
    [
        ("KC 2D 8C 9D", 1, "claim 1, which is right", 1),
        ("KC 2D 8C 9D", 0, "claim 0, which is right", 1),
        ("KC 2D 8C 9D", 4, "the true count is 1", 1),
        ("KC 2D 9C 9D", 3, "claim 3, which is right", 3),
        ("KC 2D 9C 9D", 2, "claim 2, which is right", 3),
        ("KC QD 9C", 1, "the true count is 0", 0),
        ("KC QD 9C 2D", 3, "the true count is 2", 2),
        ("KC QD 9C 2D 8C 7D 7C 9D", 3, "the true count is 2", 2),
        ("KC 2D 8C 9D 7C QD 9C 7D", 1, "claim 1, which is right", 1),
    ],
)
def test_a_claim_may_include_the_go_or_last_card(counting, laid, claim, said, pegged):
    game = after_claims(counting, laid)
    [seat] = game.waiting_for
    after, [claimed, *_] = game.apply(Claim(seat, claim))
    assert said in narrate(claimed, ["A", "B"], translator("en"), seat=seat).text
    assert (claimed.actual == claim) == ("right" in said)
    assert after.scores[seat] - game.scores[seat] == pegged
