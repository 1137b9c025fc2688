import random
from functools import cache

import pytest

from fifteentwo import (
    Claim,
    CribbageError,
    Discard,
    Game,
    Muggins,
    Phase,
    Rules,
    position,
    total,
)
from fifteentwo.engine.levels import DESCRIPTIONS, LEVELS, NAMES, choose
from fifteentwo.rules import VARIANTS
from tests.games import cards, in_the_play, lay, random_game, rearranged

SHORT_GAMES = [Rules(players=players, target=61, counting="muggins") for players in (2, 3, 4)]
OTHER_GAMES = [rules for name in VARIANTS if not (rules := Rules(variant=name)).is_standard]


@cache
def turns(rules, seed):
    """The positions of a random game, whose odd choices no model of an opponent expects."""
    return [game for game in random_game(rules, seed) if game.waiting_for]


def test_every_level_has_a_name_and_a_description():
    assert tuple(NAMES) == tuple(DESCRIPTIONS) == LEVELS


@pytest.mark.parametrize("rules", SHORT_GAMES + OTHER_GAMES, ids=repr)
def test_every_turn_gets_a_legal_move_that_unseen_cards_do_not_change(rules):
    chooser = random.Random(1)
    for game in turns(rules, 1)[:: 3 if rules.is_standard else 7]:
        seat = game.waiting_for[0]
        view = game.view(seat)
        hides_cards = game.phase in (Phase.DISCARD, Phase.PLAY)
        other = rearranged(game, seat, chooser).view(seat) if hides_cards else view
        # A player is given the view alone, so one call is enough for two equal views.
        assert other == view
        assert all(choose(level, view) in view.actions for level in LEVELS)


def claims(level):
    for seed in range(4):
        for game in turns(Rules(counting="muggins"), seed):
            view = game.view(game.waiting_for[0])
            if game.phase is Phase.CLAIM:
                yield total(view.counting.items) - choose(level, view).points


def test_a_beginner_overlooks_one_small_thing_now_and_then():
    missed = list(claims("beginner"))
    assert 0 < sum(map(bool, missed)) < len(missed) / 5
    assert min(missed) == 0
    assert max(missed) <= 5


def test_a_club_player_counts_right_and_calls_muggins():
    assert set(claims("club")) == {0}
    game = in_the_play("7C 2D 3H 4S", "8D 9H TS JC", starter="KD", rules={"counting": "muggins"})
    game, _ = lay(game, "7C")[0].apply(Claim(0, 0))
    game, _ = lay(game, "8D")[0].apply(Claim(1, 0))
    assert choose("club", game.view(0)) == Muggins(0, call=True)


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_breaks_up_a_fine_hand(level):
    for score in range(20 if level in ("beginner", "casual") else 2):
        view = position(hand=cards("5C 5D 5H JS 2C 9D"), dealer=score % 2 == 0, scores=(score, 9))
        assert choose(level, view) == Discard(0, cards("2C 9D"))


def test_the_club_player_minds_whose_crib_it_is():
    hand = cards("2C 3D 7H 8S 8C KD")
    own, theirs = (choose("club", position(hand=hand, dealer=deals)) for deals in (True, False))
    assert (own.cards, theirs.cards) == (cards("2C 3D"), cards("2C KD"))


def test_the_club_player_takes_points_and_does_not_lead_a_five():
    game = in_the_play("5C 5D 4H KS", "AC 2D 4S 9H", starter="7D")
    assert choose("club", game.view(0)).card == cards("4H")[0]
    assert choose("club", lay(game, "4H")[0].view(1)).card == cards("4S")[0]


def test_an_unknown_level_and_a_seat_with_no_move_are_refused():
    with pytest.raises(CribbageError, match="beginner, casual, club, expert, master"):
        choose("genius", position(hand=cards("5C 5D 5H JS 2C 9D"), dealer=True))
    with pytest.raises(CribbageError, match="not your turn"):
        choose("club", Game.new().view(0))
