"""How often one bot beats three of another level, and how long it takes to decide."""

import math
import random
import time

import fairwind
from fairwind.games import GAMES

GAMES_PLAYED = 1000
MATCHES = [("normal", "random"), ("normal", "easy"), ("easy", "random")]


def share_of_win(game: str, level: str, rival: str, seed: int, times: list[float]) -> float:
    """Seats rotate with the seed, and a tie is split."""
    seat, rng, state = seed % 4, random.Random(seed), fairwind.new_game(game, 4)
    bots = [fairwind.make_bot(level if each == seat else rival, seed * 4 + each) for each in range(4)]
    while (actor := state.actor) != fairwind.OVER:
        if actor == fairwind.CHANCE:
            moves, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply(rng.choices(moves, odds)[0])
            continue
        view, start = state.view(actor, since=state.event_count), time.thread_time()
        state.apply(bots[actor].choose(view))
        if actor == seat:
            times.append(time.thread_time() - start)
    return (seat in state.winners()) / len(state.winners())


if __name__ == "__main__":
    for name in GAMES:
        for level, rival in MATCHES:
            times: list[float] = []
            share = (
                sum(share_of_win(name, level, rival, n, times) for n in range(GAMES_PLAYED)) / GAMES_PLAYED
            )
            margin = 1.96 * math.sqrt(share * (1 - share) / GAMES_PLAYED)
            slowest = f"slowest {max(times) * 1e3:.1f} ms"
            print(f"{name:9}{level:7}against {rival:7}{share:6.1%} ± {margin:.1%}, {slowest}")
