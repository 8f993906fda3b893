"""Who is following a table, and since when the others have not been heard from."""

import time

from fairwind.tables.refusal import Refusal
from fairwind.tables.viewer import Viewer

# Longer than a phone takes to come back from a glance at another app.
GONE_SECONDS = 20.0
MOST_SPECTATORS = 200
MOST_SOCKETS_OF_A_SEAT = 20


class Presence:
    def __init__(self) -> None:
        self.viewers: set[Viewer] = set()
        self._opened = time.monotonic()
        self._last_heard: dict[str, float] = {}

    @property
    def connected(self) -> set[str]:
        """The keys of the seats that have a socket."""
        return {viewer.key for viewer in self.viewers if viewer.key is not None}

    def enter(self, viewer: Viewer) -> None:
        most = MOST_SPECTATORS if viewer.key is None else MOST_SOCKETS_OF_A_SEAT
        if sum(other.key == viewer.key for other in self.viewers) >= most:
            whom = "spectators at a table" if viewer.key is None else "sockets for a seat"
            raise Refusal("too_many", f"there is room for {most} {whom}")
        self.viewers.add(viewer)
        if viewer.key is not None:
            self.wake()

    def leave(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        if viewer.key is not None:
            self.hear(viewer.key)
            self.wake()

    def hear(self, key: str) -> None:
        self._last_heard[key] = time.monotonic()

    def gone(self, key: str) -> bool:
        silence = time.monotonic() - self._last_heard.get(key, self._opened)
        return key not in self.connected and silence >= GONE_SECONDS

    def wake(self) -> None:
        for viewer in self.viewers:
            viewer.wake()
