"""Bringing another database's games into this one."""

import time
from pathlib import Path

from bot import drafts
from bot.corpus import erasing
from bot.errors import StoreError, UserError
from bot.store import Database, merging, tombstone_file
from bot.store.tombstone_file import Erasures


async def merge(database: Path, other: Path) -> dict[str, int]:
    """Returns how many players, stories, items and votes were new, and how many players were erased."""
    if database.exists() and other.exists() and other.samefile(database):
        raise UserError(f"{other} is the database itself. Name the one to merge into with --db.")
    database.resolve().parent.mkdir(parents=True, exist_ok=True)
    with drafts.scratch(database) as folder:
        copy = folder / "other.db"
        merging.copy(other, copy)
        async with Database.open(database) as store:
            async with store.transaction() as db:
                known = await _prepare(copy, other, await tombstone_file.recorded(db))
                erased = (await erasing.apply(db, known, time.time())).forgotten
                before = await merging.sizes(db)
                await merging.unite(db, copy)
                await erasing.apply(db, Erasures(), time.time())  # to rows of theirs that only now meet ours
                after = await merging.sizes(db)
                await erasing.recount(db)
            await store.scrub()
            await tombstone_file.update(store)
    return {name: after[name] - before[name] for name in after} | {"erased": erased}


async def _prepare(copy: Path, name: Path, ours: Erasures) -> Erasures:
    """Upgrades the copy and makes it obey our withdrawals. Returns both sides'."""
    try:
        async with Database.open(copy, create=False) as store, store.transaction(durable=False) as db:
            await erasing.apply(db, ours, time.time())
            return await tombstone_file.recorded(db)
    except StoreError as error:
        raise StoreError(str(error).replace(str(copy), str(name))) from error
