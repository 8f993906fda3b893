"""Random steps a second, chance included, in whole four-player games on one core."""

import random
import time
from collections.abc import Callable
from functools import partial

import fairwind
from fairwind.engine.luck import Luck
from fairwind.games import GAMES

SECONDS = 1.0
ROUNDS = 5


def rate(work: Callable[[], int]) -> float:
    """The best of several rounds, by processor time."""
    rates = []
    for _ in range(ROUNDS):
        done, start = 0, time.process_time()
        while (spent := time.process_time() - start) < SECONDS:
            done += work()
        rates.append(done / spent)
    return max(rates)


def python_loop(game: str, rng: random.Random) -> int:
    state = fairwind.new_game(game, 4)
    while state.actor != fairwind.OVER:
        if state.actor == fairwind.CHANCE:
            moves, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply(rng.choices(moves, odds)[0])
        else:
            state.apply(rng.choice(state.legal_moves()))
    return state.steps


def playout(start: fairwind.State, luck: Luck) -> int:
    state = start.copy()
    state.play_out(luck)
    return state.steps


if __name__ == "__main__":
    for name in GAMES:
        loop = rate(partial(python_loop, name, random.Random(1)))
        inside = rate(partial(playout, fairwind.new_game(name, 4), Luck(1)))
        print(f"{name:9} Python loop {loop / 1e6:5.2f} million steps/s, playouts {inside / 1e6:5.2f} million")
