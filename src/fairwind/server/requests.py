"""What the routes take and give, apart from the table itself."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from fairwind.engine.notation import LONGEST_MOVE
from fairwind.engine.options import Options, Value
from fairwind.tables.messages import Colour, Pace
from fairwind.tables.play import Wish
from fairwind.tables.refusal import Code

Text = Annotated[str, Field(max_length=200)]
Move = Annotated[str, Field(max_length=LONGEST_MOVE)]


class Body(BaseModel):
    """A misspelt field is an error, not a default."""

    model_config = ConfigDict(extra="forbid", strict=True)


class NewTable(Body):
    game: Text
    name: Text
    seats: list[Text]
    options: dict[str, Any] | None = None
    pace: Pace = "normal"
    colour: Colour | None = None


class Joining(Body):
    name: Text
    colour: Colour | None = None


class Randomness(Body):
    randomness: str = Field(pattern=r"^([0-9a-fA-F]{2}){16,32}$")


class NewMove(Body):
    version: int
    move: Move


class Settings(Body):
    pace: Pace


class WaitIntent(Body):
    intent: Literal["wait"]
    window: int


class ChooseIntent(Body):
    intent: Literal["choose"]
    window: int
    move: Move


class WishIntent(Body):
    intent: Wish
    stage: int
    on: bool


class SkipIntent(Body):
    intent: Literal["skip"]


Intent = Annotated[WaitIntent | ChooseIntent | WishIntent | SkipIntent, Field(discriminator="intent")]


class Greeting(BaseModel):
    """A socket's first message."""

    token: Text | None = None


class Seating(BaseModel):
    id: str
    seat: int
    token: str
    commitment: str


class Stored(BaseModel):
    version: int


class OptionInfo(BaseModel):
    name: str
    default: Value
    choices: list[str]
    least: int
    most: int
    needs: Options


class GameInfo(BaseModel):
    name: str
    player_counts: list[int]
    options: list[OptionInfo]
    published: Options
    tempo: dict[str, float]


class Catalog(BaseModel):
    games: list[GameInfo]
    levels: list[str]


class Problem(BaseModel):
    detail: str
    code: Code
