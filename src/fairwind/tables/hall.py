"""The tables that this process has in memory. The store decides; these are a cache."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Coroutine, Set
from functools import partial
from typing import Any

from fairwind.tables import pacing
from fairwind.tables.conductor import conduct
from fairwind.tables.live import LiveTable
from fairwind.tables.peers import Peers
from fairwind.tables.presence import Presence
from fairwind.tables.refusal import Refusal
from fairwind.tables.store import Store
from fairwind.tables.table import Table
from fairwind.tables.thinking import Thinkers
from fairwind.tables.tokens import ID_LENGTH, LETTERS

log = logging.getLogger(__name__)

IDLE_SECONDS = 120.0
ROUND_SECONDS = 1.0
# Tables in memory. docs/load.md has the measurements behind it.
CAPACITY = 600


def peers_of(store: Store) -> Peers:
    if not store.shared:
        return Peers()
    from fairwind.tables.postgres import PostgresPeers

    return PostgresPeers(store.engine)


class Hall:
    def __init__(self, store: Store, thinkers: Thinkers, capacity: int = CAPACITY) -> None:
        self.store = store
        self.thinkers = thinkers
        self._capacity = capacity
        self._being_added = 0
        self._live: dict[str, LiveTable] = {}
        # For the tables whose bots and clocks this process runs.
        self._conductors: dict[str, asyncio.Task[None]] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._errands: set[asyncio.Task[None]] = set()
        self._peers = peers_of(store)
        self._peers.start(self)

    async def add(self, table: Table) -> None:
        """Only a new table is ever turned away: one that exists is always found."""
        if sum(not live.table.closed for live in self._live.values()) + self._being_added >= self._capacity:
            raise Refusal(
                "too_many", f"this server is full, with room for {self._capacity} tables; try again later"
            )
        table.sheet.stamp = time.time()
        self._being_added += 1
        try:
            await self.store.add(table)
            self._seat(table, leading=bool(await self._peers.claim([table.id])))
        finally:
            self._being_added -= 1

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
            if table is None:
                raise Refusal("unknown_table", "there is no table with this id")
            leading = not table.closed and bool(await self._peers.claim([table_id]))
        finally:
            del self._loading[table_id]
        # With no conductor anywhere, the table has stood still.
        if leading:
            pacing.catch_up(table, time.time())
        live = self._seat(table, leading)
        self._peers.ask_presence(table_id)
        if leading and table.playing and self.store.shared:
            # The other processes must see the new deadlines too.
            await live.change(lambda _: None)
        return live

    def _seat(self, table: Table, leading: bool) -> LiveTable:
        presence = Presence(partial(self._peers.tell_presence, table.id))
        live = self._live[table.id] = LiveTable(table, self.store, presence)
        if leading:
            self._lead(live)
        return live

    def _lead(self, live: LiveTable) -> None:
        self._conductors[live.table.id] = asyncio.create_task(conduct(live, self.thinkers))

    def _step_down(self, table_id: str) -> None:
        if conductor := self._conductors.pop(table_id, None):
            conductor.cancel()
            self._peers.release(table_id)

    def _send(self, errand: Coroutine[Any, Any, object]) -> None:
        """One that the store fails is made good by a later round."""

        async def run() -> None:
            with contextlib.suppress(Refusal):
                await errand

        task = asyncio.create_task(run())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    async def make_round(self) -> None:
        self._peers.beat()
        for table_id, live in list(self._live.items()):
            if not live.presence.viewers and time.monotonic() - live.used >= IDLE_SECONDS:
                del self._live[table_id]
            elif live.wants_looking_at():
                self._send(live.look_round())
            if live.table.closed or table_id not in self._live:
                self._step_down(table_id)
        unled = [
            key for key, live in self._live.items() if key not in self._conductors and not live.table.closed
        ]
        for table_id in await self._peers.claim(unled) if unled else ():
            self._lead(self._live[table_id])

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            try:
                await self.make_round()
            except Exception:
                log.exception("a round of the tables failed")

    def close(self) -> None:
        for task in (*self._conductors.values(), *self._errands):
            task.cancel()
        self._peers.close()

    # What is heard from other processes.

    def table_changed(self, table_id: str, revision: int) -> None:
        if (live := self._live.get(table_id)) and revision > live.table.revision:
            self._send(live.catch_up_to(revision))

    def presence_asked(self, table_id: str) -> None:
        if (live := self._live.get(table_id)) and live.presence.here:
            self._peers.tell_presence(table_id, live.presence.here)

    def presence_told(self, table_id: str, peer: str, connected: Set[str], heard: str | None) -> None:
        if live := self._live.get(table_id):
            live.presence.learn(peer, connected, heard)

    def peer_met(self) -> None:
        for table_id in self._live:
            self._peers.ask_presence(table_id)

    def peer_gone(self, peer: str) -> None:
        for live in self._live.values():
            live.presence.learn(peer, frozenset())

    def claims_lost(self) -> None:
        for table_id in list(self._conductors):
            self._conductors.pop(table_id).cancel()

    def back_in_touch(self) -> None:
        self.peer_met()
        for table_id, live in self._live.items():
            live.stall()
            self.presence_asked(table_id)
