"""Queries on an open transaction."""

import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from typing import Any, Protocol, TypeVar

Row = tuple[Any, ...]
T = TypeVar("T")


class Channel(Protocol):
    """The way to the connection: a trip to its thread or, from that thread, a plain call."""

    def call(self, use: Callable[[sqlite3.Connection], T]) -> Awaitable[T]: ...


class Session:
    def __init__(self, link: Channel) -> None:
        self._call = link.call
        self._streams: set[sqlite3.Cursor] = set()

    def close(self) -> None:
        """Closes the streams that were not read to their end. Call it on the connection's thread."""
        while self._streams:
            self._streams.pop().close()

    async def rows(self, sql: str, *values: object) -> list[Row]:
        return await self._call(lambda connection: connection.execute(sql, values).fetchall())

    async def row(self, sql: str, *values: object) -> Row | None:
        return next(iter(await self.rows(sql, *values)), None)

    async def value(self, sql: str, *values: object) -> Any:
        row = await self.row(sql, *values)
        return row[0] if row else None

    async def records(self, sql: str, *values: object) -> list[dict[str, Any]]:
        """Rows with their columns' names."""

        def fetch(connection: sqlite3.Connection) -> list[dict[str, Any]]:
            cursor = connection.execute(sql, values)
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor]

        return await self._call(fetch)

    async def stream(self, sql: str, *values: object) -> AsyncIterator[Row]:
        """Rows in constant memory."""
        cursor = await self._call(lambda connection: connection.execute(sql, values))
        # No `finally`: that of an abandoned generator may run after the connection is gone.
        self._streams.add(cursor)
        while batch := await self._call(lambda _: cursor.fetchmany(500)):
            for row in batch:
                yield row
        self._streams.discard(cursor)

    async def change(self, sql: str, *values: object) -> int:
        """Returns the number of rows changed."""
        return await self._call(lambda connection: connection.execute(sql, values).rowcount)

    async def change_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        await self._call(lambda connection: connection.executemany(sql, rows).close())

    async def insert(self, sql: str, *values: object) -> int:
        """Returns the new row's id."""
        row_id = await self._call(lambda connection: connection.execute(sql, values).lastrowid)
        assert row_id is not None
        return row_id
