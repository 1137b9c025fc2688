"""One deal at a time: the worked deal, and the faults that other programs have shipped."""

import pytest

from fifteentwo import (
    DECK,
    Card,
    CountEnded,
    Cut,
    Deal,
    Discard,
    Game,
    GameEnded,
    IllegalActionError,
    Laid,
    Pegged,
    Phase,
    Play,
    Resign,
    Rules,
    SaidGo,
    Shown,
    Starter,
    read_record,
    score_hand,
    seeded_shuffle,
    total,
)
from tests.games import WORKED_DEAL, cards, in_the_play, lay


def pegged(events):
    return [(e.seat, e.source, e.points) for e in events if isinstance(e, Pegged)]


def events_of(game):
    return [event for _, _, events in game.steps() for event in events]


def test_the_worked_deal_point_by_point():
    game = read_record(WORKED_DEAL).game
    events = events_of(game)
    assert [e.count for e in events if isinstance(e, Laid)] == [7, 15, 21, 30, 5, 15, 20, 30]
    assert pegged(events) == [
        (1, "play", 2),
        (0, "play", 3),
        (1, "play", 4),
        (1, "go", 1),
        (1, "play", 2),
        (1, "go", 1),
        (0, "hand", 14),
        (1, "hand", 3),
        (1, "crib", 10),
    ]
    assert game.scores == (17, 23)
    assert game.board.pegs == ((3, 17), (13, 23))
    assert (game.phase, game.dealer) == (Phase.DEAL, 0)


def test_thirty_one_earns_no_go_and_starts_a_new_count():
    game, events = lay(in_the_play("9C 4H 2C 3C", "KD 8S 2D 3D", starter="7H"), "9C KD 4H 8S")
    assert pegged(events) == [(1, "play", 2)]
    assert not any(isinstance(event, SaidGo) for event in events)
    assert (game.count, game.waiting_for) == (0, (0,))


def test_a_pair_does_not_cross_into_the_next_count():
    game, events = lay(in_the_play("9C KH 7C 8C", "QD KS 7D 8D", starter="2H"), "9C QD KH KS")
    assert pegged(events) == [(0, "go", 1)]
    assert game.pile == cards("KS")


def test_the_next_count_is_led_by_the_seat_after_the_last_card():
    game, events = lay(in_the_play("KC 9H 7C 8C", "QD KS 7D 8D", starter="2H"), "KC QD 9H")
    assert events[-3:] == (SaidGo(1), events[-2], CountEnded(leader=1))
    assert (game.scores, game.waiting_for) == ((1, 0), (1,))


def test_with_three_a_seat_keeps_the_turn_while_the_others_cannot_play():
    game = in_the_play("KC 7C 9C TC", "QD 7D 9D TD", "8H 2S 9H TH", starter="3H")
    game, events = lay(game, "KC QD 8H")
    assert (events[-2:], game.waiting_for) == ((SaidGo(0), SaidGo(1)), (2,))
    game, events = lay(game, "2S")
    assert events[0].again == "go"
    assert (pegged(events), game.waiting_for) == ([(2, "go", 1)], (0,))


def test_all_eight_cards_are_laid_when_one_seat_runs_out_first():
    game = in_the_play("AC 2C 3C 4C", "KD QD JD TD", starter="8H")
    game, events = lay(game, "AC KD 2C QD 3C 4C JD TD")
    laid = [(event.seat, event.again) for event in events if isinstance(event, Laid)]
    assert laid[4:] == [(0, None), (0, "go"), (1, None), (1, "out")]
    assert game.phase is Phase.DEAL


def test_his_heels_is_pegged_once_and_is_no_nobs():
    game = in_the_play("2C 4D 8H QS", "2D 4H 8S QC", starter="JH")
    assert game.scores == (0, 2)
    _, events = lay(game, "QS QC 8H 2D 4D 8S 2C 4H")
    assert [event.items for event in events if isinstance(event, Shown)][:2] == [(), ()]


def test_his_heels_can_win():
    game = in_the_play("2C 4D 8H QS", "2D 4H 8S QC", starter="JD", scores=(120, 119))
    assert (game.phase, game.winner, game.scores) == (Phase.OVER, 1, (120, 121))


def test_nothing_is_counted_after_the_winning_point():
    game = read_record('[Scores "110 110"]\n' + WORKED_DEAL).game
    assert (game.scores, game.winner) == ((121, 120), 0)
    assert sum(isinstance(event, Shown) for event in events_of(game)) == 1


