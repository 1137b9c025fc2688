from dataclasses import replace

import pytest

from fifteentwo import Card, IllegalActionError, Phase, Rules, position
from tests.games import cards, random_game


@pytest.mark.parametrize("seed", range(3))
def test_a_position_built_from_what_a_seat_knows_is_the_same_with_or_without_its_throw(seed):
    turns = [g for g in random_game(Rules(), seed) if g.phase is Phase.PLAY and 0 in g.waiting_for]
    assert turns
    for view in (game.view(0) for game in turns):
        known = {part: getattr(view, part) for part in ("hand", "scores", "starter", "plays")}
        known["dealer"] = view.dealer == 0
        built = position(**known, discards=view.discards)
        for part in ("actions", "pile", "held", "floors", "gone", "unseen", "scores"):
            assert getattr(built, part) == getattr(view, part)
        assert position(**known) == replace(built, discards=())


@pytest.mark.parametrize(
    ("plays", "code"),
    [
        ([(1, "8H"), (0, "7S")], "not-your-turn"),
        ([(0, "7S")], "not-your-turn"),
        ([(0, "7S"), (1, "5H")], "card-twice"),
        ([(1, "8H")], "card-count"),
    ],
)
def test_an_impossible_position_is_refused(plays, code):
    with pytest.raises(IllegalActionError) as refused:
        position(
            hand=cards("5H 5C 6D"),
            dealer=False,
            discards=cards("JC KD"),
            starter=Card("4D"),
            plays=[(seat, Card(card)) for seat, card in plays],
        )
    assert refused.value.code == code
