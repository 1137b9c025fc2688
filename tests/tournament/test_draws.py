from collections import Counter
from itertools import combinations

import pytest

from fifteentwo.errors import CribbageError
from fifteentwo.i18n import translator
from fifteentwo.tournament import draws
from tests.tournament.nights import night_of, played_to, scored


def games_of(night, number):
    return [each for each in night.pairings if each.round == number]


def meetings(night):
    return Counter(frozenset(each.players) for each in night.pairings)


def check_rounds(night, first=1):
    """Everyone present has one game or the one bye, and each game a table of its own."""
    for number in range(first, night.rounds + 1):
        games = games_of(night, number)
        byes = [player for each, player in night.byes if each == number]
        assert sorted(byes + [player for each in games for player in each.players]) == night.present
        assert len(byes) == len(night.present) % 2
        assert len({each.table for each in games}) == len(games)


def notes(night):
    return " ".join(draws.notes(night, translator("en")))


@pytest.mark.parametrize("players", [4, 5, 6, 7, 14, 15, 199, 200])
def test_nobody_meets_or_sits_out_twice_before_all_have_once(players):
    for rounds in (3, 14):
        night = night_of(players, rounds)
        check_rounds(night)
        met, byes = meetings(night), Counter(player for _, player in night.byes)
        for counts in (
            [met[frozenset(pair)] for pair in combinations(night.present, 2)],
            [byes[player] for player in night.present],
        ):
            assert max(counts) - min(counts) <= 1


def test_the_organiser_hears_what_is_uneven():
    assert notes(night_of(7, 7)) == notes(night_of(14, 9)) == ""
    night = night_of(7, 2)
    one, other = sorted(player for _, player in night.byes)
    assert f"than the rest: P{one} and P{other}. With 7 rounds" in notes(night)
    assert notes(night_of(4, 5)) == "In 4 games, the opponents meet again."


def rounds_without_repeats(players, met, byes, most):
    """By trying every way: how many more rounds, up to ``most``, need no repeat or second bye."""

    def ways(left):
        if not left:
            yield []
        for other in left[1:]:
            if frozenset((left[0], other)) not in met:
                for rest in ways([each for each in left[1:] if each != other]):
                    yield [frozenset((left[0], other)), *rest]

    met, best = met | {frozenset((0, player)) for player in byes}, 0
    places = [0] * (len(players) % 2) + players
    for place in places:
        most = min(most, sum(frozenset((place, other)) not in met for other in places) - 1)
    for games in ways(places) if most else ():
        best = max(best, 1 + rounds_without_repeats(players, met | set(games), (), most - 1))
        if best == most:
            break
    return best


@pytest.mark.parametrize("players", [5, 6, 7, 8])
@pytest.mark.parametrize("change", ["late", "leaves"])
def test_after_a_change_a_repeat_comes_only_when_it_must(players, change):
    for done in range(players - 2):
        before = played_to(night_of(players, players - 1), done)
        if change == "late":
            night = draws.add_player(before, "Late", None)
        else:
            night = draws.set_left(before, 2, True, None)
        check_rounds(night, done + 1)
        past = [each for each in night.pairings if each.round <= done]
        assert past == [each for each in before.pairings if each.scores]
        met = {frozenset(each.players) for each in past}
        byes = [player for number, player in night.byes if number <= done]
        clean = done + rounds_without_repeats(night.present, met, byes, night.rounds - done)
        games = [frozenset(each.players) for each in night.pairings if each.round <= clean]
        sitters = [player for number, player in night.byes if number <= clean]
        assert (len(set(games)), len(set(sitters))) == (len(games), len(sitters))


def test_a_large_night_is_drawn_again_with_few_games_changed():
    before = played_to(night_of(199, 12), 2)
    night = draws.set_left(draws.add_player(before, "Late", None), 7, True, None)
    check_rounds(night, 3)
    assert max(meetings(night).values()) == 1
    assert len(set(before.pairings) - set(night.pairings)) < 30


def test_a_round_under_way_keeps_its_games():
    night = night_of(9, 5)
    done, leaver, *rest = games_of(night, 1)
    night = scored(night, done, (121, 90))
    assert games_of(draws.add_player(night, "Late", None), 1) == games_of(night, 1)
    after = draws.set_left(night, leaver.players[0], True, None)
    check_rounds(after)
    assert set(rest) < set(after.pairings)
    check_rounds(draws.set_left(after, leaver.players[0], False, None), 2)


def test_a_later_change_keeps_to_the_rounds_that_each_is_there_for():
    night = draws.set_left(draws.add_player(night_of(8, 6), "Late", 4), 1, True, 3)
    night = draws.set_left(night, 2, True, 1)
    seen = [*night.byes, *((each.round, n) for each in night.pairings for n in each.players)]
    rounds = {player: sorted(number for number, n in seen if n == player) for player in (1, 2, 9)}
    assert rounds == {1: [1, 2], 2: [], 9: [4, 5, 6]}


def test_rounds_are_added_without_repeats_and_dropped_without_scores():
    night = draws.set_rounds(played_to(night_of(14, 4), 4), 13)
    check_rounds(night)
    assert set(meetings(night).values()) == {1}
    assert len(draws.set_rounds(night, 4).pairings) == 28
    with pytest.raises(CribbageError, match="Round 4 has a score"):
        draws.set_rounds(night, 3)
    with pytest.raises(CribbageError, match="Add a round first"):
        draws.add_player(draws.set_rounds(night, 4), "Late", None)