@pytest.mark.parametrize(
    ("target", "loser", "skunk"),
    [(121, 60, 2), (121, 61, 1), (121, 90, 1), (121, 91, 0), (61, 0, 1), (61, 30, 1), (61, 31, 0)],
)
def test_skunk_lines(target, loser, skunk):
    start = {"scores": (loser, target - 1), "rules": {"target": target}}
    game = in_the_play("2C 4D 8H QS", "2D 4H 8S QC", starter="JD", **start)
    assert events_of(game)[-1] == GameEnded(1, (loser, target), (skunk, 0), None)


def test_with_three_each_loser_is_judged_separately():
    keeps = ("KC 7C 9C TC", "QD 7D 9D TD", "8H 2S 9H TH")
    assert in_the_play(*keeps, starter="JH", scores=(95, 55, 120)).skunks == (0, 2, 0)


def test_partners_share_a_score_and_the_show_ends_with_the_dealer():
    game = in_the_play("7C KC KD KH", "8C QC QD QH", "6C JC JD JH", "9C TC TD TH", starter="2S")
    game, _ = lay(game, "7C 8C 6C 9C")
    assert game.scores == (3, 2 + 4 + 1)
    _, events = lay(game, "KC QC JC TC KD QD JD TD KH QH JH TH")
    shown = [(event.seat, event.crib) for event in events if isinstance(event, Shown)]
    assert shown == [(0, False), (1, False), (2, False), (3, False), (3, True)]


def test_the_lowest_cut_deals_and_only_those_who_tie_cut_again():
    game, _ = Game.new(Rules(players=3)).apply(Cut(cards("4H KS 4C")))
    assert (game.phase, game.cutting) == (Phase.CUT, (0, 2))
    game, _ = game.apply(Cut(cards("2H AS")))
    assert (game.phase, game.dealer) == (Phase.DEAL, 2)


def test_cards_are_dealt_one_at_a_time_from_the_dealers_left():
    deck = seeded_shuffle(1)("deal 1")
    deal = Game.new(Rules(players=3), dealer=0).draw(seeded_shuffle(1))
    assert set(deal.hands[1]) == set(deck[0:15:3])
    assert set(deal.hands[0]) == set(deck[2:15:3])
    assert deal.crib == (deck[15],)


def test_the_deal_is_the_same_whoever_is_winning():
    games = [Game.new(dealer=0, scores=scores) for scores in ((0, 110), (110, 0))]
    assert games[0].draw(seeded_shuffle(5)) == games[1].draw(seeded_shuffle(5))


def test_resigning_gives_the_game_away_without_a_skunk():
    game, events = Game.new(dealer=0, scores=(100, 20)).apply(Resign(0))
    assert events == (GameEnded(1, (100, 20), (0, 0), resigned=0),)
    assert game.refusal(Resign(1)).code == "game-over"


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Play(0, Card("7C")), "not-your-turn"),
        (Play(1, Card("KS")), "past-31"),
        (Play(1, Card("7C")), "not-held"),
        (Play(2, Card("AD")), "no-such-seat"),
        (Discard(1, cards("KS AD")), "wrong-phase"),
        (Starter(Card("3H")), "wrong-phase"),
    ],
)
def test_a_refusal_names_its_reason_and_asking_agrees_with_trying(action, code):
    game, _ = lay(in_the_play("KC 9H 7C 8C", "QD KS AD 8D", starter="2H"), "KC QD 9H")
    assert game.refusal(action).code == code
    with pytest.raises(IllegalActionError) as refused:
        game.apply(action)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("hands", "code"),
    [
        (["AC 2C 3C 4C 5C 6C"], "hand-count"),
        (["AC 2C 3C 4C 5C 6C", "AD 2D 3D 4D 5D"], "card-count"),
        (["AC 2C 3C 4C 5C 6C", "AD 2D 3D 4D 5D 6C"], "card-twice"),
    ],
)
def test_an_impossible_deal_is_refused(hands, code):
    assert Game.new(dealer=0).refusal(Deal(tuple(map(cards, hands)))).code == code


def test_cards_may_be_given_as_codes_or_numbers():
    game = in_the_play("AC 9H 7C 8C", "QD KS AD 8D", starter="2H")
    assert game.apply(Play(0, "ac")) == game.apply(Play(0, 0)) == game.apply(Play(0, Card("AC")))
    assert Discard(0, ["KD", "JC"]) == Discard(0, cards("JC KD"))
    assert total(score_hand(["5H", "5C", "6D", "7S"], "4D")) == 14
    with pytest.raises(ValueError, match="'5X' is not a card"):
        Starter("5X")


def test_a_shuffle_that_always_ties_the_cut_is_refused():
    with pytest.raises(IllegalActionError, match="The cut has tied 100 times"):
        Game.new().advance(lambda label: DECK)
    assert Game.new(dealer=0).advance(lambda label: DECK)[0].phase is Phase.DISCARD
