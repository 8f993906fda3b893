"""The `easy` and `normal` players."""

from fairwind.engine.luck import Luck
from fairwind.games.manila.moves import FIRST_BID, MORTGAGE, PASS
from fairwind.games.manila.view import ManilaView


def easy(view: ManilaView, luck: Luck) -> int:
    moves = [move for move in view.legal_moves() if move not in (PASS, MORTGAGE) and move < FIRST_BID + 8]
    return moves[luck.below(len(moves))] if moves else PASS


def normal(view: ManilaView, luck: Luck) -> int:
    return easy(view, luck)
