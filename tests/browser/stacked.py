"""Tables that a test sets up through the API, with a stacked deck if it likes."""

from itertools import count

from fifteentwo.cards import DECK
from fifteentwo.engine.levels import LEVELS
from fifteentwo.table import Settings
from tests.browser.playing import CONFIRM, HAND, asked, click
from tests.games import cards
from tests.serving import wait_for

WORKED_HANDS = ("5H 5C 6D 7S JC KD", "8H 9H TS QS 4C AD", "4D")
WORKED_PLAY = "7S *8H 6D *9H 5H *TS 5C *QS"

_request_ids = count()


class ApiTable:
    """``players`` are names or levels, a name first. Seats count from 1, as in the API."""

    def __init__(self, server, visit, *players, scores=None, secret=None, **rules):
        """``secret`` is the first player's profile. A player who is None has yet to join."""
        self._server, self._visit = server, visit
        seats = tuple(player if player in LEVELS else "human" for player in players)
        settings = Settings(seats=seats, scores=scores and tuple(scores), **rules)
        ticket = server.app.tables.open(settings, players[0], secret)
        self.table = ticket.key.table
        self.url = f"{server.url}/t/{self.table}"
        self.tokens = {1: ticket.token}
        for seat, player in enumerate(players[1:], 2):
            if player and player not in LEVELS:
                self.join(player, seat)

    def join(self, name, seat):
        joined = self._call(None, "POST", "/seats", json={"name": name, "seat": seat})
        self.tokens[seat] = joined["token"]

    def visit(self, seat, stored=None, **how):
        """A browser that holds the seat, at the table."""
        stored = {f"token.{self.table}": self.tokens[seat], **(stored or {})}
        return self._visit(how.pop("address", self.url), stored=stored, **how)

    def view(self, seat):
        return self._call(seat, "GET", "")

    def post(self, seat, route, **body):
        """``route`` is "resign", "rematch", "phrases" or the like."""
        return self._call(seat, "POST", f"/{route}", json={"id": f"n{next(_request_ids)}", **body})

    def move(self, seat, **action):
        """Makes the move as soon as the seat is offered one of its kind."""
        kind = action["kind"]
        wait_for(
            lambda: any(offer["kind"] == kind for offer in self.view(seat)["actions"]),
            f"the turn of seat {seat} to {kind}",
        )
        return self.post(seat, "actions", action=action)

    def play_until(self, phase="over", seats=None):
        """The people, or those ``seats``, make their first legal moves until that phase."""

        def step():
            for seat in seats or self.tokens:
                view = self.view(seat)
                if view["phase"] == phase:
                    return view
                if view["actions"]:
                    self.post(seat, "actions", action=view["actions"][0])
            return None

        return wait_for(step, f"the phase {phase}")

    def _call(self, seat, method, route, **options):
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"} if seat else {}
        path = f"/api/tables/{self.table}{route}"
        reply = self._server.http.request(method, path, headers=headers, **options)
        return reply.raise_for_status().json()


class StackedTable(ApiTable):
    """Ana, in the browser, is the pone, and Rui deals. Each throws the last two cards named."""

    def __init__(self, server, visit, ana, rui, starter, **more):
        """``scores``, ``rules`` and ``level`` set the table; the rest goes to ``visit``."""
        self._throws = ana.split()[-2:], rui.split()[-2:]
        top = [card for pair in zip(cards(ana), cards(rui), strict=True) for card in pair]
        top += cards(starter)
        deck = top + [card for card in DECK if card not in top]
        decks = {"cut 1": cards("KC AC")}
        server.randomness.decks = lambda label: decks.get(label, deck)

        options = {"scores": more.pop("scores", None), **more.pop("rules", {})}
        super().__init__(server, visit, "Ana", more.pop("level", None) or "Rui", **options)
        if 2 in self.tokens:
            self.rui(kind="cut")
        self.page = self.visit(1, **more)
        assert asked(self.page) == "cut"
        click(self.page, CONFIRM)

    def rui(self, **action):
        self.move(2, **action)

    def tap(self, card):
        click(self.page, f"{HAND}[role=button][data-card='{card}']")

    def discard(self):
        for card in self._throws[0]:
            self.tap(card)
        click(self.page, CONFIRM)
        if 2 in self.tokens:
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
