"""Plays a voyage out by instinct, and says who is then likely to win."""

from mypy_extensions import i64

from fairwind.engine.foresight import NO_MOVE
from fairwind.engine.history import NOBODY
from fairwind.engine.luck import Luck
from fairwind.engine.state import OVER
from fairwind.games.manila import moves
from fairwind.games.manila.components import FACES, ROLLS, WARES
from fairwind.games.manila.instinct import Instinct
from fairwind.games.manila.phases import DEAL, ROLL
from fairwind.games.manila.prospects import prospects
from fairwind.games.manila.state import ManilaState


def finish_voyage(state: ManilaState, voyage: i64, borrower: i64, luck: Luck) -> None:
    # Drawn ahead, three bits each, so that a ware's die for a roll is the same whatever is played.
    dice: i64 = 0
    for _ in range(i64(ROLLS * WARES)):
        dice = dice << 3 | luck.below(FACES)
    while state.phase == DEAL:
        state.step(state.random_move(luck))
    if state.actor == OVER or state.round > voyage:
        return
    instinct = Instinct(state)
    instinct.borrower = borrower
    while state.actor != OVER and state.round == voyage:
        if state.phase == ROLL:
            state.step(moves.FIRST_DIE + (dice >> 3 * ((state.rolls - 1) * WARES + state.ship) & 7))
        else:
            state.step(instinct.choose())


def foresee(start: ManilaState, move: int, luck: Luck) -> list[float]:
    state = start.copy()
    state.recording = False
    if move != NO_MOVE:
        state.step(move)
    finish_voyage(state, max(start.round, 1), start.actor if move == moves.MORTGAGE else NOBODY, luck)
    return state.shares_of_win() if state.actor == OVER else prospects(state)
