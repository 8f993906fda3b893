"""The built-in bots."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from fairwind.engine.luck import Luck
from fairwind.engine.view import View
from fairwind.games import GAMES


class Bot(Protocol):
    def choose(self, view: View) -> int:
        """One of `view.legal_moves()`."""


def choose_at_random(view: View, luck: Luck) -> int:
    moves = view.legal_moves()
    return moves[luck.below(len(moves))]


LEVELS: dict[str, Callable[[View, Luck], int]] = {
    "random": choose_at_random,
    "easy": lambda view, luck: GAMES[view.game].easy(view, luck),
    "normal": lambda view, luck: GAMES[view.game].normal(view, luck),
}
QUICK_LEVELS = ("random", "easy", "normal")


@dataclass(frozen=True)
class LevelBot:
    """It remembers nothing: its choice depends on its seed and the view alone."""

    level: str
    seed: int

    def choose(self, view: View) -> int:
        moves = view.legal_moves()
        if not moves:
            raise ValueError("this view's seat is not asked to move now")
        if len(moves) == 1:
            return moves[0]
        return LEVELS[self.level](view, Luck(self.seed, view.steps))


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A bot for any game, player count and options. Without a seed it draws its own."""
    name = str(level).strip().lower()
    if name not in LEVELS:
        raise ValueError(f"unknown bot level {level!r:.40}; the levels are {', '.join(LEVELS)}")
    return LevelBot(name, secrets.randbits(64) if seed is None else int(seed))


def understudy(level: str, seed: int) -> Bot:
    """Who answers at once for a bot that is late or has failed: itself, if it is a quick one."""
    return LevelBot(level if level in QUICK_LEVELS else "normal", seed)
