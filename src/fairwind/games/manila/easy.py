"""A newcomer: shy in the auction, wary of debt, and with only a rough idea of the odds."""

from typing import Final

from fairwind.engine.luck import Luck
from fairwind.games.manila import moves
from fairwind.games.manila.appraisal import Appraisal, best_of
from fairwind.games.manila.phases import AUCTION, BUY, LOAD, PLACE
from fairwind.games.manila.view import ManilaView

POCKET_MONEY: Final = 6
# How many pesos its judgement of a move may be out.
BLUR: Final = 14.0


def choose(view: ManilaView, luck: Luck) -> int:
    phase = view.table.phase
    legal = view.legal_moves()
    if phase == AUCTION:
        return _bid(view, luck)
    if phase == BUY:
        return _buy(view, luck)
    if phase == LOAD:
        return _load(view, luck)
    if phase == PLACE:
        return _place(view, luck)
    return best_of(legal, [worth + luck.fraction() * BLUR / 3 for worth in Appraisal(view).of_moves(legal)])


def _bid(view: ManilaView, luck: Luck) -> int:
    amount = view.bid + 1 + luck.below(3)
    limit = min(2 + luck.below(8), view.cash[view.actor] - 2 * POCKET_MONEY)
    return moves.bid_move(amount) if amount <= limit else moves.PASS


def _buy(view: ManilaView, luck: Luck) -> int:
    spare = view.cash[view.actor] - POCKET_MONEY
    buys = [move for move in view.legal_moves() if move >= moves.FIRST_BUY]
    buys = [move for move in buys if view.prices[move - moves.FIRST_BUY] <= spare]
    return buys[luck.below(len(buys))] if buys else moves.PASS


def _load(view: ManilaView, luck: Luck) -> int:
    """The better of two loads that come to mind, for the shares in hand."""
    hand = view.hands[view.actor] or []
    loads: list[int] = [luck.below(len(moves.LOADS)) for _ in range(2)]
    starts = [float(sum([hand[ware] * (space + 1) for ware, space in moves.LOADS[load]])) for load in loads]
    return moves.FIRST_LOAD + best_of(loads, starts)


def _place(view: ManilaView, luck: Luck) -> int:
    legal = view.legal_moves()
    cash = view.cash[view.actor]
    if cash < 2 and moves.MORTGAGE in legal:
        return moves.MORTGAGE
    places = [move - moves.FIRST_PLACE for move in legal if move >= moves.FIRST_PLACE]
    choice, most = moves.PASS, 0.0
    for place, gain in zip(places, Appraisal(view).of_places(places), strict=True):
        hunch = gain - min(cash, view.table.fares[place]) + luck.fraction() * BLUR
        # A place that can bring nothing tempts nobody.
        if gain > 0.0 and hunch > most:
            choice, most = moves.FIRST_PLACE + place, hunch
    return choice
