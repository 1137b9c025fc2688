"""What the server is sent."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt

from fifteentwo.cards import RANKS, SUITS
from fifteentwo.engine.levels import Level
from fifteentwo.rules import Counting, MatchScoring
from fifteentwo.table.names import NAME_LENGTH

LONGEST_MATCH = 99

CardCode = Annotated[str, Field(pattern=f"^[{RANKS}][{SUITS}]$", examples=["5H"])]
SeatNumber = Annotated[StrictInt, Field(ge=1, le=4)]
Entropy = Annotated[str, Field(max_length=1024, description="Your share of the shuffle.")]
Name = Annotated[str, Field(description=f"Up to {NAME_LENGTH} characters.", examples=["Ana"])]
RequestId = Annotated[
    str,
    Field(min_length=1, max_length=1024, description="The same id again changes nothing."),
]


class NewTable(BaseModel):
    name: Name = ""
    seats: list[Literal["human", Level]] = Field(
        min_length=2, max_length=4, examples=[["human", "club"]]
    )
    target: Literal[121, 61] = 121
    counting: Counting = "auto"
    match_to: StrictInt = Field(1, ge=1, le=LONGEST_MATCH)
    match_scoring: MatchScoring = "skunks"
    teach: StrictBool = False


class NewSeat(BaseModel):
    name: Name = ""
    seat: SeatNumber | None = None


class Begin(BaseModel):
    kind: Literal["cut", "ready"]
    entropy: Entropy | None = None


class Discard(BaseModel):
    kind: Literal["discard"]
    cards: list[CardCode]


class Play(BaseModel):
    kind: Literal["play"]
    card: CardCode


class Claim(BaseModel):
    kind: Literal["claim"]
    points: StrictInt


class Muggins(BaseModel):
    kind: Literal["muggins"]
    call: StrictBool


class Once(BaseModel):
    id: RequestId | None = None


class Act(BaseModel):
    id: RequestId
    action: Annotated[Begin | Discard | Play | Claim | Muggins, Field(discriminator="kind")]
    entropy: Entropy | None = None


class Rematch(Once):
    same_cards: StrictBool = False


class Say(Once):
    phrase: str = Field(examples=["hello"])


class StandIn(Once):
    seat: SeatNumber


class QrText(BaseModel):
    text: str = Field(min_length=1, max_length=500)
