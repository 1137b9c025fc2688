"""The real server with a stacked deck, and opponents who move when the test tells them to."""

import socket
import threading
from contextlib import contextmanager
from uuid import uuid4

import uvicorn

from fifteentwo.app.dependencies import Randomness
from fifteentwo.cards import DECK
from fifteentwo.server.app import create_app
from fifteentwo.server.config import Config
from fifteentwo.table import Settings
from tests.app.playing import new_seed
from tests.browser.playing import CONFIRM, HAND, asked, click
from tests.games import cards
from tests.serving import wait_for

WORKED_HANDS = ("5H 5C 6D 7S JC KD", "8H 9H TS QS 4C AD", "4D")
WORKED_PLAY = "7S *8H 6D *9H 5H *TS 5C *QS"


class StackedRandomness(Randomness):
    """Tables that are opened while ``decks`` is set deal from it, by the deck's label."""

    decks = None

    def shuffle(self, seed, entropy):
        return self.decks or super().shuffle(seed, entropy)


@contextmanager
def server_in_thread(folder):
    """Gives its address and its application. It runs in this process, to have its deck stacked."""
    config = Config(database=str(folder / "games.sqlite"), warm=False, isolate=False)
    api = create_app(config, StackedRandomness(new_seed()))
    server = uvicorn.Server(uvicorn.Config(api, log_level="warning"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            wait_for(lambda: server.started, "the server to start")
            yield f"http://127.0.0.1:{listener.getsockname()[1]}", api.state.services.app
        finally:
            server.should_exit = True
            thread.join()


class StackedTable:
    """Ana, in the browser, is the pone, and Rui deals. Each throws the last two cards named."""

    def __init__(self, client, app, visit, ana, rui, starter, **more):
        """``scores``, ``rules`` and ``level`` set the table; the rest goes to ``visit``."""
        self._client = client
        self._throws = ana.split()[4:], rui.split()[4:]
        top = [card for pair in zip(cards(ana), cards(rui), strict=True) for card in pair]
        top += cards(starter)
        deck = top + [card for card in DECK if card not in top]
        decks = {"cut 1": cards("KC AC")}
        app.randomness.decks = lambda label: decks.get(label, deck)

        level = more.pop("level", None)
        scores = more.pop("scores", None)
        options = {"scores": scores and tuple(scores), **more.pop("rules", {})}
        ticket = app.tables.open(Settings(seats=("human", level or "human"), **options), "Ana")
        self.table = ticket.key.table
        self._rui = None
        if not level:
            self._rui = self._post(f"/api/tables/{self.table}/seats", {"name": "Rui"})["token"]
            self.rui(kind="cut")
        address = str(client.base_url.join(f"/t/{self.table}"))
        self.page = visit(address, stored={f"token.{self.table}": ticket.token}, **more)
        assert asked(self.page) == "cut"
        click(self.page, CONFIRM)

    def _post(self, path, body, **headers):
        return self._client.post(path, json=body, headers=headers).raise_for_status().json()

    def rui(self, **action):
        """Makes a move for Rui, as soon as he is offered it."""
        path, bearer = f"/api/tables/{self.table}", f"Bearer {self._rui}"

        def offered():
            view = self._client.get(path, headers={"Authorization": bearer}).json()
            return any(each["kind"] == action["kind"] for each in view["actions"])

        wait_for(offered, f"Rui's turn to {action['kind']}")
        self._post(f"{path}/actions", {"id": uuid4().hex, "action": action}, Authorization=bearer)

    def tap(self, card):
        click(self.page, f"{HAND}[role=button][data-card='{card}']")

    def discard(self):
        for card in self._throws[0]:
            self.tap(card)
        click(self.page, CONFIRM)
        if self._rui:
            self.rui(kind="discard", cards=self._throws[1])
        return self

    def play(self, order, *, claims=False):
        """Lays the cards, Rui's marked with a star. With ``claims``, each is claimed as nothing."""
        for card in order.split():
            if card.startswith("*"):
                self.rui(kind="play", card=card[1:])
                if claims:
                    self.rui(kind="claim", points=0)
            else:
                self.tap(card)
                if claims:
                    click(self.page, "[data-asks=claim] .primary")
        return self
