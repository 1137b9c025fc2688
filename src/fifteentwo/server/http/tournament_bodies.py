"""What the routes of a club night are sent. Only types are checked here."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictBool, StrictInt

from fifteentwo.rules import DEFAULT_VARIANT
from fifteentwo.tournament.results import GameName
from fifteentwo.tournament.setup import NightRequest

FromRound = Annotated[StrictInt | None, Field(description="The first round that this changes.")]


class NewNight(BaseModel):
    name: str = Field("", examples=["Tuesday"])
    players: list[str] | str = Field(
        description="The names, or a text to read them from. A pair is “Ana & Rui”.",
        examples=[["Ana", "Rui", "Eva", "Ivo"]],
    )
    rounds: StrictInt | None = None
    pairs: StrictBool = False
    variant: str = DEFAULT_VARIANT
    target: StrictInt | None = None
    seconds_per_move: StrictInt | None = Field(None, description="A clock for online games.")
    follows: str | None = Field(None, description="A night of yours, whose season this joins.")

    @property
    def request(self) -> NightRequest:
        return NightRequest(**self.model_dump(exclude={"follows"}))


class OfGame(BaseModel):
    round: StrictInt
    players: list[StrictInt] = Field(examples=[[1, 4]])
    game: StrictInt = Field(1, description="Which game of a knockout match.")

    @property
    def name(self) -> GameName:
        return GameName(self.round, self.players, self.game)


class Score(OfGame):
    scores: list[StrictInt] | None = Field(
        description="In the order of `players`. With null, the organiser clears the score.",
        examples=[[121, 88]],
    )


class Dispute(OfGame):
    disputed: StrictBool = True


class Previewable(BaseModel):
    preview: StrictBool = Field(False, description="Show the night as it would be. Store nothing.")


class Latecomer(Previewable):
    name: str
    from_round: FromRound = None


class PlayerChange(Previewable):
    name: str | None = None
    left: StrictBool | None = None
    from_round: FromRound = None


class RoundCount(Previewable):
    rounds: StrictInt


class NewKnockout(Previewable):
    size: StrictInt | None = Field(None, description="The top quarter, unless it is given.")
    best_of: StrictInt = 3
