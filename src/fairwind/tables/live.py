"""A table in memory: its one queue of changes, its viewers, and the task that moves its bots."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from typing import TypeVar

from fairwind.tables import pacing, play
from fairwind.tables.refusal import Refusal
from fairwind.tables.store import Conflict, Store, StoreFailed
from fairwind.tables.table import Table
from fairwind.tables.thinking import Thinkers
from fairwind.tables.viewer import Viewer

log = logging.getLogger(__name__)
Result = TypeVar("Result")

RETRY_SECONDS = 1.0


class LiveTable:
    def __init__(self, table: Table, store: Store, thinkers: Thinkers) -> None:
        self.table = table
        self.viewers: set[Viewer] = set()
        self.used = time.monotonic()
        self._store = store
        self._thinkers = thinkers
        self._queue = asyncio.Lock()
        self._changed = asyncio.Event()
        # Set while it is unknown whether the last commit went through.
        self._in_doubt = False
        self._conductor: asyncio.Task[None] | None = None

    @property
    def connected(self) -> set[int]:
        return {viewer.seat for viewer in self.viewers if viewer.seat is not None}

    async def current(self) -> Table:
        if self._in_doubt:
            async with self._queue:
                await self._read_again()
        return self.table

    async def change(self, action: Callable[[Table], Result]) -> Result:
        """Apply an action to a draft, store it, and only then show it."""
        # A caller that goes away must not leave a commit half known.
        return await asyncio.shield(self._change(action))

    async def _change(self, action: Callable[[Table], Result]) -> Result:
        async with self._queue:
            while True:
                if self._in_doubt:
                    await self._read_again()
                draft = self.table.draft(time.time())
                result = action(draft)
                try:
                    await self._store.commit(draft)
                except Conflict:
                    self._in_doubt = True
                    continue
                except StoreFailed:
                    self._in_doubt = True
                    # Should reading fail too, the conductor keeps trying.
                    self._changed.set()
                    await self._read_again()
                    if self.table.sheet != draft.sheet:
                        raise
                self._replace(draft)
                return result

    async def _read_again(self) -> None:
        table = await self._store.load(self.table.id)
        if table is None:
            raise Refusal("unknown_table", "this table no longer exists")
        self._in_doubt = False
        self._replace(table)

    def _replace(self, table: Table) -> None:
        self.table = table
        self.used = time.monotonic()
        self._changed.set()
        self.wake_viewers()

    def wake_viewers(self) -> None:
        for viewer in self.viewers:
            viewer.wake()

    def conduct(self) -> None:
        self._conductor = asyncio.create_task(self._conduct())

    def stop(self) -> None:
        if self._conductor is not None:
            self._conductor.cancel()

    async def _conduct(self) -> None:
        while not self.table.over:
            try:
                await self._step()
            except Refusal:
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                log.exception("a table could not take its next step")
                await asyncio.sleep(RETRY_SECONDS)

    async def _pause(self, seconds: float | None) -> None:
        """Wait so long, or until the table changes."""
        self._changed.clear()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()

    async def _step(self) -> None:
        table = await self.current()
        if not table.playing or play.asked_person(table) is not None:
            await self._pause(None)
            return
        thoughts = {
            seat: self._thinkers.begin(table.seats[seat].level or "", table.bot_seed(seat), view)
            for seat, view in play.bot_views(table).items()
        }

        def still_due(now: Table) -> bool:
            return now.version == table.version and play.asked_person(now) is None

        def step(draft: Table) -> None:
            if not still_due(draft) or pacing.due(draft) > draft.now:
                raise Overtaken
            play.take_step(draft, moves)

        # Where the pause could tell, nobody waits for a search (F3).
        if table.instant or not table.state.choice_is_secret():
            await asyncio.gather(*(thought.finished() for thought in thoughts.values()))
        while still_due(self.table) and (seconds := pacing.due(self.table) - time.time()) > 0:
            await self._pause(seconds)
        moves = {seat: thought.conclude() for seat, thought in thoughts.items()}
        with contextlib.suppress(Overtaken):
            await self.change(step)


class Overtaken(Exception):
    """A person acted while the table's own step waited in the queue."""
