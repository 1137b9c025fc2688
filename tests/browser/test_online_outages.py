"""Whatever interrupts a game between people, each comes back to their seat with nothing missed."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import join, link_of, open_table, play_together, resign
from tests.browser.playing import PLAYABLE, answer, asked, cards_in, click, play_until, scores
from tests.serving import Server, wait_for

NO_NETWORK = "ERR_INTERNET_DISCONNECTED|ERR_CONNECTION_|ERR_EMPTY_RESPONSE|WebSocket"


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    """A server that a test may kill, and that takes a second's absence for gone."""
    with Server(tmp_path_factory.mktemp("impatient"), limits={"away_seconds": 1}) as server:
        yield server


@pytest.fixture
def leader_and_other(visit, impatient):
    """Two people at the start of the play."""
    visit.tolerate(NO_NETWORK)
    ana = open_table(visit, "Ana", at=impatient.url)
    rui = join(visit, link_of(ana), "Rui")
    leader = play_together([ana, rui], until="play")
    return leader, rui if leader is ana else ana


def lay_a_card(page):
    assert asked(page) == "play"
    card = page.locator(PLAYABLE).first.get_attribute("data-card")
    answer(page, "play")
    expect_laid(page, card)
    return card


def expect_laid(page, *cards):
    wait_for(lambda: cards_in(page, ".pile")[-len(cards) :] == list(cards), f"{cards} on the pile")


def test_going_offline_in_mid_play_loses_no_move_and_misses_none(leader_and_other):
    leader, other = leader_and_other
    hand = cards_in(leader, ".table-hand")
    for page in (leader, other):
        page.context.set_offline(True)
    click(leader, PLAYABLE)
    expect(other.locator(".connection-notice")).to_have_text("You are offline. Your game is safe.")
    expect(leader.locator(".toast")).to_contain_text("cannot be reached")

    leader.context.set_offline(False)
    assert (asked(leader), cards_in(leader, ".table-hand")) == ("play", hand)
    first = lay_a_card(leader)
    assert cards_in(other, ".pile") == []

    other.context.set_offline(False)
    expect_laid(other, first)
    expect(other.locator(".connection-notice[data-state=lost]")).to_have_count(0)
    expect_laid(leader, first, lay_a_card(other))
    wait_for(lambda: scores(leader) == scores(other), "the scores to agree")


def test_a_second_tab_shares_the_seat_and_a_killed_server_resumes(leader_and_other, impatient):
    leader, other = leader_and_other
    tab = leader.context.new_page()
    tab.goto(leader.url)
    assert asked(tab) == "play"
    assert cards_in(tab, ".table-hand") == cards_in(leader, ".table-hand")
    first = lay_a_card(tab)
    expect_laid(leader, first)
    tab.close()

    impatient.kill()
    try:
        expect(other.locator(".connection-notice")).to_have_text("Reconnecting… Your game is safe.")
    finally:
        impatient.start()
    expect(other.locator(".connection-notice[data-state=lost]")).to_have_count(0)
    expect_laid(leader, first, lay_a_card(other))
    expect(other.locator(".presence")).to_have_attribute("data-presence", "here")


def test_a_computer_stands_in_until_the_front_page_brings_its_player_back(leader_and_other):
    leader, other = leader_and_other
    hand = cards_in(leader, ".table-hand")
    leader.goto("/")
    expect(leader.locator(".waiting a")).to_contain_text("Your turn")
    expect(other.locator(".presence")).to_have_attribute("data-presence", "away")

    other.get_by_role("button", name="Let a computer play").click()
    expect(other.locator(".presence")).to_have_attribute("data-presence", "stand-in")
    assert asked(other) == "play"
    [laid] = cards_in(other, ".pile")

    leader.click(".waiting a")
    expect(other.locator(".presence")).to_have_attribute("data-presence", "here")
    lay_a_card(other)
    asked(leader)
    assert set(cards_in(leader, ".table-hand")) == set(hand) - {laid}

    # The next game of someone who has gone would otherwise never start.
    resign(leader)
    leader.wait_for_selector(".ending")
    leader.close()
    other.click(".rematch .primary")
    other.get_by_role("button", name="Keep waiting").click()
    expect(other.locator(".stand-in-offer")).to_be_empty()
    other.click(".people-button")
    other.get_by_role("button", name="Let a computer play").click()
    other.keyboard.press("Escape")
    other.wait_for_selector(".ending", state="detached")
    assert play_until(other, "play") == "play"
