"""What only a server sends: live updates, and replies about the server itself."""

from typing import Literal

from typing_extensions import TypedDict

from fifteentwo.protocol.tables import Refusal, Ticket, View


class Presence(TypedDict):
    """A computer may stand in for the seats that are ``gone``. ``warming``: the engine compiles."""

    connected: list[int]
    gone: list[int]
    spectators: int
    warming: bool


class ViewMessage(TypedDict):
    type: Literal["view"]
    view: View


class PresenceMessage(TypedDict):
    type: Literal["presence"]
    presence: Presence


class PingMessage(TypedDict):
    type: Literal["ping"]


class RefusalMessage(Refusal):
    type: Literal["refusal"]
    status: int


LiveMessage = ViewMessage | PresenceMessage | PingMessage | RefusalMessage


class Health(TypedDict):
    ready: bool


class Search(TypedDict):
    """The wait for a quick match. It ends with a ticket."""

    ticket: Ticket | None
    seconds_per_move: int
    offer_computer: bool


class Time(TypedDict):
    """Unix seconds."""

    now: float


class ProfileCookie(TypedDict):
    secret: str | None
