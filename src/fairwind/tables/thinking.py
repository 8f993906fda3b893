"""Bots think in worker processes: compiled code holds the GIL, and would stall every table."""

import asyncio
import logging
from collections.abc import Awaitable

from fairwind.bots.levels import understudy
from fairwind.bots.workers import WorkerFailed, Workers, choose_as
from fairwind.engine.view import View

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 10.0


class Thought:
    """A bot's choice in the making. Whatever becomes of the bot, it ends in a legal move."""

    def __init__(self, workers: Workers, level: str, seed: int, view: View) -> None:
        self._level, self._seed, self._view = level, seed, view
        self._move: int | None = None
        self._task = asyncio.create_task(self._think(workers))

    async def _think(self, workers: Workers) -> None:
        legal = self._view.legal_moves()
        if len(legal) == 1:
            return
        try:
            job = workers.submit(PATIENCE_SECONDS, choose_as, self._level, self._seed, self._view)
            # The worker's own limit leaves out the time in its queue.
            move = await asyncio.wait_for(asyncio.wrap_future(job), 2 * PATIENCE_SECONDS)
        except (WorkerFailed, TimeoutError) as failure:
            log.error("bot %s failed: %s", self._level, str(failure) or "it waited too long for a worker")
            return
        if move in legal:
            self._move = move
        else:
            log.error("bot %s chose a move that is not legal", self._level)

    def finished(self) -> Awaitable[None]:
        return self._task

    def conclude(self) -> int:
        """The bot's move or, if that is late, its understudy's."""
        self._task.cancel()
        return understudy(self._level, self._seed).choose(self._view) if self._move is None else self._move


class Thinkers:
    def __init__(self) -> None:
        self.workers = Workers(1)

    def begin(self, level: str, seed: int, view: View) -> Thought:
        return Thought(self.workers, level, seed, view)

    def close(self) -> None:
        self.workers.close()
