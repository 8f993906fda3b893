"""A closed table at any of its moments."""

from collections.abc import Iterator

from fairwind.engine.record import Record
from fairwind.engine.state import CHANCE, State
from fairwind.engine.view import View
from fairwind.tables.refusal import Refusal
from fairwind.tables.table import Table

# A copy of the game is kept this often, so that any moment is only a few moves away.
STRIDE = 64


def require_closed(table: Table) -> None:
    if not table.closed:
        raise Refusal("not_over", "a replay shows every secret, so it is given once the game is over")


def check_moment(record: Record, step: int, seat: int | None) -> None:
    if not 0 <= step <= len(record.moves):
        raise Refusal("bad_request", f"the steps are 0 to {len(record.moves)}")
    if seat is not None and not 0 <= seat < record.players:
        raise Refusal("bad_request", f"the seats are 0 to {record.players - 1}")


class Replay:
    """It never changes once made, so threads may share it."""

    def __init__(self, record: Record) -> None:
        self.record = record
        # The steps at which a table would stand still with something new to show, and the two ends.
        self.stops = [0]
        # The stop at which each journey or voyage has begun.
        self.rounds: list[int] = []
        self._kept: list[State] = []
        told = 0
        for state in self._states():
            if state.steps % STRIDE == 0:
                self._kept.append(state.copy())
            if state.actor == CHANCE:
                continue
            news = state.view(None, since=told).to_dict()["history"]
            if any(record.game.tempo.get(event["type"]) for event in news):
                self.stops.append(state.steps)
                self.rounds += [state.steps] * (state.round - len(self.rounds))
            told = state.event_count
        if self.stops[-1] != len(record.moves):
            self.stops.append(len(record.moves))

    def _states(self) -> Iterator[State]:
        state = self.record.replay(0)
        yield state
        for text in self.record.moves:
            state.apply(state.parse_move(text))
            yield state

    def view(self, step: int, seat: int | None) -> View:
        """What a seat knew after so many moves. With no seat, everything."""
        check_moment(self.record, step, seat)
        state = self._kept[step // STRIDE].copy()
        for text in self.record.moves[state.steps : step]:
            state.apply(state.parse_move(text))
        return state.open_view() if seat is None else state.view(seat)
