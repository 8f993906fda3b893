"""A seat's view as a NumPy array, the same in both adapters."""

from functools import cache
from struct import Struct

import numpy as np
from numpy.typing import NDArray

from fairwind.engine.view import View
from fairwind.games import GAMES, find_game

__all__ = ["ceilings", "layout", "observe"]

SHORT = np.dtype(np.int16)
FLOAT = np.dtype(np.float32)


def observe(view: View) -> NDArray[np.float32]:
    """What an agent in either adapter sees, for a trained bot to use in `choose`."""
    numbers = GAMES[view.game].encoding.encode(view)
    # Quicker than letting NumPy read the list.
    return np.frombuffer(_shorts(len(numbers)).pack(*numbers), SHORT).astype(FLOAT)


def layout(game: str, players: int) -> dict[str, slice]:
    """Where each field lies in an observation."""
    slices, start = {}, 0
    for field in find_game(game).encoding.fields(players):
        slices[field.name] = slice(start, start + field.size)
        start += field.size
    return slices


def ceilings(game: str, players: int) -> NDArray[np.float32]:
    """The most that each number of an observation can be."""
    fields = find_game(game).encoding.fields(players)
    return np.array([field.most for field in fields for _ in range(field.size)], np.float32)


@cache
def _shorts(count: int) -> Struct:
    return Struct(f"{count}h")
