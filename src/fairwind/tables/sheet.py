"""Everything about a table but its moves, as it is stored."""

import secrets

from pydantic import BaseModel, Field

from fairwind.engine.options import Options
from fairwind.tables.messages import Colour, Pace

FORMAT = 1


def new_secret() -> str:
    return secrets.token_hex(32)


class Seat(BaseModel):
    colour: Colour
    name: str | None = None
    level: str | None = None
    token_hashes: list[str] = []
    randomness: list[str] = []
    # Each wish names the stage, or the round, for which it was made, so that none can carry over.
    armed_in: int | None = None
    passing_in: int | None = None
    quiet_in: int | None = None
    # Its choice in a window was overtaken by an earlier seat's card, so the next window holds for it.
    overtaken_in: int | None = None

    @property
    def human(self) -> bool:
        return self.level is None

    @property
    def vacant(self) -> bool:
        return self.name is None


class Beat(BaseModel):
    """An open window at a table of several people."""

    seconds: float
    ends: float
    # When each seat's hold runs out. A seat that has chosen is in `choices` instead.
    holds: dict[int, float] = {}
    choices: dict[int, str] = {}


class Sheet(BaseModel):
    format: int = FORMAT
    game: str
    options: Options
    seats: list[Seat]
    host: int
    pace: Pace = "normal"
    beat_seconds: float = 3.0
    dice_secret: str = Field(default_factory=new_secret)
    # Never shown, not even at the end: whoever could rerun a bot could work out its hand.
    bot_secret: str = Field(default_factory=new_secret)
    started: bool = False
    # Times are seconds since the epoch. `stamp` is that of the last change.
    stamp: float = 0.0
    # When the screens will have shown all that has happened.
    settled: float = 0.0
    beat: Beat | None = None
    skipping: bool = False
    # Spectators of a solo table stay at this version until its stage is over.
    veiled_at: int | None = None
