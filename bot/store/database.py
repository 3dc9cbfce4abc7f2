"""Opening the file, and transactions on it."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Self

import aiosqlite

from bot.errors import StoreError
from bot.store import schema
from bot.store.session import Session

LOCK_WAIT_SECONDS = 5

# Faults of the file or its disk. Any other SQLite error is a bug of ours, and keeps its traceback.
_FILE_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class Database:
    def __init__(self, path: Path, connection: aiosqlite.Connection) -> None:
        self.path = path
        self._connection = connection
        # Coroutines that share a connection would otherwise commit each other's work.
        self._lock = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path, *, create: bool = True) -> AsyncIterator[Self]:
        """Opens the file and brings its schema up to date."""
        _prepare_file(path, create)
        with _file_faults(path):
            connection = await aiosqlite.connect(
                path.absolute(), isolation_level=None, timeout=LOCK_WAIT_SECONDS
            )
        try:
            database = cls(path, connection)
            async with database.snapshot() as db:
                version = await schema.version(db, path)
            with _file_faults(path):
                await connection.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
                )
            if version < len(schema.MIGRATIONS):
                async with database.transaction() as db:
                    await schema.migrate(db, path)
            yield database
        finally:
            await connection.close()

    def transaction(self, *, durable: bool = True) -> AbstractAsyncContextManager[Session]:
        """All or nothing. A durable commit outlasts a power cut; any commit outlasts a killed process."""
        return self._begin(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}; BEGIN IMMEDIATE")

    def snapshot(self) -> AbstractAsyncContextManager[Session]:
        """A consistent view for reading, which holds up no other connection."""
        return self._begin("BEGIN")

    async def scrub(self) -> None:
        """Empties the write-ahead log, where deleted rows linger. A reader in the way leaves it for later."""
        async with self._lock:
            with _file_faults(self.path):
                await self._connection.executescript(
                    f"""PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE);
                    PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000:.0f}"""
                )

    async def copy_to(self, path: Path) -> None:
        """A consistent copy of what is committed now, into an empty file. Writers do not wait for it."""
        async with self._lock:
            with _file_faults(path):
                await self._connection.execute("VACUUM INTO ?", (str(path.absolute()),))

    @asynccontextmanager
    async def _begin(self, begin: str) -> AsyncIterator[Session]:
        async with self._lock:
            with _file_faults(self.path):
                try:
                    await self._connection.executescript(begin)
                    yield Session(self._connection)
                    await self._connection.commit()
                except BaseException:
                    await self._connection.rollback()
                    raise


def _prepare_file(path: Path, create: bool) -> None:
    try:
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Private to its owner; SQLite gives its journal files the same mode. A file that is there
            # is left unopened, since closing it would drop this process's SQLite locks on it.
            with suppress(FileExistsError):
                os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
        if not path.is_file():
            raise StoreError(f"There is no database at {path}. Name its file with --db.")
    except OSError as error:
        raise StoreError(f"Cannot create the database {path}: {error.strerror}.") from error


@contextmanager
def _file_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _FILE_FAULTS:
            raise
        raise StoreError(f"Cannot use the database {path}: {error}.") from error
