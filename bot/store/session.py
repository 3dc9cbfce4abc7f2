"""Queries on an open transaction, each in one trip to aiosqlite's thread."""

from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any

import aiosqlite

Row = tuple[Any, ...]


class Session:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, *values: object) -> list[Row]:
        return [tuple(row) for row in await self._connection.execute_fetchall(sql, values)]

    async def row(self, sql: str, *values: object) -> Row | None:
        return next(iter(await self.rows(sql, *values)), None)

    async def value(self, sql: str, *values: object) -> Any:
        row = await self.row(sql, *values)
        return row[0] if row else None

    async def records(self, sql: str, *values: object) -> list[dict[str, Any]]:
        """Rows with their columns' names."""
        async with self._connection.execute(sql, values) as cursor:
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in await cursor.fetchall()]

    async def stream(self, sql: str, *values: object) -> AsyncIterator[Row]:
        """Rows in constant memory."""
        async with self._connection.execute(sql, values) as cursor:
            while batch := await cursor.fetchmany(500):
                for row in batch:
                    yield tuple(row)

    async def change(self, sql: str, *values: object) -> int:
        """Returns the number of rows changed."""
        return (await self._connection.execute(sql, values)).rowcount

    async def change_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        await self._connection.executemany(sql, rows)

    async def insert(self, sql: str, *values: object) -> int:
        """Returns the new row's id."""
        cursor = await self._connection.execute(sql, values)
        assert cursor.lastrowid is not None
        return cursor.lastrowid
