"""Fits Celestia's playout weights, and rewrites its `weights.py`: python -m tuning.celestia.

The rivals' quick policy is fitted to `normal`'s choices, and the prospects to that policy's games. The
searcher's own policy then learns, by policy iteration, what each choice gains against those rivals.
"""

import random
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

import fairwind
from fairwind.engine.history import NOBODY
from fairwind.engine.luck import Luck
from fairwind.games.celestia import instinct, moves, phases, prospects
from fairwind.games.celestia.packing import group_of
from fairwind.games.celestia.playout import finish_journey, foresee
from tuning.fitting import fit_choices, fit_gains, write_weights

IMITATED_GAMES = 2500
PLAYED_GAMES = 20_000
LEARNING_GAMES = 8000
LAPS = 3
PLAYOUTS = 2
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


def choices(games: int, first_seed: int, choose) -> Iterator[tuple[fairwind.State, int, Luck]]:
    """Each state in which a seat has more than one move, with the move made."""
    for seed in range(first_seed, first_seed + games):
        state, luck = fairwind.new_game("celestia", random.Random(seed).choice(PLAYER_COUNTS)), Luck(seed)
        state.recording = False
        while state.actor != fairwind.OVER:
            if state.actor == fairwind.CHANCE or len(state.legal_moves()) == 1:
                state.step(state.random_move(luck))
                continue
            move = choose(state, seed)
            yield state, move, luck
            state.step(move)


def imitate_normal() -> list[list[float]]:
    cases, bot = defaultdict(list), fairwind.make_bot("normal", 0)
    for state, move, _ in choices(IMITATED_GAMES, FIRST_SEED, lambda now, _: bot.choose(now.view(now.actor))):
        for urge, yes, _ in urges_at(state):
            cases[urge].append(
                (instinct.glance(state), min(move, moves.PLAY_EJECT) == min(yes, moves.PLAY_EJECT))
            )
    rows = []
    for urge in sorted(cases):
        sights, did = (np.array(column, dtype=float) for column in zip(*cases[urge], strict=True))
        rows.append(
            fit_choices(np.stack([sights, 0 * sights], axis=1), np.stack([did, 1 - did], axis=1), 0.05)
        )
        agreed = np.mean((sights @ rows[-1] > 0) == did)
        print(f"urge {urge}: {len(did)} choices, {did.mean():.0%} taken, {agreed:.1%} imitated")
    return rows


def fit_prospects() -> list[list[float]]:
    cases = defaultdict(list)
    for seed in range(FIRST_SEED, FIRST_SEED + PLAYED_GAMES):
        state, luck, seen = fairwind.new_game("celestia", 4), Luck(seed), []
        state.recording = False
        finish_journey(state, state.round, NOBODY, luck)
        while state.actor != fairwind.OVER:
            seen.append((prospects.stretch(state), [prospects.assets(state, seat) for seat in range(4)]))
            finish_journey(state, state.round, NOBODY, luck)
        for stretch, assets in seen:
            cases[stretch].append((assets, state.shares_of_win()))
    return [fit_choices(*zip(*cases[stretch], strict=True)) for stretch in sorted(cases)]


def improve(lap: int) -> list[list[float]]:
    """What giving way to each urge gains, in percent of a win, when seat 0 follows its present policy."""
    cases = defaultdict(list)
    seed = FIRST_SEED + lap * LEARNING_GAMES
    for state, _, luck in choices(LEARNING_GAMES, seed, lambda now, _: instinct.choose_by_instinct(now, 0)):
        for urge, yes, no in urges_at(state) if state.actor == 0 else ():
            dice = [luck.fork() for _ in range(PLAYOUTS)]
            gain = sum(foresee(state, yes, each.copy())[0] - foresee(state, no, each)[0] for each in dice)
            cases[urge].append((instinct.glance(state), 100 * gain / PLAYOUTS))
    return [fit_gains(*zip(*cases[urge], strict=True)) for urge in sorted(cases)]


def share_won() -> float:
    won = 0.0
    for seed in range(FIRST_SEED, FIRST_SEED + PLAYED_GAMES):
        state, luck = fairwind.new_game("celestia", 4), Luck(seed)
        state.recording = False
        while state.actor != fairwind.OVER:
            finish_journey(state, state.round, seed % 4, luck)
        won += state.shares_of_win()[seed % 4]
    return won / PLAYED_GAMES


if __name__ == "__main__":
    instinct.OWN_URGES[:] = instinct.RIVALS_URGES[:] = imitate_normal()
    prospects.PROSPECTS[:] = fit_prospects()
    for lap in range(LAPS):
        instinct.OWN_URGES[:] = improve(lap)
        print(f"lap {lap}: the searcher's policy alone wins {share_won():.1%} against three imitations")
    urges = {"RIVALS_URGES": instinct.RIVALS_URGES, "OWN_URGES": instinct.OWN_URGES}
    write_weights("celestia", **urges, PROSPECTS=prospects.PROSPECTS)
