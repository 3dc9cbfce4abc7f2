"""An import or a merge enters a database in short transactions, and still all or nothing.

Its rows are first checked and written to a folder of their own, which changes nothing. Renaming that to
`DATABASE.incoming` accepts them. From then on they only go forward: if the process dies, the game or the
next command starts again from the first step, which does no harm. No export, backup or figure is made of
a database that has only some of them.
"""

import asyncio
import shutil
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from bot import drafts
from bot.corpus.intake import incoming, union, withdrawn
from bot.errors import StoreError
from bot.files import writable
from bot.players import catching_up, tombstone_file, withdrawals, wordings
from bot.players.tombstone_file import Erasures
from bot.store import Database, Session, corrections, label_cache, recounting, steps
from bot.store.steps import Step

IMPORT, MERGE = "import.db", "merge.db"  # the folder holds one of them
GROWTH = 3  # the database and its log grow by less than this many times the rows' file
CACHE_KILOBYTES = 32_000  # so that the indexes stay in memory from one step to the next
POLL_SECONDS = 0.05


def folder_of(database: Path) -> Path:
    return Path(f"{database.resolve()}.incoming")


@asynccontextmanager
async def settled(database: Path) -> AsyncIterator[None]:
    """While this is held, no import or merge is under way, or left half done."""
    lock = FileLock(f"{database.resolve()}.incoming.lock", timeout=0, mode=0o600)
    while True:
        try:
            lock.acquire()
            break
        except Timeout:
            await asyncio.sleep(POLL_SECONDS)
    try:
        if folder_of(database).exists():
            await _carry_out(database, begun=True)
        yield
    finally:
        lock.release()


async def finish(database: Path) -> None:
    """Waits for what was accepted, or finishes it if its process has died."""
    if folder_of(database).exists():
        async with settled(database):
            pass


@asynccontextmanager
async def snapshot(store: Database) -> AsyncIterator[Session]:
    """One that has all of an import or none. It holds up no later one."""
    async with AsyncExitStack() as stack:
        async with current(store):
            db = await stack.enter_async_context(store.snapshot())
            await db.value("PRAGMA user_version")  # SQLite fixes the view at the first read
        yield db


@asynccontextmanager
async def current(store: Database) -> AsyncIterator[None]:
    """While this is held, the database has all of an import or none, and obeys the tombstones beside it."""
    async with settled(store.path):
        # The file knows more if a backup was copied over the database by hand, or a corrected pair is back.
        kept = tombstone_file.kept(store.path)
        async with store.snapshot() as db:
            here, due = await withdrawals.everything(db), await corrections.due(db, kept.corrected)
        if due or withdrawals.differ(withdrawals.union(here, kept.records), here):
            await store.run(lambda db: catching_up.catch_up(db, kept, time.time()))
            await store.scrub(unhurried=True)
        yield


@asynccontextmanager
async def admitting(store: Database) -> AsyncIterator[None]:
    """To be held from the first check of new rows until they have entered."""
    async with current(store):
        await store.run(wordings.note)
        yield


async def enter_import(store: Database) -> None:
    """The rows that `incoming` has gathered on this connection, and sealed."""
    with writable(folder_of(store.path)), drafts.scratch(store.path) as folder:
        await store.save_temporary_tables(folder / IMPORT)
        await enter(store.path, folder / IMPORT)


async def enter(database: Path, rows: Path) -> None:
    """`rows` lies in a scratch folder, which it takes over."""
    if (needed := GROWTH * rows.stat().st_size) > shutil.disk_usage(rows).free:
        raise StoreError(f"The disk of {database} is too full: this needs {needed / 1e6:,.0f} MB free.")
    drafts.flush(rows)
    rows.parent.rename(folder_of(database))
    await _carry_out(database, begun=False)


async def prune_copy(copy: Path, ours: Erasures) -> Erasures:
    """Upgrades a database that is to be merged, and makes it obey our withdrawals. Returns both sides'."""
    async with Database.open(copy, create=False) as store, store.transaction() as db:
        await catching_up.apply(db, ours, time.time())
        return await tombstone_file.recorded(db)


def discard(database: Path) -> None:
    folder = folder_of(database)
    for name in (IMPORT, MERGE):  # first, so that nothing ever reads one without its log
        (folder / name).unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)


async def _carry_out(database: Path, *, begun: bool) -> None:
    folder = folder_of(database)
    try:
        for rows in filter(Path.exists, (folder / IMPORT, folder / MERGE)):
            async with Database.open(database, create=False, small_work=True) as store:
                async for _ in _transactions(store, rows):
                    begun = True
            async with Database.open(database, create=False) as store:
                await _recount(store)
    except StoreError as error:
        if not begun:
            discard(database)
            raise
        raise StoreError(
            f"{error} An import or merge is half done. The game or any command finishes it from {folder} "
            "once that is mended."
        ) from error
    discard(database)
    async with Database.open(database, create=False) as store:
        await store.scrub()
        await tombstone_file.update(store)


async def _transactions(store: Database, rows: Path) -> AsyncIterator[None]:
    """Yields after each. Whenever a player is erased meanwhile, the rows lose that player's too."""
    is_merge = rows.name == MERGE
    async with store.snapshot() as db:
        await db.change("ATTACH ? AS other", str(rows))
        await db.change(f"PRAGMA main.cache_size = -{CACHE_KILOBYTES}")
    todo: deque[Step] | None = None
    while todo is None or todo:
        async with store.snapshot() as db:
            erased = await withdrawals.count_final(db)
            ours = await tombstone_file.recorded(db)
            if not is_merge:
                await withdrawn.leave_out(db)
        known = await prune_copy(rows, ours) if is_merge else Erasures()
        if todo is None:
            async with store.snapshot() as db:
                todo = deque(await (_merge_steps(db, known) if is_merge else incoming.steps(db, time.time())))
        while todo and await steps.advance(store, todo, partial(_still, erased)):
            yield


async def _merge_steps(db: Session, known: Erasures) -> list[Step]:
    """The last applies the withdrawals to rows of theirs that only then meet ours."""
    apply = partial(catching_up.apply, now=time.time())
    return [partial(apply, known=known), *await union.steps(db), partial(apply, known=Erasures())]


async def _still(erased: int, db: Session) -> bool:
    return await withdrawals.count_final(db) == erased


async def _recount(store: Database) -> None:
    async with store.snapshot() as db:
        todo = deque([*await recounting.tally_corrections(db), label_cache.outdate])
    while todo:
        await steps.advance(store, todo)
