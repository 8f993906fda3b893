"""The options, and what they change."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fairwind.engine.options import Options
from fairwind.games.celestia.components import BEGINNERS_DECK, BEGINNERS_PILES, DECK, PILES
from fairwind.games.celestia.hoard import Hoard

BEGINNERS_GOAL: Final = 5


@final
@mypyc_attr(serializable=True)
class Variant:
    """It never changes, so copies of a state share it."""

    def __init__(self, options: Options) -> None:
        self.captain_spyglass = bool(options["captain_spyglass"])
        self.beginner = bool(options["beginner"])
        self.target: i64 = int(options["target"])

    def full_deck(self) -> i64:
        return BEGINNERS_DECK if self.beginner else DECK

    def full_piles(self) -> list[int]:
        return list(BEGINNERS_PILES if self.beginner else PILES)

    def ends_the_game(self, hoard: Hoard) -> bool:
        """C20."""
        return hoard.different() >= BEGINNERS_GOAL if self.beginner else hoard.points >= self.target
