"""Bringing another database's games into this one."""

from pathlib import Path

from bot import drafts
from bot.corpus import pairs
from bot.errors import StoreError, UserError
from bot.store import Database, label_cache, merging, retention, tombstone_file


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
                forgotten = await _prepare(copy, other, await merging.tombstones(db))
                erased = await merging.bury(db, forgotten)
                before = await merging.sizes(db)
                await merging.unite(db, copy)
                await retention.expire(db, ())
                after = await merging.sizes(db)
                await pairs.rebuild_tallies(db)
                await label_cache.outdate(db)
            await store.scrub()
            await tombstone_file.update(store)
    return {name: after[name] - before[name] for name in after} | {"erased": erased}


async def _prepare(copy: Path, name: Path, forgotten: list[tuple[str, float]]) -> list[tuple[str, float]]:
    """Upgrades the copy and erases our forgotten players from it. Returns both sides' tombstones."""
    try:
        async with Database.open(copy, create=False) as store, store.transaction(durable=False) as db:
            await merging.bury(db, forgotten)
            return await merging.tombstones(db)
    except StoreError as error:
        raise StoreError(str(error).replace(str(copy), str(name))) from error
