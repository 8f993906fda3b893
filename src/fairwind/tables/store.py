"""Tables on disk. A commit that returns is durable, and two for one version cannot both succeed."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Connection, Engine, bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from fairwind.tables.database import cause
from fairwind.tables.refusal import Refusal
from fairwind.tables.schema import moves, remarks, reviews, tables
from fairwind.tables.sheet import Remark, Sheet
from fairwind.tables.table import REMARKS_KEPT, Table

log = logging.getLogger(__name__)
Result = TypeVar("Result")

REPLACE_SHEET = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.revision == bindparam("last")
)
ADD_MOVES = insert(moves)


class Conflict(Exception):
    """Someone else changed the table first."""


class StoreFailed(Refusal):
    def __init__(self, reason: str) -> None:
        super().__init__("store_failed", f"the game cannot be saved or read just now ({reason}); try again")


def columns(table: Table) -> dict[str, object]:
    sheet = table.sheet.model_dump_json()
    return {"revision": table.revision, "sheet": sheet, "over": table.over, "changed": table.sheet.stamp}


def add_news(connection: Connection, table: Table) -> None:
    if table.new_moves:
        version = table.version - len(table.new_moves)
        row = {"table_id": table.id, "version": version, "notation": "\n".join(table.new_moves)}
        connection.execute(ADD_MOVES, row)
    for remark in table.new_remarks:
        row = {"table_id": table.id, "number": remark.number, "remark": remark.model_dump_json()}
        connection.execute(insert(remarks), row)


def read_remarks(connection: Connection, table_id: str) -> tuple[Remark, ...]:
    latest = select(remarks.c.remark).where(remarks.c.table_id == table_id).order_by(remarks.c.number.desc())
    return tuple(map(Remark.model_validate_json, connection.scalars(latest.limit(REMARKS_KEPT))))[::-1]


def read_moves(connection: Connection, table_id: str) -> list[str]:
    rows = connection.scalars(
        select(moves.c.notation).where(moves.c.table_id == table_id).order_by(moves.c.version)
    )
    return [move for notation in rows for move in notation.split("\n")]


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # SQLite is written through one connection at a time.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")

    async def _run(self, work: Callable[[Connection], Result]) -> Result:
        def transaction() -> Result:
            try:
                with self._engine.begin() as connection:
                    return work(connection)
            except IntegrityError:
                raise Conflict from None
            except SQLAlchemyError as error:
                log.error("the database failed: %s", cause(error))
                raise StoreFailed(cause(error)) from None

        return await asyncio.get_running_loop().run_in_executor(self._thread, transaction)

    async def add(self, table: Table) -> None:
        def write(connection: Connection) -> None:
            connection.execute(insert(tables), {"id": table.id, **columns(table)})
            add_news(connection, table)

        await self._run(write)

    async def commit(self, draft: Table) -> None:
        row = {"table": draft.id, "last": draft.revision - 1, **columns(draft)}

        def write(connection: Connection) -> None:
            if connection.execute(REPLACE_SHEET, row).rowcount != 1:
                raise Conflict
            add_news(connection, draft)

        await self._run(write)

    async def load(self, table_id: str) -> Table | None:
        def read(connection: Connection) -> Table | None:
            row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
            if row is None:
                return None
            sheet = Sheet.model_validate_json(row.sheet)
            table = Table.replayed(table_id, sheet, row.revision, read_moves(connection, table_id))
            table.remarks = read_remarks(connection, table_id)
            return table

        return await self._run(read)

    async def moves(self, table_id: str) -> list[str]:
        return await self._run(lambda connection: read_moves(connection, table_id))

    async def review(self, table_id: str) -> str | None:
        query = select(reviews.c.review).where(reviews.c.table_id == table_id)
        found: str | None = await self._run(lambda connection: connection.scalar(query))
        return found

    async def add_review(self, table_id: str, review: str) -> None:
        """One that is there already is the same."""
        row = {"table_id": table_id, "review": review}
        with contextlib.suppress(Conflict):
            await self._run(lambda connection: connection.execute(insert(reviews), row))

    async def check(self) -> None:
        await self._run(lambda connection: connection.execute(select(tables.c.id).limit(1)).first())

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()
