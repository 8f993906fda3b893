"""What both adapters add to the rules: a bound on a game's length and on its moves, and rewards."""

from bisect import bisect_left

from fairwind.engine.state import OVER, State

# Chance's steps count too.
MAX_STEPS = 100_000


def check_max_steps(steps: object) -> int:
    if not isinstance(steps, int) or isinstance(steps, bool) or steps < 1:
        raise ValueError(f"max_steps must be a whole number from 1 up, not {steps!r:.40}")
    return steps


def below(moves: list[int], actions: int) -> list[int]:
    """Those of some ascending moves that have an action."""
    return moves[: bisect_left(moves, actions)] if moves and moves[-1] >= actions else moves


def rewards(state: State) -> list[float]:
    """Each seat's share of the win, less an even share. All are 0 unless the game is over."""
    if state.actor != OVER:
        return [0.0] * state.players
    return [share - 1 / state.players for share in state.shares_of_win()]
