"""What holds of every game, under every rule set."""

import json
import pickle
import random
from dataclasses import asdict

import pytest

from fifteentwo import (
    DECK,
    CountEnded,
    Dealt,
    Discarded,
    Game,
    Laid,
    Pegged,
    Play,
    Rules,
    Shown,
    read_record,
    write_record,
)
from fifteentwo.i18n import LANGUAGES, Phrase, translator
from fifteentwo.narration import narrate
from fifteentwo.rules import VARIANTS, Variant
from fifteentwo.rules.variants import Length
from tests.games import RULE_SETS, VARIANT_RULE_SETS, random_game, rearranged

# A variant that the product does not have, which is all that docs/architecture.md says one takes.
FIFTH = Variant(
    name="three-low",
    title=Phrase("Three low"),
    summary=Phrase("Keep three cards, and do not be the one who reaches 91."),
    players=(3, 2),
    lengths=(Length(91),),
    countings=("auto",),
    cards_kept=3,
    for_last=2,
    finisher_loses=True,
)
OPTIONS = [asdict(rules) for rules in RULE_SETS + VARIANT_RULE_SETS * 2]
OPTIONS += [{"variant": FIFTH.name, "players": players} for players in FIFTH.players]


@pytest.fixture(scope="module", autouse=True)
def with_a_fifth_variant():
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(VARIANTS, FIFTH.name, FIFTH)
        yield


@pytest.fixture(
    scope="module",
    params=list(enumerate(OPTIONS)),
    ids=lambda case: "-".join(map(str, (case[0], *case[1].values()))),
)
def games(request):
    """Every position of a random game, shared by all the tests."""
    seed, options = request.param
    return list(random_game(Rules(**options), seed))


def events_of(game):
    return [event for _, _, events in game.steps() for event in events]


def seen(game, seat):
    return game.view(seat), [event.seen_by(seat) for event in events_of(game)]


def test_a_replay_gives_the_same_game(games):
    last = games[-1]
    assert [before for before, _, _ in last.steps()] == games[:-1]
    assert Game.new(last.rules, dealer=last.first_dealer, scores=last.first_scores) == games[0]
    assert pickle.loads(pickle.dumps(last)) == last
    for game in (last, random.Random(len(games)).choice(games)):
        text = write_record(game)
        read = read_record(text).game
        assert (read.board, read.phase, read.hands) == (game.board, game.phase, game.hands)
        assert write_record(read) == text


def test_the_events_account_for_every_point_and_card(games):
    game, rules = games[-1], games[-1].rules
    scores, kept, crib, laid = [0] * rules.sides, [], set(), []
    for event in events_of(game):
        if isinstance(event, Pegged):
            assert all(score < target for score, target in zip(scores, rules.targets, strict=True))
            scores[rules.side_of(event.seat)] += event.points
        elif isinstance(event, Dealt):
            kept, crib, laid = [set(hand) for hand in event.hands], set(event.crib), []
        elif isinstance(event, Discarded):
            kept[event.seat] -= set(event.cards)
            crib |= set(event.cards)
        elif isinstance(event, Laid):
            assert event.card in kept[event.seat] - set(laid)
            laid.append(event.card)
            assert event.count <= 31
            assert len(event.pile) == len(laid) or not rules.one_count
        elif isinstance(event, Shown):
            assert set(event.cards) == (crib if event.crib else kept[event.seat])
            assert len(event.cards) == (rules.crib_size if event.crib else rules.cards_kept)
            assert len(laid) == rules.players * rules.cards_kept or rules.one_count
    assert game.scores == tuple(map(min, scores, rules.targets))
    assert (game.scores[game.winner] == rules.targets[game.winner]) != rules.finisher_loses


def test_every_event_is_told(games):
    events = events_of(games[-1])
    t = translator(LANGUAGES[len(games) % len(LANGUAGES)])
    silent = {type(event) for event in events if not narrate(event, "ABCD", t, seat=0).text}
    assert silent <= {CountEnded}


def test_the_moves_on_offer_are_exactly_those_allowed(games):
    for game in random.Random(len(games)).sample(games, 25):
        for seat in range(game.rules.players):
            offered = game.legal_actions(seat)
            assert bool(offered) == (seat in game.waiting_for)
            assert not any(game.refusal(move) for move in offered)
            plays = [Play(seat, card) for card in DECK if not game.refusal(Play(seat, card))]
            assert plays == [move for move in offered if isinstance(move, Play)]


def test_rearranging_unseen_cards_changes_nothing_that_a_seat_sees(games):
    chooser, moved = random.Random(len(games)), 0
    for game in chooser.sample(games[:-1][:70], 6):
        seat = chooser.choice([*range(game.rules.players), None])
        other = rearranged(game, seat, chooser)
        assert seen(other, seat) == seen(game, seat)
        moved += (other.hands, other.discards) != (game.hands, game.discards)
    assert moved


def test_the_commands_offer_a_fifth_variant(fifteentwo):
    status, out, _ = fifteentwo("score", "2H 4H 8H KH", "--variant", FIFTH.name, "--json")
    assert (status, json.loads(out)["total"]) == (0, 4)
    words = ("--variant", FIFTH.name, "--pairs", "1", "--jobs", "1", "--json")
    status, out, _ = fifteentwo("arena", "club", "beginner", *words)
    assert (status, json.loads(out)["games"]) == (0, 3)
