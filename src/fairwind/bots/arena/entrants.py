"""Who plays in a match."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from fairwind.bots.levels import QUICK_LEVELS, Bot, make_bot
from fairwind.bots.loading import find_bot, is_own


class Entrant(Protocol):
    """A small picklable description, which a worker turns into a new bot for each game."""

    @property
    def name(self) -> str:
        """Entrants that play differently have different names."""

    def bot(self, seed: int) -> Bot: ...


@dataclass(frozen=True)
class Level:
    level: str
    effort: int | None = None

    @property
    def name(self) -> str:
        return self.level if self.effort is None else f"{self.level} (effort {self.effort})"

    def bot(self, seed: int) -> Bot:
        return make_bot(self.level, seed, self.effort)


def enter(spec: str, effort: int | None = None) -> Entrant:
    """A level or a programmer's own bot. Only the levels that search are given the effort."""
    if is_own(spec):
        return find_bot(spec)
    level = spec.strip().lower()
    return Level(level, None if level in QUICK_LEVELS else effort)


def enter_bots(specs: Sequence[str], effort: int | None = None) -> list[Entrant]:
    return [enter(spec, effort) for spec in specs]
