"""Over whole games, nothing that a reader is sent names a card that they may not see."""

import random
from dataclasses import replace

import pytest

from fifteentwo.i18n import translator
from fifteentwo.rules import Phase
from fifteentwo.table.settings import Player
from fifteentwo.table.transition import of_game
from fifteentwo.table.view_json import summary_json, view_json
from tests.app.playing import new_secret
from tests.games import RULE_SETS, random_game, rearranged
from tests.tables import ok, refused


@pytest.mark.parametrize("rules", [rules for rules in RULE_SETS if rules.target == 61], ids=str)
def test_rearranging_hidden_cards_changes_nothing_that_is_sent(rules):
    chooser, players = random.Random(1), [Player(name="Ana")] * rules.players
    games = [game for game in random_game(rules, 5) if game.waiting_for and game.deal < 3]
    for game in chooser.sample(games, 12):
        seat = chooser.choice([None, *range(rules.players)])
        t = translator(chooser.choice(["en", "pt", "it"]))
        one, other = (of_game(each, players) for each in (game, rearranged(game, seat, chooser)))
        assert view_json(one, seat, t, 0) == view_json(other, seat, t, 0)
        assert summary_json(one, seat or 0, t) == summary_json(other, seat or 0, t)


@pytest.mark.parametrize("counting", ["own", "muggins"])
def test_the_true_count_is_kept_back_until_it_is_claimed(counting):
    rules, claims = replace(RULE_SETS[0], counting=counting), 0
    for game in random_game(rules, 2):
        if game.phase is Phase.CLAIM and game.deal < 3:
            view = view_json(of_game(game, [Player(name="Ana")] * 2), 0, translator("en"), 0)
            last = view["events"][-1]
            assert last.get("points") is None
            assert not any(call["total"] for call in last["calls"])
            assert len(view["actions"]) in (0, 30)
            claims += 1
    assert claims > 10


@pytest.mark.parametrize(
    ("scheme", "marks"),
    [("http", {"Path=/api/profile/spare"}), ("https", {"Path=/", "Secure"})],
)
def test_the_profile_cookie_goes_back_to_its_own_browser_and_grants_no_access(site, scheme, marks):
    origin, secret = f"{scheme}://testserver", new_secret()
    url = f"{origin}/api/profile/spare"
    assert ok(site.get(url)) == {"secret": None}
    assert refused(site.put(url, headers={"X-Profile": "a; Path=/"})) == (400, "profile")
    cookie = site.put(url, headers={"X-Profile": secret}).headers["set-cookie"]
    assert marks | {"HttpOnly", "SameSite=strict"} < set(cookie.split("; "))
    assert cookie.startswith("__Host-") is (scheme == "https")
    reply = site.get(url)
    assert (ok(reply), reply.headers["cache-control"]) == ({"secret": secret}, "no-store")
    unasked = site.get(f"{origin}/api/tables", headers={"Cookie": cookie.split(";")[0]})
    assert refused(unasked) == (401, "no-profile")
    site.cookies.clear()
