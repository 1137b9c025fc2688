"""The rate limits of one server process."""

import math
from collections import OrderedDict
from typing import Literal

from starlette.requests import HTTPConnection

from fifteentwo.i18n import PluralPhrase
from fifteentwo.server.http.errors import HttpError
from fifteentwo.server.limits import MAX_REMEMBERED, Limits, RateLimiter
from fifteentwo.server.network import client_key

Rate = Literal[
    "requests",
    "costly",
    "analyses",
    "reviews",
    "tables",
    "profiles",
    "imports",
    "reports",
    "phrases",
]

# Few games have more events than this, unless they were filled with phrases and take-backs.
_FREE_EVENTS = 400
_EVENTS_PER_TOKEN = 100


class RateLimits:
    def __init__(self, limits: Limits) -> None:
        self._limiters: dict[Rate, RateLimiter] = {
            "requests": RateLimiter(limits.requests_per_minute, 60),
            "costly": RateLimiter(limits.costly_per_minute, 60),
            "analyses": RateLimiter(limits.analyses_per_minute, 60),
            "reviews": RateLimiter(limits.reviews_per_minute, 60),
            "tables": RateLimiter(limits.tables_per_hour, 3600),
            "profiles": RateLimiter(limits.profiles_per_hour, 3600),
            "imports": RateLimiter(limits.imports_per_hour, 3600),
            "reports": RateLimiter(limits.reports_per_hour, 3600),
            "phrases": RateLimiter(limits.phrases_per_minute, 60),
        }
        self._known_profiles: OrderedDict[int, None] = OrderedDict()

    def charge(self, rate: Rate, key: object, tokens: int = 1) -> None:
        check_rate(self._limiters[rate], key, tokens)

    def charge_profile(self, client: str, secret: str) -> None:
        """A profile that this process has not seen lately counts as new."""
        profile = hash(secret)
        if profile not in self._known_profiles:
            self.charge("profiles", client)
            self._known_profiles[profile] = None
        self._known_profiles.move_to_end(profile)
        if len(self._known_profiles) > MAX_REMEMBERED:
            self._known_profiles.popitem(last=False)

    def charge_events(self, client: str, events: int) -> None:
        if events > _FREE_EVENTS:
            self.charge("costly", client, events // _EVENTS_PER_TOKEN)


def check_rate(limiter: RateLimiter, key: object = None, tokens: int = 1) -> None:
    if seconds := math.ceil(limiter.take(key, tokens)):
        phrase = PluralPhrase(
            "That is too many in a short time. Try again in {n} second.",
            "That is too many in a short time. Try again in {n} seconds.",
            seconds,
        )
        raise HttpError(429, "too-often", phrase, seconds)


def client_of(connection: HTTPConnection) -> str:
    address = connection.scope.get("client")
    return client_key(address[0] if address else "")
