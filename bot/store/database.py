"""Opening the file, and transactions on it."""

import asyncio
import os
import sqlite3
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

import aiosqlite
from filelock import FileLock, Timeout

from bot import drafts
from bot.errors import StoreError
from bot.store import compacting, group_commit, schema
from bot.store.group_commit import Work, WorkResult
from bot.store.session import Session

OLDEST_SQLITE = (3, 35)  # for RETURNING
LOCK_WAIT_SECONDS = 5
LOCK_POLL_SECONDS = 0.002
LARGEST_BATCH = 100  # the first of a batch waits for the last

T = TypeVar("T")


class _Connection(aiosqlite.Connection):
    """Takes a whole function to aiosqlite's thread, where the library's own methods take one statement."""

    async def call(self, use: Callable[[sqlite3.Connection], T]) -> T:
        result: T = await self._execute(use, self._conn)  # type: ignore[no-untyped-call]
        return result


class _Job(NamedTuple):
    work: Work[Any]
    durable: bool
    done: asyncio.Future[WorkResult]


class Database:
    def __init__(self, path: Path, connection: _Connection) -> None:
        self.path = path
        self.is_outdated = False
        self._connection = connection
        # Coroutines that share a connection would otherwise commit each other's work.
        self._lock = asyncio.Lock()
        # Before 3.51.3, SQLite can lose a commit that meets the start of another connection's checkpoint
        # (sqlite.org/wal.html#walresetbug). Its own locks allow that, so all writers also hold this one,
        # through the commit and the checkpoint that may follow it.
        self._writer = FileLock(f"{path.resolve()}.write.lock", mode=0o600, thread_local=False)
        self._jobs: deque[_Job] = deque()
        self._committer: asyncio.Task[None] | None = None

    @classmethod
    @asynccontextmanager
    async def open(
        cls, path: Path, *, create: bool = True, upgrade: bool = True, small_work: bool = False
    ) -> AsyncIterator[Self]:
        """Opens the file and upgrades its schema. Without `upgrade`, an outdated one can only be copied.

        With `small_work`, SQLite keeps its scratch data in memory. Otherwise it makes a temporary file for
        each savepoint that changes more than a few pages, as every vote does.
        """
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise StoreError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and Watsonson needs "
                f"{'.'.join(map(str, OLDEST_SQLITE))} or newer. Install a newer Python."
            )
        _prepare_file(path, create)
        drafts.sweep(path.resolve().parent)
        connect = partial(sqlite3.connect, path.absolute(), isolation_level=None, timeout=LOCK_WAIT_SECONDS)
        connection = _Connection(connect, iter_chunk_size=64)
        with _file_faults(path):
            await connection
        database = cls(path, connection)
        try:
            async with database.snapshot() as db:
                version = await schema.version(db, path)
            with _file_faults(path):
                # Without `fullfsync`, macOS leaves a commit in the drive's own cache.
                await connection.executescript(
                    f"""PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL;
                    PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
                    PRAGMA temp_store = {"MEMORY" if small_work else "DEFAULT"}"""
                )
            database.is_outdated = not upgrade and 0 < version < len(schema.MIGRATIONS)
            if version < len(schema.MIGRATIONS) and not database.is_outdated:
                await connection.create_function("is_personal", 2, schema.is_personal)
                async with database.transaction() as db:
                    await schema.migrate(db, path)
            yield database
        finally:
            await database._close()

    async def run(self, work: Work[T], *, durable: bool = True) -> T:
        """Like a `transaction`, but it shares its commit with all the work that waits beside it.

        The work runs on another thread, in the order of the calls, and may await nothing but its session.
        Neither its result nor its exception comes before the commit. If that fails, all get `StoreError`.
        """
        job = _Job(work, durable, asyncio.get_running_loop().create_future())
        self._jobs.append(job)
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_jobs())
        with _file_faults(self.path):
            outcome = await job.done
            if outcome.error:
                raise outcome.error
        result: T = outcome.value
        return result

    def transaction(self, *, durable: bool = True) -> AbstractAsyncContextManager[Session]:
        """All or nothing. A durable commit outlasts a power cut; any commit outlasts a killed process."""

        def begin(connection: sqlite3.Connection) -> None:
            self._become_writer()
            group_commit.begin_writing(connection, durable=durable)

        return self._begin(begin)

    def snapshot(self) -> AbstractAsyncContextManager[Session]:
        """A consistent view for reading, which holds up no other connection."""
        return self._begin(lambda connection: connection.executescript("BEGIN").close())

    async def scrub(self, *, unhurried: bool = False) -> bool:
        """Clears where deleted rows linger: the write-ahead log, and copies that killed commands have left.

        False if a reader is in the way. The caller must then try again later.
        After an erasure it also rewrites the file: a large one only if `unhurried`, as writers must wait.
        """

        def empty_log(connection: sqlite3.Connection) -> bool:
            compacting.after_erasures(connection, unhurried=unhurried)
            connection.execute("PRAGMA busy_timeout = 0").close()
            try:
                [(blocked, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                connection.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000:.0f}").close()
            return not blocked

        drafts.sweep(self.path.resolve().parent)
        async with self._lock:
            with _file_faults(self.path):
                return await self._as_writer(empty_log)

    async def copy_to(self, path: Path) -> None:
        """A consistent copy of what is committed now, into an empty file. Writers do not wait for it."""
        async with self._lock:
            with _file_faults(path):
                await self._connection.execute("VACUUM INTO ?", (str(path.absolute()),))

    async def save_temporary_tables(self, path: Path) -> None:
        """Those of this connection, as a database of their own."""

        def save(connection: sqlite3.Connection) -> None:
            with closing(sqlite3.connect(path)) as target:
                connection.backup(target, name="temp")

        async with self._lock:
            with _file_faults(self.path):
                await self._connection.call(save)

    async def _close(self) -> None:
        try:
            if self._committer:
                await asyncio.wait([self._committer])
        finally:
            await self._connection.close()

    async def _commit_jobs(self) -> None:
        """No timer gathers a batch: it is whatever arrived during the last one, so a lone job never waits."""
        while self._jobs:
            async with self._lock:
                taken = [self._jobs.popleft() for _ in range(min(len(self._jobs), LARGEST_BATCH))]
                jobs = [job for job in taken if not job.done.cancelled()]
                works, durable = [job.work for job in jobs], any(job.durable for job in jobs)
                try:
                    outcomes = await self._as_writer(
                        partial(group_commit.commit, works=works, durable=durable)
                    )
                except Exception as error:
                    outcomes = [WorkResult(error=error)] * len(jobs)
            for job, outcome in zip(jobs, outcomes, strict=True):
                if not job.done.cancelled():
                    job.done.set_result(outcome)

    @asynccontextmanager
    async def _begin(self, begin: Callable[[sqlite3.Connection], None]) -> AsyncIterator[Session]:
        db = Session(self._connection)

        def end(connection: sqlite3.Connection, *, commit: bool) -> None:
            try:
                db.close()
                if commit:
                    connection.commit()
            finally:
                self._end(connection)

        async with self._lock:
            with _file_faults(self.path):
                try:
                    await self._connection.call(begin)
                    yield db
                except BaseException:
                    await self._connection.call(partial(end, commit=False))
                    raise
                await self._connection.call(partial(end, commit=True))

    def _become_writer(self) -> None:
        try:
            self._writer.acquire(LOCK_WAIT_SECONDS, LOCK_POLL_SECONDS)
        except OSError as error:
            cause = "database is locked" if isinstance(error, Timeout) else error.strerror
            raise StoreError(f"Cannot use the database {self.path}: {cause}.") from error

    def _end(self, connection: sqlite3.Connection) -> None:
        try:
            connection.rollback()
        finally:
            self._writer.release()

    async def _as_writer(self, use: Callable[[sqlite3.Connection], T]) -> T:
        def locked(connection: sqlite3.Connection) -> T:
            self._become_writer()
            try:
                return use(connection)
            finally:
                self._end(connection)

        return await self._connection.call(locked)


def _prepare_file(path: Path, create: bool) -> None:
    try:
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Private to its owner; SQLite gives its journal files the same mode. A file that is there
            # is left unopened, since closing it would drop this process's SQLite locks on it.
            with suppress(FileExistsError):
                os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
        if not path.is_file():
            raise StoreError(
                f"There is no database at {path}. "
                "`import` or a first game makes it, and --config or --db names another."
            )
    except OSError as error:
        raise StoreError(f"Cannot create the database {path}: {error.strerror}.") from error


@contextmanager
def _file_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if not group_commit.is_file_fault(error):
            raise
        raise StoreError(f"Cannot use the database {path}: {error}.") from error
