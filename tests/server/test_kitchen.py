"""With real cards: what the server makes of the taps."""

import pytest

from fifteentwo.errors import CribbageError
from fifteentwo.protocol.scorekeeper import TappedGame
from fifteentwo.scorekeeper import tally
from fifteentwo.server.routes.kitchen_files import list_files
from tests.serving import app_client

DEAL = {"kind": "deal"}
WORKED_HAND = {"cards": ["5H", "5C", "6D", "7S"], "starter": "4D"}
FOUR_HEARTS = {"cards": ["2H", "4H", "8H", "QH"], "starter": "KS"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with app_client(tmp_path_factory.mktemp("kitchen")) as client:
        yield client


@pytest.fixture
def board(client):
    def ask(*taps, **game):
        reply = client.post("/api/kitchen/board", json={"taps": taps, **game})
        assert reply.status_code == 200, reply.text
        return reply.json()

    return ask


def pegs(side, points):
    """Taps that add up to these points."""
    steps = [20] * (points // 20) + [points % 20]
    return [{"kind": "peg", "side": side, "points": step} for step in steps if step]


def test_the_back_peg_leapfrogs(board):
    assert board(*pegs(1, 58), *pegs(1, 5), *pegs(2, 2))["pegs"] == [[58, 63], [0, 2]]


@pytest.mark.parametrize(
    ("loser", "skunk", "won"), [(60, 2, 3), (61, 1, 2), (90, 1, 2), (91, 0, 1)]
)
def test_skunks_and_their_worth(board, loser, skunk, won):
    end = board(*pegs(2, loser), *pegs(1, 125))
    assert (end["winner"], end["pegs"][0][1]) == (1, 121)
    assert (end["skunks"], end["games"]) == ([0, skunk], [won, 0])
    assert end["next_game"] == {"dealer": 2, "games": [won, 0]}
    assert end["match_winner"] is None


def test_the_short_game_under_tournament_scoring(board):
    end = board(*pegs(1, 30), *pegs(2, 61), target=61, match_scoring="tournament")
    assert (end["skunk_lines"], end["skunks"], end["games"]) == ([31], [1, 0], [0, 3])


def test_a_won_match_is_followed_by_a_new_one(board):
    end = board(*pegs(2, 100), *pegs(1, 121), match_to=3, games=[2, 1])
    assert (end["match_winner"], end["games"]) == (1, [3, 1])
    assert end["next_game"] == {"dealer": 2, "games": [0, 0]}


def test_three_losers_are_judged_apart_and_the_lowest_deals(board):
    end = board(*pegs(1, 95), *pegs(3, 70), *pegs(2, 121), players=3)
    assert (end["skunks"], end["next_game"]["dealer"]) == ([0, 0, 1], 3)


def test_nothing_counts_after_the_win(board):
    end = board(*pegs(1, 61), *pegs(2, 29), DEAL, target=61)
    assert (end["pegs"][1], end["pegged"], end["dealer"]) == ([0, 0], [20, 20, 20, 1], 1)


def test_the_deal_goes_round_four_seats_on_two_tracks(board):
    dealers = [board(*[DEAL] * deals, players=4, dealer=3)["dealer"] for deals in range(4)]
    assert dealers == [3, 4, 1, 2]
    assert board(players=4)["sides"] == [1, 2, 1, 2]


def test_five_play_singly_and_six_in_pairs_or_threes(board):
    end = board(*pegs(5, 95), *pegs(2, 61), *pegs(1, 30), *pegs(3, 99), *pegs(4, 121), players=5)
    assert (end["winner"], end["skunks"], end["next_game"]["dealer"]) == (4, [2, 1, 0, 0, 0], 1)
    assert board(players=6, teams=3)["sides"] == [1, 2, 3, 1, 2, 3]
    threes = board(*[DEAL] * 5, players=6, teams=2)
    assert (threes["sides"], threes["dealer"]) == ([1, 2, 1, 2, 1, 2], 6)


def test_in_five_card_the_first_pone_has_three_for_last_once(board):
    assert board(DEAL, *pegs(1, 2), variant="five-card", dealer=2)["pegs"] == [[3, 5], [0, 0]]
    end = board(*pegs(2, 27), *pegs(1, 61), variant="five-card", dealer=1)
    assert (end["pegs"][1][1], end["winner"], end["skunks"]) == (30, 1, [0, 1])


def test_seven_card_goes_to_181_and_pegs_up_to_46(board):
    best = {"kind": "peg", "side": 1, "points": 46}
    assert board(best, best, best, variant="seven-card")["winner"] is None
    end = board(*pegs(2, 150), *[best] * 4, variant="seven-card")
    assert (end["pegs"][0], end["skunks"]) == ([138, 181], [0, 1])


def test_in_lowball_the_side_that_goes_out_loses(board):
    end = board(*pegs(1, 121), variant="lowball")
    assert (end["winner"], end["games"], end["next_game"]["dealer"]) == (2, [0, 1], 1)


def test_the_captaincy_goes_round_and_each_player_keeps_their_own_games(board):
    first = board(*pegs(2, 120), *pegs(1, 61), variant="captains", captain=3, dealer=3)
    assert (first["sides"], first["winner"], first["games"]) == ([2, 2, 1], 1, [0, 0, 1])
    assert first["next_game"] == {"captain": 1, "dealer": 1, "games": [0, 0, 1]}
    second = board(*pegs(1, 60), DEAL, *pegs(2, 121), variant="captains", **first["next_game"])
    assert (second["sides"], second["dealer"], second["games"]) == ([1, 2, 2], 2, [0, 1, 2])


def test_every_choice_starts_as_its_layout_says(client):
    variants = client.get("/api/kitchen/choices").json()["variants"]
    assert [len(variant["seatings"]) for variant in variants] == [6, 1, 1, 1, 1]
    for variant in variants:
        for seating in variant["seatings"]:
            for target, empty in zip(seating["targets"], seating["boards"], strict=True):
                for start in empty["layout"]["starts"]:
                    told = tally({**variant, **seating, **start, "target": target})
                    assert told["layout"] == empty["layout"]
                    assert told["sides"] == start["sides"]
                    assert [front for _, front in told["pegs"]] == start["scores"]


@pytest.mark.parametrize(
    ("variant", "cards", "crib", "points"),
    [
        ("five-card", "2H 4H 8H KS", False, 3),
        ("five-card", "2H 4H 8H QH KS", True, 0),
        ("seven-card", "4C 4D 5H 5S 6C 6D", False, 46),
    ],
)
def test_each_variant_counts_its_own_number_of_cards(client, variant, cards, crib, points):
    *hand, starter = cards.split()
    body = {"variant": variant, "cards": hand, "starter": starter, "crib": crib}
    count = client.post("/api/kitchen/count", json=body).json()
    assert count["points"] == count["calls"][-1]["total"] == points


def test_counted_cards_are_pegged_and_a_crib_passes_the_deal(board):
    hand = {"kind": "count", "side": 1, **FOUR_HEARTS}
    assert (board(hand)["pegged"], board(hand)["dealer"]) == ([4], 1)
    after = board(hand, {**hand, "crib": True})
    assert (after["pegged"], after["pegs"][0], after["dealer"]) == ([4, 0], [0, 4], 2)


def test_next_deal_after_a_counted_crib_passes_the_deal_once(board):
    crib, next_deal = (
        {"kind": "count", "side": 1, "crib": True, **WORKED_HAND},
        {"kind": "next-deal"},
    )
    assert board(crib, next_deal, players=3)["dealer"] == 2
    assert board(crib, next_deal, next_deal, players=3)["dealer"] == 3
    assert board(crib, *pegs(1, 8), next_deal, players=3)["dealer"] == 3
    # The release stored "deal", and its boards keep their dealer.
    assert board(crib, DEAL, players=3)["dealer"] == 3


def test_a_crib_mends_a_deal_that_nobody_passed(board):
    crib = {"kind": "count", "side": 2, "crib": True, **WORKED_HAND}
    assert board(crib, players=3, dealer=1)["dealer"] == 3


@pytest.mark.parametrize(
    ("game", "code"),
    [
        ({"taps": pegs(3, 2)}, "seat"),
        ({"taps": pegs(0, 2)}, "seat"),
        ({"dealer": 3}, "seat"),
        ({"games": [1]}, "match-score"),
        ({"variant": "gin"}, "variant"),
        ({"variant": "five-card", "players": 5}, "players"),
        ({"variant": "five-card", "target": 121}, "target"),
        ({"variant": "captains", "match_to": 3}, "match-length"),
        (
            {"variant": "five-card", "taps": [{"kind": "count", "side": 1, **WORKED_HAND}]},
            "malformed",
        ),
        ({"games": [3, 0], "match_to": 3}, "match-score"),
        ({"taps": [{"kind": "count", "side": 1, **WORKED_HAND, "starter": "5H"}]}, "card-twice"),
    ],
)
def test_an_impossible_game_is_refused_with_its_cause(client, game, code):
    reply = client.post("/api/kitchen/board", json=game)
    assert (reply.status_code, reply.json()["code"]) == (400, code)


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ({"taps": [DEAL] * 1001}, "at most 1000 taps"),
        ({"taps": [{"kind": "peg", "side": 1, "points": 30}]}, "from 1 to 29"),
        ({"games": [[]] * 30_000}, "match of 2 sides"),
        ({"taps": [{"kind": "count", "side": 1, "cards": [0] * 30_000}]}, "four “cards”"),
    ],
)
def test_limits(client, game, cause):
    reply = client.post("/api/kitchen/board", json=game)
    assert reply.status_code == 400
    assert cause in reply.json()["detail"]


