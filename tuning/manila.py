"""Fits Manila's prospects to the quick policy's games, into `weights.py`: python -m tuning.manila."""

from collections import defaultdict

import fairwind
from fairwind.engine.history import NOBODY
from fairwind.engine.luck import Luck
from fairwind.games.manila import prospects
from fairwind.games.manila.playout import finish_voyage
from fairwind.games.manila.quotes import quotes_at
from tuning.fitting import fit_choices, write_weights

PLAYED_GAMES = 25_000
# The benchmarks' seeds stay below this.
FIRST_SEED = 10**9


def fit_prospects() -> list[list[float]]:
    cases = defaultdict(list)
    for seed in range(FIRST_SEED, FIRST_SEED + PLAYED_GAMES):
        state, luck, seen = fairwind.new_game("manila", 4), Luck(seed), []
        state.recording = False
        finish_voyage(state, 1, NOBODY, luck)
        while state.actor != fairwind.OVER:
            quotes = quotes_at(state.values)
            seen.append((prospects.stretch(quotes), prospects.assets(state, quotes)))
            finish_voyage(state, state.round, NOBODY, luck)
        for stretch, assets in seen:
            cases[stretch].append((assets, state.shares_of_win()))
    return [fit_choices(*zip(*cases[stretch], strict=True)) for stretch in sorted(cases)]


if __name__ == "__main__":
    write_weights("manila", PROSPECTS=fit_prospects())
