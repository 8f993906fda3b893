"""One step of a game, judged in chances of winning. A step always gets the same verdict for one seed."""

from dataclasses import dataclass, field

from fairwind.bots.search import Trial, race, run_batch
from fairwind.engine.foresight import NO_MOVE, Foresight
from fairwind.engine.luck import Luck
from fairwind.engine.state import CHANCE, OVER, State
from fairwind.engine.view import View
from fairwind.games import GAMES

# Playouts for each outcome of a chance step, and for a decision, as parts of what `hard` spends.
FOR_AN_OUTCOME = 0.05
FOR_A_DECISION = 0.5
FEWEST_PLAYOUTS = 2
# The best move is then tried against the chosen one on so many fresh batches, at least and at full effort.
FEWEST_BATCHES, BATCHES = 4, 20
# Two moves are equal within so many standard errors, or so small a chance of winning (F15).
NOISE = 2.5
TOO_CLOSE_TO_CALL = 0.003


@dataclass
class Verdict:
    """Of a chance step: each seat's luck, and its chance afterwards. Of a decision: what it gave up."""

    luck: list[float] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)
    cost: float = 0.0
    better: int | None = None


def chances_after(foresight: Foresight, state: State, move: int, playouts: int, luck: Luck) -> list[float]:
    after = state.copy()
    after.recording = False
    after.step(move)
    if after.actor == OVER:
        return after.shares_of_win()
    outcomes = [foresight.foresee(after, NO_MOVE, luck.fork()) for _ in range(playouts)]
    return [sum(seat) / playouts for seat in zip(*outcomes, strict=True)]


def judge_chance(foresight: Foresight, state: State, move: int, effort: float, luck: Luck) -> Verdict:
    """The value after what came, less the mean over what could have. All meet the same later luck."""
    playouts = max(FEWEST_PLAYOUTS, round(foresight.effort * FOR_AN_OUTCOME * effort))
    odds = dict(state.chance_outcomes())
    values = {outcome: chances_after(foresight, state, outcome, playouts, luck.copy()) for outcome in odds}
    means = [sum(odds[outcome] * values[outcome][seat] for outcome in odds) for seat in range(state.players)]
    return Verdict([came - mean for came, mean in zip(values[move], means, strict=True)], values[move])


def judge_decision(foresight: Foresight, view: View, move: int, effort: float, luck: Luck) -> Verdict:
    """It gets the mover's view alone, so it cannot know how things turned out."""
    others = [other for other in foresight.shortlist(view, luck) if not foresight.leaves_open(move, other)]
    moves = list(dict.fromkeys([move, *others]))
    if len(moves) == 1:
        return Verdict()
    best, _ = race(foresight, view, moves, round(foresight.effort * FOR_A_DECISION * effort) + 1, luck)
    if best.move == move:
        return Verdict()
    # The race's winner was also its luckiest, so the gap is measured afresh.
    # Each batch imagines anew, or the error that they all share would not show between them.
    pair = [Trial(best.move), Trial(move)]
    for _ in range(max(FEWEST_BATCHES, round(BATCHES * effort))):
        run_batch(foresight, foresight.imagine(view, luck), view.actor, pair, luck)
    gap, error = pair[0].lead_over(pair[1])
    return Verdict(cost=gap, better=best.move) if gap > max(NOISE * error, TOO_CLOSE_TO_CALL) else Verdict()


def judge(game: str, state: State, move: int, effort: float, seed: int) -> Verdict:
    foresight, luck = GAMES[game].foresight, Luck(seed, state.steps)
    if state.actor == CHANCE:
        return judge_chance(foresight, state, move, effort, luck)
    return judge_decision(foresight, state.view(state.actor), move, effort, luck)
