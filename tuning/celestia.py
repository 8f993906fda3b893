"""Improves Celestia's playout weights, and rewrites its `weights.py`: python -m tuning.celestia.

Each lap is a step of policy iteration. The quick policy plays itself; every choice is tried both ways on the
same dice; and the gains are regressed on what the chooser saw. The prospects are then fitted to its games.
"""

import random
from collections import defaultdict

import numpy as np

import fairwind
from fairwind.engine.luck import Luck
from fairwind.games.celestia import instinct, moves, phases, prospects
from fairwind.games.celestia.packing import group_of
from fairwind.games.celestia.playout import finish_journey, foresee
from tuning.fitting import fit_choices, fit_gains, write_weights

LAPS = 3
LEARNING_GAMES = 3500
PLAYED_GAMES = 15_000
PLAYER_COUNTS = [2, 3, 4, 4, 4, 4, 5, 6]
# The benchmarks' seeds stay below this.
FIRST_SEED = 10**9


def urges_at(state) -> list[tuple[int, int, int]]:
    """The urges that a choice tells of, each with the move that gives way to it and the one that does not."""
    legal = state.legal_moves()
    if state.phase in (phases.CHOOSING, phases.ALONE):
        return [(instinct.staying(state), moves.STAY, moves.LEAVE)]
    if state.phase == phases.DECLARING:
        return [(instinct.PAYING_TURBOS, moves.CAN, moves.CANNOT)]
    plays = {moves.PLAY_JETPACK: instinct.ESCAPING}
    if state.phase == phases.FIRST_WINDOW:
        if legal[-1] >= moves.PLAY_EJECT:
            plays[instinct.richest_target(state, group_of(legal))] = instinct.EJECTING
    elif state.declared == moves.CAN:
        plays[moves.PLAY_GUST] = instinct.GUSTING
    else:
        plays |= {moves.PLAY_SPYGLASS: instinct.LOOKING, moves.PLAY_REROUTE: instinct.REROUTING}
    return [(urge, move, moves.PASS) for move, urge in plays.items() if move in legal]


def fit_urges(first_seed: int) -> list[list[float]]:
    """What giving way to each urge gains, in percent of a win."""
    cases = defaultdict(list)
    for seed in range(first_seed, first_seed + LEARNING_GAMES):
        state, luck = fairwind.new_game("celestia", random.Random(seed).choice(PLAYER_COUNTS)), Luck(seed)
        state.recording = False
        while (seat := state.actor) != fairwind.OVER:
            if seat == fairwind.CHANCE or len(state.legal_moves()) == 1:
                state.step(state.random_move(luck))
                continue
            for urge, yes, no in urges_at(state):
                dice = luck.fork()
                gain = foresee(state, yes, dice.copy())[seat] - foresee(state, no, dice)[seat]
                cases[urge].append((instinct.glance(state), 100 * gain))
            state.step(instinct.choose_by_instinct(state))
    return [fit_gains(*zip(*cases[urge], strict=True), shrink=5.0) for urge in sorted(cases)]


def fit_prospects(first_seed: int) -> list[list[float]]:
    cases = defaultdict(list)
    for seed in range(first_seed, first_seed + PLAYED_GAMES):
        state, luck, seen = fairwind.new_game("celestia", 4), Luck(seed), []
        state.recording = False
        finish_journey(state, state.round, luck)
        while state.actor != fairwind.OVER:
            seen.append((prospects.stretch(state), [prospects.assets(state, seat) for seat in range(4)]))
            finish_journey(state, state.round, luck)
        for stretch, assets in seen:
            cases[stretch].append((assets, state.shares_of_win()))
    return [fit_choices(*zip(*cases[stretch], strict=True)) for stretch in sorted(cases)]


def halfway(old: list[list[float]], new: list[list[float]]) -> list[list[float]]:
    """Players who all take a whole step at once overshoot."""
    return np.round((np.array(old) + np.array(new)) / 2, 3).tolist()


if __name__ == "__main__":
    for lap in range(LAPS):
        first_seed = FIRST_SEED + lap * PLAYED_GAMES
        prospects.PROSPECTS[:] = halfway(prospects.PROSPECTS, fit_prospects(first_seed))
        instinct.URGES[:] = halfway(instinct.URGES, fit_urges(first_seed))
    write_weights("celestia", URGES=instinct.URGES, PROSPECTS=prospects.PROSPECTS)
