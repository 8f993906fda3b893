"""A table as one viewer may see it. The client's types are generated from these."""

from typing import TYPE_CHECKING, Any, Literal, Union

from typing_extensions import TypedDict

from fairwind.engine.options import Options
from fairwind.games import GAMES

if TYPE_CHECKING:
    ViewData = Any
else:
    ViewData = Union[tuple(game.view_type for game in GAMES.values())]  # noqa: UP007

Colour = Literal["red", "blue", "yellow", "green", "purple", "white"]
Pace = Literal["normal", "fast", "instant"]
Status = Literal["waiting", "playing", "over"]


class PlayerMessage(TypedDict):
    # None while a human seat is vacant.
    name: str | None
    # None for a human.
    level: str | None
    colour: Colour
    connected: bool


class WindowMessage(TypedDict):
    """The beat in which every seat that a window asks may press "Wait!"."""

    id: int
    seats: list[int]
    holders: list[int]
    # The whole length of the beat, or of the hold, and what was left of it when this was sent.
    seconds: float
    seconds_left: float
    # The caller's moves, `pass` included, while it holds the table.
    choices: list[str]


class DiceMessage(TypedDict):
    scheme: str
    commitment: str
    randomness: list[str]
    # Shown once the game is over.
    secret: str | None


class ResultMessage(TypedDict):
    scores: list[int]
    winners: list[int]


class TableMessage(TypedDict):
    type: Literal["table"]
    id: str
    game: str
    options: Options
    status: Status
    version: int
    over: bool
    players: list[PlayerMessage]
    host: int | None
    seat: int | None
    pace: Pace
    # Whether just one human plays: there is no beat, and the table can be hurried.
    solo: bool
    # None until the start. Its history leaves out the first `history_from` events, which the caller has.
    view: ViewData | None
    history_from: int
    legal: list[str]
    window: WindowMessage | None
    # Names the current leg or auction, for the intents that last only so long.
    stage: int
    # The caller's standing wishes: "Wait!" for this leg, `pass` for this auction, no windows this journey.
    armed: bool
    passing: bool
    quiet: bool
    dice: DiceMessage
    result: ResultMessage | None