def test_a_value_of_any_wrong_type_is_refused():
    count = {"kind": "count", "side": 1, "crib": True, **WORKED_HAND}
    for junk in ("x", 2.0, -1, [[]], {"a": 1}):
        games = [[junk], {"taps": [junk]}]
        games += [{field: junk} for field in TappedGame.__annotations__]
        games += [{"taps": [{**tap, key: junk}]} for tap in (count, *pegs(1, 2)) for key in tap]
        for game in games:
            with pytest.raises(CribbageError):
                tally(game)


def test_five_cards_are_counted_aloud_in_the_readers_language(client):
    count = client.post("/api/kitchen/count", json=WORKED_HAND).json()
    assert (count["points"], [call["total"] for call in count["calls"]]) == (14, [2, 4, 14])
    assert count["calls"][0]["text"] == "fifteen two"
    count = client.post("/api/kitchen/count?lang=pt", json=WORKED_HAND).json()
    assert count["calls"][0]["text"] == "quinze dois"


def test_a_near_miss_is_explained(client):
    count = client.post("/api/kitchen/count", json={**FOUR_HEARTS, "crib": True}).json()
    assert count["points"] == 0
    assert "in the crib" in count["notes"][0]


def test_every_file_listed_for_saving_is_served(client):
    paths = client.get("/api/kitchen/files").json()["paths"]
    assert {"/", "/js/kitchen/page.js", "/css/kitchen.css", "/catalogues/pt.json"} <= set(paths)
    assert [path for path in paths if client.get(path).status_code != 200] == []


@pytest.mark.parametrize("changed", ["index.html", "main.js", "page.po"])
def test_the_version_follows_every_file(tmp_path, changed):
    def version(folder, edit=None):
        folder.mkdir()
        for name in ("index.html", "main.js", "page.po"):
            (folder / name).write_text("new" if name == edit else "old")
        return list_files(folder, folder).version

    assert version(tmp_path / "a") == version(tmp_path / "b") != version(tmp_path / "c", changed)
