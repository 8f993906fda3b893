"""Learns a game by playing itself in the PettingZoo environment, then plays in the arena.

    pip install ".[pettingzoo]" scikit-learn
    python examples/learner.py --seconds 600
    fairwind arena celestia examples/learner.py:Learner easy easy easy

One small network guesses, for each action, how much the mover will gain on the others by the end of this
round (a journey or a voyage). That is far less noisy than who wins in the end.
"""

import argparse
import pickle
import time
from functools import cache
from pathlib import Path

import numpy as np
from sklearn.neural_network import MLPRegressor
from threadpoolctl import threadpool_limits

from fairwind.adapters.observation import observe
from fairwind.adapters.pettingzoo import env

TABLES = 64
BATCH = 4096


def model_path(game, players):
    return Path(f"learner-{game}-{players}.pickle")


def features(observations):
    return np.log1p(np.array(observations))


@cache
def load(game, players):
    return pickle.loads(model_path(game, players).read_bytes())


class Learner:
    def choose(self, view):
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        values = load(view.game, view.players).predict(features([observe(view)]))[0]
        return max((move for move in moves if move < len(values)), key=lambda move: values[move])


def play(table, lessons):
    """Yields what the mover sees and is sent its action, for ever. Each finished round adds to `lessons`."""
    while True:
        state, turns = table.game_state, []
        this_round = state.round
        while state.round == this_round:
            seen, _, over, cut_short, _ = table.last()
            if over or cut_short:
                table.reset()
                break
            action = yield seen
            turns.append((seen["observation"], action, state.actor, state.scores()))
            table.step(action)
        scores = state.scores()
        for observation, action, seat, before in turns:
            gain = scores[seat] - before[seat] - (sum(scores) - sum(before)) / len(scores)
            lessons.append((observation, action, gain / 10))


def train(game, players, seconds):
    rng = np.random.default_rng(1)
    tables, lessons = [env(game, players) for _ in range(TABLES)], []
    for seed, table in enumerate(tables):
        table.reset(seed)
    games = [play(table, lessons) for table in tables]
    seen = [next(each) for each in games]
    model = MLPRegressor(
        hidden_layer_sizes=(128, 64), batch_size=256, learning_rate_init=0.0005, random_state=1
    )
    blank = np.zeros((256, len(seen[0]["action_mask"])), np.float32)
    model.partial_fit(features([seen[0]["observation"]] * len(blank)), blank)

    steps, start = 0, time.process_time()
    while (progress := (time.process_time() - start) / seconds) < 1:
        values = model.predict(features([each["observation"] for each in seen]))
        exploring = rng.random(TABLES) < 0.02 + 0.3 * (1 - progress) ** 2
        values[exploring] = rng.random(values[exploring].shape)
        actions = np.where([each["action_mask"] for each in seen], values, -np.inf).argmax(axis=1)
        seen = [each.send(action) for each, action in zip(games, actions, strict=True)]
        steps += TABLES
        if len(lessons) >= BATCH:
            observations, taken, gains = zip(*lessons[:BATCH], strict=True)
            del lessons[:BATCH]
            inputs = features(observations)
            # Only the action that was taken has anything to learn.
            targets = model.predict(inputs)
            targets[np.arange(BATCH), taken] = gains
            # Batches grow, so that the last steps are steady ones.
            model.set_params(batch_size=256 << int(4 * progress)).partial_fit(inputs, targets)
    model_path(game, players).write_bytes(pickle.dumps(model))
    print(f"Saved {model_path(game, players)} after {steps:,} steps.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a bot by self-play, and save it in this folder.")
    parser.add_argument("--game", default="celestia")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--seconds", type=float, default=600, help="of processor time")
    with threadpool_limits(1):
        train(**vars(parser.parse_args()))
