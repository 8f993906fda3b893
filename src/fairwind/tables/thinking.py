"""Bots think in worker processes: compiled code holds the GIL, and would stall every table."""

import asyncio
import logging

from fairwind.bots import make_bot
from fairwind.bots.workers import WorkerFailed, Workers, choose_as
from fairwind.engine.view import View

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 10.0


class Thinkers:
    def __init__(self) -> None:
        self._workers = Workers(1)

    async def choose(self, level: str, seed: int, view: View) -> int:
        """A legal move, whatever becomes of the bot."""
        legal = view.legal_moves()
        if len(legal) == 1:
            return legal[0]
        try:
            job = self._workers.submit(PATIENCE_SECONDS, choose_as, level, seed, view)
            move = await asyncio.wrap_future(job)
            if move in legal:
                return move
            log.error("bot %s chose a move that is not legal", level)
        except WorkerFailed as failure:
            log.error("bot %s failed: %s", level, failure)
        return make_bot("random", seed).choose(view)

    def close(self) -> None:
        self._workers.close()
