"""One game of a match: the job that a worker is given."""

import time
from typing import NamedTuple

from fairwind.bots.arena.match import Match
from fairwind.bots.arena.pairing import PairedLuck
from fairwind.engine.state import CHANCE, OVER
from fairwind.games import find_game


class Performance(NamedTuple):
    """One entrant's game. Times are the processor's, over the moves that were not forced."""

    win: float
    score: int
    decisions: int
    seconds: float
    worst_seconds: float


class Outcome(NamedTuple):
    number: int
    # In the order of the match's entrants, wherever they sat.
    performances: tuple[Performance, ...]


def play_game(match: Match, number: int) -> Outcome:
    state = find_game(match.game).new(match.players, match.options)
    luck, seating = PairedLuck(match, number), match.seating(number)
    # A bot's own randomness is luck too, so it stays with the seat.
    bots = [match.entrants[who].bot(match.seed_for(number, "bot", seat)) for seat, who in enumerate(seating)]
    times: list[list[float]] = [[] for _ in seating]
    while (actor := state.actor) != OVER:
        if actor == CHANCE:
            move = luck.outcome(state)
        elif len(moves := state.legal_moves()) == 1:
            move = moves[0]
        else:
            view = state.view(actor)
            start = time.process_time()
            move = bots[actor].choose(view)
            times[actor].append(time.process_time() - start)
        state.apply(move)
    winners, scores = state.winners(), state.scores()
    by_seat = [
        Performance((seat in winners) / len(winners), scores[seat], len(own), sum(own), max(own, default=0.0))
        for seat, own in enumerate(times)
    ]
    return Outcome(number, tuple(by_seat[seating.index(entrant)] for entrant in range(match.players)))
