"""The PettingZoo environments beside its own `texas_holdem`. docs/adapters.md gives the method."""

import random
import sys
import time

from pettingzoo.classic.rlcard_envs import texas_holdem

from fairwind.adapters.pettingzoo import env
from fairwind.games import GAMES

ROUNDS = 10
SECONDS = 0.15
GOAL = 5


def play(table, rng: random.Random) -> int:
    """One random game, with an observation at every turn. Only the agents' decisions count as steps."""
    steps = 0
    table.reset()
    for _ in table.agent_iter():
        seen, _, over, cut_short, _ = table.last()
        if over or cut_short:
            table.step(None)
        else:
            table.step(rng.choice(seen["action_mask"].nonzero()[0]))
            steps += 1
    return steps


def main() -> int:
    tables = {"texas_holdem": texas_holdem.env(), **{game: env(game) for game in GAMES}}
    best, rng = dict.fromkeys(tables, 0.0), random.Random(1)
    for table in tables.values():
        table.reset(seed=1)
    # They take turns, so that a busy spell slows all alike.
    for _ in range(ROUNDS):
        for name, table in tables.items():
            steps, start = 0, time.process_time()
            while (spent := time.process_time() - start) < SECONDS:
                steps += play(table, rng)
            best[name] = max(best[name], steps / spent)
    for name, rate in best.items():
        print(f"{name:14}{rate:8,.0f} steps a second{rate / best['texas_holdem']:6.1f} times")
    return int(any(best[game] < GOAL * best["texas_holdem"] for game in GAMES))


if __name__ == "__main__":
    sys.exit(main())
