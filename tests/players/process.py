"""The parts of one server process, with a fake clock and no HTTP."""

from fifteentwo.app.blocks import Blocks
from fifteentwo.app.links import Links
from fifteentwo.app.ratings import Ratings
from fifteentwo.app.tournaments import Tournaments
from fifteentwo.i18n import translator
from fifteentwo.rules import Resign
from fifteentwo.storage import SqlStore, open_database
from fifteentwo.storage.blocks import SqlBlockStore
from fifteentwo.storage.links import SqlLinkStore
from fifteentwo.storage.ratings import SqlRatingStore
from fifteentwo.storage.tournaments import SqlTournamentStore
from fifteentwo.table import Credentials, profile_id
from fifteentwo.tournament.setup import NightRequest
from tests.app.playing import FakeClock, dealt, new_app, new_secret, play, sit_down

EN = translator("en")


def secrets(n):
    return [new_secret() for _ in range(n)]


class Process:
    def __init__(self, url):
        self.clock, self.database = FakeClock(), open_database(url)
        self.store = SqlStore(self.database)
        self.app = new_app(self.store, self.clock)
        self.tables, randomness = self.app.tables, self.app.randomness
        self.ratings = Ratings(SqlRatingStore(self.database))
        self.blocks = Blocks(SqlBlockStore(self.database), self.clock, randomness)
        self.links = Links(SqlLinkStore(self.database))
        nights = SqlTournamentStore(self.database)
        self.nights = Tournaments(nights, self.tables, self.clock, randomness)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.database.close()

    def deal(self, *people, seats=None, **options):
        """A table for those secrets, with its first cards dealt."""
        seats = seats or ["human"] * len(people)
        table, keys = sit_down(self.tables, *seats, profiles=people, **options)
        return play(self.tables, table, keys, until=dealt), keys

    def resign(self, key):
        return self.tables.move(key, Resign(key.seat))

    def win(self, winner, loser, **options):
        """A game that the second resigns."""
        _, keys = self.deal(winner, loser, **options)
        return self.resign(keys[1]), keys

    def rating(self, secret, variant="standard"):
        return self.ratings.rating(profile_id(secret), variant)

    def night(self, organiser):
        request = NightRequest(players=["Ana", "Rui", "Eva", "Ivo"], name="Tuesday")
        return self.nights.create(request, Credentials(secret=organiser), EN)

    def visit(self, night, secret=None, token=None):
        return self.nights.visit(night["tournament"], Credentials(token, secret), EN)
