"""Group commit: many pieces of work, each all or nothing, in one transaction on the connection's thread.

A query then costs a call instead of a trip between threads, and the disk is waited for once for them all.
"""

import sqlite3
from collections.abc import Callable, Coroutine, Sequence
from contextlib import closing
from typing import Any, NamedTuple, TypeVar

from bot.store.session import Session

T = TypeVar("T")
Work = Callable[[Session], Coroutine[Any, Any, T]]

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


class WorkResult(NamedTuple):
    value: Any = None
    error: Exception | None = None


class _Direct(NamedTuple):
    connection: sqlite3.Connection

    async def call(self, use: Callable[[sqlite3.Connection], T]) -> T:
        return use(self.connection)


def is_file_fault(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _FILE_FAULTS


def begin_writing(connection: sqlite3.Connection, *, durable: bool) -> None:
    connection.executescript(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}; BEGIN IMMEDIATE")


def commit(connection: sqlite3.Connection, works: Sequence[Work[Any]], *, durable: bool) -> list[WorkResult]:
    """Work that raises is undone alone. If this raises, none of the work was saved."""
    try:
        begin_writing(connection, durable=durable)
        outcomes = [_attempt(connection, work) for work in works]
        connection.commit()
    except BaseException:
        connection.rollback()
        raise
    return outcomes


def _attempt(connection: sqlite3.Connection, work: Work[Any]) -> WorkResult:
    connection.execute("SAVEPOINT work")
    try:
        with closing(Session(_Direct(connection))) as db:
            outcome = WorkResult(_finish(work(db)))
    except Exception as error:
        if is_file_fault(error):  # SQLite may have rolled back the others' work too
            raise
        connection.execute("ROLLBACK TO work")
        outcome = WorkResult(error=error)
    connection.execute("RELEASE work")
    return outcome


def _finish(coroutine: Coroutine[Any, Any, Any]) -> Any:
    """A coroutine that awaits only direct calls never pauses, so it needs no event loop."""
    with closing(coroutine):
        try:
            coroutine.send(None)
        except StopIteration as end:
            return end.value
    raise RuntimeError("Work in a batch may await nothing but its session.")
