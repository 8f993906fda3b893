"""All of one server's tables. The store decides; those in memory are a cache."""

import asyncio
import contextlib
import time

from fairwind.tables import pacing
from fairwind.tables.conductor import conduct
from fairwind.tables.live import LiveTable
from fairwind.tables.refusal import Refusal
from fairwind.tables.store import Store
from fairwind.tables.table import Table
from fairwind.tables.thinking import Thinkers
from fairwind.tables.tokens import ID_LENGTH, LETTERS

IDLE_SECONDS = 120.0
ROUND_SECONDS = 2.0


class Hall:
    def __init__(self, store: Store, thinkers: Thinkers) -> None:
        self.store = store
        self.thinkers = thinkers
        self._live: dict[str, LiveTable] = {}
        self._conductors: dict[str, asyncio.Task[None]] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}

    async def add(self, table: Table) -> None:
        table.sheet.stamp = time.time()
        await self.store.add(table)
        self._seat(table)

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
            well_formed = len(table_id) == ID_LENGTH and set(table_id) <= set(LETTERS)
            table = await self.store.load(table_id) if well_formed else None
        finally:
            del self._loading[table_id]
        if table is None:
            raise Refusal("unknown_table", "there is no table with this id")
        pacing.catch_up(table, time.time())
        return self._seat(table)

    def _seat(self, table: Table) -> LiveTable:
        live = self._live[table.id] = LiveTable(table, self.store)
        self._conductors[table.id] = asyncio.create_task(conduct(live, self.thinkers))
        return live

    async def make_round(self) -> None:
        for table_id, live in list(self._live.items()):
            if live.presence.viewers:
                with contextlib.suppress(Refusal):
                    await live.look_round()
            elif time.monotonic() - live.used >= IDLE_SECONDS:
                del self._live[table_id]
                self._conductors.pop(table_id).cancel()

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            await self.make_round()

    def close(self) -> None:
        for conductor in self._conductors.values():
            conductor.cancel()
