"""What has happened in a game, as small immutable events."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

NOBODY: Final = -1
# The viewer from whom nothing is hidden.
ALL_SEEING: Final = -3
HIDDEN: Final = -1


@final
@mypyc_attr(acyclic=True)
class Event:
    """Who did what, where, and how much. Each game says what the numbers mean for each `kind`.

    In a `private` event only `seat` may know `what`, until the game is over. Others get `HIDDEN`.
    """

    def __init__(self, kind: str, seat: i64, what: i64, where: i64, amount: i64, private: bool) -> None:
        self.kind: Final = kind
        self.seat: Final = seat
        self.what: Final = what
        self.where: Final = where
        self.amount: Final = amount
        self.private: Final = private

    def seen_by(self, seat: i64) -> "Event":
        if self.private and self.seat != seat:
            return Event(self.kind, self.seat, HIDDEN, self.where, self.amount, True)
        return self

    def __reduce__(self) -> tuple[object, tuple[str, int, int, int, int, bool]]:
        return Event, (self.kind, self.seat, self.what, self.where, self.amount, self.private)

    def __repr__(self) -> str:
        return f"Event{self.__reduce__()[1]}"
