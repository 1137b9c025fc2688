"""Plays at the table as a person does, by clicking what is on the screen, in any language."""

import re

PROMPT = ".table-moves:is([data-asks]:not([data-asks=skip]))"
HAND = ".table-hand .card"
PLAYABLE = f"{HAND}[role=button]:not([aria-disabled=true])"
CONFIRM = ".table-moves .primary"

_ASKED = """([prompt]) => document.querySelector(".ending")
    ? "over"
    : document.querySelector(prompt)?.dataset.asks"""


def start_game(visit, *, players=2, level="club", rules=None, **how):
    """A new visitor who has tapped Play on the front page. ``rules`` are a new table's options."""
    page = visit(
        "/", stored={"setup": {"players": players, "level": level, **(rules or {})}}, **how
    )
    page.click(".home-start .primary")
    page.wait_for_selector(".table")
    return page


def open_from_list(visit, secret, **how):
    """A new browser with that profile, which has tapped the first game on the front page."""
    page = visit("/", stored={"profile": secret}, **how)
    page.locator(".home-games a").first.click()
    return page


def asked_now(page):
    """What the table asks for: cut, ready, discard, play, claim, muggins, continue or over."""
    return page.evaluate(_ASKED, [PROMPT])


def asked(page):
    """As ``asked_now``, and waits until there is something."""
    return asked_now(page) or page.wait_for_function(_ASKED, arg=[PROMPT]).json_value()


def click(page, selector, nth=0):
    page.locator(selector).nth(nth).click()


def answer(page, question):
    """Gives the first answer that will do."""
    if question == "discard":
        # The button says how many: "Pick 2 cards".
        for n in range(int(re.search(r"\d", page.text_content(PROMPT))[0])):
            click(page, HAND, n)
    click(page, PLAYABLE if question == "play" else CONFIRM)
    if question == "look":
        # This prompt stays until the hand has been fetched.
        page.wait_for_selector("[data-asks=look]", state="detached")


def play_until(page, *wanted):
    """Plays on until the table asks for one of these things, or the game is over; says which."""
    while (question := asked(page)) not in (*wanted, "over"):
        answer(page, question)
    return question


def cards_in(page, selector):
    cards = page.locator(f"{selector} .card[data-card]")
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def pegs(page, side):
    """The holes of a side's two pegs, back one first."""
    found = page.locator(f".board .side-{side} .peg")
    return sorted(found.evaluate_all("pegs => pegs.map(peg => Number(peg.dataset.hole))"))


def scores(page):
    """The scores on the name plates, by seat."""
    seats = range(1, page.locator(".seat-panel").count() + 1)
    return [int(page.text_content(f".seat-panel[data-seat='{n}'] .plate-score")) for n in seats]
