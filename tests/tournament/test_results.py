import pytest

from fifteentwo.errors import CribbageError
from fifteentwo.tournament import draws, results
from fifteentwo.tournament.knockout import bracket, champion, knockout_games
from fifteentwo.tournament.night import read_night, write_night
from fifteentwo.tournament.standings import game_totals, night_totals, ranked
from tests.tournament.nights import night_of, played_to, scored


@pytest.mark.parametrize(
    ("rules", "scores", "points", "spread"),
    [
        ({}, (121, 91), (2, 0), 30),
        ({}, (90, 121), (0, 3), -31),
        ({}, (121, 0), (3, 0), 121),
        ({"target": 61}, (61, 31), (2, 0), 30),
        ({"variant": "five-card"}, (61, 30), (3, 0), 31),
        ({"variant": "lowball"}, (121, 80), (0, 2), -41),
    ],
)
def test_what_a_game_is_worth(rules, scores, points, spread):
    one, other = game_totals(night_of(4, 1, **rules), scores)
    assert ((one.points, other.points), one.spread, other.spread) == (points, spread, -spread)


def test_rank_goes_by_points_then_wins_then_spread():
    totals = {"spread": (6, 2, 90), "wins": (6, 3, 3), "tie": (6, 2, 90), "last": (6, 2, 89)}
    assert ranked(totals | {"points": (7, 3, -9)}) == [
        (1, "points"),
        (2, "wins"),
        (3, "spread"),
        (3, "tie"),
        (5, "last"),
    ]


@pytest.mark.parametrize(
    ("scores", "cause"),
    [
        ((121, 121), "Only one side can reach 121"),
        ((125, 88), "ends at 121"),
        ((120, 88), "Nobody has reached 121"),
        ((121, -1), "below 0"),
        ((121,), "two scores"),
    ],
)
def test_an_impossible_score_is_refused_with_the_cause(scores, cause):
    night = night_of(4, 1)
    with pytest.raises(CribbageError, match=cause):
        scored(night, night.pairings[0], scores)


def knockout_of_five():
    """Of a night that ranks its players by their numbers."""
    return results.start_knockout(played_to(night_of(18, 17), 17), None, 3)


def due(night):
    return [each for each in knockout_games(night) if not each.scores]


def test_the_top_quarter_play_a_seeded_knockout():
    night = knockout_of_five()
    first, second, _ = ([match.players for match in matches] for matches in bracket(night))
    assert first == [(1, None), (4, 5), (2, None), (3, None)]
    assert second == [(1, None), (2, 3)]
    totals, played = night_totals(night), []
    while due(night):
        game = due(night)[0]
        night = scored(night, game, (121, 99) if game.game == 1 else (99, 121))
        played.append(game.players)
    assert played == [pair for pair in [(4, 5), (1, 5), (2, 3), (5, 3)] for _ in range(3)]
    assert champion(night) == 3
    assert night_totals(night) == totals
    assert read_night(write_night(night)) == night


def test_a_correction_cannot_strand_a_later_score():
    night = knockout_of_five()
    for _ in range(3):
        night = scored(night, due(night)[0], (121, 99))
    decider, later = [each for each in knockout_games(night) if each.scores][1:]
    assert scored(night, decider, (121, 50)) != night
    with pytest.raises(CribbageError, match="Clear its score first"):
        scored(night, decider, (99, 121))
    night = scored(scored(night, later, None), decider, (99, 121))
    assert (due(night)[0].players, due(night)[0].game) == ((4, 5), 3)


def test_a_leaver_concedes_and_is_not_seeded():
    assert bracket(draws.set_left(knockout_of_five(), 4, True, None))[1][0].players == (1, 5)
    night = draws.set_left(played_to(night_of(6, 5), 5), 1, True, None)
    assert results.start_knockout(night, None, 1).knockout.seeds == (2, 3)


def test_the_knockout_waits_for_every_score():
    with pytest.raises(CribbageError, match="3 games have no score"):
        results.start_knockout(played_to(night_of(6, 5), 4), None, 3)
