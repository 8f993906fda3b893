"""All of one server's tables. The store decides; those in memory are a cache."""

import asyncio
import time

from fairwind.tables import pacing
from fairwind.tables.live import LiveTable
from fairwind.tables.refusal import Refusal
from fairwind.tables.seating import ID_LENGTH, ID_LETTERS
from fairwind.tables.store import Store
from fairwind.tables.table import Table
from fairwind.tables.thinking import Thinkers

IDLE_SECONDS = 120.0


class Hall:
    def __init__(self, store: Store, thinkers: Thinkers) -> None:
        self.store = store
        self._thinkers = thinkers
        self._live: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}

    async def add(self, table: Table) -> None:
        table.sheet.stamp = time.time()
        await self.store.add(table)
        self._seat(LiveTable(table, self.store, self._thinkers))

    async def find(self, table_id: str) -> LiveTable:
        table_id = table_id.strip().lower()
        live = self._live.get(table_id)
        if live is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            live = await asyncio.shield(self._loading[table_id])
        live.used = time.monotonic()
        return live

    async def _load(self, table_id: str) -> LiveTable:
        try:
            well_formed = len(table_id) == ID_LENGTH and set(table_id) <= set(ID_LETTERS)
            table = await self.store.load(table_id) if well_formed else None
        finally:
            del self._loading[table_id]
        if table is None:
            raise Refusal("unknown_table", "there is no table with this id")
        # Nobody's time ran while the table was out of memory. The next commit stores the new deadlines.
        now = time.time()
        pacing.postpone(table, now - table.sheet.stamp)
        table.sheet.stamp = now
        return self._seat(LiveTable(table, self.store, self._thinkers))

    def _seat(self, live: LiveTable) -> LiveTable:
        self._live[live.table.id] = live
        live.conduct()
        return live

    def sweep(self, idle_seconds: float = IDLE_SECONDS) -> None:
        for table_id, live in list(self._live.items()):
            if not live.viewers and time.monotonic() - live.used >= idle_seconds:
                self._live.pop(table_id).stop()

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 4)
            self.sweep()

    def close(self) -> None:
        for live in self._live.values():
            live.stop()
