"""Someone who follows a table as it changes."""

import asyncio
import time
from collections.abc import Set

from fairwind.tables import seating, showing
from fairwind.tables.messages import TableMessage
from fairwind.tables.table import Table


class Viewer:
    """It has no queue: a slow viewer skips to the table's newest state, and loses no event by it."""

    def __init__(self, table: Table, token: str | None) -> None:
        self.token = token
        self.seat = seating.seat_of(table, token)
        self._told = 0
        self._frame: TableMessage | None = None
        self._woken = asyncio.Event()
        self.wake()

    def wake(self) -> None:
        self._woken.set()

    async def woken(self) -> None:
        await self._woken.wait()
        self._woken.clear()

    def news(self, table: Table, connected: Set[int]) -> TableMessage | None:
        """None if nothing has changed for this viewer: even an empty message would betray a secret."""
        frame = showing.show_frame(table, self.seat, connected, now=0.0)
        if frame == self._frame:
            return None
        # The end of the game shows every secret, those in the history too.
        if table.over and not (self._frame and self._frame["over"]):
            self._told = 0
        message = showing.show(table, self.seat, connected, time.time(), self._told)
        self._frame = frame
        if message["view"] is not None:
            self._told = message["history_from"] + len(message["view"]["history"])
        return message
