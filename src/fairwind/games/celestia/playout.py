"""How Celestia is searched."""

from mypy_extensions import i64

from fairwind.engine.foresight import NO_MOVE
from fairwind.engine.luck import Luck
from fairwind.engine.state import CHANCE, OVER
from fairwind.games.celestia.instinct import choose_by_instinct
from fairwind.games.celestia.normal import choose_normal
from fairwind.games.celestia.phases import ROLLING
from fairwind.games.celestia.prospects import prospects
from fairwind.games.celestia.state import CelestiaState
from fairwind.games.celestia.view import CelestiaView


def shortlist(view: CelestiaView, luck: Luck) -> list[int]:
    usual = choose_normal(view, luck)
    return [usual] + [move for move in view.legal_moves() if move != usual]


def finish_journey(state: CelestiaState, journey: i64, luck: Luck) -> None:
    """The dice have a stream of their own, which one more treasure drawn does not shift."""
    dice = luck.fork()
    while state.actor != OVER and state.round == journey:
        if state.actor == CHANCE:
            state.step(state.random_move(dice if state.phase == ROLLING else luck))
        else:
            state.step(choose_by_instinct(state))


def foresee(start: CelestiaState, move: int, luck: Luck) -> list[float]:
    state = start.copy()
    state.recording = False
    if move != NO_MOVE:
        state.step(move)
    finish_journey(state, start.round, luck)
    return state.shares_of_win() if state.actor == OVER else prospects(state)
